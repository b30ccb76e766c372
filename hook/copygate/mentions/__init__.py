"""Which item a span of a page is about. `finder.Mentions` is the way in.

The span's sentence (`context`) and the layout around it (`labels`, `tables`) give it a label: passages of words, each
with a nearness. The rows that the label may name (`candidates`) are scored against it (`fits`). Every number that
takes part in this stands in `weights`.
"""
