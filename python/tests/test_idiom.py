"""What is Python's own: sources, errors, iterators, big numbers and docs."""

import datetime
import doctest
import gc
import gzip
import importlib.metadata
import inspect
import io
import pickle
import types
from pathlib import Path

import igraph
import networkx
import numpy
import pandas
import pytest

import wordladder
from wordladder import Dictionary


def test_the_problem_itself():
    words = ["hot", "dot", "dog", "lot", "log", "cog"]
    assert wordladder.ladder_length("hit", "cog", set(words)) == 5
    assert wordladder.ladder_length(begin="hit", end="cog", words=words[:-1]) == 0
    assert wordladder.ladder_length(*wordladder.parse_leetcode('"a"\n"b"\n["b"]')) == 2
    with pytest.raises(TypeError, match="not one string"):
        wordladder.ladder_length("a", "b", "ab")


def test_pasted_and_random_leetcode_cases():
    text = '"a"\n"b"\n["b"]\n"a"\n"b"\n[]'
    answers = [wordladder.leetcode(text, problem) for problem in (None, 126, 433)]
    assert answers == [[2, 0], [[["a", "b"]], []], [1, -1]]
    lengths = [wordladder.ladder_length(*case) for case in wordladder.random_leetcode(8, seed=3)]
    assert (lengths[1], lengths[4]) == (0, 2)


def test_letter_rules_survive_a_pickle():
    turkish = pickle.loads(pickle.dumps(Dictionary(["KIR", "KİR", "cœur"], letters="turkish")))
    assert turkish.solve("kır", "kir").ladder == ["kır", "kir"]
    french = Dictionary(["cœur"], letters=["no-accents", "œ=oe"])
    assert (french.spelling("COEUR"), french.letters("cœur")) == ("cœur", list("coeur"))


def test_a_tie_among_the_common_words_is_a_warning():
    with pytest.warns(wordladder.WordListWarning, match="`common_top` ends in a tie"):
        Dictionary({"cat": 1, "cot": 1}, common_top=1)


def test_every_kind_of_source(tmp_path):
    path = tmp_path / "bär.gz"
    path.write_bytes(gzip.compress("Bär\r\nbar\r\n".encode()))
    text = "bär\n" * 100_000 + "bar"
    pieces = iter([b"bar\n", "bär\n".encode()])
    heedless_of_size = types.SimpleNamespace(read=lambda size: next(pieces, b""))
    files = [io.StringIO(text), io.BytesIO(text.encode()), heedless_of_size]
    for source in path, str(path), *files, iter(["BAR", "bär"]), {"bar": 1, "bär": 2}:
        assert list(Dictionary(source)) == ["bar", "bär"]
    assert len(Dictionary(path, ["car"])) == 3
    assert len(Dictionary([])) == 0
    counted = Dictionary({"bar": 1, "car": 128}, common_top=1)
    assert (counted.rarity("bar"), counted.is_common("bar"), counted.rarity("x")) == (
        6,
        False,
        None,
    )


@pytest.mark.parametrize(
    ("encoding", "word"),
    [
        *(
            (name, "bär")
            for name in ["latin-1", "latin_1", "L1", "mac_roman", "mac_latin2", "1252"]
        ),
        ("mac_iceland", "þýða"),
        ("mac_cyrillic", "бар"),
        *((name, "бар") for name in ["utf-8-sig", "U8", "utf_16_le", "utf-32-be", "rk1048"]),
        *((name, "あい") for name in ["utf_16", "euc_jp", "sjis", "iso2022_jp", "euc_kr", "gbk"]),
    ],
)
def test_encodings_by_pythons_names_are_decoded_once(tmp_path, encoding, word):
    path = tmp_path / "list.txt"
    path.write_text(f"{word}\ncats\n", encoding=encoding)
    with path.open(encoding=encoding) as text, path.open("rb") as raw:
        for source in path, text, raw:
            assert set(Dictionary(source, encoding=encoding)) == {word, "cats"}


def test_an_encoding_that_only_iconv_names_still_serves():
    assert set(Dictionary(io.BytesIO(b"b\xe4r\n"), encoding="MS-ANSI")) == {"bär"}


def test_utf_16_without_a_mark_is_little_endian_by_any_name():
    for name in "utf-16", "U16":
        assert set(Dictionary(io.BytesIO("бар\n".encode("utf-16-le")), encoding=name)) == {"бар"}


@pytest.mark.parametrize(("encoding", "bad"), [("shift_jis", b"\x95"), ("cp932", b"c\xfft\n")])
def test_a_bad_byte_is_refused_with_its_line(encoding, bad):
    with pytest.raises(ValueError, match=f"<file>:3: .*{encoding}"):
        Dictionary(io.BytesIO(b"cat\ncot\n" + bad), encoding=encoding)


def test_a_codec_that_is_not_for_text_is_unknown():
    with pytest.raises(ValueError, match="unknown"):
        Dictionary(io.BytesIO(b"cat\n"), encoding="hex")


