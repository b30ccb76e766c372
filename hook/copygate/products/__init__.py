"""Whether what a page says of an item agrees with its row. `judge.judge_page` is the way in.

`catalogue` knows what each column holds (`attributes`), from the rows' cells (`cells`). On a page, each figure and each
word that a column knows gets its `surroundings` and its `subjects`. Then:

- `quantities` ties a figure to a column by the `evidence` for it, and `agreement` compares the two.
- `traits` reads whether a property, an ingredient or stock is affirmed or denied, as `stances` and `ticks` tell.

Either stays quiet if one of the `doubts` holds.
"""
