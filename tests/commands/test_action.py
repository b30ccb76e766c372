"""The action's steps, run as a runner would run them, on the shallow checkout of a pull request."""

import json
import re
import shutil
import sys

import pytest
import yaml

from project import HEAL, ROOT, Project

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
INSTALL, CHECK = (step for step in ACTION["runs"]["steps"] if "run" in step)


def run_step(project, step, inputs=None, python=sys.executable, **env):
    values = {name: declared["default"] for name, declared in ACTION["inputs"].items()} | (inputs or {})
    for name, value in step.get("env", {}).items():
        env[name] = re.sub(r"\$\{\{ inputs\.(\S+) }}", lambda found: values[found[1]], value)
        env[name] = env[name].replace("${{ steps.python.outputs.python-path }}", python)
    assert "${{" not in step["run"]
    return project.forget_checkout().call("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"], **env)


@pytest.fixture(scope="module")
def runner(source, tmp_path_factory):
    workspace = Project(tmp_path_factory.mktemp("workspace"))
    for name in ("pip.py", "venv.py"):
        workspace.write(name, "raise SystemExit('the checkout was imported')")
    env = {"RUNNER_TEMP": str(tmp_path_factory.mktemp("runner")), "GITHUB_ACTION_PATH": str(source.root)}
    done = run_step(workspace, INSTALL, **env)
    assert done.returncode == 0, done.output
    return env


@pytest.fixture
def review(repo, runner, tmp_path):
    """Commits the working tree as a pull request, and gives the step's outcome with the job summary."""
    repo.rules(HEAL + "validity: {within: page}\n").write("yaml.py", "raise SystemExit('the checkout was imported')")
    repo.write("akce.md", "Čaj za 99 Kč. Platí do 30. 11. 2026.\n").commit()
    repo.git("switch", "-qc", "proposal")

    def review(inputs=None, clone="--depth=1", **env):
        repo.commit()
        repo.git("switch", "-qc", "merged", "main")
        repo.git("merge", "-q", "--no-ff", "--no-edit", "proposal")
        checkout = Project(tmp_path / "checkout")
        checkout.git("clone", "-q", clone, "--branch=merged", repo.root.as_uri(), ".")
        event = {"GITHUB_BASE_REF": "main", "GITHUB_SHA": checkout.git("rev-parse", "HEAD")}
        summary = tmp_path / "summary.md"
        done = run_step(checkout, CHECK, inputs, **runner | event | env, GITHUB_STEP_SUMMARY=str(summary))
        done.summary = summary.read_text()
        return done

    return review


def test_a_violation_is_annotated_summarised_and_fails(repo, review):
    repo.write("caj.md", "Náš čaj léčí.\n")
    done = review()
    assert done.returncode == 1
    assert "::error file=caj.md,line=1,col=9,endColumn=13,title=heal::" in done.stdout
    assert "| caj.md:1:9 | léčí | Health claim. | heal |" in done.summary


def test_an_offer_that_ran_out_elsewhere_is_a_notice(repo, review):
    repo.write("caj.md", "Náš čaj voní.\n")
    done = review()
    assert done.returncode == 0
    assert "::notice file=akce.md,line=1" in done.stdout


@pytest.mark.parametrize(("inputs", "env"), [({}, {"GITHUB_BASE_REF": ""}), ({"base": "no-such-branch"}, {})])
def test_with_no_base_it_blocks(repo, review, inputs, env):
    repo.write("caj.md", "Náš čaj voní.\n")
    done = review(inputs, **env)
    assert done.returncode == 1
    assert re.findall(r"::error file=(.+?),line=(\d+),.*title=(.+?)::", done.stdout) == [("akce.md", "1", "validity")]


def test_a_base_that_is_a_branch(repo, review):
    repo.write("caj.md", "Náš čaj voní.\n")
    assert review({"base": "main"}, GITHUB_BASE_REF="").returncode == 0


def test_a_merge_queue_has_a_base(repo, review, tmp_path):
    event = tmp_path / "event.json"
    event.write_text(json.dumps({"merge_group": {"base_sha": repo.git("rev-parse", "main")}}))
    repo.write("caj.md", "Náš čaj voní.\n")
    assert review(GITHUB_BASE_REF="", GITHUB_EVENT_NAME="merge_group", GITHUB_EVENT_PATH=str(event)).returncode == 0


def test_a_partial_clone_still_shows_a_weakened_gate(repo, review):
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.replace("copygate.yaml", "    author:", "    except: [čas léčí]\n    author:")
    assert "has a new exception" in review(clone="--filter=blob:none").summary


def test_discounts_get_their_history_and_the_daily_run_looks_ahead(repo, review):
    repo.rules("prices: {file: cenik.csv}\ndiscounts: {}").write("cenik.csv", "Název;Cena\nSencha;200\n")
    repo.git("switch", "-q", "main")
    repo.commit("2026-10-01")
    repo.git("switch", "-qC", "proposal")
    repo.write("cenik.csv", "Název;Cena;Akční cena;Akce do\nSencha;200;150;31.12.2026\n")
    repo.write("akce.md", "Sencha ~~200 Kč~~ 150 Kč").commit("2026-12-20")
    done = review(GITHUB_BASE_REF="", GITHUB_EVENT_NAME="schedule")
    assert (done.returncode, "2027-01-01 akce.md:1" in done.summary) == (0, True)


def test_a_weakened_gate_heads_the_summary(repo, review):
    repo.replace("copygate.yaml", "    author:", "    except: [čas léčí]\n    author:")
    assert review().summary.startswith(
        '> [!WARNING]\n> **This change alters what is checked**\n>\n> - Rule "heal" has a new exception: "čas léčí"\n'
    )


def test_a_failing_test_sentence_fails_the_check(repo, review):
    repo.replace("copygate.yaml", "[léčit]", "[hojit]")
    done = review()
    assert done.returncode == 1
    assert "::error file=copygate.yaml,line=7" in done.stdout


def test_inputs_are_text_and_paths_start_at_the_repository(repo, review):
    repo.write("web $(exit)/jiná.yaml", HEAL).write("web $(exit)/caj.md", "Čaj léčí.\n")
    done = review({"working-directory": "web $(exit)", "rules": "jiná.yaml"})
    assert "::error file=web $(exit)/caj.md,line=1" in done.stdout


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_accepts_our_workflows_and_the_one_from_init(repo):
    shutil.copytree(ROOT / ".github", repo.root / ".github")
    shutil.copy(ROOT / "action.yml", repo.root)
    repo.run("init", "--repo", "https://github.com/OWNER/copygate", "--rev", "v1")
    done = repo.call("actionlint")
    assert (done.returncode, done.output) == (0, "")


@pytest.mark.parametrize("step", [INSTALL, CHECK], ids=["install", "check"])
@pytest.mark.parametrize(("inherited", "rest"), [("", ""), ("/opt/lib", ":/opt/lib")])
def test_python_is_told_where_its_library_is(project, step, inherited, rest):
    """setup-python would say so itself, were it allowed to change the environment."""
    for name in ("cache/bin/python", "copygate/bin/python"):
        project.write(name, '#!/bin/sh\necho "$LD_LIBRARY_PATH"\n')
        (project.root / name).chmod(0o755)
    env = {"RUNNER_OS": "Linux", "RUNNER_TEMP": str(project.root), "LD_LIBRARY_PATH": inherited}
    done = run_step(project, step, python=f"{project.root}/cache/bin/python", **env)
    assert set(done.stdout.split()) == {f"{project.root}/cache/lib{rest}"}
