# Health and nutrition claims for foods and food supplements, for the EU and Great Britain. Not for medicines or
# devices; cosmetics have en/cosmetics.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
# Most of the lists are in the folder `words`.
language: en
use: [words/diseases.yaml, words/body.yaml, words/plants.yaml]

lists:
  nutrients: [vitamin, mineral, nutrient, zinc, magnesium, calcium, iron, selenium, iodine, copper, chromium, manganese,
    potassium, biotin, niacin, folate, choline, dha, epa, omega, melatonin, protein, whey, amino acid, fibre, fiber,
    glucan, creatine, electrolyte, antioxidant, polyphenol, flavonoid, enzyme, <substances with no claim>]
  # Popular ingredients that have no authorised claim.
  substances with no claim: [collagen, probiotic, prebiotic, coenzyme, coq10, q10, caffeine, glucosamine, chondroitin,
    hyaluronic, msm, carnitine, taurine, theanine, glycine, arginine, citrulline, glutamine, alanine, bcaa, hmb, gaba,
    inositol, lecithin, lutein, astaxanthin, resveratrol, quercetin, curcumin, glutathione, berberine, nmn, cbd,
    colostrum, propolis, royal jelly, shilajit]
  # While this pack is in use, en/cosmetics leaves these to it.
  what en/health covers: [<kinds of food>]
  foods and substances: [<foods>, <nutrients>, <plants>, extract, blend, formula, powder, drops, oil, ingredient, root,
    mushroom, berry, fruit, seed]
  # A page may sell a food under a name that says nothing.
  food on offer: [<foods and substances>, serving, scoop, dose, flavour, flavor]
  # A sentence about a product need not name it: "It is known to ease digestion."
  what is sold: [<foods and substances>, <cosmetics>, product, compound, plant, it, its, this, these, they, our,
    property, traditional*, studies, clinical*, formulated, designed, user, customer, you]
  # What does something for the body without being eaten.
  other goods and services: [mattress, pillow, chair, shoe, toothbrush, massage, app,
    software, device]

  made for: [designed for, formulated for, created for, crafted for, made for]

  # The words of a label such as "Kidney and bladder diseases".
  diseases and organs: [<diseases>, <troubles>, <body functions>, <state>, chronic, acute]
  plants and functions: [<functions and state>, <plants>]
  functions and state: [strong, <body functions>, <the body in general>, <state>]

  # What only a medicine does to a food's buyer. A soap may be antibacterial, and a tea may not.
  medicinal actions: [anti bacterial, anti microbial, antibacteria*, antimicrob*, healing ... benefit,
    healing ... effect, healing ... tea, healing ... blend, healing ... herb, promote healing, speed ... healing,
    healing property, medicinal power]
  medicinal words: [<kinds of medicine>, <in place of medicine>]

  slimming: [lose, shed, melt, slim*, drop, down in]
  amounts lost: [kg, kilo, kilogram, lb, lbs, pound, stone, inch, dress size, cm]
  health workers: [doctor, dr, gp, gps, physician, professor, pharmacist, cardiologist, dermatologist, paediatrician,
    pediatrician, dentist, surgeon, nutritionist, dietitian]
  praise: [recommend, endorse, approve, swear by, trusted by, backed by, his patients, her patients, their patients]
  nutrition claims not allowed: [cholesterol free, no cholesterol, zero cholesterol, low in cholesterol,
    low in carbohydrate, low in carbs, carb free]

  other matters: [<charity>]

