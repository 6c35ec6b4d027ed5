"""The dictionary: a word list, its rules, and every question that can be asked of them."""

import datetime
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from . import _core
from ._errors import Error, ShortfallError, WordListWarning
from ._functions import normalize
from ._game import Game, state_from
from ._packs import lines_of, puzzles_in
from ._results import (
    Audit,
    Check,
    Hint,
    IndexUsage,
    Puzzle,
    Solution,
    Stats,
    Style,
    WordInfo,
    solution_from,
)
from ._setting import (
    Clues,
    Pair,
    Theme,
    clue_inputs,
    one_input,
    pack_input,
    pack_inputs,
    span,
    theme_inputs,
)
from ._sources import File, Path, Source, collect, is_file, name_of, writer
from ._values import (
    build,
    comma_list,
    from_digits,
    iso_date,
    lazily,
    rows,
    to_digits,
    whole,
    word_list,
)

Algorithm = Literal["bfs", "level", "bidirectional"]


class Dictionary:
    """An immutable word graph, which any number of threads may share.

    Each source is a path, an open file, an iterable of words, or a mapping of words to
    frequencies. Several are merged. With none, the words are the built-in English list. A name
    such as "builtin:english" or "builtin:english-1" stands wherever a path does.

    Args:
        moves: what counts as a step, by the command line's names. The default is "substitute".
        letters: what counts as one letter, such as "french", "no-accents,ñ" or "sounds".
        taught: go by sounds, in only the words made of these spellings or stages.
        common: a source of the words fit to show a player.
        common_top: instead of `common`, this many of the most frequent words.
        never: a source of words that stay accepted but are not common.
        avoid: words to leave out.
        only: "common" or "clean", to leave out uncommon or offensive words, except as ends.
        threads: for building and analysis. The default is all cores.
        index: answer `length`, `lengths` and `check` from a distance index, built on first use.
        index_bytes: the most that the index may hold. What does not fit is searched.
        input_format, column, encoding, only_lowercase, max_bytes: how to read files, as on the
            command line.
    """

    def __init__(
        self,
        *sources: Source,
        moves: str | Iterable[str] | None = None,
        common: Source | None = None,
        common_top: int | None = None,
        never: Source = (),
        avoid: str | Iterable[str] = (),
        only: Literal["common", "clean"] | None = None,
        threads: int | None = None,
        input_format: str = "auto",
        column: str | int = "",
        encoding: str = "",
        only_lowercase: bool = False,
        max_bytes: int = 2**31,
        index: bool = False,
        index_bytes: int = 2**28,
        letters: str | Iterable[str] = "",
        taught: str | Iterable[str] = "",
    ) -> None:
        if (input_format != "auto" or column or only_lowercase) and not any(map(is_file, sources)):
            raise Error("input_format, column and only_lowercase need a file to read")
        self._origin = " + ".join(name_of(s) if is_file(s) else type(s).__name__ for s in sources)
        any_file: dict[str, object] = {"encoding": encoding, "max_bytes": whole(max_bytes)}
        letters = letters if isinstance(letters, str) else list(letters)
        layout = {
            "letters": letters,
            "input_format": input_format,
            "column": str(column),
            "only_lowercase": bool(only_lowercase),
        }
        self._rules: dict[str, object] = {
            "moves": None if moves is None else comma_list(moves),
            "common_top": whole(common_top),
            "avoid": comma_list(avoid),
            "only": only,
            "threads": whole(threads),
            "index": bool(index),
            "index_bytes": whole(index_bytes),
            "letters": letters,
            "taught": taught if isinstance(taught, str) else list(taught),
        }
        self._engine = _core.Engine(
            collect(sources or ["builtin:english"], any_file | layout, only_grades=False),
            None if common is None else collect([common], any_file, only_grades=True),
            collect([never], any_file, only_grades=True),
            self._rules,
        )
        for note in self._ask("notes"):
            warnings.warn(note, WordListWarning, stacklevel=2)

    # A pickle holds the words, so it does not depend on their files.
    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_engine": self._engine.lists()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        words, common, never = state["_engine"]
        vars(self).update(state, _engine=_core.Engine(words, common, never, state["_rules"]))

    def _ask(self, call: str, **arguments: object) -> Any:
        return _core.ask(self._engine, call, arguments)

    def _ask_noting(self, call: str, **arguments: object) -> Any:
        answer = self._ask(call, **arguments)
        for note in answer["notes"]:
            warnings.warn(note, WordListWarning, stacklevel=3)
        return answer

    def _ask_between(self, call: str, start: str, end: str, free_end: bool, **more: object) -> Any:
        ends = {"from": start, "to": end, "allow_unlisted_end": bool(free_end)}
        return _core.ask(self._engine, call, ends | more)

    def __repr__(self) -> str:
        origin, moves = self._origin or "built-in English", ", ".join(self._ask("moves"))
        return f"<Dictionary of {len(self):,} words from {origin}, moves: {moves}>"

    def __len__(self) -> int:
        return int(self._ask("size"))

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self._ask("contains", word=word)
        except Error:
            return False

    def prepare(self, word: str) -> None:
        """Build now what a query from `word` would build on first use, the index included."""
        self._ask("prepare", word=word)

    def is_indexed(self, word: str) -> bool:
        """Whether the index serves queries from `word`: it was asked for, is built, and did fit."""
        return bool(self._ask("is_indexed", word=word))

    def index_usage(self) -> IndexUsage:
        """The memory that the index holds, and what it was refused."""
        return build(IndexUsage, self._ask("index_usage"))

    def words(self, length: int | None = None) -> list[str]:
        """The accepted words, or those of `length` letters, in code point order."""
        return list(self._ask("words", length=whole(length)))

    def spelling(self, word: str) -> str:
        """A word as it is printed. Under letter rules, that is as the list spells it."""
        return str(self._ask("spelling", word=word))

    def letters(self, word: str) -> list[str]:
        """The letters of a word under the letter rules, one for each box of a puzzle."""
        return list(self._ask("own_letters", word=word))

    def is_common(self, word: str) -> bool:
        """Whether a word is accepted and fit to show a player."""
        return bool(self._ask("is_common", word=word))

    def is_offensive(self, word: str) -> bool:
        """Whether a word is accepted, but unfit to print."""
        return bool(self._ask("is_offensive", word=word))

    def may_volunteer(self, word: str) -> bool:
        """Whether a hint or a message may give a word: it offends neither here nor in English."""
        return bool(self._ask("may_volunteer", word=word))

    def clue(self, word: str) -> str | None:
        """The built-in clue for a word, if it has one and the list or its grades are built in."""
        found: str | None = self._ask("clue", word=word)
        return found

    def word_info(self, length: int | None = None) -> list[WordInfo]:
        """The grade and the number of neighbours of each of `words(length)`."""
        return [build(WordInfo, info) for info in self._ask("word_info", length=whole(length))]

    def rarity(self, word: str) -> int | None:
        """A word's SCOWL size or frequency cost, else 0. None if it is not accepted."""
        return whole(self._ask("rarity", word=word))

    def neighbors(self, word: str) -> list[str]:
        """The accepted words one step from `word`, in code point order."""
        return list(self._ask("neighbors", word=word))

    def close_spellings(self, word: str) -> list[str]:
        """Up to five accepted words that `word` may be a slip for, the likeliest first."""
        return list(self._ask("close_spellings", word=word))

    def distances(self, word: str) -> dict[str, int]:
        """The steps from `word` to every word in its reach, nearest first."""
        return dict(self._ask("distances", word=word))

    def length(
        self,
        start: str,
        end: str,
        *,
        algorithm: Algorithm = "bidirectional",
        allow_unlisted_end: bool = False,
    ) -> int:
        """The number of words in a shortest ladder, or 0."""
        return self._engine.length(start, end, algorithm, bool(allow_unlisted_end))

    def solve(
        self,
        start: str,
        end: str,
        *,
        algorithm: Algorithm = "bidirectional",
        allow_unlisted_end: bool = False,
        trace: bool = False,
    ) -> Solution:
        """The shortest ladder with the commonest words. `trace` records each level searched."""
        return solution_from(
            self._ask_between(
                "solve", start, end, allow_unlisted_end, algorithm=algorithm, trace=bool(trace)
            )
        )

    def explain(self, solution: Solution) -> str:
        """A sentence on why a solution has no ladder; empty if it has one."""
        return str(
            self._ask_between(
                "explain",
                solution.start,
                solution.end,
                False,
                reason=solution.reason,
                patterns=solution.patterns,
            )
        )

    def explain_word(self, word: str) -> str:
        """A sentence on what an unlisted word may be a slip for; empty if it is accepted."""
        return str(self._ask("explain_word", word=word))

    def count(self, start: str, end: str, *, allow_unlisted_end: bool = False) -> int:
        """How many shortest ladders there are, exactly."""
        return from_digits(self._ask_between("count", start, end, allow_unlisted_end))

    def ladders(
        self,
        start: str,
        end: str,
        *,
        offset: int = 0,
        limit: int | None = None,
        allow_unlisted_end: bool = False,
    ) -> Iterator[list[str]]:
        """Every shortest ladder, lazily, in code point order. `offset` may be of any size."""
        return lazily(
            self._ask_between(
                "ladders",
                start,
                end,
                allow_unlisted_end,
                offset=to_digits(offset),
                limit=whole(limit),
            )
        )

    def sample(
        self,
        start: str,
        end: str,
        count: int = 1,
        *,
        seed: int = 0,
        allow_unlisted_end: bool = False,
    ) -> Iterator[list[str]]:
        """`count` shortest ladders, drawn uniformly with replacement."""
        return lazily(
            self._ask_between(
                "sample", start, end, allow_unlisted_end, count=whole(count), seed=whole(seed)
            )
        )

    def dot(self, start: str, end: str, *, allow_unlisted_end: bool = False) -> str:
        """All shortest ladders as one Graphviz diagram."""
        return str(self._ask_between("dot", start, end, allow_unlisted_end))

    def cheapest(
        self,
        start: str,
        end: str,
        cost: Literal["uncommon", "frequency", "alphabet"] = "uncommon",
        *,
        allow_unlisted_end: bool = False,
    ) -> Solution:
        """The cheapest ladder of any length. Ties go to fewer offensive words, then fewer steps."""
        return solution_from(
            self._ask_between("cheapest", start, end, allow_unlisted_end, cost=cost)
        )

    def fill(
        self, rungs: Iterable[str], *, budget: int = 20_000_000, allow_unlisted_end: bool = False
    ) -> Solution:
        """A ladder that fits the rungs, where `?` or `.` is any letter.

        Raises `Error` after trying `budget` words, so "no_fit" is always a proof.
        """
        rungs = word_list("rungs", rungs)
        return solution_from(
            self._ask(
                "fill",
                rungs=rungs,
                budget=whole(budget),
                allow_unlisted_end=bool(allow_unlisted_end),
            )
        )

    def fill_all(
        self, rungs: Iterable[str], *, budget: int = 20_000_000, allow_unlisted_end: bool = False
    ) -> Iterator[list[str]]:
        """Every ladder that fits the rungs, lazily, in code point order."""
        rungs = word_list("rungs", rungs)
        return lazily(
            self._ask(
                "fill_all",
                rungs=rungs,
                budget=whole(budget),
                allow_unlisted_end=bool(allow_unlisted_end),
            )
        )

    def lengths(
        self, pairs: Iterable[tuple[str, str]], *, allow_unlisted_end: bool = False
    ) -> list[int]:
        """`length` for each pair or table row. Searches are shared, so it far outruns a loop."""
        return list(
            self._ask("lengths", pairs=rows(pairs), allow_unlisted_end=bool(allow_unlisted_end))
        )

    def solutions(
        self, pairs: Iterable[tuple[str, str]], *, allow_unlisted_end: bool = False
    ) -> list[Solution]:
        """`solve` for each pair, on all the dictionary's threads."""
        found = self._ask(
            "solutions", pairs=rows(pairs), allow_unlisted_end=bool(allow_unlisted_end)
        )
        return list(map(solution_from, found))

    def order(
        self, words: str | Iterable[str], *, limit: int | None = None, budget: int = 20_000_000
    ) -> Iterator[list[str]]:
        """Each order of these words that is a ladder, once, lazily. They need not be listed.

        A word with `?` or `.` is a pattern, which stands for any listed word that fits.
        """
        given = words if isinstance(words, str) else list(words)
        return lazily(self._ask("order", words=given, limit=whole(limit), budget=whole(budget)))

    def check(
        self,
        ladder: str | Iterable[str],
        *,
        allow_unlisted_end: bool = False,
        start: str = "",
        end: str = "",
        extract: bool = False,
    ) -> Check:
        """Judge a ladder: its words, or one string as a person or a language model wrote it.

        With `start` or `end`, it must have that end, and par is measured from there. With
        `extract`, the string is a whole reply, and any text at all gets a verdict.
        """
        words: object = ladder if isinstance(ladder, str) else list(ladder)
        if extract and isinstance(words, str):
            words = words.encode(errors="replace")
        found = self._ask_between(
            "check", start, end, allow_unlisted_end, ladder=words, extract=bool(extract)
        )
        return build(Check, found)

    def hint(
        self,
        start: str,
        end: str,
        *,
        allow_unlisted_end: bool = False,
        played: str | Iterable[str] = (),
    ) -> Hint:
        """Where to go from `start`, and not back through the words in `played`."""
        return build(
            Hint,
            self._ask_between("hint", start, end, allow_unlisted_end, played=comma_list(played)),
        )

    def game(self, start: str | Puzzle | Mapping[str, Any], end: str | None = None) -> Game:
        """A game between two words, of a puzzle, or going on from a stored `Game.state()`."""
        if isinstance(start, str) and end is not None:
            return Game(self, _core.Game(self._engine, start, end))
        if isinstance(start, str) or end is not None:
            raise TypeError("a game needs two ends, a puzzle or a state")
        return Game(self, _core.Game(self._engine, state_from(start)))

    def daily(self, date: datetime.date | str | None = None) -> Puzzle:
        """The puzzle of a day, as the page and `wordladder play` have it. The default is today."""
        day = iso_date(date or datetime.datetime.now().astimezone())
        return puzzles_in(self._ask("daily", date=day)["puzzles"])[0]

    def generate(
        self,
        count: int | None = None,
        *,
        length: int | tuple[int, int] | None = None,
        par: int | tuple[int, int] | None = None,
        seed: int = 0,
        unique: bool = False,
        end: str | None = None,
        start_date: datetime.date | str | None = None,
        start: str | None = None,
        theme: Theme | Iterable[Theme] | None = None,
        pairs: Path | File | Iterable[Pair] | None = None,
        exclude: Path | File | Iterable[Path | File | Puzzle] | None = None,
        reuse_ends: bool = False,
        ramp: bool = False,
        style: Style = "plain",
        clues: Clues | None = None,
        encoding: str = "",
        chain: int | tuple[int, int] | None = None,
        focus: str | Iterable[str] = "",
        practice: Path | File | Iterable[str] | None = None,
    ) -> list[Puzzle]:
        """Fair puzzles: each is solved in common words, and no accepted word beats its par.

        The arguments and their defaults are the command line's; `start` and `end` are its `--from`
        and `--to`. A range is a tuple. A theme is a file, a name such as "builtin:winter", or a
        mapping of names to words or pairs. What cannot be used gives a `WordListWarning`.
        Raises `ShortfallError` if there are too few puzzles.
        """
        for word in {start, end} - {None}:
            normalize(str(word))  # The library would take an empty word for none.
        pack = self._ask_noting(
            "generate",
            length=span(length),
            par=span(par),
            count=whole(count),
            seed=whole(seed),
            unique=bool(unique),
            start_date=iso_date(start_date),
            theme=theme_inputs(theme),
            pairs=one_input("pairs", pairs),
            chain=span(chain),
            focus=focus if isinstance(focus, str) else list(focus),
            practice=one_input("practice", practice),
            exclude=pack_inputs(exclude),
            reuse_ends=bool(reuse_ends),
            ramp=bool(ramp),
            style=style,
            clues=clue_inputs(clues),
            encoding=encoding,
            **{"from": start, "to": end},
        )
        puzzles = puzzles_in(pack["puzzles"])
        if pack["shortfall"]:
            error = ShortfallError(pack["shortfall"])
            error.puzzles, error.notes = puzzles, pack["notes"]
            raise error
        return puzzles

    def read_puzzles(
        self,
        pack: Path | File,
        *,
        encoding: str = "",
        clues: Clues | None = None,
        draft: bool = False,
    ) -> list[Puzzle]:
        """The puzzles of any pack, with what was missing filled in. A problem gives a warning.

        In a `draft`, what follows from a ladder is worked out again, and a clue may be blank.
        """
        found = self._ask_noting(
            "read_puzzles", draft=bool(draft), **pack_input(pack, encoding, clues)
        )
        return puzzles_in(found["puzzles"])

    def audit(self, pack: Path | File, *, encoding: str = "", clues: Clues | None = None) -> Audit:
        """Recheck a stored pack. What is no fault of one puzzle gives a `WordListWarning`."""
        return build(Audit, self._ask_noting("audit", **pack_input(pack, encoding, clues)))

    def restyle(
        self,
        puzzles: Iterable[Puzzle],
        style: Style,
        *,
        clues: Clues | None = None,
        encoding: str = "",
    ) -> list[Puzzle]:
        """The same ladders in another style. A word that has no clue gets an empty one."""
        found = self._ask_noting(
            "restyle",
            puzzles=lines_of(puzzles),
            style=style,
            clues=clue_inputs(clues),
            encoding=encoding,
        )
        return puzzles_in(found["puzzles"])

    def stats(self, length: int | None = None) -> Stats:
        """The shape of the whole graph, or of the words of `length` letters."""
        return build(Stats, self._ask("stats", length=whole(length)))

    def longest_ladder(self, length: int | None = None) -> list[str]:
        """A shortest ladder between two words as far apart as any: its steps are the diameter."""
        return list(self._ask("longest_ladder", length=whole(length)))

    def histogram(self, length: int | None = None) -> dict[int, int]:
        """How many unordered pairs of words lie each number of steps apart."""
        return dict(self._ask("histogram", length=whole(length)))

    def edges(self, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Each edge once, lazily, for `networkx.Graph(...)` or `igraph.Graph.TupleList(...)`."""
        return ((a, b) for a, b in lazily(self._ask("edges", length=whole(length))))

    def export(
        self,
        file: Path | File,
        format: Literal["edges", "graphml", "dot", "components"] = "edges",
        *,
        length: int | None = None,
    ) -> None:
        """Write the graph to a path or an open file, for other tools to read."""
        with writer(file) as write:
            _core.ask(self._engine, "export", {"format": format, "length": whole(length)}, write)
