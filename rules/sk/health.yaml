# Health and nutrition claims for foods and food supplements. Not for medicines or devices; cosmetics have sk/cosmetics.
# Written by a language model, and checked by no native speaker. A starting point that a lawyer must check.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
# Most of the lists are in the folder `words`.
language: sk
use: [words/diseases.yaml, words/body.yaml, words/plants.yaml]

lists:
  živiny: [vitam*, minerál*, zinok, horčík*, magnézi*, vápnik*, železo, selén, jód, meď, chróm, mangán, draslík*,
    biotín*, niacín*, folát*, kyselina listová, cholín, dha, epa, omega, melatonín*, bielkov*, proteín*, aminokysel*,
    vláknin*, glukán*, betaglukán*, kreatín*, antioxidant*, polyfenol*, flavonoid*, enzým*, <látky bez tvrdenia>]
  # Popular ingredients that have no authorised claim.
  látky bez tvrdenia: [kolagén, kolagénov*, probioti*, prebioti*, laktobacil*, koenzým*, q10, kofeín*, glukozamín*,
    glukosamín*, chondroit*, hyalurón*, msm, karnitín*, taurín*, teanín*, theanín*, arginín*, glutamín*, bcaa,
    tryptofán*, gaba, lecitín*, luteín*, resveratrol*, kvercetín*, quercet*, glutatión*, berberín*, kremík*, cbd,
    kolostr*, propolis*, materská kašička, peľ, mumio, shilajit]
  # While this pack is in use, sk/cosmetics leaves these to it.
  čo stráži sk/health: [<druhy potravín>]
  potraviny a látky: [<prípravky>, <živiny>, <rastliny>, prípravok, extrakt*, výťažok, zmes, kúra, olej, prášok, plody,
    semien*, koreň, huba, ovocie, zelenin*, mlieko, orech*, klíčk*, želatín*, mak, perga, zeolit*, chlorofyl*, kyselina,
    jadrá, kaša, jogurt, kefír, kombuch*, čokoláda, diéta, kapusta, kvások, kakao, orieš*, semiačk*, sušien*, cereáli*,
    vločk*, adaptogén*, lyžička, lyžica]
  # A page may sell a food under a name that says nothing.
  ponuka potravín: [<potraviny a látky>, dávka, porcia, odmerka, príchuť, balenie, zloženie, zložka, formula, receptúra]
  # A sentence about a product need not name it: "Vďaka trieslovinám zastavuje hnačku."
  čo sa predáva: [<potraviny a látky>, <kozmetika>, <odporúčanie>, produkt, výrobok, zložka, látka, rastlina, list,
    kvet, obsah*, vďaka, jeho, jej, ich, náš, váš, tvoj, prostriedok, účinok, vlastnosť, tradičn*, ľudov*, liečiteľstv*,
    droga, kôra, semeno, silica, trieslovin*, obklad*, receptúra, zloženie, formula, "*ín", "*ón", "*ol", prevenciou,
    nádejou, pomocník*, zbraňou]
  # What does something for the body without being eaten.
  iný tovar a služby: [matrac, vankúš, stolička, topánky, okuliare, hrebeň, kefka, masáž, mobilná aplikácia, kávovar*,
    prístroj*]

  # The words of a label such as "Choroby obličiek a močového mechúra".
  choroby a orgány: [<choroby>, <ťažkosti>, <funkcie tela>, <použitie pri>, <stav>, mechúr*, chronick*, akútn*, hlava,
    chrbát, krk]
  funkcia a stav: [<funkcie tela>, <telo všeobecne>, <stav>, <lepší stav>, <horší stav>, orgán, vyvážený, celkový,
    ženský, mužský, menej, počas]
  aký stav: [normálny, zdravý, zdravie, správny, prirodzený, funkcia, fungovanie, činnosť, hladina, rovnováha, komfort,
    pohoda, vyvážený, <lepší stav>, <horší stav>, menej]
  sviežosť: [vitalit*, elán, fokus, bdelosť, dlhovekosť]
  proti: [proti]
  pri: [pri]
  orgány: [<vnútorné orgány>, <dýchanie>, <pečeň>, <srdce>, <črevá>, "!<nejde o telo>"]
  poruchy: [porucha]
  rastliny a funkcie: [<funkcia a stav>, <rastliny>]
  časti tela: [<funkcie tela>, brucho, zdravotný, ženský, chrbát, neurologick*, zažívac*]

  # What only a medicine does to a food's buyer. A soap may be antibacterial, and a tea may not.
  účinky liekov: [antibakter*, antimikrob*, dezinfek*, dezinfikuje, odkašli*, vykašli*, odhlie*, liečivý čaj,
    liečivý sirup, liečivý nápoj, liečivá zmes, liečivý prípravok, liečivý elixír, liečivé kvapky, liečivý med,
    liečivá huba, liečivý potenciál, liečivo pôsob*, pôsob* liečivo, liečebný prostriedok, na liečbu, pri liečbe,
    k liečbe, hojenie, hojí, "*cídny", ľudové liečiteľstvo, prírodné liečiteľstvo, ľudová medicína, prírodné lekárstvo,
    ľudové lekárstvo]
  # Article 3(d) and article 12(a) of Regulation (EC) 1924/2006.
  bežná strava: [bežná strava, pestrá strava, vyvážená strava, moderná strava, zo stravy, z jedla, pestrý jedálniček,
    bežný jedálniček, vyvážený jedálniček]
  nestačí: [nestačí, nedodá, nezabezpečí, nezaistí, nepokryje, nezískate]
  strašenie: [zdravie ... zhoršovať, zdravie ... utrpí, riskujete ... zdravie, ohrozujete ... zdravie,
    zdravie ... chátra*, zdravie ... zhorš*, riskuje ... ochorenie, riskujete ... ochorenie, riskujete ... chorobu]
  tvrdenia o chorobe: [<druhy liekov>, <účinky liekov>, <namiesto liekov>, <strašenie>]

  chudnutie: [chudn*, schudl*, schudn*, schudol, zhod*, zhoď*, zhadzuj*, zoštíhl*, spáli*, úbytok, ubudl*, ubudn*, dole,
    ľahší, v páse, z pása, obvod pása, obvod bokov, váha ... kles*, ručička váhy, konfekčn* veľkos*,
    telesného tuku, kil* ... preč, kíl ... preč, kíl ... fuč, budete vážiť, z bokov, zo stehien,
    redukcia váhy, redukcia hmotnosti, roztop* ... tuk*, ploché brucho]
  miera: [kg, kilo, kíl, kilogram*, cm, centimet*, veľkosti, veľkosti menej, veľkosť menej,
    o ... číslo, o ... čísla, za ... týždeň, za ... dní, za ... mesiac, kilá, kilami]
  zdravotníci: [lekár, lekárka, doktor, doktorka, mudr, pharmdr, primár, primárka, profesor*, lekárni*, zubár*,
    pediat*, ortopéd*, psychiat*, internist*, fyzioterapeut*, nutričný terapeut*, pôrodná asistent*, "*chirurg",
    kardiológ*, gynekológ*, dermatológ*, imunológ*, gastroenterológ*, neurológ*, diabetológ*, onkológ*, urológ*,
    alergológ*, reumatológ*, gynekologičk*, dermatologičk*, docent*, "!<nejde o zdravotníka>"]
  nejde o zdravotníka: [lekáreň, lekárnička]
  chvála: [odporúča*, odporučil*, odporučen*, doporuč*, predpisuj*, schválen*, schválil*, potvrdzuj*, ručí, radí, radia,
    chváli, chvália, sa zhodujú, nedá dopustiť, zaručuje, voľba, vlastným deťom, dôveruj*, ordinuj*, poradil*,
    svojim pacient*, "!<rada lekára>"]
  rada lekára: [vám ... odporučil*, vám ... odporúča, vám ... radí, odporúčanie vášho, podľa odporúčania]
  nedovolené výživové tvrdenia: [bez cholesterolu, neobsahuje cholesterol, nízky obsah cholesterolu,
    nízky obsah sacharidov, bez sacharidov]

  # The disease is what the product is recommended for.
  odporúčanie: [vhodný, ideálny, odporúč*, osvedč*, určený, užív*, použív*, využi*, využív*, podáv*, hodí, ocen*,
    vezmite, berte]
  # A beekeeper tells of bees.
  iné súvislosti: [<dobročinnosť>, úľ, úľa, úli, včelstv*, včelstiev, pasterizáci*, sterilizáci*, trvanlivos*, včela,
    <nejde o človeka>]
  žalúdočná kyselina: [v žalúdku, žalúdočná kyselina]

