# Rules for an invented tea shop, on which the English manual's examples run.
language: en
use: [en/starter]

pages:
  include: ["content/**"]

names:
  - id: brand
    correct: Harbour Lane Tea
    wrong: [Harbor Lane Tea]
    reason: The brand is spelt as on the tin.

prices:
  file: data/prices.csv

products:
  file: data/products.csv
