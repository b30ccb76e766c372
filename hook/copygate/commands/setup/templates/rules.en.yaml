# Rules for copy. `copygate rules` lists them and `copygate test` tries them.
# `copygate keys` describes every key. A line that starts with # is a comment: remove the # to use an example.
language: en

# If every page and price list is UTF-8, this line makes the check faster.
#encoding: utf-8

# Ready-made rules: cure claims, unproven superlatives and generic green claims.
# They are a starting point; have a lawyer check them.
# If you sell food or supplements, add en/health. For cosmetics, add en/cosmetics.
# en/drafts finds what a chat tool or a draft left behind: "Certainly! Here's a draft", [INSERT NAME], lorem ipsum.
use: [en/starter, en/drafts]

# The files that are checked. Without this, every Markdown file that git does not ignore is.
#pages:
#  include: ["content/**"]
#  exclude: ["content/drafts/**"]

banned:
  - id: dummy-product
    words: [dummy product]  # Write dictionary forms; the others are found for you.
    reason: A product that was made only for a test is still on the site. Remove it.
    author: rule owner
    passes: ["The tea smells of mint."]
    fails: ["Two dummy products."]

#names:
#  - correct: Corner Roastery

# Prices in the copy are compared with the price list.
#prices:
#  file: PRICE_LIST

# Weights, limits, features and ingredients in the copy are compared with the price list.
#products: {}

# Prices must say until when they hold.
#validity:
#  within: page
