# Smyšlená posilovna Železná Volavka.
language: cs
pages:
  include: ["content/**"]

banned:
  - id: guarantee
    words: [zaručený, zaručeně, garantovat]
    reason: Výsledek cvičení nemůžeme nikomu slíbit.
    author: právník
    locked: true
    passes: ["Na činky je dvouletá záruka."]
    fails: ["Garantujeme ploché břicho.", "Plán se zaručenými výsledky."]
  - id: doping
    words: ["anabol*", steroid]
    except: [bez steroidů]
    reason: S dopingem nechceme být spojováni ani v žertu.
    author: hlavní trenérka
    passes: ["Cvičíme bez steroidů.", "Metabolismus si zvykne."]
    fails: ["Zabírá jako steroidy.", "Využijte anabolické okno."]
  - id: best-gym
    words: ["nejlepší posilovna"]
    reason: Prvenství nemáme čím doložit.
    passes: ["Nejlepší čas je ráno.", "Dobrá posilovna větrá."]
    fails: ["Cvičte v nejlepší posilovně."]
  - id: fat-burner
    pattern: '\bspalovač\w* tuk\w*'
    reason: Nepovolené tvrzení o účinku.
    passes: ["Tyčinka má málo tuku."]
    fails: ["Káva je spalovačem tuků."]

names:
  - id: brand
    correct: Železná Volavka
    wrong: [Ocelová Volavka]
    reason: Obě slova velkým písmenem; pracovní název už nepoužíváme.
    passes: ["Sejdeme se v Železné Volavce."]
    fails: ["Sejdeme se v Železné volavce.", "Ocelová Volavka otevírá."]
  - id: trainer
    correct: Radmila Švihlá
    reason: Jméno trenérky píšeme s háčky a čárkami.
    passes: ["Cvičte s Radmilou Švihlou."]
    fails: ["Cvičte s Radmilou Svihlou."]

required:
  - id: renewal
    when: 'automatick\w+ prodl\w+'
    must_have_words: [výpověď]
    within: paragraph
    reason: Kde se smlouva sama obnovuje, musí být hned řečeno, jak ji ukončit.
    passes: ["Smlouva se automaticky prodlužuje až do výpovědi."]
    fails: ["Smlouva se automaticky prodlužuje."]
  - id: supplement
    when_words: ["doplněk stravy"]
    must_have: 'pestr\w+ strav\w+'
    within: page
    reason: K doplňku stravy patří upozornění na pestrou stravu.
    passes: ["Doplněk stravy nenahrazuje pestrou stravu."]
    fails: ["Prodáváme doplňky stravy."]

claims:
  - id: muscle
    when: 'svalov\w+ hmot\w+|výkonnost\w*'
    approved: data/claims.txt
    reason: O účinku na svaly a výkon píšeme jen schválenými větami.
    passes: ["Bílkoviny přispívají k růstu svalové hmoty."]
    fails: ["Koktejl vám zdvojnásobí svalovou hmotu."]

formats:
  - id: phone-shape
    phone: "+420 702 000 310"
    reason: S předvolbou a po trojicích.
    passes: ["Recepce má číslo +420 702 000 310."]
    fails: ["Recepce má číslo 702000310."]
  - id: date-shape
    date: "15. 1. 2027"
    reason: Za tečkou v datu je mezera.
    passes: ["Závod bude 20. 2. 2027."]
    fails: ["Závod bude 20.2.2027."]
  - id: money-shape
    money: "1 690 Kč"
    skip: ["content/blog/**"]
    reason: Jednotný zápis částek; blog smí psát volněji.
    passes: ["Vybralo se 4 200 Kč."]
    fails: ["Vybralo se 4200 Kč.", "Vybralo se 900,- Kč."]
  - id: web-shape
    web: volavka.example.cz
    reason: Adresu uvádíme holou.
    passes: ["Rozvrh visí na volavka.example.cz."]
    fails: ["Rozvrh visí na www.volavka.example.cz."]

lengths:
  - id: title-length
    of: title
    max: 55
    reason: Delší titulek se nevejde do záhlaví.
    passes: ["Rozvrh lekcí"]
    fails: ["Rozvrh lekcí pro začátečníky, pokročilé, maminky i seniory na celý rok"]
  - id: heading-length
    of: heading
    max: 8
    count: words
    only: ["content/blog/**"]
    reason: Mezititulek není věta.
    passes: ["## První týden"]
    fails: ["## Co všechno jsem si měl zjistit dřív, než jsem poprvé vzal činku"]

prices:
  file: data/prices.csv
  aliases:
    TRE-60: [hodina s trenérem]
    PER-10: [desítková permice]
  reason: Platí to, co je v pokladně.
  passes: ["Sauna stojí 220 Kč."]
  fails: ["Sauna stojí 180 Kč."]

validity:
  within: section
  reason: Oddíly se zobrazují i samostatně, proto každý oddíl s cenou říká, dokdy platí.
  passes: ["Sauna stojí 220 Kč. Platí do 31. 12. 2099."]
  fails: ["Sauna stojí 220 Kč.", "Sauna stojí 220 Kč. Platí do 1. 3. 2021."]

facts:
  - id: phone
    phone: ["+420 702 000 310", "+420 702 000 325"]
    reason: Máme jen recepci a linku trenérů.
    passes: ["Zavolejte na +420 702 000 325."]
    fails: ["Zavolejte na +420 702 000 999."]
  - id: email
    email: [recepce@volavka.example.cz, treneri@volavka.example.cz]
    reason: Ostatní schránky jsou zrušené.
    passes: ["Napište na recepce@volavka.example.cz."]
    fails: ["Napište na klub@volavka.example.cz."]
  - id: floor-area
    when: 'na ploše (\d+) m'
    equals: "data/club.yaml#hall.area"
    reason: Výměra podle nájemní smlouvy.
    passes: ["Cvičíme na ploše 640 metrů čtverečních."]
    fails: ["Cvičíme na ploše 900 metrů čtverečních."]
