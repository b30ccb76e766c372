"""Reads a rules file and those that it uses. Every mistake is collected, so that one edit can mend them all."""

from __future__ import annotations

import os
import re
import zlib
from collections import Counter
from collections.abc import Callable, Sequence

from copygate.base import limits
from copygate.base.decoding import decode, read_bytes
from copygate.base.messages import BadInput, Lang, Message, Note, about, quoted, sentences, suggestion, verbatim
from copygate.base.model import Notice, RulesError
from copygate.base.yamltree import Node, parse_yaml
from copygate.checks import KINDS, Kind
from copygate.checks.spec import Book, Source, Spec, key_name
from copygate.checks.wordlists import listed
from copygate.language.grammar import grammar_of
from copygate.language.words import unaccented
from copygate.pages.formats import FORMATS
from copygate.rulebook import globs
from copygate.rulebook.files import (
    PACKS,
    RULES_NAMES,
    Files,
    find_rules_file,
    is_within,
    pack_names,
    pack_path,
    repository_of,
    shown,
)
from copygate.rulebook.keys import ADJUST_KEYS, COMMON_KEYS, FILE_KEYS, PAGES_KEYS
from copygate.rulebook.rules import Rule, Rules

_CZECH_KEYS = "|".join(key.cs for key in FILE_KEYS)


def load_rules(
    rules: Sequence[str] = (),
    *,
    first_path: str | None = None,
    lang: Lang | None = None,
    allow_outside: bool = False,
    price_list: str | None = None,
    optional: bool = False,
    read: Callable[[str, int], bytes] = read_bytes,
) -> Rules:
    """`rules` are files and packs' names. With none, the file is looked for. Raises RulesError.

    Of several, one is the top file, and the others are as if it used them. With `optional`, it is no mistake that there
    are no rules, or no file.
    """
    top, *others = sorted(rules, key=_distance_from_the_top) or [""]
    try:
        pack = _pack_named(top)
        path = pack or (os.path.abspath(top) if top else find_rules_file(first_path, optional))
    except BadInput as problem:
        raise RulesError([Notice.of(problem, lang or "en")], lang or "en") from None
    root = (repository_of(os.getcwd()) or os.getcwd()) if pack or not path else os.path.dirname(path)
    book = Rules(path or "", root, Files(repository_of(root) or root, allow_outside, read))
    loader = _Loader(book, price_list and os.path.abspath(price_list))
    book.other_paths = [_pack_named(name) or os.path.abspath(name) for name in others]
    loader.load([top, *others], optional)
    book.lang = lang or book.lang
    if loader.problems:
        problems = sorted(loader.problems, key=lambda problem: (problem.path or "", problem.line or 0))
        raise RulesError(list(dict.fromkeys(Notice.of(problem, book.lang) for problem in problems)), book.lang)
    return book


def _distance_from_the_top(name: str) -> int:
    if os.path.basename(name) in RULES_NAMES:
        return 0
    return 2 if _pack_named(name) else 1


def _pack_named(name: str) -> str | None:
    return None if os.path.isfile(name) else pack_path(name)


