"""The scores of a league that follows another site's game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime

from django.contrib.auth.models import User
from django.db.models import Max, Min
from django.http import Http404
from django.shortcuts import get_object_or_404

from games.daily.line import Line
from games.figures.totals import Totals
from games.leaderboard import Period, Standing
from games.leaderboard.boards import numbers_in
from games.leagues.grids import MemberGrid
from games.leagues.membership import members_of
from games.leagues.outside.senders import guests_of, id_of, shown_senders
from games.leagues.scores import NO_ACCOUNT, NO_ACCOUNT_NAME, Day, Guest, Scores
from games.models import OutsideGame, OutsideResult, Sender


class OutsideScores(Scores):
    first_number = 0
    # An imported chat has years of results, and often none for today.
    opening_period = Period.ALL

    def __init__(self, game: OutsideGame, now: datetime) -> None:
        super().__init__(game.league, now)
        self._game = game

    @property
    def game_name(self) -> str:
        return self._game.name

    def number_on(self, day: date) -> int:
        return self._game.number_on(day)

    def day_of(self, number: int) -> date:
        return self._game.day_of(number)

    def first_day(self) -> date:
        return self._day_with_results(Min)

    def opening_day(self) -> date:
        return self._day_with_results(Max)

    def _day_with_results(self, extreme: type[Min | Max]) -> date:
        results = OutsideResult.objects.filter(sender__league=self.league)
        found = results.aggregate(found=extreme("number", default=self.today.number))
        return self.day_of(found["found"])

    def puzzle(self, number: int) -> Day:
        if number > self.today.number:
            raise Http404(f"There is no puzzle {number} yet.")
        return Day(number, self.day_of(number))

    def everyone(self) -> list[Standing]:
        names = [
            *members_of(self.league).values_list("pk", "username"),
            *((id_of(guest), guest.guest_name) for guest in guests_of(self.league)),
        ]
        names.sort(key=lambda each: (each[1].casefold(), each[0]))
        return [Standing(user_id, name, False, Totals()) for user_id, name in names]

    def person(self, user_id: int) -> User | Guest:
        if user_id < 0:
            return Guest(user_id, get_object_or_404(guests_of(self.league), pk=-user_id).guest_name)
        return get_object_or_404(members_of(self.league), pk=user_id)

    def points(
        self, numbers: range, among: list[int] | None = None
    ) -> Iterator[tuple[int, int, int]]:
        ids = {sender.pk: id_of(sender) for sender in shown_senders(self.league, among)}
        return ((ids[key], number, score) for key, number, score in _scores(ids, numbers))

    def standings(self, period: Period) -> list[Standing]:
        """The field is the rest of the league, since nobody else's scores are known."""
        senders = {sender.pk: sender for sender in shown_senders(self.league)}
        scores = list(_scores(senders, numbers_in(period, self.first_number, self.today.number)))
        played, points = Counter[int](), Counter[int]()
        for _, number, score in scores:
            played[number] += 1
            points[number] += score
        own: dict[int, list[int]] = defaultdict(list)
        margins: dict[int, list[float]] = defaultdict(list)
        for key, number, score in scores:
            own[key].append(score)
            if others := played[number] - 1:
                margins[key].append(score - (points[number] - score) / others)
        return [
            _standing_of(
                senders[key], Totals(len(each), sum(each), len(margins[key]), sum(margins[key]))
            )
            for key, each in own.items()
        ]

    def contenders(self, first: date, end: date) -> Iterator[tuple[date, Standing]]:
        """All but those who left before it closed: a chat's years lie before anyone joined."""
        senders = {sender.pk: sender for sender in self.league.senders.select_related("user")}
        numbers = range(max(self.number_on(first), 0), self.number_on(end))
        own: dict[tuple[date, int], list[int]] = defaultdict(list)
        for key, number, score in _scores(senders, numbers):
            own[self.day_of(number).replace(day=1), key].append(score)
        for (month, key), scores in own.items():
            if month < (senders[key].gone_from or date.max):
                yield month, _standing_of(senders[key], Totals(len(scores), sum(scores)))

    def grids(self, number: int, viewer: User, among: list[int]) -> list[MemberGrid]:
        senders = {sender.pk: sender for sender in shown_senders(self.league, among)}
        results = OutsideResult.objects.filter(sender__in=list(senders), number=number)
        return [
            MemberGrid(
                name=str(senders[result.sender_id]),
                score_label=result.score_label,
                hard_mode=result.hard_mode,
                history=[("", colours) for colours in result.rows],
                user_id=id_of(senders[result.sender_id]),
            )
            for result in results.order_by("score", "pk")
        ]

    def line(self, number: int) -> Line:
        scores = [score for _, _, score in self.points(range(number, number + 1))]
        return Line(len(scores), Totals(len(scores), sum(scores)).average)


def _scores(sender_keys: Iterable[int], numbers: range) -> Iterable[tuple[int, int, int]]:
    results = OutsideResult.objects.filter(
        sender__in=list(sender_keys), number__gte=numbers.start, number__lt=numbers.stop
    )
    return results.values_list("sender", "number", "score")


def _standing_of(sender: Sender, totals: Totals) -> Standing:
    if sender.user and not sender.user.is_active:
        return Standing(NO_ACCOUNT, NO_ACCOUNT_NAME, False, totals)
    return Standing(id_of(sender), str(sender), False, totals)
