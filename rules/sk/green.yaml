# Environmental claims about a product. Act 310/2025 has applied Directive (EU) 2024/825 since 27 September 2026.
# Written by a language model, and checked by no native speaker. A starting point that a lawyer must check.
#
# Each line of `together` is one way to make a claim. "a + b" is a word of both lists in one sentence, and "a ... b" the
# one closely after the other. docs/rules/word-lists.md explains the words in brackets and the other keys.
language: sk

lists:
  # ---- Generic claims ----

  zelené tvrdenia: [
    # Ecological
    ekologický, ekologicky nezávadn*, ekologicky neškodn*, ekologicky šetrn*, ekologicky čist*, ekoobal*, ekoprodukt*,
    ekodrogéri*, eco friendly, eko friendly, nature friendly, planet friendly, earth friendly, priateľ prírody,
    prírode blízk*, environmentálne šetrn*, environmentálne zodpovedn*, environmentálne vhodn*,
    environmentálne priateľ*, bez ekologickej záťaže,
    # The directive's own examples
    biologicky rozložiteľn*, biologicky odbúrateľn*, biodegrad*, uhlíkovo šetrn*, klimaticky šetrn*,
    klimaticky priazniv*, energeticky úsporn*,
    # Green and sustainable
    zelená voľba, zelená firma, zelená značka, zelený produkt, zelený výrobok, zelená doprava, zelený nákup,
    zelená alternatíva, zelené riešenie, sme zelení, zachraň* zem, zachrán* zem, sme ... udržateľní, udržateľná voľba,
    udržateľným spôsobom, udržateľne vyroben*, udržateľne pestovan*, z udržateľných, "100 % eko", "100 % udržateľný",
    príroda ... poďakuje, planéta ... poďakuje, bezemisný nákup, zelený hosting, zelená služba, zelenší a udržateľn*,
    príroda sa ... poďakuje, príroda sa vám ... poďakuje, ekologicky s, ekotašk*, environmentálne nezávadn*,
    zelené bývanie, "!<nejde o zelené tvrdenie>"]
  # These are a claim only beside goods.
  zelené slová: [ekologický, ekologicky, eko, eco, zero waste, bezodpadov*, environmentálne, udržateľný, udržateľne,
    "!<nejde o zelené tvrdenie>"]
  ohľady: [šetrn*, priateľsk*, ohľadupln*, ohľad*, láskav*, zodpovedn*, šetriť, chrániť, ochrán*, zachraň*, zachrán*,
    pomáh*, pomôž*, prospiev*, prospeš*, priazniv*, uľav*, dobrý pre, bezpečn* pre, myslieť, nezaťaž*, neškod*,
    neublíž*, neubliž*, nepoškodz*, neznečis*, neohroz*, nezávadn*, bez dopadu, bez záťaže, bez vplyvu, žiadny dopad,
    žiadny vplyv, nulový dopad, nulový vplyv, minimálny dopad, minimálny vplyv,
    pozitívny vplyv, pozitívny dopad, bez ... dopadu, bez ... vplyvu, dobrá voľba pre, dobrý ... aj pre]
  # Said of a farm or a way of life, these claim nothing.
  úcta: [rešpekt*, v ... súlade, v harmónii]
  príroda: [príroda, planéta, životné prostredie, klíma, oceán, k zemi, matka zem, naša zem]
  # Organic farming has its own law, and the rest are no praise.
  nejde o zelené tvrdenie: [ekologické poľnohospodárstvo, ekologický poľnohospodár, ekologický farmár, ekologická farma,
    ekologický chov, ekologická produkcia, ekologická poľnohospodárska výroba, ekologická daň, ekologická likvidácia,
    ekologická katastrofa, ekologická havária, ekologická výchova, ekologická organizácia, ekologické združenie,
    ekologické centrum, ekologický aktivista, ekologická záťaž, ekologický poplatok, ekologická zóna, ekologická stopa,
    udržateľný rozvoj, biologicky rozložiteľn* ... odpad, ekologická plantáž, ekologické pestovanie, ekologický sad]

  # Only a recognised ecolabel, or the best class of a label that the law sets, supports a generic claim. A certificate
  # of origin or of management (FSC, ISO 9001, ISO 14001) does not.
  doklady: [ekoznačk*, ecolabel*, environmentálna značka, európsky kvet, nordic swan, severská labuť, modrý anjel,
    blauer engel, energetická trieda a, "!<žiadna ekoznačka>"]
  žiadna ekoznačka: [bez ekoznačk*, ekoznačk* nemá*, nemá* ... ekoznačk*, vlastná ekoznačk*]
  # Regulation (EU) 2018/848 lets a certified food be called organic, which in Slovak is "ekologický".
  ekologický: [ekologický]
  biopotraviny: [čaj, káva, med, víno, potravin*, zelenin*, ovocie, bylin*, mlieko, mäso]
  certifikácia bio: [sk-bio, certifikát bio, biocertifik*, ekologické poľnohospodárstvo]

  # ---- Neutrality ----

  neutralita: [klimaticky neutráln*, uhlíkovo neutráln*, co2 neutráln*, co₂ neutráln*, emisne neutráln*, carbon neutral,
    climate neutral, neutrálny ... klím*, klimaticky pozitívn*, uhlíkovo negatívn*, uhlíkovo pozitívn*,
    klimaticky kompenz*, nulová uhlíková stopa, bez uhlíkovej stopy, žiadna uhlíková stopa, dosiah* ... neutralitu,
    je net zero, sme net zero]
  kompenzácia: [kompenz*, vykompenz*, offset*, kredit*, výsadb*, sadíme, sadenie, vysadíme, vysádz*, vyrovnávame,
    vyvažujeme, neutralizuj*]
  zásluha: [vďaka]
  zápor: [nie sme, nie je, nie sú, netvrdíme]
  emisie: [emisie, emisií, uhlíkov*, co2, co₂, dopad na klímu, vplyv na klímu, bezemisn*, neutralit*]

  # ---- Who speaks, and of what ----

  tovar: [výrobok, produkt, tovar, sortiment, kolekcia, značka, e-shop, obchod, nákup, objednávk*, doručenie, zásielk*,
    obal, balenie, materiál, kozmetika, drogéria, čistič, čistiaci, prací, mydlo, šampón, krém, gél, kefka, plienk*,
    móda, oblečenie, tričko, topánky, taška, fľaša, téglik, slamka, nábytok, hračk*, sviečk*, káva, čaj,
    čokoláda, potravina, víno]
  predajca: [náš, sme, vyrábame, balíme, posielame, vozíme, doručujeme, kompenzujeme, sadíme, vysadíme, u nás, od nás]
  ponuka: [<tovar>, doprava, rozvoz, dovolenka, letenka]
  # A sentence with one of these is about policy or explains a term, unless it plainly names goods.
  verejné veci: [
    únia, eú, vláda, štáty, štátny, ministerstv*, mesto, obec, európsk* komisi*, politik*, zákon, smernic*, legislatív*,
    reguláci*, dotácia, opatrenie, záväz*, zaviaz*, cieľ, scenár*, "2030", "2040", "2050",
    sektor*, priemys*, ekonomik*, hospodárstv*, energetik*, elektrár*, organizácia, firmy, ľudstv*, verejnos*,
    dekarboniz*, skleníkov*, ekosystém*, biodiverzit*, otepľov*, zmena klímy, klimatická zmena,
    pojem, znamená, tzv, škola, prednáška, kniha, článok, konferenci*, štúdia]

