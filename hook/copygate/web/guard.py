"""Any site in the owner's browser, and any user of the computer, can send a request to loopback. None may get in."""

from __future__ import annotations

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from copygate.base.messages import Lang, Message

_FORBIDDEN = 403
_DEFAULT_PORT = 80
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    # With no referrer at all, a browser would hide the origin of our own forms too.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REFUSAL = Message("Open the whole address that `copygate serve` printed. It is a new one at each start.")


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str, message_language: Lang) -> None:
        self._app = app
        self._hosts = [name if port == _DEFAULT_PORT else f"{name}:{port}" for name in ("127.0.0.1", "localhost")]
        self._token = token.encode()
        self._refusal = _REFUSAL.say(message_language)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        answer = self._app if self._is_our_own(scope) else PlainTextResponse(self._refusal, _FORBIDDEN)
        await answer(scope, receive, send_with_headers)

    def _is_our_own(self, scope: Scope) -> bool:
        """Another Host is a site that has pointed its name at loopback. Another Origin is a site's form or script."""
        headers = Headers(scope=scope)
        host = headers.get("host")
        given_token = scope["path"].removeprefix("/").partition("/")[0].encode("utf-8", "replace")
        return (
            host in self._hosts
            and headers.get("origin") in (None, f"http://{host}")
            and secrets.compare_digest(given_token, self._token)
        )
