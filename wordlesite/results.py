"""After a game: the one place where the daily game and the arena meet."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from arena.boards.rivals import RivalGame, leading_games, without_repeats
from games.daily import days
from games.daily.lookup import finished_game, game_of
from games.daily.share import share_texts
from games.daily.visitors import visitor_of
from games.models import Game
from games.players.brought.keeping import brought_by
from games.players.records import record_of
from solver.feedback import History, history_of
from solver.words import MAX_ATTEMPTS, final_score


@dataclass(frozen=True)
class Match:
    """One bot's game of the person's word, under people's rules: six guesses, or a loss."""

    bot: RivalGame
    history: History
    score: int
    person_lead: int


@dataclass(frozen=True)
class BotMatches:
    matches: list[Match]
    knew_the_word: bool = True  # False on a day whose word is none of the list's answers.

    @property
    def beaten(self) -> int:
        return sum(match.person_lead > 0 for match in self.matches)

    @property
    def tied(self) -> int:
        return sum(match.person_lead == 0 for match in self.matches)

    @property
    def in_hard_mode(self) -> bool:
        return any(match.bot.hard_mode for match in self.matches)

    @property
    def optimum(self) -> Match | None:
        return next((match for match in self.matches if match.bot.is_optimum), None)


def matches_of(game: Game) -> BotMatches:
    answer, matches = game.puzzle.answer, []
    leaders = leading_games(answer, game.puzzle.word_list_id, hard_mode=game.hard_mode)
    for bot in without_repeats(leaders):
        score = final_score(bot.guesses, answer)
        history = history_of(bot.guesses[:MAX_ATTEMPTS], answer)
        matches.append(Match(bot, history, score, score - final_score(game.words, answer)))
    return BotMatches(matches, game.puzzle.words.is_answer(answer))


@require_safe
def summary(request: HttpRequest, number: int) -> HttpResponse:
    """The inside of the game page's result dialog, so it shows no name that a user wrote."""
    now = timezone.now()
    visitor = visitor_of(request)
    game = finished_game(visitor, number, now)
    todays_game = game_of(visitor, None, now)
    context = {
        "game": game,
        "todays_word_waits": not todays_game.is_finished,
        "seconds_to_next_word": days.seconds_to_next_turn(now),
        "contest": matches_of(game) if settings.ARENA else BotMatches([]),
        "record": record_of(visitor.games(), todays_game.puzzle, brought_by(visitor)),
        **share_texts(game),
    }
    return render(request, "results/summary.html", context)


@require_safe
def against_bots(request: HttpRequest, number: int) -> HttpResponse:
    game = finished_game(visitor_of(request), number, timezone.now())
    return render(request, "results/bots.html", {"game": game, "contest": matches_of(game)})
