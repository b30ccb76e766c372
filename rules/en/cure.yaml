# Claims that a product cures. Both en/starter and en/health use this.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: en

lists:
  denials: [not intended, does not, cannot, must not, no claim, not claim, not a cure]
  warnings: [not a medicine, not a substitute, not a replacement, not a treatment, not be used, not suitable,
    unsuitable, not recommended, do not take, do not use, do not exceed, should not, consult, ask your, talk to your,
    speak to your, speak with your, check with your, see your, see a doctor, seek, stop taking, discontinue, avoid if,
    may cause, excessive consumption, risk factor, <denials>]

banned:
  - id: en-cure
    words: [cures, heals, miracle cure, healing property, healing power]
    pattern: |-
      (?x) \b (?:cure|heal|treats?|prevents?|fights?|relieves?) \s+ (?:\w+\s+){0,2}
      (?:cancer|diabetes|arthritis|anxiety|depression|insomnia|colds?|flu|infections?|inflammation|diseases?|eczema|acne) \b
    except_words: [resin cures, glue cures, paint cures, concrete cures, sealant cures, time heals]
    unless: [denials]
    reason: A food or supplement must not be said to prevent, treat or cure disease. See Regulation (EU) 1169/2011, art. 7.
    author: copygate
    passes: ["Dry-cured ham.", "Treat yourself."]
    fails: ["Our tea cures.", "It prevents colds.", "Herbs with healing properties."]
