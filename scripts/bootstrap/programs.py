"""The programs outside Python that the checks need, installed from Debian's packages where possible."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from bootstrap.environment import say


class Program(NamedTuple):
    name: str
    commands: tuple[str, ...]  # any one will do
    package: str
    elsewhere: str

    def found(self) -> bool:
        unlisted = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
        path = os.pathsep.join([*os.get_exec_path(), *unlisted])
        return any(shutil.which(command, path=path) for command in self.commands)

    def advice(self) -> str:
        return (
            f"{self.name} is missing. On Debian, run 'sudo apt-get install {self.package}'. "
            f"Elsewhere, get it from {self.elsewhere} and put {self.commands[0]} on the PATH."
        )


NODE = Program("Node.js", ("npm",), "npm", "nodejs.org")
FOR_SLOW_TESTS = (
    Program("Chromium", ("chromium", "chromium-browser", "google-chrome"), "chromium", "chromium.org"),
    Program("PostgreSQL", ("initdb",), "postgresql", "postgresql.org"),
    Program("nginx", ("nginx",), "nginx", "nginx.org"),
    Program("OpenSSL", ("openssl",), "openssl", "openssl.org"),
    Program("Git", ("git",), "git", "git-scm.com"),
)


def provide(*programs: Program) -> list[Program]:
    """Install whichever are absent, and return those that still are."""
    absent = [program for program in programs if not program.found()]
    if absent and (apt := _apt()):
        say(f"Installing {', '.join(program.name for program in absent)} from the system's packages.")
        subprocess.run([*apt, "update"], stdin=subprocess.DEVNULL)
        for program in absent:  # one by one, so that a package that cannot be had costs no other
            command = [*apt, "install", "--yes", "--no-install-recommends", program.package]
            subprocess.run(command, stdin=subprocess.DEVNULL)
    return [program for program in absent if not program.found()]


def _apt() -> list[str] | None:
    """The command that runs apt-get, if it can be run without asking for a password."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"]
    if os.geteuid() == 0:
        return apt
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n", *apt]
    return None
