from examples import WORD_LISTS
from project import in_full


def test_words_meet_in_one_sentence(project):
    project.rules(WORD_LISTS).expect(
        {
            "Čaj zmírňuje příznaky chřipky.": ['1:5 nemoc "zmírňuje příznaky chřipky"'],
            "Bolesti hlavy náš čaj zmírňuje.": ['1:1 nemoc "Bolesti hlavy náš čaj zmírňuje"'],
            "Čaj proti silné migréně.": ['1:5 nemoc "proti silné migréně"'],
            "Chřipka řádí. Čaj zmírňuje žízeň.": [],
            "Jsme proti, chřipka nechřipka.": [],
            "Chřipku zmírňuje jen lékař.": [],
        },
        in_full,
    )


def test_distance(project):
    project.rules(WORD_LISTS + "    vzdalenost: 1\n").expect(
        {"Zmírňuje i chřipku.": ["Zmírňuje i chřipku"], "Zmírňuje žízeň, ne chřipku.": []}
    )
