"""What a process prints, kept within a size."""

_GAP = b"\n[... output cut ...]\n"


class CappedLog:
    """Keeps the start and the end, since trouble shows at the end."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._content = b""

    def add(self, output: bytes) -> None:
        content = self._content + output
        if len(content) > self._max_bytes:
            half = max(0, self._max_bytes - len(_GAP)) // 2
            content = (content[:half] + _GAP + content[len(content) - half :])[: self._max_bytes]
        self._content = content

    def __bytes__(self) -> bytes:
        return self._content
