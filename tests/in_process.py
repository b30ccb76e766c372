"""Runs the real command inside the tests' own process, which saves starting Python for every run."""

import io
import os
import sys
from contextlib import chdir
from subprocess import CompletedProcess
from unittest.mock import patch

from copygate.commands import main


def run_in_process(arguments, *, cwd, env, stdin):
    """Like `subprocess.run` with captured output. Only what surrounds the program is swapped, and then put back."""
    stdout, stderr = io.BytesIO(), io.BytesIO()
    streams = {
        "stdin": io.TextIOWrapper(io.BytesIO(stdin), "utf-8"),
        "stdout": io.TextIOWrapper(stdout, "utf-8", write_through=True),
        "stderr": io.TextIOWrapper(stderr, "utf-8", "backslashreplace", write_through=True),
    }
    with chdir(cwd), patch.dict(os.environ, env, clear=True), patch.multiple(sys, **streams):
        try:
            status = main([os.fspath(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return CompletedProcess(arguments, status, stdout.getvalue(), stderr.getvalue())
