# Claims of being first or certain, which the seller must be able to prove.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

banned:
  - id: superlative-price
    words:
      - nejnižší cena
      - nejlepší cena
      - nejvýhodnější cena
      - bezkonkurenční cena
      - nejlevnější ... na trhu
      - nejlevnější ... v Česku
      - nejlevnější ... v ČR
      - nejlevněji ... na trhu
      - jsme nejlevnější
      - levněji nekoupíte
      - levněji neseženete
    except_words: [nejnižší cena ... 30 den, nejnižší cena ... třicet* den, nejnižší cena před slevou]
    reason: Cenové prvenství byste museli doložit srovnáním s celým trhem. Uveďte raději konkrétní cenu.
    author: copygate
    passes:
      - "Nejnižší cena za posledních 30 dní byla 289 Kč."
      - "Nejnižší cena v posledních třiceti dnech: 289 Kč."
      - "Nastavte nejnižší teplotu."
    fails: ["Nakupte za nejnižší ceny.", "Nejlevnější káva na trhu.", "Jsme nejlevnější."]

  - id: superlative-rank
    pattern:
      - '\bnej(?:lepší|kvalitnější|prodávanější|účinnější|zdravější|spolehlivější)\w* (?:\w+ ){0,2}(?:na trhu|na světě|v Česku|v ČR|v Evropě|v republice|ve městě)\b'
      - '\b(?:jedničk\w+|lídr\w*|číslo (?:1|jedna)) (?:na (?:\w+ )?trhu|trhu|v oboru)\b'
    words: [bezkonkurenční]
    except_words: [bezkonkurenční cena]
    reason: Prvenství byste museli doložit ověřitelným srovnáním. Napište, v čem přesně jste dobří.
    author: copygate
    passes: ["Nejlepší je čerstvě mletá.", "Na trhu jsme od roku 2014."]
    fails: ["Nejlepší káva na světě.", "Jsme jedničkou na českém trhu.", "Bezkonkurenční chuť."]

  - id: superlative-guarantee
    pattern:
      - '(?:\b100 ?%|\bstoprocentn\w+) (?:účinn|funk|fung|zaruč|úspěš|bezpeč|záruk|garanc)\w*'
    words:
      - zaručený účinek
      - zaručený výsledek
      - zaručený úspěch
      - garantovaný účinek
      - garantovaný výsledek
      - zaručeně fungovat
      - zaručeně pomoci
      - zaručeně zabrat
      - zázračný účinek
      - bez vedlejších účinků
    reason: Jistý výsledek u každého zákazníka nelze doložit. Popište, co výrobek dělá, a nic nezaručujte.
    author: copygate
    passes: ["Ze 100% arabiky.", "Záruka trvá dva roky."]
    fails: ["100% účinnost.", "Zaručeně funguje.", "Se zaručenými výsledky."]
