"""Input that is huge, broken or built to hurt: the right answer or exit 2, and the other pages are still checked."""

import io
import os
import pty
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import pytest

from catalog.reading_helpers import ROWS, listed
from office_files import word, xlsx
from project import HEAL, PRICES, briefly, messages

MEMORY = "ulimit -v 500000"
linux = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="reads /proc and limits address space")
several_cores = pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="one core starts no workers")

ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
SLOW_PAGE = "> # a\nb\n" * 30_000

CHECKED = {
    "a list 30 deep": "".join("  " * depth + "- a\n" for depth in range(30)),
    "footnote openers": "[^" * 20_000,
    "a sparse table": "|" + "a|" * 256 + "\n|" + "-|" * 256 + "\n" + "a\n" * 10_000,
    "one line of 2 MB": "slovo a " * 250_000,
    "one word of 1 MB": "a" * 1_000_000,
    "unclosed tags": "{{ a {% b {{< c {# d <a " * 5_000,
    "unclosed comments": "<!-- a " * 100_000,
    "unclosed scripts": "<script>" * 100_000,
    "unclosed template comments": "{% comment %} " * 50_000,
    "a letter with a million accents": "a" + "\u0301\u0316" * 500_000,
    "amounts in one sentence": "Keňa Nyeri stojí 329 Kč, " * 2_000,
}
REFUSED = {
    "a list 500 deep": ("".join("  " * depth + "- a\n" for depth in range(500)), "nesting"),
    "quotes 100,000 deep": (">" * 100_000 + " a", "nesting"),
    "a page of 6 MB": ("a " * 3_000_000, "limit of 5 MB"),
    "too many cells": ("|a|b|\n|-|-|\n" + "|a|b|\n" * 60_000, "table cells"),
    "too many lines": ("a\n" * 500_000, "lines"),
    "too many template tags": ("{{ a }}" * 250_000, "template tags"),
    "too many findings": ("léčí " * 25_000, "findings"),
    "an alias bomb": (f"---\n{ALIAS_BOMB}---\n", "alias"),
    "aliases of a long text": (f"---\na: &a {'x y ' * 150_000}\nb: [{'*a,' * 5_000}]\n---\n", "alias"),
    "a TOML key 50,000 deep": (f"+++\n{'a.' * 50_000}a = 1\n+++\n", "nesting"),
    "JSON 100,000 deep": ('{"a":' * 100_000 + "1" + "}" * 100_000, "nesting"),
    "quadratic quotes": (SLOW_PAGE, "took too long"),
    "binary data": ("\x89PNG\0\0\0\rIHDR\0\1", "binary data"),
}


def check_beside_a_plain_page(project, text):
    project.rules(HEAL + "prices: {file: cenik.csv}").write("cenik.csv", PRICES)
    project.write("odd.md", text + "\n\nČaj léčí.\n").write("plain.md", "Čaj léčí.")
    return project.call("bash", "-c", f"{MEMORY}; copygate check --lang=en")


@linux
@pytest.mark.parametrize("name", CHECKED)
def test_an_odd_page_is_checked_to_its_end(project, name):
    done = check_beside_a_plain_page(project, CHECKED[name])
    assert (done.returncode, done.stderr) == (1, "")
    assert f"odd.md:{CHECKED[name].count(chr(10)) + 3}:5" in done.stdout


@linux
@pytest.mark.parametrize("name", REFUSED)
def test_a_page_past_a_limit_is_an_error_of_its_own(project, name):
    text, cause = REFUSED[name]
    done = check_beside_a_plain_page(project, text)
    assert done.returncode == 2
    assert "odd.md" in done.stderr and cause in done.stderr
    assert "plain.md:1:5" in done.stdout


