"""The page uses nothing that the oldest supported browsers lack, unless it declares a guard."""

import json
import shutil
import subprocess

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.node

PROJECT = {"compilerOptions": {"allowJs": True, "checkJs": True, "lib": ["esnext", "dom"]}}

# Each source, and a feature that must be found in it.
FAULTY_CSS = {
    "a { --edge: light-dark(red, blue) }": "css.types.color.light-dark",
    "a { anchor-name: --field }": "css.properties.anchor-name",
    "a { top: anchor(top) }": "css.types.anchor",
    "a { -webkit-touch-callout: none; user-select: none }": "css.properties.user-select",
    "a { -webkit-user-select: none; user-select: none }": "css.properties.-webkit-touch-callout",
    "a { color: rgb(from red r g b) }": "css.types.color.rgb.relative_syntax",
    "a { & b { top: 0 } }": "css.selectors.nesting",
    "a:popover-open { top: 0 }": "css.selectors.popover-open",
    "a { top: 1cap }": "css.types.length.cap",
    "@starting-style { a { top: 0 } }": "css.at-rules.starting-style",
    "@media (scripting: none) { a { top: 0 } }": "css.at-rules.media.scripting",
    "@supports not (anchor-name: --a) { a { anchor-name: --a } }": "css.properties.anchor-name",
    "@supports (zoom: 1) { a { anchor-name: --a } }": "css.properties.anchor-name",
    "/* compat: css.properties.top, since nothing */ a { top: 0 }": "css.properties.top",
}
FAULTY_SCRIPTS = {
    "document.body.showPopover()": "api.HTMLElement.showPopover",
    "document.querySelector('div')?.showPopover()": "api.HTMLElement.showPopover",
    "new URL('').searchParams.size": "api.URLSearchParams.size",
    "const { size } = new URLSearchParams()": "api.URLSearchParams.size",
    "history.replaceState(null, '')": "api.History.replaceState",
    "history[name ? 'back' : 'pushState']()": "api.History.pushState",
    "h('input', { type: 'file' })": "html.elements.input.type_file",
    "h('div', { popover: 'manual' })": "html.global_attributes.popover",
    "h('p', { style: { color: `light-dark(${name}, red)` } })": "css.types.color.light-dark",
    "document.body.style.viewTransitionName = 'a'": "css.properties.view-transition-name",
    "document.body.matches(':popover-open')": "css.selectors.popover-open",
    "addEventListener('scrollend', close)": "api.Document.scrollend_event",
    "requestIdleCallback(close)": "api.Window.requestIdleCallback",
    "window.requestIdleCallback(close)": "api.Window.requestIdleCallback",
    "URL.canParse('')": "api.URL.canParse_static",
    "Object.groupBy([], String)": "javascript.builtins.Object.groupBy",
    "new Set().union(new Set())": "javascript.builtins.Set.union",
    "new Map().keys().toArray()": "javascript.builtins.Iterator.toArray",
    "new Intl.DurationFormat()": "javascript.builtins.Intl.DurationFormat",
    "// compat: api.Navigator.vibrate\nnavigator.vibrate(1)": "api.Navigator.vibrate",
    "// compat: api.Navigator.vibrate, since it is optional\n"
    "navigator.vibrate?.(1);\nnavigator.vibrate(1)": "api.Navigator.vibrate",
}
SOUND_CSS = [
    "a { -webkit-touch-callout: none; -webkit-user-select: none; user-select: none }",
    "@supports (color: light-dark(red, red)) { a { color: light-dark(red, blue) } }",
    "a { /* compat: css.properties.text-wrap, since lines wrap anyway */ text-wrap: balance }",
    "a:has(b) { cursor: pointer; color: color-mix(in srgb, red, blue); height: 1dvh }",
]
SOUND_SCRIPTS = [
    "new Map().size; ({ showPopover() {} }).showPopover()",
    "const requestIdleCallback = () => {}; requestIdleCallback()",
    "'é—😀';\n// compat: api.Navigator.vibrate, since it is optional\nnavigator.vibrate?.(1)",
]


def findings(folder):
    command = [shutil.which("node"), ROOT / "tests/compatibility/check.js", folder]
    check = subprocess.run(command, capture_output=True, text=True)
    assert (check.stderr, check.returncode) == ("", 1 if check.stdout else 0)
    return check.stdout.splitlines()


def features_found(folder, styles, scripts):
    """For each source, the features that the check objects to."""
    names = {source: f"{number}.css" for number, source in enumerate(styles)}
    names |= {source: f"{number}.js" for number, source in enumerate(scripts)}
    for source, name in names.items():
        (folder / name).write_text(source + ("\nexport {};" if source in scripts else ""), "utf-8")
    (folder / "tsconfig.json").write_text(json.dumps(PROJECT))
    found = [line.split(":") for line in findings(folder)]
    return {
        source: [feature.strip() for file, _, feature, *_ in found if file == name]
        for source, name in names.items()
    }


def test_the_page_uses_only_what_every_supported_browser_has():
    found = findings(ROOT / "src" / "orbcade")
    assert not found, "\n".join(found)


def test_each_kind_of_use_is_found(tmp_path):
    found = features_found(tmp_path, FAULTY_CSS, FAULTY_SCRIPTS)
    expected = FAULTY_CSS | FAULTY_SCRIPTS
    assert [source for source, feature in expected.items() if feature not in found[source]] == []


def test_guarded_uses_and_namesakes_pass(tmp_path):
    found = features_found(tmp_path, SOUND_CSS, SOUND_SCRIPTS)
    assert {source: features for source, features in found.items() if features} == {}
