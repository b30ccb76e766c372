from project import in_full


def test_claims(project):
    project.write(
        "claims.txt",
        "# EU\nZinek přispívá k funkci imunitního systému.\r\nVitamin C podporuje imunitu při zátěži.\n".encode(
            "cp1250"
        ),
    )
    project.rules("claims: [{when_words: [imunita, imunitní], approved: claims.txt}]")
    project.expect(
        {
            "Víte, že **zinek** přispívá k funkci\nimunitního systému?": [],
            "Med přispívá k funkci imunitního systému.": ['1:23 claim-imunita "imunitního"'],
            "Multivitamin C podporuje imunitu při zátěži.": ['1:26 claim-imunita "imunitu"'],
        },
        in_full,
    )
    (finding,) = project.findings("Vitamin C zázračně podporuje imunitu.")
    assert "Vitamin C podporuje imunitu při zátěži." in finding["detail"]


def test_approved_claims_join_and_may_not_go_on(project):
    project.rules("""
        claims:
          - when_words: [imunita, únava]
            approved: [Vitamin C přispívá k normální imunitě., Vitamin C přispívá ke snížení únavy., Zinek je kov.]
    """).expect(
        {
            "Vitamín C přispívá k normální imunitě a ke snížení únavy.": [],
            "Vitamin C přispívá k normální imunitě, a proto neonemocníte.": [
                '1:40 claim-imunita "a proto neonemocníte"'
            ],
            "Vitamin C přispívá k normální imunitě a chrání před chřipkou.": [
                '1:39 claim-imunita "a chrání před chřipkou"'
            ],
            "Vitamin C přispívá k normální imunitě a najdete ho v šípku.": [],
        },
        in_full,
    )
    project.replace("copygate.yaml", "únava]", "únava, kovář, spánek]")
    assert [finding["detail"] for finding in project.findings("Zinek je kov na spánek.")] == [None]