class _Loader:
    def __init__(self, book: Rules, price_list: str | None) -> None:
        self.problems: list[BadInput] = []
        self._book = book
        self._price_list = price_list
        self._shared = Book(price_list)
        self._open: list[str] = []
        self._loaded: set[str] = set()
        self._adjustments: list[Spec] = []

    def load(self, names: Sequence[str], optional: bool) -> None:
        book = self._book
        book.lang = "cs" if os.path.basename(book.path) == "pravidla.yaml" else "en"
        for name, path in zip(names, [book.path, *book.other_paths], strict=True):
            try:
                if path and os.path.realpath(path) not in self._loaded:
                    self._load_file(path, book.language)
            except BadInput as problem:
                advice = None if os.path.lexists(path) else _pack_advice(name)
                self.problems.append(BadInput(sentences(problem.message, advice), problem.line, shown(path)))
        if self._price_list and not any(rule.kind.en == "prices" for rule in book.rules):
            self._add_price_rule(self._price_list)
        self._name_rules()
        self._apply_adjustments()
        for rule in book.rules if not self.problems else ():
            rule.check.join(book.catalog, book.lists)
        book.lists.link()
        if not book.rules and not self.problems and not optional:
            empty = Message("There are no rules, so nothing would be checked. Add one, or `use: [cs/starter]`.")
            self.problems.append(BadInput(empty, 1, shown(book.path)))

    def _read(self, path: str, limit: int) -> tuple[str, bytes]:
        self._book.sources[path] = self._book.files.read(path, limit, named_by_user=path == self._price_list)
        return shown(path), self._book.sources[path]

    def _source(self, path: str, language: str) -> Source:
        def read(name: str, limit: int) -> tuple[str, bytes]:
            return self._read(_beside(path, name), limit)

        return Source(
            path=shown(path),
            language=language,
            book=self._shared,
            grammar=grammar_of(language),
            read=read,
            problems=self.problems,
            is_pack=is_within(path, PACKS),
        )

    def _load_file(self, path: str, language: str) -> None:
        """Raises BadInput if the file cannot be read or parsed at all."""
        text = decode(self._read(path, limits.RULES_BYTES)[1]).text
        self._book.rules_files.add(path)
        try:
            node = parse_yaml(text)
            stated = _stated_language(node)
        except BadInput as problem:
            # Even a syntax error is told in the owner's language.
            self.problems.append(problem.at(shown(path)))
            guess = re.search(r"""(?m)^(?:language|jazyk):\s*["']?([A-Za-z]+)""", text)
            node, stated = None, guess[1] if guess else None
        language = _language_code(stated) if stated else language
        if path == self._book.path:
            book = self._book
            reads_czech = stated or book.lang == "cs" or re.search(f"(?m)^(?:{_CZECH_KEYS}):", text)
            book.lang = "cs" if language == "cs" and reads_czech else "en"
            book.language, book.grammar = language, grammar_of(language)
            book.stated_language = self._shared.language = language if stated else None
            self._shared.month_first = (stated or "").lower().replace("_", "-") in ("en", "en-us", "english")
        if node is not None:
            self._open.append(os.path.realpath(path))
            self._read_sections(Spec(_with_one_adjust(node), FILE_KEYS, self._source(path, language)), path)
            self._loaded.add(self._open.pop())

    def _read_sections(self, file: Spec, path: str) -> None:
        self._check_language(file)
        for name, line in file.entries("use"):
            try:
                self._use(name, path, file.source.language)
            except BadInput as problem:
                file.mistake(sentences(about(name, problem.message), None if "." in name else _pack_advice(name)), line)
        if "pages" in file and path != self._book.path:
            file.mistake(
                Message("Only the top rules file says which files are pages. Move this there."),
                "pages",
            )
        elif "pages" in file:
            self._book.pages = Spec(file.get("pages"), PAGES_KEYS, file.source)
            _check_globs(self._book.pages, "include", "exclude", "archive")
            _check_formats(self._book.pages, self._book)
        for name, line, entries in listed(file, "lists"):
            self._book.lists.define(name, entries, file, line)
        for kind in KINDS:
            for node in _entries(file, kind.en):
                self._add_rule(kind, node, file.source)
        self._adjustments += (Spec(node, ADJUST_KEYS, file.source) for node in _entries(file, "adjust"))

    def _check_language(self, file: Spec) -> None:
        language = file.source.language
        if "language" not in file:
            return
        if not re.fullmatch("[a-z]{2,3}", language):
            file.mistake(
                Message("Give the language as a code, such as cs or en."),
                "language",
            )
        elif not file.source.grammar.inflects:
            note = Message(
                'Only cs and en are inflected. In "{language}", words match exactly; use prefix* for their forms.',
                language=language,
            )
            self._book.notes.append(Note(note, file.nodes["language"].line, file.source.path))

    def _use(self, name: str, user: str, language: str) -> None:
        path = pack_path(name) or _beside(user, name)
        if os.path.realpath(path) in self._open:
            raise BadInput(Message("These files use each other in a cycle. Remove one `use`."))
        if len(self._open) >= limits.NESTING:
            raise limits.too_deep(None)
        if os.path.realpath(path) not in self._loaded:
            self._load_file(path, language)

    def _add_rule(self, kind: Kind, node: Node, source: Source) -> None:
        module = kind.module
        spec = Spec(node, (*module.KEYS, *COMMON_KEYS), source)
        if module.REASON is None:
            spec.need("reason")
        _check_globs(spec, "only", "skip")
        reason = _reason(spec) or module.REASON or verbatim("")
        if kind.en == "prices" and (first := next((rule for rule in self._book.rules if rule.kind is kind), None)):
            spec.mistake(Message("There is already a price list, at {place}. Keep one.", place=first.place))
        else:
            self._book.rules.append(Rule(kind, spec, module.build(spec), reason))

    def _add_price_rule(self, path: str) -> None:
        node = Node(1)
        node.pairs = [(Node(1, text="file"), Node(1, text=path))]
        self._add_rule(
            next(kind for kind in KINDS if kind.en == "prices"), node, self._source(path, self._book.language)
        )

    def _name_rules(self) -> None:
        """A rule with no id is named after its first value, so the name survives reordering."""
        rules = self._book.rules
        names = [rule.id or _default_id(rule) for rule in rules]
        uses = Counter(names)
        named: dict[str, Rule] = {}
        for rule, name in zip(rules, names, strict=True):
            if not rule.id and uses[name] > 1:
                name += f"-{zlib.crc32(repr(sorted(rule.spec.values.items())).encode('utf-8', 'replace')):08x}"[:7]
            rule.id = name
            first = named.setdefault(name, rule)
            if first is not rule and not rule.spec.has_unknown_key:
                rule.spec.mistake(
                    Message(
                        "{rule} is already a rule, at {place}. Give one another id.",
                        rule=quoted(name),
                        place=first.place,
                    ),
                    "id" if "id" in rule.spec else None,
                )

    def _add_to_list(self, spec: Spec) -> None:
        lists = self._book.lists
        if spec.nodes.keys() - {"list", "words"}:
            spec.mistake(Message("A list takes only `words`."))
        elif spec.need("list") and spec.need("words"):
            lists.add(lists.named(spec.get("list"), spec, spec.line), spec.entries("words"), spec)

    def _apply_adjustments(self) -> None:
        rules = {rule.id: rule for rule in self._book.rules}
        for spec in self._adjustments:
            _check_globs(spec, "skip")
            if "list" in spec:
                self._add_to_list(spec)
            if not spec.need("rule", "list") or "rule" not in spec.values:
                continue
            name = spec.get("rule")
            if name not in rules:
                unknown = sentences(Message("There is no rule {rule}.", rule=quoted(name)), suggestion(name, rules))
                spec.mistake(sentences(unknown, Message("`copygate rules` lists them.")), "rule")
            elif "leave_out" not in spec:
                rules[name].adjust(spec)
                rules[name].reason = _reason(spec) or rules[name].reason
            elif key_name(spec.get("leave_out", "")) in ("true", "false", "yes", "no", "ano", "ne"):
                spec.mistake(
                    Message("Write here why the rule is left out."),
                    "leave_out",
                )
            elif rules[name] in self._book.rules:
                self._book.rules.remove(rules[name])
                self._book.left_out.append((rules[name], spec.get("leave_out", "")))


