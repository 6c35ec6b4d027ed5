"""The dictionary: a word list, its rules, and every question that can be asked of them."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeVar

from . import _core
from ._errors import Error, ShortfallError
from ._results import (
    Audit,
    Check,
    Hint,
    PackProblem,
    Puzzle,
    Solution,
    Stats,
    StepProblem,
    solution_from,
)
from ._sources import File, Path, Source, collect, is_file, name_of, read_all, writer
from ._values import (
    comma_list,
    from_digits,
    puzzle_from,
    to_digits,
    whole,
    whole_or_none,
    word_list,
)

Algorithm = Literal["bfs", "level", "bidirectional"]
Item = TypeVar("Item")


# A generator refuses a second thread, which the library's ranges could not bear.
def lazily(read: Callable[[], Item | None], limit: int | None = None) -> Iterator[Item]:
    taken = 0
    while taken != limit and (item := read()) is not None:
        taken += 1
        yield item


class Dictionary:
    """An immutable word graph, which any number of threads may share.

    Each source is a path, an open file, an iterable of words, or a mapping of words to
    frequencies. Several are merged. With none, the words are the built-in English list.

    Args:
        moves: any of "substitute", "insert-delete" and "anagram".
        common: a source of the words fit to show a player.
        common_top: instead of `common`, this many of the most frequent words.
        never: a source of words that stay accepted but are not common.
        avoid: words to leave out.
        threads: for building and analysis. The default is all cores.
        input_format, column, encoding, only_lowercase, max_bytes: how to read files, as on the
            command line.
    """

    def __init__(
        self,
        *sources: Source,
        moves: str | Iterable[str] = "substitute",
        common: Source | None = None,
        common_top: int | None = None,
        never: Source = (),
        avoid: str | Iterable[str] = (),
        threads: int | None = None,
        input_format: str = "auto",
        column: str | int = "",
        encoding: str = "",
        only_lowercase: bool = False,
        max_bytes: int = 2**31,
    ) -> None:
        if (input_format != "auto" or column or only_lowercase) and not any(map(is_file, sources)):
            raise Error("input_format, column and only_lowercase need a file to read")
        self._moves = _core.move_names(",".join(comma_list(moves)))
        self._origin = " + ".join(name_of(s) if is_file(s) else type(s).__name__ for s in sources)
        max_bytes = whole("max_bytes", max_bytes, 1)
        reading = _core.ReadOptions(input_format, str(column), encoding, only_lowercase, max_bytes)
        plainly = _core.ReadOptions("auto", "", encoding, False, max_bytes)
        self._engine = _core.Engine(
            collect(sources, reading) if sources else None,
            ",".join(self._moves),
            None if common is None else collect([common], plainly),
            whole_or_none("common_top", common_top, 1),
            collect([never], plainly),
            comma_list(avoid),
            min(whole_or_none("threads", threads, 1) or 0, 1024),
        )

    def __repr__(self) -> str:
        origin = self._origin or "built-in English"
        return f"<Dictionary of {len(self):,} words from {origin}, moves: {', '.join(self._moves)}>"

    def __len__(self) -> int:
        return self._engine.size()

    def __iter__(self) -> Iterator[str]:
        return iter(self.words())

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self._engine.contains(word)
        except Error:
            return False

    def words(self, length: int | None = None) -> list[str]:
        """The accepted words, or those of `length` letters, in code point order."""
        return self._engine.words(whole_or_none("length", length))

    def is_common(self, word: str) -> bool:
        """Whether a word is accepted and fit to show a player."""
        return self._engine.is_common(word)

    def rarity(self, word: str) -> int | None:
        """A word's SCOWL size or frequency cost, else 0. None if it is not accepted."""
        return self._engine.rarity(word)

    def neighbors(self, word: str) -> list[str]:
        """The accepted words one step from `word`, in code point order."""
        return self._engine.neighbors(word)

    def distances(self, word: str) -> dict[str, int]:
        """The steps from `word` to every word in its reach, nearest first."""
        return dict(self._engine.distances(word))

    def length(
        self,
        start: str,
        end: str,
        *,
        algorithm: Algorithm = "bidirectional",
        allow_unlisted_end: bool = False,
    ) -> int:
        """The number of words in a shortest ladder, or 0."""
        return self._engine.length(start, end, algorithm, allow_unlisted_end)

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
        return solution_from(self._engine.solve(start, end, algorithm, allow_unlisted_end, trace))

    def explain(self, solution: Solution) -> str:
        """A sentence on why a solution has no ladder; empty if it has one."""
        return self._engine.explain(solution.start, solution.end, solution.reason or "")

    def count(self, start: str, end: str, *, allow_unlisted_end: bool = False) -> int:
        """How many shortest ladders there are, exactly."""
        return from_digits(self._engine.shortest_ladders(start, end, allow_unlisted_end).count())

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
        found = self._engine.shortest_ladders(start, end, allow_unlisted_end)
        return lazily(found.all(to_digits(offset)).next, whole_or_none("limit", limit))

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
        found = self._engine.shortest_ladders(start, end, allow_unlisted_end)
        return lazily(found.sample(whole("count", count), whole("seed", seed)).next)

    def dot(self, start: str, end: str, *, allow_unlisted_end: bool = False) -> str:
        """All shortest ladders as one Graphviz diagram."""
        return self._engine.shortest_ladders(start, end, allow_unlisted_end).dot()

    def cheapest(
        self,
        start: str,
        end: str,
        cost: Literal["uncommon", "frequency", "alphabet"] = "uncommon",
        *,
        allow_unlisted_end: bool = False,
    ) -> Solution:
        """The cheapest ladder of any length. Ties go to fewer steps, then code point order."""
        return solution_from(self._engine.cheapest(start, end, cost, allow_unlisted_end))

    def fill(
        self, rungs: Iterable[str], *, budget: int = 20_000_000, allow_unlisted_end: bool = False
    ) -> Solution:
        """A ladder that fits the rungs, where `?` or `.` is any letter.

        Raises `Error` after trying `budget` words, so "no_fit" is always a proof.
        """
        rungs, budget = word_list("rungs", rungs), whole("budget", budget, 1)
        return solution_from(self._engine.fill(rungs, allow_unlisted_end, budget))

    def fill_all(
        self, rungs: Iterable[str], *, budget: int = 20_000_000, allow_unlisted_end: bool = False
    ) -> Iterator[list[str]]:
        """Every ladder that fits the rungs, lazily, in code point order."""
        rungs, budget = word_list("rungs", rungs), whole("budget", budget, 1)
        return lazily(self._engine.fill_all(rungs, allow_unlisted_end, budget).next)

    def lengths(
        self, pairs: Iterable[tuple[str, str]], *, allow_unlisted_end: bool = False
    ) -> list[int]:
        """`length` for each pair. Large batches share searches, and far outrun a loop."""
        return self._engine.lengths(list(pairs), allow_unlisted_end)

    def solutions(
        self, pairs: Iterable[tuple[str, str]], *, allow_unlisted_end: bool = False
    ) -> list[Solution]:
        """`solve` for each pair, on all the dictionary's threads."""
        return list(map(solution_from, self._engine.solutions(list(pairs), allow_unlisted_end)))

    def check(self, ladder: str | Iterable[str], *, allow_unlisted_end: bool = False) -> Check:
        """Judge a player's ladder: its words, or one string split by commas, arrows or spaces."""
        words = _core.split_words(ladder) if isinstance(ladder, str) else list(ladder)
        words, steps, par, problems = self._engine.check(words, allow_unlisted_end)
        return Check(words, steps, par, [StepProblem(*problem) for problem in problems])

    def hint(self, start: str, end: str, *, allow_unlisted_end: bool = False) -> Hint:
        """Where to go from `start`, wherever the player has wandered."""
        return Hint(*self._engine.hint(start, end, allow_unlisted_end))

    def generate(
        self,
        count: int = 1,
        *,
        length: int | None = None,
        par: int | tuple[int, int] = (4, 6),
        seed: int = 0,
        unique: bool = False,
        end: str | None = None,
        start_date: datetime.date | str | None = None,
    ) -> list[Puzzle]:
        """Fair puzzles: each is solved in common words, and no accepted word beats its par.

        `par` is a number of steps, or the lowest and highest. `end` ends every puzzle. `length`
        defaults to that of `end`, else 4. Raises `ShortfallError` if the list holds too few.
        """
        lowest, highest = (par, par) if isinstance(par, int) else par
        rows, shortfall = self._engine.generate(
            length=whole_or_none("length", length),
            min_par=whole("par", lowest, 1),
            max_par=whole("par", highest, 1),
            count=whole("count", count, 1),
            seed=whole("seed", seed),
            unique=bool(unique),
            to="" if end is None else _core.normalize(end),
            start_date=str(start_date or ""),
        )
        puzzles = list(map(puzzle_from, rows))
        if shortfall:
            error = ShortfallError(shortfall)
            error.puzzles = puzzles
            raise error
        return puzzles

    def audit(self, pack: Path | File) -> Audit:
        """Recheck a stored JSON Lines pack against this dictionary."""
        puzzles, problems = self._engine.audit(read_all(pack), name_of(pack))
        return Audit(puzzles, [PackProblem(*problem) for problem in problems])

    def stats(self, length: int | None = None) -> Stats:
        """The shape of the whole graph, or of the words of `length` letters."""
        return Stats(*self._engine.stats(whole_or_none("length", length)))

    def longest_ladder(self, length: int | None = None) -> list[str]:
        """A shortest ladder between two words as far apart as any: its steps are the diameter."""
        return self._engine.longest_ladder(whole_or_none("length", length))

    def histogram(self, length: int | None = None) -> dict[int, int]:
        """How many unordered pairs of words lie each number of steps apart."""
        return dict(enumerate(self._engine.histogram(whole_or_none("length", length))[1:], 1))

    def edges(self, length: int | None = None) -> Iterator[tuple[str, str]]:
        """Each edge once, lazily, for `networkx.Graph(...)` or `igraph.Graph.TupleList(...)`."""
        return lazily(self._engine.edges(whole_or_none("length", length)))

    def export(
        self,
        file: Path | File,
        format: Literal["edges", "graphml", "dot", "components"] = "edges",
        *,
        length: int | None = None,
    ) -> None:
        """Write the graph to a path or an open file, for other tools to read."""
        with writer(file) as write:
            self._engine.export(format, whole_or_none("length", length), write)
