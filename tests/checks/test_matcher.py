def test_words_as_they_get_typed(project):
    project.rules("""
        language: en
        banned: [{words: [risk-free, last chance, finest, cure], except: ["nature's cure"], reason: r}]
    """)
    project.expect(
        {
            "It is risk free.": ["risk free"],
            "A last-chance offer.": ["last-chance"],
            "At last - chance.": [],
            "Nature’s cure, nature's cure.": [],
            "The \ufb01nest.": ["finest"],
            "A \u0441ur\u0435.": ["cure"],
            "A \U0001d41c\U0001d42e\U0001d42b\U0001d41e.": ["cure"],
        }
    )


def test_a_rule_can_match_text_typed_without_accents(project):
    rule = "banned: [{words: [léčit], pattern: zázrač\\w+, reason: r, unaccented: %s}]"
    project.rules(rule % "false").expect({"Caj leci, je zazracny.": []})
    project.rules(rule % "true").expect({"Caj leci, je zazracny.": ["leci", "zazracny"], "Čaj léčí.": ["léčí"]})
