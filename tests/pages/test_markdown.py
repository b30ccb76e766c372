"""Generated pages, rendered by real site generators: every word that they show must be in the prose."""

import itertools
import random
import re
import shutil
import textwrap
from html.parser import HTMLParser

import markdown
import pytest

from copygate.pages.reader import read_page

PAGES = 300
PLANTED = re.compile(r"\bWord\d+\b")


# Each W becomes a word of its own, and each B one or two more blocks.
INLINE = [
    "W", "W W", "*W* **W**", '[W](/a "W")', "![W](a.png)", "`a` W", "<b>W</b> W", "W<br>W", "$5 W or W 6$",
    "W &amp; W", '<abbr title="W">W</abbr>', "W: W", "W < W > W", "W {W} W", "W\\* W", "W | W", "[W] (W)", "W\nW",
]  # fmt: skip
BLOCKS = [
    "I", "I", "I\n    I", "# W W", "W\n===", "- I\n- I", "1. I\n\n    B", "- I\n\n    B", "> B", "    code", "---",
    "| W | W |\n|---|---|\n| W | W |", "W\n:   I", "W\n:   I\n\n    B", "W\n\n: I", "W[^N]\n\n[^N]: I\n\n    B",
    "<div>\n    <p>W</p>\n\n    <p>W</p>\n</div>", "<!-- a -->", "<details>\n<summary>W</summary>\n\nB\n\n</details>",
]  # fmt: skip
PYTHON_MARKDOWN = ['!!! note "W"\n    B', "!!! tip\n\n    B", '<div markdown="1">\nB\n</div>']
HUGO = [
    "```\ncode\n```", "- [ ] I", "> [!NOTE]\n> I", "## W {#a}", '{{< figure src="a.png" alt="W" caption="W W" >}}',
    '{{< details summary="W" >}}\nB\n{{< /details >}}',
]  # fmt: skip


def generate(seed, blocks):
    choice, numbers = random.Random(seed).choice, itertools.count()

    def block(depth):
        def nested(found):
            inner = "\n\n".join(block(depth + 1) for _ in range(choice((1, 2))))
            return textwrap.indent(inner, found[1], lambda line: found[1].strip() or line.strip())

        text = choice(blocks) if depth < 2 else "I"
        text = re.sub(r"\bI\b", lambda _: choice(INLINE), text.replace("^N", f"^{next(numbers)}"))
        return re.sub(r"(?m)^([ >]*)B$", nested, text)

    page = "\n\n".join(block(0) for _ in range(3)) + "\n"
    return re.sub(r"\bW\b", lambda _: f"Word{next(numbers)}", page)


class Visible(HTMLParser):
    """The planted words outside code."""

    def __init__(self, html):
        super().__init__()
        self.words, self.code = set(), 0
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.code += tag in ("pre", "code")
        for name, value in attributes:
            if name in ("alt", "title"):
                self.handle_data(value or "")

    def handle_endtag(self, tag):
        self.code -= tag in ("pre", "code")

    def handle_data(self, data):
        if not self.code:
            self.words.update(PLANTED.findall(data))


def assert_nothing_is_lost(pages, rendered):
    shown = [Visible(html).words for html in rendered]
    assert sum(map(len, shown)) > 5 * PAGES
    lost = {page: words - set(PLANTED.findall(read_page(page).text)) for page, words in zip(pages, shown, strict=True)}
    failures = sorted((f"{sorted(words)} in\n{page}" for page, words in lost.items() if words), key=len)
    assert not failures, f"{len(failures)} pages lose words:\n" + "\n".join(failures[:8])


def test_python_markdown():
    renderer = markdown.Markdown(extensions=["admonition", "def_list", "footnotes", "tables", "md_in_html"])
    pages = [generate(seed, BLOCKS + PYTHON_MARKDOWN) for seed in range(PAGES)]
    assert_nothing_is_lost(pages, [renderer.reset().convert(page) for page in pages])


@pytest.mark.skipif(not shutil.which("hugo"), reason="needs Hugo")
def test_hugo(project):
    pages = [generate(seed, BLOCKS + HUGO) for seed in range(PAGES)]
    project.write("hugo.toml", "markup.goldmark.renderer.unsafe = true\n")
    project.write("layouts/_default/single.html", "{{ .Content }}")
    for number, page in enumerate(pages):
        project.write(f"content/{number}.md", f"---\ntitle: a\n---\n{page}")
    done = project.call("hugo", "--noBuildLock", "--cacheDir", str(project.root / "cache"))
    assert done.returncode == 0, done.output
    assert_nothing_is_lost(pages, [project.read(f"public/{number}/index.html") for number in range(PAGES)])
