"""The whole graph, beside NetworKit, igraph, NetworkX and swarm. Their loading is not timed."""

import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import combinations
from pathlib import Path
from typing import Any

import lists
from measure import (
    ROOT,
    WORDLADDER,
    Result,
    Trial,
    agree,
    answer,
    faster,
    first,
    in_process,
    in_turns,
    memory,
    output,
    peak_bytes,
    timed,
    whole_process,
)

Solver = Callable[[str, str], int]


def peer(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        print(f"skipped {name}, which is not installed", file=sys.stderr)
        return None


class PeerGraph:
    """The graph of a list, made without wordladder so that comparing answers means something."""

    def __init__(self, words: Path) -> None:
        self.ids = {word: number for number, word in enumerate(lists.read(words))}
        patterns = defaultdict(list)
        for word, number in self.ids.items():
            for i in range(len(word)):
                patterns[word[:i], word[i + 1 :]].append(number)
        self.edges = [edge for group in patterns.values() for edge in combinations(group, 2)]

    def in_networkit(self, networkit: Any) -> tuple[Any, Solver]:
        networkit.setNumberOfThreads(1)
        graph = networkit.Graph(len(self.ids))
        for edge in self.edges:
            graph.addEdge(*edge)

        def length(a: str, b: str) -> int:
            # A reused search object can hang, so each query gets its own.
            search = networkit.distance.BidirectionalBFS(graph, self.ids[a], self.ids[b], False)
            return int(search.run().getDistance()) + 1

        return graph, length

    def in_igraph(self, igraph: Any) -> tuple[Any, Solver]:
        graph = igraph.Graph(len(self.ids), self.edges)
        return graph, lambda a, b: len(graph.get_shortest_path(self.ids[a], self.ids[b]))


def per_query(solver: Solver, pairs: Path, rounds: int = 3) -> Trial:
    words = lists.read(pairs)
    ends = list(zip(words[::2], words[1::2], strict=True))
    return timed(lambda: [solver(a, b) for a, b in ends], rounds, queries=len(ends))


def batch_against(networkit_queries: Trial, theirs: float, giant: Path) -> Iterator[Result]:
    million = lists.connected_pairs(giant, 1_000_000)
    batch: list[str | Path] = [WORDLADDER, "batch", million, "--words", giant, "--threads", "2"]
    _, expected = networkit_queries()
    agree("batch", [int(n) for n in output(batch).split()[2::3][: len(expected)]], expected)
    (ours,) = whole_process([batch], runs=2)
    work = "`batch`, a million pairs on giant"
    yield faster(f"{work}, two threads", ours, "NetworKit on one, scaled", theirs * 1e6, 30)
    yield memory(f"{work}, memory", peak_bytes(batch), 300e6)


def diameter_against(networkit: Any, graph: Any, giant: Path, pairs: Path) -> Result:
    exact = networkit.distance.DiameterAlgo.EXACT
    diameter = timed(lambda: [networkit.distance.Diameter(graph, exact).run().getDiameter()[0]], 9)
    ours, theirs = in_turns("diameter", in_process(giant, pairs, "diameter"), diameter)
    return faster("Diameter of giant, one thread", ours, "NetworKit", theirs, 3)


def histogram_against(graph: Any, giant: Path, pairs: Path) -> Result:
    def histogram() -> list[int]:
        return [0, *(count for _, _, count in graph.path_length_hist(directed=False).bins())]

    ours, theirs = in_turns(
        "histogram", in_process(giant, pairs, "histogram"), timed(histogram, rounds=1), rounds=3
    )
    return faster("Histogram of giant, two threads", ours, "igraph on one", theirs, 100)


def with_swarm() -> Iterator[Result]:
    words = lists.dna(1_000_000, 12)
    fasta = lists.made(
        "dna.fasta", lambda: (f">w{n}_1\n{w}" for n, w in enumerate(lists.read(words)))
    )
    swarm: list[str | Path] = ["swarm", "-d", "1", "-n", "-t", "2", "-l", "/dev/null", fasta]
    agree("clusters", answer("stats", "--words", words)["components"], output(swarm).count("\n"))
    ours, theirs = whole_process(
        [[WORDLADDER, "stats", "--threads", "2", "--words", words], swarm], runs=1
    )
    yield faster(
        "`stats` on a million 12-letter DNA words, two threads", ours, "swarm on two", theirs, 6
    )


def graph() -> Iterator[Result]:
    giant = lists.giant()
    pairs = lists.connected_pairs(giant, 5000)
    source = PeerGraph(giant)
    graphs, queries = {}, {}
    if networkit := peer("networkit"):
        graphs["NetworKit"], length = source.in_networkit(networkit)
        queries["NetworKit"] = per_query(length, pairs)
    if igraph := peer("igraph"):
        graphs["igraph"], length = source.in_igraph(igraph)
        queries["igraph"] = per_query(length, pairs, rounds=1)

    ours, *times = in_turns(
        "lengths", in_process(giant, pairs, "query"), *queries.values(), rounds=9
    )
    for name, theirs in zip(queries, times, strict=True):
        yield faster("Length query on giant, one thread", ours, name, theirs, 4)
    if networkit:
        yield from batch_against(queries["NetworKit"], times[0], giant)
        yield diameter_against(networkit, graphs["NetworKit"], giant, pairs)
    if igraph:
        yield histogram_against(graphs["igraph"], giant, pairs)
    if shutil.which("swarm"):
        yield from with_swarm()
    else:
        print("skipped swarm, which is not installed", file=sys.stderr)


def python() -> Iterator[Result]:
    sys.path.insert(0, str(ROOT / "build/python/site"))
    if not (wordladder := peer("wordladder")):
        return
    words = lists.of_length(lists.INSANE, 6)
    pairs = lists.connected_pairs(words, 1000)
    source = PeerGraph(words)
    solvers: list[tuple[str, Solver, float]] = []
    if networkit := peer("networkit"):
        solvers.append(("NetworKit", source.in_networkit(networkit)[1], 3))
    if networkx := peer("networkx"):
        whole = networkx.Graph(source.edges)
        path = networkx.bidirectional_shortest_path
        solvers.append(
            ("NetworkX", lambda a, b: len(path(whole, source.ids[a], source.ids[b])), 20)
        )

    plain = wordladder.Dictionary(words).length
    many = lists.connected_pairs(words, lists.MANY)
    indexed = first(1000, per_query(wordladder.Dictionary(words, index=True).length, many))
    trials = [per_query(solver, pairs) for _, solver, _ in solvers]
    ours, by_index, *times = in_turns("lengths", per_query(plain, pairs), indexed, *trials)
    for (name, _, wanted), theirs in zip(solvers, times, strict=True):
        yield faster("Length query from Python", ours, name, theirs, wanted)
    if networkit:
        yield faster("Indexed query from Python", by_index, "NetworKit", times[0], 30)
