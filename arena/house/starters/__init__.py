"""The first-candidate program in other languages, each with the command that builds or runs it."""

from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class Starter:
    language: str
    filename: str
    command: str

    @property
    def suffix(self) -> str:
        return self.filename.rpartition(".")[2]

    @property
    def makes_a_module(self) -> bool:
        return "wasm" in self.command

    @property
    def source(self) -> str:
        return (files(__name__) / self.filename).read_text(encoding="utf-8")


STARTERS = (
    Starter("C", "bot.c", "clang --target=wasm32-wasi -O2 bot.c -o bot.wasm"),
    Starter("Rust", "bot.rs", "rustc --target wasm32-wasip1 -O -C strip=debuginfo bot.rs"),
    Starter("JavaScript", "bot.js", 'wordlesite judge --command "node bot.js" --out tree.txt'),
)
# The kit has this one, unless an organiser gives their own.
KIT_STARTER = Starter("Python", "bot.py", "python judge.py bot.py")
