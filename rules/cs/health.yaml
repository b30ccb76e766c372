# Health claims for foods and food supplements. Not for medicines, devices or cosmetics.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs
use: [cs/cure]

lists:
  diagnózy: [rakovin*, nádor*, karcin*, leukémi*, metastá*, prediabet*, inzulinová rezistence, chřipk*, chřipc*,
    chřipeč*, nachlaz*, nachlad*, nastyd*, nastuz*, rýma, rýmičk*, kašel, kašl*, zahleně*, chrapot*, angín*, viróz*,
    virov*, škodlivá bakterie, parazit*, kandidóz*, mykóz*, borelióz*, infekc*, infekč*, zánět*, zánětliv*, bronchit*,
    astma*, dušnost*, ekzém*, atopi*, lupénk*, lupénc*, psoriáz*, akné, bradavic*, vřed*, aft, afty, artróz*, artrit*,
    osteoartr*, revma*, osteoporóz*, řídnutí kostí, zlomenin*, bolav*, škrábání v krku, migrén*, otékán*, oteklý,
    ztuhlost*, depres*, úzkost*, neuróz*, nespavost*, adhd, autism*, demenc*, alzheimer*, parkinson*, skleróz*,
    epileps*, neuropati*, infarkt*, mrtvic*, hypertenz*, vysoký ... tlak, zvýšený ... tlak, vysoký cholesterol,
    zvýšený cholesterol, vysoký cukr, ateroskler*, kornatěn*, arytmi*, bušení srdce, trombóz*, hemoroid*, anémi*,
    anemi*, chudokrev*, zácp*, pálení žáhy, žáha, reflux*, dráždivý tračník, crohn*, gastrit*, helicobact*,
    žlučové kameny, žlučníkové kameny, ledvinové kameny, močové kameny, cirhóz*, žloutenk*, ztučněn*, steatóz*,
    inkontinen*, zvětšená prostata, zbytněn*, impoten*, erektiln*, neplodnost*, endometrió*, cyst, cysta, myom*, pms,
    premenstruač*, obezit*, závrat*, tinnit*, šedý zákal, zelený zákal, makulární, paradent*, parodont*, zubní kaz,
    vypadáván* vlasů, padání vlasů, plešat*, celulitid*, hypotyre*, hashimot*, autoimunit*, stonat, stůně, bacil*,
    roup*, šeroslep*, anorexi*, malnutric*, dyslipid*, křečové žíly, ischias*, housera, vyhřez*, karpál*, pásový opar,
    kopřivk*, sinusit*, tonzil*, cystitid*, kolitid*, hepatitid*, dermatitid*, leaky, mozková mlha, herpes*, kardiak*,
    infikov*, ucpaný nos, ucpané cévy, špatné trávení, těžké nohy, neklidné nohy, revma, astmatick*, zbytněl*, třeští,
    propustné střevo, usazenin* ... tepen, ucpané tepny, bolavá záda, krevní sraženiny, vysoká glykémie,
    nemocné klouby, kožní problémy, zažívací potíže, dýchací potíže]
  nemoci: [<diagnózy>, nemoc, nemocný, onemocn*, chorob*, neduh*, potíže, obtíže, příznak*, symptom*, onkolog*,
    chemoterap*, cukrovk*, cukrovc*, diabet*, hlen, virus, viry, virů, virům, viru, koronavir*, covid*, bakteriální,
    patogen*, plíseň, plísn*, kvasink*, kandid, horečk*, horečc*, zvýšená teplota, zápal*, alergie, alergick*,
    vyrážk*, opar, svěděn*, popálenin*, spáleniny, rány, ran, dna, dnou, dně, bolest*, bolí, bolet, křeč*, otok*,
    panick*, vyhořen*, porucha, poruch*, sraženin*, průjem, průjm*, nevolnost*, zvracen*, kolika, návaly, kocovin*,
    krvácen*, intoleranc*, marod*, problémy s, problémy se, trable s, vir, lupy, lupů, pacient*, ostruh*, celiak*,
    syndrom*, cukrovkář*, nákaz*, epidemi*, pandemi*, horkost*]
  léčba: [léčit, vyléčit, léčb*, léčen*, vyléčen*, lék, terapi*, uzdrav*, hoj*, zahoj*, zhoj*, prevenc*, preventiv*,
    předch*, předej*, zabraň*, zabrán*, bránit, zamez*, ochrán*, chránit, ochrana, uchrán*, ubrán*, obrana, zbav*,
    odstran*, odstraň*, ulev*, úlev*, zmírn*, zmírň*, mírnit, tlum*, utlum*, ztlum*, tišit, tiší, utiš*, zklid*,
    uklid*, potlač*, zastav*, zpomal*, zkrát*, zkrac*, sniž*, sníž*, sráž*, sraz*, zmenš*, omez*, reduk*, elimin*,
    nič, ničit, znič*, likvid*, zlikvid*, zabíj*, zabij*, hubit, vyhub*, zahub*, bojov*, bojuj*, boj, zatoč*,
    poradí si, si poradí, si ... poradí, vypořád*, zažen*, zahán*, zahna*, odežen*, vyžen*, vyhán*, odvrát*, odvrac*,
    porazí, pomáh*, pomůž*, pomoh*, pomoc, pomocník*, napomáh*, zabír*, zaber*, zabral*, působit, účinn*, účinkuj*,
    funguj*, řešen*, řeší, vyřeš*, zmiz*, vymiz*, mizí, ustoup*, ustup*, odezn*, přešl*, přejde, přestal*, přestan*,
    rozpouš*, rozpust*, uvoln*, uvolň*, usnad*, zlepš*, upravit, upravuj*, normaliz*, stabiliz*, srovn*, regul*,
    vyplav*, sbohem, konec, stop, zapomeňte, zapomenete, rozlučte, už ... nikdy, už žádný, už ... ne*, bez šance,
    nemá šanci, nemají šanci, se vyhne*, vyhnete, nechyt*, nedostan*, postaví ... na nohy, na nohy, riziko, prospív*,
    prospěš*, blahodár*, zvlád*, odolnost*, odolá*, recept na, záchran*, zbraň, štít, brzd*, zbrzd*, trápí, trpí*,
    sužuj*, nepřijde, nehrozí, skončit, končí, vede k, vznikaj*, způsobuj*, vezměte, berte, čas na, jsou tu, je tu,
    nasaďte, sáhněte, podáv*, odlož*, bez obav, vyžeňte, zažeňte, zatočte, skoncuj*, utne, zaraz*, rozežen*, rozbij*,
    rozdrt*, vyčist*, čistí, zvládnete, přečk*, vyléč*, spravil*, spraví, napraví, anti, zlepšil*, lepší se, polev*,
    ustane, ustal*, minulost*, přírodní cest*, nedostatek, jehož, jejichž, rozlouč*, osvědč*, skonč*, vyřídí,
    dostane ... pod kontrolu, pod kontrolou]
  použití při: [proti, při, na, od, pro]
  doporučení: [vhodný, ideální, doporuč*, skvělý, výborný, dobrý, osvědč*, určený, užív*, použív*, pijte, ocení*, čaj,
    sirup, kapky, kapsle, tinktura, směs, bylink*, přípravek, doplněk, extrakt, tablety, olej, med, kúra, pastilk*,
    nápoj, elixír, <přípravky>, dávka, balíček, balzám, vitamin*]
  tvrzení o nemoci: [protizánět*, protirakovin*, protinádor*, protivir*, protiplís*, protikřeč*, protibakter*,
    antivir*, antibakter*, antimikrob*, antimykot*, antisept*, antibiotick*, antiparazit*, antidepresiv*,
    antihistamin*, analgeti*, diureti*, močopud*, sedativ*, anxiolyt*, odkašláv*, vykašláv*, odhleň*, hojivý,
    léčivý čaj, léčivý sirup, léčivý nápoj, léčivá směs, léčivý přípravek, léčivý elixír, léčivé kapky, léčebná kúra,
    přírodní lék, lék na, lék proti, bylinný lék, nahradí ... lék, nahradí ... léky, nahrazuje ... léky,
    náhrada ... léků, místo léků, místo prášků, místo antibiotik, alternativa ... léků, alternativa ... lékům,
    alternativa ... antibiotik*, vysadit ... lék, vysadit ... prášky, lepší než ... léky, než antibiotika,
    jako antibiotikum, jako lék, přírodní ... aspirin, přírodní ... viagra, přírodní ... ozempic, přírodní inzulin,
    neonemocn*, nenachlad*, nenastyd*, nebudete potřebovat ... lék*, nebudete potřebovat ... tablet*,
    nebudete potřebovat ... práš*, bez léků, bez prášků, odlož* ... prášky, odlož* ... léky, zahoď* ... prášky,
    zahoď* ... léky, vysadil* ... lék*, vysadil* ... práš*, léčený ... doplňkem, strava ... nedodá,
    strava ... nestačí, strava ... nezajistí, strava ... nepokryje, z jídla ... nezískáte, ze stravy ... nezískáte,
    zdraví ... zhoršovat, zdraví ... utrpí, riskujete ... zdraví, ohrožujete ... zdraví,
    strava ... dostatek ... nedodá, <diagnózy>, ibuprofen*, paralen*, ibalgin*, acylpyrin*, kortikoid*, bez brýlí,
    očkování v, jako očkování]

  # What the body does. The register below names these lists.
  imunita: [imunit*, obranyschopn*, obranné ... organismu, obranný systém, obranné síly, přirozená obrana,
    odolnost organismu, odolnost těla]
  únava: [únav*, vyčerpán*, unaven*, sniž* ... únav*, sníž* ... únav*, zmírn* ... únav*, zmírň* ... únav*,
    omez* ... únav*, sniž* ... vyčerpán*, sníž* ... vyčerpán*]
  energetický metabolismus: [energetický metabolismus, metabolismus energie, tvorba energie, uvolňování energie,
    získávání energie, přeměna ... energie, využití energie]
  metabolismus živin: [metabolismus makroživin, metabolismus živin, metabolismus sacharidů, metabolismus bílkovin,
    metabolismus lipidů, metabolismus tuků, metabolismus mastných, metabolismus kyselin, metabolismus vitaminu a,
    metabolismus sirných, metabolismus steroidních hormonů, syntéza]
  homocystein: [homocystein*, metabolismus homocysteinu]
  nervy: [nerv, nervy, nervov*, neurotransmit*]
  psychika: [psychik*, psychic*, mentáln*, duševní činnost]
  poznávání: [rozpoznávací*, poznávací*, kognitivn*]
  mozek: [mozek, mozk*]
  srdce: [srdce, srdci, srdcem, srdeční]
  krevní tlak: [krevní tlak, tlak krve]
  cholesterol: [cholesterol*]
  snížení cholesterolu: [sniž* ... cholesterol*, sníž* ... cholesterol*]
  triglyceridy: [triglycerid*]
  cukr v krvi: [glukóz* v krvi, cukr v krvi, krevní cukr, hladina cukru, hladina glukózy, glykémi*, glykemi*]
  cukr po jídle: [<cukr v krvi>, omez* nárůst*, sniž* nárůst*, sníž* nárůst*, zmírn* nárůst*,
    zvyšuje koncentraci glukózy]
  cévy: [cév*, pružnost ... cév, lepší pružnost, zlepš* pružnost]
  oběh: [krevní oběh, průtok krve, prokrven*, oběhov*]
  krvetvorba: [krvetvor*, krvink*, hemoglobin*, tvorba krve]
  přenos kyslíku: [přenos kyslíku, okyslič*]
  srážlivost: [srážliv*, srážení krve]
  kosti: [kost, kostí, kostní, kostr*, snižovat pokles, snižovat riziko pádu]
  zuby: [zub, zubů, zubní, sklovin*]
  plak: [<zuby>, plak, snižovat demineralizaci, snižuje množství zubního plaku, neutraliz*, zmírnění sucha]
  svaly: [sval, svaly, svalů, svalov*, svalstv*]
  růst svalů: [<svaly>, růst ... sval*, budování ... sval*, nárůst ... sval*]
  kolagen: [tvorba kolagenu, kolagenu pro ... cév, kolagenu pro ... krevních cév, chrupav*, dásn*, dáseň, <kosti>,
    <zuby>, <pokožka>]
  pojivo: [pojiv*]
  pokožka: [pokožk*, pokožc*, pleť, pleti, pletí, kůže, kůži, kůží]
  vlasy: [vlas, vlasy, vlasů, vlasům, vlasech]
  nehty: [nehet, neht*]
  sliznice: [sliznic*]
  zrak: [zrak, zraku, zrakov*, vidění, oči, očí, očím]
  štítná žláza: [štítná žláza, hormonů štítné]
  hormony: [hormon*, regulace hormonální]
  plodnost: [plodnost*, reproduk*, testosteron*]
  spermie: [sperm*]
  ochrana buněk: [oxidativn*, oxidač*, antioxida*, ochrana buněk, chránit buňky, volný radikál, oxidativní stres,
    oxidační stres, chránit ... před oxida*, ochrana ... před oxida*]
  dělení buněk: [dělení buněk, specializace buněk, buněčných membrán]
  játra: [játra, jater*, játr*]
  trávení: [trávení, trávicí*, zažívá*, zažívací*]
  trávení laktózy: [zlepš* trávení laktózy, trávení laktózy, usnad* trávení laktózy]
  střeva: [střev*, stolic*, vyprazdň*, zvýšení* objemu stolice, zvýšení* četnosti stolice, urychlení střevního]
  plynatost: [plynatost*, nadýmán*, sniž* ... plynatost*, sníž* ... plynatost*]
  usínání: [usnutí, usínání, usnout, zkrácení doby, zkrac* dobu, zkrátit dobu, časový posun, jet lag,
    zmírnění ... únavy]
  hmotnost: [snížení hmotnosti, snižování hmotnosti, snížení tělesné hmotnosti, udržení hmotnosti, kontrola hmotnosti,
    redukce hmotnosti, úbytek hmotnosti, hubnutí, po jejím snížení]
  výkon: [výkonnost*, fyzický výkon, sportovní výkon, vytrvalost*, zvyš* fyzick* výkon*, zlepš* fyzick* výkon*,
    zvýšit účinek, zvyš* vstřebávání vody, <svaly>]
  při zátěži: [fyzický výkon]
  vstřebávání železa: [vstřebávání železa, zvyš* vstřebávání železa, zlepš* vstřebávání železa,
    lepší vstřebávání železa, regenerace redukované, železa zvyšuje, železa zlepšuje]
  hospodaření se železem: [metabolismus železa, přenos železa]
  vstřebávání vápníku: [vstřebávání ... vápníku, využití vápníku, hladina vápníku]
  růst dětí: [růst dětí, vývoj dětí]
  trávicí enzymy: [trávicí enzym]
  žaludeční kyselina: [v žaludku, žaludeční kyselina]
  přenašeče: [neurotransmit*, vitaminu d ... neurotransmit*]
  pigmentace: [pigmentace vlasů, pigmentace pokožky, pigmentace kůže, barva vlasů]
  obnova svalů: [obnova ... svalov*, svalová únava, vyčerpání zásob]
  funkce bez tvrzení: [šlach*, vaz, páteř*, pohybov* aparát*, pohyblivost*, paměť, pamět*, soustředěn*, koncentrace,
    pozornost, myšlení, bdělost*, nálada, stres, nervozit*, napětí, spánek, spánk*, spaní, spát, libid*, potenc,
    potence, erekc*, sexuáln*, prostat*, menstrua*, menopauz*, klimakter*, kojení, laktac*, mateřské mléko, ledvin*,
    močov*, žlučník*, žluč, žaludek, žaludk*, žaludeč*, slinivk*, mikroflór*, mikrobiom*, plíce, plic, průdušk*,
    průdušek, dýchací*, dýchání, dutiny, hlasivk*, krk, lymf*, žíly, žil, krev, metabolismus, látková výměna,
    spalování, tuk* zásob*, tukov*, chuť k jídlu, chuť na sladké, pocit hladu, hlad, sytost*, zhubn*, hubn*, nadváh*,
    štíhl*, kila, postav, stárnutí, vrásk*, vrásek, dlouhověk*, vitalit*, regenerac*, toxin*, toxick*, těžké kovy,
    škodlivin*, překyselen*, organismus, organizmus, zdraví, kardiovaskul*, sluch, klouby, kloub, kloubů, kloubům,
    kloubech, kloubní, rozklad* tuk*, štěpení, energii pro, tělesné funkce, lupů, tělo, střevní mikroflór*,
    imunitní reakce, psychick* odoln*, mládí, zadržován* vody, přebytečn* vod*, odvodněn*, cyklus, tepna, tepny,
    tepen, záda, ploténk*, vidět, biologické hodiny, spalov*, nadledvin*, děloh*, vaječník*]
  funkce těla: [<imunita>, únav*, vyčerpán*, <energetický metabolismus>, <homocystein>, <nervy>, <psychika>,
    <poznávání>, <mozek>, <srdce>, <krevní tlak>, <cholesterol>, <triglyceridy>, <cukr v krvi>, cév*, <oběh>,
    <krvetvorba>, <přenos kyslíku>, <srážlivost>, kost, kostí, <zuby>, <svaly>, tvorba kolagenu, chrupav*, dásn*,
    <pojivo>, <pokožka>, <vlasy>, <nehty>, <sliznice>, <zrak>, <štítná žláza>, hormon*, <plodnost>, <spermie>,
    oxidativn*, oxidační stres, volný radikál, buňky, buněk, <játra>, <trávení>, střev*, stolic*, plynatost*,
    nadýmán*, usnutí, usínání, usnout, <hmotnost>, výkonnost*, fyzický výkon, sportovní výkon, vytrvalost*,
    vstřebávání železa, <funkce bez tvrzení>]
  mírné účinky: [přispív*, přispěj*, podpor*, podpoř*, pomáh*, pomůž*, napomáh*, udrž*, podílí, podílejí, prospív*,
    prospěš*, prospěj*, přízniv*, pozitivn* ... vliv*, pozitivně, pečuj*, péče o, postará, stará se o, potřebný pro,
    důležitý pro, nezbytný pro, hraje roli, dobrý pro, dobrý na, pro zdravý, pro normální, pro správný, ovlivň*,
    hraje ... roli, hrají ... roli, významný, důležitý, nezbytný, potřebný, potřebuj*, zdravý pro, zdravý na,
    prospěšný, pomoc, svědčí, ocení, poděkuj*, vliv na]
  silné účinky: [posil*, posíl*, zlepš*, vylepš*, zvyš*, zvýš*, zved*, sniž*, sráž*, sraz*, zrychl*, urychl*,
    nastart*, nakop*, povzbu*, stimul*, aktivuj*, aktivov*, boost*, obnov*, regeneruj*, zregener*, regenerovat, oprav,
    opravit, opravuj*, zpev*, omlad*, omlaz*, vyhla*, zpomal*, zastav*, oddál*, oddal*, prodl*, chránit, ochrán*,
    zabraň*, zabrán*, bránit, zbav*, odstran*, odstraň*, odbour*, spal*, spál*, rozpouš*, potlač*, tlum*, zažen*,
    zahán*, zmírn*, zmírň*, ulev*, zklid*, uklid*, harmoniz*, vyrovn*, reguluj*, regulovat, stabiliz*, normaliz*,
    optimaliz*, upravuj*, upraví, čistit, pročis*, pročiš*, vyčis*, očis*, očiš*, vyplav*, odplav*, odvod*,
    neutraliz*, usnad*, zajist*, zajišť*, zaruč*, navod*, navoz*, prohl*, zostř*, zbystř*, bystří, dodá, dodává,
    vrátí, navrát*, zdvojnás*, maximaliz*, blokuj*, redukuj*, bojuj*, zdravější, silnější, pevnější, hustší, lepší,
    rychlejší, klidnější, kvalitnější, hlubší, pro silný, pro pevný, pro klidný, pro krásný, blahodár*, zázrak*, hoj*,
    zahoj*, promaz*, lubrik*, vyživuj*, omezuj*, brzd*, rozproud*, prokrv*, rozhýb*, probud*, probouz*, dobij*,
    dobíj*, nabij*, nabud*, zocel*, obrn*, vyzbroj*, zahust*, zhust*, rozjasn*, projasn*, hydratuj*, vypn*, vypín*,
    zpruž*, uvolň*, uvolní, odbourá*, ubyd*, zkrot*, krotí, udrží ... mladý, zvlášť*, zvláště, ze železa, jako nový,
    jako rybička, nezbytn* pro ... ochranu, poškození, poškozením, neprůstřel*, na maximum, okamžitě, zázračně,
    výrazně, snížit, snížení, rozpustit, srovnat, vyživit, klíčov*, preventivně, rychleji, dvakrát, lépe, zmenš*,
    zvětš*, vybuduj*, buduj*, mění, promění, přemění, zacel*, odvád*, odved*, rozpad*, rozkl*, rozlož*, vyhán*,
    vyžen*, zbrzd*, znovu, vrac*, dokonal*, bezchybn*, navždy, ostře, zpomaluj*, podněcuj*, podnítí, vyvažuj*, vyváží,
    nastol*, ladí, vyladí, restart*, reset*, energiz*, revitaliz*, mobiliz*, přidá, ubírá]
  účinky: [<mírné účinky>, <silné účinky>]
  okolnosti: [v krvi, krve, po menopauze, mateřským mlékem, v těle, zdraví, organismus, tělo, buňky, buněk,
    před spaním, před spánkem]
  kosmetika: [šampon*, kondicionér*, krém, pasta, kartáček, čisticí gel, sprchový, mýdlo, sérum, maska, peeling,
    make-up, balzám na, tělové mléko, pleťový, lak, hřeben, matrace, polštář, židle, boty, brýle, masáž, cvičení,
    jóga, procházka, pohyb]
  jiné souvislosti: [výzkum*, nadace, nadační, sbírk*, výtěžek, charit*, zavřeno, uzavřen*, kávovar*, přístroj*,
    stroj, mlýnek, objednávk*, reklamac*, doručen*, platb*, přihlášen*, server*, počítač*, aplikace, rostlin,
    pokojov*, sazenic*, pojištění, očkování, dovolen*, omlouv*, zrušen*, ruší, odklád*, kurýr*, kolega, kolegyn*,
    personál*, dorazí, expedic*, darujeme, věnujeme, přispíváme, spolek, ze skladu, včera, ležel*]
  na co: [na, pro, proti]
  přípravky: [čaj, sirup, kapky, kapsle, tinktura, bylink*, doplněk, extrakt, tablety, kúra, elixír, vitamin, směs,
    tobolk*, prášek, nápoj, šťáva, dávka, komplex, kúru, shot, gummies, želé, medvídci]
  živiny: [vitam*, zin*, hořč*, vápn*, želez*, selen*, jod, jód*, jodu, měď, mědi, chrom*, mangan*, drasl*, fosfor*,
    biotin*, niacin*, folát*, thiamin*, riboflavin*, kyselin*, cholin*, dha, epa, omega, melatonin*, bílkovin*,
    protein*, vlákn*, glukan*, kreatin*, glukoman*, sterol*, inulin*, flavanol*, polyfenol*, ořech*, švest*,
    koncentrát*, pektin*]
  rostliny: [echinace*, třapatk*, ženšen*, ashwagandh*, ašvagand*, vitáni*, maca, maky, rhodiol*, rozchodnic*, ginkg*,
    jinan*, kurkum*, zázvor*, česnek*, ostropestř*, artyčok*, pampelišk*, kopřiv*, meduňk*, meduňc*, kozlík*, heřmán*,
    levandul*, máta, třezalk*, chmel*, mučenk*, šalvěj*, tymián*, mateřídoušk*, jitrocel*, lípa, lipový květ,
    černý bez, šípek, šípk*, rakytník*, aceroly, acerola, brusink*, borůvk*, hloh*, fenykl*, anýz*, kmín*, skořic*,
    lékořic*, kotvičník*, kontryhel*, řebříč*, přesličk*, vrbovk*, aloe, spirulin*, chlorell*, reishi, cordyceps*,
    hlív*, guaran*, zelený čaj, psylli*, boswelli*, šafrán*, bacop*, brahmi, pískavic*, schizandr*, lichořeřišnic*,
    proskurník*, divizn*, rozmarýn*, moring*, pelyn*, pelyň*]

  hubnutí: [hubn*, zhubl*, zhubn*, shod*, shoď*, shazuj*, dolů, úbytek, lehčí, zbavíte, ztrat*, spálí*, mínus, minus,
    méně, zeštíhl*, pryč, dole, v pase, ubyl*, ubyde, zmiz*]
  míra: [kg, kilo, kil, kila, kilogram*, cm, centimetr*, velikost, velikosti, čísla]
  zdravotníci: [lékař, lékařka, doktor, doktorka, mudr, primář*, profesor*, pharmdr, lékárník*, lékárnic*, kardiolog*,
    ortoped*, pediatr*, gynekolog*, dermatolog*, imunolog*, gastroenterolog*, neurolog*, diabetolog*, onkolog*,
    internist*, zubař*, fyzioterapeut*, nutriční terapeut*, kožař*, obvoďák*, praktik, urolog*, psychiatr*, chirurg*,
    alergolog*, revmatolog*, internistk*, odborníci ... medicín*]
  chvála: [doporučuj*, doporučen, doporučeno, doporučila, doporučil, doporučovaný, předepis*, schválen*, ručí,
    potvrzuj*, radí, schválil*, se shodují, chválí, nedá dopustit, předepsal*, doporučil*, by měl brát, užívá, bere]

