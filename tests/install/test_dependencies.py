"""What CMake does where libraries are missing. $SOURCES holds local copies of their sources."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = ["Boost", "date", "FastFloat", "fmt", "utf8proc", "ZLIB"]


@pytest.fixture
def configure(tmp_path):
    def without(packages, *options):
        hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in packages]
        mirror = f"-DWORDLADDER_MIRROR={(tmp_path / 'mirror').as_uri()}"
        command = ["cmake", "-S", ROOT, "-B", tmp_path / "build", mirror, *hidden, *options]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    return without


@pytest.fixture
def archive(tmp_path):
    """Debian's tarball of utf8proc is the very one that is pinned."""
    path = tmp_path / "mirror/JuliaStrings/utf8proc/archive/v2.8.0.tar.gz"
    path.parent.mkdir(parents=True)
    return shutil.copy(Path(os.environ["SOURCES"], "utf8proc_2.8.0.orig.tar.gz"), path)


def test_offline_all_that_is_missing_is_named_at_once(configure):
    done = configure(PACKAGES)
    assert done.returncode != 0
    assert done.stderr.count("CMake Error") == 1
    assert {
        "sudo apt install libboost-dev libhowardhinnant-date-dev libfast-float-dev libfmt-dev"
        " libutf8proc-dev zlib1g-dev",
        "brew install boost howard-hinnant-date fast_float fmt utf8proc zlib",
        "conda install -c conda-forge libboost-devel howardhinnant_date fast_float fmt libutf8proc"
        " zlib",
    } <= set(map(str.strip, done.stderr.splitlines()))


def test_what_is_installed_or_fetched_is_not_named(configure, archive):
    assert "sudo apt install libfmt-dev\n" in configure(["fmt", "utf8proc"]).stderr


def test_a_missing_library_is_fetched_once_and_compiled(configure, archive, tmp_path):
    assert configure(["utf8proc"]).returncode == 0
    archive.unlink()
    assert configure(["utf8proc"]).returncode == 0
    build = ["cmake", "--build", tmp_path / "build", "--target", "wordladder_utf8proc_objects"]
    subprocess.run(build, check=True)
    assert list((tmp_path / "build").rglob("utf8proc.c.o"))


def test_an_archive_that_is_not_the_pinned_one_is_not_unpacked(configure, archive, tmp_path):
    archive.write_bytes(archive.read_bytes() + b"\0")
    assert "SHA-256" in configure(["utf8proc"]).stderr
    assert not list((tmp_path / "build").rglob("utf8proc.c"))


def test_a_given_copy_comes_before_one_beside_another_library(configure, tmp_path):
    prefix, copy = tmp_path / "prefix", Path(os.environ["SOURCES"], "fmt")
    (prefix / "include").mkdir(parents=True)
    (prefix / "BoostConfig.cmake").write_text(
        "add_library(Boost::headers INTERFACE IMPORTED)\n"
        f"target_include_directories(Boost::headers INTERFACE {prefix}/include)"
    )
    options = [f"-DBoost_DIR={prefix}", f"-DFETCHCONTENT_SOURCE_DIR_FMT={copy}"]
    assert configure([], *options, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON").returncode == 0
    commands = (tmp_path / "build/compile_commands.json").read_text().splitlines()
    command = next(line for line in commands if str(prefix) in line)
    assert command.index(str(copy)) < command.index(str(prefix))


def test_a_wheel_takes_a_shared_library_only_if_it_cannot_fetch_the_source(configure, archive):
    done = configure([], "-DSKBUILD=2", "-DWORDLADDER_STATIC_DEPENDENCIES=OFF")
    assert done.returncode == 0
    assert "source of utf8proc" in done.stdout
    assert "source of ZLIB" not in done.stdout


def test_fetching_can_be_forbidden(configure, archive):
    done = configure(["utf8proc"], "-DFETCHCONTENT_FULLY_DISCONNECTED=ON")
    assert "sudo apt install libutf8proc-dev\n" in done.stderr
