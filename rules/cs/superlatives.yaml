# Claims of being first or certain, which the seller must be able to prove.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
language: cs

lists:
  # Those that can be measured. "Nejkrásnější" is taken for mere praise.
  superlativy: [
    # Price
    nejlevnější, nejlacinější, nejlevněji, nejvýhodnější, nejnižší, nejdostupnější, nejúspornější, nejmenší poplatky,
    # Quality
    nejlepší, nejkvalitnější, nejúčinnější, nejzdravější, nejbezpečnější, nejspolehlivější, nejčistší, nejčerstvější,
    nejchutnější, nejsilnější, nejšetrnější, nejmodernější, nejpokročilejší, nejvýkonnější, nejodolnější, nejpevnější,
    nejpřesnější, nejpohodlnější, nejkoncentrovanější, nejvstřebatelnější, nejkomplexnější, nejjemnější,
    # Size and speed
    největší, nejširší, nejbohatší, nejvyšší, nejdelší, nejlehčí, nejtišší, nejrychlejší, nejrychleji, nejvíc ... míst,
    nejvíce ... míst, nejvíc poboček,
    # Popularity
    nejprodávanější, nejoblíbenější, nejpopulárnější, nejžádanější, nejvyhledávanější, nejúspěšnější, nejzkušenější,
    nejdůvěryhodnější, nejlépe hodnocen*, nejvíc zákazníků, nejvíce zákazníků,
    # Rank
    jednička, lídr, leader, číslo 1, číslo jedna, č. 1, top 1, první e-shop, první obchod, jako jediní, jediný e-shop,
    jediný výrobce, jediná značka, "!<nejde o prvenství>"]
  nejde o prvenství: [nejvyšší čas, druhý nej*, třetí nej*, na jedničku]
  trhy: [na ... trhu, na světě, na planetě, pod sluncem, v ... evropě, v česku, v čr, v české republice, v čechách,
    na moravě, na slovensku, v ... republice, v ... zemi, v tuzemsku, ve městě, v praze, v brně, v ostravě, v kraji,
    v regionu, v okolí, široko daleko, na internetu, v oboru, v odvětví, v segmentu, v kategorii, ve své třídě,
    v prodeji, všech dob, ze všech, český e-shop, český obchod, český výrobce, český prodejce, česká značka,
    českého trhu, co ... koupit, co ... seženete, jaký ... koupit]
  vlastní prvenství: [jsme ... lídr, lídr trhu, jsme nejlepší, jsme největší, jsme jednička, česká jednička,
    evropská jednička, světová jednička, jednička mezi, značka číslo 1, značka č. 1, e-shop číslo 1, e-shop č. 1,
    číslo 1 mezi, volba číslo 1, volba č. 1, bezkonkurenční, bezkonkurenčně, nemá konkurenci, nepřekonatelná cena]
  srovnání: [lepší než, levnější než, levněji než, rychlejší než, rychleji než, účinnější než, kvalitnější než,
    déle než, lépe než, poráží*, předčí*, překonáv*]
  konkurence: [konkurenc*, konkurent*, konkurenční, kdokoli jiný, kdekoli jinde, kterýkoli jiný, jakýkoli jiný,
    jakoukoli jinou, všechny ostatní, ostatní značky, jiné značky, ostatní e-shopy, ceny všech, jinde]
  nikdo jiný: [nikdo, nikde, žádný jiný, neseženete, nenajdete, nekoupíte]
  nepřekoná: [levněji, levnější, lacinější, výhodněji, výhodnější, nižší, vyšší, širší, lepší, kvalitnější, účinnější,
    čerstvější, rychleji, tak rychle, tak levně, tak dobře, tak kvalitní, nemá takový, jako my, nepřekoná, netrumfne,
    nenabídne, nenabízí, nevyrovná]

  # The claim says what it rests on, or is narrowed to "one of" or to the shop's own range.
  zdroje: [podle ... průzkumu, podle ... testu, podle ... dat, podle ... žebříčku, podle ... měření, podle ... studie,
    dle ... průzkumu, dle ... testu, zdroj, dtest*, vítěz, ocenění, anketa, soutěž]
  zúžení: [jeden z, patří k, patří mezi, mezi nej*, z nej*, z naší nabídky, v naší nabídce, našeho sortimentu, z našich,
    ze všech našich]
  # What is not for sale.
  není zboží: [hora, řeka, jezero, rybník, jeskyně, prales, hrad, město, státy, elektrárna, emitent, problém, výstava,
    veletrh, máma, maminka, mamka, táta, tatínek, taťka, babička, děda, dědeček, manžel, manželka, učitelka, kamarádka]
  statistika: [emise, emisí, skleníkov*, hdp, obyvatel*, teplot*, trh práce]

  jistota: ["100 %", stoprocentn*, zaručen*, garantovan*]
  výsledek: [účinek, účinn*, výsledek, úspěch, úspěš*, funkčn*, fungovat, pomoci, zabrat, bezpečn*, zaručen*, záruk*,
    garanc*]
  sliby jistoty: [zázračný účinek, bez vedlejších účinků]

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
    except_words: [nejnižší cena ... 30 den, nejnižší cena ... třicet* den, nejnižší cena před slevou,
      od nejnižší ceny, podle nejnižší ceny]
    reason: Cenové prvenství byste museli doložit srovnáním s celým trhem. Uveďte raději konkrétní cenu.
    author: copygate
    passes:
      - "Nejnižší cena za posledních 30 dní byla 289 Kč."
      - "Nejnižší cena v posledních třiceti dnech: 289 Kč."
      - "Nastavte nejnižší teplotu."
    fails: ["Nakupte za nejnižší ceny.", "Nejlevnější káva na trhu.", "Jsme nejlevnější."]

  - id: superlative-rank
    together:
      - superlativy + trhy            # Nejlepší káva na světě.
      - vlastní prvenství             # Jsme jednička.
      - srovnání ... konkurence       # Levněji než u konkurence.
      - nikdo jiný + nepřekoná        # Nikdo nemá lepší.
    distance: 4
    unless: [zdroje, zúžení, statistika, superlativy ... není zboží]
    gives_way_to: [superlative-price]
    reason: Prvenství byste museli doložit ověřitelným srovnáním. Napište, v čem přesně jste dobří.
    author: copygate
    passes: ["Nejlepší je čerstvě mletá.", "Na trhu jsme od roku 2014.", "Hrnek pro nejlepší mámu na světě."]
    fails: ["Nejlepší káva na světě.", "Jsme jedničkou na českém trhu.", "Bezkonkurenční chuť."]

  - id: superlative-guarantee
    together:
      - jistota + výsledek            # Zaručený účinek.
      - sliby jistoty                 # Bez vedlejších účinků.
    distance: 0
    reason: Jistý výsledek u každého zákazníka nelze doložit. Popište, co výrobek dělá, a nic nezaručujte.
    author: copygate
    passes: ["Ze 100% arabiky.", "Záruka trvá dva roky."]
    fails: ["100% účinnost.", "Zaručeně funguje.", "Se zaručenými výsledky."]
