from typing import Any

from django.core.management import BaseCommand

from solver.entropy.position import warm_up
from solver.exact.anytime import compile_for
from solver.exact.problems import Problem
from solver.wordlist import ORIGINAL


class Command(BaseCommand):
    help = "Compile the review and the search for five-letter words, into NUMBA_CACHE_DIR."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        warm_up()
        compile_for(Problem(ORIGINAL.answers, ()), in_a_hurry=True)
