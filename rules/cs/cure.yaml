# Claims that a product cures. Both cs/starter and cs/health use this.
# Written by a language model. A starting point that a lawyer must check; not legal advice.
language: cs

lists:
  popření: [netvrdíme, neslibujeme, nesmíme, nesmí, nemůžeme tvrdit, nemůžeme uvádět, nemohou, nemůže, nedokáže,
    nedokážou, nepřisuzuj*, nepřipisuj*, zákon ... zakazuje, není určen, není určena, není určeno, nejsou určeny]
  varování: [neslouží, nenahrazuje, nenahrazují, nenahradí, není lék, nejsou léky, není náhradou, nejsou náhradou,
    nejedná se o lék, nejde o lék, není vhodný, není vhodná, není vhodné, nejsou vhodné, nevhodný, nedoporučuj*,
    neužívejte, nekonzumujte, nepodávejte, nepoužívejte, nepijte, poraďte, poradit ... lékař, porada ... lékař,
    konzultujte, konzultovat ... lékař, konzultace ... lékař, zeptejte ... lékař, vyhledejte, navštivte ... lékař,
    obraťte se, kontaktujte ... lékař, patří ... lékař, přestaňte, přerušte, vysaďte, vyhněte se, vyhnout se,
    může vyvolat, může způsobit, mohou způsobit, mohou vyvolat, nadměrná konzumace, rizikový faktor, zeptejte se,
    může snižovat účinek, může ovlivnit účinek, může ... zvýšit, interakce, neměli, neměly, neměl by, by neměl*,
    opatrn*, alergik*, alergen*, mimo dosah, nepřekračujte, udušení, může snižovat účinnost, může snížit účin*,
    antikoncepc*, pro vás není, není pro vás, <popření>]

banned:
  - id: cure
    words: [léčit, vyléčit, uzdravit, uzdravovat, zázračný lék, léčivý účinek, léčebný účinek, léčivá síla,
      léčivá moc, léčivá schopnost, léčivá vlastnost, přírodní lék, přírodní antibiotikum, všelék]
    drop_forms: [leč]
    except_words: [se léčit, léčit se, se uzdravit, uzdravit se, lékař ... léčit, se ... léčil, se ... léčíte,
      čas léčit, léčíte-li se, léčí-li se, léčíte se]
    unless: [popření]
    reason: >-
      Potravině ani doplňku stravy se nesmí připisovat, že léčí nemoc. Popište raději chuť, složení nebo použití.
      Viz čl. 7 odst. 3 a 4 nařízení (EU) č. 1169/2011.
    author: copygate
    passes: ["Léčebna je za rohem.", "Chutná po mléčné čokoládě.", "Pokud se léčíte, poraďte se s lékařem."]
    fails: ["Náš čaj léčí, ale poraďte se s lékařem.", "Vyléčí každou rýmu.", "Bylinky s léčivými účinky."]
