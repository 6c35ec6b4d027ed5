# shellcheck shell=bash disable=SC2154
# Making the C++ and Python packages, and proving that they install and work.

# make_archives NAME: a .deb and a tarball of build/NAME.
make_archives() {
  timed_build "$1" wordladder_cli wordladder_manual_pages
  rm -rf "build/$1/cpack"
  cpack --config "build/$1/CPackConfig.cmake" -B "build/$1/cpack" >&2
  mkdir -p build/packages
  cp -v "build/$1"/cpack/*.{deb,tar.gz} build/packages/
}

package_native() {
  need_build_packages dpkg-dev file
  configure release
  make_archives release
}

dev_package() {
  (($# > 0)) || set -- native arm64 windows
  local system
  for system in "$@"; do
    [[ $system =~ ^(native|arm64|windows)$ ]] || fail "choose from native, arm64 and windows, not $system"
    "package_$system"
  done
}

expect_cold_to_warm() {
  local printed
  printed=$(cd "$scratch" && "$@")
  [[ ${printed//$'\n'/ } == "cold cord card ward warm"* ]] || fail "$* printed: $printed"
  say "works: ${*#"$scratch"/}"
}

# use_from_cmake NAME OPTION...: builds examples/first.cpp as another project would.
use_from_cmake() {
  local folder=$scratch/$1
  shift
  cmake -S "$scratch/repository/tests/install" -B "$folder" -G Ninja "${quickly[@]}" "$@" >/dev/null
  cmake --build "$folder" -- --quiet
  [[ -z $(find "$folder" -name 'wordladder_tests*') ]] || fail "a consumer built our tests"
  expect_cold_to_warm "$folder/first"
}

# run_by_pkg_config COMPILER PREFIX SOURCE
run_by_pkg_config() {
  local flags library
  library=$(dirname "$(find "$2" -name pkgconfig)")
  read -ra flags <<<"$(PKG_CONFIG_PATH=$library/pkgconfig pkg-config --cflags --libs wordladder)"
  "$1" -std=c++20 "$3" "${flags[@]}" -Wl,-rpath,"$library" -o "$scratch/by-pkg-config" &&
    "$scratch/by-pkg-config"
}

# use_from_pkg_config COMPILER PREFIX
use_from_pkg_config() {
  expect_cold_to_warm run_by_pkg_config "$@" "$root/examples/first.cpp"
  for_released run_by_pkg_config "$@" program.cpp
}

# check_released_commands BINARY
check_released_commands() {
  WORDLADDER=$1 system_python -m pytest -q tests/cli/test_released.py
  local runner=$root/../shared/tools/run_released.py
  [[ ! -f $runner ]] || system_python "$runner" "$1"
}

check_installed_files() {
  local file header
  for file in share/man/man1/wordladder.1* share/bash-completion/completions/wordladder \
    share/zsh/site-functions/_wordladder share/fish/vendor_completions.d/wordladder.fish \
    share/doc/wordladder/licenses/scowl.txt; do
    compgen -G "$1/$file" >/dev/null || fail "$1 lacks $file"
  done
  for header in "$1"/include/wordladder/*; do
    if grep '^#include' "$header" | grep -Ev '<(wordladder/.*|[a-z_]+)>'; then
      fail "$header shows a dependency"
    fi
  done
  bash "$root/tests/install/completion.bash" "$1/share/bash-completion/completions/wordladder"
  expect_cold_to_warm "$1/bin/wordladder" solve cold warm
  check_released_commands "$1/bin/wordladder"
}

dev_test_install() {
  need_test_packages clang-19 git pkg-config
  package_native
  need_scratch
  need_repository
  export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

  need_sources
  SOURCES=$sources system_python -m pytest -q tests/install

  mkdir "$scratch/tarball"
  tar -xf build/release/cpack/*.tar.gz -C "$scratch/tarball" --strip-components=1
  check_installed_files "$scratch/tarball"
  use_from_cmake static-gcc -DCMAKE_PREFIX_PATH="$scratch/tarball"
  use_from_pkg_config g++ "$scratch/tarball"

  dpkg-deb -x build/release/cpack/*.deb "$scratch/deb"
  check_installed_files "$scratch/deb/usr"
  use_from_cmake static-clang -DCMAKE_PREFIX_PATH="$scratch/deb/usr" -DCMAKE_CXX_COMPILER=clang++-19

  cmake -S "$scratch/repository" -B "$scratch/shared-build" "${quickly[@]}" -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_CXX_COMPILER=clang++-19 -DWORDLADDER_WERROR=ON >/dev/null
  cmake --build "$scratch/shared-build" >/dev/null
  cmake --install "$scratch/shared-build" --prefix "$scratch/shared" >/dev/null
  rm -r "$scratch/shared-build"
  check_installed_files "$scratch/shared"
  use_from_cmake shared-gcc -DCMAKE_PREFIX_PATH="$scratch/shared"
  use_from_pkg_config clang++-19 "$scratch/shared"

  # FetchContent ends in add_subdirectory, so this proves both.
  use_from_cmake fetched -DREPOSITORY="file://$scratch/repository" -DBUILD_SHARED_LIBS=ON "${from_sources[@]}"
}

# pip builds in a temporary copy of the source. At the depth of build/release and with its flags, it
# finds the library's objects in ccache.
as_in_release() {
  CCACHE_BASEDIR=${TMPDIR:-/tmp} SKBUILD_BUILD_DIR=build/pip CXX=c++ \
    SKBUILD_CMAKE_DEFINE="WORDLADDER_WERROR=${CI:-OFF}" "$@"
}

# pip_into FOLDER ARGUMENT...
pip_into() {
  "$python" -m pip install -q --no-index --no-deps --no-build-isolation --root-user-action=ignore \
    --upgrade --target "$@"
}

install_python_here() {
  pip_into build/python/site "$root" --config-settings=build-dir=build/python/objects
}

# The wheel is made from the sdist, which proves the sdist complete.
dev_python() {
  need_build_packages
  need_python_tools
  rm -rf build/python/dist
  as_in_release "$python" -m build --no-isolation --outdir build/python/dist . >/dev/null
  mkdir -p build/packages
  cp -v build/python/dist/*.whl build/packages/
  cp -v build/python/dist/*.tar.gz build/packages/
}

test_python_install() {
  rm -rf "$scratch/site"
  as_in_release pip_into "$scratch/site" "$1"
  local -x PYTHONPATH=$scratch/site WORDLADDER=$scratch/site/bin/wordladder
  for_released "$python" program.py
  "$python" -m pytest -q python/tests
}

# pipx starts by installing pip, which it finds among Python's own files.
test_pipx() {
  local -x PIPX_HOME=$scratch/pipx PIPX_BIN_DIR=$scratch/bin PIPX_MAN_DIR=$scratch/man PIP_NO_INDEX=1 PIP_FIND_LINKS
  PIP_FIND_LINKS=$("$python" -c 'import ensurepip; print(*ensurepip.__path__)')/_bundled
  "$python" -m pipx install --quiet build/python/dist/*.whl
  expect_cold_to_warm "$scratch/bin/wordladder" solve cold warm
}

dev_test_python() {
  need_build_packages git binutils
  lint_python
  dev_python
  need_scratch
  need_repository

  test_python_install build/python/dist/*.whl
  if readelf -d "$scratch"/site/{wordladder/*.so,bin/wordladder} | grep NEEDED |
    grep -Ev '\[(libc|libm|libgcc_s|libstdc\+\+|libpthread|ld-linux.*)\.so'; then
    fail "the wheel needs a library beyond the C and C++ runtimes"
  fi
  test_pipx
  test_python_install "git+file://$scratch/repository"
  need_oldest_python
  test_python_install build/python/dist/*.tar.gz
}
