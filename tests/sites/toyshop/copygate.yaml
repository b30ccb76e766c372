# Rules for the invented toy shop Hračky Modrý Krokodýlek.
language: cs
pages:
  include: ["content/**"]
  exclude: ["content/rozepsane/**"]
banned:
  - id: pressure
    words: ["řekni rodičům", "poslední šance"]
    reason: Na děti ani na rodiče netlačíme.
    author: právní oddělení
    locked: true
    passes: ["Poslední kus je ve výloze."]
    fails: ["Využijte poslední šanci."]
  - id: absolute
    words: [nezničitelný, "netoxick*"]
    reason: Nelze doložit.
    passes: ["Lak je odolný."]
    fails: ["Auto z nezničitelného dřeva."]
  - id: weapons
    pattern: '\bpistol\w*'
    except: [tavná pistole, tavnou pistolí]
    reason: Zbraně nepropagujeme.
    passes: ["Hodí se tavná pistole."]
    fails: ["Pistole pro kovboje."]
names:
  - id: shop-name
    correct: Modrý Krokodýlek
    wrong: [Modrý Krokodílek]
    reason: Název obchodu píšeme jednotně.
  - id: bear-name
    correct: Medvěd Brumlík
    reason: Název podle visačky.
    only: ["content/produkty/**"]
required:
  - id: magnets
    when_words: [magnet]
    must_have: 'od \d+ let'
    within: section
    reason: U magnetů musí být věk.
  - id: helmet
    when_words: [jízda]
    must_have_words: [přilba]
    within: sentence
    reason: Jízdu zmiňujeme jen spolu s přilbou.
claims:
  - id: motor
    when_words: [motorika]
    approved: ["Skládání procvičuje jemnou motoriku"]
    reason: O vývoji dítěte jen schváleným zněním.
formats:
  - id: f-phone
    phone: "+420 733 444 100"
    reason: Jednotný zápis telefonu.
  - id: f-date
    date: "31. 12. 2026"
    reason: Jednotný zápis data.
  - id: f-money
    money: "1 290 Kč"
    reason: Jednotný zápis částky.
  - id: f-web
    web: "krokodylek.example.cz"
    reason: Bez www a protokolu.
lengths:
  - id: description
    of: description
    max: 90
    reason: Delší popisek se ořízne.
  - id: heading
    of: heading
    max: 9
    count: words
    reason: Nadpisy držíme krátké.
prices:
  id: price
  file: data/zbozi.csv
  unattributed: note
  aliases: {HOU: [houpák]}
  reason: Cena musí odpovídat ceníku.
validity:
  id: validity
  within: page
  reason: U cen musí být platnost.
facts:
  - id: phone
    phone: ["+420 733 444 100"]
    reason: Máme jedinou linku.
  - id: email
    email: [obchod@krokodylek.example.cz]
    reason: Máme jedinou schránku.
  - id: exchange
    when: 'vyměníme do (\d+) dnů'
    equals: "data/obchod.yaml#vymena.dny"
    reason: Lhůta podle obchodních podmínek.
