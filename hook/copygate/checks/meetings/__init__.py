"""A `banned` rule made of word lists: what must not be said together, of what, and what excuses it.

1. `statements`: a sentence, with the lead that it completes and the lines around it.
2. `conditions`, with `chains` and `places`: the entries of `together`, and the words that meet by each.
3. `excuses`, `said_of` and `products`: the words that a warning covers, and those said of no product or another kind.
4. `subjects`, `register` and `advice`: what a claim is made of, whether that may make it, and what to write instead.
5. `finder` puts these together.
"""
