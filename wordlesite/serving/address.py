"""Where the web part listens."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import ip_address

from django.core.management import CommandError

MAX_PORT = 65535


@dataclass(frozen=True)
class Address:
    ip: str
    port: int

    @classmethod
    def resolve(cls, host: str, port: int) -> "Address":
        if not 1 <= port <= MAX_PORT:
            raise CommandError(f"The port must be from 1 to {MAX_PORT}, not {port}.")
        try:
            found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        except (socket.gaierror, UnicodeError):
            raise CommandError(f"The host {host!r} is not an address or a known name.") from None
        # IPv4 first: more clients reach `localhost` there.
        *_, socket_address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return cls(str(socket_address[0]), port)

    @property
    def url(self) -> str:
        host = f"[{self._local_ip}]" if ":" in self.ip else self._local_ip
        return f"http://{host}:{self.port}/"

    @property
    def is_loopback(self) -> bool:
        return ip_address(self.ip).is_loopback

    def require_free(self) -> None:
        """Granian binds with SO_REUSEPORT, so it would silently share a port with another site."""
        with socket.socket(socket.AF_INET6 if ":" in self.ip else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((self.ip, self.port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise CommandError(
                        f"Port {self.port} is in use. Stop the program that holds it, or choose "
                        "another with `--port N` or `make run PORT=N`."
                    ) from None
                raise CommandError(
                    f"Cannot listen on {self.ip}, port {self.port}: {error.strerror}."
                ) from None

    def is_listening(self) -> bool:
        try:
            socket.create_connection((self._local_ip, self.port), timeout=1).close()
        except OSError:
            return False
        return True

    @property
    def _local_ip(self) -> str:
        if not ip_address(self.ip).is_unspecified:
            return self.ip
        return "::1" if ":" in self.ip else "127.0.0.1"
