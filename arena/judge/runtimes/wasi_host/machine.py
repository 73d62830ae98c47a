"""Compiling, checking and running a module."""

import re
from typing import TYPE_CHECKING, NoReturn

import wasmtime

from . import endings
from .calls import WASI, Calls
from .dialogue import Dialogue
from .endings import Ending
from .memory import Memory
from .room import Room

if TYPE_CHECKING:
    from arena.sandbox.launcher import Channel

_COMPONENT_LAYER = b"\1\0"
_PAGE_BYTES = 64 * 1024
# The rest of the address space is for Python, wasmtime and the compiled code.
_MODULES_SHARE, _HOSTS_LEAST_BYTES = 0.75, 128 * 1024**2
# Go's functions are each one huge jump table. Optimised, the smallest bot takes 40 s to compile,
# and more memory than is left. Its fuel is the same either way.
_BUILT_BY_GO, _GO_MODULES_SHARE = b"Go cmd/compile", 0.5
_MAX_TABLE_ELEMENTS = 1_000_000
_SHOWN_FRAMES = 20
# wasmtime's words for an object that no heap could hold, which it refuses without asking for room.
_TOO_LARGE_AN_OBJECT = "allocation size too large"
# Emscripten imports this under ALLOW_MEMORY_GROWTH, to tell the host that the memory has grown. Our
# host needs no telling.
_EMSCRIPTENS_GROWTH_NOTICE = ("env", "emscripten_notify_memory_growth", "i32 ->")
_BUILD_ADVICE = "Build a command for WASI preview 1 (wasm32-wasip1)."


