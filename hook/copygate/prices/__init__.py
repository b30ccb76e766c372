"""Whether each amount of a page agrees with the price list. `judge.judge_page` is the way in.

`amounts` asks `mentions` which rows an amount may be about. `roles` and `purchases` read what its words call it and
what it buys, and `arithmetic` works out what each row would then cost. `comparisons` picks the row. `evidence` adds
the amount's `neighbours` and the `doubts`, and `verdicts` says whether all that suffices. `reasons` puts it in words.
"""
