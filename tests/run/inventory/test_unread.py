import pytest

from examples import BANNED
from project import messages

PAGE = "export const Home = () => <h1>Our fresh tea</h1>"


@pytest.fixture
def mixed_site(repo):
    for name in ("a.md", "src/Home.vue", "data/ads.yaml", "config.yaml", "vendor/a/b.html"):
        repo.write(name, "Tea")
    return repo.write("src/sum.js", "export const sum = (a) => a + 1").rules(BANNED)


def test_a_full_run_notes_copy_that_is_not_read(mixed_site):
    patterns = '["*.md", "data/*.yaml", "src/**/*.vue"]'
    answer = mixed_site.check()
    assert answer["exit"] == 0
    assert "not checked: 2, with at least 2 words, most in data/ads.yaml." in messages(answer["notes"])
    assert f"To check them, add {patterns}" in messages(answer["notes"])
    assert mixed_site.check("a.md")["notes"] == []
    for pages in (f"include: {patterns}", "exclude: [data, src]"):
        assert mixed_site.rules(BANNED + f"pages: {{{pages}}}").check()["notes"] == []


def test_a_named_folder_notes_its_own(mixed_site):
    answer = mixed_site.write("src/a.md", "Tea").check("src")
    assert (answer["pages"], "not checked: 1, with at least 1 word," in messages(answer["notes"])) == (1, True)


def test_the_hook_notes_those_of_the_commit(mixed_site):
    mixed_site.commit()
    assert mixed_site.json("hook", "a.md", "src/sum.js")["notes"] == []
    assert "not checked: 1," in messages(mixed_site.json("hook", "a.md", "src/Home.vue")["notes"])


def test_a_readme_alone_is_no_clean_site(repo):
    assert repo.rules(BANNED).write("README.md", "Tea").check()["exit"] == 0
    answer = repo.write("app/page.tsx", PAGE).write("docs/deploy.md", "Run `make`.").check()
    assert answer["exit"] == 2
    assert "Only notes for developers were checked" in messages(answer["errors"])
    assert "with at least 3 words" in messages(answer["notes"])


def test_a_format_with_no_reader_is_named(mixed_site):
    assert "does not read: 1 (.pug)" in messages(mixed_site.write("views/a.pug", "p Tea").check()["notes"])


def test_large_libraries_do_not_make_empty_files_look_like_copy(repo):
    repo.rules(BANNED).write("a.md", "Tea").write("js/a.js", "/*! MIT */" + " " * 1_500_000).write("z.php", "<?php")
    assert repo.check()["notes"] == []