def _with_one_adjust(file: Node) -> Node:
    """Exceptions are pasted as whole sections, so this one section may repeat."""
    sections = [value for key, value in file.pairs or () if key_name(key.text or "") in ("adjust", "upravy")]
    if file.pairs and sections[1:] and all(section.items for section in sections):
        sections[0].items = [item for section in sections for item in section.items or ()]
        file.pairs = [pair for pair in file.pairs if not any(pair[1] is later for later in sections[1:])]
    return file


def _reason(spec: Spec) -> Message | None:
    return verbatim(" ".join(spec.get("reason", "").split())) if "reason" in spec else None


def _beside(path: str, name: str) -> str:
    return os.path.normpath(os.path.join(os.path.dirname(path), name.replace("\0", "")))


def _stated_language(file: Node | None) -> str | None:
    pairs = file.pairs or () if file else ()
    return next((value.text for key, value in pairs if key_name(key.text or "") in ("language", "jazyk")), None)


def _language_code(written: str) -> str:
    code = re.split("[-_]", written.lower())[0]  # "en-GB" is English.
    return {"cz": "cs", "czech": "cs", "english": "en"}.get(code, code)


def _entries(file: Spec, key: str) -> list[Node]:
    """A section's rules. One rule may stand alone, without a dash."""
    node: Node | None = file.get(key)
    if node is None:
        return []
    if node.is_null:
        file.mistake(
            Message("{key} is empty. Fill it in or remove it.", key=file.names(key)),
            key,
        )
        return []
    return node.items if node.items is not None else [node]


def _check_globs(spec: Spec, *keys: str) -> None:
    for pattern, line in (entry for key in keys for entry in spec.entries(key)):
        try:
            if "\\" in pattern and "/" not in pattern:
                raise ValueError(pattern)
            globs.compiled((pattern,))
        except (ValueError, re.error):
            spec.mistake(
                Message('{pattern} is not a page pattern. Write one like "content/**".', pattern=quoted(pattern)), line
            )


def _check_formats(pages: Spec, book: Rules) -> None:
    known = ", ".join(FORMATS)
    for name in set(book.reader.formats.values()) - FORMATS.keys():
        unknown = Message('There is no format "{name}". Choose from: {known}.', name=name, known=known)
        pages.mistake(unknown, "formats")


def _default_id(rule: Rule) -> str:
    if rule.kind.single:
        return rule.kind.finding
    key = next((key.en for key in rule.kind.module.KEYS if rule.spec.get(key.en)), "")
    value = rule.spec.get(key, "")
    first = (
        key
        if key in ("phone", "email", "ico", "account", "date", "money", "web")
        else value[0]
        if isinstance(value, list)
        else str(value)
    )
    words = re.findall(r"[^\W_]+", re.sub(r"\\[a-zA-Z]", " ", unaccented(first)).lower())
    return "-".join([rule.kind.finding, *words])[:40].rstrip("-")


def _pack_advice(name: str) -> Message:
    packs = ", ".join(pack_names())
    return sentences(suggestion(name, pack_names()), Message("The packs are: {packs}.", packs=packs))
