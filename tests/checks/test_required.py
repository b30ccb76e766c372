from project import in_full


def test_a_companion_may_be_an_address_but_no_mere_word_of_one(project):
    project.rules("required: [{when: soutěž, must_have: [example.cz/pravidla, podmínky], reason: r}]")
    project.expect(
        {
            "Soutěž: example.cz/pravidla": [],
            "example.cz/soutěž": [],
            "Soutěž: example.cz/podmínky": ['1:1 required-soutez "Soutěž"'],
        },
        in_full,
    )


def test_a_copywriter_is_shown_no_regular_expression(project):
    project.rules(r"required: [{when: sleva, must_have: ['\bRPSN\b|APR', 'cen\w+'], reason: r}]")
    project.expect({"Sleva.": ["Missing from this page: RPSN / APR"]}, "detail")
