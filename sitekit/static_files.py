from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class CollectedWhenServed(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed files once `serve` has collected them, and plain names until then."""

    support_js_module_import_aggregation = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._urls: dict[tuple[str, str | None, bool], str] = {}

    def url(self, name: str, force: bool = False) -> str:
        """Remembered, since Django parses each address several times, and a page has dozens."""
        key = (name, self.hashed_files.get(name), force)
        if key not in self._urls:
            self._urls[key] = super().url(name, force)
        return self._urls[key]

    def stored_name(self, name: str) -> Any:
        return super().stored_name(name) if self.hash_key(name) in self.hashed_files else name
