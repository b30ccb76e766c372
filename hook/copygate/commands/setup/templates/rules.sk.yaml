# Pravidlá pre texty. Vypíše ich `copygate rules`, vyskúša `copygate test`.
# Kľúče sa píšu po česky alebo po anglicky a všetky ich opíše `copygate keys`.
# Riadok, ktorý sa začína znakom #, je komentár: ukážku zapnete zmazaním #.
jazyk: sk

# Ak sú všetky stránky a cenníky v UTF-8, je s týmto riadkom kontrola rýchlejšia.
#kodovani: utf-8

# Hotové pravidlá: liečebné tvrdenia, nepodložené superlatívy a všeobecné environmentálne tvrdenia.
# Sú to len východiská, pred nasadením ich má prejsť právnik.
# Ak predávate potraviny či výživové doplnky, pridajte sk/health. Pre kozmetiku pridajte sk/cosmetics.
# sk/drafts hľadá, čo v texte zostalo z chatu alebo z konceptu: „Samozrejme! Tu je návrh…“, [DOPLNIŤ], lorem ipsum.
pouzit: [sk/starter, sk/drafts]

# Ktoré súbory sa kontrolujú. Bez tejto časti každý súbor v Markdowne, ktorý git neignoruje.
#stranky:
#  zahrnout: ["content/**"]
#  vynechat: ["content/koncepty/**"]

zakazane:
  - id: skusobny-produkt
    slova: [testovací produkt]  # Píšte základné tvary, ostatné sa nájdu samy.
    duvod: Na webe zostal produkt, ktorý slúžil len na skúšku. Odstráňte ho.
    autor: správca pravidiel
    projde: ["Čaj vonia po mäte."]
    neprojde: ["Popis testovacieho produktu."]

#nazvy:
#  - spravne: Pražiareň Na Rohu

# Ceny v textoch sa porovnajú s cenníkom.
#cenik:
#  soubor: PRICE_LIST

# Hmotnosti, limity, vlastnosti a zloženie v textoch sa porovnajú s cenníkom.
#produkty: {}

# Ceny musia mať uvedenú platnosť.
#platnost:
#  rozsah: stranka
