"""The HTML report, in a real browser."""

from playwright.sync_api import expect

from examples import commit_list
from project import HEAL, PRICES


def open_report(browser, project, *arguments, width=1200):
    project.run("check", *arguments, "--format=html", "--output=report.html")
    page = browser.new_page(viewport={"width": width, "height": 800})
    events = []
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("dialog", lambda dialog: events.append(dialog.message))
    address = (project.root / "report.html").as_uri()
    page.goto(address)
    assert events == [address]
    return page


def test_filters_narrow_the_findings_and_the_amounts(browser, shop):
    answer = shop.check()
    findings = answer["findings"]
    path = next(finding["path"] for finding in findings if finding["kind"] == "price")
    page = open_report(browser, shop)
    assert page.locator(".finding mark:visible").all_text_contents() == [finding["text"] for finding in findings]
    assert page.locator("#amounts [data-page]:visible").count() == sum(answer["verdicts"].values())
    page.fill("#rule", "cena")
    assert page.locator(".finding mark:visible").count() == sum(finding["rule"] == "cena" for finding in findings)
    page.fill("#page", path)
    assert page.locator(".finding mark:visible").count() == sum(
        (f["rule"], f["path"]) == ("cena", path) for f in findings
    )
    assert page.locator("#amounts [data-page]:visible").count() == len(shop.json("prices", path)["amounts"])


def test_the_report_says_what_is_wrong_on_the_site_today(browser, repo):
    repo.rules(HEAL + "prices: {file: cenik.csv}\nvalidity: {}").write("cenik.csv", PRICES).write("old.md", "Čaj léčí.")
    repo.commit()
    repo.run("accept", "--reason=Printed in 2020.")
    repo.write(
        "a.md", "Brazílie Santos 1 kg za 779 Kč. Keňa Nyeri za 339 Kč. Ceny platí do 31. 12. 2026.\n\nDort 55 Kč."
    )
    commit = repo.commit()
    page = open_report(browser, repo)
    assert page.locator(".made").inner_text() == f"25 December 2026 · commit {commit[:7]}"
    assert (
        page.locator(".accepted header").inner_text() == "old.md · Accepted by Tester on 2026-12-25: Printed in 2020."
    )
    assert page.locator(".upcoming header").inner_text() == "From 1 January 2027 · a.md"
    assert page.locator(".unchecked").inner_text().startswith("1 amount was NOT CHECKED")
    groups = ["Keňa Nyeri 250 g", "Amounts that were not checked", "Brazílie Santos 1 kg"]
    assert page.locator("#amounts th span").all_text_contents() == groups
    assert "Keňa Nyeri za 339 Kč." in page.locator("#amounts").inner_text()


def test_a_phone_needs_no_sideways_scrolling(browser, shop):
    assert open_report(browser, shop, width=360).evaluate("document.documentElement.scrollWidth") == 360


def test_page_text_stays_text(browser, project):
    sentence = "Čaj léčí <script>alert(1)</script> <img src=x onerror=alert(1)>"
    page = open_report(browser, project.rules(HEAL).write('"><b>.md', sentence.replace("<", "&lt;")))
    assert page.locator("blockquote").inner_text() == sentence
    assert page.locator("h3").inner_text() == '"><b>.md'


def test_filters_are_searched_and_show_in_print(browser, priced):
    priced.rules(HEAL + "prices: {file: cenik.csv}\nformats: [{id: money, money: 1 290 Kč}]")
    priced.write("káva/a.md", "Keňa Nyeri za 329,- Kč. Brazílie Santos 1 kg za 779 Kč.").write("čaj/a.md", "Čaj léčí.")
    page = open_report(browser, priced)
    amounts, findings = page.locator("#amounts b:visible"), page.locator(".finding mark:visible")
    for field, typed, shown_findings, shown_amounts in [
        ("#page", "KAVA", ["329,- Kč"], 2),
        ("#rule", "mon", ["329,- Kč"], 1),
        ("#rule", "heal", ["léčí"], 0),
        ("#words", "brazilie", [], 1),
    ]:
        page.fill(field, typed)
        assert (findings.all_text_contents(), amounts.count()) == (shown_findings, shown_amounts)
        page.fill(field, "")
    page.fill("#rule", "heal")
    page.emulate_media(media="print")
    assert page.locator("#filters").inner_text() == "Only a part is shown. Rule: heal"
    assert page.locator("#findings h2").inner_text() == "Findings 1 / 2"


def test_what_was_not_checked_comes_first_and_leads_to_its_section(browser, priced):
    priced.write("a.md", "Keňa Nyeri za 339 Kč.\n\n" * 20 + "# Dorty\n\nDort 55 Kč.").write("b.md", b"\0")
    page = open_report(browser, priced.write("c.html", "<p>Our tea is the best one in the whole town.</p>"))
    top = page.locator("#not-checked")
    expect(top).to_be_in_viewport(ratio=1)
    expect(top.locator("li")).to_contain_text(["b.md: This is binary data", "1 amount was NOT CHECKED", "c.html"])
    page.fill("#words", "339")
    top.locator("a").click()
    expect(page.get_by_text("Amounts that were not checked")).to_be_in_viewport()
    page.get_by_role("link", name="Findings (20)").click()
    expect(page.locator("#findings h2")).to_be_in_viewport()
    assert page.locator(".answer").first.inner_text() == 'For a false alarm: copygate excuse a.md:1:15 --reason "…"'


def test_notes_on_accepted_entries_do_not_crowd_the_top(browser, accepted_site):
    page = open_report(browser, accepted_site.write("caj.md", "Čaj voní."))
    assert page.locator("#not-checked").count() == 0
    assert "accept --prune" in page.locator("#notes").inner_text()


def test_a_past_days_report_has_what_an_inspector_asks_for(browser, sale):
    sale.write("akce.md", "# Vánoce\n\n| Čaj | Cena |\n|-|-|\n| Matcha Premium | ~~400 Kč~~ 300 Kč |")
    commit = sale.commit("2026-12-19")
    (sale.root / "akce.md").unlink()
    commit_list(sale.rules(HEAL + "prices: {file: cenik.csv}"), "2026-12-24", "Matcha Premium;900;;;")
    page = open_report(browser, sale, "--at=2026-12-22", "--lang=en", width=360)
    assert page.locator("h1").inner_text() == "The site as it was on 22 December 2026"
    assert f"commit {commit}, of 19 December 2026 at 12:00 (+0100)" in page.locator(".made").inner_text()
    assert page.locator("#texts td").all_inner_texts() == ["Čaj", "Cena", "Matcha Premium", "400 Kč 300 Kč"]
    assert page.locator("#texts s").inner_text() == "400 Kč"
    assert page.locator("#rules h3").all_inner_texts() == ["price", "discount"]
    row, lowest = page.locator("#amounts th small").all_inner_texts()
    assert (
        row
        == "Row cenik.csv:2: Matcha Premium, 500 Kč, on sale for 300 Kč from 20 December 2026 until 31 December 2026."
    )
    assert lowest.startswith('In the 30 days before 20 December 2026, the lowest price of "Matcha Premium" was 400 Kč')
    assert page.evaluate("document.documentElement.scrollWidth") == 360
