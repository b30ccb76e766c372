"""The few things asked of git. The environment is kept, since `commit -a` works in a temporary GIT_INDEX_FILE."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from copygate.base.decoding import within_limit
from copygate.base.messages import BadInput, Message
from copygate.rulebook.files import is_within, relative, repository_of

_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
_UNREADABLE = re.compile(r"could not open directory '(.*)/': Permission denied")


class Git:
    """Paths in and out are absolute."""

    def __init__(self, repository: str) -> None:
        self.repository = repository
        self.unreadable: list[str] = []
        """The folders that git has skipped with a mere warning."""
        self._is_foreign = repository != repository_of(os.getcwd())

    def ask(self, *arguments: str, stdin: bytes = b"") -> bytes | None:
        """None if git fails or is not there."""
        import subprocess

        command = ["git", "--literal-pathspecs", "-c", "core.fsmonitor=false", *arguments]
        # A partial clone would fetch a missing object, and copygate never uses the network.
        environment = {"GIT_NO_LAZY_FETCH": "1"} | os.environ | {"LC_ALL": "C"}
        if self._is_foreign:
            environment = {name: value for name, value in environment.items() if name not in _OF_ONE_REPOSITORY}
        try:
            done = subprocess.run(command, cwd=self.repository, env=environment, input=stdin, capture_output=True)
        except OSError:
            return None
        self.unreadable += _UNREADABLE.findall(os.fsdecode(done.stderr))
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

    def is_shallow(self) -> bool:
        return self.line("rev-parse", "--is-shallow-repository") == "true"

    def links(self) -> list[str]:
        return self._marked("120000 ", "--stage")

    def outside_sparse_checkout(self) -> list[str]:
        return self._marked("S ", "-t")

    def _marked(self, mark: str, option: str) -> list[str]:
        entries = os.fsdecode(self.ask("ls-files", "-z", option) or b"").split("\0")
        names = (
            re.split("\t" if option == "--stage" else " ", one, maxsplit=1)[1]
            for one in entries
            if one.startswith(mark)
        )
        return [os.path.normpath(os.path.join(self.repository, name)) for name in names]

    def not_ignored(self, folder: str) -> list[str] | None:
        return self._paths("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", folder)

    def untracked(self) -> list[str] | None:
        return self._paths("ls-files", "-z", "--others", "--exclude-standard")

    def changed(self, *revisions: str) -> list[str] | None:
        return self._paths(
            "diff", "--name-only", "--no-renames", "--no-relative", "--ignore-submodules=dirty", "-z", *revisions, "--"
        )

    def added_lines(self, path: str, *revisions: str) -> list[range] | None:
        """The lines of a file that a change adds or edits. None if git does not show it as text that changed."""
        diff = self.ask("diff", "-U0", "--no-color", "--no-ext-diff", "--no-textconv", *revisions, "--", path)
        hunks = re.findall(rb"(?m)^@@ -\S+ \+(\d+)(?:,(\d+))? @@", diff or b"")
        return [range(int(first), int(first) + int(count or 1)) for first, count in hunks] or None

    def renamed(self, commit: str) -> dict[str, str]:
        """Each file that has moved since the commit, with the path that it had there."""
        answer = self.ask("diff", "--name-status", "-M", "--diff-filter=R", "--no-relative", "-z", commit, "--")
        paths = [os.path.join(self.repository, name) for name in os.fsdecode(answer or b"").split("\0")]
        return {os.path.normpath(new): os.path.normpath(old) for old, new in zip(paths[1::3], paths[2::3], strict=True)}

    def commit(self, reference: str) -> str | None:
        return self.line("rev-parse", "--verify", "--quiet", "--end-of-options", reference + "^{commit}")

    def being_merged(self) -> str | None:
        """A clean merge runs its hook before it writes MERGE_HEAD, and names the commit in the environment."""
        named = [name.removeprefix("GITHEAD_") for name in os.environ if name.startswith("GITHEAD_")]
        return self.commit(named[0] if named else "MERGE_HEAD")

    def has_touched(self, tip: str, paths: Iterable[str]) -> bool:
        """Whether a commit that HEAD lacks changes one of the files, even if a later one changes it back."""
        own = [path for path in paths if is_within(path, self.repository)]
        return bool(own and self.line("rev-list", "-1", "--full-history", f"HEAD..{tip}", "--", *own))

    def read(self, commit: str, path: str, limit: int) -> bytes:
        """Through the links and submodules of that commit, which need not be today's."""
        inner = repository_of(os.path.dirname(path))
        if inner and inner != self.repository and is_within(inner, self.repository):
            pinned = self.line("rev-parse", f"{commit}:{relative(inner, self.repository)}")
            return Git(inner).read(pinned or "", path, limit)
        request = os.fsencode(f"{commit}:{relative(path, self.repository)}\n")
        header, _, content = (self.ask("cat-file", "--batch", "--follow-symlinks", stdin=request) or b"").partition(
            b"\n"
        )
        if not re.fullmatch(rb"\w+ blob \d+", header):
            raise BadInput(Message("The file is not in that commit."))
        return within_limit(content[:-1], limit)

    def read_staged(self, path: str, limit: int) -> bytes:
        content = self.ask("cat-file", "blob", f":0:{relative(path, self.repository)}")
        if content is None:
            raise BadInput(
                Message("Git does not have this file's staged text. Check the file out, or resolve its conflict.")
            )
        return within_limit(content, limit)
