#!/usr/bin/env python3
"""Breaks lib/ on purpose, one random place at a time, and says whether the tests notice.

Run it from the top of a git checkout; it works on a copy. A mutant depends only on the seed, its
number and the sources in lib/. One that does not build, or leaves the object code as it was, is
replaced by another. A mutant is caught only if a test fails on it that passes without it, and one
that hangs must use up the test's own time limit. The exit status is 1 if any is missed.
"""

import argparse
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SWAPS = {
    "comparison": {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    "operator": {"&&": "||", "||": "&&", "+": "-", "-": "+", "/": "*", "+=": "-=", "-=": "+=",
                 "|=": "&=", "<<": ">>", ">>": "<<"},
}
NOT_CODE = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^#[^\n]*""", re.S | re.M)
OPERATOR = re.compile(r"(?<= )[-+<>=!&|/]+(?=\s)")
CONSTANT = re.compile(r"(?<![\w.])(\d+|true|false)(?![\w.])")
# A call, assignment or jump that has a line to itself.
STATEMENT = re.compile(
    r"(?<=[;{})e]\n) +(?:return|break|continue|(?!return|\(void)[\w>.*\[\]-]+(?:\(| [-+|&]?= |\+\+|--).*);$",
    re.M)
TEST_RESULT = re.compile(r"(not )?ok (\d+) - .*?:all:(.*)")
BUILD = "build"
NOBODY = 65534
GIGABYTE = 1 << 30


@dataclass(frozen=True)
class Mutant:
    path: Path
    start: int
    end: int
    replacement: str


@dataclass(frozen=True)
class Failure:
    suite: Path
    number: int  # of the test in its suite, from 1
    message: str


def find_mutants(top: Path) -> dict[str, list[Mutant]]:
    """Every possible mutant, by kind."""
    kinds: dict[str, list[Mutant]] = {kind: [] for kind in (*SWAPS, "constant", "statement")}
    for source in sorted(top.glob("lib/**/*.c")):
        path = source.relative_to(top)
        code = NOT_CODE.sub(lambda found: "~" * len(found[0]), source.read_text("utf-8"))
        for found in OPERATOR.finditer(code):
            for kind, swaps in SWAPS.items():
                if found[0] in swaps:
                    kinds[kind].append(Mutant(path, *found.span(), swaps[found[0]]))
        for found in CONSTANT.finditer(code):
            other = {"true": "false", "false": "true"}.get(found[0]) or str(int(found[0]) + 1)
            kinds["constant"].append(Mutant(path, *found.span(), other))
        for found in STATEMENT.finditer(code):
            kinds["statement"].append(Mutant(path, *found.span(), ";"))
    return kinds


def find_suites() -> list[Path]:
    return [path for path in sorted(Path("tests").glob("*/*.c"))
            if re.search(r"^TEST", path.read_text("utf-8"), re.M)]


def describe(mutant: Mutant, source: str) -> str:
    line = source.count("\n", 0, mutant.start)
    column = mutant.start - source.rfind("\n", 0, mutant.start)
    old = source[mutant.start:mutant.end].strip()
    change = f"drop `{old}`" if mutant.replacement == ";" else f"{old} becomes {mutant.replacement}"
    return f"{mutant.path}:{line + 1}:{column}: {change}"


def words_of(path: Path) -> set[str]:
    """The words in a path below lib/ or tests/, without their plural endings."""
    return {word.removesuffix("s") for word in re.split("[/_]", str(path.with_suffix("")))[1:]}


def confine() -> None:
    """Broken code may allocate or write without end, or replace a file that it should write to."""
    resource.setrlimit(resource.RLIMIT_DATA, (4 * GIGABYTE, 4 * GIGABYTE))
    resource.setrlimit(resource.RLIMIT_FSIZE, (GIGABYTE, GIGABYTE))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


class Copy:
    """A copy of the checkout, to break, build and test."""

    def __init__(self, top: Path, suites: list[Path]) -> None:
        self.top = top
        listed = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], text=True)
        for name in filter(os.path.isfile, listed.split("\0")):
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(name, top / name)
        (top / "tmp").mkdir()
        (top / "tmp").chmod(0o777)
        top.chmod(0o755)
        self.seconds = dict.fromkeys(suites, 0.0)
        self.sound = dict.fromkeys(suites, 0)  # how many of its first tests pass on the unbroken code
        self.compiler = os.environ.get("CC", "cc")
        if shutil.which("ccache") and "ccache" not in self.compiler:
            self.compiler = f"ccache {self.compiler}"

    def make(self, target: str = "test-programs") -> bool:
        command = ["make", "-s", f"BUILD={BUILD}", f"CC={self.compiler}", "CFLAGS=-O1", target]
        return subprocess.run(command, cwd=self.top, capture_output=True, check=False).returncode == 0

    def compile(self, path: Path, source: str) -> bytes | None:
        """Replaces a file, and returns its object code if it has any."""
        target = f"{BUILD}/obj/{path.with_suffix('.o')}"
        (self.top / path).write_text(source, "utf-8")
        return (self.top / target).read_bytes() if self.make(target) else None

    def first_failure(self, suite: Path, last: int | None = None) -> Failure | None:
        """Runs a suite until a test fails, or until the test with the number `last` has passed."""
        settings = {"CK_RUN_SUITE": str(suite), "CK_TAP_LOG_FILE_NAME": "-", "CK_VERBOSITY": "silent",
                    "TMPDIR": str(self.top / "tmp")}
        began = time.monotonic()
        # Check passes a signal on to its whole process group, so it gets one of its own.
        with subprocess.Popen([f"{BUILD}/run-tests", BUILD], cwd=self.top, env=os.environ | settings,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                              errors="replace", preexec_fn=confine, start_new_session=True) as tests:
            for result in filter(None, map(TEST_RESULT.match, tests.stdout or ())):
                failed, number = result[1], int(result[2])
                if failed or number == last:
                    tests.terminate()
                    return Failure(suite, number, result[3].strip()[:120]) if failed else None
        if tests.returncode:
            sys.exit(f"{suite} ended with status {tests.returncode}, though no test failed")
        self.seconds[suite] = time.monotonic() - began
        return None

    def hunt(self, path: Path) -> Failure | None:
        """The first failure, trying the suites named most like `path`, and of those the quickest."""
        suites = sorted(self.seconds,
                        key=lambda it: (-len(words_of(path) & words_of(it)), self.seconds[it]))
        return next(filter(None, map(self.first_failure, suites)), None)

    def require_sound(self, failure: Failure) -> None:
        if failure.number > self.sound[failure.suite]:
            if not self.make() or self.first_failure(failure.suite, failure.number):
                sys.exit(f"{failure.suite} fails on the unbroken code too")
            self.sound[failure.suite] = failure.number


