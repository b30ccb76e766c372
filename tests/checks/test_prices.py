from project import in_full


def test_the_closed_gate(priced):
    priced.rules("prices: {file: cenik.csv, unattributed: finding}").expect(
        {
            "Záloha na Keňu Nyeri je 329 Kč.": [],
            "Ušetříte 40 Kč.": [],
            "Záloha na Keňu Nyeri je 300 Kč.": ['1:25 price "300 Kč"'],
            "Dnes jen 329 Kč.": ['1:10 price "329 Kč"'],
        },
        in_full,
    )


def test_unattributed_amounts_are_counted_or_block(priced):
    text = "Keňa Nyeri stojí 329 Kč. Kurz stojí 890 Kč. Ušetříte 40 Kč."
    assert (
        "1 agreeing, 0 disagreeing, 1 not checked, 1 skipped on purpose"
        in priced.write("page.md", text).run("check").stdout
    )
    assert priced.rules("prices: {file: cenik.csv, unattributed: finding}").hits(text) == ["890 Kč"]
    assert (
        priced.rules("prices: {file: cenik.csv, unattributed: finding, except: [Kurz stojí 890 Kč]}").hits(text) == []
    )
