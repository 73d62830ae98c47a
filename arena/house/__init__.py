"""The house programs: short examples that pass through the same judge as any upload."""

from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True, slots=True)
class HouseProgram:
    slug: str
    name: str
    description: str
    source: bytes


def _program(slug: str, name: str, description: str) -> HouseProgram:
    file = files(__name__) / "programs" / f"{slug.replace('-', '_')}.py"
    return HouseProgram(slug, name, description, file.read_bytes())


HOUSE_PROGRAMS = (
    _program("first-candidate", "First candidate", "Plays the first word that still fits."),
    _program(
        "letter-frequency",
        "Letter frequency",
        "Plays the candidate whose letters are the most common among the candidates.",
    ),
    _program("minimax", "Minimax", "Plays the guess whose largest group is the smallest."),
    _program("entropy", "Entropy", "Plays the guess that tells the most, measured in bits."),
)
