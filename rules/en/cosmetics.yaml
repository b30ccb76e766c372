# Claims for cosmetics. With en/health beside it, a sentence goes by the kind of product that it or its heading names.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
# The diseases are in words/diseases.yaml.
language: en
use: [words/diseases.yaml]

lists:
  # While this pack is in use, the rules for foods leave these to it.
  what en/cosmetics covers: [<cosmetics>]

  what is applied: [<cosmetics>, oil, butter, spray, mist, gel]

  # A cosmetic may clean away bacteria and calm puffy eyes, so those are not here.
  diseases and pain: [<diagnoses>, disease, illness, ailment, symptom, pain, ache, achy, headache, cramp,
    sore joint, sore muscle, virus, fungal, fungus, fungi, mycoses, scrapes, grazes, bruising, sores, blisters,
    "!<blemishes>"]
  blemishes: [acne scar, acne mark, post acne, halitosis, prevent* sunburn, against sunburn]
  # The bare name of one of these, near a cosmetic, says what it is for.
  telling diagnoses: [<diagnoses>, "!<blemishes>", "!<what a label warns of>"]
  what a label warns of: [allergies, sunburn]
  medicinal effects: [<kinds of medicine>, <in place of medicine>, cures, heals, healing, miracle cure,
    "!<cosmetic effects>"]
  cosmetic effects: [cures in, cures within, cures under, cures at, cures to]
  # A cosmetic acts on the outside of the body.
  inner workings: [immune, immunity, nervous system, blood pressure, respiratory, airway, sinus, digestion, digestive,
    menstrua*, hormonal balance]
  skin conditions: [skin conditions, scalp conditions, skin complaint, skin disorder, scalp disorder]
  diseases and places: [<diseases and pain>, <troubles>, skin, scalp, joint, muscle, relief]

  authorities: [ministry, government, regulator, authority, authorities, mhra, fda, nhs, european commission, eu]
  approval: [approve, approval, authorise, authorize, endorse, license]

  lacks: [free, without, "no", zero, never, not contain, "don't use", "0%", "!<free of charge>"]
  free of charge: [free delivery, free shipping, free sample, free gift]
  # Lawful ingredients, which "free from" runs down.
  lawful ingredients: [paraben, phenoxyethanol, triclosan]
  # What no cosmetic may contain, so that its absence is no merit.
  banned ingredients: [lead free, no lead, mercury, heavy metal, steroid, corticosteroid, hormone, phthalate,
    formaldehyde, banned substance, banned ingredient, carcinogen]
  # What no product can be sure to lack.
  vague substances: [allergen, chemicals, chemical ingredient, chemical substance, toxin, toxic, nasties]
  rejected substances: [<lawful ingredients>, <banned ingredients>, <vague substances>]
  free by name: [lead free, no lead, chemical free, non toxic, nontoxic]

  other products: [conventional, commercial, mainstream, ordinary, store bought, shop bought, mass produced, drugstore,
    high street, other brands, paraben, silicone, sulfate, sulphate, aluminium, aluminum]
  running down: [poison*, toxic, toxin, junk, harsh chemical, harmful, dangerous, full of chemicals, cause cancer,
    carcinogenic]

  impossible promises: [zero risk, no risk of allerg*, never ... allerg*, no allergic reaction, non allergenic,
    stop ... ageing, stop ... aging, reverse ... ageing, reverse ... aging, permanently remove, erase wrinkle,
    repair ... dna, burn fat, melt fat, "100% protection", total sun protection, sunblock]

banned:
  - id: en-cosmetics-medicinal
    together:
      - diseases and pain + treatment                                   # Relieves eczema.
      - medicinal effects                                               # Healing and anti-inflammatory.
      - used for ... diseases and pain + mere mention (absent)          # An ointment for piles.
      - inner workings + treatment + what is applied (nearby)           # Lowers blood pressure.
      - skin conditions + treatment                                     # Helps with skin conditions.
      - telling diagnoses + what is applied (nearby) + mere mention (absent) + explanation (absent)   # Got psoriasis?
      - diseases and pain + diseases and places (mostly) + mere mention (absent)   # Eczema and psoriasis
    excuses: [warnings, charity]
    about: [cosmetics]
    not_about: [what en/health covers]
    gives_way_to: [en-cure, en-health-disease]
    reason: >-
      A cosmetic may clean, protect, keep in good condition and change appearance. What treats disease, heals or
      relieves pain is a medicine. Write "soothes the skin" or "suitable for acne-prone skin", for example. See
      Regulation (EC) 1223/2009, art. 2 and 20.
    author: copygate
    passes: ["Soothes dry skin.", "Suitable for acne-prone skin.", "Do not apply to eczema."]
    fails: ["A balm that relieves back pain.", "An acne treatment.", "It heals."]

  - id: en-cosmetics-approval
    together: authorities + approval
    distance: 4
    excuses: [denials]
    about: [cosmetics]
    not_about: [kinds of food]
    reason: >-
      No authority approves a cosmetic, so none may be said to. Leave the authority out.
      See point 1 of the annex to Regulation (EU) 655/2013.
    author: copygate
    passes: ["We approve refunds within a week.", "Made in the EU."]
    fails: ["An FDA-approved serum."]

  - id: en-cosmetics-free-from
    together: [rejected substances + lacks, free by name]
    about: [cosmetics]
    not_about: [kinds of food]
    reason: >-
      "Free from" should not be said of a lawful ingredient (parabens), nor of one that no cosmetic may have (lead), and
      nothing is sure to be free of allergens or chemicals. Say what the product does contain. See points 1 and 5 of the
      annex to Regulation (EU) 655/2013, and its technical document, which is not binding.
    author: copygate
    passes: ["Fragrance-free.", "An alcohol-free mouthwash.", "Preserved with parabens."]
    fails: ["Paraben-free.", "Made without dyes or heavy metals."]

  - id: en-cosmetics-denigration
    together: running down + other products
    about: [cosmetics]
    not_about: [kinds of food]
    gives_way_to: [en-cosmetics-free-from]
    reason: >-
      A claim must not run down other products or lawful ingredients. Write about your own product.
      See point 5 of the annex to Regulation (EU) 655/2013.
    author: copygate
    passes: ["It lasts longer than ordinary soap."]
    fails: ["Ordinary shampoos are full of poisons."]

  - id: en-cosmetics-promise
    together: impossible promises
    excuses: [denials]
    about: [cosmetics]
    not_about: [kinds of food]
    gives_way_to: [en-cosmetics-medicinal]
    reason: >-
      No cosmetic can do this, so it cannot be proven. Describe what can be seen or felt, such as "reduces the
      appearance of wrinkles". See Regulation (EC) 1223/2009, art. 20, and points 3 and 4 of the annex to Regulation
      (EU) 655/2013.
    author: copygate
    passes: ["Reduces the appearance of wrinkles."]
    fails: ["A serum that stops ageing."]
