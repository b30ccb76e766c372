# Claims that a product cures. Both cs/starter and cs/health use this.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

banned:
  - id: cure
    words:
      - léčit
      - vyléčit
      - uzdravit
      - uzdravovat
      - zázračný lék
      - léčivý účinek
      - léčebný účinek
    drop_forms: [leč]
    except_words: [se léčit, léčit se, se uzdravit, uzdravit se, lékař ... léčit]
    reason: >-
      Potravině ani doplňku stravy se nesmí připisovat, že léčí nemoc. Popište raději chuť, složení nebo použití.
      Viz čl. 7 odst. 3 a 4 nařízení (EU) č. 1169/2011.
    author: copygate
    passes: ["Léčebna je za rohem.", "Chutná po mléčné čokoládě.", "Pokud se léčíte, poraďte se s lékařem."]
    fails: ["Náš čaj léčí.", "Vyléčí každou rýmu.", "Bylinky s léčivými účinky."]
