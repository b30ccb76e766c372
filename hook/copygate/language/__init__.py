"""Words, sentences, amounts and dates. `cs/` and `en/` hold what is particular to a language."""
