"""The catalogues against the source: none is incomplete or stale, and no sentence bypasses them."""

import ast
import re
from pathlib import Path

import polib
import pytest

from openjack.translations import FOLDER, LANGUAGES, closest_language
from scripts import translations

CODES = ["de", "es", "fr", "pt_BR", "ru"]
RERUN = "run scripts/translations.py"
# Those that can show words. Lower layers send values, and `cli` prints on a terminal.
LAYERS = "app", "dialogs", "recording", "widgets", "scene", "layout", "text"
# Names, keys to look things up by, and what only a terminal or a file is given.
NOT_SHOWN = {
    "app/errors.py": {"openjack: unexpected ", "; see ", "%(asctime)s openjack "},
    "app/settings_codec.py": {"Table"},
    "dialogs/drills.py": {"drill hard", "drill soft", "drill pair", "drill mistakes"},
    "dialogs/strategy_card.py": {" strategy.pdf"},
    "layout/buttons.py": {"Name"},
    "scene/typeface.py": {"Nunito"},
    "text/about.py": {"Nunito", "PyAV, NumPy, XlsxWriter", "Python"},
    "text/catalogue.py": {"this language, in itself", "English"},
    "text/options.py": {
        "house rule",
        "Hi-Lo",
        "Hi-Opt I",
        "Hi-Opt II",
        "Omega II",
        "Zen",
        "Halves",
    },
    "text/phrases.py": {r"Player ([1-9]\d*)"},
}
WORDS = re.compile(r"\b[A-Z][a-z]+\b(?<!Qt)(?<!\b[DERS][sp])|[a-z]{2} [a-z]|^ [a-z]{2}|[a-z]{2} $")


@pytest.fixture(scope="module")
def sentences():
    return translations.template()


def read(code):
    return polib.pofile(str(FOLDER / f"{code}.po"))


def test_there_are_these_languages_each_with_its_source_and_its_glossary():
    assert {*CODES, "en"} <= set(LANGUAGES)
    for folder, pattern in ((FOLDER, "*.po"), (Path("docs/glossaries"), "*.md")):
        assert {path.stem for path in folder.glob(pattern)} == set(LANGUAGES) - {"en"}


def test_the_template_is_up_to_date(sentences):
    assert translations.TEMPLATE.read_text(encoding="utf-8") == str(sentences), RERUN


@pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))
def test_a_language_is_complete_and_compiled(code, sentences):
    def texts(file):
        return {entry.msgid_with_context: entry.msgstr or entry.msgstr_plural for entry in file}

    file = read(code)
    assert list(translations.faults(file, sentences)) == []
    assert texts(polib.mofile(str(FOLDER / f"{code}.mo"))) == texts(file), RERUN


@pytest.mark.parametrize(
    ("english", "change", "fault"),
    [
        ("Deal", {"msgstr": ""}, "not translated"),
        ("Deal", {"flags": ["fuzzy"]}, "marked as needing work"),
        ("Deal", {"msgid": "Deal now"}, "no longer used"),
        ("Deal", {"msgstr": "Сдать {0}"}, "wrong placeholders"),
        ("Soft {0}", {"msgstr": "Мягкие"}, "wrong placeholders"),
        ("Soft {0}", {"msgstr": "Мягкие {1}"}, "wrong placeholders"),
        ("Soft {0}", {"msgstr": "Мягкие {0}}"}, "wrong placeholders"),
        ("{0} deck", {"msgstr_plural": {0: "{0}", 1: "{0}"}}, "wrong number of plural forms"),
        ("{0} deck", {"msgstr_plural": {0: "одна", 1: "{0}", 2: "{0}"}}, "wrong placeholders"),
    ],
)
def test_a_fault_in_a_catalogue_is_found(sentences, russian, monkeypatch, english, change, fault):
    for name, value in change.items():
        monkeypatch.setattr(russian.find(english, msgctxt=None), name, value)
    assert list(translations.faults(russian, sentences))[-1].startswith(fault)


@pytest.fixture(scope="module")
def russian():
    return read("ru")


def bypassing(source):
    """The words in this code that no catalogue would have, or be asked for."""
    nodes, exempt, found = list(ast.walk(ast.parse(source))), set(), set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name("tr" | "plural"), [first, *_]):
                exempt |= set(node.args)
                # A sentence that is put together first is in no catalogue.
                if isinstance(first, ast.JoinedStr | ast.BinOp | ast.IfExp | ast.Call):
                    found.add(ast.unparse(first))
            case ast.Expr(ast.Constant() as unseen) | ast.Raise(
                ast.Call(ast.Name("ValueError")) as unseen
            ):
                exempt |= set(ast.walk(unseen))
            case (
                ast.arg(annotation=kind)
                | ast.AnnAssign(annotation=kind)
                | ast.FunctionDef(returns=kind)
            ) if kind:
                exempt |= set(ast.walk(kind))
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in exempt)
    return found | {text for text in texts if isinstance(text, str) and WORDS.search(text)}


def test_no_sentence_bypasses_the_catalogue(sentences):
    found = {}
    for path in (path for layer in LAYERS for path in (FOLDER.parent / layer).rglob("*.py")):
        name = path.relative_to(FOLDER.parent).as_posix()
        texts = bypassing(path.read_bytes()) - NOT_SHOWN.get(name, set())
        if name == "text/causes.py":  # It looks each up by its English.
            texts -= {entry.msgid for entry in sentences}
        found |= dict.fromkeys((text for text in texts if "QScrollBar" not in text), name)
    assert found == {}


@pytest.mark.parametrize(
    "code", ['Row("Back")', 'say(f"{n} chips")', 'tr(f"Round {n}")', 'tr("{0}").format("no bet")']
)
def test_a_sentence_that_bypasses_it_is_found(code):
    assert bypassing(code) and not bypassing('Row(tr("Back"))')


@pytest.mark.parametrize(
    ("codes", "language"),
    [
        ([" DE "], "de"),
        (["de_AT.UTF-8"], "de"),
        (["pt-br"], "pt_BR"),
        (["pt_PT"], "pt_BR"),
        (["gv-IM", "fr-CH", "en"], "fr"),
        (["en-GB", "de"], "en"),
        (["gv", "C", ""], None),
    ],
)
def test_the_closest_language_is_taken(codes, language):
    assert closest_language(codes) == language