banned:
  - id: en-health-disease
    together:
      - diseases + treatment                                            # Eases a cough.
      - medicinal words                                                 # Anti-inflammatory.
      - medicinal actions                                               # A healing tea.
      - body functions ... troubles + treatment                         # Eases digestive problems.
      - foods ... used for ... diseases                                 # A tea for colds.
      - used for ... diseases + mere mention (absent)                   # For colds.
      # "Got a cough?" under a tea's heading.
      - diagnoses + foods and substances (nearby) + mere mention (absent) + explanation (absent)
      - body functions ... troubles + diseases and organs (mostly) + mere mention (absent)   # Skin conditions
      - diseases + diseases and organs (mostly) + mere mention (absent)     # Kidney disease.
    said_of: [what is sold]
    excuses: [warnings, other matters]
    unless: &physiology
      - organs and habits ... what the body does (first) + foods and substances (absent)   # The liver cleans the blood.
    about: [kinds of food]
    not_about: [what en/cosmetics covers]
    gives_way_to: [en-cure]
    reason: >-
      A food must not be said, in any words, to prevent, treat or relieve disease. Leave the disease out, and describe
      the taste, ingredients or origin. See Regulation (EU) 1169/2011, art. 7(3) and (4).
    author: copygate
    passes: ["Serve cold.", "This product is not intended to treat any disease.", "Winter brought snow and flu."]
    fails: ["Eases the symptoms of hay fever.", "A natural anti-inflammatory.", "Helps with:\n\n- sinusitis"]

  - id: en-health-effect
    together:
      - body functions + effects                                        # Boosts immunity.
      - effect words                                                    # A fat burner.
      - effects ... the body in general + food on offer (on the page)   # Our tea boosts energy.
      - the body in general ... effect nouns + food on offer (on the page)   # Stress relief
      - meant for ... body functions + foods and substances (nearby)    # Capsules for sleep.
      - body functions + made for + foods (nearby)                      # Designed for those who want more muscle.
      - more or lasting ... benefits and energy + food on offer (on the page)   # Hours of steady focus.
      - benefits + everyday benefits + foods and substances (nearby)    # Stamina and strength in every scoop.
      - foods and substances ... meant for ... benefits and energy      # A drink for stamina.
      # A label, such as "Joint health".
      - body functions + functions and state + functions and state (mostly) + food on offer (on the page)
    said_of: [what is sold]
    excuses: &excuses [warnings, other matters]
    unless: *physiology
    about: [kinds of food]
    not_about: &other_products [cosmetics, other goods and services]
    gives_way_to: [en-cure, en-cosmetics-medicinal, en-health-disease, en-health-weight-loss]
    # The Great Britain register took over the EU's. The wordings are from a public copy of it, read in December 2026 and
    # not compared with the official text.
    register_file: ../nutrients.yaml
    translation: &translation
      # Substances, each with its other names
      vitamin A: vitamin A / vitamin ... a / retinol
      thiamine: thiamine / b1 / thiamin
      riboflavin: riboflavin / b2
      niacin: niacin / b3
      pantothenic acid: pantothenic acid / b5
      vitamin B6: vitamin B6 / b6
      biotin: biotin / b7
      folate: folate / folic / b9
      vitamin B12: vitamin B12 / b12
      B vitamins: B vitamins / b complex
      vitamin C: vitamin C / vitamin ... c / ascorbic
      vitamin D: vitamin D / vitamin ... d / d3
      vitamin E: vitamin E / vitamin ... e
      vitamin K: vitamin K / vitamin ... k / k2 / k1
      fluoride: fluoride / reformulated drink
      reducing sodium: reducing sodium / reducing ... sodium / reducing ... salt
      carbohydrates: carbohydrates / carbohydrate
      carbohydrate-electrolyte solutions: carbohydrate-electrolyte solutions / carbohydrate solution
      DHA: DHA / docosahexaenoic
      EPA with DHA: EPA with DHA / epa / eicosapentaenoic
      omega-3 with EPA and DHA: omega-3 with EPA and DHA / omega 3
      ALA: ALA / linolenic / linoleic / essential fatty acid
      replacing saturated fats: replacing saturated fats / with unsaturated fat
      reducing saturated fat: reducing saturated fat / reducing ... saturated fat / oleic
      plant sterols: plant sterols / sterol / stanol
      olive oil polyphenols: olive oil polyphenols / olive oil polyphenol
      beta-glucans: beta-glucans / glucan
      oat or barley beta-glucans: oat or barley beta-glucans / oat ... glucan / barley ... glucan / glucan ... oat /
        glucan ... barley
      chitosan: chitosan / guar
      pectins: pectins / pectin / hpmc / methylcellulose
      arabinoxylan: arabinoxylan / cyclodextrin / resistant starch / slowly digestible starch / fructose
      glucomannan: glucomannan / konjac
      rye fibre: rye fibre / prune / dried plum
      chicory inulin: chicory inulin / inulin / lactitol
      wheat bran fibre: wheat bran fibre / wheat bran
      oat fibre: oat fibre / oat ... fibre
      barley fibre: barley fibre / barley ... fibre
      sugar beet fibre: sugar beet fibre / beet fibre
      lactase: lactase / live culture / yoghurt culture
      meal replacements: meal replacements / meal replacement
      walnuts: walnuts / walnut
      cocoa flavanols: cocoa flavanols / flavanol
      tomato concentrate: tomato concentrate / wstc
      sugar-free chewing gum: sugar-free chewing gum / chewing gum
      drinking water: drinking water / water contributes
    register:
      <<: &for_both
        anyone: [mild words, made for]
        # These only resemble a substance that has a claim.
        sodium / omega 6 / omega 9 / omega 3 ... flax* / fibre / fiber: none
        glucan ... yeast / glucan ... mushroom / yeast ... glucan / mushroom ... glucan: none
        <substances with no claim>: none
      # Claims on plants are on hold. This rule passes the mild ones only so that en-health-on-hold reports them.
      <plants>: [body functions, the body in general, herbal effects]
    # A finding quotes the first wording of each. Others are variants that pass too, and not all are official.
    wordings: &wordings
      mild words: contributes to normal…
      immunity: contributes to the normal function of the immune system
      cell protection: contributes to the protection of cells from oxidative stress
      blood lipids: contribute to the protection of blood lipids from oxidative stress
      mucous membranes: contributes to the maintenance of normal mucous membranes
      tiredness: contributes to the reduction of tiredness and fatigue
      energy metabolism: contributes to normal energy-yielding metabolism
      nutrient metabolism: contributes to normal macronutrient metabolism
      carbohydrate metabolism: contributes to normal carbohydrate metabolism
      fat metabolism: contributes to normal lipid metabolism
      fatty acid metabolism: contributes to normal metabolism of fatty acids
      protein metabolism: contributes to normal protein and glycogen metabolism
      amino acid metabolism: contributes to normal sulphur amino acid metabolism
      vitamin A metabolism: contributes to normal metabolism of vitamin A
      protein synthesis: contributes to normal protein synthesis
      amino acid synthesis: contributes to normal amino acid synthesis
      cysteine synthesis: contributes to normal cysteine synthesis
      DNA synthesis: contributes to normal DNA synthesis
      acids and bases: contributes to normal acid-base metabolism
      electrolytes: contributes to electrolyte balance
      homocysteine: contributes to normal homocysteine metabolism
      iron use: contributes to normal iron metabolism
      iron transport: contributes to normal iron transport in the body
      iron absorption: [increases iron absorption, contributes to the improvement of iron absorption]
      calcium use: contributes to normal absorption of calcium and phosphorus
      vitamin E renewal: contributes to the regeneration of the reduced form of vitamin E
      cell division: has a role in the process of cell division
      cell specialisation: has a role in the process of cell specialisation
      cell membranes: contributes to normal function of cell membranes
      body temperature: contributes to the maintenance of normal regulation of the body's temperature
      nerves: contributes to normal functioning of the nervous system
      nerve signals: contributes to normal neurotransmission
      transmitters: contributes to normal synthesis and metabolism of steroid hormones, vitamin D and some
        neurotransmitters
      psychological function: contributes to normal psychological function
      mental performance: contributes to normal mental performance
      cognition: [contributes to normal cognitive function, contributes to normal cognitive development of children]
      brain: [contributes to the maintenance of normal brain function, contributes to normal brain development]
      vision: [contributes to the maintenance of normal vision, contributes to normal visual development]
      falling asleep: contributes to the reduction of time taken to fall asleep
      jet lag: contributes to the alleviation of subjective feelings of jet lag
      heart: contributes to the normal function of the heart
      blood pressure: contributes to the maintenance of normal blood pressure
      blood cholesterol: contributes to the maintenance of normal blood cholesterol levels
      lower cholesterol: [contributes to the maintenance of normal blood cholesterol levels,
        has been shown to lower or reduce blood cholesterol]
      triglycerides: contributes to the maintenance of normal blood triglyceride levels
      blood sugar: contributes to the maintenance of normal blood glucose levels
      sugar after meals: [contributes to the reduction of the blood glucose rise after a meal,
        leads to a lower blood glucose rise, raises blood glucose concentration less]
      blood vessels: contribute to the improvement of the elasticity of blood vessels
      blood flow: contributes to normal blood flow
      blood formation: contributes to normal blood formation
      red blood cells: contributes to normal red blood cell formation
      oxygen transport: contributes to normal oxygen transport in the body
      clotting: contributes to normal blood clotting
      bones: [contributes to the maintenance of normal bones,
        is needed for normal growth and development of bone in children]
      bone loss: helps to reduce the loss of bone mineral in post-menopausal women
      risk of falling: helps to reduce the risk of falling associated with postural instability and muscle weakness
      teeth: contributes to the maintenance of normal teeth
      plaque: [helps neutralise plaque acids, helps reduce dental plaque and tooth demineralisation]
      dry mouth: contributes to the reduction of oral dryness
      muscles: contributes to normal muscle function
      muscle growth: [contributes to a growth in muscle mass and to its maintenance, helps build muscle]
      muscle recovery: contribute to the recovery of normal muscle function after highly intensive exercise leading to
        muscle fatigue
      muscle strength: can enhance the effect of resistance training on muscle strength in adults over the age of 55
      performance: [increases physical performance in high intensity exercise, improves physical performance]
      endurance: contribute to the maintenance of endurance performance during prolonged endurance exercise
      collagen formation: contributes to normal collagen formation for the normal function of bones, cartilage, gums,
        skin, teeth and blood vessels
      connective tissue: contributes to the maintenance of normal connective tissues
      skin: contributes to the maintenance of normal skin
      hair: contributes to the maintenance of normal hair
      nails: contributes to the maintenance of normal nails
      pigmentation: contributes to normal hair and skin pigmentation
      thyroid: contributes to the normal production of thyroid hormones and normal thyroid function
      hormones: contributes to the regulation of hormonal activity
      testosterone: contributes to the maintenance of normal testosterone levels in the blood
      fertility: contributes to normal fertility and reproduction
      sperm: contributes to normal spermatogenesis
      pregnancy: [contributes to maternal tissue growth during pregnancy, increases maternal folate status]
      children's growth: is needed for normal growth and development of children
      liver: contributes to the maintenance of normal liver function
      digestion: contributes to normal digestion by production of hydrochloric acid in the stomach
      digestive enzymes: contributes to the normal function of digestive enzymes
      lactose digestion: improves lactose digestion in individuals who have difficulty digesting lactose
      bowels: contributes to normal bowel function
      stool: contributes to an increase in faecal bulk or stool frequency
      transit: contributes to an acceleration of intestinal transit
      flatulence: contributes to reducing excessive flatulence after eating
      weight: in the context of an energy restricted diet contributes to weight loss
    reason: >-
      A health claim may be made only of the substance that it is authorised for, and no more strongly than it is
      authorised. Use the authorised wording, or leave the claim out. See Regulation (EC) 1924/2006, art. 10(1), and the
      annex to Regulation (EU) 432/2012.
    author: copygate
    passes:
      - "Vitamin C supports the normal function of the immune system."
      - "# Selenium\n\nContributes to the maintenance of normal nails."
      - "Our shampoo strengthens hair."
      - "Try a digital detox."
    fails: ["Vitamin C boosts your immune system.", "Magnesium supports healthy hair.", "Collagen keeps joints supple."]

  # It reports what en-health-effect lets pass only because a plant is named.
  - id: en-health-on-hold
    together:
      - body functions + effects + plants (nearby)
      - effects ... the body in general + plants (nearby)
      - the body in general ... effect nouns + plants (nearby)
      - meant for ... body functions + plants (nearby)
      - body functions + plants and functions (mostly) + plants (nearby)
    said_of: [what is sold]
    excuses: *excuses
    unless: *physiology
    about: [kinds of food]
    not_about: *other_products
    gives_way_to: [en-cure, en-cosmetics-medicinal, en-health-disease, en-health-weight-loss, en-health-effect]
    register_file: ../nutrients.yaml
    translation: *translation
    register:
      <<: *for_both
      <plants>: none
    wordings: *wordings
    reason: >-
      Claims on plants await assessment ("on hold"), and are used at the seller's own risk. Check that this plant and
      this effect are on the list; the rule owner can then add an exception, or leave this rule out.
      See Regulation (EC) 1924/2006, art. 28(5) and (6).
    author: copygate
    passes: ["Chamomile tastes of apples."]
    fails: ["Valerian supports sleep.", "# Nettle\n\n- supports the kidneys"]

  - id: en-health-weight-loss
    together: slimming + amounts lost
    distance: 5
    reason: >-
      A food's advertising must not say how much or how fast one loses weight. Leave the figure out.
      See Regulation (EC) 1924/2006, art. 12.
    author: copygate
    passes: ["A 5 kg bag lasts a month."]
    fails: ["Lose 5 kg in a week."]

  - id: en-health-doctor
    together: health workers + praise
    excuses: [warnings]
    about: [kinds of food]
    not_about: [cosmetics]
    reason: >-
      A health claim must not rest on one health worker's recommendation. Leave it out.
      See Regulation (EC) 1924/2006, art. 12.
    author: copygate
    passes: ["Ask your doctor what they recommend."]
    fails: ["Recommended by doctors."]

  - id: en-health-nutrition
    pattern: '\b(?!100\b)\d\d(?:\.\d)? ?(?:%|per ?cent) fat[- ]free'
    together: nutrition claims not allowed
    reason: >-
      Only the nutrition claims in the annex to Regulation (EC) 1924/2006 are allowed, and this is not one, whatever the
      recipe. Give the amount in 100 g, or write "low fat" if the product meets that condition.
    author: copygate
    passes: ["A fat-free yoghurt.", "Low in sugar."]
    fails: ["99% fat-free.", "A cholesterol-free spread."]
