def test_a_finding_says_what_to_write(project):
    project.rules("language: en\nuse: [en/health]").expect(
        {
            "Zinc boosts immunity.": [
                '"boosts" promises more than may be said of "Zinc". '
                'Write: "contributes to the normal function of the immune system".'
            ],
            "Our tea supports the liver.": [
                "Neither this sentence nor its heading names an ingredient that may make this claim. "
                'A claim about "liver" is authorised for: '
                'choline ("contributes to the maintenance of normal liver function").'
            ],
            "Vitamin K supports the joints.": [
                'This claim is not authorised for "Vitamin K". '
                'No claim about "joints" is authorised, so leave it out. '
                'Of "Vitamin K" you may write: "contributes to normal blood clotting", '
                '"contributes to the maintenance of normal bones".'
            ],
            "Nettle cleanses the blood.": [
                '"cleanses" promises more than may be said of "Nettle". '
                'Leave it out, or say at most: "contributes to normal…".'
            ],
            "Collagen supports the joints.": ['"Collagen" has no authorised claim.'],
            "Our tea supports your health.": [
                '"health" is too general. Name an ingredient, and use its authorised claim.'
            ],
        },
        "detail",
    )


def test_a_register_with_no_wordings_speaks_in_its_words_and_not_by_its_lists(project):
    project.rules("""
        language: en
        lists: {L1: [immunity], L2: [muscle], L3: [<L1>, <L2>], L4: [support]}
        banned: [{together: L3 + L4, register: {anyone: L4, zinc: L1, magnesium: L2}, reason: r}]
    """)
    assert [finding["detail"] for finding in project.findings("Zinc supports muscles.")] == [
        'This claim is not authorised for "Zinc". A claim about "muscles" is authorised for: magnesium. '
        'Of "Zinc" you may write: "immunity".'
    ]
