"""What a plain `init` makes pages of. Each file with "miracle" is the site's own, and no other may be read."""

import pytest
import yaml

from examples import BANNED

COPY, OTHER = "A miracle for you", "A decoy for you"
SITES = {
    "next": {
        "app/[locale]/(shop)/page.tsx": f"export default () => <h1>{COPY}</h1>",
        "app/build/page.tsx": f"export default () => <h1>{COPY}</h1>",
        "app/vendors/page.tsx": f"export default () => <h1>{COPY}</h1>",
        "src/plans.json": '[{"name": "miracle", "price": 9}]',
        "SPEC.md": OTHER,
        "app/page.test.tsx": f"test(() => <h1>{OTHER}</h1>)",
        "lib/plans.ts": f"export const plans = [{{text: '{COPY}'}}]",
        "site.config.ts": f"export default {{title: '{COPY}'}}",
        "tailwind.config.js": f"export default {{title: '{OTHER}'}}",
        "messages/en.json": f'{{"a": "{COPY}"}}',
        "content/post.md": f"{COPY} `code`",
        "package.json": f'{{"description": "{OTHER}, {OTHER}, {OTHER}"}}',
        "README.md": OTHER,
        "docs/deploy.md": f"{OTHER} `make`",
        "out/index.html": OTHER,
        "public_html/index.html": OTHER,
        "public_html/_next/a.js": "",
    },
    "plain": {
        "index.html": COPY,
        "js/[menu].js": f"show('{COPY}')",
        "js/slider.js": f"/*! Slider | MIT */ show('{OTHER}')",
        "js/bundle.js": f"show('{OTHER}');" + "a(b);" * 300,
        "assets/plugins/gallery/demo.html": OTHER,
        "assets/about.html": COPY,
        "texts.json": f'["{COPY}, and for all of your friends."]',
        "firebase.json": '{"public": "decoy"}',
    },
    "wordpress": {
        "wp-content/themes/ours/header.php": COPY,
        "wp-content/themes/ours/Parser.php": f"<?php\n// MIT license\nclass Parser {{ public $a = '{OTHER}'; }}",
        "wp-content/themes/twentytwenty/header.php": OTHER,
        "wp-content/plugins/shop/cart.php": OTHER,
        "wp-login.php": OTHER,
        "readme.html": OTHER,
    },
    "shopify": {
        "sections/hero.liquid": COPY,
        "templates/index.json": f'/* Ours */ {{"settings": {{"heading": "{COPY}", "align": "decoy"}}}}',
        "config/settings_data.json": f'{{"current": {{"banner": "{COPY}"}}}}',
        "config/settings_schema.json": f'["{OTHER}, {OTHER}, {OTHER}"]',
        "assets/theme.css.liquid": OTHER,
        "locales/en.default.json": f'["{COPY}"]',
        "locales/en.default.schema.json": f'["{OTHER}"]',
        **{
            f"locales/{code}.json": f'["{OTHER}"]' for code in "bg da de el es fi fr hu id it ja ko nb nl pt-BR".split()
        },
    },
    "hugo": {
        "hugo.toml": f"description = '{COPY}, and for all of your friends.'",
        "content/a.md": COPY,
        "layouts/a.html": COPY,
        "public/index.html": OTHER,
    },
    "mkdocs": {"mkdocs.yml": "", "README.md": OTHER, "docs/README.md": f"{COPY} `a`", "docs/build/a.md": COPY},
    "texts": {"CENIK.md": COPY, "_config.yml": f"theme: minima\ndescription: {COPY} today"},
    "only built": {"dist/index.html": COPY, "dist/app.js": f"show('{OTHER}')", "README.md": OTHER},
    "a broken file": {"data/a.yaml": COPY, "data/b.yaml": "a: ["},
}


def set_up(repo, files):
    for name, text in files.items():
        repo.write(name, text)
    done = repo.run("init", "--lang=en")
    assert done.returncode == 0
    return done.stdout


@pytest.mark.parametrize("site", SITES)
def test_the_sites_copy_is_checked_and_nothing_else(repo, site):
    assert "No written rule was broken." in set_up(repo, SITES[site])
    repo.rules(BANNED + yaml.safe_dump({"pages": yaml.safe_load(repo.read("copygate.yaml"))["pages"]}))
    answer = repo.check()
    assert (answer["errors"], answer["notes"]) == ([], [])
    assert [one["path"] for one in answer["findings"]] == sorted(
        name for name, text in SITES[site].items() if "miracle" in text
    )
    assert "matches no page" not in repo.run("rules", "--unused").output


def test_it_says_what_it_covered_and_how_the_first_run_went(repo):
    said = set_up(repo, {"src/App.tsx": "<p>Our tea cures colds.</p>", "vendor/a.php": "Tea", "README.md": "Tea"})
    assert "  src/**/*.{ts,tsx}: 1 file, 4 words\n" in said
    assert "  libraries and plug-ins: 1 file (vendor/)\n  notes for developers: 1 file (README.md)\n" in said
    assert "The first run:\n1 finding. Checked 1 page against" in said
    assert "copygate accept --reason" in said


def test_a_name_with_a_decomposed_accent_is_covered(repo):
    assert "  ceník/**/*.html: 1 file, 1 word\n" in set_up(repo, {"ceni\u0301k/a.html": "Tea"})


def test_tomorrows_pages_are_covered(repo):
    set_up(repo, {"src/App.tsx": "<p>Tea</p>", "about.md": "Tea"})
    repo.write("src/new/data.ts", "a = 'It cures colds.'").write("news/a.md", "It cures colds.")
    assert [one["path"] for one in repo.check()["findings"]] == ["news/a.md", "src/new/data.ts"]


def test_with_rules_already_there_it_names_what_they_leave_unread(repo):
    assert '["*.md", "src/**/*.vue"]' in set_up(repo.rules(BANNED), {"src/A.vue": "Tea"})


def test_it_proposes_an_archive(repo):
    assert 'archive: ["_posts/**"]' in set_up(repo, {"_posts/2020-01-01-a.md": "Tea."})
