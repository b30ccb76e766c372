"""`check --at`: the repository as it was last committed on a day, in a temporary folder.

The folder is a repository of its own that borrows the real one's objects. So every part of the check, the price
list's history too, sees that day's state as it would today's, and nothing in the real repository is written.
"""

from __future__ import annotations

import datetime
import mimetypes
import os
import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import NamedTuple

from copygate.base.messages import BadInput, Message, Note
from copygate.language.shown import ShownDay
from copygate.rulebook.files import is_within, relative, repository_of, shown
from copygate.rulebook.git_listing import OF_ONE_REPOSITORY, records
from copygate.run.git import Git
from copygate.run.history.commits import Commit, ancestry

_SUBMODULE_MODE = "160000"
_MEDIA = ("image/", "video/", "audio/", "font/")


class PastDay(NamedTuple):
    day: datetime.date
    commit: Commit
    repository: str
    folder: str
    """Where the repository's files of that day are."""
    filtered: Collection[str] = ()
    """The files that git keeps in another form than their own, as Git LFS does."""

    @property
    def note(self) -> Note:
        return Note(
            Message(
                "This is the site as it was on {day}: commit {commit} of {committed}.",
                day=ShownDay(self.day),
                commit=self.commit.id[:7],
                committed=ShownDay(self.commit.committed.date()),
            )
        )

    def moved(self, path: str) -> str:
        """The place of a file of the repository on that day. Any other file stays where it is."""
        # The path may lead into the repository through a link. The links inside it are today's, and are not followed.
        for above in reversed([Path(path), *Path(path).parents]):
            if is_within(real := os.path.realpath(above), self.repository):
                inside = os.path.join(relative(real, self.repository), os.path.relpath(path, above))
                return os.path.normpath(os.path.join(self.folder, inside))
        return path


@contextmanager
def visiting(day: datetime.date) -> Iterator[PastDay]:
    """Meanwhile, the current folder is its own copy of that day. Raises BadInput."""
    here = os.getcwd()
    repository = repository_of(here)
    if repository is None:
        raise BadInput(Message("A past day is taken from git, and this folder is in no repository."))
    with _without_a_hooks_repository(), tempfile.TemporaryDirectory(prefix="copygate-") as folder:
        git = Git(repository)
        past = PastDay(day, _last_commit_by(day, git), repository, os.path.realpath(folder))
        past = past._replace(filtered=_check_out(git, past.commit.id, past.folder))
        os.makedirs(past.moved(here), exist_ok=True)
        with chdir(past.moved(here)):
            yield past


@contextmanager
def _without_a_hooks_repository() -> Iterator[None]:
    """Inside a hook, git names the real index in the environment, and would write the copy's files into it."""
    hidden = {name: os.environ.pop(name) for name in OF_ONE_REPOSITORY if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _last_commit_by(day: datetime.date, git: Git) -> Commit:
    """A branch's commits count from its merge. A commit's day is the one that its committer's clock showed."""
    history = ancestry(git)
    if history is None:
        raise BadInput(Message("A past day is taken from git, and there is no commit here."))
    published = history.published.commits
    if found := next((commit for commit in reversed(published) if commit.committed.date() <= day), None):
        return found
    first = ShownDay(min(commit.committed.date() for commit in published))
    if git.is_shallow():
        raise BadInput(
            Message("This clone is shallow, and starts on {first}. `git fetch --unshallow` gets the rest.", first=first)
        )
    raise BadInput(Message("Nothing was committed by that day. The first commit is of {first}.", first=first))


def _check_out(source: Git, commit: str, folder: str) -> set[str]:
    """Gives the files that have a filter."""
    copy = _borrowing_from(source, folder)
    is_read = copy.ask("read-tree", commit) is not None
    Path(folder, ".git", "HEAD").write_text(commit + "\n", encoding="ascii")
    entries = [record.partition("\t") for record in records(copy.ask("ls-files", "-z", "--stage") or b"")]
    names = b"".join(os.fsencode(name) + b"\0" for _, _, name in entries if not _is_media(name))
    filtered = _switch_filters_off(copy, names)
    if not is_read or copy.ask("checkout-index", "-u", "-z", "--stdin", stdin=names) is None:
        lacking = Message(
            "The files of commit {commit} could not be copied. A partial clone may lack them: use a full one.",
            commit=commit[:7],
        )
        raise BadInput(lacking, path=shown(source.repository))
    for facts, _, name in entries:
        mode, pinned, _ = facts.split()
        inner = os.path.normpath(os.path.join(source.repository, name))
        # A submodule that is not here stays an empty folder, as it would in today's check.
        if mode == _SUBMODULE_MODE and repository_of(inner) == inner and Git(inner).commit(pinned):
            filtered |= _check_out(Git(inner), pinned, os.path.join(folder, name))
    return filtered


def _switch_filters_off(copy: Git, names: bytes) -> set[str]:
    """A filter is any program, and Git LFS's would use the network. Gives the files that had one."""
    fields = records(copy.ask("check-attr", "--cached", "-z", "--stdin", "filter", stdin=names) or b"")
    attributes = Path(copy.repository, ".git", "info", "attributes")
    attributes.parent.mkdir(exist_ok=True)
    attributes.write_text("* -filter\n", encoding="ascii")
    filters = zip(fields[::3], fields[2::3], strict=True)
    return {str(Path(copy.repository, name)) for name, value in filters if value not in ("unspecified", "unset")}


def _borrowing_from(source: Git, folder: str) -> Git:
    """An empty repository that can read every commit of the source."""
    hashes = source.line("rev-parse", "--show-object-format")
    Git(folder).ask("init", "--quiet", "--template=", f"--object-format={hashes}")
    objects, shallow = (
        os.path.join(source.repository, source.line("rev-parse", "--git-path", name) or name)
        for name in ("objects", "shallow")
    )
    own = Path(folder, ".git")
    (own / "objects" / "info" / "alternates").write_bytes(os.fsencode(objects) + b"\n")
    if os.path.exists(shallow):
        shutil.copy(shallow, own / "shallow")
    return Git(folder)


def _is_media(name: str) -> bool:
    """Such files are most of a site's size, and never pages. An SVG can be made one."""
    kind = mimetypes.types_map.get(os.path.splitext(name)[1].lower(), "")
    return kind.startswith(_MEDIA) and not kind.endswith("xml")
