"""The price list as it once was. `history.History` is the way in, and `run/history/` gives it git's `versions`.

`old_lists` reads each version once, whole or as one of its `excerpts`. `item_history` follows one item back for the
law on discounts. `former_lists` finds the rows that were retired, and `left_behind` the amounts that still quote them.
"""
