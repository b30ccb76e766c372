"""A shop whose price list has a history in git. Honey costs 150 Kč, and is on sale for 120 Kč from 24 December."""

import json

import pytest

from project import Project, messages

SALE = "{} ~~150 Kč~~ 120 Kč, sleva 20 %.\n"
FORMS = {
    "csv": lambda name, price, sale: f"Název;Cena;Akční cena\nSvíčka Úl;90;\n{name};{price};{sale}\nVosk;40;\n",
    "yaml": lambda name, price, sale: (
        f"- nazev: Svíčka Úl\n  cena: 90\n- nazev: {name}\n  cena: {price}\n  akcni_cena: {sale}\n"
        "- {nazev: Vosk, cena: 40}\n"
    ),
    "json": lambda name, price, sale: json.dumps(
        [{"name": "Svíčka Úl", "price": 90}, {"name": name, "price": price, "sale_price": sale or None}]
    ),
    "toml": lambda name, price, sale: (
        f'[[a]]\nname = "{name}"\nprice = {price}\nsale_price = "{sale}"\n[[a]]\nname = "Vosk"\nprice = 40\n'
    ),
}


class Shop(Project):
    file, name = "cenik.csv", "Lipový med"

    def price(self, price, sale=""):
        self.write(self.file, FORMS[self.file.rpartition(".")[2]](self.name, price, sale))
        return self.rules(f"prices: {{file: {self.file}}}\ndiscounts: {{}}")

    def on(self, when, authored=None):
        """Dates the commits that follow."""
        committed, authored = (day if "T" in day else f"{day}T12:00:00+0100" for day in (when, authored or when))
        self.env |= {"GIT_COMMITTER_DATE": committed, "GIT_AUTHOR_DATE": authored}
        return self

    def save(self, when, price, sale="", authored=None):
        return self.on(when, authored).price(price, sale).commit()

    def dip(self, low):
        self.save("2026-12-05", low)
        self.save("2026-12-11", 150)

    def move(self, file):
        (self.root / self.file).unlink()
        self.file = file

    def merge(self, branch, day, *options):
        self.on(day).git("merge", "-q", "--no-ff", "--no-edit", *options, branch)

    def hook(self):
        for name in ("pre-commit", "pre-merge-commit"):
            self.write(f".git/hooks/{name}", "#!/bin/sh\nexec copygate hook\n")
            (self.root / ".git/hooks" / name).chmod(0o755)
        return self

    def advertise(self):
        return self.write("sale.md", SALE.format(self.name))

    def verdict(self, starts="2026-12-24"):
        """What the finding says, if there is one, and the notes."""
        if starts:
            self.save(starts, 150, 120)
        answer = self.advertise().check()
        assert answer["errors"] == []
        return " ".join(one["detail"] for one in answer["findings"] if one["kind"] == "discount"), messages(
            answer["notes"]
        )

    def lowest(self, starts="2026-12-24"):
        """By the check and by the item's record alike, and with nothing in doubt."""
        detail, notes = self.verdict(starts)
        [item] = self.json("prices", f"--item={self.name}")["items"]
        assert notes == ""
        assert f"was {item['lowest_price']} Kč" in detail if detail else item["lowest_price"] == "150"
        return int(item["lowest_price"])


either = pytest.mark.parametrize("low", [100, 150])
