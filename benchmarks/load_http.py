"""A keep-alive HTTP client so light that it leaves the machine's cores to the server."""

import json
import re
import socket
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

_CSRF_TOKEN = "x" * 32
_CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(path: str, cookie: str, body: dict[str, object] | None = None) -> bytes:
    content = json.dumps(body) if body is not None else ""
    return (
        f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\n"
        "Host: localhost\r\n"
        "Accept-Encoding: gzip\r\n"
        f"Cookie: csrftoken={_CSRF_TOKEN}; {cookie}\r\n"
        f"X-CSRFToken: {_CSRF_TOKEN}\r\n"
        "Content-Type: application/json\r\n"
        f"Content-Length: {len(content)}\r\n\r\n{content}"
    ).encode()


def game(
    cookie: str, words: Sequence[str], path: str = "/api/v1/puzzles/1/guesses/"
) -> list[bytes]:
    turns = enumerate(words, start=1)
    return [request(path, cookie, {"word": word, "turn": turn}) for turn, word in turns]


class Connection:
    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port))

    def close(self) -> None:
        self._socket.close()

    def seconds_for(self, message: bytes) -> float:
        """Anything but a 200 is an error, since a refusal would be quick."""
        started = time.perf_counter()
        self._socket.sendall(message)
        reply = self._receive()
        while b"\r\n\r\n" not in reply:
            reply += self._receive()
        head, _, body = reply.partition(b"\r\n\r\n")
        length = _CONTENT_LENGTH.search(head)
        if not (length and head.startswith(b"HTTP/1.1 200")):
            raise RuntimeError(f"Unexpected reply: {reply!r}")
        while len(body) < int(length[1]):
            body += self._receive()
        return time.perf_counter() - started

    def _receive(self) -> bytes:
        if not (chunk := self._socket.recv(65536)):
            raise ConnectionError("The server hung up.")
        return chunk


def latencies(port: int, messages: Sequence[bytes]) -> list[float]:
    with closing(Connection(port)) as connection:
        return [connection.seconds_for(message) for message in messages]


def requests_a_second(port: int, games: Sequence[list[bytes]], clients: int) -> float:
    shares = [[each for game in games[first::clients] for each in game] for first in range(clients)]
    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        answered = sum(map(len, pool.map(lambda share: latencies(port, share), shares)))
    return answered / (time.perf_counter() - started)
