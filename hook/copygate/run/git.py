"""The few things asked of git. The environment is kept, since `commit -a` works in a temporary GIT_INDEX_FILE."""

from __future__ import annotations

import os
import re

from copygate.base.decoding import within_limit
from copygate.base.messages import BadInput, Message
from copygate.rulebook.files import relative


class Git:
    """Paths in and out are absolute."""

    def __init__(self, repository: str) -> None:
        self.repository = repository

    def ask(self, *arguments: str) -> bytes | None:
        """None if git fails or is not there."""
        import subprocess

        command = ["git", "--literal-pathspecs", "-c", "core.fsmonitor=false", *arguments]
        # A partial clone would fetch a missing object, and copygate never uses the network.
        environment = os.environ | {"GIT_NO_LAZY_FETCH": "1"}
        try:
            done = subprocess.run(
                command, cwd=self.repository, env=environment, stdin=subprocess.DEVNULL, capture_output=True
            )
        except OSError:
            return None
        return done.stdout if done.returncode == 0 else None

    def line(self, *arguments: str) -> str | None:
        return os.fsdecode(self.ask(*arguments) or b"").strip() or None

    def _paths(self, *arguments: str) -> list[str] | None:
        answer = self.ask(*arguments)
        if answer is None:
            return None
        names = dict.fromkeys(os.fsdecode(answer).split("\0")[:-1])
        return [os.path.normpath(os.path.join(self.repository, name)) for name in names]

    def tracked(self) -> list[str] | None:
        return self._paths("ls-files", "-z")

    def not_ignored(self, folder: str) -> list[str] | None:
        return self._paths("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", folder)

    def untracked(self) -> list[str] | None:
        return self._paths("ls-files", "-z", "--others", "--exclude-standard")

    def changed(self, *revisions: str) -> list[str] | None:
        return self._paths("diff", "--name-only", "--no-renames", "--no-relative", "-z", *revisions, "--")

    def added_lines(self, path: str, *revisions: str) -> list[range] | None:
        """The lines of a file that a change adds or edits. None if git does not show it as text that changed."""
        diff = self.ask("diff", "-U0", "--no-color", "--no-ext-diff", "--no-textconv", *revisions, "--", path)
        hunks = re.findall(rb"(?m)^@@ -\S+ \+(\d+)(?:,(\d+))? @@", diff or b"")
        return [range(int(first), int(first) + int(count or 1)) for first, count in hunks] or None

    def renamed(self, commit: str) -> dict[str, str]:
        """Each file that has moved since the commit, with the path that it had there."""
        answer = self.ask("diff", "--name-status", "-M", "--diff-filter=R", "--no-relative", "-z", commit, "--")
        paths = [os.path.join(self.repository, name) for name in os.fsdecode(answer or b"").split("\0")]
        return {os.path.normpath(new): old for old, new in zip(paths[1::3], paths[2::3], strict=True)}

    def commit(self, reference: str) -> str | None:
        return self.line("rev-parse", "--verify", "--quiet", "--end-of-options", reference + "^{commit}")

    def read(self, commit: str, path: str, limit: int) -> bytes:
        name = relative(os.path.realpath(path), os.path.realpath(self.repository))
        content = self.ask("cat-file", "blob", f"{commit}:{name}")
        if content is None:
            raise BadInput(Message("The file is not in that commit.", "Soubor v tom commitu není."))
        return within_limit(content, limit)