CHECKED_FORMATS = {
    "rows.csv": "a,b\n" + "Čaj,1\n" * 10_000 + "Čaj léčí.",
    "quotes.csv": "a,b\n" + 'a"' * 100_000 + '\n"Čaj léčí.',
    "strings.po": 'msgid "a"\nmsgstr ""\n' + '"a "\n' * 50_000 + '"Čaj léčí."',
    "bindings.vue": '<a :b="c" ' * 20_000 + "<p>Čaj léčí.",
    "scripts.vue": "<script " * 50_000 + "<p>Čaj léčí.",
    "blocks.svelte": "{#if a}b{/if} " * 10_000 + "<p>Čaj léčí.",
    "fences.astro": "\n" * 200_000 + "<p>Čaj léčí.",
    "quotes.php": "<?php " + "a' b\n" * 50_000 + "?><p>Čaj léčí.",
    "helpers.hbs": "{{#if a " * 20_000 + "<p>Čaj léčí.",
    "hidden.mjml": "<b hidden>a</b>" * 10_000 + "<p>Čaj léčí.",
    "chain.js": "a" + ".b('c')" * 30_000 + "; d('Čaj léčí.')",
    "sum.ts": "const a = " + "'b ' + " * 30_000 + "'Čaj léčí.'",
    "calls.js": "a(" * 5_000 + "'Čaj léčí.'" + ")" * 5_000,
    "boxes.tsx": "<a>" * 500 + "Čaj léčí." + "</a>" * 500,
    "unclosed.jsx": "<A b={c}>" * 500 + "<p>Čaj léčí.",
    "links.tsx": "<p>a " + "<B>c</B>{d} " * 20_000 + "Čaj léčí.</p>",
    "directives.blade.php": "@if(a) {{ b {!! c @php " * 5_000 + "<p>Čaj léčí.",
    "tags.latte": "{if $a}{='b'}{/if} " * 10_000 + "<p>Čaj léčí.",
    "tags.ejs": "<% a <%= " * 50_000 + "<p>Čaj léčí.",
    "tags.erb": "<%= a 'b' %>" * 20_000 + "<p>Čaj léčí.",
    "tags.liquid": "{{ a {% capture b " * 20_000 + "<p>Čaj léčí.",
    "tags.jinja": "{{ a {% b {# c #} " * 20_000 + "<p>Čaj léčí.",
    "choices.json5": "{a: '" + "{b, select, c {" * 20_000 + "Čaj léčí.'}",
    "outlook.html": "<!--[if mso]>" * 20_000 + "<p>Čaj léčí.",
    "boxes.qmd": "::: a\n" * 10_000 + "Čaj léčí.",
}
REFUSED_FORMATS = {
    "bomb.yaml": (lambda: ALIAS_BOMB, "alias"),
    "deep.yaml": (lambda: "[" * 100_000, "nesting"),
    "deep.json": (lambda: "[" * 100_000 + "]" * 100_000, "nesting"),
    "deep.toml": (lambda: "a." * 50_000 + "a = 1", "nesting"),
    "deep.json5": (lambda: "// a\n" + "[" * 100_000 + "]" * 100_000, "nesting"),
    "deep.ts": (lambda: "[" * 100_000 + "1" + "]" * 100_000, "nesting"),
    "deep.php": (lambda: "<?php " + "[" * 50_000 + "]" * 50_000 + ";", "nesting"),
    "deep.tsx": (lambda: "<a>{" * 1_000 + "1" + "}</a>" * 1_000, "nesting"),
    "angles.tsx": (lambda: "1" + "<a>" * 100_000, "nesting: the limit is 1000."),
    "dense.js": (lambda: "1;" * 2_400_000, "signs of code"),
    "braces.latte": (lambda: "{a " * 100_000, "took too long"),
    "tags.ejs": (lambda: "<%= a %>" * 250_000, "template tags"),
    "huge.csv": (lambda: "a," * 3_000_000, "limit of 5 MB"),
    "braces.svelte": (lambda: "{ a " * 100_000, "took too long"),
    "tags.vue": (lambda: "{{ a }}" * 250_000, "template tags"),
    "unpacked.docx": (lambda: word(footnotes=b" " * 201_000_000), "once unpacked"),
    "entities.docx": (lambda: word(footnotes='<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "XML entities"),
    "deep.docx": (lambda: word(footnotes="<a>" * 100_000), "nesting: the limit is 1000."),
    "paragraphs.docx": (lambda: word(footnotes="<a>" + "<p/>" * 250_000), "paragraphs"),
    "text.docx": (lambda: word(footnotes=b"<p><t>" + b"a " * 95_000_000 + b"</t></p>"), "megabytes of text"),
}


def check_a_file_beside_a_plain_page(project, name, content):
    project.rules(HEAL).write(name, content).write("plain.md", "Čaj léčí.")
    return project.call("bash", "-c", f"{MEMORY}; copygate check --lang=en {name} plain.md")


@linux
@pytest.mark.parametrize("name", CHECKED_FORMATS)
def test_an_odd_file_of_another_format_is_checked_to_its_end(project, name):
    done = check_a_file_beside_a_plain_page(project, name, CHECKED_FORMATS[name])
    assert (done.returncode, done.stderr) == (1, "")
    assert f"{name}:{CHECKED_FORMATS[name].count(chr(10)) + 1}:" in done.stdout


@linux
@pytest.mark.parametrize("name", REFUSED_FORMATS)
def test_a_file_of_another_format_past_a_limit(project, name):
    content, cause = REFUSED_FORMATS[name]
    done = check_a_file_beside_a_plain_page(project, name, content())
    assert done.returncode == 2
    assert name in done.stderr and cause in done.stderr
    assert "plain.md:1:5" in done.stdout


def test_a_runaway_pattern_is_named(project):
    project.rules("banned: [{id: runaway, pattern: '(a|aa)+$', reason: r}]").write("a.md", "a" * 60 + "!")
    answer = project.use_real_processes().check()
    assert answer["exit"] == 2
    assert "runaway (copygate.yaml:1)" in messages(answer["errors"])


@pytest.mark.parametrize(("text", "cause"), [(ALIAS_BOMB, "alias"), ("#" * 6_000_000, "5 MB")], ids=["bomb", "huge"])
def test_rules_past_a_limit(project, text, cause):
    answer = project.rules(text).write("a.md", "Čaj.").check()
    assert answer["exit"] == 2
    assert cause in messages(answer["errors"])


@linux
@pytest.mark.parametrize(
    ("name", "opening", "row", "closing"),
    [
        ("a.json", "[", '{"name": "Čaj", "price": 1},', "{}]"),
        ("a.xml", "<SHOP>", "<SHOPITEM><PRODUCT>Čaj</PRODUCT><PRICE_VAT>1</PRICE_VAT></SHOPITEM>", "</SHOP>"),
        ("a.md", "|Název|Cena|\n|-|-|\n", "|Čaj|1|\n", ""),
    ],
)
def test_a_price_list_past_the_limit_is_refused_before_it_fills_the_memory(project, name, opening, row, closing):
    project.write(name, opening + row * 390_000 + closing).rules(f"prices: {{file: {name}}}")
    assert "Too many" in project.call("bash", "-c", f"{MEMORY}; copygate prices --list").stderr


def with_sheet(change):
    """A workbook whose sheet's XML has been tampered with."""
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(xlsx(A=ROWS))) as old, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name), None, 1)
    return data.getvalue()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 201_000_000, "once unpacked"),
        (lambda xml: xml.replace(b'r="D3"', b'r="XFD1048576"'), "cells in a sheet"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "XML entities"),
    ],
)
def test_a_workbook_that_would_not_fit_in_memory(project, change, cause):
    answer = listed(project, "a.xlsx", with_sheet(change))
    assert answer["exit"] == 2
    assert cause in messages(answer["errors"])


