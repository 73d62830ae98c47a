"""Judges an uploaded program, in the runtime that it needs."""

from arena.judge.kinds import Runtime, runtime_of
from arena.judge.progress import Progress
from arena.judge.questioning import CLOCK_SHIFT_SECONDS, judge_player
from arena.judge.rulings import Limits, Ruling, Verdict
from arena.judge.runtimes.players import Player
from arena.judge.runtimes.python import Bot
from arena.judge.runtimes.wasm import WasmPlayer
from arena.judge.selftest import self_test
from solver.rules import Rules


def judge_program(
    source: bytes, rules: Rules, limits: Limits, progress: Progress, *, confined: bool
) -> Ruling:
    if confined and (reason := self_test()):
        return Ruling(Verdict.JUDGE_ERROR, reason)

    def player(clock_shift: int) -> Player:
        if runtime_of(source) is Runtime.WASM:
            return WasmPlayer(source, rules, limits, progress, confined=confined)
        return Bot(
            source, rules, limits, progress, confined=confined, clock_shift_seconds=clock_shift
        )

    return judge_player(player(0), player(CLOCK_SHIFT_SECONDS), rules, limits, progress)
