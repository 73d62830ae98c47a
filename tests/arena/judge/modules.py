"""WASI modules for tests: small ones in the text format, and the starters with real compilers."""

import shlex
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from wasmtime import wat2wasm

from arena.house.starters import STARTERS

C, RUST, JAVASCRIPT = STARTERS

_IMPORTS = "".join(
    f'(import "wasi_snapshot_preview1" "{name}" (func ${name} (param {types}) (result i32)))'
    for name, types in {
        "fd_read": "i32 i32 i32 i32",
        "fd_write": "i32 i32 i32 i32",
        "random_get": "i32 i32",
        "clock_time_get": "i32 i64 i32",
        "environ_sizes_get": "i32 i32",
        "fd_prestat_get": "i32 i32",
    }.items()
)
# A read gives the whole opening or one whole question, so the last candidate ends what was read.
_HELPERS = """
(func $read (result i32)
  (i32.store (i32.const 0) (i32.const 1024)) (i32.store (i32.const 4) (i32.const 900000))
  (drop (call $fd_read (i32.const 0) (i32.const 0) (i32.const 1) (i32.const 8)))
  (i32.add (i32.const 1024) (i32.load (i32.const 8))))
(func $write (param i32 i32 i32)
  (i32.store (i32.const 0) (local.get 1)) (i32.store (i32.const 4) (local.get 2))
  (drop (call $fd_write (local.get 0) (i32.const 0) (i32.const 1) (i32.const 8))))
(func $answer (call $write (i32.const 1) (i32.sub (call $read) (i32.const 6)) (i32.const 6)))
"""


def module(each_question="(call $answer)", first="", extra=""):
    """By default it plays the last candidate, on a list in a to z."""
    start = (
        f'(func $main (export "_start") (drop (call $read)) {first} (loop {each_question} (br 0)))'
    )
    memory = '(memory (export "memory") 16)'
    return bytes(wat2wasm(f"(module {_IMPORTS} {extra} {memory} {_HELPERS} {start})"))


@cache
def built(starter, source=None):
    """With the guide's command. Debian's older rustc has the target's former name."""
    tool, *arguments = shlex.split(starter.command)
    attempts = [[tool, *arguments]]
    if starter is RUST:
        attempts.append(["/usr/bin/rustc", *(each.replace("wasip1", "wasi") for each in arguments)])
    with TemporaryDirectory() as folder:
        Path(folder, starter.filename).write_text(source or starter.source)
        faults = [
            subprocess.run(command, cwd=folder, capture_output=True, text=True).stderr
            for command in attempts
            if shutil.which(command[0]) and not Path(folder, "bot.wasm").exists()
        ]
        if not Path(folder, "bot.wasm").exists():
            pytest.skip(f"{tool} cannot build for WASI here. {' '.join(faults)[-500:]}")
        return Path(folder, "bot.wasm").read_bytes()
