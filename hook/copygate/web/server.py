"""Listens on loopback, under an address that is new for each run."""

from __future__ import annotations

import secrets
import socket

import uvicorn

from copygate.base.messages import BadInput, Message
from copygate.web.app import application
from copygate.web.guard import Guard
from copygate.web.site import Sites

_LOOPBACK = "127.0.0.1"
_TOKEN_BYTES = 16


class Server:
    def __init__(self, sites: Sites, port: int) -> None:
        """It takes connections from now on, and answers them once it runs. Raises BadInput."""
        try:
            self._socket = socket.create_server((_LOOPBACK, port))
        except (OSError, OverflowError):
            raise BadInput(
                Message("Port {port} cannot be used. Choose another, or leave --port out.", port=port)
            ) from None
        port, token = self._socket.getsockname()[1], secrets.token_hex(_TOKEN_BYTES)
        # A cookie would be sent to every other server on this computer, so the token is a part of the path.
        self.address = f"http://{_LOOPBACK}:{port}/{token}/"
        self._app = Guard(application(sites, token), port, token, sites.usual_language)

    def run(self) -> None:
        config = uvicorn.Config(self._app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
        uvicorn.Server(config).run([self._socket])
