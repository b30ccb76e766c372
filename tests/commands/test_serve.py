"""`copygate serve`: a real server, in a real browser."""

import base64
import html
import io
import re
import signal
import socket
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import docx
import pytest
from playwright.sync_api import expect

from project import BIN, HEAL, PRICES, reported

RULES = "# Our rules.\n" + HEAL + "prices: {file: cenik.csv}\n"
PATIENCE_MS = 60_000


@pytest.fixture
def site(repo):
    repo.rules(RULES).write("cenik.csv", PRICES).write("hudba.md", "Říká se, že hudba léčí.\n\nDáme si zázračnou kávu.")
    repo.write("kena.md", "Zázračný čaj. Keňa Nyeri stojí 309 Kč.").commit()
    return repo


@pytest.fixture
def server(site):
    with subprocess.Popen([BIN / "copygate", "serve"], cwd=site.root, env=site.env, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.address = process.stdout.readline().decode().strip()
        yield process
        process.kill()


@pytest.fixture
def page(browser, server):
    """Whatever a test does, the page may ask nothing of another host, and run no script of a text."""
    expect.set_options(timeout=PATIENCE_MS)
    context = browser.new_context()
    page, strange = context.new_page(), []
    page.on("request", lambda request: request.url.startswith(server.address) or strange.append(request.url))
    page.on("dialog", lambda dialog: strange.append(dialog.message))
    page.on("pageerror", strange.append)
    page.goto(server.address)
    yield page
    context.close()
    assert strange == []


def ask(server, path="", method="GET", text="", **headers):
    address = urlsplit(server.address)
    connection = HTTPConnection(address.netloc, timeout=60)
    connection.request(method, path if path.startswith("/") else address.path + path, text.encode(), headers)
    answer = connection.getresponse()
    return answer.status, answer.read().decode()


def tab_to(page, name):
    for _ in range(40):
        page.keyboard.press("Tab")
        if name in page.evaluate("[document.querySelector(':focus')].map(e => (e?.labels?.[0] ?? e)?.innerText)"):
            return
    raise AssertionError(f"Tab does not reach {name}.")


def press(page, name):
    tab_to(page, name)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_text_is_underlined_as_it_is_typed_with_each_amounts_row(page):
    page.keyboard.type("🍵 Čaj léčí")
    expect(page.locator("#underlines .is-finding")).to_have_text(["léčí"])
    page.keyboard.insert_text(".\n\n\tKeňa Nyeri\t339 Kč\nBrazílie Santos 1 kg\t**779** Kč\n\nDort stojí 55 Kč.")
    expect(page.locator("#underlines .is-finding")).to_have_text(["léčí", "339 Kč"])
    assert page.locator("#underlines .is-agrees").all_inner_texts() == ["779** Kč"]
    assert page.locator("#underlines").text_content() == page.input_value("#text")
    assert page.locator("#amounts th small").all_inner_texts() == [
        "Row cenik.csv:2: KEN-250, Keňa Nyeri 250 g, 329 Kč.",
        "Row cenik.csv:4: BRA-1000, Brazílie Santos 1 kg, 779 Kč.",
    ]
    assert "1 amount was NOT CHECKED" in page.locator("#not-checked").inner_text()
    page.fill("#text", "Čaj voní.")
    expect(page.locator("#outcome")).to_contain_text("No written rule was broken.")


def test_a_draft_takes_the_rules_of_its_page_but_not_its_format(page, site):
    site.rules(HEAL + "    only: [app/**]\n")
    page.fill("#text", "Čaj léčí.")
    expect(page.locator("#not-checked")).to_contain_text("rules for certain pages were not applied: heal")
    page.fill("#meant-for", "app/page.json")
    expect(page.locator("#underlines .is-finding")).to_have_text(["léčí"])


def test_what_markdown_would_take_for_code_is_read_or_named(server):
    for text in ["1.       Čaj léčí.", "-\t\tČaj léčí.", "~~~~~\nČaj léčí.", "It`s léčí, it`s", "---\nČaj\n\n\tléčí"]:
        assert '"Health claim.">léčí</mark>' in ask(server, "en/typed", "POST", text)[1], text
    for text in ["Čaj.\n\n[čaj]: léčí", "Čaj <!-- léčí -->", "Čaj {{ léčí }}"]:
        assert re.search("NOT CHECKED: (čaj, )?léčí", ask(server, "en/typed", "POST", text)[1]), text
    assert "NOT CHECKED: our, tea, cures" in ask(server, "en/typed", "POST", "Buy <our tea cures> today.")[1]
    markdown = "---\nslug: caj\n---\n# Č**aj**\n\n1. [Voní](https://example.cz/caj)&nbsp;<b>mátou</b>."
    assert "NOT CHECKED" not in ask(server, "en/typed", "POST", markdown)[1]
    assert "No text was found" in ask(server, "en/file?file=a.html", "POST", "<img src=a.png>")[1]


def test_a_table_that_is_pasted_from_a_spreadsheet_keeps_its_headers(page):
    page.fill("#text", "Ceník\n\t250 g\t1 kg\nBrazílie Santos\t779 Kč\t219 Kč\nČaj léčí.")
    expect(page.locator("#underlines .is-finding")).to_have_text(["779 Kč", "219 Kč", "léčí"])
    places = [footer.partition(" ·")[0] for footer in page.locator(".finding footer").all_inner_texts()]
    assert places == ["Line 3, column 17", "Line 3, column 24", "Line 4, column 5"]


def test_it_recovers_when_the_rules_file_comes_back(site, server):
    (site.root / "copygate.yaml").unlink()
    assert ask(server, "en/findings")[0] == 422
    site.rules(RULES)
    assert ask(server, "en/findings")[0] == 200


@pytest.mark.parametrize(
    ("text", "underlined"),
    [
        ("Káva\tCena (Kč)\nKeňa Nyeri\t309", "309"),
        ("Káva\tBalení\tCena (Kč)\nAfrika\nKeňa Nyeri\t250 g\t309", "309"),
        ("---\nPředmět: Tip #1 čaj léčí\n---\nDobrý den.", "léčí"),
        ("•\tČaj voní\n•\tČaj léčí", "léčí"),
        ("\ufeff\ufeffČaj léčí", "léčí"),
        ("Káva na splátky.\nO něčem jiném: RPSN.", "splátky"),
    ],
)
def test_texts_from_other_programs(site, server, text, underlined):
    site.rules(RULES + "required: [{when: splátky, must_have: RPSN, within: paragraph, reason: r}]")
    assert re.findall('class="is-finding"[^>]*>([^<]*)', ask(server, "en/typed", "POST", text)[1]) == [underlined]


def test_the_edit_that_broke_the_rules_is_shown(site, server):
    site.replace("copygate.yaml", "words:", "wrds:")
    assert "<ins>+    wrds: [léčit]</ins>" in ask(server, "en/changes")[1]


def test_a_mistyped_page_does_not_drop_its_rules_in_silence(site, server):
    site.rules(HEAL + "    only: [newsletter/**]\n")
    assert "not for a page of that name: heal." in ask(server, "en/typed?for=newsleter/a.md", "POST", "Léčí.")[1]


def test_a_word_file_is_dropped(page):
    document, saved = docx.Document(), io.BytesIO()
    document.add_heading("Čaj léčí")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Keňa Nyeri", "339 Kč"), strict=True):
        cell.text = text
    document.save(saved)
    dragged = page.evaluate_handle(
        """content => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([Uint8Array.from(atob(content), c => c.charCodeAt(0))], "Leták.docx"));
            return dragged;
        }""",
        base64.b64encode(saved.getvalue()).decode(),
    )
    page.dispatch_event("#text", "drop", {"dataTransfer": dragged})
    expect(page.locator(".prose .is-finding")).to_have_text(["léčí", "339 Kč"])
    for name, said in (("old.doc", "Save it from Word as .docx"), ("damaged.docx", "cannot be opened")):
        page.set_input_files("#file", {"name": name, "mimeType": "application/msword", "buffer": b"abc"})
        expect(page.locator("main")).to_contain_text(said)
        expect(page.locator(".clean")).to_have_count(0)


def test_a_draft_is_never_left_looking_clean(page, site, server):
    page.fill("#text", "Čaj voní.")
    expect(page.locator(".clean")).to_be_visible()
    site.replace("copygate.yaml", "words:", "wrds:")
    page.keyboard.type(" ")
    expect(page.locator("#outcome")).to_contain_text('copygate.yaml:4: Unknown key "wrds"')
    server.send_signal(signal.SIGINT)
    assert server.wait(60) == 130
    page.keyboard.type(" ")
    expect(page.locator("#outcome")).to_have_text("The text was NOT CHECKED: copygate does not answer. Start it again.")


def test_a_false_alarm_is_answered_by_keyboard_alone(page, site):
    press(page, "Findings")
    press(page, "This is a false alarm")
    tab_to(page, "Why is the text all right?")
    page.keyboard.type("A proverb.")
    press(page, "Show the change")
    assert '+    in_sentence: "Říká se, že hudba léčí."' in page.locator(".diff ins").all_inner_texts()
    assert site.read("copygate.yaml") == RULES
    press(page, "Save to the rules")
    assert '+    why: "A proverb."' in page.locator(".diff ins").all_inner_texts()
    assert site.git("status", "--short") == "M copygate.yaml"
    assert reported(site.check()) == ["kena.md:1:32 price → 329 Kč"]
    press(page, "Back to the findings")
    assert page.locator(".finding mark").all_inner_texts() == ["309 Kč"]


def test_selected_words_are_banned_in_czech_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 700})
    for link in ("Česky", "Stránky", "hudba.md"):
        page.get_by_role("link", name=link).click()
    page.locator(".prose p").last.evaluate("p => getSelection().setBaseAndExtent(p.firstChild, 8, p.firstChild, 17)")
    page.get_by_role("link", name="Zakázat vybraná slova").click()
    expect(page.locator("#preview mark")).to_have_text(["zázračnou"])
    page.get_by_role("link", name="zázračný", exact=True).click()
    expect(page.locator("#preview mark")).to_have_text(["zázračnou", "Zázračný"])
    assert "zázračnými" in page.locator("#preview ul").inner_text()
    page.fill("[name=reason]", "Nic neslibujeme.")
    page.get_by_role("button", name="Ukázat změnu").click()
    page.wait_for_selector("#save")
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Uložit do pravidel").click()
    expect(page.locator("main")).to_contain_text("Uloženo.")
    assert "kena.md:1:1 banned-zazracny" in reported(site.check())


