# Pravidla pro texty. Vypíše je `copygate rules`, vyzkouší `copygate test`.
# Všechny klíče popíše `copygate keys`. Řádek, který začíná znakem #, je komentář: ukázku zapnete smazáním #.
jazyk: cs

# Jsou-li všechny stránky a ceníky v UTF-8, je s tímto řádkem kontrola rychlejší.
#kodovani: utf-8

# Hotová pravidla: léčebná tvrzení, nedoložené superlativy a obecná ekologická tvrzení.
# Jsou jen východiskem, před nasazením je má projít právník.
# Prodáváte-li potraviny či doplňky stravy, přidejte cs/health. Pro kosmetiku přidejte cs/cosmetics.
# cs/drafts hledá, co v textu zbylo z chatu nebo z konceptu: „Jistě! Zde je návrh…“, [DOPLNIT], lorem ipsum.
pouzit: [cs/starter, cs/drafts]

# Které soubory se kontrolují. Bez této části každý soubor v Markdownu, který git neignoruje.
#stranky:
#  zahrnout: ["content/**"]
#  vynechat: ["content/koncepty/**"]

zakazane:
  - id: zkusebni-produkt
    slova: [testovací produkt]  # Pište základní tvary, ostatní se najdou samy.
    duvod: Na webu zůstal produkt, který sloužil jen ke zkoušce. Odstraňte ho.
    autor: správce pravidel
    projde: ["Čaj voní po mátě."]
    neprojde: ["Popis testovacího produktu."]

#nazvy:
#  - spravne: Pražírna Na Rohu

# Ceny v textech se porovnají s ceníkem.
#cenik:
#  soubor: PRICE_LIST

# Hmotnosti, limity, vlastnosti a složení v textech se porovnají s ceníkem.
#produkty: {}

# Ceny musí mít uvedenou platnost.
#platnost:
#  rozsah: stranka
