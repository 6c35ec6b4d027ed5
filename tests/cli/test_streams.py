"""Files, pipes, gzip and limits."""

import gzip
import json
import os
import re
import resource
import select
import subprocess

import pytest


def within_memory(megabytes):
    limit = megabytes << 20
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit))}


def test_a_list_that_cannot_be_read(run, saved, tmp_path):
    assert "gone.txt: cannot be read" in run.refusal("stats", "--words", tmp_path / "gone.txt")
    assert "folder" in run.refusal("stats", "--words", tmp_path)
    assert "list.txt: no words" in run.refusal("stats", "--words", saved("\n# none\n"))


def test_lists_merge_from_files_and_pipes(run, saved):
    both = ["--words", saved("My words:\n\ncat\ncot\n"), "--words", "-"]
    done = run("solve", "cat", "dog", *both, "--json", stdin='["dot", "DOG"]')
    assert json.loads(done.out)["ladder"] == ["cat", "cot", "dot", "dog"]
    assert "My words:" in done.err


def test_gzip_is_read_whole_or_refused(run, saved):
    packed = gzip.compress(b"cat\nco") + gzip.compress(b"t\ndot\n")
    assert run.json("stats", "--words", saved(packed))["edges"] == 2
    assert "gzip" in run.refusal("stats", "--words", saved(packed[:-5]))
    assert "gzip" in run.refusal("stats", "--words", saved(packed[:-8] + bytes(8)))
    assert "--max-bytes" in run.refusal("stats", "--words", saved(packed), "--max-bytes", 11)


@pytest.mark.limits_memory
def test_an_endless_line_is_refused_in_little_memory(run, saved):
    bomb = saved(gzip.compress(b"a" * (4 << 20)) * 1000)
    assert "1 MiB" in run.refusal("stats", "--words", bomb, **within_memory(64))


def test_an_endless_gzip_line_is_refused_where_it_starts(run):
    member = gzip.compress(b"a" * (1 << 20))
    with run.start("stats", "--words", "-") as process:
        pipe = process.stdin.fileno()
        os.write(pipe, gzip.compress(b"cat\ncot\n"))
        with pytest.raises(BrokenPipeError):
            any(os.write(pipe, member) == 0 for _ in range(100_000))
        said = b"wordladder: standard input:3: one field is past the limit of 1 MiB [limit]\n"
        assert (process.wait(60), process.stderr.read()) == (2, said)


@pytest.mark.limits_memory
def test_a_bomb_of_short_lines_is_refused_before_it_is_kept(run, saved):
    bomb = saved(gzip.compress(b"abc\n" * (1 << 20)) * 50)
    said = run.refusal("stats", "--words", bomb, "--max-bytes", 150 << 20, **within_memory(64))
    assert "raise --max-bytes" in said


@pytest.mark.limits_memory
def test_running_out_of_memory_is_named(run, saved):
    many = saved(gzip.compress(b"abcdefghijklmnop\n" * 250_000) * 100)
    assert "out of memory" in run.refusal("stats", "--words", many, **within_memory(64))


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full disk")
def test_a_failed_write_is_an_error(run):
    with open("/dev/full", "wb") as full:
        assert "No space" in run.refusal("solve", "cold", "warm", stdout=full)


