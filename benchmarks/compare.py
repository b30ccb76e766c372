"""Times copygate and Vale side by side, as whole processes, and prints a Markdown table.

Usage: python benchmarks/compare.py [FOLDER]    With no folder, the pages are generated.
"""

import argparse
import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import copygate
from pages import generate_pages, price_list, rare_words

COPYGATE = str(Path(sys.executable).with_name("copygate"))
"""The installed command, which is what pre-commit runs."""
SHOP = Path(__file__).parents[1] / "tests/sites/shop"


class Command(NamedTuple):
    arguments: list[str]
    folder: Path


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""
    hits: int

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB, {self.hits} hits"


def run_once(command: Command) -> Timing:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command.arguments, cwd=command.folder, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        report = json.load(output)
    if process.returncode not in (0, 1):
        sys.exit(f"{command.arguments} failed: {str(report)[:500]}")
    hits = len(report["findings"]) if "findings" in report else sum(map(len, report.values()))
    return Timing(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), hits)


def alternately(commands: list[Command], runs: int) -> list[Timing]:
    """Medians. Taking turns spreads the machine's noise over all the commands."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs)]
    return [
        Timing(statistics.median(run.seconds for run in own), max(run.megabytes for run in own), own[0].hits)
        for own in zip(*rounds, strict=True)
    ]


class Bench:
    def __init__(self, work: Path, source: Path | None, vale: str) -> None:
        self._work, self._vale = work, vale
        if source:
            shutil.copytree(source, work / "pages", copy_function=shutil.copyfile)
        else:
            generate_pages(work / "pages")
        for copy in range(10):
            shutil.copytree(work / "pages", work / "tenfold" / str(copy), copy_function=os.link)
        self._words = rare_words(work / "pages", 1000)
        pages = sorted((work / "pages").rglob("*.md"))
        self.one_page = str(min(pages, key=lambda page: abs(page.stat().st_size - 5000)))

    def _copygate(self, name: str, rules: Mapping[str, object], path: str, states_encoding: bool = True) -> Command:
        """Vale assumes UTF-8, so copygate is told it too, unless it is to tell each file's encoding itself."""
        if states_encoding:
            rules = {"encoding": "utf-8", **rules}
        (self._work / f"{name}.yaml").write_text(json.dumps(rules, ensure_ascii=False), encoding="utf-8")
        return Command([COPYGATE, "check", "--format=json", f"--rules={name}.yaml", path], self._work)

    def words(self, count: int, path: str = "pages", states_encoding: bool = True) -> Command:
        rules = {"banned": [{"words": self._words[:count], "reason": "Banned."}]}
        return self._copygate(f"words{count}-{states_encoding}", rules, path, states_encoding)

    def packs(self) -> Command:
        return self._copygate("packs", {"use": ["cs/starter", "cs/health"]}, self.one_page)

    def patterns(self) -> Command:
        rules = [{"pattern": rf"\b{word[:-1]}\w*", "reason": "Banned.", "id": word} for word in self._words]
        return self._copygate("patterns", {"banned": rules}, "pages")

    def prices(self, count: int) -> Command:
        (self._work / f"prices{count}.csv").write_text(price_list(count), encoding="utf-8")
        return self._copygate(f"prices{count}", {"prices": {"file": f"prices{count}.csv"}}, "pages")

    def vale(self, count: int, path: str = "pages") -> Command:
        """All the words in one rule, which is Vale's fastest set-up."""
        style = self._work / "styles" / f"Words{count}"
        style.mkdir(parents=True, exist_ok=True)
        rule = {"extends": "existence", "message": "%s", "ignorecase": True, "tokens": self._words[:count]}
        (style / "Banned.yml").write_text(json.dumps(rule, ensure_ascii=False), encoding="utf-8")
        (self._work / f"vale{count}.ini").write_text(f"StylesPath = styles\n[*.md]\nBasedOnStyles = {style.name}\n")
        return Command([self._vale, f"--config=vale{count}.ini", "--output=JSON", path], self._work)


def rows(bench: Bench, runs: int) -> Iterator[tuple[str, str, str, str]]:
    for name, count, path, repeats in (
        ("every page, 10 words", 10, "pages", runs),
        ("every page, 100 words", 100, "pages", runs),
        ("every page, 1,000 words", 1000, "pages", runs),
        ("one 5 KB page, 100 words", 100, bench.one_page, runs * 5),
    ):
        commands = [bench.words(count, path), bench.words(count, path, states_encoding=False), bench.vale(count, path)]
        stated, detected, theirs = alternately(commands, repeats)
        for case, ours in ((name, stated), (f"{name}, with no `encoding`", detected)):
            yield case, str(ours), f"Vale: {theirs}", f"{theirs.seconds / ours.seconds:.2f}× the speed"
    for name, small, large in (
        ("1,000 words against 10", bench.words(10), bench.words(1000)),
        ("ten times the pages", bench.words(100), bench.words(100, "tenfold")),
        ("20,000 items against 20", bench.prices(20), bench.prices(20_000)),
        ("1,000 patterns against 1,000 words", bench.words(1000), bench.patterns()),
        ("one page, cs/starter and cs/health against one word", bench.words(1, bench.one_page), bench.packs()),
    ):
        ours, base = alternately([large, small], runs)
        yield name, str(ours), str(base), f"{ours.seconds / base.seconds:.2f}× the time"
    shop = Command([COPYGATE, "check", "--format=json", "--today=2026-12-25"], SHOP)
    yield "a shop of 15 pages, every rule kind", str(*alternately([shop], runs)), "", ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="a folder of Markdown pages")
    parser.add_argument("--runs", type=int, default=5, help="runs of each command")
    parser.add_argument("--vale", default="vale", help="the Vale program")
    arguments = parser.parse_args()
    vale = shutil.which(arguments.vale) or sys.exit("Vale was not found. conda-forge has it; or pass --vale PATH.")
    # pip does this on installing; an editable install under PYTHONDONTWRITEBYTECODE would compile on every run.
    compileall.compile_dir(Path(copygate.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as work:
        print("| case | copygate | compared with | ratio |\n| --- | --- | --- | --- |")
        for row in rows(Bench(Path(work), arguments.folder, os.path.abspath(vale)), arguments.runs):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