def test_words_that_are_selected_in_a_draft_can_be_banned_and_the_draft_stays(page):
    expect(page.locator("#text")).to_be_focused()
    page.keyboard.type("Dejte si presso")
    page.keyboard.press("Control+Shift+ArrowLeft")
    press(page, "Ban the selected words")
    assert page.input_value("[name=words]") == "presso"
    press(page, "Check a text")
    expect(page.locator("#text")).to_have_value("Dejte si presso")


def test_only_the_change_that_is_shown_can_be_saved(page, site, server):
    page.goto(server.address + "en/ban?words=presso&reason=r")
    site.write("copygate.yaml", RULES + "# Edited meanwhile.\n")
    page.get_by_role("button", name="Save to the rules").click()
    expect(page.get_by_role("alert")).to_contain_text("changed meanwhile, so nothing was saved")
    assert site.read("copygate.yaml") == RULES + "# Edited meanwhile.\n"
    page.get_by_role("button", name="Save to the rules").click()
    expect(page.locator("main")).to_contain_text("Saved.")
    assert "presso" in site.read("copygate.yaml").partition("# Edited meanwhile.\n")[0]
    page.goto(server.address + "en/ban?words=latte&reason=r")
    page.fill("[name=words]", "another")
    expect(page.locator("#save")).to_be_hidden()


