"""What people call the judge's runtimes."""

from arena.judge import Runtime

RUNTIME_LABELS = {Runtime.PYTHON: "Python", Runtime.WASM: "WebAssembly"}
RUNTIME_CHOICES = [(runtime.value, label) for runtime, label in RUNTIME_LABELS.items()]
