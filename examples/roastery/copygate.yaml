# Rules for an invented coffee roastery. The pages in content/ pass; draft.md does not.
use: [cs/starter]

pages:
  include: ["content/**"]
  exclude: [draft.md]

banned:
  - id: presso
    words: [presso]
    reason: The drink is called espresso.
    author: head barista
    passes: ["Dejte si espresso."]
    fails: ["Dort k pressu."]

names:
  - id: brand
    correct: Pražírna Na Rohu
    reason: The brand is spelt as on the bag.
    author: brand team
    passes: ["Vítejte v Pražírně Na Rohu."]
    fails: ["Vítejte v Pražírně na rohu."]

formats:
  - id: money
    money: 1 290 Kč
    author: editor
    passes: ["Darovali jsme 2 500 Kč."]
    fails: ["Darovali jsme 2.500,- Kč."]

lengths:
  - id: title
    of: title
    max: 60
    reason: Search engines cut a longer title.
    author: editor
    passes: ["Ceník kávy"]
    fails: ["Ceník kávy, čaje a příslušenství pro domácnosti, kanceláře i kavárny"]

prices:
  file: data/cenik.csv
  author: sales
  passes: ["Keňa Nyeri 250 g stojí 329 Kč."]
  fails: ["Keňa Nyeri 250 g stojí 309 Kč."]

products:
  file: data/produkty.csv
  author: sales
  passes: ["Do konvice Bříza se vejde 0,9 l."]
  fails: ["Brazílie Santos je v BIO kvalitě."]

discounts:
  author: sales
  passes: ["Konvice Bříza za 720 Kč, sleva 20 %. Nejnižší cena za 30 dní před slevou: 900 Kč."]
  fails: ["Konvice Bříza za 720 Kč, sleva 27 %. Nejnižší cena za 30 dní před slevou: 900 Kč."]

validity:
  within: page
  author: sales
  passes: ["Keňa Nyeri stojí 329 Kč. Cena platí do odvolání."]
  fails: ["Keňa Nyeri stojí 329 Kč. Doručíme do 2 dnů."]

facts:
  - id: phone
    phone: "+420 601 123 456"
    author: support
    passes: ["Volejte na 601 123 456."]
    fails: ["Volejte na 601 123 465."]
