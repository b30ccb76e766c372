import json

from project import ROOT, read_tsv


def test_marketing_words_and_phrases_in_their_forms(project):
    rows = read_tsv(ROOT / "tests/words/czech.tsv")
    project.rules(
        json.dumps({"banned": [{"id": row["entry"], "words": [row["entry"]], "reason": "r"} for row in rows]})
    )
    wanted = {(row["entry"], form) for row in rows for form in row["matches"].split("|")}
    unwanted = {(row["entry"], form) for row in rows for form in row.get("does_not_match", "").split("|") if form}
    found = {
        (f["rule"], f["text"]) for f in project.findings("\n\n".join(form for _, form in sorted(wanted | unwanted)))
    }
    assert wanted - found == set()
    assert unwanted & found == set()


def test_negation_and_single_forms(project):
    project.rules(
        "banned: [{words: [léčit, zdravý], negated: true, "
        "add_forms: {léčit: [léčen]}, drop_forms: [zdraví], reason: r}]"
    )
    assert project.hits("Neléčí, léčen, nezdravá, zdraví, léčivý.") == ["Neléčí", "léčen", "nezdravá"]
    forms = project.run("forms", "zdravý").stdout.split("\n")
    assert ("nezdravá" in forms, "zdraví" in forms) == (True, False)
