def test_an_amount_agrees_only_where_a_slip_would_be_caught(priced):
    (amount,) = priced.write("a.md", "Dnes jen 329 Kč.").json("prices")["amounts"]
    assert (amount["verdict"], amount["item"]) == ("unattributed", None)
    assert amount["why"].startswith('The amount matches "Keňa Nyeri 250 g" (cenik.csv:2), but copygate is not sure')
