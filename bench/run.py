"""Run the benchmarks and print their table. Any answer that differs from a baseline's stops it."""

import argparse
import re
from collections.abc import Callable, Iterator

import chart
import lists
import loading
import peers
import playing
import solving
import strain
import web
from measure import ROOT, Result

SUITES: dict[str, Callable[[], Iterator[Result]]] = {
    "queries": solving.queries,
    "index": solving.index,
    "start-up": solving.start_up,
    "puzzles": solving.puzzles,
    "alphabets": loading.alphabets,
    "languages": loading.languages,
    "letters": loading.letters,
    "scaling": loading.scaling,
    "strain": strain.strain,
    "graph": peers.graph,
    "python": peers.python,
    "playing": playing.playing,
    "web": web.web,
}
HEADER = "| Work | wordladder | Baseline | Ratio | Target |\n|---|---|---|---|---|"


def update_docs(results: list[Result]) -> None:
    page = ROOT / "docs/benchmarks.md"
    table = "\n".join([HEADER, *(result.row() for result in results)]) + "\n"
    text = re.sub(
        r"(?m)^\| Work \|.*\n(\|.*\n)*", lambda _: table, page.read_text(encoding="utf-8")
    )
    page.write_text(text, encoding="utf-8")
    page.with_suffix(".svg").write_text(chart.draw(results), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--update-docs", action="store_true", help="rewrite the table and chart")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"unknown suite {min(unknown)}; choose from {', '.join(SUITES)}")
    if arguments.suites and arguments.update_docs:
        parser.error("--update-docs needs every suite")

    lists.FOLDER.mkdir(parents=True, exist_ok=True)
    print(HEADER)
    results = []
    for name in arguments.suites or SUITES:
        for result in SUITES[name]():
            print(result.row(), flush=True)
            results.append(result)
    if arguments.update_docs:
        update_docs(results)


if __name__ == "__main__":
    main()
