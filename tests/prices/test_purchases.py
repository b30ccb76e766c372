def test_pieces_count_after_any_word_but_the_preposition(priced):
    priced.expect(
        {
            "You can have 2 bags of Keňa Nyeri for 329 CZK.": ["329 CZK"],
            "Keňa Nyeri ve dvou baleních: 250 g za 329 Kč.": [],
        }
    )