@pytest.mark.parametrize(
    "make",
    [
        lambda: Dictionary(),
        lambda: Dictionary("builtin:english-1", ["colx"], never=["cord"], moves="substitute,swap"),
        lambda: Dictionary(io.StringIO("cold 9\nCord 3\ncord 4\ncard 5\nΟΔΟΣ 1\n"), common_top=2),
        lambda: Dictionary(iter(["cold", "cord", "co👍🏽d", "colx"]), common="builtin:english"),
        lambda: Dictionary(["cold", "cord", "card"], common=[], avoid=["card"], index=True),
    ],
)
def test_a_dictionary_survives_pickling(make):
    original = make()
    copy = pickle.loads(pickle.dumps(original))
    assert (repr(copy), copy.word_info(4)) == (repr(original), original.word_info(4))
    assert len(pickle.dumps(copy)) < 1000


def test_hunspells_marks_survive_pickling(tmp_path):
    (tmp_path / "x.aff").write_text("NOSUGGEST !\n")
    (tmp_path / "x.dic").write_text("3\ncat\ncot/!\nhell\n")
    copy = pickle.loads(pickle.dumps(Dictionary(tmp_path / "x.dic")))
    assert [word for word in copy if copy.is_offensive(word)] == ["cot"]
    assert [word for word in copy if copy.may_volunteer(word)] == ["cat"]


def test_numpy_pandas_and_datetime_values(english):
    pairs = [("cold", "warm"), ("head", "tail")]
    for table in numpy.array(pairs), pandas.DataFrame(pairs, columns=["to", "at"]):
        assert english.lengths(table, allow_unlisted_end=numpy.True_) == [5, 6]
        assert english.solutions(table) == english.solutions(pairs)
    expected = english.generate(par=4, start_date="2027-01-01")
    noon = datetime.datetime(2027, 1, 1, 12)
    assert english.generate(numpy.int8(1), par=numpy.int64(4), start_date=noon) == expected
    assert english.generate(par=numpy.array([4, 4]), start_date=pandas.Timestamp(noon)) == expected


def test_export_finishes_short_writes(small):
    class Narrow(io.RawIOBase):
        def __init__(self, room):
            self.taken, self.room = b"", room

        def write(self, piece):
            piece = piece[: min(3, self.room - len(self.taken))]
            self.taken += piece
            return len(piece) or None

    small.export(whole := io.BytesIO())
    small.export(narrow := Narrow(1000))
    assert narrow.taken == whole.getvalue()
    with pytest.raises(BlockingIOError):
        small.export(Narrow(10))


def test_notes_are_warnings():
    with pytest.warns(wordladder.WordListWarning, match="My list") as caught:
        Dictionary(io.StringIO("My list:\n\ncat\ncot\n"))
    assert caught[0].filename == __file__


def test_errors_carry_the_librarys_message(tmp_path, english):
    with pytest.raises(FileNotFoundError, match=r"gone\.txt: cannot be read"):
        Dictionary(tmp_path / "gone.txt")
    path = tmp_path / "latin.txt"
    path.write_bytes(b"bar\nb\xe4r\n")
    with pytest.raises(ValueError, match=r"latin\.txt:2: .*encoding") as caught:
        Dictionary(path)
    assert (caught.value.file, caught.value.line) == (str(path), 2)
    assert "bär" in Dictionary(path, encoding="latin1")
    with pytest.raises(ValueError, match="graphml"):
        english.export(path, "png")
    assert path.read_bytes() == b"bar\nb\xe4r\n"


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda d: d.solve("", "warm"), "empty"),
        (lambda d: d.length("cold", "warm", algorithm="dfs"), "bidirectional"),
        (lambda d: d.ladders("cold", "warm", offset=-1), "offset"),
        (lambda d: d.ladders("cold", "warm", limit=-1), "limit"),
        (lambda d: d.generate(seed=2**64), "seed"),
        (lambda d: d.stats(0), "length"),
        (lambda d: d.lengths([("a", "i"), ("a", "\0")]), "pair 2"),
        (lambda d: Dictionary(["a", "\0"]), "word 2"),
        (lambda d: Dictionary(["a"], column=2), "need a file"),
    ],
)
def test_bad_arguments_are_value_errors(english, call, named):
    with pytest.raises(ValueError, match=named):
        call(english)


def test_advice_is_in_pythons_words(small):
    table = "english,french\ndog,chien\ncat,chat\n"
    with pytest.raises(
        ValueError, match='with `column`, take every cell with `input_format="words"`'
    ):
        Dictionary(io.StringIO(table))
    with pytest.raises(ValueError, match=r"words; save the right column alone$") as caught:
        Dictionary(common=io.StringIO(table))
    assert (caught.value.code, caught.value.options) == ("ambiguous", [])
    with pytest.raises(wordladder.ShortfallError, match="try another `end`") as caught:
        small.generate(par=9, end="cog")
    assert caught.value.code == "shortfall"
    with pytest.raises(FileNotFoundError) as caught:
        Dictionary("no such file")
    assert caught.value.code == "unreadable"


