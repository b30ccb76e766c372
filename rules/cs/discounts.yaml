# Announcing a discount on goods, and advertising credit. Perishable goods and services need no 30-day price.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

required:
  - id: discount-lowest-price
    # A banner that gives no price needs no lowest price. To check the figures themselves, add `discounts: {}`.
    when:
      - '\b(?:slev(?:a|u|ou)|akční cen\w+|v akci|black friday)\b(?=[^.!?\n]{0,60}(?:\bza|\bjen|\bstojí|:) \d[\d .]*(?:Kč|,-))'
      - '\bakční cen\w+(?= (?:je )?\d)'
      - '(?<=\d ?(?:Kč|,-)[^.!?\n]{0,30})(?:\bslev(?:a|u|ou) \d[\d ]*(?:%|Kč)|\b\d+ ?% slev(?:a|u|ou)\b)(?! na vš)'
      - '\bzlevn(?:ili|ěn\w*) (?:\w+ ){0,3}(?:z|ze|na) \d+'
      - '\b(?:místo|původně) \d[\d .]*(?:Kč|,-)'
    must_have: 'nejnižší cen\w+ [^.]{0,40}(?:30|třiceti?) d[ne]'
    reason: >-
      U slevy ze zboží musí být uvedena nejnižší cena za 30 dní před slevou. Připište ji: „Nejnižší cena za 30 dní před
      slevou: … Kč“. Viz § 12a zákona č. 634/1992 Sb.
    author: copygate
    passes: ["Sleva 20 %. Nejnižší cena za posledních 30 dní: 289 Kč.", "Akce 2+1 zdarma.", "Sleva 20 % na všechny čaje.", "Black Friday je tu."]
    fails: ["Sencha za 199 Kč, sleva 20 %.", "Jen 249 Kč místo 289 Kč.", "Black Friday: sencha za 199 Kč."]

  - id: discount-credit
    when:
      - '\b(?:splátk\w+|splácet|splácejte) (?:\w+ ){0,3}\d[\d ]*(?:Kč|,-)'
      - '\b(?:úrok\w*|navýšení\w?) (?:\w+ ){0,2}\d+(?:,\d+)? ?%[^.]{0,60}splát|splát[^.]{0,60}\b(?:úrok\w*|navýšení\w?) (?:\w+ ){0,2}\d+(?:,\d+)? ?%'
    must_have: '\bRPSN\b|roční procentní sazb'
    within: section
    reason: >-
      Jakmile reklama uvede číslo o ceně úvěru, musí uvést i RPSN, sazbu, výši úvěru, splátky, celkovou částku a dobu.
      Doplňte je, nebo číslo vynechte. Toto pravidlo hlídá jen RPSN. Viz § 91 zákona č. 257/2016 Sb.
    author: copygate
    passes: ["Na splátky od 299 Kč měsíčně, RPSN 12,4 %.", "Nákup lze rozložit na splátky."]
    fails: ["Na splátky už od 299 Kč měsíčně.", "Splátky s navýšením 0 %."]
