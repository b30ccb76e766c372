"""Reading words, sentences, amounts and dates. Each language's own words and grammar are in its folder."""