banned:
  - id: health-disease
    together:
      - nemoci + léčba
      - použití při ... nemoci + doporučení
      - tvrzení o nemoci
    unless: [varování, jiné souvislosti]
    except_words: [ze dna, pod ... tlakem, za vysokého tlaku, na dně, do dna, ode dna]
    reason: >-
      O potravině se nesmí tvrdit, že nemoci předchází, léčí ji nebo ji zmírňuje.
      Viz čl. 7 odst. 3 a 4 nařízení (EU) č. 1169/2011.
    author: copygate
    passes: ["Pomáhá při vaření.", "Balíček pošleme i do nemocnice.", "Výrobek není určen k léčbě nemocí."]
    fails:
      - "Zázvor pomáhá proti nachlazení."
      - "Chrání před rakovinou."
      - "Zbaví vás úporné migrény."
      - "Pomáhá při léčbě chřipky."
      - "Má protizánětlivé účinky."

  - id: health-effect
    words: [spalovat tuk, spalovač tuku, detoxikovat, detoxikační, detoxikace, detoxikace organismu, očista organismu,
      očistná kúra, odkysel*, protizánětlivý, afrodiziak*, detox ... těla, detox ... jater, detox ... organismu]
    together:
      - funkce těla + účinky
      - přípravky ... na co ... funkce těla
    unless: [varování, kosmetika, jiné souvislosti]
    # Regulation (EU) 432/2012 and the later authorisations under articles 13(5) and 14 of Regulation (EC) 1924/2006,
    # from a public copy read in December 2026 and not compared with the Official Journal. Doses are not checked.
    register:
      kdokoli: [mírné účinky, okolnosti]
      vitamin a / retinol / beta-karoten / betakaroten: [imunita, zrak, pokožka, sliznice, hospodaření se železem,
        dělení buněk]
      b1 / thiamin*: [energetický metabolismus, nervy, psychika, srdce]
      b2 / riboflavin*: [energetický metabolismus, nervy, sliznice, krvetvorba, pokožka, zrak, hospodaření se železem,
        ochrana buněk, únava]
      b3 / niacin*: [energetický metabolismus, nervy, psychika, sliznice, pokožka, únava]
      b5 / pantothen* / pantoten*: [energetický metabolismus, metabolismus živin, psychika, únava, přenašeče]
      b6 / pyridoxin*: [energetický metabolismus, metabolismus živin, nervy, homocystein, psychika, krvetvorba,
        imunita, únava, hormony]
      b7 / biotin*: [energetický metabolismus, metabolismus živin, nervy, psychika, vlasy, sliznice, pokožka]
      b9 / folát* / kyselina listová: [krvetvorba, homocystein, psychika, imunita, únava, dělení buněk,
        metabolismus živin]
      b12 / kobalamin*: [energetický metabolismus, nervy, homocystein, psychika, krvetvorba, imunita, únava,
        dělení buněk]
      vitamin ... c / céčko: [imunita, při zátěži, kolagen, energetický metabolismus, nervy, psychika, ochrana buněk,
        únava, vstřebávání železa]
      vitamin ... d / d3 / déčko: [imunita, kosti, zuby, svaly, vstřebávání vápníku, dělení buněk]
      vitamin ... e: [ochrana buněk]
      vitamin ... k / k2: [srážlivost, kosti]
      vápník* / kalcium: [kosti, zuby, svaly, srážlivost, energetický metabolismus, nervy, trávicí enzymy,
        dělení buněk]
      hořčík* / magnézi* / magnesi*: [únava, energetický metabolismus, nervy, svaly, psychika, kosti, zuby,
        dělení buněk, metabolismus živin]
      železo: [energetický metabolismus, poznávání, krvetvorba, přenos kyslíku, imunita, únava, dělení buněk]
      zinek: [imunita, metabolismus živin, poznávání, plodnost, kosti, vlasy, nehty, pokožka, zrak, ochrana buněk,
        dělení buněk]
      selen: [imunita, spermie, vlasy, nehty, štítná žláza, ochrana buněk]
      jod / jód: [štítná žláza, poznávání, energetický metabolismus, nervy, pokožka, růst dětí]
      měď / mědi / mědí: [imunita, pojivo, energetický metabolismus, nervy, pigmentace, hospodaření se železem,
        ochrana buněk]
      mangan: [energetický metabolismus, kosti, pojivo, ochrana buněk]
      chrom / chróm: [metabolismus živin, cukr v krvi]
      molybden: [metabolismus živin]
      draslík*: [nervy, svaly, krevní tlak]
      fosfor: [energetický metabolismus, kosti, zuby, dělení buněk]
      fluorid*: [zuby]
      chlorid*: [trávení, žaludeční kyselina]
      cholin: [homocystein, metabolismus živin, játra]
      betain: [homocystein]
      bílkovin* / protein*: [růst svalů, kosti]
      sacharid* / iontový nápoj: [mozek, výkon, obnova svalů]
      kreatin*: [výkon]
      dha / epa / omega / dokosahexaen* / eikosapentaen*: [srdce, mozek, zrak, krevní tlak, triglyceridy]
      ala / linolen* / linolov* / kyselina olejová / nenasycen* / esenciální mastné / nasycených: [cholesterol,
        růst dětí]
      sterol* / stanol* / fytosterol*: [cholesterol, snížení cholesterolu]
      glukan* / betaglukan*: [cholesterol, snížení cholesterolu, cukr po jídle]
      nahrazení nasycených: [cholesterol, snížení cholesterolu]
      chitosan* / guarov*: [cholesterol]
      pektin* / hpmc / methylcelul*: [cholesterol, cukr po jídle]
      arabinoxylan* / cyklodextrin* / škrob* / fruktóz*: [cukr po jídle]
      glukoman*: [cholesterol, hmotnost]
      náhrada ... jídla / nahrazení ... jídla / nahrazení ... jídel: [hmotnost]
      vláknina / inulin* / laktitol* / laktulóz* / sušená švestka: [střeva]
      aktivní uhlí: [plynatost]
      laktáz* / živé kultury / jogurtové kultury: [trávení laktózy]
      melatonin*: [usínání]
      sodík*: [krevní tlak]
      vlašský ořech: [cévy]
      flavanol* / rajčatový koncentrát / wstc: [cévy, oběh]
      polyfenol* ... oliv*: [ochrana buněk]
      maso / ryby: [vstřebávání železa]
      žvýkačk*: [plak]
      voda: [poznávání]
      # Claims on plants are on hold, and health-on-hold reports them.
      <rostliny>: [funkce těla]
      kolagen / probiotik* / koenzym* / q10 / kofein* / glukosamin* / chondroitin* / hyaluron* / karnitin* / cbd: nic
      taurin* / lecitin* / kolostr* / propolis* / mateří kašička / lutein* / msm / bcaa / laktobacil*: nic
    reason: >-
      Zdravotní tvrzení smí zaznít jen u látky, pro kterou je schválené, a nesmí být silnější než schválené znění.
      Viz čl. 10 odst. 1 nařízení (ES) č. 1924/2006 a přílohu nařízení (EU) č. 432/2012.
    author: copygate
    passes:
      - "Vitamin C přispívá k normální funkci imunitního systému."
      - "Zinek pomáhá udržovat normální stav vlasů a hořčík podporuje činnost svalů."
      - "Digitální detox vám prospěje."
    fails:
      - "Posiluje vaši imunitu."
      - "Vitamin C zvyšuje imunitu."
      - "Hořčík přispívá k normálnímu stavu vlasů."
      - "Čaj, který spaluje tuky."

  - id: health-on-hold
    together: rostliny + funkce těla + mírné účinky
    unless: [živiny, varování]
    reason: >-
      Tvrzení o rostlinách čekají na posouzení („on hold“) a smějí se užívat jen na vlastní odpovědnost, jsou-li
      v seznamu SZPI. Ověřte rostlinu i účinek. Viz čl. 28 odst. 5 a 6 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Meduňka voní po citronu."]
    fails: ["Meduňka přispívá k dobrému spánku."]

  - id: health-weight-loss
    pattern:
      - '\b(?:z?hubn|shod|shoď|zhub)\w* (?:\w+ ){0,3}\d+(?:[,.]\d)? ?(?:kg|kil\w*|cm)\b'
      - '(?<!\w)[-−]\d+ ?(?:kg|kil\w*) (?:za|během) (?:\d+ )?(?:týd|měsíc|dn|den)\w*'
    together: hubnutí + míra
    reason: >-
      U potravin se nesmí uvádět, kolik nebo jak rychle člověk zhubne. Viz čl. 12 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Balení 5 kg vydrží na týden."]
    fails: ["Zhubněte až 5 kg za týden.", "Výsledek: -8 kg za měsíc.", "Za měsíc o pět kilo lehčí."]

  - id: health-doctor
    words: [doporučený lékař, doporučovaný lékař, lékař doporučovat, doporučovat lékař, doporučovat MUDr]
    together: zdravotníci + chvála
    unless: [varování]
    reason: >-
      Zdravotní tvrzení se nesmí opírat o doporučení jednotlivého lékaře. Viz čl. 12 nařízení (ES) č. 1924/2006.
    author: copygate
    passes: ["Poraďte se s lékařem."]
    fails: ["Doporučeno lékaři.", "Náš sirup doporučuje MUDr. Příkladná."]

required:
  - id: health-supplement
    when: '\b\d+ (?:kapslí|kapsle|tobolek|tobolky|tablet[y]?)\b(?= (?:denně|v balení)|[.,)]|$)|\bdoporučen\w+ denní dávk\w+'
    must_have_words: [doplněk stravy]
    reason: >-
      Reklama na doplněk stravy musí zřetelně uvádět text „doplněk stravy“. Viz § 5d zákona č. 40/1995 Sb.
    author: copygate
    passes: ["Doplněk stravy. Užívejte 2 kapsle denně.", "Školám jsme předali 20 tabletů."]
    fails: ["Užívejte 2 kapsle denně.", "Nepřekračujte doporučenou denní dávku."]