class Machine:
    def __init__(self, content: bytes, max_fuel: int, memory_bytes: int) -> None:
        self._content, is_go = content, _BUILT_BY_GO in content
        share = _GO_MODULES_SHARE if is_go else _MODULES_SHARE
        room = min(int(memory_bytes * share), memory_bytes - _HOSTS_LEAST_BYTES)
        self._max_fuel, self._max_bytes = max_fuel, max(room // _PAGE_BYTES, 0) * _PAGE_BYTES
        self._room, config = Room(self._max_bytes), _config(optimise=not is_go)
        self._room.serve(config)
        self._store = wasmtime.Store(wasmtime.Engine(config))
        self._store.set_limits(table_elements=_MAX_TABLE_ELEMENTS)
        self._store.set_fuel(max_fuel)
        self._memory = Memory(self._store)

    def run(self, channel: "Channel", opening: bytes) -> NoReturn:
        try:
            self._play(channel, opening)
        except Ending as ending:
            if self._room.has_refused and ending.args[0] in (endings.TRAPPED, endings.EXITED):
                raise Ending(endings.OUT_OF_MEMORY) from None
            raise

    def _play(self, channel: "Channel", opening: bytes) -> NoReturn:
        module = self._compile(self._content)
        self._check_exports(module)
        calls = Calls(self._memory, Dialogue(channel, opening, self._fuel_spent))
        imports = [self._supply(wanted, calls) for wanted in module.imports]
        start = self._instantiate(module, imports)
        endings.send(channel, endings.OK)
        try:
            start(self._store)
        except (wasmtime.Trap, wasmtime.WasmtimeError) as trap:
            raise self._ending_by(trap) from None
        raise Ending(endings.EXITED, "0")

    def _fuel_spent(self) -> int:
        return self._max_fuel - self._store.get_fuel()

    def _compile(self, content: bytes) -> wasmtime.Module:
        if content[6:8] == _COMPONENT_LAYER:
            raise Ending(endings.INVALID, f"This is a component, not a module. {_BUILD_ADVICE}")
        try:
            wasmtime.Module.validate(self._store.engine, content)  # Far quicker to refuse.
            return wasmtime.Module(self._store.engine, content)
        except wasmtime.WasmtimeError as error:
            message = f"The module is cut short, damaged or not supported: {_cause(error)}."
            raise Ending(endings.INVALID, message) from None

    def _check_exports(self, module: wasmtime.Module) -> None:
        exports = {export.name: export.type for export in module.exports}
        start, memory = exports.get("_start"), exports.get("memory")
        if not isinstance(start, wasmtime.FuncType) or start.params or start.results:
            raise Ending(endings.INVALID, f"The module has no _start to call. {_BUILD_ADVICE}")
        if not isinstance(memory, wasmtime.MemoryType):
            raise Ending(endings.INVALID, f"The module exports no memory. {_BUILD_ADVICE}")

    def _supply(self, wanted: wasmtime.ImportType, calls: Calls) -> wasmtime.Func:
        kind, name = wanted.type, wanted.name or ""
        # Check the name before printing the signature: wasmtime aborts when it prints a GC type.
        is_known = wanted.module == WASI or name in _EMSCRIPTENS_GROWTH_NOTICE
        if is_known and isinstance(kind, wasmtime.FuncType):
            signature = " ".join(map(str, [*kind.params, "->", *kind.results]))
            if (wanted.module, name, signature) == _EMSCRIPTENS_GROWTH_NOTICE:
                return wasmtime.Func(self._store, kind, lambda _memory: None)
            if wanted.module == WASI and (function := calls.find(name, signature)):
                return wasmtime.Func(self._store, kind, function)
        raise Ending(
            endings.INVALID,
            f"The module imports {wanted.module[:60]}.{name[:60]}, which is not in WASI preview 1 "
            f"in that form. {_BUILD_ADVICE}",
        )

    def _instantiate(self, module: wasmtime.Module, imports: list[wasmtime.Func]) -> wasmtime.Func:
        self._room.open()
        try:
            exports = wasmtime.Instance(self._store, module, imports).exports(self._store)
        except wasmtime.Trap as trap:
            raise self._ending_by(trap) from None
        except wasmtime.WasmtimeError as error:
            if self._room.has_refused:
                raise Ending(endings.OUT_OF_MEMORY) from None
            raise Ending(endings.INVALID, f"The module cannot start: {_cause(error)}.") from None
        start, memory = exports["_start"], exports["memory"]
        assert isinstance(start, wasmtime.Func)
        assert isinstance(memory, wasmtime.Memory)
        self._memory.attach(memory)
        return start

    def _ending_by(self, trap: wasmtime.Trap | wasmtime.WasmtimeError) -> Ending:
        if self._fuel_spent() >= self._max_fuel:
            return Ending(endings.OUT_OF_FUEL)
        if _cause(trap).endswith(_TOO_LARGE_AN_OBJECT):
            return Ending(endings.OUT_OF_MEMORY)
        frames = re.findall(r"^ *\d+: +0x\w+ - (?:.*?!)?(.*)", str(trap), re.MULTILINE)
        calls = (f"  in {name[:150]}" for name in frames[:_SHOWN_FRAMES])
        return Ending(endings.TRAPPED, "\n".join([_cause(trap), *calls]))


def _config(*, optimise: bool) -> wasmtime.Config:
    config = wasmtime.Config()
    if not optimise:
        config.cranelift_opt_level = "none"
        config.cranelift_flag_set("regalloc_algorithm", "single_pass")
    config.consume_fuel = True
    # So that the guesses and the fuel are the same on every processor.
    config.cranelift_nan_canonicalization = True
    config.wasm_relaxed_simd_deterministic = True
    # The sandbox allows no thread and no file in memory.
    config.parallel_compilation = config.wasm_threads = config.memory_init_cow = False
    # room.py provides only one memory, with 32-bit addresses.
    config.wasm_multi_memory = config.wasm_memory64 = False
    return config


def _cause(error: Exception) -> str:
    """The last of wasmtime's chain of causes."""
    chain = str(error).rpartition("Caused by:")[2].strip("\0 \n")
    return " ".join(re.split(r"(?:^|\n) *\d+: ", chain)[-1].split())[:300]
