# Claims that a product cures. en/starter, en/health and en/cosmetics all use this.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: en

lists:
  # The seller says that it makes no claim.
  denials: [not intended, not meant, not designed, does not, "doesn't", will not, "won't", cannot, "can't", must not,
    no claim, not claim, not a cure, not a medicine, not medicine, not a drug, not a treatment, not a substitute,
    not a replacement, not medical, not be used]

banned:
  - id: en-cure
    words: [cures, heals, miracle cure, healing property, healing power]
    pattern: |-
      (?x) \b (?:cure|heal|treats?|prevents?|fights?|relieves?) \s+ (?:\w+\s+){0,2}
      (?:cancer|diabetes|arthritis|anxiety|depression|insomnia|colds?|flu|infections?|inflammation|diseases?|eczema|acne) \b
    # What cures with no object is hardening, as glue and nail varnish do.
    except_words: [cures in, cures within, cures under, cures at, cures to, time heals]
    excuses: [denials]
    gives_way_to: [en-cosmetics-medicinal]
    reason: >-
      Only a medicine may be said to prevent, treat or cure disease. Describe the taste, ingredients or use instead.
      See Regulation (EU) 1169/2011, art. 7.
    author: copygate
    passes: ["Dry-cured ham.", "Treat yourself.", "The glue cures in an hour."]
    fails: ["Our tea cures.", "It prevents colds.", "Herbs with healing properties."]
