# Pravidla pro texty smyšlené ordinace Klinika Bílá Volavka.
jazyk: cs
stranky:
  zahrnout: ["content/**"]
zakazane:
  - id: bezbolestne
    vzor: '\bbezbolestn\w*'
    duvod: Vnímání bolesti je u každého jiné.
    autor: vedoucí lékařka
    projde: ["Bolestivé místo znecitlivíme."]
    neprojde: ["Zákrok je bezbolestný."]
  - id: sliby
    slova: ["doživotní záruka", "nejlepší zubař"]
    duvod: Nelze doložit.
    projde: ["Dobrý zubař se ptá."]
    neprojde: ["Práce s doživotní zárukou."]
  - id: plomba
    slova: [plomba]
    vyjimky_slova: [ochranná plomba]
    duvod: Píšeme výplň.
    projde: ["Obal má ochrannou plombu."]
    neprojde: ["Vyměníme staré plomby."]
nazvy:
  - id: nazev
    spravne: Bílá Volavka
    spatne: [Bílá Volavečka]
    duvod: Název píšeme jako na ceduli.
povinne:
  - id: sedace
    kdyz_slova: [sedace]
    musi_byt_slova: [doprovod]
    rozsah: odstavec
    duvod: Po sedaci nesmí pacient odejít sám.
  - id: splatky
    kdyz: 'splát(ek|k\w+)'
    musi_byt: RPSN
    rozsah: oddil
    duvod: U úvěru uvádíme RPSN.
tvrzeni:
  - id: fluorid
    kdyz_slova: [fluorid]
    schvalena: data/tvrzeni.txt
    duvod: O fluoridu jen schváleným zněním.
formaty:
  - id: f-telefon
    telefon: "+420 602 555 010"
    duvod: Jednotný zápis telefonu.
  - id: f-datum
    datum: "31. 12. 2026"
    duvod: Jednotný zápis data.
  - id: f-castka
    castka: "1 290 Kč"
    duvod: Jednotný zápis částky.
  - id: f-web
    web: "volavka.example.cz"
    duvod: Bez www a protokolu.
delky:
  - id: titulek
    ceho: title
    max: 55
    duvod: Delší titulek se nevejde do vyhledávače.
cenik:
  id: cena
  soubor: data/cenik.csv
  neprirazene: note
  prezdivky: {RTG: [OPG]}
  duvod: Cena musí odpovídat ceníku.
platnost:
  id: platnost
  rozsah: stranka
  duvod: U cen musí být platnost.
udaje:
  - id: telefon
    phone: ["+420 602 555 010", "+420 602 555 020"]
    duvod: Máme jen recepci a pohotovost.
  - id: email
    email: [recepce@volavka.example.cz]
    duvod: Jinou schránku nemáme.
  - id: storno
    kdyz: '(\d+) hodin předem'
    rovna_se: "data/klinika.yaml#storno.hodiny"
    duvod: Lhůta musí souhlasit s provozním řádem.