def test_a_closed_pipe_ends_it_quietly(run):
    with run.start("solve", "cold", "warm", "--sample", str(10**15)) as process:
        assert process.stdout.readline().startswith(b"cold")
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    ("command", "stdin", "status"),
    [
        ("audit -", "{}\n" * 5000, 1),
        ("audit - --json", "{}\n" * 5000, 1),
        ("check cold warm", "", 1),
        ("solve cold ugly --all --json", "", 1),
        ("batch", "lonely\n" + "cold warm\n" * 50_000, 2),
        ("export", "", 0),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_closed_pipe_keeps_the_status(run, command, stdin, status):
    gone, pipe = os.pipe()
    os.close(gone)
    done = run(*command.split(), stdin=stdin, stdout=pipe)
    os.close(pipe)
    assert (done.returncode, done.err) == (status, run(*command.split(), stdin=stdin).err)


@pytest.mark.parametrize("budget", [1000, 10_000])
def test_what_was_found_is_printed_whole_before_an_error(run, budget):
    fill = ["fill", "cold", *["...."] * 6, "warm", "--all"]
    text, data = run(*fill, "--budget", budget), run(*fill, "--budget", budget, "--json")
    assert (text.returncode, data.returncode) == (2, 2)
    assert "--budget" in text.err
    found = json.loads(data.out)["ladders"]
    assert found == run.json(*fill, "--limit", len(found))["ladders"] != []
    assert text.out == run(*fill, "--limit", len(found)).out


@pytest.mark.posix
@pytest.mark.parametrize(
    "command",
    [
        "batch --words /dev/stdin",
        "audit /dev/fd/0 --words -",
        "stats --words /dev/stdin --never /dev/fd/0",
    ],
)
def test_a_pipe_is_not_read_twice(run, command):
    assert "standard input can be read only once" in run.refusal(*command.split(), stdin="a\nb\n")


def test_no_command_lets_a_word_steer_the_terminal(run, saved):
    words = ["--words", saved("ca\u202e\ncat\n")]
    for command in (
        "distances cat",
        "export",
        "words",
        f"batch {saved('cat ca' + chr(0x202E), 'pairs')}",
    ):
        assert "ca\\u202e" in run.on_terminal(*command.split(), *words)
        assert "ca\u202e" in run(*command.split(), *words).out


def test_graphviz_shows_a_word_that_starts_with_a_percent_sign(run, saved):
    words = ["--words", saved("%a\n%b\n"), "--format", "dot"]
    for command in ["export"], ["solve", "%a", "%b"]:
        drawn = subprocess.check_output(["dot", "-Tsvg"], input=run(*command, *words).stdout)
        assert re.findall(rb"<text[^>]*>([^<]*)", drawn) == [b"%a", b"%b"]


def test_batch_answers_each_line_as_it_comes(run):
    with run.start("batch") as process:
        for line, answer in (b"cold warm\n", b"cold\twarm\t5\n"), (b"A,i\r\n", b"a\ti\t2\n"):
            process.stdin.write(line)
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 60)[0]
            assert process.stdout.readline() == answer
        process.stdin.close()
        assert process.wait(60) == 0


def test_batch_answers_around_bad_lines(run, small):
    pairs = b"hit\tcog\nlonely\n\nhot zzz\nh\xffp hot\nhot, dot"
    done = run("batch", *small, stdin=pairs)
    rows = [row.split("\t")[:2] for row in done.out.splitlines()]
    assert rows == [
        ["hit", "cog"],
        ["error", "line 2"],
        ["hot", "zzz"],
        ["error", "line 5"],
        ["hot", "dot"],
    ]
    assert done.returncode == 2
    rows = list(map(json.loads, run("batch", *small, "--json", stdin=pairs).out.splitlines()))
    assert rows[0] == run.json("solve", "hit", "cog", *small)
    assert rows[1] == {"line": 2, "error": "expected two words, found 1", "code": "malformed"}
    done = run("batch", *small, "--ladders", stdin="hot dog\nhot zzz\n")
    assert (done.returncode, done.out) == (0, "hot\tdog\t3\thot dot dog\nhot\tzzz\t0\t\n")


@pytest.mark.parametrize(
    "pairs",
    [
        b'# mine\nhot;dog\n"ice cream" "ice dream"  # phrases\n',
        b"From,To\r\nhot,dog\r\n,\r\nice cream,ice dream\r\n",
        b'sep=|\nid|to|note|from\n1|dog|"a|b"|hot\n2|ice dream||ice cream',
        "from\tto\nhot\tdog\nice cream\tice dream\n".encode("utf-16"),
        gzip.compress(b'hot dog\n"ice cream","ice dream"', mtime=0),
    ],
    ids=range(5),
)
def test_batch_reads_pairs_as_people_save_them(run, saved, pairs):
    words = saved('["hot", "dot", "dog", "ice cream", "ice dream"]')
    done = run("batch", "--words", words, stdin=pairs)
    assert (done.returncode, done.out) == (0, "hot\tdog\t3\nice cream\tice dream\t2\n")


def test_a_hunspell_dictionary_follows_the_aff_file_beside_it(run, saved):
    saved("SET ISO8859-2\nNEEDAFFIX N\n", "pl.aff")
    stems = saved("3\nmąka/S\nręka\nręc/N\n".encode("iso-8859-2"), "pl.dic")
    assert run("words", "--words", stems).out == "mąka\nręka\n"
