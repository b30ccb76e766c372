# Environmental claims about a product. Directive (EU) 2024/825 applies from 27 September 2026;
# its enactment in Czech law was not confirmed.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
language: cs

lists:
  # ---- Generic claims ----

  zelená tvrzení: [
    # Ecological
    ekologický, ekologicky nezávadn*, ekologicky šetrn*, ekologicky čist*, ekoobal*, ekoprodukt*, ekodroger*,
    eco friendly, eko friendly, nature friendly, planet friendly, earth friendly, přítel přírody, přírodě blízk*,
    environmentálně šetrn*, environmentálně odpovědn*, environmentálně správn*, bez ekologické zátěže,
    # The directive's own examples
    biologicky rozložiteln*, biologicky odbourateln*, biodegrad*, uhlíkově šetrn*, klimaticky šetrn*,
    energeticky úsporn*,
    # Green and sustainable
    zelená volba, zelená firma, zelená značka, zelený produkt, zelený výrobek, zelená doprava, zelený nákup,
    zelená alternativa, zelené řešení, jsme zelení, jsme ... udržitelní, udržitelná volba, udržitelným způsobem,
    udržitelně vyroben*, udržitelně pěstovan*, z udržitelných, příroda ... poděkuje, planeta ... poděkuje,
    "!<nejde o zelené tvrzení>"]
  # These are a claim only beside goods.
  zelená slova: [ekologický, ekologicky, eko, eco, zero waste, bezodpadov*, environmentálně, udržitelný, udržitelně,
    "!<nejde o zelené tvrzení>"]
  ohledy: [šetrn*, přátelsk*, ohledupln*, ohled*, laskav*, odpovědn*, zodpovědn*,
    šetří*, chrání*, chraňte, ochrán*, zachraň*, zachrán*, pomáh*, pomoz*, pomůž*, prospív*, prospěš*, přízniv*, ulev*,
    dobrý pro, bezpečn* pro, myslí*, nezatěž*, nezatíž*, neškod*, neublíž*, neubliž*, nepoškoz*, neznečiš*, neohrož*,
    nezávadn*, bez dopadu, bez zátěže, bez vlivu, žádný dopad, nulový dopad, minimální dopad]
  # Said of a farm or a way of life, these claim nothing.
  úcta: [respekt*, v souladu, v harmonii]
  příroda: [příroda, planeta, životní prostředí, klima, oceán, k zemi, matka země]
  # Organic farming has its own law, and the rest are no praise.
  nejde o zelené tvrzení: [ekologické zemědělství, ekologický zemědělec, ekologická farma, ekologický chov,
    ekologická produkce, ekologická daň, ekologická likvidace, ekologická katastrofa, ekologická havárie,
    ekologická výchova, ekologická organizace, ekologický spolek, ekologické centrum, ekologický aktivista,
    ekologická zátěž, ekologický poplatek, ekologická zóna, ekologická stopa, udržitelný rozvoj,
    biologicky rozložiteln* ... odpad, ekologická plantáž, ekologické pěstování, ekologický sad]

  # Only a recognised ecolabel, or the best class of a label that the law sets, supports a generic claim. A certificate
  # of origin or of management (FSC, ISO 9001, ISO 14001) does not.
  doklady: [ekoznačk*, ecolabel*, evropská květina, nordic swan, severská labuť, modrý anděl, blauer engel,
    energetická třída a, energetické třídě a, "!<žádná ekoznačka>"]
  žádná ekoznačka: [bez ekoznačk*, ekoznačk* nemá*, nemá* ... ekoznačk*, vlastní ekoznačk*]
  # Regulation (EU) 2018/848 lets a certified food be called organic, which in Czech is "ekologický".
  ekologický: [ekologický]
  biopotraviny: [čaj, káva, med, víno, potravin*, zelenin*, ovoce, bylin*, mléko, maso]
  certifikace bio: [cz-bio, certifikát bio, biocertifik*, ekologické zemědělství]

  # ---- Neutrality ----

  neutralita: [klimaticky neutráln*, uhlíkově neutráln*, co2 neutráln*, co₂ neutráln*, emisně neutráln*, carbon neutral,
    climate neutral, neutrální ... klima*, klimaticky pozitivn*, uhlíkově negativn*, uhlíkově pozitivn*,
    klimaticky kompenz*, nulová uhlíková stopa, bez uhlíkové stopy, žádná uhlíková stopa, dosáhl* ... neutrality,
    je net zero, jsme net zero]
  kompenzace: [kompenz*, vykompenz*, offset*, kredit*, výsadb*, sázíme, sázení*, vysadíme, vysazuj*, vyrovnáváme,
    vyvažujeme, neutralizuj*]
  zásluha: [díky]
  emise: [emise, emisí, uhlíkov*, co2, co₂, dopad na klima, bezemisn*, neutralit*]

  # ---- Who speaks, and of what ----

  zboží: [výrobek, produkt, zboží, sortiment, kolekce, značka, e-shop, obchod, nákup, objednávk*, doručení, zásilk*,
    obal, balení, materiál, kosmetika, drogerie, čistič, čisticí, prací, mýdlo, šampon, krém, gel, kartáček, plenk*,
    pleny, móda, oblečení, tričko, boty, taška, lahev, láhev, kelímek, brčko, nábytek, hračk*, svíčk*, káva, čaj]
  prodejce: [náš, jsme, vyrábíme, balíme, posíláme, vozíme, doručujeme, kompenzujeme, sázíme, vysadíme, u nás, od nás]
  nabídka: [<zboží>, doprava, rozvoz, dovolená, letenka]
  # A sentence with one of these is about policy or explains a term, unless it plainly names goods.
  veřejné věci: [
    unie, eu, vláda, státy, státní, ministerstv*, město, obec, evropsk* komis*, politik*, zákon, směrnic*, legislativ*,
    regulac*, dotace, opatření, závaz*, zaváz*, cíl, scénář*, "2030", "2040", "2050",
    sektor*, průmysl*, ekonomik*, hospodářstv*, energetik*, elektrárn*, organizace, firmy, lidstv*, veřejnost*,
    dekarboniz*, skleníkov*, ekosystém*, biodiverzit*, oteplov*, změna klimatu, klimatická změna,
    pojem, znamená, tzv, škola, přednáška, kniha, článek, konferenc*, studie]

