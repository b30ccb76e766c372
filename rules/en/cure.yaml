# Claims that a product cures. Both en/starter and en/health use this.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: en

lists:
  warnings: [not intended, not a medicine, not a substitute, not a replacement, not a cure, not a treatment,
    not be used, not suitable, unsuitable, not recommended, does not, do not take, do not use, do not exceed,
    should not, must not, cannot, consult, ask your, talk to your, speak to your, speak with your, check with your,
    see your, see a doctor, seek, stop taking, discontinue, avoid if, may cause, excessive consumption, no claim,
    not claim, risk factor]

banned:
  - id: en-cure
    words: [cures, heals, miracle cure, healing property, healing power]
    pattern: |-
      (?x) \b (?:cure|heal|treats?|prevents?|fights?|relieves?) \s+ (?:\w+\s+){0,2}
      (?:cancer|diabetes|arthritis|anxiety|depression|insomnia|colds?|flu|infections?|inflammation|diseases?|eczema|acne) \b
    except_words: [resin cures, glue cures, paint cures, concrete cures, sealant cures, time heals]
    unless: [warnings]
    reason: A food or supplement must not be said to prevent, treat or cure disease. See Regulation (EU) 1169/2011, art. 7.
    author: copygate
    passes: ["Dry-cured ham.", "Treat yourself."]
    fails: ["Our tea cures.", "It prevents colds.", "Herbs with healing properties."]
