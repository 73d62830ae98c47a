"""The options in REDIS_URL, as settings: the broker and the cache each read a URL their own way."""

import math
import re
import ssl
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.core.exceptions import ImproperlyConfigured

from wordlesite.environment import SWITCH_POSITIONS


def _switch(text: str) -> bool:
    return SWITCH_POSITIONS[text.lower()]


def _count(text: str) -> int:
    if (count := int(text)) < 0:
        raise ValueError(text)
    return count


def _seconds(text: str) -> float:
    if not 0 < (seconds := float(text)) < math.inf:
        raise ValueError(text)
    return seconds


def _client_name(text: str) -> str:
    """Redis takes printable ASCII with no space."""
    if not re.fullmatch("[!-~]*", text):
        raise ValueError(text)
    return text


def _certificate_rule(text: str) -> ssl.VerifyMode:
    return ssl.VerifyMode[f"CERT_{text.upper().removeprefix('CERT_')}"]


_READERS: dict[str, Callable[[str], Any]] = {
    "client_name": _client_name,
    "db": _count,
    "health_check_interval": _count,
    "socket_connect_timeout": _seconds,
    "socket_keepalive": _switch,
    "socket_timeout": _seconds,
    "ssl_ca_certs": str,
    "ssl_cert_reqs": _certificate_rule,
    "ssl_certfile": str,
    "ssl_check_hostname": _switch,
    "ssl_keyfile": str,
}
# Must be longer than the one second for which a worker's BRPOP blocks.
_LEAST_BROKER_TIMEOUT_SECONDS = 2


class RedisOptions:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._secure = parts.scheme == "rediss"
        self._options = {
            name: self._read(name, text) for name, text in parse_qsl(parts.query, True)
        }
        path = f"/{self._options.pop('db')}" if "db" in self._options else parts.path
        self.bare_url = parts._replace(path=path, query="").geturl()

    def for_cache(self) -> dict[str, Any]:
        return {"socket_connect_timeout": 0.5, "socket_timeout": 0.5} | self._options

    def for_broker(self) -> dict[str, Any]:
        plain = {name: value for name, value in self._options.items() if not _is_tls(name)}
        timeout = max(plain.get("socket_timeout", 0), _LEAST_BROKER_TIMEOUT_SECONDS)
        return {"socket_connect_timeout": 1} | plain | {"socket_timeout": timeout}

    def for_brokers_tls(self) -> dict[str, Any] | None:
        # Kombu would otherwise accept any certificate.
        given = {name: value for name, value in self._options.items() if _is_tls(name)}
        return {"ssl_cert_reqs": ssl.CERT_REQUIRED} | given if self._secure else None

    def _read(self, name: str, text: str) -> Any:
        if name not in _READERS:
            known = ", ".join(_READERS)
            raise ImproperlyConfigured(
                f"REDIS_URL must not have the option {name}. It takes {known}."
            )
        if _is_tls(name) and not self._secure:
            raise ImproperlyConfigured(f"REDIS_URL must start with rediss:// to have {name}.")
        try:
            return _READERS[name](text)
        except (KeyError, ValueError):
            raise ImproperlyConfigured(f"REDIS_URL must not have {text!r} as its {name}.") from None


def _is_tls(name: str) -> bool:
    return name.startswith("ssl_")
