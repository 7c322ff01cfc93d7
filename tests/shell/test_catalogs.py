"""Every language says everything, with the same placeholders and all of its plural forms."""

import ast
import json
import re
from pathlib import Path

import pytest

import orbcade
from orbcade.games import GAMES
from orbcade.page import SHELL, web_folder

PACKAGE = Path(orbcade.__file__).parent
PLURAL_FORMS = {
    "en": {"one", "other"},
    "ko": {"other"},
    "es": {"one", "other"},
    "ru": {"one", "few", "many", "other"},
}
TRANSLATIONS = ["ko", "es", "ru"]
FOLDERS = sorted(path.parent for path in PACKAGE.rglob("text/en.json"))
UNSEEN_ERRORS = {"UsageError", "LaunchError", "SiteError", "NotCompiledError"}
"""The command line shows the first three in English, and a worker handles the last."""
TERMINAL_SOURCES = ("api/", "cli/", "envs/", "storage/data_folder.py", "storage/postgres/")
"""Their errors come before any page is served, or with no page at all."""


def short(folder):
    return folder.relative_to(PACKAGE).as_posix()


def without_repeats(pairs):
    keys = [key for key, _ in pairs]
    assert [key for key in keys if keys.count(key) > 1] == []
    return dict(pairs)


def catalog(folder, language):
    text = (folder / f"{language}.json").read_text("utf-8")
    return json.loads(text, object_pairs_hook=without_repeats)


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(entry):
    return {name for form in forms(entry) for name in re.findall(r"\{(\w+)\}", form)}


def words_beside(path, language):
    """What the page that runs this file can say: its game's words, shared ones, and the shell's."""
    parts = path.relative_to(PACKAGE).parts
    homes = {SHELL}
    if parts[0] == "games":
        shared = [each for game in GAMES if game.name == parts[1] for each in game.shared_packages]
        homes |= {PACKAGE.joinpath(*parts[:2]), *map(web_folder, shared)}
    elif parts[0] == "offline":
        homes.add(PACKAGE / "offline")
    folders = [folder for folder in FOLDERS if homes & set(folder.parents)]
    return {key: entry for each in folders for key, entry in catalog(each, language).items()}


def named_errors(path):
    """The code and the details of each error that a module makes."""
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        kind = isinstance(call, ast.Call) and getattr(call.func, "id", "")
        if kind and kind.endswith("Error") and kind not in UNSEEN_ERRORS and len(call.args) == 2:
            assert isinstance(call.args[0], ast.Constant), f"{path}:{call.lineno} hides its code"
            yield call.args[0].value, {keyword.arg for keyword in call.keywords}


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("folder", FOLDERS, ids=short)
def test_a_translation_matches_the_english(folder, language):
    english, translated = catalog(folder, "en"), catalog(folder, language)
    assert sorted(set(english) - set(translated)) == []
    assert [key for key in set(translated) - set(english) if not key.startswith("error.")] == []
    for key, entry in english.items():
        assert placeholders(translated[key]) == placeholders(entry), key
        assert all(forms(translated[key])) or not all(forms(entry)), key


@pytest.mark.parametrize("language", PLURAL_FORMS)
@pytest.mark.parametrize("folder", FOLDERS, ids=short)
def test_a_plural_has_every_form(folder, language):
    for key, entry in catalog(folder, language).items():
        if not isinstance(entry, str):
            assert set(entry) >= PLURAL_FORMS[language], key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_named_error_is_translated(language):
    faults = []
    for path in sorted(PACKAGE.rglob("*.py")):
        errors = [] if short(path).startswith(TERMINAL_SOURCES) else list(named_errors(path))
        words = words_beside(path, language) if errors else {}
        for code, details in errors:
            entry = words.get(f"error.{code}")
            if entry is None or not (None in details or placeholders(entry) <= details):
                faults.append(f"{short(path)}: {code}")
    assert faults == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_translation_quotes_the_system_s_english(language):
    """`why` is the detail that holds the words of SQLite, the system or a parser."""
    entries = [item for folder in FOLDERS for item in catalog(folder, language).items()]
    assert [key for key, entry in entries if "why" in placeholders(entry)] == []


def test_no_two_catalogs_share_an_error_code():
    """A file's refusal is looked up in all of them at once."""
    keys = [key for folder in FOLDERS for key in catalog(folder, "ru") if key.startswith("error.")]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_every_key_that_a_script_spells_out_exists():
    missing = []
    for path in sorted(PACKAGE.rglob("*.js")):
        keys = re.findall(r'\bt\(\s*"([^"]+)"', path.read_text("utf-8"))
        # The shell asks the game on the page for these two.
        words = {"name", "summary", *words_beside(path, "en")}
        missing += [f"{short(path)}: {key}" for key in keys if key not in words]
    assert missing == []


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)
def test_a_game_has_the_words_that_the_shell_shows(game):
    words = catalog(SHELL / "text", "en") | catalog(web_folder(game.package) / "text", "en")
    needed = ["name", "summary", "rules.1"]
    needed += [f"measure.{measure.name}" for measure in game.manifest.measures]
    needed += [f"track.{track.name}" for track in game.tracks]
    for achievement in game.achievements:
        needed += [f"achievement.{achievement.name}", f"achievement.{achievement.name}.task"]
    if game.manifest.companion_of is None:
        needed += [f"tag.{tag}" for tag in game.manifest.tags]
    assert [key for key in needed if key not in words] == []


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)
def test_a_game_draws_its_emblem_and_each_achievement(game):
    drawn = re.findall(r'data-name="(\w+)"', (web_folder(game.package) / "badges.svg").read_text())
    assert drawn == ["emblem", *(achievement.name for achievement in game.achievements)]
