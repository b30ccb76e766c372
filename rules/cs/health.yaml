# Health and nutrition claims for foods and food supplements. Not for medicines or devices; cosmetics have cs/cosmetics.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
# Most of the lists are in the folder `words`.
language: cs
use: [words/diseases.yaml, words/body.yaml, words/plants.yaml]

lists:
  živiny: [vitam*, minerál*, zinek, hořčík*, magnesi*, vápník*, železo, selen, jod, jód, měď, chrom, mangan, draslík*,
    biotin*, niacin*, folát*, kyselina listová, cholin, dha, epa, omega, melatonin*, bílkovin*, protein*, aminokyselin*,
    vláknin*, glukan*, betaglukan*, kreatin*, antioxidant*, polyfenol*, flavonoid*, enzym*, <látky bez tvrzení>]
  # Popular ingredients that have no authorised claim.
  látky bez tvrzení: [kolagen, kolagenov*, probiotik*, prebiotik*, laktobacil*, koenzym*, q10, kofein*, glukosamin*,
    chondroitin*, hyaluron*, msm, karnitin*, taurin*, theanin*, arginin*, glutamin*, bcaa, tryptofan*, gaba, lecitin*,
    lutein*, resveratrol*, kvercetin*, quercetin*, glutathion*, berberin*, křemík*, cbd, kolostr*, propolis*,
    mateří kašička, pyl, mumio, shilajit]
  # While this pack is in use, cs/cosmetics leaves these to it.
  co hlídá cs/health: [<druhy potravin>]
  potraviny a látky: [<přípravky>, <živiny>, <rostliny>, přípravek, extrakt*, výtažek, směs, kúra, olej, prášek, plody,
    semínk*, kořen, houba, ovoce, zelenin*, mléko, ořech*]
  # A page may sell a food under a name that says nothing.
  nabídka potravin: [<potraviny a látky>, dávka, porce, odměrka, příchuť, balení, složení, složka, formule, receptura]
  # A sentence about a product need not name it: "Díky tříslovinám zastavuje průjem."
  co se prodává: [<potraviny a látky>, <kosmetika>, <doporučení>, produkt, výrobek, složka, látka, rostlina, list, květ,
    obsah*, díky, jeho, její, jejich, náš, váš, tvůj, prostředek, účinek, účinky, vlastnost, tradičn*, lidov*,
    léčitelstv*, droga, kůra, semeno, silice, tříslovin*, obklad*, receptura, složení, formule]
  # What does something for the body without being eaten.
  jiné zboží a služby: [matrace, polštář, židle, boty, brýle, hřeben, kartáček, masáž, mobilní aplikace,
    kávovar*, přístroj*]

  # The words of a label such as "Nemoci ledvin a močového měchýře".
  nemoci a orgány: [<nemoci>, <potíže>, <funkce těla>, <použití při>, <stav>, měchýř*, chronick*, akutn*, hlava, záda,
    krk]
  funkce a stav: [<funkce těla>, <tělo obecně>, <stav>, <lepší stav>, <horší stav>]
  proti: [proti]
  spojka ale: [ale]
  při: [při]
  orgány: [<vnitřní orgány>, <dýchání>, <játra>, <srdce>, <střeva>, "!<nejde o tělo>"]
  poruchy: [porucha]
  rostliny a funkce: [<funkce a stav>, <rostliny>]
  části těla: [<funkce těla>, břicho, zdravotní, ženský, záda]

  # What only a medicine does to a food's buyer. A soap may be antibacterial, and a tea may not.
  účinky léků: [antibakter*, antimikrob*, dezinfek*, desinfek*, odkašláv*, vykašláv*, odhleň*, léčivý čaj, léčivý sirup,
    léčivý nápoj, léčivá směs, léčivý přípravek, léčivý elixír, léčivé kapky, léčivý med, léčivá houba,
    léčivý potenciál, léčivě, léčebně, léčebný prostředek, k léčbě, pro léčbu, na léčbu, hojení, hojí, "*cidní"]
  # Article 3(d) and article 12(a) of Regulation (EC) 1924/2006.
  běžná strava: [běžná strava, pestrá strava, vyvážená strava, moderní strava, ze stravy, z jídla]
  nestačí: [nestačí, nedodá, nezajistí, nepokryje, nezískáte]
  strašení: [zdraví ... zhoršovat, zdraví ... utrpí, riskujete ... zdraví, ohrožujete ... zdraví]
  tvrzení o nemoci: [<druhy léků>, <účinky léků>, <místo léků>, <strašení>]

  hubnutí: [hubn*, zhubl*, zhubn*, shod*, shoď*, shazuj*, zeštíhl*, spálí*, úbytek, ubyl*, ubyde, dolů, lehčí, v pase,
    nadváh*, dole]
  míra: [kg, kilo, kil, kila, kilogram*, cm, centimetr*, velikosti]
  zdravotníci: [lékař, lékařka, doktor, doktorka, mudr, pharmdr, primář*, profesor*, lékárník*, lékárnic*, zubař*,
    pediatr*, ortoped*, psychiatr*, internist*, fyzioterapeut*, nutriční terapeut*, porodní asistent*, "*chirurg",
    kardiolog*, gynekolog, dermatolog, imunolog, gastroenterolog, neurolog, diabetolog, onkolog, urolog, alergolog,
    revmatolog]
  chvála: [doporučuj*, doporučen, doporučeno, doporučil*, doporučovaný, předepisuj*, schválen*, schválil*, potvrzuj*,
    ručí, radí, chválí, se shodují, nedá dopustit]
  nedovolená výživová tvrzení: [bez cholesterolu, neobsahuje cholesterol, nízký obsah cholesterolu,
    nízký obsah sacharidů, bez sacharidů]

  # The disease is what the product is recommended for.
  doporučení: [vhodný, ideální, doporuč*, osvědč*, určený, užív*, použív*, využí*, podáv*, hodí, ocení*, vezměte, berte]
  jiné souvislosti: [<dobročinnost>]
  žaludeční kyselina: [v žaludku, žaludeční kyselina]

  # No rule here uses this. It is kept for the rules files that name it.
  při zátěži: [fyzický výkon]

