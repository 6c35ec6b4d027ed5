# shellcheck shell=bash disable=SC2154
# Building for other computers, and testing there: Arm64 under QEMU, Windows under Wine, and in
# place of a Mac, clang with libc++.

# Writes build/NAME/run/wordladder, which runs PROGRAM through a launcher: NAME PROGRAM LAUNCHER...
write_launcher() {
  mkdir -p "build/$1/run"
  printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "${@:3}" "$2")" >"build/$1/run/wordladder"
  chmod +x "build/$1/run/wordladder"
}

# timed_build NAME TARGET...
timed_build() {
  local start=$SECONDS
  build "$@"
  say "$1: built ${*:2} in $((SECONDS - start)) s"
}

# Emulators start slowly, so under them the command has only the tests that a system could affect.
emulated_tests=(tests/cli/test_{docs,fronts,reading,released,streams,usage}.py)
# They also run slowly, so the library skips its longest tests of rules, which test_same_bytes.py stands in for.
emulated_filter='-Bugs/*:Hint.IsCleanAfter*:Generate.SetsAYear*:Setter.SetsEveryFairPair*:Packs.ComeBackWhole*'

# test_elsewhere NAME PYTEST_ARGUMENT...: the library's tests, the command's, and that it writes the
# very bytes that it does here.
test_elsewhere() {
  local -x WORDLADDER=$root/build/$1/run/wordladder WORDLADDER_HERE=$root/build/release/bin/wordladder
  timed_build "$1" all
  ctest --test-dir "build/$1" --output-on-failure
  system_python -m pytest -q "${@:2}" tests/cli/systems/test_same_bytes.py
  run_shared_cases "$WORDLADDER"
}

# A Raspberry Pi 4's processor. The default has extensions that are slow to emulate.
qemu=(qemu-aarch64 -cpu cortex-a72 -L "$cache/arm64")

package_arm64() {
  need_build_packages g++-aarch64-linux-gnu qemu-user dpkg-dev file
  in_turn sources fetch_arm64_libraries
  local glibc
  glibc=$(getconf GNU_LIBC_VERSION)
  configure arm64 "$@" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CXX_FLAGS=-Wno-psabi \
    -DCMAKE_FIND_ROOT_PATH="$cache/arm64" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
    -DCMAKE_CROSSCOMPILING_EMULATOR="$(IFS=';' && echo "${qemu[*]}")" \
    -DCPACK_DEBIAN_PACKAGE_ARCHITECTURE=arm64 -DCPACK_DEBIAN_PACKAGE_DEPENDS="libc6 (>= ${glibc#glibc })"
  make_archives arm64
}

# expect_neon FUNCTION INSTRUCTION
expect_neon() {
  aarch64-linux-gnu-objdump -dC --no-show-raw-insn build/arm64/bin/wordladder |
    awk -v name="$1" '/^[0-9a-f]+ </ { inside = index($0, name) } inside' | grep -E "\s$2\s+v[0-9]+\.16b" >/dev/null ||
    fail "$1 has no $2 on NEON's registers"
}

test_arm64() {
  package_arm64 -DWORDLADDER_TESTS=ON
  expect_neon ManySources::step_portably orr
  expect_neon ManySources::step_portably bic
  expect_neon read_lines addp
  mkdir "$scratch/arm64"
  tar -xf build/arm64/cpack/*.tar.gz -C "$scratch/arm64" --strip-components=1
  write_launcher arm64 "$scratch/arm64/bin/wordladder" "${qemu[@]}"
  GTEST_FILTER=$emulated_filter test_elsewhere arm64 -m "not limits_memory" "${emulated_tests[@]}"
}

wine=(env WINEPREFIX="$cache/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
  LC_ALL=C.UTF-8 /usr/lib/wine/wine64)
# Wine dies at its start if its heap, which Linux places at random, covers an address that it needs.
if setarch -R true 2>/dev/null; then wine=(setarch -R "${wine[@]}"); fi

package_windows() {
  need_build_packages g++-mingw-w64-x86-64-posix
  need_sources
  configure windows "$@" "${from_sources[@]}" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix \
    -DCMAKE_CROSSCOMPILING_EMULATOR="$(IFS=';' && echo "${wine[*]}")"
  timed_build windows wordladder_cli
  local folder=build/windows/zip version
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/windows/CMakeCache.txt)
  rm -rf "$folder"
  mkdir -p "$folder" build/packages
  x86_64-w64-mingw32-strip build/windows/bin/wordladder.exe -o "$folder/wordladder.exe"
  cp -r licenses "$folder/"
  cp LICENSE "$folder/licenses/wordladder.txt"
  cp /usr/share/doc/mingw-w64-common/copyright "$folder/licenses/mingw-w64.txt"
  zip=$root/build/packages/wordladder-$version-Windows-x86_64.zip
  (cd "$folder" && cmake -E tar cf "$zip" --format=zip wordladder.exe licenses)
  say "made $zip"
}

test_windows() {
  need_packages wine wine64 googletest
  package_windows -DWORDLADDER_TESTS=ON -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=/usr/src/googletest
  local folder=$scratch/Łódź\ 単語
  mkdir "$folder"
  (cd "$folder" && cmake -E tar xf "$zip")
  if x86_64-w64-mingw32-objdump -p "$folder/wordladder.exe" | grep 'DLL Name' |
    grep -Eiv ' (kernel32|msvcrt|shell32)\.dll'; then
    fail "wordladder.exe needs a DLL that Windows does not have"
  fi
  write_launcher windows "$folder/wordladder.exe" "${wine[@]}"
  (
    # A server that stays spares each run a second, and keeps Wine's own programs off the tests' pipes.
    export WINEPREFIX=$cache/wine
    mkdir -p "$WINEPREFIX"
    trap '/usr/lib/wine/wineserver -k' EXIT
    /usr/lib/wine/wineserver -p || true # It may be running already.
    "${wine[@]}" wineboot </dev/null >/dev/null 2>&1
    GTEST_FILTER=$emulated_filter test_elsewhere windows -m "not limits_memory and not posix" \
      "${emulated_tests[@]}" tests/cli/systems/test_windows.py
  )
}

test_libcxx() {
  need_packages clang-19 libc++-19-dev libc++abi-19-dev googletest
  need_environment newest cmake libboost-devel howardhinnant_date fast_float fmt libutf8proc zlib libiconv
  local -x PATH=$cache/newest/bin:$PATH
  configure libcxx "${quickly[@]}" -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS="-stdlib=libc++ -O1" \
    -DCMAKE_PREFIX_PATH="$cache/newest" -DWORDLADDER_STATIC_DEPENDENCIES=OFF -DIconv_IS_BUILT_IN=OFF \
    -DWORDLADDER_TESTS=ON -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=/usr/src/googletest
  if grep -E '^(Boost|date|FastFloat|fmt|utf8proc|ZLIB|Iconv)_(DIR|LIBRARY|LIBRARY_RELEASE):' \
    build/libcxx/CMakeCache.txt | grep -vF "$cache/newest"; then
    fail "that is not conda-forge's"
  fi
  write_launcher libcxx "$root/build/libcxx/bin/wordladder" env
  test_elsewhere libcxx tests/cli
}

dev_test_systems() {
  need_test_packages
  need_scratch
  configure release
  build release wordladder_cli
  (($# > 0)) || set -- arm64 windows libcxx
  local system
  for system in "$@"; do
    [[ $system =~ ^(arm64|windows|libcxx)$ ]] || fail "choose from arm64, windows and libcxx, not $system"
    "test_$system"
  done
}
