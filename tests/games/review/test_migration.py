import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.models import Game
from games.review.averages import review_averages
from solver.review import review_game
from tests.games.factories import make_puzzle, play
from tests.games.review.conftest import LAST_TURN_WIN


def test_figures_from_a_bot_that_ignored_the_turn_are_worked_out_again(transactional_db):
    game = play(make_puzzle("sight"), LAST_TURN_WIN)
    Game.objects.update(choice=3.25, luck=-0.75)
    stored = Game.objects.values().get()

    loader = MigrationExecutor(connection).loader
    migration = loader.get_migration_by_prefix("games", "0005_clear_review_figures")
    with connection.schema_editor() as editor:
        migration.apply(loader.project_state(migration.dependencies), editor)
    assert Game.objects.values().get() == stored | {"choice": None, "luck": None}

    averages, review = review_averages(game.player), review_game(LAST_TURN_WIN, "sight")
    assert (averages.choice, averages.luck) == pytest.approx((review.choice, review.luck))
