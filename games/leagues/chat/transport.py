"""One HTTPS request, with a limit on the whole of it.

A socket's own timeout starts again with each byte, so a service that drips them would never end.
"""

import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import URLError
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request

_MAX_ERROR_BYTES = 2048
# Extra time for a request that has timed out to report whether it had been sent.
_WIND_DOWN_SECONDS = 2


class NotSent(Exception):
    """The service cannot have taken the request."""


class NoReply(Exception):
    """The service may have taken the request."""


@dataclass(frozen=True)
class Reply:
    status: int
    retry_after: str
    error_body: bytes


def exchange(request: Request, seconds: float) -> Reply:
    """Follows no redirect, and takes any status as a reply."""
    # Looking a host up cannot be interrupted, so it is left behind in a thread. If it ends late,
    # the deadline still keeps the request from being sent.
    thread = ThreadPoolExecutor(1)
    reply = thread.submit(_exchange, request, seconds)
    thread.shutdown(wait=False)
    try:
        return reply.result(seconds + _WIND_DOWN_SECONDS)
    except TimeoutError:
        raise NotSent from None


def _exchange(request: Request, seconds: float) -> Reply:
    opener = OpenerDirector()
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler(context=_tls_until(time.monotonic() + seconds)))
    try:
        with opener.open(request, timeout=seconds) as response:
            error_body = b""
            if response.status == HTTPStatus.BAD_REQUEST:
                # The status stands even if its explanation never comes.
                with suppress(OSError, HTTPException):
                    error_body = response.read(_MAX_ERROR_BYTES)
            return Reply(response.status, response.headers.get("Retry-After", ""), error_body)
    except URLError:
        raise NotSent from None
    except (OSError, HTTPException):
        raise NoReply from None


def _tls_until(deadline: float) -> ssl.SSLContext:
    class SocketWithDeadline(ssl.SSLSocket):
        def do_handshake(self, *args: Any, **kwargs: Any) -> None:
            self._allow_the_time_left()
            super().do_handshake(*args, **kwargs)

        def send(self, *args: Any, **kwargs: Any) -> int:
            self._allow_the_time_left()
            return super().send(*args, **kwargs)

        def recv_into(self, *args: Any, **kwargs: Any) -> int:
            self._allow_the_time_left()
            return super().recv_into(*args, **kwargs)

        def _allow_the_time_left(self) -> None:
            if (seconds := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            self.settimeout(seconds)

    context = ssl.create_default_context()
    context.sslsocket_class = SocketWithDeadline
    return context
