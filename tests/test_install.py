"""copygate as a user installs it, away from this checkout."""

import shutil
import sys

import pytest

from project import ROOT, Project, reported

DRAFT = [
    "draft.md:1:13 brand → Pražírny Na Rohu",
    "draft.md:3:13 cure",
    "draft.md:4:32 price → 409 Kč",
    "draft.md:5:24 product → 900 ml",
]


def installed(folder, requirement):
    """A copy of the example, with a copygate of its own first on the path."""
    project = Project(folder / "site").forget_checkout().use_real_processes()
    shutil.copytree(ROOT / "examples/roastery", project.root, dirs_exist_ok=True)
    assert project.call(sys.executable, "-m", "venv", "--without-pip", folder / "venv").returncode == 0
    done = project.call(sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", requirement)
    assert done.returncode == 0, done.output
    project.env["PATH"] = f"{folder / 'venv/bin'}:{project.env['PATH']}"
    return project


@pytest.fixture(scope="module")
def from_wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    built = source.call(sys.executable, "-m", "build", "--outdir", folder)
    assert built.returncode == 0, built.output
    return installed(folder, next(folder.glob("*.whl")))


def test_the_wheel_checks_the_example_with_its_packs(from_wheel):
    assert from_wheel.run("check").returncode == 0
    assert reported(from_wheel.check("draft.md")) == DRAFT
    assert "<style>" in from_wheel.run("check", "--format=html").stdout


@pytest.mark.parametrize(("command", "extra"), [("mcp", "[mcp]"), ("serve", "[web]")])
def test_a_server_without_its_extra_says_how_to_get_it(from_wheel, command, extra):
    done = from_wheel.run(command)
    assert done.returncode == 2
    assert extra in done.stderr


def test_init_from_a_wheel_uses_the_installed_command(from_wheel, tmp_path):
    fresh = Project(tmp_path).use_real_processes()
    fresh.env = from_wheel.env | {"PRE_COMMIT_HOME": str(tmp_path / ".git/pre-commit")}
    fresh.git("init", "-q")
    fresh.run("init")
    assert "caj.md:1:9" in fresh.write("caj.md", "Náš čaj léčí.\n").try_commit().output


def test_a_git_address_is_remembered_for_init(source, tmp_path):
    project = installed(tmp_path, f"git+{source.root.as_uri()}")
    assert reported(project.check("draft.md")) == DRAFT
    project.run("init")
    config = project.read(".pre-commit-config.yaml")
    assert source.root.as_uri() in config
    assert source.git("rev-parse", "HEAD") in config
