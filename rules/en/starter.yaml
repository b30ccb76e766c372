# A first set for English copy aimed at the EU: cure claims, unproven superlatives and generic green claims.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: en

banned:
  - id: en-cure
    words: [cures, heals, miracle cure, healing property, healing power]
    pattern: |-
      (?x) \b (?:cure|heal|treats?|prevents?|fights?|relieves?) \s+ (?:\w+\s+){0,2}
      (?:cancer|diabetes|arthritis|anxiety|depression|insomnia|colds?|flu|infections?|inflammation|diseases?|eczema|acne) \b
    reason: A food or supplement must not be said to prevent, treat or cure disease. See Regulation (EU) 1169/2011, art. 7.
    author: copygate
    passes: ["Dry-cured ham.", "Treat yourself."]
    fails: ["Our tea cures.", "It prevents colds.", "Herbs with healing properties."]

  - id: en-superlative
    words: [lowest price, best price, unbeatable, market leader, world's best]
    pattern: '\b(?:best|cheapest|number one|no\. ?1) (?:\w+ ){0,2}(?:on the market|in the world|in town|in europe)\b'
    except_words: [lowest price ... 30 days, lowest price in the last 30 days]
    reason: You would have to prove that you come first in the whole market. Say what exactly is good.
    author: copygate
    passes: ["Lowest price in the last 30 days: €12.", "Best served cold."]
    fails: ["The lowest prices.", "The best coffee in the world."]

  - id: en-guarantee
    words: [guaranteed result, guaranteed to work, no side effect]
    pattern: '\b100 ?% (?:effective|safe|guaranteed)\b'
    reason: A sure result for every customer cannot be proven. Say what the product does.
    author: copygate
    passes: ["100% arabica.", "A two-year guarantee."]
    fails: ["Guaranteed results.", "100% effective."]

  - id: en-green
    pattern: '\b(?:(?:eco|environmentally|planet)[- ]friendly|(?:carbon|climate|CO2)[- ]neutral|100 ?% (?:sustainable|green))\b'
    reason: >-
      A generic green claim needs recognised proof, and neutrality must not rest on offsets. Say what exactly you do.
      See Directive (EU) 2024/825.
    author: copygate
    passes: ["The box is 80% recycled paper."]
    fails: ["Eco-friendly packaging.", "Carbon neutral delivery."]
