"""The tests of `hook/copygate/X/Y.py` are in `tests/X/test_Y.py`."""

from project import ROOT

TESTS = ROOT / "tests"
PACKAGE = ROOT / "hook/copygate"


def names_a_module(test_file):
    module = PACKAGE / test_file.parent / test_file.stem.removeprefix("test_")
    return module.with_suffix(".py").is_file() or (module / "__init__.py").is_file()


def test_each_test_file_in_a_folder_is_named_for_a_module():
    test_files = [path.relative_to(TESTS) for path in sorted(TESTS.glob("*/**/test_*.py"))]
    assert test_files
    assert [path.as_posix() for path in test_files if not names_a_module(path)] == []
