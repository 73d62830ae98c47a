"""Requests that Schemathesis makes up from the OpenAPI schema, valid and not."""

import subprocess
import sys
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission

from games.leagues.membership import create_league
from tests.arena.contests import factories as contests
from tests.arena.factories import enter
from tests.games.factories import finish, make_puzzles, new_visitor
from wordlesite.accounts.tokens import create_token

SCHEMATHESIS = Path(sys.executable).parent / "schemathesis"
OPTIONS = [
    "--checks=not_a_server_error,response_schema_conformance",
    "--phases=examples,coverage,fuzzing",
    "--max-examples=30",
    "--request-timeout=120",  # On a busy machine the first review outlasts the default 10 s.
    "--seed=1",
    "--generation-database=none",
    "--suppress-health-check=all",
]


@pytest.mark.extended
@pytest.mark.longest
@pytest.mark.django_db(transaction=True, reset_sequences=True)
def test_no_request_gets_a_server_error_or_a_reply_off_the_schema(live_server, user, tmp_path):
    first, _ = make_puzzles(2)
    finish(first, 3, new_visitor(user))
    create_league(user, "Office")
    enter(user, (1, 60, 1082, 1139, 33))
    contests.contest(public=True, size=5)
    user.user_permissions.add(*Permission.objects.filter(codename__endswith="_contest"))
    header = f"--header=Authorization: Bearer {create_token(user, 'fuzzing')}"
    command = [SCHEMATHESIS, "run", f"{live_server.url}/api/v1/schema/", header, *OPTIONS]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