def test_a_rule_that_would_only_move_on_can_skip_the_page(page, site, server):
    site.rules("validity: {}").write("kena.md", "Čaj stojí 89 Kč.\n\nKáva stojí 99 Kč.")
    page.goto(server.address + "en/excuse?page=kena.md&line=1&column=11&rule=validity&reason=r")
    page.get_by_role("link", name="Let the rule skip this page").click()
    page.get_by_role("button", name="Save to the rules").click()
    expect(page.locator("main")).to_contain_text('skip: ["/kena.md"]')
    assert reported(site.check()) == []


def test_a_locked_rule_takes_no_exception(site, server):
    site.replace("copygate.yaml", "author: legal", "locked: true")
    assert "The rule is locked" in ask(server, "en/findings")[1]
    status, said = ask(server, "en/excuse?page=hudba.md&line=1&column=19&rule=heal&reason=r", "POST")
    assert (status, "is locked" in said) == (422, True)


def test_the_rules_the_list_and_the_pages_are_shown_as_they_are_now(page, site):
    page.get_by_role("link", name="Rules").click()
    assert page.locator(".rule h3").all_inner_texts() == ["heal", "price"]
    assert "léčili" in page.locator(".rule details").text_content()
    page.get_by_role("link", name="Findings").click()
    expect(page.locator(".finding")).to_have_count(2)
    site.replace("cenik.csv", "329", "309")
    page.reload()
    expect(page.locator(".finding mark")).to_have_text(["léčí"])
    site.write("hudba.md", "Čaj léčil.")
    page.reload()
    expect(page.locator(".finding mark")).to_have_text(["léčil"])
    page.get_by_role("link", name="Price list").click()
    page.fill("[name=item]", "keňa")
    page.keyboard.press("Enter")
    expect(page.locator("tbody td")).to_have_text(["2", "KEN-250", "Keňa Nyeri", "250 g", "309 Kč", ""])