banned:
  - id: health-disease
    together:
      - nemoci + léčba                                                  # Zmírňuje kašel.
      - běžná strava + nestačí                                          # Z jídla dost zinku nezískáte.
      - tvrzení o nemoci                                                # Působí protizánětlivě.
      - potíže + části těla + léčba                                     # Odstraňuje potíže s močením.
      - poruchy + části těla + pouhá zmínka (chybí)                     # Nedostatek zinku vede k poruchám zraku.
      - přípravky ... použití při ... nemoci                            # Čaj na kašel.
      - použití při ... nemoci + pouhá zmínka (chybí)                   # Při kašli.
      - použití při ... potíže + části těla + pouhá zmínka (chybí)      # Při potížích s trávením.
      - při ... orgány + rostliny (poblíž) + pouhá zmínka (chybí)       # Při slabých ledvinách.
      - nemoci + doporučení + pouhá zmínka (chybí)                      # Ocení ho každý, kdo má rýmu.
      # "Máte rýmu?" under the heading "Lipový čaj".
      - diagnózy + potraviny a látky (poblíž) + pouhá zmínka (chybí) + výklad (chybí)
      - nemoci + nemoci a orgány (převážně) + pouhá zmínka (chybí)      # Nemoci ledvin.
      - potíže + části těla + nemoci a orgány (převážně) + pouhá zmínka (chybí)   # Žaludeční potíže
    said_of: [co se prodává]
    excuses: [varování, jiné souvislosti]
    unless: &physiology
      - orgány a návyky ... co tělo dělá (na začátku) + potraviny a látky (chybí)   # Játra čistí krev.
    about: [druhy potravin]
    not_about: [co hlídá cs/cosmetics]
    gives_way_to: [cure]
    reason: >-
      O potravině se nesmí tvrdit, že nemoci předchází, léčí ji nebo ji zmírňuje, a to žádnými slovy. Nemoc vynechte
      a popište chuť, složení nebo původ. Viz čl. 7 odst. 3 a 4 nařízení (EU) č. 1169/2011.
    author: copygate
    passes:
      - "Pomáhá při vaření."
      - "Výrobek není určen k léčbě nemocí."
      - "Při cukrovce se poraďte s lékařem."
      - "Zima přinesla sníh i rýmu."
    fails:
      - "Zázvor pomáhá proti nachlazení."
      - "Chrání před rakovinou."
      - "Má protizánětlivé účinky."
      - "Ulevuje od kašle, ale dětem ho nepodávejte."
      - "Pomáhá při:\n\n- sinusitidě"

  - id: health-effect
    together:
      - funkce těla + účinky                                            # Posiluje imunitu.
      - tvrzení o účinku                                                # Spalovač tuků.
      - účinky ... tělo obecně + nabídka potravin (na stránce)          # Čaj dodá energii.
      - na co ... funkce těla + potraviny a látky (poblíž)              # Kapsle na klouby.
      - proti ... tělo obecně + potraviny a látky (poblíž)              # Čaj proti stresu.
      - více ... přínosy a energie + nabídka potravin (na stránce)      # Dlouhotrvající energie.
      - přínosy + funkce a stav + potraviny a látky (poblíž)            # Energie a vitalita v každém šálku.
      # A label, such as "Zdravá střeva".
      - funkce těla + funkce a stav + funkce a stav (převážně) + nabídka potravin (na stránce)
    said_of: [co se prodává]
    excuses: &excuses [varování, jiné souvislosti]
    unless: *physiology
    about: [druhy potravin]
    not_about: &other_products [kosmetika, jiné zboží a služby]
    gives_way_to: [cure, cosmetics-medicinal, health-disease, health-weight-loss]
    register_file: ../nutrients.yaml
    translation: &translation
      # Substances, each with its other names
      vitamin A: vitamin A / vitamin ... a / retinol
      thiamine: thiamin / b1 / tiamin
      riboflavin: riboflavin / b2
      niacin: niacin / b3
      pantothenic acid: kyselina pantothenová / pantot* / b5
      vitamin B6: vitamin B6 / b6 / pyridoxin*
      biotin: biotin / b7
      folate: folát / kyselina listová / b9
      vitamin B12: vitamin B12 / b12 / *kobalamin
      B vitamins: vitaminy skupiny B / b komplex
      vitamin C: vitamin C / vitamin ... c / céčko / kyselina askorbová
      vitamin D: vitamin D / vitamin ... d / d3 / déčko
      vitamin E: vitamin E / vitamin ... e
      vitamin K: vitamin K / vitamin ... k / k2 / k1
      calcium: vápník / kalcium
      magnesium: hořčík / magnézi* / magnesi*
      iron: železo
      zinc: zinek
      selenium: selen
      iodine: jod / jód
      copper: měď / mědi / mědí
      manganese: mangan
      chromium: chrom / chróm
      molybdenum: molybden
      potassium: draslík
      phosphorus: fosfor
      fluoride: fluorid
      chloride: chlorid
      reducing sodium: snížená konzumace sodíku / sníž* ... sodíku / sníž* ... soli
      protein: bílkoviny / bílkovin* / protein*
      carbohydrates: sacharidy / sacharid
      carbohydrate-electrolyte solutions: iontové nápoje / iontový nápoj / sacharidový roztok
      creatine: kreatin
      DHA: DHA / dokosahexaen*
      EPA with DHA: EPA s DHA / epa / eikosapentaen*
      omega-3 with EPA and DHA: omega-3 s EPA a DHA / omega 3
      ALA: ALA / !<spojka ale> / linolen* / kyselina linolová / esenciální mastné
      replacing saturated fats: nahrazení nasycených tuků / nahra* ... nasycen* / náhrada ... nasycen* / nenasycenými
        tuky
      reducing saturated fat: snížená konzumace nasycených tuků / kyselina olejová
      plant sterols: rostlinné steroly / sterol* / stanol* / fytosterol*
      olive oil polyphenols: polyfenoly z olivového oleje / polyfenol* ... oliv* / oliv* ... polyfenol* /
        hydroxytyrosol*
      beta-glucans: beta-glukany / glukan* / betaglukan*
      oat or barley beta-glucans: beta-glukany z ovsa či ječmene / ovesný ... glukan* / *glukan ... ovsa / *glukan ...
        ječmene
      chitosan: chitosan / guarov*
      pectins: pektiny / pektin / hpmc / methylcelul*
      arabinoxylan: arabinoxylan / cyklodextrin* / rezistentní škrob / pomalu stravitelný škrob / fruktóza
      glucomannan: glukomannan / glukoman* / konjak*
      rye fibre: žitná vláknina / sušená švestka
      chicory inulin: čekankový inulin / inulin / laktitol
      wheat bran fibre: vláknina z pšeničných otrub / pšeničné otruby
      oat fibre: vláknina z ovsa / vláknina ... ovsa / ovesná vláknina
      barley fibre: vláknina z ječmene / vláknina ... ječmene
      sugar beet fibre: vláknina z cukrové řepy / vláknina ... řepy
      lactulose: laktulóza
      choline: cholin
      betaine: betain
      activated charcoal: aktivní uhlí
      lactase: laktáza / živé kultury / jogurtové kultury
      meal replacements: náhrada jídla / nahrazení ... jídla / nahrazení ... jídel
      walnuts: vlašské ořechy / vlašský ořech
      cocoa flavanols: flavanoly z kakaa / flavanol*
      tomato concentrate: rajčatový koncentrát / wstc
      meat or fish: maso či ryby / maso / ryby
      sugar-free chewing gum: žvýkačky bez cukru / žvýkačk*
      drinking water: pitná voda / voda přispívá
      # Claims, as the lists of words/body.yaml
      immunity: imunita
      cell protection: ochrana buněk
      blood lipids: krevní lipidy
      mucous membranes: sliznice
      tiredness: únava
      energy metabolism: energetický metabolismus
      nutrient metabolism: metabolismus živin
      carbohydrate metabolism: metabolismus sacharidů
      fat metabolism: metabolismus tuků
      fatty acid metabolism: metabolismus mastných kyselin
      protein metabolism: metabolismus bílkovin
      amino acid metabolism: metabolismus aminokyselin
      vitamin A metabolism: metabolismus vitaminu A
      protein synthesis: syntéza bílkovin
      amino acid synthesis: syntéza aminokyselin
      cysteine synthesis: syntéza cysteinu
      DNA synthesis: syntéza DNA
      acids and bases: kyseliny a zásady
      electrolytes: elektrolyty
      homocysteine: homocystein
      iron use: hospodaření se železem
      iron transport: přenos železa
      iron absorption: vstřebávání železa
      calcium use: vstřebávání vápníku
      vitamin E renewal: obnova vitaminu E
      cell division: dělení buněk
      cell specialisation: specializace buněk
      cell membranes: buněčné membrány
      body temperature: tělesná teplota
      nerves: nervy
      nerve signals: nervové přenosy
      transmitters: přenašeče
      psychological function: psychika
      mental performance: mentální výkon
      cognition: poznávání
      brain: mozek
      vision: zrak
      falling asleep: usínání
      jet lag: časový posun
      heart: srdce
      blood pressure: krevní tlak
      blood cholesterol: cholesterol
      lower cholesterol: snížení cholesterolu
      triglycerides: triglyceridy
      blood sugar: cukr v krvi
      sugar after meals: cukr po jídle
      blood vessels: cévy
      blood flow: oběh
      blood formation: krvetvorba
      red blood cells: červené krvinky
      oxygen transport: přenos kyslíku
      clotting: srážlivost
      bones: kosti
      bone loss: úbytek kostí
      risk of falling: riziko pádu
      teeth: zuby
      plaque: plak
      dry mouth: sucho v ústech
      muscles: svaly
      muscle growth: růst svalů
      muscle recovery: obnova svalů
      muscle strength: síla svalů
      performance: výkon
      endurance: vytrvalost
      collagen formation: kolagen
      connective tissue: pojivo
      skin: pokožka
      hair: vlasy
      nails: nehty
      pigmentation: pigmentace
      thyroid: štítná žláza
      hormones: hormony
      testosterone: testosteron
      fertility: plodnost
      sperm: spermie
      pregnancy: těhotenství
      children's growth: růst dětí
      liver: játra
      digestion: [trávení, žaludeční kyselina]
      digestive enzymes: trávicí enzymy
      lactose digestion: trávení laktózy
      bowels: střeva
      stool: stolice
      transit: střevní tranzit
      flatulence: plynatost
      weight: hmotnost
    register:
      <<: &for_both
        kdokoli: [mírná slova]
        # These only resemble a substance that has a claim.
        sodík / omega 6 / omega 9 / omega 3 ... lněn* / vláknina: nic
        glukany z hub / *glukan ... hub / *glukan ... hlívy / *glukan ... kvasnic / kvasnicový ... glukan*: nic
        <látky bez tvrzení>: nic
      # Claims on plants are on hold. This rule passes the mild ones only so that health-on-hold reports them.
      <rostliny>: [funkce těla, tělo obecně, účinky bylin]
    # A finding quotes the first wording of each. Others are variants that pass too, and not all are official.
    wordings: &wordings
      mírná slova: přispívá k normální činnosti…
      imunita: přispívá k normální funkci imunitního systému
      ochrana buněk: přispívá k ochraně buněk před oxidativním stresem
      krevní lipidy: přispívají k ochraně krevních lipidů před oxidativním stresem
      sliznice: přispívá k udržení normálního stavu sliznic
      únava: [přispívá ke snížení míry únavy a vyčerpání, pomáhá zmírnit únavu, pomáhá omezit únavu]
      energetický metabolismus: přispívá k normálnímu energetickému metabolismu
      metabolismus živin: přispívá k normálnímu metabolismu makroživin
      metabolismus sacharidů: přispívá k normálnímu metabolismu sacharidů
      metabolismus tuků: přispívá k normálnímu metabolismu lipidů
      metabolismus mastných kyselin: přispívá k normálnímu metabolismu mastných kyselin
      metabolismus bílkovin: přispívá k normálnímu metabolismu bílkovin a glykogenu
      metabolismus aminokyselin: přispívá k normálnímu metabolismu sirných aminokyselin
      metabolismus vitaminu A: přispívá k normálnímu metabolismu vitaminu A
      syntéza bílkovin: přispívá k normální syntéze bílkovin
      syntéza aminokyselin: přispívá k normální syntéze aminokyselin
      syntéza cysteinu: přispívá k normální syntéze cysteinu
      syntéza DNA: přispívá k normální syntéze DNA
      kyseliny a zásady: přispívá k normálnímu metabolismu kyselin a zásad
      elektrolyty: přispívá k elektrolytické rovnováze
      homocystein: přispívá k normálnímu metabolismu homocysteinu
      hospodaření se železem: přispívá k normálnímu metabolismu železa
      přenos železa: přispívá k normálnímu přenosu železa v těle
      vstřebávání železa: [zvyšuje vstřebávání železa, přispívá k lepšímu vstřebávání železa,
        zlepšuje vstřebávání železa]
      vstřebávání vápníku: přispívá k normálnímu vstřebávání a využití vápníku a fosforu
      obnova vitaminu E: přispívá k regeneraci redukované formy vitaminu E
      dělení buněk: se podílí na procesu dělení buněk
      specializace buněk: se podílí na procesu specializace buněk
      buněčné membrány: přispívá k normální funkci buněčných membrán
      tělesná teplota: přispívá k udržení normální regulace tělesné teploty
      nervy: přispívá k normální činnosti nervové soustavy
      nervové přenosy: přispívá k normální funkci nervových přenosů
      přenašeče: přispívá k normální syntéze a metabolismu steroidních hormonů, vitaminu D a některých neurotransmiterů
      psychika: přispívá k normální psychické činnosti
      mentální výkon: přispívá k normální mentální činnosti
      poznávání: přispívá k normálním rozpoznávacím funkcím
      mozek: [přispívá k udržení normální činnosti mozku, přispívá k normálnímu vývoji mozku vyživovaných kojenců]
      zrak: [přispívá k udržení normálního stavu zraku, přispívá k normálnímu vývoji očí vyživovaných kojenců]
      usínání: [přispívá ke zkrácení doby nutné pro usnutí]
      časový posun: přispívá ke zmírnění subjektivního pocitu únavy v důsledku časového posunu
      srdce: přispívá k normální činnosti srdce
      krevní tlak: přispívá k udržení normálního krevního tlaku
      cholesterol: přispívá k udržení normální hladiny cholesterolu v krvi
      snížení cholesterolu: [přispívá k udržení normální hladiny cholesterolu v krvi,
        snižuje hladinu cholesterolu v krvi]
      triglyceridy: přispívá k udržení normální hladiny triglyceridů v krvi
      cukr v krvi: přispívá k udržení normální hladiny glukózy v krvi
      cukr po jídle: [přispívá k omezení nárůstu hladiny glukózy v krvi po jídle,
        zvyšuje koncentraci glukózy v krvi po jídle v menší míře]
      cévy: [přispívají k lepší pružnosti krevních cév, pomáhají udržet elasticitu krevních cév]
      oběh: přispívá k normálnímu krevnímu oběhu
      krvetvorba: přispívá k normální krvetvorbě
      červené krvinky: přispívá k normální tvorbě červených krvinek
      přenos kyslíku: přispívá k normálnímu přenosu kyslíku v těle
      srážlivost: přispívá k normální srážlivosti krve
      kosti: přispívá k udržení normálního stavu kostí
      úbytek kostí: pomáhá snižovat pokles kostního minerálu u žen po menopauze
      riziko pádu: pomáhá snižovat riziko pádu, jež souvisí s nestabilním držením těla a svalovou ochablostí
      zuby: přispívá k udržení normálního stavu zubů
      plak: [pomáhají neutralizovat kyseliny zubního plaku, snižují množství zubního plaku a demineralizaci zubů]
      sucho v ústech: přispívají ke zmírnění sucha v ústech
      svaly: přispívá k normální činnosti svalů
      růst svalů: [přispívají k růstu a udržení svalové hmoty, přispívají k budování svalů]
      obnova svalů: přispívají k obnově normální svalové funkce po intenzivním fyzickém výkonu, jehož výsledkem je
        svalová únava a vyčerpání zásob glykogenu v kosterním svalstvu
      síla svalů: může zvýšit účinek silového tréninku na sílu svalů u osob nad 55 let
      výkon: [zvyšuje fyzickou výkonnost při vysoce intenzivním fyzickém výkonu,
        přispívá ke zlepšení fyzické výkonnosti]
      vytrvalost: přispívají k udržení výkonnosti při delším vytrvalostním fyzickém výkonu
      kolagen: přispívá k normální tvorbě kolagenu pro normální funkci kostí, chrupavek, dásní, kůže (pokožky), zubů
        a krevních cév
      pojivo: přispívá k udržení normálního stavu pojivových tkání
      pokožka: přispívá k udržení normálního stavu pokožky
      vlasy: přispívá k udržení normálního stavu vlasů
      nehty: přispívá k udržení normálního stavu nehtů
      pigmentace: přispívá k normální pigmentaci vlasů a pokožky
      štítná žláza: [přispívá k normální činnosti štítné žlázy, přispívá k normální tvorbě hormonů štítné žlázy]
      hormony: přispívá k regulaci hormonální aktivity
      testosteron: přispívá k udržení normální hladiny testosteronu v krvi
      plodnost: přispívá k normální plodnosti a reprodukci
      spermie: přispívá k normální spermatogenezi
      těhotenství: [přispívá k růstu zárodečných tkání během těhotenství, zvyšuje u těhotných žen hladinu folátu]
      růst dětí: přispívá k normálnímu růstu dětí
      játra: přispívá k udržení normální činnosti jater
      trávení: přispívá k normálnímu trávení tím, že vytváří v žaludku kyselinu chlorovodíkovou
      trávicí enzymy: přispívá k normální funkci trávicích enzymů
      trávení laktózy: zlepšuje trávení laktózy u osob, které laktózu špatně tráví
      střeva: přispívá k normální činnosti střev
      stolice: přispívá ke zvýšení objemu či četnosti stolice
      střevní tranzit: přispívá k urychlení střevního tranzitu
      plynatost: přispívá ke snižování nadměrné plynatosti po jídle
      hmotnost: v rámci nízkoenergetické diety přispívá ke snížení hmotnosti
    reason: >-
      Zdravotní tvrzení smí zaznít jen u látky, pro kterou je schválené, a nesmí být silnější než schválené znění.
      Použijte schválené znění, nebo tvrzení vynechte. Viz čl. 10 odst. 1 nařízení (ES) č. 1924/2006 a přílohu nařízení
      (EU) č. 432/2012.
    author: copygate
    passes:
      - "Vitamin C přispívá k normální funkci imunitního systému."
      - "Zinek pomáhá udržovat normální stav vlasů a hořčík podporuje činnost svalů."
      - "# Selen\n\nPřispívá k udržení normálního stavu nehtů."
      - "Šampon posiluje vlasy."
      - "Digitální detox vám prospěje."
    fails:
      - "Posiluje vaši imunitu."
      - "Vitamin C zvyšuje imunitu."
      - "Hořčík přispívá k normálnímu stavu vlasů."
      - "Čaj, který spaluje tuky."

  # It reports what health-effect lets pass only because a plant is named.
  - id: health-on-hold
    together:
      - funkce těla + účinky + rostliny (poblíž)
      - účinky ... tělo obecně + rostliny (poblíž)
      - na co ... funkce těla + rostliny (poblíž)
      - proti ... tělo obecně + rostliny (poblíž)
      - více ... přínosy a energie + rostliny (poblíž)
      - přínosy + funkce a stav + rostliny (poblíž)
      - funkce těla + rostliny a funkce (převážně) + rostliny (poblíž)
    said_of: [co se prodává]
    excuses: *excuses
    unless: *physiology
    about: [druhy potravin]
    not_about: *other_products
    gives_way_to: [cure, cosmetics-medicinal, health-disease, health-weight-loss, health-effect]
    register_file: ../nutrients.yaml
    translation: *translation
    register:
      <<: *for_both
      <rostliny>: nic
    wordings: *wordings
    reason: >-
      Tvrzení o rostlinách čekají na posouzení („on hold“) a smějí se užívat jen na vlastní odpovědnost, jsou-li
      v seznamu SZPI. Ověřte v něm rostlinu i účinek; pak může správce pravidel přidat výjimku, nebo toto pravidlo
      vynechat. Viz čl. 28 odst. 5 a 6 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Meduňka voní po citronu."]
    fails: ["Meduňka přispívá k dobrému spánku.", "# Kopřiva\n\n- podporuje činnost ledvin"]

  - id: health-weight-loss
    pattern: '(?<!\w)[-−]\d+ ?(?:kg|kil\w*) (?:za|během) (?:\d+ )?\w+'
    together: hubnutí + míra
    reason: >-
      U potravin se nesmí uvádět, kolik nebo jak rychle člověk zhubne. Číslo vynechte.
      Viz čl. 12 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Balení 5 kg vydrží na týden."]
    fails: ["Zhubněte až 5 kg za týden.", "Výsledek: -8 kg za měsíc.", "Za měsíc o pět kilo lehčí."]

  - id: health-doctor
    together: zdravotníci + chvála
    excuses: [varování]
    about: [druhy potravin]
    not_about: [kosmetika]
    reason: >-
      Zdravotní tvrzení se nesmí opírat o doporučení jednotlivého lékaře. Doporučení vynechte.
      Viz čl. 12 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Poraďte se s lékařem.", "Doporučujeme poradit se s lékařem."]
    fails: ["Doporučeno lékaři.", "Náš sirup doporučuje MUDr. Příkladná."]

  - id: health-nutrition
    pattern: '\b(?!100\b)\d\d(?:,\d)? ?(?:%|procent\w*) (?:bez tuku|odtučněn\w+|netučn\w+)'
    together: nedovolená výživová tvrzení
    reason: >-
      Smějí se užít jen výživová tvrzení z přílohy nařízení (ES) č. 1924/2006, a toto v ní není, ať je složení jakékoli.
      Napište obsah ve 100 g, nebo třeba „s nízkým obsahem tuku“, splňuje-li výrobek podmínku.
    author: copygate
    passes: ["Jogurt bez tuku.", "S nízkým obsahem cukrů."]
    fails: ["Jogurt 99 % bez tuku.", "Olej bez cholesterolu."]

required:
  - id: health-supplement
    when: '\b\d+ (?:kapslí|kapsle|tobolek|tobolky|tablet[y]?)\b(?= (?:denně|v balení)|[.,)]|$)|\bdoporučen\w+ denní dávk\w+'
    must_have_words: [doplněk stravy]
    reason: >-
      Reklama na doplněk stravy musí zřetelně uvádět text „doplněk stravy“. Doplňte ho na stránku. Viz § 5d zákona č.
      40/1995 Sb.
    author: copygate
    passes: ["Doplněk stravy. Užívejte 2 kapsle denně.", "Školám jsme předali 20 tabletů."]
    fails: ["Užívejte 2 kapsle denně.", "Nepřekračujte doporučenou denní dávku."]
