import json
import shutil

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("project", "manual", "honey_shop", "product_pages", "catalog.reading_helpers")

from examples import ACCEPTED_FILE, BASE_RULES, DISCOUNT_RULES, HOSTILE, OLD_PAGE, VERSION_1, commit_list  # noqa: E402
from honey_shop import Shop  # noqa: E402
from project import HEAL, PRICES, ROOT, Project  # noqa: E402

settings.register_profile(
    "quick", max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
# For real fuzzing: --hypothesis-profile=long. CONTRIBUTING.md has the whole command.
settings.register_profile("long", settings.get_profile("quick"), max_examples=20_000, derandomize=False)
settings.load_profile("quick")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "site")


@pytest.fixture
def repo(project):
    project.git("init", "-q", "-b", "main")
    return project


@pytest.fixture
def shop(project):
    shutil.copytree(ROOT / "tests/sites/shop", project.root, dirs_exist_ok=True)
    return project


@pytest.fixture
def tea_site(project):
    """One page, with one banned word."""
    return project.rules(HEAL).write("caj.md", "# Čaj\n\nLéčebna: náš čaj **léčí**.\n")


@pytest.fixture
def hostile(project):
    """A rule, a page and a file name full of text that a terminal, a runner or a browser would act on."""
    rule = {"pattern": "léčí.*", "reason": HOSTILE, "id": "a,b::c", "author": HOSTILE}
    page = "::warning::léčí " + HOSTILE.replace("<", "&lt;").replace("[a]", "\\[a]")
    return project.rules(json.dumps({"banned": [rule]})).write("::a,b ##[x]\n::error::.md", page)


@pytest.fixture
def old_site(repo):
    """Two committed pages, each with one finding."""
    repo.rules(HEAL + "prices: {file: cenik.csv}\n").write("cenik.csv", PRICES)
    repo.write("caj.md", OLD_PAGE).write("kena.md", "Keňa Nyeri stojí 309 Kč.\n").commit()
    return repo


@pytest.fixture
def accepted_site(old_site):
    """The same, with both findings accepted by the first release."""
    return old_site.write(ACCEPTED_FILE, VERSION_1)


@pytest.fixture
def based(repo):
    """A committed site, for a change to be compared with."""
    repo.rules(BASE_RULES).write("claims.txt", "Zinek podporuje imunitu.\n").write("cenik.csv", PRICES)
    repo.write("caj.md", "Čaj léčí.\n").write("santos.md", "Brazílie Santos 250 g za 189 Kč.\n").commit()
    return repo


@pytest.fixture
def empty_shop(tmp_path):
    """The honey shop before its first commit."""
    shop = Shop(tmp_path / "shop")
    shop.git("init", "-q", "-b", "main")
    return shop


@pytest.fixture
def honey_shop(empty_shop):
    """Honey has cost 150 Kč since September."""
    empty_shop.save("2026-09-01", 150)
    return empty_shop


@pytest.fixture
def priced(project):
    """A price list of coffees, and no other rule."""
    return project.write("cenik.csv", PRICES).rules("prices: {file: cenik.csv}")


@pytest.fixture
def sale(repo):
    """Matcha has cost 500 Kč, but 400 Kč for a week of December. Both teas are on sale from 20 to 31 December."""
    repo.rules(DISCOUNT_RULES)
    commit_list(repo, "2026-09-01", "Matcha Premium;500;400;1.12.2026;7.12.2026", "Sencha;200;;;", "Bancha;90;;;")
    commit_list(
        repo,
        "2026-12-15",
        "Matcha Premium;500;300;20.12.2026;31.12.2026",
        "Sencha;200;100;20.12.2026;31.12.2026",
        "Bancha;90;;;",
    )
    return repo


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("neither chromium nor google-chrome is installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A git repository that holds the working tree's copygate, to be installed from."""
    snapshot = Project(tmp_path_factory.mktemp("source")).forget_checkout()
    for name in ("hook", "rules", ".github"):
        shutil.copytree(ROOT / name, snapshot.root / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "action.yml", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, snapshot.root)
    snapshot.git("init", "-q", "-b", "main")
    snapshot.commit()
    return snapshot


@pytest.fixture(scope="session")
def pre_commit_home(tmp_path_factory):
    return str(tmp_path_factory.mktemp("pre-commit"))
