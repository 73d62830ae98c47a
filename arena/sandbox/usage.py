"""CPU time and memory, as the kernel reports them to the parent."""

import math
import os
import re
import resource
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(slots=True)
class Usage:
    cpu_seconds: float = 0.0
    peak_memory_bytes: int = 0
    # Address space, touched or not, which is what the memory limit counts.
    peak_mapped_bytes: int = 0
    # The kernel's limit, which a process may lower for itself.
    cpu_limit_seconds: float = math.inf
    # Every page that it ever touched, freed or not. It is known once the process has ended.
    touched_bytes: int = 0

    def sample(self, pid: int) -> None:
        """Read a running process. Without /proc, the figures come only at its end."""
        try:
            stat = Path(f"/proc/{pid}/stat").read_bytes()
            status = Path(f"/proc/{pid}/status").read_bytes()
            limits = Path(f"/proc/{pid}/limits").read_bytes()
        except OSError:
            return
        user_ticks, system_ticks = stat.rpartition(b")")[2].split()[11:13]
        self.cpu_seconds = (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")
        if limit := re.search(rb"Max cpu time\s+(\d+)", limits):
            self.cpu_limit_seconds = int(limit[1])
        if mapped := re.search(rb"VmPeak:\s*(\d+) kB", status):
            self.peak_mapped_bytes = int(mapped[1]) * 1024
        if peak := re.search(rb"VmHWM:\s*(\d+) kB", status):
            self.peak_memory_bytes = int(peak[1]) * 1024

    def settle(self, final: resource.struct_rusage) -> None:
        self.cpu_seconds = final.ru_utime + final.ru_stime
        self.touched_bytes = final.ru_minflt * resource.getpagesize()
        # On Linux ru_maxrss starts from the size of the parent, so a sample is more exact.
        if not self.peak_memory_bytes:
            self.peak_memory_bytes = final.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
