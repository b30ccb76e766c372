import pytest


@pytest.mark.parametrize(
    ("count", "text", "length"),
    [
        ("characters", "Če\u0301 👨‍👩‍👧 **a**", 6),
        ("words", "Čaj – jen 1 290 Kč", 4),
        ("x", "Čaj 👨‍👩‍👧 € https://example.cz/a/very/long/address/indeed", 4 + 3 + 3 + 23),
        ("sms", "Caj 5€", 7),
        ("sms", "Čaj 5€ 😀", 9),
    ],
)
def test_both_limits_are_inclusive(project, count, text, length):
    limits = {"exact": (length, length), "short": (length + 1, 99), "long": (0, length - 1)}
    project.rules(
        "lengths:\n"
        + "".join(
            f"  - {{id: {name}, of: paragraph, count: {count}, min: {low}, max: {high}}}\n"
            for name, (low, high) in limits.items()
        )
    )
    assert [finding["rule"] for finding in project.findings(text)] == ["long", "short"]


def test_what_is_measured(project):
    parts = ("seo.title", "slug", "h1", "heading", "sentence", "page")
    project.rules("lengths:\n" + "".join(f"  - {{id: {part}, of: {part}, max: 6}}\n" for part in parts))
    findings = project.findings(
        "---\nseo: {title: Dlouhý.}\nslug: dlouha-adresa\n---\n# Nadpis 1\n## Nadpis 2\nAno. Delší věta.\n"
    )
    assert [(f["rule"], f["line"], f["column"]) for f in findings] == [
        ("sentence", 2, 14), ("seo.title", 2, 14), ("slug", 3, 7), ("h1", 5, 3), ("heading", 5, 3), ("page", 5, 3),
        ("heading", 6, 4), ("sentence", 7, 6),
    ]  # fmt: skip


def test_an_empty_field_is_too_short(project):
    project.rules("lengths: [{of: title, min: 5}]").expect({'---\ntitle: ""\n---': [2], "---\na: b\n---": []}, "line")


def test_x_counts_a_bare_address(project):
    project.rules("lengths: [{of: paragraph, max: 22, count: x}]")
    project.expect({"bit.ly/abc": ["bit.ly/abc"], "Kava.CZ": ["Kava.CZ"], "tj.káva": []})
