# Health claims for foods and food supplements, for the EU and Great Britain. Not for medicines, devices or cosmetics.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: en
use: [en/cure]

lists:
  diagnoses: [cancer*, tumour, tumor, prediabet*, insulin resistance, flu, influenza, colds, common cold,
    cold and flu, cough, sore throat, sniffles, runny nose, blocked nose, sinus*, harmful bacteria, parasite, candida,
    infection, inflammat*, inflamed, bronchitis, asthma, hayfever, eczema, psoriasis, acne, rosacea, dermatitis,
    cold sore, ulcer, arthrit*, osteoarthritis, rheumat*, gout, osteoporosis, achy, backache, migraine, stiff joint,
    sore joint, depression, anxiety, panic attack, insomnia, sleepless*, adhd, autism, dementia, alzheimer*,
    parkinson*, memory loss, cognitive decline, epilepsy, heart attack, hypertension, high blood pressure,
    high cholesterol, high blood sugar, blood clots, clogged arteries, varicose, haemorrhoid*, anaemia, anemia,
    constipation, heartburn, reflux, indigestion, ibs, irritable bowel, leaky gut, crohn*, colitis, colic,
    kidney stone, gallstone, fatty liver, uti, utis, cystitis, incontinence, enlarged prostate, erectile, impotence,
    infertility, pcos, endometriosis, pms, hot flush, hot flash, night sweat, obesity, tinnitus, cataract, macular,
    tooth decay, hair loss, baldness, cellulite, hypothyroid*, autoimmune, fibromyalgia, brain fog, dandruff,
    sciatica, shingles, verruca, wart, hay fever, asthmatic, period pain, unclog, flu jab, chilblain, gingivitis,
    neuropathy, vertigo]
  diseases: [<diagnoses>, disease, illness, sick, sickness, ailment, disorder, symptom, syndrome, diabet*, a cold,
    congestion, virus, viral, covid*, coronavirus, bugs, germs, thrush, fungal, fever, allergy, rash, wound, fracture,
    pain, painful, ache, headache, cramp, swelling, stiffness, soreness, burnout, stroke, diarrhoea, diarrhea, nausea,
    hangover, cavities, patient, worms]
  treatment: [cure, heal, treat, treatment, remedy, therapy, prevent*, protect*, guard, defend, defence, defense,
    shield, ward off, fend off, stave off, at bay, keep ... away, relieve, relief, ease, soothe, calm, alleviat*,
    reduce, lower, cut, lessen, shorten, stop, halt, slow, reverse, shrink, suppress, kill, destroy, eliminat*,
    eradicat*, fight, combat, battle, beat, tackle, target, banish, clear, get rid, rid of, end, goodbye, no more,
    never, gone, disappear, vanish, help, aid, manage, control, regulate, improve, fix, work, effective, risk,
    recover*, dissolve, flush, knock*, good for, great for, ideal for, perfect for, recommended for, sufferer, suffer,
    against, free from pain, answer to, solution, feel better, get better, made for, designed for, people with, away,
    healing, take ... for, cleared, lifted, sort, settle, tame, shake off, bounce back, thing of the past, lowers,
    lowered, lowering, bring ... down, brings, down]
  medicinal words: [anti-inflammatory, antiviral, anti-viral, antibacterial, anti-bacterial, antimicrobial,
    antifungal, antiseptic, anti-cancer, anticancer, antidepressant, antihistamine, analgesic, painkiller, pain-free,
    diuretic, decongestant, expectorant, sedative, medicinal, natural antibiotic, natural remedy, natural medicine,
    "nature's ... ozempic", natural ... ozempic, natural viagra, replace ... medication, instead of ... medication,
    instead of ... pills, off ... medication, alternative to ... statin, alternative to ... medication,
    alternative to ... antibiotic, ditch ... pills, healing, nootropic, adaptogen*, glp-1, ozempic,
    like ... injection, therapeutic, <diagnoses>, ibuprofen, paracetamol, aspirin]

  # What the body does. The register below names these lists.
  immunity: [immun*, natural defence, natural defense, "body's defence"]
  tiredness: [tired*, fatigue, exhaustion, reduc* ... tiredness, reduc* ... fatigue]
  energy metabolism: [energy-yielding metabolism, energy metabolism, energy release, release ... energy,
    energy production]
  nutrient metabolism: [macronutrient metabolism, carbohydrate metabolism, lipid metabolism, fat metabolism,
    base metabolism, acid metabolism, glycogen metabolism, metabolism of fatty, metabolism of vitamin a,
    metabolism of steroid hormones, synthesis]
  homocysteine: [homocysteine, homocysteine metabolism]
  nerves: [nerve, nervous, neurotransm*]
  psychological function: [psycholog*, mental performance]
  cognition: [cognit*]
  brain: [brain]
  heart: [heart]
  blood pressure: [blood pressure]
  blood cholesterol: [cholesterol]
  lower cholesterol: [lower ... cholesterol, reduce ... cholesterol, lowers ... cholesterol, lowering ... cholesterol]
  triglycerides: [triglyceride]
  blood sugar: [blood sugar, blood glucose]
  sugar after meals: [<blood sugar>, reduc* ... blood glucose rise, lower blood glucose rise,
    raises blood glucose concentration less]
  blood vessels: [blood vessel, artery, improv* ... elasticity]
  blood flow: [blood flow, circulation]
  blood formation: [blood formation, blood cell, haemoglobin, hemoglobin]
  oxygen transport: [oxygen transport]
  clotting: [clotting]
  bones: [bone, reduce the loss of bone, reduce the risk of falling]
  teeth: [tooth, enamel]
  plaque: [<teeth>, reduce dental plaque, reduce tooth demineralisation, neutralis*, reduction of oral dryness]
  muscles: [muscle]
  muscle growth: [<muscles>, build ... muscle, growth ... muscle]
  muscle recovery: [recovery of ... muscle, muscle fatigue]
  collagen formation: [collagen formation, collagen production, cartilage, gums, blood vessel, <bones>, <teeth>,
    <skin>]
  connective tissue: [connective tissue]
  skin: [skin, complexion]
  hair: [hair]
  nails: [nail]
  pigmentation: [hair pigmentation, skin pigmentation]
  mucous membranes: [mucous]
  vision: [vision, eye, eyesight, visual]
  thyroid: [thyroid, thyroid hormone]
  hormones: [hormon*, regulat* ... hormonal activity]
  fertility: [fertility, reproduction, testosterone]
  sperm: [sperm*]
  cell protection: [oxidative stress, free radical, protect* ... cell, protect* ... lipids]
  cell division: [cell division, cell specialisation, cell membrane]
  liver: [liver]
  digestion: [digestion, digestive, in the stomach]
  digestive enzymes: [digestive enzyme]
  lactose digestion: [improve lactose digestion, lactose digestion, improve ... digestion of lactose]
  bowels: [bowel, intestinal, stool, faecal, increas* ... stool, increas* ... faecal, accelerat* ... intestinal]
  flatulence: [flatulence, reduc* ... flatulence]
  falling asleep: [fall asleep, jet lag, reduc* ... time, shorten ... time, alleviat* ... feelings]
  weight: [weight loss, weight control, weight after, weight management, lose weight]
  performance: [physical performance, endurance, athletic performance, increase physical performance,
    improv* ... physical performance, enhance the effect, enhance the absorption, <muscles>]
  iron absorption: [iron absorption, increase iron absorption, improv* ... iron absorption,
    increase ... absorption of iron, regeneration of the reduced]
  iron use: [iron metabolism, metabolism of iron, iron transport]
  calcium use: [absorption ... calcium, calcium absorption, calcium level]
  children's growth: [growth of children, development of children]
  functions with no claim: [joint, tendon, mobility, memory, focus, concentration, alertness, mental clarity,
    brain fog, mood, stress, cortisol, sleep, libido, sex drive, potency, prostate, menopaus*, menstrual, milk supply,
    kidney, bladder, urinary, stomach, gut, microbiome, bloat*, lung, respiratory, airway, breathing, throat, lymph*,
    the blood, your blood, metabolism, belly fat, body fat, fat burning, calories, appetite, craving, hunger,
    slimming, ageing, aging, wrinkle, longevity, vitality, stamina, energy level, recovery, toxin, heavy metal,
    your body, the body, cardiovascular, wellbeing, well-being, health, flexibility, movement, mind, nerves,
    waistline, defences, defenses, biological clock, all-day energy, exhaustion, cravings]
  body functions: [<immunity>, tired*, fatigue, <energy metabolism>, <homocysteine>, <nerves>,
    <psychological function>, <cognition>, <brain>, <heart>, <blood pressure>, <blood cholesterol>, <triglycerides>,
    <blood sugar>, blood vessel, artery, <blood flow>, <blood formation>, <clotting>, bone, <teeth>, <muscles>,
    collagen formation, collagen production, cartilage, gums, <connective tissue>, <skin>, <hair>, <nails>, <vision>,
    <thyroid>, hormon*, <fertility>, <sperm>, oxidative stress, free radical, <liver>, digestion, digestive, bowel,
    flatulence, fall asleep, <weight>, physical performance, athletic performance, endurance, iron absorption,
    <functions with no claim>]
  mild effects: [contribut*, support, help, aid, maintain, maintenance, needed for, necessary for, important for,
    essential for, good for, role in, promote, benefit, beneficial, look after, keep, for healthy, for normal]
  strong effects: [boost*, strengthen, improv*, enhanc*, increas*, raise, lift, lower, reduc*, cut, slash, speed,
    accelerat*, kick-start, kickstart, rev, fire up, supercharge, turbocharge, stimulat*, activat*, restore, repair,
    rebuild, build, regenerat*, renew, rejuvenat*, revitalis*, revitaliz*, nourish, fortify, thicken, firm, smooth,
    reverse, slow, stop, delay, extend, protect, prevent, shield, fight, combat, beat, banish, eliminate, remove,
    flush, cleanse, purify, burn, melt, block, curb, suppress, relieve, ease, soothe, calm, balance, rebalance,
    regulate, stabilis*, stabiliz*, optimis*, optimiz*, sharpen, guarantee, ensure, double, maximis*, stronger,
    healthier, thicker, sharper, better, faster, deeper, for strong, for glowing, wonders, lowers, lowered, lowering,
    lubricat*, plump, tone, energis*, energiz*, recharge, reset, transform, instantly, dramatically, twice as, grow,
    regrow, wipe out, switch off, turn back, open up, shrink, crush, kill, blast, torch, ignite, unlock, fix, heal,
    forever, for good]
  effects: [<mild effects>, <strong effects>]
  circumstances: [in the blood, in the body, "the body's temperature", post-menopausal, health, before bed,
    before sleep]
  cosmetics: [shampoo, conditioner, cream, toothpaste, toothbrush, cleanser, soap, serum, mask, lotion, make-up,
    mattress, pillow, chair, shoe, massage, yoga, a walk]
  other matters: [research, charity, fundrais*, closed, machine, your order, checkout, password, computer, software,
    app, houseplant, insurance, vaccin*, donate, courier, warehouse, staff, colleague, delay, sorry]
  transmitters: [neurotransmitter, vitamin d ... neurotransmitter]
  nutrients: [vitamin, zinc, magnesium, calcium, iron, selenium, iodine, copper, chromium, manganese, potassium,
    biotin, niacin, folate, acid, dha, epa, omega, melatonin, protein, fibre, glucan, creatine]
  plants: [echinacea, ginseng, ashwagandha, maca, rhodiola, ginkgo, turmeric, ginger, garlic, milk thistle, artichoke,
    dandelion, nettle, lemon balm, valerian, chamomile, camomile, lavender, peppermint, "st john's wort", hops,
    passionflower, sage, thyme, elderberry, rosehip, cranberry, bilberry, hawthorn, fennel, cinnamon, liquorice, aloe,
    spirulina, chlorella, reishi, "lion's mane", guarana, green tea, psyllium, saffron, bacopa, fenugreek, moringa]

  slimming: [lose, shed, melt, slim*, shift, drop a, dropped, drop]
  amounts lost: [kg, kilo, kilogram, lb, lbs, pound, stone, inch, dress size, cm]
  health workers: [doctor, dr, gp, gps, physician, professor, pharmacist, cardiologist, dermatologist, paediatrician,
    pediatrician, dentist, surgeon, nutritionist, dietitian]
  praise: [recommend, endorse, approve, prescribe, swear by, trusted by, backed by, his patients, her patients,
    their patients]

