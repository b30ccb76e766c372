# Czech conventions for figures, after the Internet Language Reference Book (prirucka.ujc.cas.cz).
# Written by a language model. House style, not law; as with every pack, have a lawyer check what you rely on.
language: cs

formats:
  - id: typography-money
    money: 1 290 Kč
    reason: Tisíce se oddělují mezerou, před „Kč“ je mezera a „,-“ se s ním nekombinuje.
    author: copygate
    passes: ["Stojí 1 290 Kč.", "Stojí 119,90 Kč.", "Přidáme 100Kč poukaz."]
    fails: ["Stojí 1290 Kč.", "Stojí 290,- Kč.", "Stojí 290Kč."]

  - id: typography-date
    date: 31. 12. 2026
    reason: V datu se za tečkami píšou mezery.
    author: copygate
    passes: ["Otevíráme 4. 1. 2027.", "Vyšla verze 1.2.10."]
    fails: ["Otevíráme 4.1.2027.", "Otevíráme 4/1/2027."]

banned:
  - id: typography-percent
    pattern: '(?<![\w,.])\d+(?:,\d+)?%(?=[.,;:!?)]|$| (?:a|z|ze|na|v|ve|při|pro|do|od|všech)\b)'
    reason: Před znakem % je mezera („sleva 20 %“). Bez mezery je to přídavné jméno („20% sleva“).
    author: copygate
    passes: ["Sleva 20 % na vše.", "Dostanete 20% slevu."]
    fails: ["Sleva 20% na vše.", "Ušetříte 15%."]

  - id: typography-quotes
    pattern: '(?<![\w"])"(?=\w)[^"]{1,200}"(?!\w)'
    reason: České uvozovky vypadají „takto“.
    author: copygate
    passes: ["Řekla „dobrý den“.", 'Monitor 24" a 27".']
    fails: ['Řekla "dobrý den".']
