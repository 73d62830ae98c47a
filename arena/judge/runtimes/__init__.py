"""How each kind of program is run. The judge asks them all the same questions.

`python` and `wasm` run in the sandbox. `command` is unconfined, and only the `judge` command may
import it.
"""
