"""A refusal as a page, in the browser's language. It needs no profile, script or other file."""

import html
import json
import re
from collections.abc import Mapping
from functools import cache
from string import Template

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from orbcade.core.errors import OrbcadeError
from orbcade.page import SHELL, csp_hash
from orbcade.server.pages import ROOT


@cache
def _template() -> Template:
    return Template((SHELL / "refusal.html").read_text("utf-8"))


@cache
def _policy() -> str:
    (style,) = re.findall(r"<style>(.*?)</style>", _template().template, re.DOTALL)
    return (
        f"default-src 'none'; style-src {csp_hash(style)}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


@cache
def _catalogs() -> Mapping[str, Mapping[str, str]]:
    paths = (SHELL / "text").glob("*.json")
    return {path.stem: json.loads(path.read_text("utf-8")) for path in paths}


def _language_of(request: HTTPConnection) -> str:
    """Browsers list their languages in the order of preference."""
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", request.headers.get("accept-language", "").lower())
    wanted = [request.query_params.get("lang", ""), *accepted]
    return next((code for code in wanted if code in _catalogs()), "en")


def refusal_page(request: HTTPConnection, error: OrbcadeError, status: int) -> Response:
    language = _language_of(request)
    catalog = _catalogs()[language]
    entry = catalog.get(f"error.{error.code}")
    words = {
        "title": catalog["problem.title"],
        "reason": entry.format_map(error.details) if entry else str(error),
        "home": catalog["home"],
    }
    escaped = {name: html.escape(text) for name, text in words.items()}
    page = _template().substitute(escaped, language=language, root=ROOT)
    return HTMLResponse(page, status, {"Content-Security-Policy": _policy()})
