# shellcheck shell=bash disable=SC2154
# Building, testing, fuzzing and timing the library and the command line.

# For builds whose speed is not the point: unoptimised, with assertions.
quickly=(-DCMAKE_BUILD_TYPE=None)

# configure NAME OPTION...: prepares build/NAME. Warnings are errors in CI only, so that a newer
# compiler's new warning never stops a user.
configure() {
  local log
  log=$(holding "$root/build/$1" cmake -S "$root" -B "$root/build/$1" -G Ninja \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DWORDLADDER_WERROR="${CI:-OFF}" "${@:2}" 2>&1) || fail "$log"
}

build() {
  holding "$root/build/$1" cmake --build "$root/build/$1" --target "${@:2}" -- --quiet >&2
}

# Debian's Python packages belong to Debian's Python, whichever comes first on the PATH.
system_python() {
  if command -v apt-get >/dev/null; then /usr/bin/python3 "$@"; else python3 "$@"; fi
}

need_test_packages() {
  need_build_packages libgtest-dev python3 python3-pytest python3-networkx graphviz wfrench \
    procps hunspell-de-de hunspell-es hunspell-fr-classical onboard-data "$@"
}

test_build() {
  build "$1" all
  ctest --test-dir "build/$1" --output-on-failure
  WORDLADDER=$root/build/$1/bin/wordladder system_python -m pytest -q tests/cli "${@:2}"
}

# run_shared_cases BINARY: those that lie beside the checkout, if any do.
run_shared_cases() {
  local shared=$root/../shared
  [[ -d $shared/cases ]] || return 0
  # One case wants a typed año printed as ano, but a word keeps the spelling that it is given.
  python3 "$shared/tools/run_cases.py" "$1" "$shared"/cases/{lengths,inputs,more-inputs,every-ladder}.jsonl \
    <(grep -vF '"ladder": ["ano", "uno"]' "$shared/cases/letters.jsonl")
  python3 "$shared/tools/run_commands.py" "$1" "$shared"/cases/{safe,typed,packs,answers,chains,languages,learner}.jsonl
}

dev_setup() { need_packages "${plain_build_packages[@]}"; }

dev_run() {
  need_build_packages
  if [[ ! -f $root/build/release/build.ninja ]]; then
    say "building, which takes a minute or two the first time"
    configure release
  fi
  build release wordladder_cli
  exec "$root/build/release/bin/wordladder" "$@"
}

dev_test() {
  need_test_packages
  configure release -DWORDLADDER_TESTS=ON
  test_build release
  run_shared_cases build/release/bin/wordladder
}

dev_test_dictionaries() {
  need_test_packages hunspell hunspell-en-us hunspell-hu hunspell-pl hunspell-ru
  configure release
  build release wordladder_cli
  WORDLADDER=$root/build/release/bin/wordladder system_python -m pytest -q -s tests/dictionaries
}

dev_test_data() {
  need_packages python3 scowl wordnet-base pocketsphinx-en-us
  need_scratch
  system_python data/make_english.py "${1:?give the file of word counts}" --output "$scratch/english.tsv"
  cmp "$scratch/english.tsv" data/english.tsv
  system_python data/make_sounds.py --output "$scratch/sounds.tsv"
  cmp "$scratch/sounds.tsv" data/sounds.tsv
}

# configure_sanitized NAME SANITIZERS OPTIMISATION OPTION...
configure_sanitized() {
  need_test_packages clang-19 libclang-rt-19-dev
  configure "$1" "${quickly[@]}" -DCMAKE_CXX_COMPILER=clang++-19 -DWORDLADDER_TESTS=ON \
    -DWORDLADDER_SANITIZE="$2" -DCMAKE_CXX_FLAGS="$3 -gline-tables-only" "${@:4}"
}

configure_asan() { configure_sanitized asan address,undefined -O1 -DWORDLADDER_FUZZ=ON; }

dev_test_sanitizers() {
  configure_asan
  test_build asan -m "not limits_memory"
  configure_sanitized tsan thread -O0 # So few tests do not repay the optimiser.
  build tsan wordladder_tests
  build/tsan/bin/wordladder_tests --gtest_brief=1 --gtest_filter='Threads.*:Batch.*:Analysis.*'
}

dev_fuzz() {
  configure_asan
  local target
  for target in word_list leetcode pack reply; do
    build asan "fuzz_$target"
    mkdir -p "build/fuzz/$target"
    "build/asan/bin/fuzz_$target" "build/fuzz/$target" "fuzz/seeds/$target" -verbosity=0 \
      -max_total_time="${1:-20}" -timeout=20 -artifact_prefix=build/fuzz/ -print_final_stats=1
  done
}

dev_bench() {
  need_build_packages python3 hyperfine time swarm wamerican-huge wamerican-insane wfrench wpolish hunspell-pl
  configure release -DWORDLADDER_BENCH=ON
  build release wordladder_cli wordladder_bench wordladder_bench_read
  local python=python3
  if have_conda >/dev/null; then
    need_python_tools
    if [[ " $* " == *" python "* || " $* " == *" playing "* || ${1:---} == --* ]]; then install_python_here; fi
    if [[ " $* " == *" web "* || ${1:---} == --* ]]; then build_page; fi
  else
    say "without micromamba, mamba or conda, the peers, Python and the web may be skipped"
  fi
  "$python" bench/run.py "$@"
}
