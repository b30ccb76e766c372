"""Price lists to items. Each format gives `Table`s, and one reader makes items of any table."""