banned:
  - id: en-health-disease
    together:
      - diseases + treatment
      - medicinal words
    unless: [warnings, other matters]
    reason: A food must not be said to prevent, treat or relieve disease. See Regulation (EU) 1169/2011, art. 7(3) and (4).
    author: copygate
    passes: ["Serve cold.", "This product is not intended to treat any disease."]
    fails: ["Eases the symptoms of hay fever.", "A natural anti-inflammatory."]

  - id: en-health-effect
    words: [detox, detoxif*, fat burner, burn fat, melt fat, fat-burning, aphrodisiac, alkalis*, alkaliz*,
      anti-ageing, anti-aging]
    except_words: [digital detox, net weight]
    together: body functions + effects
    unless: [warnings, cosmetics, other matters]
    # The Great Britain register, which took over Regulation (EU) 432/2012 and the later authorisations, from a public
    # copy read in December 2026 and not compared with the official text. Doses are not checked.
    register:
      anyone: [mild effects, circumstances]
      vitamin a / retinol / beta-carotene: [immunity, vision, skin, mucous membranes, iron use, cell division]
      b1 / thiamin*: [energy metabolism, nerves, psychological function, heart]
      b2 / riboflavin: [energy metabolism, nerves, mucous membranes, blood formation, skin, vision, iron use,
        cell protection, tiredness]
      b3 / niacin: [energy metabolism, nerves, psychological function, mucous membranes, skin, tiredness]
      b5 / pantothenic: [energy metabolism, nutrient metabolism, psychological function, tiredness, transmitters]
      b6: [energy metabolism, nutrient metabolism, nerves, homocysteine, psychological function, blood formation,
        immunity, tiredness, hormones]
      b7 / biotin: [energy metabolism, nutrient metabolism, nerves, psychological function, hair, mucous membranes,
        skin]
      b9 / folate / folic: [blood formation, homocysteine, psychological function, immunity, tiredness, cell division]
      b12: [energy metabolism, nerves, homocysteine, psychological function, blood formation, immunity, tiredness,
        cell division]
      vitamin ... c: [immunity, collagen formation, energy metabolism, nerves, psychological function,
        cell protection, tiredness, iron absorption]
      vitamin ... d / d3: [immunity, bones, teeth, muscles, calcium use, cell division]
      vitamin ... e: [cell protection]
      vitamin ... k / k2: [clotting, bones]
      calcium: [bones, teeth, muscles, clotting, energy metabolism, nerves, digestive enzymes, cell division]
      magnesium: [tiredness, energy metabolism, nerves, muscles, psychological function, bones, teeth, cell division]
      iron: [energy metabolism, cognition, blood formation, oxygen transport, immunity, tiredness, cell division]
      zinc: [immunity, nutrient metabolism, cognition, fertility, bones, hair, nails, skin, vision, cell protection,
        cell division]
      selenium: [immunity, sperm, hair, nails, thyroid, cell protection]
      iodine: [thyroid, cognition, energy metabolism, nerves, skin, "children's growth"]
      copper: [immunity, connective tissue, energy metabolism, nerves, pigmentation, iron use, cell protection]
      manganese: [energy metabolism, bones, connective tissue, cell protection]
      chromium: [nutrient metabolism, blood sugar]
      molybdenum: [nutrient metabolism]
      potassium: [nerves, muscles, blood pressure]
      phosphorus: [energy metabolism, bones, teeth, cell division]
      fluoride / acidic drink: [teeth]
      chloride: [digestion]
      choline: [homocysteine, nutrient metabolism, liver]
      betaine: [homocysteine]
      protein: [muscle growth, bones]
      carbohydrate: [brain, performance, muscle recovery]
      creatine: [performance]
      dha / epa / omega / docosahexaenoic / eicosapentaenoic: [heart, brain, vision, blood pressure, triglycerides]
      ala / linolenic / linoleic / oleic / essential fatty acid: [blood cholesterol, "children's growth"]
      sterol / stanol / replacing saturated: [blood cholesterol, lower cholesterol]
      glucan: [blood cholesterol, lower cholesterol, sugar after meals]
      chitosan / guar: [blood cholesterol]
      pectin / hpmc / methylcellulose: [blood cholesterol, sugar after meals]
      arabinoxylan / cyclodextrin / starch / fructose: [sugar after meals]
      glucomannan: [blood cholesterol, weight]
      meal replacement: [weight]
      fibre / fiber / inulin / lactitol / lactulose / prune / dried plum: [bowels]
      activated charcoal: [flatulence]
      lactase / live culture / yoghurt culture: [lactose digestion]
      melatonin: [falling asleep]
      reducing ... sodium / reducing ... saturated: [blood pressure, blood cholesterol]
      walnut: [blood vessels]
      flavanol / tomato concentrate / wstc: [blood vessels, blood flow]
      olive oil polyphenol: [cell protection]
      meat / fish: [iron absorption]
      chewing gum: [plaque]
      water: [cognition]
      # Claims on plants are on hold, and en-health-on-hold reports them.
      <plants>: [body functions]
      collagen / probiotic / coenzyme / q10 / caffeine / glucosamine / chondroitin / hyaluronic / carnitine / cbd: none
    reason: >-
      A health claim may be made only of the substance that it is authorised for, and no more strongly than it is
      authorised. See Regulation (EC) 1924/2006, art. 10(1), and the annex to Regulation (EU) 432/2012.
    author: copygate
    passes: ["Vitamin C supports the normal function of the immune system.", "Try a digital detox."]
    fails: ["Vitamin C boosts your immune system.", "Magnesium supports healthy hair.", "Collagen keeps joints supple."]

  - id: en-health-on-hold
    together: plants + body functions + mild effects
    unless: [nutrients, warnings]
    reason: >-
      Claims on plants await assessment ("on hold"), and are used at the seller's own risk. Check that this plant and
      this effect are on the list. See Regulation (EC) 1924/2006, art. 28(5) and (6).
    author: copygate
    passes: ["Chamomile tastes of apples."]
    fails: ["Valerian supports sleep."]

  - id: en-health-weight-loss
    together: slimming + amounts lost
    distance: 5
    reason: A food's advertising must not say how much or how fast one loses weight. See Regulation (EC) 1924/2006, art. 12.
    author: copygate
    passes: ["A 5 kg bag lasts a month."]
    fails: ["Lose 5 kg in a week."]

  - id: en-health-doctor
    together: health workers + praise
    unless: [warnings]
    reason: A health claim must not rest on one health worker's recommendation. See Regulation (EC) 1924/2006, art. 12.
    author: copygate
    passes: ["Ask your doctor what they recommend."]
    fails: ["Recommended by doctors."]
