"""Today's API only adds to each released one."""

import json

import pytest

from tests.releases.kept import RELEASES, Release
from tests.releases.schemas import breaks

FIRST = Release("1.0.0").schema.read_text()
GONE = object()
BOARD = ("paths", "/api/v1/leaderboard/", "get")
GUESS, LINE, STATUS = (
    ("components", "schemas", name) for name in ("GuessRequest", "Line", "GameStatus")
)
PAGE, PERIOD = (*BOARD, "parameters", 0), (*BOARD, "parameters", 1)
TEXT = {"type": "string"}


def breaks_after(keys, value):
    *way, last = keys
    node = changed = json.loads(FIRST)
    for key in way:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return list(breaks(json.loads(FIRST), changed))


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_todays_schema_only_adds_to_the_released_one(client, release):
    today = client.get("/api/v1/schema/?format=json").json()
    assert list(breaks(json.loads(release.schema.read_text()), today)) == []


@pytest.mark.parametrize(
    ("keys", "value", "complaint"),
    [
        (BOARD[:2], GONE, "GET /api/v1/leaderboard/ is gone"),
        ((*BOARD, "responses", "200"), GONE, "200 is gone"),
        ((*BOARD, "security"), [{"token": []}, {"cookieAuth": []}], "anonymous visitors"),
        (PAGE, GONE, "query:page is gone"),
        ((*PAGE, "required"), True, "query:page is now required"),
        ((*PAGE, "schema", "maximum"), 10, "query:page accepts less"),
        ((*PERIOD, "schema", "enum", 1), GONE, "query:period has lost the value week"),
        ((*PERIOD, "schema", "default"), "all", "query:period has another default"),
        ((*LINE, "properties", "played"), GONE, "line played is gone"),
        ((*LINE, "properties", "played"), TEXT, "type from integer to string"),
        ((*LINE, "properties", "played", "nullable"), True, "line played may now be null"),
        ((*LINE, "required"), ["average"], "line played may now be missing"),
        ((*STATUS, "enum", 0), GONE, "game status has lost the value playing"),
        (("components", "schemas", "Row", "properties", "word"), GONE, "rows[] word is gone"),
        ((*GUESS, "properties", "hard_mode"), GONE, "body hard_mode is gone"),
        ((*GUESS, "properties", "word"), {"type": "array", "items": TEXT}, "string to array"),
        ((*GUESS, "required"), ["turn", "word", "nonce"], "body nonce is now required"),
    ],
)
def test_a_breaking_change_is_caught(keys, value, complaint):
    assert any(found.endswith(complaint) for found in breaks_after(keys, value))


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (("paths", "/api/v1/new/"), {"get": {}}),
        ((*LINE, "properties", "median"), TEXT),
        ((*GUESS, "properties", "comment"), TEXT),
        ((*PERIOD, "schema", "enum"), ["today", "week", "month", "year", "all"]),
        ((*PAGE, "schema"), {"type": "array", "items": {"type": "integer", "default": 1}}),
    ],
)
def test_an_addition_is_no_break(keys, value):
    assert breaks_after(keys, value) == []