def test_files_that_cannot_be_read(project):
    project.rules(HEAL).write("plain.md", "Čaj léčí.")
    (project.root / "loop.md").symlink_to("loop.md")
    (project.root / "dangling.md").symlink_to("gone.md")
    (project.root / "folder-loop").symlink_to(".")
    os.mkfifo(project.root / "pipe.md")
    answer = project.check()
    assert [error["path"] for error in answer["errors"]] == ["dangling.md", "loop.md", "pipe.md"]
    assert briefly(answer["findings"]) == ["plain.md:1:5 heal"]


def test_a_page_and_a_folder_without_permission(project):
    project.rules(HEAL).write("page.md", "Čaj.").write("folder/page.md", "Čaj.")
    for name in ("page.md", "folder"):
        (project.root / name).chmod(0)
    # The superuser reads anything, unless it gives that power up.
    powerless = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    done = project.call(*powerless, "copygate", "check")
    (project.root / "folder").chmod(0o700)
    assert done.returncode == 2
    assert "page.md" in done.stderr and "folder" in done.stderr


@pytest.fixture
def large_site(project):
    project.rules(HEAL)
    for number in range(40):
        project.write(f"{number}.md", "Dobrý čaj. " * 2_000 + "Léčí.")
    return project


def start_busy_run(project):
    """A run that is held up by one slow page, and the worker that holds it.

    The largest page goes to the worker that is started first. Which worker gets busy first is up to the scheduler.
    """
    project.write("slow.md", SLOW_PAGE)
    run = subprocess.Popen(
        ["copygate", "check", "--lang=en"], cwd=project.root, env=project.env, start_new_session=True,
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it ignored.
    )  # fmt: skip
    while run.poll() is None:
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
        if children and holds_a_page(children[0]):
            return run, int(children[0])
        time.sleep(0.01)
    pytest.fail("No worker was started.")


def holds_a_page(process):
    """Git, or a child that is yet to become git, has not used a fifth of a second."""
    try:
        return int(Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11]) > 20
    except OSError:
        return False


@linux
@several_cores
def test_a_worker_that_dies_costs_one_page(large_site):
    run, worker = start_busy_run(large_site)
    os.kill(worker, signal.SIGKILL)
    output, errors = run.communicate()
    assert run.returncode == 2
    assert "slow.md: The process that checked this page died" in errors
    assert output.count("Health claim.") == 40


@linux
@several_cores
def test_ctrl_c_leaves_no_traceback_and_no_process(large_site):
    run, _ = start_busy_run(large_site)
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate() == ("", "")
    assert run.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)


@linux
def test_one_core_gives_the_same_output(large_site):
    one_core = large_site.call("taskset", "-c", str(min(os.sched_getaffinity(0))), "copygate", "check")
    assert one_core.stdout.count("Health claim.") == 40
    assert large_site.spawn("check").stdout == one_core.stdout


def test_a_long_run_shows_progress_on_a_terminal(project):
    project.rules(HEAL).write("a.md", SLOW_PAGE).write("b.md", "Čaj.")
    screen, terminal = pty.openpty()
    subprocess.run(
        ["copygate", "check", "--lang=en"], cwd=project.root, env=project.env | {"TERM": "xterm"},
        stdout=subprocess.DEVNULL, stderr=terminal,
    )  # fmt: skip
    assert "\rChecking page 1 of 2\r\x1b[K" in os.read(screen, 4096).decode()