@pytest.mark.parametrize(
    "call",
    [
        lambda d: d.solve(1, "dog"),
        lambda d: d.solve("\ud800", "dog"),
        lambda d: d.neighbors(None),
        lambda d: d.stats(1.0),
        lambda d: d.lengths(["ab", "cd"]),
        lambda d: d.lengths([("a", "b", "c")]),
        lambda d: d.check([object()]),
    ],
)
def test_wrong_types_are_type_errors(small, call):
    with pytest.raises(TypeError):
        call(small)


def test_counts_and_offsets_of_any_size(diamonds):
    dictionary, start, end = diamonds
    assert dictionary.count(start, end) == 2**70
    assert next(dictionary.ladders(start, end))[1].startswith("aba")
    assert [ladder[1][:2] for ladder in dictionary.ladders(start, end, offset=2**70 - 1)] == ["ba"]


def test_an_iterator_keeps_its_dictionary_alive():
    def cats():
        return Dictionary(["cat", "cot", "cog"])

    iterators = [
        cats().ladders("cat", "cog"),
        cats().fill_all(["cat", "...", "cog"]),
        cats().edges(),
    ]
    gc.collect()
    assert [len(list(iterator)) for iterator in iterators] == [1, 1, 2]


def test_edges_go_straight_into_graph_libraries(english):
    edges = english.stats(3).edges
    assert networkx.Graph(english.edges(3)).number_of_edges() == edges
    assert igraph.Graph.TupleList(english.edges(3)).ecount() == edges


def test_results_are_plain_values(small):
    solution = small.solve("hot", "dog")
    assert repr(solution) == "<Solution: hot → dot → dog>"
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert repr(small) == "<Dictionary of 7 words from list, moves: substitute>"
    assert not small.solve("hot", "zzz")
    assert "makes no other word" in small.explain(small.solve("hot", "zzz"))
    assert [problem.kind for problem in small.check("hot -> dog").problems] == ["not_a_step"]
    assert ["HOT" in small, "" in small, 5 in small] == [True, False, False]


def test_packs(small):
    day = datetime.date(2027, 1, 1)
    with pytest.raises(wordladder.ShortfallError, match="only 1 of 2") as caught:
        small.generate(2, length=3, par=3, start_date=day)
    (puzzle,) = caught.value.puzzles
    assert (puzzle.par, puzzle.count, puzzle.date) == (3, 2, day)
    with pytest.warns(wordladder.WordListWarning, match="also dated"):
        audit = small.audit(io.StringIO(wordladder.format_pack([puzzle, puzzle])))
    assert [(problem.line, problem.kind) for problem in audit.problems] == [(2, "duplicate")]


def test_it_is_documented_and_typed():
    methods = [
        value
        for kind in (Dictionary, wordladder.Game)
        for name, value in vars(kind).items()
        if not name.startswith("_")
    ]
    assert all(map(inspect.getdoc, methods))
    assert {"py.typed", "_core.pyi"} <= {p.name for p in Path(wordladder.__file__).parent.iterdir()}
    assert importlib.metadata.version("wordladder") == wordladder.__version__


@pytest.mark.parametrize("name", ["python.md", "daily-game.md", "training.md"])
def test_the_manuals_examples_run(name, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(page.replace("```", "\n"), {}, "docs", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_the_index_tells_what_it_holds():
    indexed = Dictionary(index=True)
    assert (indexed.is_indexed("cold"), indexed.index_usage().bytes) == (False, 0)
    indexed.prepare("cold")
    assert (indexed.is_indexed("warm"), indexed.length("cold", "warm")) == (True, 5)
    cramped = Dictionary(index=True, index_bytes=indexed.index_usage().bytes - 1)
    assert (cramped.length("cold", "warm"), cramped.is_indexed("warm")) == (5, False)
    assert cramped.index_usage().refused > 0


def test_a_setters_inputs_may_be_files_or_values(english, tmp_path):
    assert "winter" in wordladder.theme_names()
    (themed,) = english.generate(theme={"heat": [("warm", "cold")]})
    assert (themed.theme, themed.start, themed.end) == ("heat", "warm", "cold")
    with pytest.raises(wordladder.ShortfallError):
        english.generate(theme={"heat": ["warm", "cold"]}, exclude=[themed])

    clues = tmp_path / "clues.txt"
    clues.write_text("cold\tGelé\n", encoding="latin-1")
    own = {"pairs": io.StringIO("cold warm\n"), "style": "clued", "encoding": "latin-1"}
    (clued,) = english.generate(clues=clues, **own)
    assert [clued] == english.generate(
        pairs=[("cold", "warm")], style="clued", clues={"cold": "Gelé"}
    )
    assert english.read_puzzles(io.StringIO(wordladder.format_pack([clued], "csv"))) == [clued]
    assert "<h1>Froid</h1>" in wordladder.format_pack([clued], "html", title="Froid")

    with (
        pytest.warns(wordladder.WordListWarning),
        pytest.raises(wordladder.ShortfallError) as short,
    ):
        english.generate(pairs=[("cold", "warm"), ("ugly", "cute")])
    assert short.value.notes == ['pairs:2: cannot set "ugly" to "cute": no ladder joins them']
