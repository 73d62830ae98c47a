"""Typed games and their answers, each refused with a sentence of its own in hard mode."""

SIX = "fight light might night right sight"
WIN, MISS = "🟩" * 5, "⬛" * 5

REFUSED_GAMES = [
    ("z" * 1001, ""),
    ("zz", ""),
    ("crane GGGGZ", ""),
    (WIN, ""),
    ("stare Answer: stare", "crane"),
    ("2/6 stare", ""),
    (f"6/6 {SIX}", "wight"),
    (f"crane {MISS} stare {WIN}", ""),
    (f"crane {MISS} {MISS} {WIN}", ""),
    ("#crane stare", ""),
    ("1/6 stare\n2/6\n4/6", ""),
    ("stare 🟩🟩", ""),
    (f"stare {'🟥' * 5}", ""),
    (f"1/6\ncrane {MISS}\nstare {WIN}", ""),
    (f"2/6\ncrane {WIN}\nstare {WIN}", ""),
    (f"1/6\nstare {MISS}", ""),
    (f"{SIX} tight", ""),
    (f"{SIX} tight wight", ""),
    (f"X/6 {SIX}", ""),
    ("stare", "crane stare"),
    ("stare crane", "stare"),
    ("crane", "stare"),
    ("share fuzzy stare", ""),
    ("3/6* share fuzzy stare", ""),
]