def is_caught(copy: Copy, kinds: dict[str, list[Mutant]], seed: int, number: int) -> bool:
    """Draws until a mutant builds and changes the object code, tests it, and puts the file back."""
    chance = random.Random(f"{seed}/{number}")
    while True:
        mutant = chance.choice(chance.choice(list(kinds.values())))
        source = (copy.top / mutant.path).read_text("utf-8")
        broken = copy.compile(
            mutant.path, source[:mutant.start] + mutant.replacement + source[mutant.end:])
        builds = broken is not None and copy.make()
        if builds and broken != copy.compile(mutant.path, source):
            break
        copy.compile(mutant.path, source)
    print(f"{number}. {describe(mutant, source)}", flush=True)
    caught = copy.hunt(mutant.path)  # the programs are still the mutant's
    if caught:
        copy.require_sound(caught)
    print(f"    caught by {caught.suite}: {caught.message}" if caught else "    MISSED", flush=True)
    return caught is not None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=40, help="try mutants 1 to COUNT (default 40)")
    parser.add_argument("--only", type=int, nargs="+", metavar="N", help="try just these")
    parser.add_argument("--suites", type=Path, nargs="+", metavar="FILE", help="run just these")
    options = parser.parse_args()
    numbers = options.only or range(1, options.count + 1)

    with tempfile.TemporaryDirectory(prefix="carc-mutants-") as folder:
        copy = Copy(Path(folder), options.suites or find_suites())
        if not copy.make():
            sys.exit("the unbroken code does not build")
        kinds = find_mutants(copy.top)
        missed = [number for number in numbers if not is_caught(copy, kinds, options.seed, number)]
    print(f"{len(numbers) - len(missed)} of {len(numbers)} caught; missed:", *missed or ["none"])
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
