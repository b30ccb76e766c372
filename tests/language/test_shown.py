import pytest

PRICES = (
    "Name;Price;Sale price;Sale until;Lowest price in 30 days\nSencha;1290,50 €;;;\nMatcha;80 €;70 €;2027-01-04;80 €\n"
)


@pytest.fixture
def two_languages(project):
    rules = "pages: {languages: {en: ['en/**'], sk: ['sk/**']}}\nprices: {file: prices.csv}\ndiscounts: {}"
    return project.write("prices.csv", PRICES).rules(rules)


@pytest.mark.parametrize("report_language", ["cs", "en"])
@pytest.mark.parametrize(
    ("page", "text", "advice"),
    [
        ("en/a.md", "Sencha costs €1,190.", "€1,290.50"),
        ("sk/a.md", "Sencha stojí 1 190 €.", "1 290,50 €"),
        ("en/a.md", "Matcha ~~€80~~ €70, 15.5% off.", "12.5 %"),
        ("sk/a.md", "Matcha ~~80 €~~ 70 €, zľava 15,5 %.", "12,5 %"),
    ],
)
def test_advice_is_written_as_its_page_would_write_it(two_languages, page, text, advice, report_language):
    [finding] = two_languages.findings(text, page, "--lang", report_language)
    assert finding["expected"] == advice


@pytest.mark.parametrize(("language", "sale"), [("en", "€70 until 4 January 2027"), ("cs", "70 € do 4. 1. 2027")])
def test_a_report_has_amounts_and_days_in_its_own_language(two_languages, language, sale):
    assert sale in two_languages.run("prices", "--list", "--lang", language).stdout


@pytest.mark.parametrize("advice", ["1 290,50 €", "€1,290.50"])
def test_a_finding_that_was_accepted_with_either_advice_stays_accepted_until_the_price_changes(two_languages, advice):
    entry = {"path": "en/a.md", "rule": "price", "text": "€1,190", "sentence": "Sencha costs €1,190."}
    entry |= {"expected": advice, "reason": "Old", "by": "Tester", "date": "2026-12-01"}
    two_languages.write("copygate-accepted.yaml", f"version: 1\naccepted: [{entry}]")
    assert two_languages.hits("Sencha costs €1,190.", "en/a.md") == []
    two_languages.replace("prices.csv", "1290,50", "1310")
    assert two_languages.hits("Sencha costs €1,190.", "en/a.md") == ["€1,190"]
