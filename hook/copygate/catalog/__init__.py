"""Price lists: from tables and data to items, and the index of their names.

`reading` takes a file through these steps, one module each:

1. `formats/` turns the file into sheets of text cells (`table`).
2. `header_rows` finds the tables in a sheet, and `reshaping` gives each of them one item a row.
3. `column_roles` and `price_columns` decide what each column holds. For a shop's export, `exports` says it.
   `deliveries` makes one more table of a feed's delivery prices.
4. `rows` makes items of the rows, and `pricing` works out their VAT and sales.
5. `same_names` tells apart the rows that share a name.
6. `omissions` names all that gave no item.
"""
