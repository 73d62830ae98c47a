"""Waits for a request's whole body before it may have one of the site's few threads.

Granian's WSGI mode reads a body on the thread, with no time limit, so a few slow senders could
hold them all. Django's ASGI handler opens a new thread and database connection for each request.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from asgiref.wsgi import WsgiToAsgiInstance
from django.utils import timezone

from sitekit.arrivals import ARRIVED_AT
from wordlesite.request_sizes import BODY_BYTES_WANTED, BODY_IS_UNREAD

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Reply = tuple[int, list[tuple[bytes, bytes]], IO[bytes]]

SILENCE_SECONDS = 30
# A body past the usual limit is held in memory too, so the senders of those take turns.
LARGE_BODIES_AT_ONCE = 2
LARGE_BODY_SECONDS = 15 * 60
# A longer reply, such as a zip of a class's programs, waits on disk and is sent in pieces.
MAX_REPLY_BYTES_IN_MEMORY = 8 * 1024**2


class RequestBuffer:
    """An ASGI application around a WSGI one."""

    def __init__(
        self, application: Callable[..., Any], threads: int, max_body_bytes: Callable[[str], int]
    ) -> None:
        """`max_body_bytes` is given a request's path."""
        self._application = application
        self._threads = ThreadPoolExecutor(threads)
        self._max_body_bytes = max_body_bytes
        self._large_bodies = asyncio.Semaphore(LARGE_BODIES_AT_ONCE)

    async def __call__(
        self,
        scope: Message,
        receive: Receive,
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        try:
            reply = await self._reply_to(_environ_of(scope), receive)
        except ConnectionAbortedError:
            return
        except TimeoutError:
            reply = HTTPStatus.REQUEST_TIMEOUT, [(b"connection", b"close")], BytesIO()
        status, headers, content = reply
        with content:
            await send({"type": "http.response.start", "status": int(status), "headers": headers})
            more = True
            while more:
                piece = content.read(MAX_REPLY_BYTES_IN_MEMORY)
                more = len(piece) == MAX_REPLY_BYTES_IN_MEMORY
                await send({"type": "http.response.body", "body": piece, "more_body": more})

    async def _reply_to(self, environ: Message, receive: Receive) -> Reply:
        """Past the usual limit, the site is asked first whether it wants the rest of the body."""
        body = _Body(environ, receive)
        if await body.read_up_to(self._max_body_bytes(environ["PATH_INFO"])):
            return await self._on_a_thread(environ)
        question: Message = environ | {BODY_IS_UNREAD: True, "wsgi.input": BytesIO()}
        reply = await self._on_a_thread(question)
        if reply[0] != HTTPStatus.CONTINUE:
            return reply
        reply[2].close()
        async with self._large_bodies:
            # Django's request is in a reference cycle, which would keep the bytes for a while.
            with environ["wsgi.input"]:
                async with asyncio.timeout(LARGE_BODY_SECONDS):
                    await body.read_up_to(question[BODY_BYTES_WANTED])
                return await self._on_a_thread(environ)

    async def _on_a_thread(self, environ: Message) -> Reply:
        environ["wsgi.input"].seek(0)
        environ[ARRIVED_AT] = timezone.now()
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._answer, environ)

    def _answer(self, environ: Message) -> Reply:
        started: list[Any] = []
        content = SpooledTemporaryFile(MAX_REPLY_BYTES_IN_MEMORY)  # noqa: SIM115 (closed once sent)
        # Closing the response is Django's cue to tend this thread's database connection.
        with closing(self._application(environ, lambda *start: started.extend(start))) as response:
            for piece in response:
                content.write(piece)
        content.seek(0)
        status, headers = started
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        return int(status.split()[0]), encoded, content


class _Body:
    """Fills a request's `wsgi.input`."""

    def __init__(self, environ: Message, receive: Receive) -> None:
        self._environ, self._receive = environ, receive
        self._declared = int(environ.get("CONTENT_LENGTH", 0))
        self._has_more = self._declared > 0 or _may_have_an_unmeasured_body(environ)

    async def read_up_to(self, limit: int) -> bool:
        """False if it is longer. Reading then stops, and the site can refuse it by its length."""
        if self._declared > limit:
            return False
        held: BytesIO = self._environ["wsgi.input"]
        while self._has_more and held.tell() <= limit:
            async with asyncio.timeout(SILENCE_SECONDS):
                message = await self._receive()
            if message["type"] != "http.request":
                raise ConnectionAbortedError
            held.write(message.get("body", b""))
            self._has_more = message.get("more_body", False)
            # Django reads only as much as this says, and not every request says.
            self._environ["CONTENT_LENGTH"] = str(held.tell())
        return held.tell() <= limit


def _may_have_an_unmeasured_body(environ: Message) -> bool:
    """HTTP/1 announces such a body with a header. HTTP/2 just sends it."""
    if environ["SERVER_PROTOCOL"].startswith("HTTP/1"):
        return "HTTP_TRANSFER_ENCODING" in environ
    return "CONTENT_LENGTH" not in environ


def _environ_of(scope: Message) -> Message:
    # WSGI spells X_Forwarded_For and X-Forwarded-For alike, so a visitor could add to the header
    # that a proxy wrote.
    headers = [(name, value) for name, value in scope.get("headers", ()) if b"_" not in name]
    bridge: Any = WsgiToAsgiInstance(None, duplicate_header_limit=None)  # type: ignore[no-untyped-call]
    bridge.scope = scope | {"headers": headers}
    # The query and cookies are set here, because asgiref takes only an ASCII query, and would join
    # HTTP/2's separate cookie headers with commas.
    environ = dict(bridge.build_environ(scope | {"query_string": b""}, BytesIO()))
    environ["QUERY_STRING"] = scope["query_string"].decode("latin-1")
    cookies = (value for name, value in headers if name == b"cookie")
    environ["HTTP_COOKIE"] = b"; ".join(cookies).decode("latin-1")
    return environ
