"""Which strings of the code are copy."""

import pytest

from copygate.pages.reader import read_page


def texts(source, name):
    page = read_page(source, name)
    assert page.notes == []
    return [page.shown(block.start, block.end) for block in page.blocks]


JAVASCRIPT = {
    'a.replace(/(b)(c)/, "$1 $2"); a.replace(/d/, "<b>$1</b>"); a.replace("e", "Only $5")': ["Only $5"],
    'const items = ["Home", "About us", "E-mail", "ceník", "home", "HomePage"]': [
        "Home",
        "About us",
        "E-mail",
        "ceník",
    ],
    'const a = {label: "home", id: "Home", icon: "Star", type: "Masáž", link: "Contact"}': ["home", "Masáž", "Contact"],
    'const a = {accept: "Accept all", loading: "lazy", points: ["Fast"]}': ["Accept all", "Fast"],
    'const A = "A", b = {badge: "BIO", method: "POST"}; enum C {D = "Dark", E = "Our tea"}': ["BIO", "Our tea"],
    'a = ["Immune function (proven)", "e-mail support", "made from-scratch at home"]': [
        "Immune function (proven)",
        "e-mail support",
        "made from-scratch at home",
    ],
    'const classes = [{title: "yoga for all", tone: "btn zázračný"}]': ["yoga for all"],
    'toast.warn("Last one"); logistika("Zdarma"); a.matches(/b/, "Not a phone"); a.find("ul li")': [
        "Last one",
        "Zdarma",
        "Not a phone",
    ],
    'a = ["+1 555 123 4567", "12345678", "31. 12. 2026", "-20%", "www.example.cz"]': [
        "+1 555 123 4567",
        "12345678",
        "31. 12. 2026",
        "-20%",
        "www.example.cz",
    ],
    "a = i18n`Our tea`; b = styled.div`Our tea`": ["Our tea"],
    'a = <CTA text="Our tea" />': ["Our tea"],
    'const a = {phone: "+420 601 123 456", open: "9:00–17:00", width: "100%"}': ["+420 601 123 456", "9:00–17:00"],
    'const a = {mail: "info@example.cz", web: "https://example.cz"}': ["info@example.cz"],
    'const a = {"Lávové kameny": 1, "Content-Type": "application/json"}': ["Lávové kameny"],
    'const a = "fresh bread daily", b = "flex items-center", c = "card-body card-large"': ["fresh bread daily"],
    'function A({title = "Our tea"}) { return "Sold out" }': ["Our tea", "Sold out"],
    'toast.error("Try again"); t("nav.home"); t("čaj"); t("Our tea")': ["Try again", "Our tea"],
    'a = "Only " + count + " left"; b = `Stojí ${price} Kč`': ["Only … left", "Stojí … Kč"],
    'a = "It\\\'s \\u010daj \\u{1F600} \\ud83d\\ude00\\x21"': ["It's čaj 😀 😀!"],
    "a = html`<p>Our tea</p>`; b = css`Our tea`; c = sql`Our tea`": ["Our tea"],
    "a = `# Tea\n\n- **Green** tea`": ["Tea", "Green tea"],
    "a += '\">Our tea</a><a class=\"big '": ["Our tea"],
    '"use client"; import a from "A b"; export * from "A b"; require("A b"); type A = "A b"': [],
    'console.log("It failed"); this.logger.info("It failed"); throw new TypeError("It failed")': [],
    'if (a === "A b" || ["A b"].includes(a)) b["A b"] = /A b/; switch (a) { case "A b": }': [],
    'cn("big red", a && "very big"); document.querySelector("main p"); a.classList.add("Big")': [],
    'a = {style: {display: "inline block"}, fontFamily: "Open Sans, Arial", d: "M0 0L10 10z"}': [],
    'a = ["0 4px 6px black", "d. M. yyyy", "SELECT a FROM b", "window.open(a)", "65397da03766491d"]': [],
}
PHP = {
    "echo 'hello', \"Dear $name, {$a->b} hi\"; print 'there';": ["hello", "Dear …, … hi", "there"],
    "$form->addText('name', 'Jméno:')->setRequired('Fill it in'); _e('Home', 'theme');": [
        "Jméno:",
        "Fill it in",
        "Home",
    ],
    "return ['home' => 'Domů', 'hi' => 'Hello :name', 'route' => 'home'];": ["Domů", "Hello …"],
    "return view('home', ['title' => 'Tea']);": ["Tea"],
    "$a = <<<'X'\nOur $tea\nis good\nX;": ["Our $tea is good"],
    "echo '<li class=\"' . ($a ? 'active' : '') . '\">Tea</li>';": ["Tea"],
    "echo match ($a) { 'A b' => 'Our tea' }; f(title: 'tea');": ["Our tea", "tea"],
    "$a->query('UPDATE orders SET', $b, 'WHERE id = ?');": [],
    "require 'A b'; error_log('It failed'); Log::info('It failed'); throw new Exception('It failed');": [],
    "if ($a['A b'] == 'A b') { $db->query('Any text'); header('Location: /'); }": [],
}


@pytest.mark.parametrize("source", JAVASCRIPT)
def test_javascript(source):
    assert texts(source, "a.js") == JAVASCRIPT[source]


@pytest.mark.parametrize("source", PHP)
def test_php(source):
    assert texts(f"<?php {source}", "a.php") == PHP[source]


def test_what_php_prints_into_an_attribute_is_copy_only_if_the_attribute_is_shown():
    page = """<a class="<?= $a ? 'active' : '' ?>" title="<?php echo 'tip' ?>" <?= 'hidden' ?>>"""
    assert texts(page, "a.php") == ["tip"]