def test_text_stays_text_and_no_view_is_wider_than_a_phone(page, site, server):
    markup = "<img src=x onerror=alert(1)>"
    name = f'"{markup}.md'
    site.write(name, f"Čaj léčí {markup.replace('<', '&lt;')} " + "a" * 90).write(
        "cenik.csv", f"{PRICES}X;{markup};;1;;"
    )
    site.replace("copygate.yaml", "Health claim.", markup)
    page.set_viewport_size({"width": 360, "height": 700})
    page.fill("#text", f"</textarea>{markup} léčí")
    expect(page.locator("#underlines")).to_have_text(f"</textarea>{markup} léčí")
    query = urlencode({"page": name, "line": 1, "column": 5, "rule": "heal", "words": markup, "reason": markup})
    for view in ("draft", "findings", "pages", "page", "rules", "prices", "excuse", "ban", "changes"):
        assert page.goto(f"{server.address}cs/{view}?{query}").status == 200
        expect(page.locator("main")).to_contain_text(markup)
        assert (page.locator("img").count(), page.evaluate("document.documentElement.scrollWidth")) == (0, 360), view


def test_it_answers_only_its_own_page(site, server):
    port = urlsplit(server.address).port
    assert server.address.startswith("http://127.0.0.1:")
    assert ask(server, "en/findings", Host=f"localhost:{port}", Origin=f"http://localhost:{port}")[0] == 200
    for path in ("/", "/en/findings", f"/{'0' * 32}/en/findings", "/%C4%8D/en/findings"):
        assert ask(server, path)[0] == 403
    assert ask(server, "en/findings", Host=f"shop.example:{port}")[0] == 403
    save = html.unescape(re.search(r'method="post" action="([^"#]+)', ask(server, "en/ban?words=a&reason=r")[1])[1])
    for origin in ("http://shop.example", "null", f"http://127.0.0.1:{port + 1}"):
        assert ask(server, f"en/{save}", "POST", Origin=origin)[0] == 403
    assert site.read("copygate.yaml") == RULES
    assert ask(server, f"en/{save}", "POST", Origin=f"http://127.0.0.1:{port}")[0] == 303


def test_it_shows_no_file_that_is_not_a_page(site, server):
    site.write("secret.txt", "A password.")
    for name in ("secret.txt", "../site/hudba.md", "%00"):
        status, said = ask(server, f"en/page?page={name}")
        assert (status, "no such page" in said) == (422, True)


def test_what_keeps_it_from_starting_is_said(project):
    assert "No copygate.yaml" in project.run("serve").stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = project.rules(HEAL).run("serve", f"--port={taken.getsockname()[1]}")
    assert (done.returncode, "cannot be used. Choose another" in done.stderr) == (2, True)
