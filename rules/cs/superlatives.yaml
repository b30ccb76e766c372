# Claims of being first or certain, which the seller must be able to prove.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

lists:
  superlativy: [nejlepší, nejkvalitnější, nejprodávanější, nejúčinnější, nejzdravější, nejspolehlivější, nejlevnější,
    nejlevněji, nejvýhodnější, nejnižší, největší, nejširší, nejrychlejší, nejrychleji, nejsilnější, nejčistší,
    nejčerstvější, nejoblíbenější, nejbezpečnější, nejmodernější, nejúspornější, nejvyšší, nejchutnější,
    nejpokročilejší, nejvýkonnější, nejodolnější, nejtišší, nejlehčí, nejdelší, nejdůvěryhodnější, nejžádanější,
    nejpopulárnější, nejúspěšnější, nejšetrnější, nejpohodlnější, nejpřesnější, nejbohatší, jednička, lídr, leader,
    číslo 1, číslo jedna, č. 1, nejlacinější, nejdostupnější, nejsnazší, nejjemnější, nejluxusnější,
    nejvyhledávanější, nejdoporučovanější, nejzkušenější, nejsvěžejší, nejpevnější, nejtrvanlivější,
    nejkoncentrovanější, nejvstřebatelnější, nejkomplexnější, nejpropracovanější, nejinovativnější, první e-shop,
    první obchod, jako jediní, nejlépe hodnocen*, nejmenší poplatky, nejmenší spotřeba, jediný e-shop, jediný výrobce,
    jediná značka, jediní, nejvíc ... míst, nejvíce ... míst, nejvíc zákazníků, nejvíce zákazníků, nejvíc poboček,
    nejspokojenější, top 1, špička, první místo, nejvíc medailí, nejvíc ocenění, šampion, bestseller č]
  trhy: [na ... trhu, na světě, v česku, v čr, v české republice, v čechách, na moravě, v evropě,
    v celé ... republice, v republice, v zemi, ve městě, v praze, v brně, v ostravě, v kraji, v regionu, v okolí,
    široko daleko, v oboru, v kategorii, ve své třídě, na internetu, všech dob, ze všech značek, český e-shop,
    český obchod, český výrobce, český prodejce, česká značka, mezi ... e-shopy, co ... koupit, co ... seženete,
    jaký ... koupit, v tuzemsku, ze všech ... bank, ze všech, v ... evropě, v celé zemi, v celém česku, v prodeji,
    mezi českými, na slovensku, na planetě, pod sluncem, ve střední, v odvětví, v segmentu, českého trhu, u nás i,
    oboru, v prodejích, mezi všemi, mezi českými maminkami]
  vlastní prvenství: [jsme ... lídr, značka číslo 1, značka č. 1, e-shop č. 1, e-shop číslo 1, volba číslo 1,
    volba č. 1, jsme nejlepší, jsme největší, česká jednička, světová jednička, evropská jednička, lídr trhu,
    jsme jednička, jsme jedničkou, než jakoukoli jinou, než kdokoli jiný, než kdekoli jinde, číslo 1 mezi,
    jednička mezi, nikdo jiný nemá, nikdo nemá lepší, top 1, než ... konkurenční, než konkurence]
  konkurence: [konkurenc*, konkurent*, kdokoli jiný, kdekoli jinde, kterýkoli jiný, jakýkoli jiný, všechny ostatní,
    ostatní značky, jiné značky, ostatní e-shopy, ceny všech, všechny ceny, než jinde, žádné značce, jakoukoli jinou,
    kteroukoli jinou, jakékoli jiné, jakýkoliv jiný, kterýkoliv jiný, konkurenční]
  srovnání: [lepší než, levnější než, levněji než, rychlejší než, rychleji než, účinnější než, kvalitnější než,
    déle než, lépe než, poráží*, předčí*, překonáv*, nemá]
  nikdo jiný: [nikdo, žádný jiný, jinde, žádná jiná, žádné jiné, neseženete, nenajdete, nekoupíte, nikde jinde,
    nikde ne*, nedočkáte, nikdo jiný]
  nepřekoná: [levněji, levnější, lepší, kvalitnější, rychleji, nižší, výhodněji, výhodnější, účinnější, lacinější,
    laciněji, vyšší, širší, nepřekoná, netrumfne, nenabídne, nevyrovná, nedokáže, neumí, nemá takový, čerstvější,
    tak rychle, tak levně, tak dobře, tak kvalitní, jako my, nevyrábí, nedělá, nenabízí]
  zdroje: [podle ... průzkumu, podle ... testu, podle ... dat, podle ... žebříčku, podle ... měření, podle ... studie,
    dle ... průzkumu, dle ... testu, zdroj, dtest*, vítěz, ocenění, anketa, soutěž, jeden z, jedna z, jedním z,
    patří k, patří mezi, z naší nabídky, v naší nabídce, našeho sortimentu, hora, řeka, jezero, hrad, vrchol, jeskyně,
    rybník, našich, z našich, ze všech našich, mezi nejv*, mezi nejl*, mezi nejú*, z nejv*, z nejl*, emis*,
    elektrárn*, skleníkov*, hdp, obyvatel*, teplot*, emitent*, státy, států, prales*, máma, maminka, táta, tatínek,
    babička, děda, dědeček, mamka, taťka, učitelka, kamarádka, manžel, manželka]

