"""The VS Code extension: built, installed in code-server, and looked at through a real browser."""

import json
import re
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from code_server import CodeServer, Window, build_extension
from project import BIN, HEAL, PRICES, ROOT, Project

EXTENSION = ROOT / "editors/vscode"
BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
PAGE = "Náš čaj léčí.\n\nKeňa Nyeri stojí 329 Kč.\n"


@pytest.fixture(scope="module")
def code_server(tmp_path_factory):
    if not (BROWSER and shutil.which("code-server") and shutil.which("npm")):
        pytest.skip("code-server, npm or a browser is not installed")
    folder = tmp_path_factory.mktemp("extension")
    extension = build_extension(folder / "build")
    # The path of a socket must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield CodeServer(Path(home), extension, Project(folder).env)


@pytest.fixture
def window_on(code_server):
    """Opens a project's a.md. Each test has a server of its own, so that no earlier window keeps the machine busy."""
    with ExitStack() as stack:

        def opened(project, program=BIN / "copygate", is_trusted=True):
            code_server.set_program(program)
            address = stack.enter_context(code_server.running(*(["--disable-workspace-trust"] if is_trusted else [])))
            browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=BROWSER)
            stack.callback(browser.close)
            return Window(browser, address, project.root, "a.md")

        yield opened


@pytest.fixture
def site(repo):
    repo.rules(HEAL + "prices: {file: cenik.csv}\n").write("cenik.csv", PRICES.encode("cp1250"))
    return repo.write("a.md", PAGE).write("notes.txt", PAGE)


@pytest.fixture
def without_the_extra(tmp_path):
    """copygate, in a Python that cannot find what the `lsp` extra installs."""
    program = tmp_path / "copygate"
    code = "import sys; sys.modules['pygls'] = None; from copygate.commands import run; run()"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{code}" "$@"\n')
    program.chmod(0o755)
    return program


def test_it_underlines_and_says_which_files_it_checks(window_on, site):
    window = window_on(site)
    window.wait_for_underlines(1)
    window.wait_for(window.status, "copygate: checked")
    site.write("cenik.csv", PRICES.replace("329", "1349").encode("cp1250"))
    window.wait_for_underlines(2)
    window.open("notes.txt")
    window.wait_for(window.status, "copygate: not a page")
    window.open("cenik.csv")
    window.wait_for(window.status, "copygate: misread by the editor")
    window.open("a.md")
    window.wait_for(window.status, "copygate: checked")
    window.wait_for_underlines(2)
    assert window.pop_ups.count() == 0


def test_it_shows_the_programs_error_and_follows_its_setting(window_on, site, code_server, without_the_extra):
    window = window_on(site, without_the_extra)
    window.wait_for(window.status, "copygate: not running")
    window.wait_for(window.pop_ups, "This server needs the `lsp` extra.")
    window.repeat_until(lambda: code_server.set_program(BIN / "copygate"), window.status, "copygate: checked")
    window.wait_for_underlines(1)


def test_it_is_quiet_in_a_folder_with_no_rules(window_on, repo):
    window = window_on(repo.write("a.md", PAGE), "no-such-program")
    window.wait_for(window.status, "copygate: not running")
    assert window.pop_ups.count() == 0
    window.status.click()
    window.wait_for(window.pop_ups, 'The program "no-such-program" was not found.')
    assert window.pop_ups.locator(".codicon-error").count() == 0


def test_it_says_that_restricted_mode_turns_it_off(window_on, site):
    window = window_on(site, is_trusted=False)
    window.wait_for(window.status, "copygate: off in Restricted Mode")
    assert window.underlines.count() == 0


def test_all_its_words_are_translated():
    def read(name):
        return json.loads((EXTENSION / name).read_text(encoding="utf-8"))

    code = "".join(path.read_text(encoding="utf-8") for path in (EXTENSION / "src").glob("*.js"))
    czech = read("l10n/bundle.l10n.cs.json")
    assert set(czech) == {english for _, english in re.findall(r"""\bt\(\s*(["'])(.*?)\1""", code)}
    assert [re.findall(r"{\d}", text) for text in czech] == [re.findall(r"{\d}", text) for text in czech.values()]
    named = set(re.findall(r'"%(\w+)%"', json.dumps(read("package.json"))))
    assert named == set(read("package.nls.json")) == set(read("package.nls.cs.json"))
