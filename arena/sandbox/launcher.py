"""The child's first code: gives up its rights, says so, and only then imports the job.

It runs as a script in a bare interpreter, so it imports nothing of the project.
"""

import ctypes
import marshal
import os
import resource
import struct
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader

_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
_SIGKILL = 9
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_OVERRIDE_AND_READ_SEARCH = 0b110

_libc = ctypes.CDLL(None, use_errno=True)


class Channel:
    """The child's end: messages of bytes, each after its length."""

    def __init__(self, incoming: int, outgoing: int) -> None:
        self._incoming = os.fdopen(incoming, "rb")
        self._outgoing = os.fdopen(outgoing, "wb")

    def receive(self) -> bytes:
        header = self._incoming.read(4)
        if not header:
            os._exit(0)  # The parent is gone.
        return self._incoming.read(int.from_bytes(header))

    def send(self, message: bytes) -> None:
        self._outgoing.write(len(message).to_bytes(4) + message)
        self._outgoing.flush()


class Finder:
    """Finds top-level modules without listing the folders that hold them, which is denied."""

    def __init__(self, standard_library: str, known: dict[str, str]) -> None:
        self._standard_library = standard_library
        self._known = known

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        base = f"{self._standard_library}/{name}"
        for file in (self._known.get(name), f"{base}.py", f"{base}/__init__.py"):
            if file and os.access(file, os.F_OK):
                spec = ModuleSpec(name, SourceFileLoader(name, file), origin=file)
                spec.has_location = True
                if file.endswith("/__init__.py"):
                    spec.submodule_search_locations = [file.removesuffix("/__init__.py")]
                return spec
        return None


def call(function: str, *arguments: int | bytes) -> None:
    words = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    if getattr(_libc, function)(*words) < 0:
        raise OSError(f"{function} {arguments[0]!r}: {os.strerror(ctypes.get_errno())}")


def die_with(parent: int) -> None:
    call("prctl", _PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
    if os.getppid() != parent:
        os._exit(1)


def lower_limits(limits: dict[int, tuple[int, int]]) -> None:
    for kind, wanted in limits.items():
        ceiling = resource.getrlimit(kind)[1]
        if ceiling != resource.RLIM_INFINITY:
            wanted = (min(wanted[0], ceiling), min(wanted[1], ceiling))
        resource.setrlimit(kind, wanted)


def drop_capabilities() -> None:
    """Drops every capability but root's right to ignore file permissions.

    That one is needed where Python is installed in another user's home folder.
    """
    header = struct.pack("=Ii", _CAPABILITY_VERSION_3, 0)
    held = ctypes.create_string_buffer(24)
    call("capget", header, ctypes.addressof(held))
    kept = struct.unpack_from("=I", held)[0] & _CAP_DAC_OVERRIDE_AND_READ_SEARCH
    call("capset", header, struct.pack("=6I", kept, kept, 0, 0, 0, 0))


def confine(ruleset: int, seccomp_filter: bytes) -> None:
    drop_capabilities()
    # A system that pipes core dumps to a collector ignores RLIMIT_CORE.
    call("prctl", _PR_SET_DUMPABLE, 0, 0, 0, 0)
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    instructions = ctypes.create_string_buffer(seccomp_filter)
    program = struct.pack("@HP", len(seccomp_filter) // 8, ctypes.addressof(instructions))
    call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, program, 0, 0)


def main() -> None:
    channel = Channel(*map(int, sys.argv[1:]))
    orders = marshal.loads(channel.receive())
    sys.argv[:] = [""]
    sys.meta_path.append(Finder(orders["standard_library"], orders["modules"]))
    if sys.platform == "linux":
        die_with(orders["parent"])
    lower_limits(orders["limits"])
    if orders["confinement"]:
        confine(*orders["confinement"])
    job = __import__("_job")
    channel.send(b"ready")
    job.main(channel, **orders["arguments"])


if __name__ == "__main__":
    main()
