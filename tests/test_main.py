from project import printed


def test_it_runs_as_a_module(tea_site):
    done = tea_site.call("python", "-m", "copygate", "check")
    assert (done.returncode, printed(done.stdout)) == (1, ["caj.md:3:20 heal"])
