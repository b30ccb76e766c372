"""A content repository in a temporary folder, used as a person would use it."""

import json
import os
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

from in_process import run_in_process

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
UNDER_TEST = shlex.split(os.environ.get("COPYGATE_UNDER_TEST", ""))

HEAL = """\
banned:
  - id: heal
    words: [léčit]
    reason: Health claim.
    author: legal
    passes: [Léčebna je za rohem.]
    fails: [Čaj léčí.]
"""
PRICES = """\
Kód;Název;Balení;Cena s DPH;Akční cena;Akce do
KEN-250;Keňa Nyeri;250 g;329;;
BRA-250;Brazílie Santos;250 g;219;189;31. 1. 2027
BRA-1000;Brazílie Santos;1 kg;779;;
"""


class Project:
    def __init__(self, root):
        self.root = root
        self.program = UNDER_TEST
        root.mkdir(parents=True, exist_ok=True)
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("GIT", "PRE_COMMIT", "COPYGATE"))
        }
        self.env = inherited | {
            "COPYGATE_TODAY": "2026-12-25",
            "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT / "hook"),  # In a second worktree, the environment holds the first one's copygate.
            "GIT_CONFIG_GLOBAL": os.devnull,
            "GIT_CONFIG_COUNT": "2",
            "GIT_CONFIG_KEY_0": "user.name",
            "GIT_CONFIG_VALUE_0": "Tester",
            "GIT_CONFIG_KEY_1": "user.email",
            "GIT_CONFIG_VALUE_1": "tester@example.cz",
        }

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        return self.write(name, self.read(name).replace(old, new))

    def rules(self, text):
        return self.write("copygate.yaml", textwrap.dedent(text).lstrip("\n"))

    def call(self, *command, stdin="", cwd=".", **env):
        """Any program, in a process of its own."""
        done = subprocess.run(
            command, cwd=self.root / cwd, env=self.env | env, input=stdin.encode(), capture_output=True, timeout=600
        )
        return _as_text(done)

    def spawn(self, *arguments, **options):
        """copygate in a process of its own, for tests of start-up, locales, time zones, workers and deadlines."""
        return self.call(*(self.program or ["copygate"]), *arguments, **options)

    def run(self, *arguments, stdin="", cwd=".", **env):
        """copygate in this process, unless the project has a `program` of its own."""
        if self.program:
            return self.spawn(*arguments, stdin=stdin, cwd=cwd, **env)
        return _as_text(run_in_process(arguments, cwd=self.root / cwd, env=self.env | env, stdin=stdin.encode()))

    def use_real_processes(self):
        """From now on `run`, and all that is built on it, starts the `copygate` that is first on the path."""
        self.program = self.program or ["copygate"]
        return self

    def forget_checkout(self):
        """For tests of installing: PYTHONPATH would put this checkout in front of the installed copy."""
        self.env.pop("PYTHONPATH", None)
        return self

    def json(self, command, *arguments, **options):
        done = self.run(command, "--format=json", *arguments, **options)
        return json.loads(done.stdout) | {"exit": done.returncode}

    def check(self, *arguments, **options):
        return self.json("check", *arguments, **options)

    def findings(self, text, name="page.md", *arguments):
        """Of one page, which must be checked without an error."""
        answer = self.write(name, text).check(name, *arguments)
        assert answer["errors"] == []
        assert answer["exit"] == int(bool(answer["findings"]))
        return answer["findings"]

    def hits(self, text, name="page.md", *arguments):
        return [finding["text"] for finding in self.findings(text, name, *arguments)]

    def each(self, texts, *arguments):
        """Many pages in one run: each text with its findings."""
        for number, text in enumerate(texts):
            self.write(f"each/{number}.md", text + "\n")
        answer = self.check("each", *arguments)
        assert answer["errors"] == []
        return {
            text: [f for f in answer["findings"] if f["path"] == f"each/{number}.md"]
            for number, text in enumerate(texts)
        }

    def expect(self, cases, field="text", *arguments):
        """`cases` maps each page to this field of its findings, or to what a function makes of them."""
        read = field if callable(field) else lambda finding: finding[field]
        found = self.each(list(cases), *arguments)
        assert {text: list(map(read, findings)) for text, findings in found.items()} == cases

    def git(self, *arguments):
        done = self.call("git", *arguments)
        assert done.returncode == 0, done.output
        return done.stdout.strip()

    def commit(self, day=None):
        """Past any hook."""
        if day:
            self.env |= dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{day}T12:00:00+0100")
        self.git("add", "-A")
        self.git("commit", "-q", "--no-verify", "--allow-empty", "-m", "Change")
        return self.git("rev-parse", "HEAD")

    def try_commit(self, *arguments, **env):
        self.git("add", "-A")
        return self.call("git", "commit", "-m", "Change", *arguments, **env)


def _as_text(done):
    """The finished run with its output decoded. No run may end in a crash."""
    done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    done.output = done.stdout + done.stderr
    assert "Traceback" not in done.output, done.output
    assert "COPYGATE_DEBUG" not in done.output, done.output
    assert " object at 0x" not in done.output, done.output  # A message was printed without being said.
    return done


def in_full(finding):
    """For `expect`: a finding's place on its page, rule, text and advice, as in '1:18 price "309 Kč" → 329 Kč'."""
    return _brief(
        f"{finding['line']}:{finding['column']}", f'{finding["rule"]} "{finding["text"]}"', finding["expected"]
    )


def briefly(findings):
    """The place, rule and advice of each finding, as in "a.md:1:18 price → 329 Kč"."""
    return [_brief(f"{one['path']}:{one['line']}:{one['column']}", one["rule"], one["expected"]) for one in findings]


def reported(answer):
    """The same for the answer of a run, which must have had no error."""
    assert answer["errors"] == []
    return briefly(answer["findings"])


def printed(output):
    """The same for a report in English text, such as a hook's, which prek indents."""
    found = []
    for place, lines in re.findall(r"(?m)^ *(.+?:\d+:\d+): .*\n((?: +\d* [|=] .*\n)+)", output):
        rule = re.search(r"= Rule ([^\s,]+)", lines)[1]
        advice = re.search(r'= Should be: "(.*)"', lines)
        found.append(_brief(place, rule, advice[1] if advice else None))
    return found


def _brief(place, rule, advice):
    return f"{place} {rule} → {advice}" if advice else f"{place} {rule}"


def places(findings):
    return [(finding["line"], finding["column"]) for finding in findings]


def messages(notices):
    return "\n".join(notice["message"] for notice in notices)


def read_tsv(path):
    header, *rows = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [dict(zip(header, row, strict=False)) for row in rows]
