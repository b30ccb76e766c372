import shutil

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("project")

from project import ROOT, Project  # noqa: E402

settings.register_profile(
    "quick", max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
# For real fuzzing: scripts/test tests/test_fuzz.py tests/pages/test_source_map.py --hypothesis-profile=long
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
