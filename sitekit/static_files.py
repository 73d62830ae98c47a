from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class CollectedWhenServed(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed, compressed files once `serve` has collected them, and plain names until then."""

    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> Any:
        return super().stored_name(name) if self.hash_key(name) in self.hashed_files else name
