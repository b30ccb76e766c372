import pytest

from project import in_full


@pytest.mark.parametrize(
    ("reference", "content"),
    [
        ("produkty.csv#SAM.Hmotnost", "Kód;Název;Hmotnost\nMYD;Mýdlo;90 g\nSAM;Šampon;60 g\n"),
        ("produkty.csv#Šampon č. 1.hmotnost", "Sortiment\n\nNázev,Hmotnost\nŠampon č. 1,60 g\n"),
        ("produkty.csv#SAM.Hmotnost", "Kód;Hmotnost;Patří k\nVIK;90 g;SAM\nSAM;60 g;\n"),
        ("produkty.toml#SAM.hmotnost", '[SAM]\nhmotnost = "60 g"\n'),
    ],
)
def test_a_known_value_from_a_table_or_toml(project, reference, content):
    project.rules(f"facts: [{{when: 'váží (\\d+ g)', equals: '{reference}'}}]").write(reference.split("#")[0], content)
    project.expect({"Šampon váží 60 g.": [], "Šampon váží 90 g.": ["váží 60 g"]}, "expected")


@pytest.mark.parametrize(
    ("path", "said"), [("SAM.Váha", "no such row and column"), ("MYD.Hmotnost", "p.csv:3: The cell")]
)
def test_a_cell_that_is_not_there_is_a_mistake_in_the_rules(project, path, said):
    project.rules(f"facts: [{{when: 'váží (.+)', equals: 'p.csv#{path}'}}]").write("a.md", "Šampon.")
    [error] = project.write("p.csv", "Kód;Hmotnost\nSAM;60 g\nMYD;\n").check()["errors"]
    assert (error["path"], said in error["message"]) == ("copygate.yaml", True)


def test_other_text_with_a_hash_is_the_value(project):
    project.rules("facts: [{when: 'viz (\\S+)', equals: 'faq.html#cena'}]")
    project.expect(
        {"viz faq.html#cena": [], "viz faq.html": ['1:1 fact-viz "viz faq.html" → viz faq.html#cena']}, in_full
    )
