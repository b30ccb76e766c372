import pytest

import copygate
from copygate.prices import doubts


@pytest.mark.parametrize("doubt", doubts.DOUBTS, ids=lambda doubt: doubt.name)
def test_each_doubt_alone_spares_its_example(project, monkeypatch, doubt):
    project.write("list.csv", "Name,Price\nTeapot,400\nMug,300\nEngraving,from 100\nCast Iron Kettle,380\n")
    project.rules(f"language: {'de' if doubt.name == 'unread words' else 'en'}\nprices: {{file: list.csv}}")
    rules = copygate.load_rules(project.root / "copygate.yaml")
    assert copygate.check_text(doubt.example, rules).ok
    monkeypatch.setattr(doubts, "DOUBTS", [other for other in doubts.DOUBTS if other is not doubt])
    assert copygate.check_text(doubt.example, rules).findings
