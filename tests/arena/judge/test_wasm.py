from random import Random

import pytest
from wasmtime import wat2wasm

from arena.judge import Limits, Verdict, judge
from solver.trees import Tree, walk
from solver.words import Rulebook
from tests.arena.judge.modules import RUST, C, built, module
from tests.arena.judge.programs import FIRST_CANDIDATE
from tests.arena.sandbox.programs import needs_sandbox
from tests.lists import FOREIGN, SMALL

pytestmark = [needs_sandbox, pytest.mark.slow]

GROW = "(memory.grow (i32.const 99))"


def ruling_on(content, words=SMALL, hard_mode=False, **limits):
    return judge(content, Rulebook.GOLF, words=words, hard_mode=hard_mode, limits=Limits(**limits))


def c_playing(body, includes=""):
    source = C.source.replace('return strtok(candidates, " \\n");', body)
    return built(C, f"#include <stdlib.h>\n#include <time.h>\n{includes}\n{source}")


def test_a_module_plays_and_spends_the_same_fuel_every_time():
    first, second = ruling_on(module()), ruling_on(module())
    assert first.tree == Tree.of(walk(lambda _, candidates: candidates[-1], SMALL.answers))
    assert first.fuel == second.fuel > 0
    assert ruling_on(module(), max_fuel=first.fuel + 1000).tree
    short = ruling_on(module(), max_fuel=first.fuel // 2)
    assert (short.verdict, short.fuel) == (Verdict.TIME_LIMIT, first.fuel // 2)
    assert f"more than {first.fuel // 2:,} fuel" in short.message


@pytest.mark.parametrize("starter", [C, RUST], ids=lambda starter: starter.language)
def test_a_starter_builds_and_plays_the_first_candidate_in_any_alphabet(starter):
    assert judge(built(starter), Rulebook.CLASSIC).tree.histogram == FIRST_CANDIDATE
    assert ruling_on(built(starter), FOREIGN, hard_mode=True).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("content", "verdict", "cause"),
    [
        (module("(call $deep)", extra="(func $deep unreachable)"), "crashed", "in deep\n  in main"),
        (
            module("(call $main2)", extra="(func $main2 (call $main2))"),
            "crashed",
            "stack exhausted",
        ),
        (module("(throw $oops)", extra="(tag $oops)"), "crashed", "exception"),
        (
            module(extra='(import "env" "keep" (func (param anyref (ref null struct))))'),
            "invalid_file",
            "imports env.keep",
        ),
        (module("(call $answer) (return)"), "crashed", "exited with status 0 after"),
        (module("(drop (call $read))"), "time_limit", "never have been flushed"),
        (module(first="(loop (br 0))"), "time_limit", "1 s of CPU time"),
        (
            module(first=f"(loop (br_if 0 (i32.ge_s {GROW} (i32.const 0)))) unreachable"),
            "memory_limit",
            "1 GB of memory",
        ),
        (
            module(first="(call $write (i32.const 1) (i32.const 1024) (i32.const 16))"),
            "illegal_guess",
            "“wordle 1 normal” is not a five-letter word. Standard output is for guesses alone",
        ),
        (module(extra='(import "env" "log" (func))'), "invalid_file", "imports env.log"),
        (
            module(extra='(import "wasi_snapshot_preview1" "fd_read" (func))'),
            "invalid_file",
            "imports wasi_snapshot_preview1.fd_read",
        ),
        (bytes(wat2wasm('(module (memory (export "memory") 1))')), "invalid_file", "no _start"),
        (bytes(wat2wasm('(module (func (export "_start")))')), "invalid_file", "no memory"),
        (bytes(wat2wasm("(component)")), "invalid_file", "a component"),
        (module()[:-9], "invalid_file", "cut short"),
        (b"\0asm" + bytes(8 * 1024**2), "invalid_file", "a module may have 8 MB"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_fault_gets_its_verdict_and_cause(content, verdict, cause):
    ruling = ruling_on(content, cpu_seconds=1 if "CPU" in cause else 30)
    assert (ruling.verdict, cause in ruling.message) == (verdict, True), ruling.message


def test_a_bad_address_is_the_modules_own_error():
    wild = "(call $fd_write (i32.const 1) (i32.const -8) (i32.const 1) (i32.const 8))"
    check = f"(if (i32.ne {wild} (i32.const 21)) (then unreachable))"
    assert ruling_on(module(first=check)).verdict is Verdict.ACCEPTED


def test_a_garbled_module_is_never_blamed_on_the_judge():
    chance = Random(0)
    for _ in range(25):
        content = bytearray(module())
        content[chance.randrange(4, len(content))] = chance.randrange(256)
        assert ruling_on(bytes(content), max_fuel=10**6).verdict is not Verdict.JUDGE_ERROR


def test_it_sees_no_files_or_environment_and_its_errors_are_its_log():
    body = """
        if (!*history || *history == '\\n')
            fprintf(stderr, "%d %d", !fopen("/etc/passwd", "r"), !getenv("PYTHONHASHSEED"));
        return strtok(candidates, " \\n");
    """
    assert ruling_on(c_playing(body)).log == "1 1"


PICK = 'candidates += 6 * (rand() % (strlen(candidates) / 6)); return strtok(candidates, " \\n");'


@pytest.mark.parametrize(
    ("seeding", "verdict"),
    [
        ("srand(time(0));", Verdict.ACCEPTED),
        ("unsigned seed; getentropy(&seed, 4); srand(seed);", Verdict.ACCEPTED),
        ("", Verdict.NOT_DETERMINISTIC),
    ],
)
def test_casual_randomness_repeats_and_a_running_generator_is_caught(seeding, verdict):
    assert ruling_on(c_playing(seeding + PICK, "#include <unistd.h>")).verdict is verdict


@pytest.mark.parametrize("name", ["fd_pread", "fd_pwrite"])
def test_a_stream_says_that_it_is_a_pipe_as_zig_needs(name):
    types = "(param i32 i32 i32 i64 i32) (result i32)"
    imported = f'(import "wasi_snapshot_preview1" "{name}" (func $at {types}))'
    checks = "".join(
        f"(call $at (i32.const {stream}) (i32.const 0) (i32.const 0) (i64.const 0) (i32.const 8))"
        f"(if (i32.ne (i32.const {error})) (then unreachable))"
        for stream, error in {0: 70, 1: 70, 3: 8}.items()
    )
    assert ruling_on(module(first=checks, extra=imported)).verdict is Verdict.ACCEPTED


def test_a_module_from_go_leaves_its_compiler_more_memory_and_spends_the_same_fuel():
    from_go = '(@producers (processed-by "Go cmd/compile" "go1.26"))'
    assert ruling_on(module(extra=from_go)).fuel == ruling_on(module()).fuel
    for megabytes, verdict in {400: Verdict.ACCEPTED, 600: Verdict.MEMORY_LIMIT}.items():
        grown = f"(memory.grow (i32.const {megabytes * 16}))"
        check = f"(if (i32.lt_s {grown} (i32.const 0)) (then unreachable))"
        assert ruling_on(module(first=check, extra=from_go)).verdict is verdict


BYTES = "(type $bytes (array (mut i8)))"
CHAIN = f"{BYTES} (type $link (struct (field (ref null $link)) (field (ref $bytes))))"
CHAIN += "(global $chain (mut (ref null $link)) (ref.null $link))"
LENGTHEN = """(global.set $chain (struct.new $link
    (global.get $chain) (array.new $bytes (i32.const 7) (i32.const 1000000))))"""


def growing_by(megabytes):
    grown = f"(memory.grow (i32.const {megabytes * 16}))"
    return f"(if (i32.lt_s {grown} (i32.const 0)) (then unreachable))"


@pytest.mark.parametrize(
    ("extra", "first"),
    [
        ("(table 1 externref)", ""),
        ("(tag $oops)", "(block $out (try_table (catch $oops $out) (throw $oops)) unreachable)"),
        (CHAIN, LENGTHEN),
        (f'{CHAIN} (tag (export "oops")) (export "chain" (global $chain))', ""),
        (f'{BYTES} (func (export "take") (param (ref $bytes)))', ""),
    ],
    ids=["references", "exceptions", "collected objects", "exported values", "exported function"],
)
def test_a_module_with_a_heap_of_objects_runs_and_keeps_its_share_of_memory(extra, first):
    ruling = ruling_on(module(first=first + growing_by(700), extra=extra))
    assert ruling.verdict is Verdict.ACCEPTED, ruling.message


def test_objects_keep_their_values_while_the_heap_grows():
    check = """(loop $next
        (array.get_u $bytes (struct.get $link 1 (global.get $chain)) (i32.const 999999))
        (if (i32.ne (i32.const 7)) (then unreachable))
        (global.set $chain (struct.get $link 0 (global.get $chain)))
        (br_if $next (i32.eqz (ref.is_null (global.get $chain)))))"""
    assert ruling_on(module(first=LENGTHEN * 20 + check, extra=CHAIN)).verdict is Verdict.ACCEPTED


EXIT = '(import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))'
REFUSED = "(drop (memory.grow (i32.const 30000)))"


@pytest.mark.parametrize(
    ("first", "verdict"),
    [
        (f"{REFUSED} unreachable", "memory_limit"),
        (f"{REFUSED} (call $exit (i32.const 1))", "memory_limit"),
        (f"{REFUSED} (i32.store (i32.const 1048576) (i32.const 1))", "memory_limit"),
        (f"{growing_by(700)} (loop {LENGTHEN} (br 0))", "memory_limit"),
        ("(drop (array.new_default $bytes (i32.const -1)))", "memory_limit"),
        (REFUSED, "accepted"),
        (f"{growing_by(760)} unreachable", "crashed"),
        ("(i32.store (i32.const 1048573) (i32.const 1))", "crashed"),
    ],
    ids=["trap", "exit", "store", "objects", "huge object", "copes", "nearly full", "wild store"],
)
def test_a_death_is_blamed_on_memory_only_after_a_refusal(first, verdict):
    ruling = ruling_on(module(first=first, extra=EXIT + CHAIN))
    assert ruling.verdict == verdict, ruling.message


def test_a_module_that_starts_too_large_needs_more_memory():
    content = wat2wasm('(module (memory (export "memory") 30000) (func (export "_start")))')
    assert ruling_on(bytes(content)).verdict is Verdict.MEMORY_LIMIT


def test_a_c_program_that_dies_for_want_of_one_large_block_needs_more_memory():
    body = "char *volatile block = malloc(1500000000); if (!block) abort(); return block;"
    assert ruling_on(c_playing(body)).verdict is Verdict.MEMORY_LIMIT


def test_emscriptens_notice_of_growth_is_heard():
    notice = '(import "env" "emscripten_notify_memory_growth" (func $grown (param i32)))'
    content = module(first=f"{growing_by(1)} (call $grown (i32.const 0))", extra=notice)
    assert ruling_on(content).verdict is Verdict.ACCEPTED


def log_of_c(statements, includes):
    body = f'if (*history < 97) {{ {statements} }} return strtok(candidates, " \\n");'
    return ruling_on(c_playing(body, "".join(f"#include <{name}>\n" for name in includes))).log


def test_the_streams_have_a_status_and_nothing_else_has():
    statements = """
        struct stat status;
        for (int stream = 0; stream < 4; stream++)
            fprintf(stderr, "%d", !fstat(stream, &status) && S_ISCHR(status.st_mode));
    """
    assert log_of_c(statements, ["sys/stat.h"]) == "1110"


@pytest.mark.parametrize("clock", ["CLOCK_REALTIME", "CLOCK_MONOTONIC"])
def test_a_sleep_for_a_time_or_until_one_moves_both_clocks(clock):
    statements = f"""
        struct timespec date, uptime, until, later, five = {{5, 0}};
        clock_gettime(CLOCK_REALTIME, &date);
        clock_gettime(CLOCK_MONOTONIC, &uptime);
        clock_nanosleep({clock}, 0, &five, 0);
        clock_gettime({clock}, &until);
        until.tv_sec += 60;
        clock_nanosleep({clock}, TIMER_ABSTIME, &until, 0);
        until.tv_sec -= 30;
        clock_nanosleep({clock}, TIMER_ABSTIME, &until, 0);
        clock_gettime(CLOCK_MONOTONIC, &later);
        fprintf(stderr, "%lld %lld", time(0) - date.tv_sec, later.tv_sec - uptime.tv_sec);
    """
    assert log_of_c(statements, []) == "65 65"
