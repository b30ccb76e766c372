"""The HTML report, in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from project import HEAL, PRICES

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not BROWSER, reason="neither chromium nor google-chrome is installed")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


def open_report(browser, project, width=1200):
    project.run("check", "--format=html", "--output=report.html")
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
    page.select_option("#rule", "cena")
    assert page.locator(".finding mark:visible").count() == sum(finding["rule"] == "cena" for finding in findings)
    page.select_option("#page", path)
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
    assert page.locator(".made").inner_text() == f"25. 12. 2026 · commit {commit[:7]}"
    assert (
        page.locator(".accepted header").inner_text() == "old.md · Accepted by Tester on 2026-12-25: Printed in 2020."
    )
    assert page.locator(".upcoming header").inner_text() == "From 1. 1. 2027 · a.md"
    assert page.locator(".unchecked").inner_text().startswith("1 amount was NOT CHECKED")
    groups = ["Keňa Nyeri 250 g", "Amounts that nothing checks", "Brazílie Santos 1 kg"]
    assert page.locator("#amounts th").all_text_contents() == groups
    assert "Keňa Nyeri za 339 Kč." in page.locator("#amounts").inner_text()


def test_a_phone_needs_no_sideways_scrolling(browser, shop):
    assert open_report(browser, shop, width=360).evaluate("document.documentElement.scrollWidth") == 360


def test_page_text_stays_text(browser, project):
    sentence = "Čaj léčí <script>alert(1)</script> <img src=x onerror=alert(1)>"
    page = open_report(browser, project.rules(HEAL).write('"><b>.md', sentence.replace("<", "&lt;")))
    assert page.locator("blockquote").inner_text() == sentence
    assert page.locator("h3").inner_text() == '"><b>.md'
