def test_english_dates_take_their_order_from_the_language(project):
    cases = {"Sept. 7th, 2027": [], "Sept. 7th, 2026": ["Sept. 7th, 2026"], "1/12/2027": []}
    offer = "Tea is $5. Valid until {}."
    project.rules("language: en\nvalidity: {within: page}")
    project.expect({offer.format(date): hits for date, hits in (cases | {"12/31/2026": []}).items()})
    project.rules("language: en-GB\nvalidity: {within: page}")
    project.expect({offer.format(date): hits for date, hits in (cases | {"31/12/2026": []}).items()})