banned:
  - id: green-generic
    together:
      - zelená slova + zboží                            # Ekologický obal.
      - prodejce ... zelená slova                       # Balíme ekologicky.
      - ohledy ... příroda + zboží                      # Krém šetrný k přírodě.
      - úcta ... příroda + zboží
      - zelená tvrzení + veřejné věci (chybí)           # Biologicky rozložitelné.
      - ohledy ... příroda + veřejné věci (chybí)       # Nezatěžuje životní prostředí.
      - příroda ... ohledy + veřejné věci (chybí)       # Planetě neškodí.
    distance: 3
    unless: [doklady, ekologický ... biopotraviny + certifikace bio]
    gives_way_to: [green-neutral]
    reason: >-
      Obecné ekologické tvrzení je možné jen s uznanou ekoznačkou, třeba s ekoznačkou EU. Napište, co přesně děláte,
      například „krabice je z 80 % z recyklovaného papíru“. Viz směrnici (EU) 2024/825, jejíž
      provedení v českém právu si ověřte.
    author: copygate
    passes: ["Krabice je z 80 % z recyklovaného papíru.", "Ekologický čistič s ekoznačkou EU."]
    fails:
      - "Posíláme v ekologickém obalu."
      - "Krém šetrný k přírodě."
      - "Jsme 100% udržitelní."
      - "Ekologická taška s certifikátem GOTS."

  - id: green-neutral
    together:
      - neutralita ... nabídka                          # Klimaticky neutrální káva.
      - neutralita + prodejce                           # Naše káva je klimaticky neutrální.
      - neutralita + veřejné věci (chybí)               # Uhlíkově neutrální.
      - emise + kompenzace + prodejce                   # Emise kompenzujeme.
      - zásluha ... kompenzace + emise + veřejné věci (chybí)   # Díky offsetům má menší uhlíkovou stopu.
    reason: >-
      O výrobku se nesmí tvrdit, že je klimaticky neutrální, stojí-li to na kompenzacích emisí, a nespraví to žádný
      certifikát. Napište, o kolik jste snížili vlastní emise. Viz směrnici (EU) 2024/825.
    author: copygate
    passes: ["Unie chce být v roce 2050 klimaticky neutrální."]
    fails:
      - "Uhlíkově neutrální doprava do všech států EU."
      - "Naše káva je klimaticky neutrální."
      - "Tričko s nulovou uhlíkovou stopou."
