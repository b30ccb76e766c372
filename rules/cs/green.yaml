# Environmental claims about a product. Directive (EU) 2024/825 applies from 27 September 2026;
# its enactment in Czech law was not confirmed.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

lists:
  zelená slova: [ekologicky, eko, eco, zero waste, bezodpadov*, environmentálně, green, zelená řada, udržitelný,
    udržitelně]
  zelená tvrzení: [ekologický, ekologičtější, nejekologičtější, ekologicky nezávadn*, ekologicky šetrn*,
    ekologicky čist*, ekoobal*, ekoprodukt*, ekodroger*, biologicky rozložiteln*, biologicky odbourateln*, biodegrad*,
    uhlíkově šetrn*, klimaticky šetrn*, environmentálně šetrn*, environmentálně odpovědn*, energeticky úsporn*,
    nature friendly, planet friendly, přítel přírody, přírodě blízk*, příroda ... poděkuje, planeta ... poděkuje,
    zelená volba, zelená firma, zelená značka, zelený produkt, zelený výrobek, zelená doprava, zelený nákup,
    zelená alternativa, zelené řešení, zelenější, jsme ... udržitelní, jsme zelení, udržitelně vyroben*,
    udržitelně pěstovan*, z udržitelných, bez ekologické zátěže, opravdu zelený, skutečně zelený, "100 % zelený",
    eko friendly, earth friendly]
  veřejné věci: [unie, vláda, stát, ministerstv*, zákon, směrnic*, město, obec, dotace, pojem, znamená, škola,
    přednáška, kniha, článek, konferenc*, studi*, eu, evropsk* komis*, politik*, scénář*, sektor*, průmysl*,
    ekonomik*, hospodářstv*, energetik*, elektrárn*, závaz*, zaváz*, legislativ*, regulac*, opatření, dekarboniz*,
    skleníkov*, lidstv*, společnosti jako celku, populace, ekosystém*, biodiverzit*, oteplov*, změna klimatu,
    klimatická změna, "2050", respondent*, veřejnost*, tzv, například, např, státy, les, lesy, lesů, zemědělc*,
    rozmanitost*, komunáln*, renovac*, sucho]
  ohledy: [šetrn*, přátelsk*, ohledupln*, ohled*, respekt*, v souladu, v harmonii, šetří*, chrání*, chraňte, ochrán*,
    zachraň*, zachrán*, pomáh*, pomoz*, pomůž*, prospív*, prospěš*, nezatěž*, nezatíž*, neškod*, neublíž*, neubliž*,
    nepoškoz*, neznečiš*, nezávadn*, bez dopadu, bez zátěže, bez vlivu, žádný dopad, nulový dopad, minimální dopad,
    dobrý pro, laskav*, odpovědn*, zodpovědn*, myslí*, uleví*, ulevte, přízniv*, vůči, nezanech*, neohrož*,
    bezpečn* pro, lepší pro, ohleduplný k vám, má rád*, mají rád*, miluj*, s láskou k, pro zdravější, pro lepší,
    pro čistší, čistší, ve prospěch, dobré svědomí, souladu s]
  příroda: [příroda, planeta, životní prostředí, klima, klimatu, oceán, k zemi, matka země, naši zemi]
  zboží: [výrobek, produkt, obal, balení, kosmetika, drogerie, móda, čistič, čisticí, prací, mýdlo, šampon, krém, gel,
    tričko, oblečení, kolekce, boty, tenisky, taška, lahev, láhev, kelímek, brčko, kartáček, plenk*, pleny, káva, čaj,
    nábytek, hračk*, svíčk*, materiál, doručení, nákup*, nakup*, e-shop, obchod, značka, vyroben*, vyrábíme, balíme,
    "100 %", stoprocentně, zcela, naprosto, naše výroba, čisticí prostředek, naše řada]
  doklady: [certifik*, ekoznačk*, ecolabel*, ekologicky šetrný výrobek, fsc, pefc, gots, ecocert, nordic swan,
    severská labuť, modrý anděl, blauer engel, en 13432, iso, oecd, ekologické zemědělství, ekologického chovu,
    cz-bio, energetická třída, třída a, energetický štítek]
  neutralita: [klimaticky neutráln*, uhlíkově neutráln*, co2 neutráln*, co₂ neutráln*, emisně neutráln*,
    klimaticky pozitivn*, uhlíkově negativn*, uhlíkově pozitivn*, klimaticky kompenz*, nulová uhlíková stopa,
    bez uhlíkové stopy, nulová stopa, žádná uhlíková stopa, carbon neutral, climate neutral, neutrální ... klima*,
    nulový dopad na, bezemisní doručení, bezemisní doprava zdarma, bezemisní rozvoz, doruč* bez emisí,
    s nulovými emisemi, je net zero, jsme net zero, je bezemisní, dosáhl* ... neutrality]
  nabídka: [<zboží>, díky, jsme, vaše, kompenzujeme, sázíme, za každý, naše, každý, zboží]
  kompenzace: [kompenz*, vykompenz*, offset*, výsadb*, sázíme, vysadíme, vysazuj*, kredit*, sázení*, mažeme, vymažeme,
    vyrovnáváme, vyvažujeme, neutralizuj*, financujeme]
  emise: [emise, emisí, uhlíkov*, co2, co₂, dopad na klima, stopa, bezemisn*, neutralit*]

banned:
  - id: green-generic
    pattern:
      - '\b(?:ekologick|udržiteln)\w+ (?:výrob(?:ek|k\w+)|produkt(?!i)\w*|obal\w*|balení|kosmeti\w+|drogeri\w+|mód[aěuy]|volb[auo]\w?|čisti[čc]\w*|prací\w*)\b'
      - '\beco[- ]friendly\b'
    together:
      - ohledy ... příroda
      - zelená tvrzení
      - příroda ... ohledy
      - zelená slova + zboží
    distance: 3
    unless: [doklady, veřejné věci]
    except_words: [ekologické zemědělství, ekologický zemědělec, ekologická farma, ekologický chov,
      ekologická produkce, ekologická daň, ekologická likvidace, ekologická katastrofa, ekologická havárie,
      ekologická výchova, ekologická organizace, ekologický spolek, ekologický aktivista, ekologická zátěž,
      ekologický poplatek, ekologická zóna, ekologická stopa, udržitelný rozvoj]
    reason: >-
      Obecné ekologické tvrzení je možné jen s uznaným dokladem, třeba s ekoznačkou EU. Napište, co přesně děláte.
      Viz směrnici (EU) 2024/825.
    author: copygate
    passes: ["Krabice je z 80 % z recyklovaného papíru.", "Ekologický čistič s ekoznačkou EU."]
    fails:
      - "Posíláme v ekologickém obalu."
      - "Krém šetrný k přírodě."
      - "Jsme 100% udržitelní."
      - "Naše mýdla jsou ekologická."

  - id: green-neutral
    together:
      - neutralita
      - emise + kompenzace + nabídka
    unless: [veřejné věci]
    reason: >-
      O výrobku se nesmí tvrdit, že je klimaticky neutrální, stojí-li to na kompenzacích emisí.
      Viz směrnici (EU) 2024/825.
    author: copygate
    passes: ["Unie chce být v roce 2050 klimaticky neutrální."]
    fails: ["Uhlíkově neutrální doprava zdarma.", "Naše káva je klimaticky neutrální.", "Tričko s nulovou uhlíkovou stopou."]
