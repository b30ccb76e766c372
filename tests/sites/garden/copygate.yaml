# Smyšlené zahradnictví Veselá Žížala.
jazyk: cs
stranky:
  zahrnout: ["content/**"]

zakazane:
  - id: zelene-sliby
    slova: [ekologický, "šetrný k přírodě"]
    vyjimky_slova: [ekologické zemědělství]
    duvod: Obecná environmentální tvrzení nemáme doložená.
    autor: majitelka
    zamceno: true
    projde: ["Sláma pochází z ekologického zemědělství.", "Syn studuje ekologii."]
    neprojde: ["Sázíme do ekologických obalů.", "Postřik je šetrný k přírodě."]
  - id: nesmrtelnost
    slova: [nezničitelný, "bezúdržb*"]
    duvod: Každá rostlina chce péči a každé nářadí se dá zlomit.
    projde: ["Údržba je snadná."]
    neprojde: ["Záhon s nezničitelnými trvalkami.", "Bezúdržbová zahrada."]
  - id: jed
    vzor: '\bjed(u|em|y|ů)?\b'
    vyjimky: [bez jedů]
    duvod: Píšeme přípravek na ochranu rostlin.
    projde: ["Pěstujeme bez jedů.", "Jedle má jeden kmen."]
    neprojde: ["Na mšice máme jed."]
  - id: nejvetsi
    slova: ["největší výběr"]
    duvod: S ostatními zahradnictvími se nesrovnáváme.
    projde: ["Máme velký výběr."]
    neprojde: ["Přijďte za největším výběrem."]

nazvy:
  - id: firma
    spravne: Veselá Žížala
    spatne: [Šťastná Žížala]
    duvod: Název píšeme jako na vývěsním štítu.
    projde: ["Nakupte u Veselé Žížaly."]
    neprojde: ["Nakupte u Veselé žížaly.", "Šťastná Žížala má otevřeno."]
  - id: odruda
    spravne: Podzimní Červánek
    duvod: Jméno odrůdy musí souhlasit s návěskou.
    projde: ["Jablka z Podzimního Červánku."]
    neprojde: ["Jablka z Podzimniho Cervanku."]

povinne:
  - id: postrik
    kdyz_slova: [postřik]
    musi_byt: 'etiket\w+'
    rozsah: odstavec
    duvod: U postřiku vždy odkazujeme na etiketu.
    projde: ["Před postřikem si přečtěte etiketu."]
    neprojde: ["Na jaře pomůže postřik."]
  - id: tis
    kdyz: '\btis(y|u|ů|em)?\b'
    musi_byt_slova: [jedovatý]
    rozsah: veta
    duvod: Varování musí být v téže větě jako tis.
    projde: ["Tis je jedovatý.", "Máme tisíc sazenic."]
    neprojde: ["Tis dobře snáší řez."]

tvrzeni:
  - id: ujmuti
    kdyz_slova: [záruka]
    schvalena:
      - Na dřeviny vysazené našimi zahradníky dáváme záruku ujmutí jeden rok.
      - Na nářadí se vztahuje záruka podle obchodních podmínek.
    duvod: Záruku slibujeme jen slovy z obchodních podmínek.
    projde: ["Na nářadí se vztahuje záruka podle obchodních podmínek."]
    neprojde: ["Rýč má doživotní záruku."]

formaty:
  - id: tvar-telefonu
    telefon: "733 000 480"
    duvod: Prodáváme jen v okolí, předvolbu nepíšeme.
    projde: ["Volejte 733 000 480."]
    neprojde: ["Volejte 733000480."]
  - id: tvar-data
    datum: "28. 2. 2027"
    duvod: Den, měsíc a rok s tečkami a mezerami.
    projde: ["Sezona začne 15. 3. 2027."]
    neprojde: ["Sezona začne 15.3.2027."]
  - id: tvar-castky
    castka: "1 150 Kč"
    mimo: ["content/rady/**"]
    duvod: Částky píšeme jako na cedulkách; rady smějí být hovorové.
    projde: ["Škole jsme darovali 3 000 Kč."]
    neprojde: ["Škole jsme darovali 3.000 Kč."]
  - id: tvar-webu
    web: zizala.example.cz
    duvod: Bez protokolu a bez www.
    projde: ["Katalog je na zizala.example.cz."]
    neprojde: ["Katalog je na https://zizala.example.cz."]

delky:
  - id: popis
    ceho: description
    min: 40
    max: 140
    duvod: Popis se ukazuje ve výsledcích hledání.
    projde: ["Trvalky, keře a stromy z vlastní školky pod lesem."]
    neprojde: ["Kytky."]
  - id: sms
    ceho: sms
    max: 70
    jen: ["content/dopisy/**"]
    duvod: Upoutávka s diakritikou se musí vejít do jedné zprávy.
    projde: ["Přivezli jsme čemeřice."]
    neprojde: ["Přivezli jsme čemeřice, bramboříky a vřesy, tak se u nás o víkendu určitě zastavte."]

cenik:
  id: cena
  soubor: data/sortiment.csv
  neprirazene: poznamka
  prezdivky:
    SUB-70: [velký pytel zeminy]
  duvod: Web musí souhlasit se skladovým systémem.
  projde: ["Rýč Krtek stojí 1 150 Kč."]
  neprojde: ["Rýč Krtek stojí 950 Kč."]

platnost:
  id: platnost
  rozsah: stranka
  duvod: Ceny se mění se sezonou, stránka musí říct, dokdy platí.
  projde: ["Rýč Krtek stojí 1 150 Kč. Platí do 31. 10. 2099."]
  neprojde: ["Rýč Krtek stojí 1 150 Kč.", "Rýč Krtek stojí 1 150 Kč. Platí do 31. 10. 2022."]

udaje:
  - id: telefon
    telefon: ["733 000 480", "733 000 492"]
    duvod: Máme číslo do prodejny a na řidiče.
    projde: ["Řidič má číslo 733 000 492."]
    neprojde: ["Řidič má číslo 733 000 111."]
  - id: email
    email: [prodejna@zizala.example.cz, poradna@zizala.example.cz]
    duvod: Jiné adresy neexistují.
    projde: ["Ptejte se na poradna@zizala.example.cz."]
    neprojde: ["Ptejte se na dotazy@zizala.example.cz."]
  - id: ico
    ico: ["00000019"]
    duvod: IČO podle živnostenského listu.
    projde: ["IČO: 00000019"]
    neprojde: ["IČO: 00000027"]
  - id: ucet
    ucet: ["1000000005/0100"]
    duvod: Platba na jiný účet k nám nedojde.
    projde: ["Číslo účtu: 1000000005/0100"]
    neprojde: ["Číslo účtu: 1000000013/0100"]
  - id: skolka
    kdyz: 'pěstujeme od roku (\d{4})'
    rovna_se: "data/provoz.yaml#skolka.od"
    duvod: Školka vznikla v roce 1996.
    projde: ["Trvalky pěstujeme od roku 1996."]
    neprojde: ["Trvalky pěstujeme od roku 1990."]
