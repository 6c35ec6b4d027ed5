"""Run clang-tidy over a unity build: tidy.py BUILD_FOLDER FILE_THAT_MUST_BE_IN_IT...

Much of clang-tidy's time goes on parsing headers, so it is given a folder at a time. The files
are pasted together and not included, as some checks and the analyzer see only the main file.
"""

import bisect
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CLANG_TIDY = os.environ.get("CLANG_TIDY", "clang-tidy")
# A macro makes readability-duplicate-include forget the file before.
SEAM = "#define WORDLADDER_SEAM\n#undef WORDLADDER_SEAM\n"


def our_sources(unit: Path, build: Path) -> list[Path]:
    files = [unit]
    if unit.parent.name == "Unity":
        files = list(map(Path, re.findall(r'#include "(.*)"', unit.read_text(encoding="utf-8"))))
    return [file for file in files if ROOT in file.parents and build not in file.parents]


def tidy(sources: list[Path], command: str, pasted: Path) -> bool:
    text, starts = "", []
    for source in sources:
        text += SEAM
        starts.append(text.count("\n"))
        text += source.read_text(encoding="utf-8")
    pasted.write_text(text, encoding="utf-8")

    def true_place(found: re.Match[str]) -> str:
        index = bisect.bisect_left(starts, int(found[1])) - 1
        return f"{sources[index]}:{int(found[1]) - starts[index]}"

    words = shlex.split(command)
    flags = [*words[1 : words.index("-o")], *{f"-iquote{source.parent}" for source in sources}]
    done = subprocess.run(
        [CLANG_TIDY, "--quiet", pasted, "--", *flags], capture_output=True, encoding="utf-8"
    )
    report = re.sub(rf"{re.escape(str(pasted))}:(\d+)", true_place, done.stdout + done.stderr)
    print(re.sub(r"(?m)^\d+ warnings? generated\.\n", "", report), end="", flush=True)
    return done.returncode == 0


def main(build: Path, wanted: set[Path]) -> int:
    jobs = []
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    for number, entry in enumerate(entries):
        if sources := our_sources(Path(entry["file"]), build):
            jobs.append((sources, entry["command"], build / f"pasted_{number}.cpp"))
    if missed := wanted.difference(*(sources for sources, _, _ in jobs)):
        sys.exit(f"{min(missed)} is in no target, so it cannot be checked")

    jobs.sort(key=lambda job: -sum(source.stat().st_size for source in job[0]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda job: tidy(*job), jobs))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), {Path(name).resolve() for name in sys.argv[2:]}))
