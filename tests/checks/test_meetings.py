from examples import WORD_LISTS


def test_words_meet_in_one_sentence(project):
    project.rules(WORD_LISTS).expect(
        {
            "Čaj zmírňuje příznaky chřipky.": ["zmírňuje příznaky chřipky"],
            "Bolesti hlavy náš čaj zmírňuje.": ["Bolesti hlavy náš čaj zmírňuje"],
            "Čaj proti silné migréně.": ["proti silné migréně"],
            "Chřipka řádí. Čaj zmírňuje žízeň.": [],
            "Jsme proti, chřipka nechřipka.": [],
            "Chřipku zmírňuje jen lékař.": [],
        }
    )


def test_distance(project):
    project.rules(WORD_LISTS + "    vzdalenost: 1\n").expect(
        {"Zmírňuje i chřipku.": ["Zmírňuje i chřipku"], "Zmírňuje žízeň, ne chřipku.": []}
    )
