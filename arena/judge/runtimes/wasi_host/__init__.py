"""Runs inside the sandbox: compiles a module, and stands in for all of WASI.

wasmtime's own WASI starts threads, which the sandbox forbids. This folder is all that the process
sees of the project, so its imports are relative.
"""

from typing import TYPE_CHECKING

from . import endings

if TYPE_CHECKING:
    from arena.sandbox.launcher import Channel


def main(
    channel: "Channel", content: bytes, opening: bytes, max_fuel: int, memory_bytes: int
) -> None:
    try:
        from .machine import Machine  # Late, so that the judge's own process never loads wasmtime.

        machine = Machine(content, max_fuel, memory_bytes)
    except Exception as error:
        endings.send(channel, endings.NO_RUNTIME, str(error))
    else:
        try:
            machine.run(channel, opening)
        except endings.Ending as ending:
            endings.send(channel, *ending.args)
        except MemoryError:
            endings.send(channel, endings.OUT_OF_MEMORY)
    while True:  # Stay, so that the parent can measure this process.
        channel.receive()
