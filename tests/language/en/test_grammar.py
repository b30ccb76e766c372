def test_english(project):
    project.rules("language: en\nbanned: [{words: [cure, cheap, best price, remedy, stop, buy], reason: r}]")
    text = "Cures curing cheapest best prices remedies stopped bought. Curer, cheaply, good price."
    assert project.hits(text) == ["Cures", "curing", "cheapest", "best prices", "remedies", "stopped", "bought"]