banned:
  - id: sk-green-generic
    together:
      - zelené slová + tovar                            # Ekologický obal.
      - predajca ... zelené slová                       # Balíme ekologicky.
      - ohľady ... príroda + tovar                      # Krém šetrný k prírode.
      - úcta ... príroda + tovar
      - zelené tvrdenia + verejné veci (absent)         # Biologicky rozložiteľné.
      - ohľady ... príroda + verejné veci (absent)      # Nezaťažuje životné prostredie.
      - príroda ... ohľady + verejné veci (absent)      # Planéte neškodí.
    distance: 3
    unless: [doklady, ekologický ... biopotraviny + certifikácia bio]
    gives_way_to: [sk-green-neutral]
    reason: >-
      Všeobecné environmentálne tvrdenie je možné len s uznanou ekoznačkou, napríklad s environmentálnou značkou EÚ.
      Napíšte, čo presne robíte, napríklad „škatuľa je z 80 % z recyklovaného papiera“. Pozri bod 6 prílohy č. 1 zákona
      č. 108/2024 Z. z.
    author: copygate
    passes: ["Škatuľa je z 80 % z recyklovaného papiera.", "Ekologický čistič s ekoznačkou EÚ."]
    fails:
      - "Posielame v ekologickom obale."
      - "Krém šetrný k prírode."
      - "Sme 100 % udržateľní."
      - "Ekologická taška s certifikátom GOTS."

  - id: sk-green-neutral
    together:
      - neutralita ... ponuka                           # Klimaticky neutrálna káva.
      - neutralita + predajca                           # Naša káva je klimaticky neutrálna.
      - neutralita + verejné veci (absent)              # Uhlíkovo neutrálne.
      - emisie + kompenzácia + predajca                 # Emisie kompenzujeme.
      - zásluha ... kompenzácia + emisie + verejné veci (absent)   # Vďaka offsetom má menšiu uhlíkovú stopu.
    unless: [zápor ... neutralita]
    reason: >-
      O výrobku sa nesmie tvrdiť, že je klimaticky neutrálny, ak to stojí na kompenzácii emisií, a nenapraví to žiadny
      certifikát. Napíšte, o koľko ste znížili vlastné emisie. Pozri bod 8 prílohy č. 1 zákona č. 108/2024 Z. z.
    author: copygate
    passes: ["Únia chce byť v roku 2050 klimaticky neutrálna."]
    fails:
      - "Uhlíkovo neutrálna doprava do všetkých štátov EÚ."
      - "Naša káva je klimaticky neutrálna."
      - "Tričko s nulovou uhlíkovou stopou."
