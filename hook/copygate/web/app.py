"""Gives each request to its view, and says on the page whatever went wrong."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib import resources

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from copygate.base import limits
from copygate.base.decoding import within_limit
from copygate.base.messages import Message, as_bad_input, spoken_languages
from copygate.base.model import Notice, RulesError
from copygate.reports.page import asset
from copygate.reports.page.markup import Html
from copygate.web import banning, browsing, changes, draft, excusing, layout, price_list
from copygate.web.site import Sites
from copygate.web.visit import Redirect, Visit

View = Callable[[Visit], str | Redirect]

_VIEWS: dict[tuple[str, str], View] = {
    ("GET", "draft"): draft.editor,
    ("POST", "typed"): draft.check_typed_text,
    ("POST", "file"): draft.check_file,
    ("GET", "findings"): browsing.findings,
    ("GET", "pages"): browsing.pages,
    ("GET", "page"): browsing.page,
    ("GET", "rules"): browsing.rules,
    ("GET", "prices"): price_list.items,
    ("GET", "excuse"): excusing.preview,
    ("POST", "excuse"): excusing.save,
    ("GET", "ban"): banning.preview,
    ("POST", "ban"): banning.save,
    ("GET", "changes"): changes.uncommitted,
}
_PARTS_OF_A_PAGE = ("typed", "file")
_ASSETS = {"css": "text/css", "js": "text/javascript"}
_SEE_OTHER = 303
_NOT_FOUND = 404
_REFUSED = 422


def application(sites: Sites, token: str) -> Starlette:
    start = RedirectResponse(f"/{token}/{sites.usual_language}/draft")
    routes = [
        Route("/", start),
        *(Route(f"/copygate.{kind}", Response(_bundle(kind), media_type=media)) for kind, media in _ASSETS.items()),
        *(Route(f"/{{lang}}/{name}", partial(_answer, sites, name), methods=[method]) for method, name in _VIEWS),
    ]
    return Starlette(routes=[Mount(f"/{token}", routes=routes)])


def _bundle(kind: str) -> str:
    """The report's style or script, and after it the server's own."""
    return asset(f"page.{kind}") + resources.files(__package__).joinpath(f"serve.{kind}").read_text("utf-8")


async def _answer(sites: Sites, name: str, request: Request) -> Response:
    """Views run one at a time in the main thread. So they share the rules safely, and a page's deadline holds."""
    if request.path_params["lang"] not in spoken_languages():
        raise HTTPException(_NOT_FOUND)
    visit = Visit(sites, request.path_params["lang"], name, request.query_params, b"")
    view = _VIEWS.get((request.method, name)) or _VIEWS["GET", name]
    try:
        answer = view(visit._replace(body=await _body_of(request)))
    except RulesError as error:
        return _refusal(visit, Message("The rules cannot be used, so nothing is checked"), error.errors)
    except Exception as error:
        problem = Notice.of(as_bad_input(error), visit.message_language)
        return _refusal(visit, Message("That could not be done"), [problem])
    return RedirectResponse(answer.address, _SEE_OTHER) if isinstance(answer, Redirect) else HTMLResponse(answer)


async def _body_of(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        # What is past the limit is still taken, since a browser shows no answer until it has sent all.
        if len(body) <= limits.DOCUMENT_BYTES:
            body += chunk
    return within_limit(bytes(body), limits.DOCUMENT_BYTES)


def _refusal(visit: Visit, title: Message, errors: Sequence[Notice]) -> Response:
    alert: Html = layout.problems(errors)
    if visit.view in _PARTS_OF_A_PAGE:
        return HTMLResponse(draft.refusal(visit, title, alert), _REFUSED)
    return HTMLResponse(layout.framed(visit, title, alert), _REFUSED)
