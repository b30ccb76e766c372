"""Code has the structure that ties a price to its item."""

import pytest

from examples import BANNED
from project import messages, places

PRICES = "name,price\nStarter,9 USD\nStudio,19 USD\nAgency,1290 USD\n"

# Studio has Starter's price, which only its own name can show to be wrong.
PAGES = {
    "cards.tsx": "const A = () => <><div><h3>Starter</h3><p>$9</p></div><div><h3>Studio</h3><p>$9</p></div></>",
    "components.tsx": "const A = () => <><Card><CardTitle>Starter</CardTitle><Price>$9</Price></Card>"
    "<Card><CardTitle>Studio</CardTitle><Price>$9</Price></Card></>",
    "table.jsx": "const A = () => <Table><TableRow><TableHead>Starter</TableHead><TableHead>Studio</TableHead>"
    "</TableRow><TableRow><TableCell>$9</TableCell><TableCell>$9</TableCell></TableRow></Table>",
    "list.jsx": "const A = () => <ul><li>Starter: ${9}</li>{on && <li>Studio: ${9}</li>}</ul>",
    "props.tsx": 'const A = () => <><Plan price={9} name="Starter" /><Plan price={9} name="Studio" /></>',
    "props.astro": '<Plan price={9} name="Starter"/><Plan name="Studio" price={9}/>',
    "props.svelte": '<Plan name="Starter" price={9} /><Plan name="Studio" price={9} />',
    "props.vue": '<template><Plan :price="9" name="Starter" /><Plan :price="9" name="Studio" /></template>',
    "props.mdx": '<Plan name="Starter" price={9} />\n\n<Plan name="Studio" price={9} />',
    "props.blade.php": '<x-plan name="Starter" :price="9" /><x-plan name="Studio" :price="9" />',
    "records.ts": 'a = [{price: 1_290, name: "Agency"}, {price: 9, name: "Starter"}, {price: 9, name: "Studio"}]',
    "rows.js": 'const rows = [["Starter", "$9"], ["Studio", "$9"]]',
    "keys.js": "const prices = {starter: 9, studio: 9}",
    "records.php": "<?php $a = [['name' => 'Starter', 'price' => 9], ['name' => 'Studio', 'price' => 9]];",
}


@pytest.mark.parametrize("name", PAGES)
def test_a_price_is_tied_to_its_item(project, name):
    project.rules("language: en\nprices: {file: prices.csv}").write("prices.csv", PRICES)
    [finding] = project.findings(PAGES[name], name)
    assert (finding["end_column"], finding["expected"]) == (
        len(PAGES[name].split("\n")[-1].rpartition("9")[0]) + 2,
        "$19",
    )


def test_other_numbers_are_no_prices(project):
    project.rules("language: en\nprices: {file: prices.csv}").write("prices.csv", PRICES)
    project.write("a.ts", 'let price = 0; const a = {name: "Studio", seats: 20, priceCents: 1900}; price.toFixed(2)')
    assert project.json("prices", "a.ts")["amounts"] == []


@pytest.mark.parametrize(
    ("markup", "is_one_phrase"),
    [
        ('<p>Your last{" "}\n<Mark>chance</Mark></p>', True),
        ("<p>Last{'\\xa0'}chance{' <3'}</p>", True),
        ("<h2><Accent>Last</Accent> <Accent>chance</Accent></h2>", True),
        ("<p><Mark>Last</Mark> chance</p>", True),
        ("<p>Last {/* a note */} <motion.span>chance</motion.span></p>", True),
        ("<><Button>Last</Button><Badge>chance</Badge></>", False),
        ("<p>Last {count} chance</p>", False),
    ],
)
def test_a_phrase_runs_across_a_component_in_a_sentence(project, markup, is_one_phrase):
    project.rules("language: en\nbanned: [{words: [last chance], reason: r}]")
    assert len(project.hits(f"const A = () => {markup}", "a.tsx")) == is_one_phrase


def test_a_space_that_vue_prints_parts_no_phrase(project):
    assert project.rules(BANNED).hits("<p>Last{{ '\\u00a0' }}chance</p>", "a.vue") == ["Last\xa0chance"]


@pytest.mark.parametrize(
    ("name", "text", "line", "found"),
    [
        ("a.tsx", "\nconst A = () => (<div><p>A miracle</p>\n<p>Don't go, miracle won't</p>\n)", 2, [(2, 28), (3, 14)]),
        ("a.ts", 'const a = "A miracle";\nif (a {\nconst b = "A miracle"', 2, [(1, 14), (3, 14)]),
        ("a.php", "<p>miracle</p>\n<?php if ($a { ?>\n<p>miracle</p>", 2, [(1, 4), (3, 4)]),
        ("a.vue", "<p>miracle</p>\n<script>\nconst a = ['A miracle'\n</script>", 3, [(1, 4), (3, 15)]),
    ],
)
def test_code_that_parses_in_part_is_checked_and_says_so(project, name, text, line, found):
    answer = project.rules(BANNED).write(name, text).check(name)
    assert (places(answer["findings"]), answer["errors"]) == (found, [])
    assert "parsed only in part" in messages(answer["notes"])
    assert [note["line"] for note in answer["notes"]] == [line]


def test_markdown_does_not_load_the_parser(project):
    project.rules(BANNED).write("a.md", 'Tea {{< card title="A b" >}}').write("b.mdx", 'import A from "a"\n\n{a}')
    done = project.spawn("check", PYTHONPROFILEIMPORTTIME="1")
    assert ("copygate.pages.markdown" in done.stderr, "tree_sitter" in done.stderr) == (True, False)
