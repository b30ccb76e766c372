# A first set for any Czech shop: cure claims, unproven superlatives and generic green claims.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs
use: [cs/cure, cs/superlatives, cs/green]
