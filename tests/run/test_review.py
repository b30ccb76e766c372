import pytest

from project import briefly, messages


@pytest.mark.parametrize("base", ["nowhere", "--output=x", "HEAD:caj.md"])
def test_a_base_that_is_not_found_spares_nothing(based, base):
    answer = based.check("--today=2027-02-01", f"--base={base}")
    assert briefly(answer["findings"]) == ["caj.md:1:5 heal", "santos.md:1:26 price → 219 Kč"]
    assert "was not found" in messages(answer["notes"])
