import html
import re

from markdown_it import MarkdownIt


def test_a_finding_is_one_workflow_command_and_one_table_row(hostile, tmp_path):
    output = hostile.run("check", "--format=github", GITHUB_STEP_SUMMARY=str(tmp_path / "summary")).stdout
    (command,) = re.findall(r"(?m)^\s*::.*", output)
    assert command.startswith("::error file=%3A%3Aa%2Cb ")
    assert "%250A" in command
    rendered = MarkdownIt().enable("table").render((tmp_path / "summary").read_text())
    cells = re.findall(r"<td>(.*?)</td>", rendered)
    assert len(cells) == 4
    assert not any("<" in cell for cell in cells)
    assert html.unescape(cells[1]).startswith("léčí <script>alert(1)</script> | ")
