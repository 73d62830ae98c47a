"""Makes casual randomness repeat from run to run, and makes sure that the clock does not."""

import random
import sys
import time
from binascii import crc32
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType


class Chance:
    """Seeds `random` and numpy's global generator, the latter without importing it.

    As an import hook, it hands the current seed to `numpy.random` whenever that gets loaded.
    """

    def __init__(self) -> None:
        self.seed("")
        sys.meta_path.insert(0, self)

    def seed(self, occasion: str) -> None:
        self._seed = crc32(occasion.encode())
        random.seed(self._seed)
        if generator := sys.modules.get("numpy.random"):
            generator.seed(self._seed)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name != "numpy.random" or not (spec := PathFinder.find_spec(name, path)):
            return None
        seed = self._seed

        class SeedingLoader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                # Loading may draw from `random`, and must not shift what the program draws next.
                state = random.getstate()
                super().exec_module(module)
                module.seed(seed)
                random.setstate(state)

        spec.loader = SeedingLoader(name, str(spec.origin))
        return spec


def shift_clock(seconds: int) -> None:
    real_time, real_time_ns = time.time, time.time_ns
    time.time = lambda: real_time() + seconds
    time.time_ns = lambda: real_time_ns() + seconds * 10**9
