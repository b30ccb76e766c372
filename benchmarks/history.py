"""Times an item's history against a plain check, on 400 daily versions of a price list of 500 rows."""

import datetime
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DAYS, ROWS, RUNS = 400, 500, 5
TODAY = datetime.date(2026, 12, 25)
QUERIES = {"one item": "K123", "ten items": "Čaj"}
"""Of many matches, the command gives the history of ten."""


def as_csv(rows):
    return "".join(";".join(map(str, cells)) + "\n" for cells in (rows[0], *(row.values() for row in rows)))


def as_yaml(rows):
    return "".join("- " + "\n  ".join(f"{key}: {value}" for key, value in row.items()) + "\n" for row in rows)


def as_feed(rows):
    item = "<SHOPITEM><ITEM_ID>{kod}</ITEM_ID><PRODUCTNAME>{nazev}</PRODUCTNAME><PRICE_VAT>{cena}</PRICE_VAT>"
    items = (item.format(**row) + f"<STOCK>{row['sklad']}</STOCK></SHOPITEM>\n" for row in rows)
    return f"<SHOP>\n{''.join(items)}</SHOP>\n"


FORMS = {"csv": as_csv, "yaml": as_yaml, "json": json.dumps, "xml": as_feed}


def commit_stream(form):
    """For `git fast-import`. Each day every row's stock changes, and five prices do."""
    dice = random.Random(1)
    rows = [{"kod": f"K{number}", "nazev": f"Čaj č. {number}", "cena": 100 + number} for number in range(ROWS)]
    for days_ago in range(DAYS, 0, -1):
        for row in rows:
            row["sklad"] = dice.randrange(100)
        for row in dice.sample(rows, 5):
            row["cena"] += 1
        noon = datetime.datetime.combine(TODAY - datetime.timedelta(days_ago), datetime.time(12), datetime.UTC)
        data = FORMS[form](rows).encode()
        committer = f"Shop <shop@example.cz> {noon.timestamp():.0f} +0000"
        yield f"commit refs/heads/main\ncommitter {committer}\ndata 0\n".encode()
        yield f"M 100644 inline cenik.{form}\ndata {len(data)}\n".encode() + data + b"\n"


def seconds(folder, *arguments):
    command = [sys.executable, "-m", "copygate", *arguments, f"--today={TODAY}"]
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def main():
    for form in FORMS:
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["git", "init", "-q", "-b", "main"], cwd=folder, check=True)
            subprocess.run(
                ["git", "fast-import", "--quiet"], cwd=folder, input=b"".join(commit_stream(form)), check=True
            )
            subprocess.run(["git", "checkout", "-q", "main"], cwd=folder, check=True)
            Path(folder, "copygate.yaml").write_text(f"prices: {{file: cenik.{form}}}\ndiscounts: {{}}\n")
            Path(folder, "page.md").write_text("Dobrý den.\n", encoding="utf-8")
            plain = seconds(folder, "check")
            for name, query in QUERIES.items():
                ratio = seconds(folder, "prices", f"--item={query}") / plain
                print(f"{form}, {name}: {ratio:.1f}× a check of {plain:.2f} s")


if __name__ == "__main__":
    main()
