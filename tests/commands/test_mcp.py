"""The MCP server, through the SDK's own client."""

import asyncio
import json

import pytest
from mcp import Client, StdioServerParameters

from project import BIN, HEAL, PRICES

RULES = HEAL + "  - {id: blog, words: [akce], only: [blog/**], reason: Not in the blog.}\nprices: {file: cenik.csv}\n"


@pytest.fixture
def session(project):
    project.rules(RULES).write("cenik.csv", PRICES)
    server = StdioServerParameters(command=str(BIN / "copygate"), args=["mcp"], cwd=project.root, env=project.env)

    async def connected(conversation):
        async with Client(server) as client:
            await conversation(client)

    return lambda conversation: asyncio.run(connected(conversation))


def test_find_correct_and_find_again_after_the_list_is_edited(project, session):
    async def conversation(client):
        async def check(text):
            answer = await client.call_tool("zkontroluj_text", {"text": text})
            (block,) = answer.content
            assert not answer.is_error
            assert json.loads(block.text) == answer.structured_content["result"]
            return [(found["misto"], found["nalez"], found["duvod"]) for found in json.loads(block.text)]

        assert await check("Léčebna: náš čaj léčí.") == [(17, "léčí", "Health claim.")]
        assert await check("\ufeff# 🍵\r\n\r\nČaj *léčí*.") == [(13, "léčí", "Health claim.")]
        assert await check("Léčebna: Keňa Nyeri stojí 329 Kč.") == []
        project.replace("cenik.csv", "329", "349")
        assert [found[:2] for found in await check("Léčebna: Keňa Nyeri stojí 329 Kč.")] == [(26, "329 Kč")]

    session(conversation)


def test_a_name_selects_the_rules_for_its_path(session):
    async def conversation(client):
        unnamed = (await client.call_tool("check_text", {"text": "Akce!"})).structured_content
        assert (unnamed["ok"], unnamed["findings"]) == (True, [])
        assert "blog" in unnamed["notes"][0]
        named = (await client.call_tool("check_text", {"text": "Akce!", "name": "blog/a.md"})).structured_content
        assert (named["ok"], named["summary"]) == (False, "1 finding. Checked 1 page against 3 rules.")
        assert [(f["path"], f["line"], f["column"], f["rule"]) for f in named["findings"]] == [
            ("blog/a.md", 1, 1, "blog")
        ]

    session(conversation)


def test_what_cannot_be_checked_is_a_tool_error(project, session):
    async def conversation(client):
        assert (await client.call_tool("zkontroluj_text", {"text": ">" * 500 + " léčí"})).is_error
        project.rules("baned: []")
        for tool in ("zkontroluj_text", "check_text"):
            answer = await client.call_tool(tool, {"text": "Čaj voní."})
            assert answer.is_error
            assert "copygate.yaml:1" in answer.content[0].text
        project.rules(HEAL)
        assert not (await client.call_tool("check_text", {"text": "Čaj voní."})).is_error

    session(conversation)


def test_amounts_that_nothing_compared_are_listed(session):
    async def conversation(client):
        answer = (
            await client.call_tool("check_text", {"text": "Keňa Nyeri stojí 329 Kč. Kurz stojí 890 Kč."})
        ).structured_content
        assert (answer["ok"], [amount["text"] for amount in answer["uncompared"]]) == (True, ["890 Kč"])

    session(conversation)


def test_the_tools_that_help_a_first_draft(session):
    async def conversation(client):
        tools = (await client.list_tools()).tools
        names = ["zkontroluj_text", "check_text", "list_rules", "look_up_price", "look_up_product"]
        assert [tool.name for tool in tools] == names
        assert all(tool.annotations.read_only_hint for tool in tools)
        rules = (await client.call_tool("list_rules", {})).structured_content["rules"]
        assert (rules[0]["words"], rules[0]["reason"]) == (["léčit"], "Health claim.")
        items = (await client.call_tool("look_up_price", {"item": "brazilie"})).structured_content["items"]
        assert [(item["code"], item["current_price"]) for item in items] == [("BRA-250", "189"), ("BRA-1000", "779")]

    session(conversation)


def test_an_agent_drafts_from_the_products_row(project, session):
    project.write("plans.csv", "Name;Monthly price;Yearly price;Purchase price;Seats;Motto\nPro;$9;$90;$2;5;For teams")

    async def conversation(client):
        assert "no catalogue" in (await client.call_tool("look_up_product", {"item": "pro"})).content[0].text
        project.rules("{language: en, prices: {file: plans.csv}, products: {}}")
        answer = (await client.call_tool("look_up_product", {"item": "Pro"})).structured_content
        assert [item["facts"] for item in answer["items"]] == [{"Seats": "5", "Motto": "For teams"}]
        assert answer["compared"] == ["Seats"]
        checked = (await client.call_tool("check_text", {"text": "Pro comes with 10 seats."})).structured_content
        assert [(one["kind"], one["expected"]) for one in checked["findings"]] == [("product", "5")]

    session(conversation)


def test_no_rule_is_dropped_in_silence_and_wordings_are_spelt_out(project, session):
    project.rules(RULES + "claims: [{when: imunit, approved: claims.txt}]").write("claims.txt", "Zinek a imunita.\n")

    async def conversation(client):
        async def call(tool, **arguments):
            return (await client.call_tool(tool, arguments)).structured_content

        [found] = (await call("zkontroluj_text", text="Velká akce."))["result"]
        assert found["vysvetleni"] == "Not in the blog. The rule applies only to blog/**."
        assert (await call("zkontroluj_text", text="Velká akce.", nazev="a.md"))["result"] == []
        assert ["Zinek a imunita."] in [rule.get("approved") for rule in (await call("list_rules"))["rules"]]

    session(conversation)
