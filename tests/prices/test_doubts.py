import pytest

import copygate
from copygate.prices import doubts

LIST = """Name,Variant,Price
Teapot,,400
Mug,,300
Engraving,,from 100
Cast Iron Kettle,,380
Foldable tray,,250
Loose Oolong,per kg,2000
"""


@pytest.mark.parametrize("doubt", doubts.DOUBTS, ids=lambda doubt: doubt.name)
def test_each_doubt_alone_spares_its_example(project, monkeypatch, doubt):
    project.write("list.csv", LIST)
    project.rules(f"language: {'de' if doubt.name == 'unread words' else 'en'}\nprices: {{file: list.csv}}")
    rules = copygate.load_rules(project.root / "copygate.yaml")
    assert copygate.check_text(doubt.example, rules).ok
    monkeypatch.setattr(doubts, "DOUBTS", [other for other in doubts.DOUBTS if other is not doubt])
    assert copygate.check_text(doubt.example, rules).findings