banned:
  - id: sk-health-disease
    together:
      - choroby + liečba                                                # Zmierňuje kašeľ.
      - bežná strava + nestačí                                          # Z jedla dosť zinku nezískate.
      - tvrdenia o chorobe                                              # Pôsobí protizápalovo.
      - ťažkosti + časti tela + liečba                                  # Odstraňuje ťažkosti s močením.
      - poruchy + časti tela + iba zmienka (absent)                     # Nedostatok zinku vedie k poruchám zraku.
      - prípravky ... použitie pri ... choroby                          # Čaj na kašeľ.
      - použitie pri ... choroby + iba zmienka (absent)                 # Pri kašli.
      - použitie pri ... ťažkosti + časti tela + iba zmienka (absent)   # Pri ťažkostiach s trávením.
      - pri ... orgány + rastliny (nearby) + iba zmienka (absent)       # Pri slabých obličkách.
      - choroby + odporúčanie + iba zmienka (absent)                    # Ocení ho každý, kto má nádchu.
      # "Máte nádchu?" under the heading "Lipový čaj".
      - diagnózy + potraviny a látky (nearby) + iba zmienka (absent) + výklad (absent)
      - choroby + choroby a orgány (mostly) + iba zmienka (absent)      # Choroby obličiek.
      - ťažkosti + časti tela + choroby a orgány (mostly) + iba zmienka (absent)   # Žalúdočné ťažkosti
    said_of: [čo sa predáva]
    excuses: &excuses [varovanie, iné súvislosti]
    unless: &physiology
      - orgány a návyky ... čo telo robí (first) + potraviny a látky (absent)   # Pečeň čistí krv.
    about: [druhy potravín]
    not_about: [čo stráži sk/cosmetics]
    gives_way_to: [sk-cure]
    reason: >-
      O potravine sa nesmie tvrdiť, že chorobe predchádza, lieči ju alebo ju zmierňuje, a to žiadnymi slovami. Chorobu
      vynechajte a opíšte chuť, zloženie alebo pôvod. Pozri čl. 7 ods. 3 a 4 nariadenia (EÚ) č. 1169/2011 a § 3 ods. 1
      písm. f) zákona č. 147/2001 Z. z.
    author: copygate
    passes:
      - "Pomáha pri varení."
      - "Výrobok nie je určený na liečbu chorôb."
      - "Pri cukrovke sa poraďte s lekárom."
      - "Zima priniesla sneh aj nádchu."
      - "Jej živica chráni strom pred baktériami."
      - "Pred plnením medu dbáme na dezinfekciu pohárov."
    fails:
      - "Zázvor pomáha proti prechladnutiu."
      - "Chráni pred chrípkou."
      - "Živica chráni strom, ale propolis vás zbaví kašľa."
      - "Propolis dezinfikuje ústnu dutinu."
      - "Má protizápalové účinky."
      - "Uľavuje od kašľa, ale deťom ho nepodávajte."
      - "Pomáha pri:\n\n- sínusitíde"

  - id: sk-health-effect
    together:
      - funkcie tela + účinky                                           # Posilňuje imunitu.
      - tvrdenia o účinku                                               # Spaľovač tukov.
      - účinky ... telo všeobecne + ponuka potravín (on the page)       # Čaj dodá energiu.
      - na čo ... funkcie tela + potraviny a látky (nearby)             # Kapsuly na kĺby.
      - proti ... telo všeobecne + potraviny a látky (nearby)           # Čaj proti stresu.
      - viac ... prínosy a energia + ponuka potravín (on the page)      # Dlhotrvajúca energia.
      - sviežosť + prínosy a energia + potraviny a látky (nearby)       # Energia a vitalita v každej šálke.
      - lepší stav ... funkcie tela + potraviny a látky (nearby)        # Kolagén a pevné nechty.
      # A label, such as "Zdravé črevá". "Kosti a zuby" only names a department of the shop.
      - funkcie tela + aký stav + funkcia a stav (mostly) + ponuka potravín (on the page)
    said_of: [čo sa predáva]
    excuses: *excuses
    unless: *physiology
    about: [druhy potravín]
    not_about: &other_products [kozmetika, iný tovar a služby]
    gives_way_to: [sk-cure, sk-cosmetics-medicinal, sk-health-disease, sk-health-weight-loss]
    register_file: ../nutrients.yaml
    translation: &translation
      # Substances, each with its other names
      vitamin A: vitamín A / vitamín ... a / retinol
      thiamine: tiamín / b1 / thiamín
      riboflavin: riboflavín / b2
      niacin: niacín / b3
      pantothenic acid: kyselina pantoténová / pantot* / b5
      vitamin B6: vitamín B6 / b6 / pyridox*
      biotin: biotín / b7
      folate: folát / kyselina listová / b9
      vitamin B12: vitamín B12 / b12 / *kobalamín
      B vitamins: vitamíny skupiny B / b komplex
      vitamin C: vitamín C / vitamín ... c / céčko / kyselina askorbová
      vitamin D: vitamín D / vitamín ... d / d3 / déčko
      vitamin E: vitamín E / vitamín ... e
      vitamin K: vitamín K / vitamín ... k / k2 / k1
      calcium: vápnik / kalcium
      magnesium: horčík / magnézi* / magnesi*
      iron: železo
      zinc: zinok
      selenium: selén
      iodine: jód
      copper: meď / medi / meďou
      manganese: mangán
      chromium: chróm
      molybdenum: molybdén
      potassium: draslík
      phosphorus: fosfor
      fluoride: fluorid
      chloride: chlorid
      reducing sodium: znížená konzumácia sodíka / zníž* ... sodíka / zníž* ... soli
      protein: bielkoviny / bielkov* / proteín*
      carbohydrates: sacharidy / sacharid
      carbohydrate-electrolyte solutions: iónové nápoje / iónový nápoj / iontový nápoj / sacharidový roztok / roztok
        sacharidov / sacharidovo-elektrolyt*
      creatine: kreatín
      DHA: DHA / dokozahexa* / dokosahexa*
      EPA with DHA: EPA s DHA / epa / eikozapenta* / eikosapenta*
      omega-3 with EPA and DHA: omega-3 s EPA a DHA / omega 3
      ALA: ALA / linolén* / kyselina linolová / esenciálne mastné
      replacing saturated fats: nahradenie nasýtených tukov / nahr* ... nasýten* / náhrada ... nasýten* / nenasýtenými
        tukmi
      reducing saturated fat: znížená konzumácia nasýtených tukov / zníž* ... nasýtených tukov / kyselina olejová
      plant sterols: rastlinné steroly / sterol* / stanol* / fytosterol*
      olive oil polyphenols: polyfenoly z olivového oleja / polyfenol* ... oliv* / oliv* ... polyfenol* / hydroxytyro*
      beta-glucans: beta-glukány / glukán* / betaglukán*
      oat or barley beta-glucans: beta-glukány z ovsa či jačmeňa / ovsený ... glukán* / jačmenný ... glukán* / *glukán
        ... ovsa / *glukán ... jačmeňa
      chitosan: chitosan / chitozán / guarov*
      pectins: pektíny / pektín / hpmc / *metylcelulóza
      arabinoxylan: arabinoxylán / cyklodextrín* / rezistentný škrob / pomaly stráviteľný škrob / fruktóza
      glucomannan: glukomanán / glukoman* / konjak*
      rye fibre: ražná vláknina / vláknina ... raže / sušená slivka
      chicory inulin: čakankový inulín / inulín / laktitol
      wheat bran fibre: vláknina z pšeničných otrúb / pšeničné otruby
      oat fibre: vláknina z ovsa / vláknina ... ovsa / vláknina ... ovsen* / ovsená vláknina
      barley fibre: vláknina z jačmeňa / vláknina ... jačme* / jačmenná vláknina
      sugar beet fibre: vláknina z cukrovej repy / vláknina ... repy
      lactulose: laktulóza
      choline: cholín
      betaine: betaín
      melatonin: melatonín
      activated charcoal: aktívne uhlie
      lactase: laktáza / živé kultúry / jogurtové kultúry
      meal replacements: náhrada jedla / nahradenie ... jedla / nahradenie ... jedál
      walnuts: vlašské orechy / vlašský orech
      cocoa flavanols: flavanoly z kakaa / flavanol*
      tomato concentrate: paradajkový koncentrát / rajčinový koncentrát / wstc
      meat or fish: mäso či ryby / mäso / ryby
      sugar-free chewing gum: žuvačky bez cukru / žuvačk* / xylitol
      drinking water: pitná voda / voda prispieva
      # Claims, as the lists of words/body.yaml
      immunity: imunita
      cell protection: ochrana buniek
      blood lipids: krvné lipidy
      mucous membranes: sliznice
      tiredness: únava
      energy metabolism: energetický metabolizmus
      nutrient metabolism: metabolizmus živín
      carbohydrate metabolism: metabolizmus sacharidov
      fat metabolism: metabolizmus tukov
      fatty acid metabolism: metabolizmus mastných kyselín
      protein metabolism: metabolizmus bielkovín
      amino acid metabolism: metabolizmus aminokyselín
      vitamin A metabolism: metabolizmus vitamínu A
      protein synthesis: syntéza bielkovín
      amino acid synthesis: syntéza aminokyselín
      cysteine synthesis: syntéza cysteínu
      DNA synthesis: syntéza DNA
      acids and bases: kyseliny a zásady
      electrolytes: elektrolyty
      homocysteine: homocysteín
      iron use: hospodárenie so železom
      iron transport: prenos železa
      iron absorption: vstrebávanie železa
      calcium use: vstrebávanie vápnika
      vitamin E renewal: obnova vitamínu E
      cell division: delenie buniek
      cell specialisation: špecializácia buniek
      cell membranes: bunkové membrány
      body temperature: telesná teplota
      nerves: nervy
      nerve signals: nervové prenosy
      transmitters: prenášače
      psychological function: psychika
      mental performance: duševný výkon
      cognition: poznávanie
      brain: mozog
      vision: zrak
      falling asleep: zaspávanie
      jet lag: časový posun
      heart: srdce
      blood pressure: krvný tlak
      blood cholesterol: cholesterol
      lower cholesterol: zníženie cholesterolu
      triglycerides: triglyceridy
      blood sugar: cukor v krvi
      sugar after meals: cukor po jedle
      blood vessels: cievy
      blood flow: obeh
      blood formation: krvotvorba
      red blood cells: červené krvinky
      oxygen transport: prenos kyslíka
      clotting: zrážanlivosť
      bones: kosti
      bone loss: úbytok kostí
      risk of falling: riziko pádu
      teeth: zuby
      plaque: povlak
      dry mouth: sucho v ústach
      muscles: svaly
      muscle growth: rast svalov
      muscle recovery: obnova svalov
      muscle strength: sila svalov
      performance: výkon
      endurance: vytrvalosť
      collagen formation: kolagén
      connective tissue: spojivo
      skin: pokožka
      hair: vlasy
      nails: nechty
      pigmentation: pigmentácia
      thyroid: štítna žľaza
      hormones: hormóny
      testosterone: testosterón
      fertility: plodnosť
      sperm: spermie
      pregnancy: tehotenstvo
      children's growth: rast detí
      liver: pečeň
      digestion: [trávenie, žalúdočná kyselina]
      digestive enzymes: tráviace enzýmy
      lactose digestion: trávenie laktózy
      bowels: črevá
      stool: stolica
      transit: črevný tranzit
      flatulence: plynatosť
      weight: hmotnosť
    register:
      <<: &for_both
        anyone: [mierne slová]
        # These only resemble a substance that has a claim.
        sodík / omega 6 / omega 9 / omega 3 ... ľan* / vláknina: none
        glukány z húb / *glukán ... húb / *glukán ... hlivy / *glukán ... kvasníc / kvasnicový ... glukán*: none
        <látky bez tvrdenia>: none
      # Claims on plants are on hold. This rule passes the mild ones only so that sk-health-on-hold reports them.
      <rastliny>: [funkcie tela, telo všeobecne, účinky bylín]
    # A finding quotes the first wording of each. They follow how Slovak shops quote the register, and were not compared
    # with the official Slovak text. Others are variants that pass too.
    wordings: &wordings
      mierne slová: prispieva k správnemu fungovaniu…
      imunita: prispieva k správnemu fungovaniu imunitného systému
      ochrana buniek: prispieva k ochrane buniek pred oxidačným stresom
      krvné lipidy: prispievajú k ochrane krvných lipidov pred oxidačným stresom
      sliznice: prispieva k udržaniu zdravých slizníc
      únava: [prispieva k zníženiu vyčerpania a únavy, pomáha zmierniť únavu, pomáha obmedziť únavu]
      energetický metabolizmus: prispieva k správnej látkovej premene dôležitej pre tvorbu energie
      metabolizmus živín: prispieva k správnej látkovej premene makroživín
      metabolizmus sacharidov: prispieva k správnej látkovej premene sacharidov
      metabolizmus tukov: prispieva k správnej látkovej premene tukov
      metabolizmus mastných kyselín: prispieva k správnej látkovej premene mastných kyselín
      metabolizmus bielkovín: prispieva k správnej látkovej premene bielkovín a glykogénu
      metabolizmus aminokyselín: prispieva k správnej látkovej premene sírnych aminokyselín
      metabolizmus vitamínu A: prispieva k správnej látkovej premene vitamínu A
      syntéza bielkovín: prispieva k správnej syntéze bielkovín
      syntéza aminokyselín: prispieva k správnej syntéze aminokyselín
      syntéza cysteínu: prispieva k správnej syntéze cysteínu
      syntéza DNA: prispieva k správnej syntéze DNA
      kyseliny a zásady: prispieva k správnej látkovej premene kyselín a zásad
      elektrolyty: prispieva k rovnováhe elektrolytov
      homocysteín: prispieva k správnej látkovej premene homocysteínu
      hospodárenie so železom: prispieva k správnej látkovej premene železa
      prenos železa: prispieva k správnemu prenosu železa v tele
      vstrebávanie železa: [zvyšuje vstrebávanie železa, prispieva k lepšiemu vstrebávaniu železa, zlepšuje vstrebávanie
        železa]
      vstrebávanie vápnika: prispieva k správnemu vstrebávaniu a využitiu vápnika a fosforu
      obnova vitamínu E: [prispieva k obnove redukovanej formy vitamínu E, prispieva k regenerácii vitamínu E]
      delenie buniek: zohráva úlohu v procese delenia buniek
      špecializácia buniek: zohráva úlohu v procese špecializácie buniek
      bunkové membrány: prispieva k správnemu fungovaniu bunkových membrán
      telesná teplota: prispieva k udržaniu normálnej regulácie telesnej teploty
      nervy: prispieva k správnemu fungovaniu nervového systému
      nervové prenosy: prispieva k správnemu prenosu nervových vzruchov
      prenášače: prispieva k správnej syntéze a látkovej premene steroidných hormónov, vitamínu D a niektorých
        neurotransmiterov
      psychika: prispieva k správnej funkcii psychiky
      duševný výkon: prispieva k normálnej duševnej výkonnosti
      poznávanie: prispieva k správnej kognitívnej funkcii
      mozog: [prispieva k udržaniu správnej funkcie mozgu, prispieva k správnemu vývoju mozgu vyživovaných dojčiat]
      zrak: [prispieva k udržaniu dobrého zraku, prispieva k správnemu vývoju očí vyživovaných dojčiat]
      zaspávanie: prispieva k skráteniu času potrebného na zaspatie
      časový posun: prispieva k zmierneniu subjektívneho pocitu únavy z časového posunu
      srdce: prispieva k správnej funkcii srdca
      krvný tlak: prispieva k udržaniu normálneho krvného tlaku
      cholesterol: prispieva k udržaniu normálnej hladiny cholesterolu v krvi
      zníženie cholesterolu: [prispieva k udržaniu normálnej hladiny cholesterolu v krvi, znižuje hladinu cholesterolu v
        krvi]
      triglyceridy: prispieva k udržaniu normálnej hladiny triglyceridov v krvi
      cukor v krvi: prispieva k udržaniu normálnej hladiny glukózy v krvi
      cukor po jedle: [prispieva k zníženiu nárastu hladiny glukózy v krvi po jedle, vedie k menšiemu zvýšeniu hladiny
        glukózy v krvi po jedle, prispieva k obmedzeniu nárastu hladiny glukózy v krvi po jedle]
      cievy: [prispievajú k zlepšeniu pružnosti ciev, pomáhajú udržať pružnosť ciev]
      obeh: prispieva k normálnemu prietoku krvi
      krvotvorba: prispieva k správnej tvorbe krvi
      červené krvinky: prispieva k správnej tvorbe červených krviniek
      prenos kyslíka: prispieva k správnemu prenosu kyslíka v tele
      zrážanlivosť: prispieva k normálnej zrážanlivosti krvi
      kosti: prispieva k udržaniu zdravých kostí
      úbytok kostí: pomáha znižovať stratu kostných minerálov u žien po menopauze
      riziko pádu: pomáha znižovať riziko pádu spojené s nestabilným držaním tela a svalovou slabosťou
      zuby: prispieva k udržaniu zdravých zubov
      povlak: [pomáhajú neutralizovať kyseliny zubného povlaku, znižujú množstvo zubného povlaku a demineralizáciu
        zubov]
      sucho v ústach: [prispievajú k zmierneniu sucha v ústach, prispievajú k zníženiu sucha v ústach]
      svaly: prispieva k správnej funkcii svalov
      rast svalov: [prispievajú k rastu a udržaniu svalovej hmoty, prispievajú k budovaniu svalov]
      obnova svalov: prispievajú k obnove normálnej funkcie svalov po intenzívnom fyzickom výkone, ktorý vedie k
        svalovej únave a vyčerpaniu zásob glykogénu v kostrových svaloch
      sila svalov: môže zvýšiť účinok silového tréningu na silu svalov u osôb nad 55 rokov
      výkon: [zvyšuje fyzickú výkonnosť pri veľmi intenzívnom fyzickom výkone, prispieva k zlepšeniu fyzickej
        výkonnosti]
      vytrvalosť: prispievajú k udržaniu výkonnosti pri dlhšom vytrvalostnom fyzickom výkone
      kolagén: prispieva k správnej tvorbe kolagénu pre správnu funkciu kostí, chrupaviek, ďasien, kože (pokožky), zubov
        a krvných ciev
      spojivo: prispieva k udržaniu zdravých spojivových tkanív
      pokožka: prispieva k udržaniu zdravej pokožky
      vlasy: prispieva k udržaniu zdravých vlasov
      nechty: prispieva k udržaniu zdravých nechtov
      pigmentácia: prispieva k normálnej pigmentácii vlasov a pokožky
      štítna žľaza: [prispieva k správnej funkcii štítnej žľazy, prispieva k správnej tvorbe hormónov štítnej žľazy]
      hormóny: prispieva k regulácii hormonálnej aktivity
      testosterón: prispieva k udržaniu normálnej hladiny testosterónu v krvi
      plodnosť: prispieva k normálnej plodnosti a reprodukcii
      spermie: prispieva k správnej tvorbe spermií
      tehotenstvo: [prispieva k rastu materských tkanív počas tehotenstva, zvyšuje u tehotných žien hladinu folátu]
      rast detí: prispieva k správnemu rastu detí
      pečeň: prispieva k udržaniu správnej funkcie pečene
      trávenie: prispieva k správnemu tráveniu tým, že v žalúdku tvorí kyselinu chlorovodíkovú
      tráviace enzýmy: prispieva k správnej funkcii tráviacich enzýmov
      trávenie laktózy: zlepšuje trávenie laktózy u osôb, ktoré majú ťažkosti s jej trávením
      črevá: prispieva k správnej funkcii čriev
      stolica: prispieva k zvýšeniu objemu či frekvencie stolice
      črevný tranzit: [prispieva k zrýchleniu črevného tranzitu, prispieva k urýchleniu prechodu potravy črevami]
      plynatosť: prispieva k zníženiu nadmernej plynatosti po jedle
      hmotnosť: v rámci nízkoenergetickej diéty prispieva k zníženiu hmotnosti
    reason: >-
      Zdravotné tvrdenie smie zaznieť len pri látke, pre ktorú je schválené, a nesmie byť silnejšie než schválené
      znenie. Použite schválené znenie alebo tvrdenie vynechajte. Pozri čl. 10 ods. 1 nariadenia (ES) č. 1924/2006,
      prílohu nariadenia (EÚ) č. 432/2012 a § 12 ods. 2 zákona č. 152/1995 Z. z.
    author: copygate
    passes:
      - "Vitamín C prispieva k správnemu fungovaniu imunitného systému."
      - "Zinok pomáha udržiavať zdravé vlasy a horčík podporuje činnosť svalov."
      - "# Selén\n\nPrispieva k udržaniu zdravých nechtov."
      - "Šampón posilňuje vlasy."
      - "Digitálny detox vám prospeje."
    fails:
      - "Posilňuje vašu imunitu."
      - "Vitamín C zvyšuje imunitu."
      - "Horčík prispieva k udržaniu zdravých vlasov."
      - "Čaj, ktorý spaľuje tuky."

  # It reports what sk-health-effect lets pass only because a plant is named.
  - id: sk-health-on-hold
    together:
      - funkcie tela + účinky + rastliny (nearby)
      - účinky ... telo všeobecne + rastliny (nearby)
      - na čo ... funkcie tela + rastliny (nearby)
      - proti ... telo všeobecne + rastliny (nearby)
      - viac ... prínosy a energia + rastliny (nearby)
      - sviežosť + prínosy a energia + rastliny (nearby)
      - funkcie tela + aký stav + rastliny a funkcie (mostly) + rastliny (nearby)
    said_of: [čo sa predáva]
    excuses: *excuses
    unless: *physiology
    about: [druhy potravín]
    not_about: *other_products
    gives_way_to: [sk-cure, sk-cosmetics-medicinal, sk-health-disease, sk-health-weight-loss, sk-health-effect]
    register_file: ../nutrients.yaml
    translation: *translation
    register:
      <<: *for_both
      <rastliny>: none
    wordings: *wordings
    reason: >-
      Tvrdenia o rastlinách čakajú na posúdenie („on hold“) a smú sa používať len na vlastnú zodpovednosť, ak sú
      v zozname čakajúcich tvrdení. Overte v ňom rastlinu aj účinok; potom môže správca pravidiel pridať výnimku alebo
      toto pravidlo vynechať. Pozri čl. 28 ods. 5 a 6 nariadenia (ES) č. 1924/2006.
    author: copygate
    passes: ["Medovka vonia po citróne.", "Ako bylinky pôsobia v tele, píšeme na blogu."]
    fails: ["Medovka prispieva k dobrému spánku.", "# Žihľava\n\n- podporuje činnosť obličiek"]

  - id: sk-health-weight-loss
    pattern:
      - '(?<!\w)(?:[-−]\d+ ?(?:kg|k[ií]l\w*) (?:už |len )?(?:za|počas|do|/) (?:\d+ )?\w+|m[ií]nus \d+ ?(?:kg|k[ií]l\w*))'
      - '\bzo? \d{2,3}(?: ?kg| kíl)? na \d{2,3} ?(?:kg|kíl)\b|\bz veľkosti \d\d na \d\d\b'
      - '\bo \w+ (?:konfekčn\w+ )?veľkos\w+ menej'
    together: chudnutie + miera
    excuses: [varovanie]
    reason: >-
      Pri potravinách sa nesmie uvádzať, koľko alebo ako rýchlo človek schudne. Číslo vynechajte.
      Pozri čl. 12 nariadenia (ES) č. 1924/2006 a § 12 ods. 2 zákona č. 152/1995 Z. z.
    author: copygate
    passes: ["Balenie 5 kg vydrží na týždeň."]
    fails: ["Schudnite až 5 kg za týždeň.", "Výsledok: -8 kg za mesiac.", "Za mesiac o päť kíl ľahší."]

  - id: sk-health-doctor
    together: zdravotníci + chvála
    excuses: [varovanie]
    about: [druhy potravín]
    not_about: [kozmetika]
    reason: >-
      Zdravotné tvrdenie sa nesmie opierať o odporúčanie jednotlivého lekára. Odporúčanie vynechajte.
      Pozri čl. 12 nariadenia (ES) č. 1924/2006 a § 12 ods. 2 zákona č. 152/1995 Z. z.
    author: copygate
    passes: ["Poraďte sa s lekárom.", "Odporúčame poradiť sa s lekárom."]
    fails: ["Odporúčané lekármi.", "Náš sirup odporúča MUDr. Príkladná."]

  - id: sk-health-nutrition
    pattern: '\b(?!100\b)\d\d(?:,\d)? ?(?:%|percent\w*) (?:bez tuku|odtučnen\w+|netučn\w+)'
    together: nedovolené výživové tvrdenia
    reason: >-
      Smú sa použiť len výživové tvrdenia z prílohy nariadenia (ES) č. 1924/2006, a toto v nej nie je, nech je zloženie
      akékoľvek. Napíšte obsah v 100 g alebo napríklad „nízky obsah tuku“, ak výrobok spĺňa podmienku.
    author: copygate
    passes: ["Jogurt bez tuku.", "S nízkym obsahom cukru."]
    fails: ["Jogurt 99 % bez tuku.", "Olej bez cholesterolu."]

required:
  - id: sk-health-supplement
    when: '\b\d+ (?:kapsúl|kapsul[ye]|toboliek|tobolky|tabliet|tablety)\b(?= (?:denne|v balení)|[.,)]|$)|\bodporúčan\w+ denn\w+ dávk\w+'
    must_have_words: [výživový doplnok]
    reason: >-
      Výživový doplnok sa predáva pod názvom „výživový doplnok“ a zákazník ho má vidieť ešte pred nákupom. Doplňte tieto
      slová na stránku. Pozri čl. 6 smernice 2002/46/ES a čl. 14 nariadenia (EÚ) č. 1169/2011.
    author: copygate
    passes: ["Výživový doplnok. Užívajte 2 kapsuly denne.", "Školám sme odovzdali 20 tabletov."]
    fails: ["Užívajte 2 kapsuly denne.", "Neprekračujte odporúčanú dennú dávku."]
