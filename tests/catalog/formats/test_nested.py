import json

import pytest

from catalog.reading_helpers import listed, offers, read, rows, said
from copygate.base.messages import ManyBadInputs

TEA = {"name": "Tea", "price": 90}


def test_the_row_of_a_json_item_is_its_line():
    assert rows("a.json", json.dumps([TEA, {"name": "Mug", "price": 120}], indent=1)) == [2, 6]


def test_the_items_of_json_on_one_line_are_numbered():
    assert rows("a.json", json.dumps([TEA, {"name": "Mug", "price": 120}]) + "\n") == [1, 2]


@pytest.mark.parametrize("mug", [{"price": None}, {"prcie": 120}, {"price": "12O"}])
def test_an_error_in_a_json_list_names_the_line(mug):
    with pytest.raises(ManyBadInputs) as refused:
        rows("a.json", json.dumps([TEA, {"name": "Mug"} | mug], indent=1))
    assert [problem.line for problem in refused.value.problems] == [6]


@pytest.mark.parametrize(
    ("name", "content", "items"),
    [
        (
            "a.json",
            '[{"name": "Med", "price": 149.875}, {"name": "Čaj", "price": 12.500}]',
            ["Med 149.875", "Čaj 12.5"],
        ),
        (
            "a.json",
            '[{"name": "Med", "price": 120.99999999999999}, {"name": "Čaj", "price": 1e3}]',
            ["Med 121.00", "Čaj 1000"],
        ),
        ("a.json", '[{"name": "Med", "price": "1.290"}]', ["Med 1290"]),
        ("a.json", '{"Med": 149.875, "SMS": 0.004}', ["Med 149.875", "SMS 0.004"]),
        ("a.json", '[{"name": "Med", "price": {"amount": 149.875, "currency": "CZK"}}]', ["Med 149.88"]),
        ("a.toml", "[prices]\nMed = 149.875\nSud = 12_900", ["Med 149.875", "Sud 12900"]),
        ("a.yaml", "- {name: Med, price: 149.875}\n- {name: Kurz, price: 12_900}", ["Med 149.875", "Kurz 12900"]),
        ("a.yaml", "Med: 1.290\nKurz: 2.499\nČaj: '1.125'", ["Med 1290", "Kurz 2499", "Čaj 1125"]),
        ("a.yaml", "- name: Me\u0301d\n  price: [149.875]", ["Méd 149.875"]),
    ],
)
def test_a_number_is_read_as_its_format_defines_it(project, name, content, items):
    assert said(listed(project, name, content)) == items


def test_a_sale_price_with_three_decimals_may_be_quoted_rounded(project):
    project.rules("prices: {file: a.json}").write(
        "a.json", '[{"name": "Med", "price": 149.875, "sale_price": 129.875}]'
    )
    project.write("a.md", "Med stojí 149,88 Kč.\n\nMed stojí 129,88 Kč.\n\nMed stojí 139 Kč.")
    assert [finding["line"] for finding in project.check()["findings"]] == [5]


@pytest.mark.parametrize("top", ["plans", "pricing"])
@pytest.mark.parametrize("price", ["price", "monthly", "per_month", "monthly_cost", "mesicne"])
@pytest.mark.parametrize(
    "limits",
    [
        "limits: {monitors: N, seats: 5}",
        "quotas: {api: {monthly: N}, rate: N}",
        "features: [{name: Monitors, amount: N}]",
        "includes: {credit: $N}",
        "anything: {monitors: N}",
        "anything: [{name: Monitors, value: N}]",
        "storage: {amount: N, unit: GB}",
        "emails: {monthly: N}",
        "seats: N, rate_limit: N",
    ],
)
def test_a_plans_limits_are_no_prices(top, price, limits):
    pro, team = (f"{price}: {amount}, {limits.replace('N', n)}" for amount, n in ((19, "50"), (49, "200")))
    for plans in (f"[{{name: Pro, {pro}}}, {{name: Team, {team}}}]", f"{{Pro: {{{pro}}}, Team: {{{team}}}}}"):
        items = read(f"{top}: {plans}", name="a.yaml").items
        assert [f"{item.name} {item.price}" for item in items] == ["Pro 19", "Team 49"]


@pytest.mark.parametrize(
    "prices",
    [
        "monthly: 19, yearly: 190",
        "price: {monthly: 19, yearly: 190}",
        "cost: {monthly: 19, yearly: 190}",
        "billing: {monthly: 19, yearly: 190}",
        "monthly: {price: 19}, yearly: {price: 190}",
    ],
)
@pytest.mark.parametrize("plans", ["plans: [{name: Pro, PLAN}]", "pricing: {Pro: {PLAN}}", "Pro: {PLAN}"])
def test_a_plans_billing_periods_are_its_variants(plans, prices):
    content = plans.replace("PLAN", prices + ", usage: {seats: 5}")
    assert offers(content, name="a.yaml") == ["Pro monthly: 19", "Pro yearly: 190"]


def test_a_plan_keeps_its_limits_as_cells(project):
    toml = '[[plans]]\nname = "Pro"\nmonthly = 19\n[plans.limits]\nseats = 5\n'
    [plan] = listed(project, "a.toml", toml)["items"]
    assert (plan["price"], plan["cells"]) == ("19", {"name": "Pro", "monthly": "19", "limits.seats": "5"})


@pytest.mark.parametrize(
    ("extra", "offer"),
    [
        ("features: [{name: SSO, price: 10}]", "SSO: 10"),
        ("addons: {Backup: 10}", "Backup: 10"),
        ("support: {Phone: $10}", "Phone: 10"),
        ("services: [{name: Setup, fee: 10}]", "Setup: 10"),
    ],
)
def test_what_a_plan_sells_apart_is_an_item(extra, offer):
    assert offers(f"pricing: [{{name: Pro, price: 19, {extra}}}]", name="a.yaml") == ["Pro: 19", offer]


def test_a_plan_with_no_price_gives_no_items_of_its_limits():
    plans = "pricing: [{name: Pro, price: 19, limits: {seats: 5}}, {name: Enterprise, limits: {seats: 500}}]"
    assert offers(plans, name="a.yaml") == ["Pro: 19"]


def test_limits_are_told_from_prices_where_no_key_is_known():
    plans = "- {name: Pro, perSeat: 19, usage: {seats: 5}}\n- {name: Team, perSeat: 49, usage: {seats: 20}}"
    assert [(item.name, item.price) for item in read(plans, name="a.yaml").items] == [("Pro", 19), ("Team", 49)]
