"""Finds the game's sentences, brings each .po file up to date with them, and compiles it.

Run it after changing a sentence or a translation. It lists what is left for a translator to do.
"""

import ast
import re
import sys
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

import polib

from openjack.model.rules import HOUSE_RULES
from openjack.session.tables import BUILT_IN
from openjack.translations import FOLDER

TEMPLATE = FOLDER / "openjack.pot"
_PACKAGE = FOLDER.parent
_FIELD = re.compile(r"\{[^{}]*\}|[{}]")


def template() -> polib.POFile:
    """Every sentence, with the files that show it."""
    found: dict[tuple[str | None, str], polib.POEntry] = {}
    for path, context, text, many in (*_in_calls(), *_in_data()):
        entry = found.setdefault((context, text), polib.POEntry(msgid=text, msgctxt=context))
        if many:
            entry.msgid_plural, entry.msgstr_plural = many, {0: "", 1: ""}
        entry.flags = ["python-brace-format"] * ("{" in text + many)
        entry.occurrences = sorted({*entry.occurrences, (f"openjack/{path}", "")})
    file = polib.POFile(wrapwidth=100)
    file.metadata = {"Project-Id-Version": "openjack", "Content-Type": "text/plain; charset=UTF-8"}
    file.extend(found.values())
    return file


def faults(file: polib.POFile, sentences: polib.POFile) -> Iterator[str]:
    """All that keeps a language from being complete."""
    if not (rule := re.search(r"plural=([^;]+)", file.metadata.get("Plural-Forms", ""))):
        yield "its header has no Plural-Forms"
        return
    forms = list(map(c2py(rule[1]), range(1000)))
    entries = {_key(entry): entry for entry in file}
    for wanted in sentences:
        entry = entries.pop(_key(wanted), None)
        if fault := _fault_in(entry, forms):
            yield f"{fault}: {wanted.msgid!r}"
    yield from (f"no longer used: {entry.msgid!r}" for entry in entries.values())


def main() -> int:
    sentences, status = template(), 0
    sentences.save(str(TEMPLATE), newline="\n")
    for path in sorted(FOLDER.glob("*.po")):
        file = polib.pofile(str(path), wrapwidth=100)
        file.merge(sentences)
        entries = {entry.msgid_with_context: entry for entry in file}
        file[:] = [entries[wanted.msgid_with_context] for wanted in sentences]
        file.save(newline="\n")
        file.save_as_mofile(str(path.with_suffix(".mo")))
        for fault in faults(file, sentences):
            print(f"{path.name}: {fault}")
            status = 1
    return status


def _in_calls() -> Iterator[tuple[str, str | None, str, str]]:
    for path in sorted(_PACKAGE.rglob("*.py"), key=Path.as_posix):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        calls = (node for node in nodes if isinstance(node, ast.Call))
        name = path.relative_to(_PACKAGE).as_posix()
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call.func, call.args:
                case ast.Name("tr"), [ast.Constant(str(text))]:
                    yield name, None, text, ""
                case ast.Name("tr"), [ast.Constant(str(text)), ast.Constant(str(context))]:
                    yield name, context, text, ""
                case ast.Name("plural"), [ast.Constant(str(one)), ast.Constant(str(many)), _]:
                    yield name, None, one, many


def _in_data() -> Iterator[tuple[str, str | None, str, str]]:
    """The words that layers below the catalogue hold in English."""
    yield "text/catalogue.py", "this language, in itself", "English", ""
    for rule in HOUSE_RULES.values():
        for text in filter(None, (rule.label, rule.purpose, *(c.label for c in rule.choices))):
            yield "model/rules.py", "house rule", text, ""
    yield from (("session/tables.py", "table", table.name, "") for table in BUILT_IN)


def _key(entry: polib.POEntry) -> tuple[str, str]:
    return entry.msgid_with_context, entry.msgid_plural


def _fault_in(entry: polib.POEntry | None, forms: list[int]) -> str:
    """`forms` has the form of a plural for each number."""
    if entry and entry.fuzzy:
        return "marked as needing work"
    if not (entry and entry.translated()):
        return "not translated"
    if not entry.msgid_plural:
        return "wrong placeholders" * (_fields(entry.msgstr) != _fields(entry.msgid))
    if set(entry.msgstr_plural) != set(forms):
        return "wrong number of plural forms"
    for form, text in entry.msgstr_plural.items():
        # Only a form that is for hardly any number but 1 can do without the number.
        allowed = [entry.msgid_plural, *[entry.msgid] * (forms[2:].count(form) == 0)]
        if _fields(text) not in map(_fields, allowed):
            return "wrong placeholders"
    return ""


def _fields(text: str) -> set[str]:
    return set(_FIELD.findall(text))


if __name__ == "__main__":
    sys.exit(main())
