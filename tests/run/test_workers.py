import subprocess
import sys

import pytest

SCRIPT = """
import os
from copygate.run.workers import in_parallel

def check(path):
    if path == "77":
        os._exit(1)
    return path + "!"

answers = list(in_parallel(check, [str(number) for number in range(200)], 2))
print(len(answers), len(dict(answers)), [pair for pair in answers if pair[1] != pair[0] + "!"])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_a_death_in_a_batch_costs_only_the_page_that_causes_it():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("200 200 [('77', None)]\n", "")
