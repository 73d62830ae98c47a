"""Finds a template under its present name or a released one, whichever is asked for.

So an operator's templates can extend and include ours by their released names, and a file of
theirs that has such a name still takes the place of ours.
"""

from collections.abc import Iterator

from django.template import Origin
from django.template.loaders import cached

from wordlesite.old_names.template_moves import TEMPLATE_MOVES


def names_of(template_name: str) -> list[str]:
    """All the names of one template, with the present one first."""
    present = TEMPLATE_MOVES.get(template_name, template_name)
    return [present, *(old for old, new in TEMPLATE_MOVES.items() if new == present)]


class Loader(cached.Loader):
    def get_template_sources(self, template_name: str) -> Iterator[Origin]:
        """Tries every name in one folder before the next, so that an earlier folder still wins."""
        for loader in self.loaders:
            by_name = map(loader.get_template_sources, names_of(template_name))
            for in_one_folder in zip(*by_name, strict=True):
                yield from in_one_folder

    def cache_key(self, template_name: str, skip: list[Origin] | None = None) -> str:
        """Counts a skipped file under any of its names, or an override would extend itself."""
        key_of = super().cache_key
        return "|".join(key_of(name, skip) for name in names_of(template_name))
