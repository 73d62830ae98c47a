import random
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils import timezone
from tqdm import tqdm

from games.management.simulation import fill_with_demo
from sitekit.refusals import Refusal

RANGES = {"players": (1, 1_000_000), "days": (1, 10_000), "turnout": (1, 100)}


class Command(BaseCommand):
    help = "Fill a site that has no real games with simulated players and games."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=int, default=60, help="default: %(default)s")
        parser.add_argument(
            "--days", type=int, default=45, help="up to today; default: %(default)s"
        )
        parser.add_argument(
            "--turnout", type=int, default=85, help="percent who play a day; default: %(default)s"
        )
        parser.add_argument("--seed", type=int, help="for the same words and games each time")

    def handle(self, *args: Any, **options: Any) -> None:
        for name, (least, most) in RANGES.items():
            if not least <= options[name] <= most:
                raise CommandError(f"--{name} must be from {least} to {most:,}.")
        call_command("migrate", verbosity=0)
        players, days = options["players"], options["days"]
        chance = random.Random(options["seed"])
        try:
            with tqdm(total=days, unit="day", leave=False, disable=None) as bar:
                games = fill_with_demo(
                    players, days, options["turnout"] / 100, timezone.now(), chance, bar.update
                )
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        self.stdout.write(f"Simulated {games:,} games by {players:,} players over {days:,} days.")