banned:
  - id: superlative-price
    words:
      - nejnižší cena
      - nejlepší cena
      - nejvýhodnější cena
      - bezkonkurenční cena
      - nejlevnější ... na trhu
      - nejlevnější ... v Česku
      - nejlevnější ... v ČR
      - nejlevněji ... na trhu
      - jsme nejlevnější
      - levněji nekoupíte
      - levněji neseženete
    except_words: [nejnižší cena ... 30 den, nejnižší cena ... třicet* den, nejnižší cena před slevou]
    reason: Cenové prvenství byste museli doložit srovnáním s celým trhem. Uveďte raději konkrétní cenu.
    author: copygate
    passes:
      - "Nejnižší cena za posledních 30 dní byla 289 Kč."
      - "Nejnižší cena v posledních třiceti dnech: 289 Kč."
      - "Nastavte nejnižší teplotu."
    fails: ["Nakupte za nejnižší ceny.", "Nejlevnější káva na trhu.", "Jsme nejlevnější."]

  - id: superlative-rank
    pattern:
      - '\bnej(?:lepší|kvalitnější|prodávanější|účinnější|zdravější|spolehlivější)\w* (?:\w+ ){0,2}(?:na trhu|na světě|v Česku|v ČR|v Evropě|v republice|ve městě)\b'
      - '\b(?:jedničk\w+|lídr\w*|číslo (?:1|jedna)) (?:na (?:\w+ )?trhu|trhu|v oboru)\b'
    words: [bezkonkurenční, bezkonkurenčně, nepřekonatelná cena, nemá konkurenci]
    together:
      - superlativy + trhy
      - vlastní prvenství
      - srovnání ... konkurence
      - nikdo jiný + nepřekoná
    distance: 4
    unless: [zdroje]
    except_words: [bezkonkurenční cena, nejvyšší čas, druhý největší, třetí největší, na jedničku, trh práce]
    reason: Prvenství byste museli doložit ověřitelným srovnáním. Napište, v čem přesně jste dobří.
    author: copygate
    passes: ["Nejlepší je čerstvě mletá.", "Na trhu jsme od roku 2014."]
    fails: ["Nejlepší káva na světě.", "Jsme jedničkou na českém trhu.", "Bezkonkurenční chuť."]

  - id: superlative-guarantee
    pattern:
      - '(?:\b100 ?%|\bstoprocentn\w+) (?:účinn|funk|fung|zaruč|úspěš|bezpeč|záruk|garanc)\w*'
    words:
      - zaručený účinek
      - zaručený výsledek
      - zaručený úspěch
      - garantovaný účinek
      - garantovaný výsledek
      - zaručeně fungovat
      - zaručeně pomoci
      - zaručeně zabrat
      - zázračný účinek
      - bez vedlejších účinků
    reason: Jistý výsledek u každého zákazníka nelze doložit. Popište, co výrobek dělá, a nic nezaručujte.
    author: copygate
    passes: ["Ze 100% arabiky.", "Záruka trvá dva roky."]
    fails: ["100% účinnost.", "Zaručeně funguje.", "Se zaručenými výsledky."]
