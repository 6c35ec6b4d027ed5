"""stats and export, held to NetworkX and Graphviz."""

import collections
import io
import itertools
import json
import subprocess

import networkx
import pytest

AWKWARD = ["a<", "a&", 'a"', "a\\", "a'", "a#", "aé", "b\\", "\\n", "->", "node", "nod3", "zzz"]


def graph_of(words):
    graph = networkx.empty_graph(words)
    for a, b in itertools.combinations(words, 2):
        if len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1:
            graph.add_edge(a, b)
    return graph


def drawn(dot):
    """The graph as Graphviz would draw it: its words are the texts in the picture."""
    done = subprocess.run(["dot", "-Tjson"], input=dot.encode(), capture_output=True, check=True)
    picture = json.loads(done.stdout)
    labels = {
        node["_gvid"]: "".join(step.get("text", "") for step in node["_ldraw_"])
        for node in picture["objects"]
        if "shape" in node or "pos" in node
    }
    graph = networkx.empty_graph(labels.values())
    graph.add_edges_from((labels[edge["tail"]], labels[edge["head"]]) for edge in picture["edges"])
    return graph


@pytest.fixture
def export(run, saved):
    return lambda name: run("export", "--format", name, "--words", saved(json.dumps(AWKWARD))).out


def test_exports_load_whole(export):
    expected = graph_of(AWKWARD)
    assert networkx.utils.graphs_equal(drawn(export("dot")), expected)
    graphml = networkx.read_graphml(io.BytesIO(export("graphml").encode()))
    edges = networkx.parse_edgelist(export("edges").splitlines(), delimiter="\t", comments=None)
    assert set(graphml) == set(AWKWARD)
    for loaded in graphml, edges:
        assert set(map(frozenset, loaded.edges)) == set(map(frozenset, expected.edges))

    groups = collections.defaultdict(set)
    for word, number in (line.split("\t") for line in export("components").splitlines()):
        groups[number].add(word)
    assert sorted(map(sorted, groups.values())) == sorted(
        map(sorted, networkx.connected_components(expected))
    )


def test_the_diagram_of_all_ladders(run, saved):
    words = ["a<", "a\\", '"<', '"\\']
    dot = run("solve", "a<", '"\\', "--format", "dot", "--words", saved(json.dumps(words))).out
    assert networkx.utils.graphs_equal(drawn(dot), graph_of(words))


@pytest.mark.parametrize("threads", [1, 3])
def test_stats_match_networkx(run, threads):
    rows = run("export", "--length", 3, "--format", "components").out.splitlines()
    graph = graph_of([row.split("\t")[0] for row in rows])
    sizes = list(map(len, networkx.connected_components(graph)))
    apart = collections.Counter(
        steps
        for a, row in networkx.all_pairs_shortest_path_length(graph)
        for b, steps in row.items()
        if a < b
    )
    found = run.json("stats", "--length", 3, "--longest", "--histogram", "--threads", threads)
    longest = found.pop("longest")
    assert networkx.is_path(graph, longest)
    assert networkx.shortest_path_length(graph, longest[0], longest[-1]) == max(apart)
    assert found == {
        "words": len(graph),
        "edges": graph.number_of_edges(),
        "components": len(sizes),
        "isolated": sizes.count(1),
        "largest_component": max(sizes),
        "max_degree": max(degree for _, degree in graph.degree),
        "diameter": max(apart),
        "histogram": {str(steps): pairs for steps, pairs in apart.items()},
    }


def test_the_histogram_is_drawn_as_bars(run, small):
    bars = [line.count("█") for line in run("stats", *small, "--histogram").out.splitlines()[-3:]]
    assert bars[0] > bars[1] > bars[2] > 0


def test_batch_gives_the_same_rows_with_an_index(run):
    words = run("words", "--length", 4).out.split()
    pairs = (
        "".join(f"{a} {b}\n" for a, b in zip(words, reversed(words), strict=True)) + "Xold warm\n"
    )
    plain = run("batch", stdin=pairs)
    indexed = run("batch", "--index", stdin=pairs)
    assert (indexed.out, indexed.err) == (plain.out, "")
    cramped = run("batch", "--index", "--index-bytes", 500_000, stdin=pairs)
    assert (cramped.out, cramped.returncode) == (plain.out, 0)
    advised = cramped.err.split()[-2:]
    assert run("batch", "--index", *advised, stdin=pairs).err == ""
    assert "needs --index" in run.refusal("batch", *advised)
