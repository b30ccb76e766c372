"""A price list's files to its items. `reading.read_price_list` is the way in.

`catalog` reads tables and data. A `price_page` is read here, since its items are named by `mentions`:

1. `page_records` takes what the page lays out as data: its front matter, and tables with codes or sale prices.
2. `page_prices` finds the other amounts, and `page_items` makes an item of each that is a price.
3. `own_words` and `captions` turn its label into `phrases`, and `names` chooses among them.
4. `namesakes` tells apart the items that came out with one name.
"""
