"""Whether each amount of a page agrees with the price list. `judge.judge_page` is the way in.

`amounts` lists them, and `mentions` says which rows each may be about. `roles` and `purchases` read what its words
call it and what it buys, and `arithmetic` works out what each row would then cost. `comparisons` picks the row, and
`bare_numbers` drops the cells that are no money. `evidence` adds the amount's `neighbours` and the `doubts`, which
look for `signs` and `sums` in its `circumstances`. `verdicts` says whether all that suffices. `advice` gives the right
price, and `reasons` puts it all in words. `own_page` corrects the verdicts on a page that is the list.
"""
