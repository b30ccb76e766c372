"""The HTML report, in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from project import HEAL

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
    assert page.locator("mark:visible").all_text_contents() == [finding["text"] for finding in findings]
    assert page.locator("#amounts tbody tr:visible").count() == sum(answer["verdicts"].values())
    page.select_option("#rule", "cena")
    assert page.locator("mark:visible").count() == sum(finding["rule"] == "cena" for finding in findings)
    page.select_option("#page", path)
    assert page.locator("mark:visible").count() == sum((f["rule"], f["path"]) == ("cena", path) for f in findings)
    assert page.locator("#amounts tbody tr:visible").count() == len(shop.json("prices", path)["amounts"])


def test_a_phone_needs_no_sideways_scrolling(browser, shop):
    assert open_report(browser, shop, width=360).evaluate("document.documentElement.scrollWidth") == 360


def test_page_text_stays_text(browser, project):
    sentence = "Čaj léčí <script>alert(1)</script> <img src=x onerror=alert(1)>"
    page = open_report(browser, project.rules(HEAL).write('"><b>.md', sentence.replace("<", "&lt;")))
    assert page.locator("blockquote").inner_text() == sentence
    assert page.locator("h3").inner_text() == '"><b>.md'
