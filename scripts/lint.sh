# shellcheck shell=bash disable=SC2154
# Format, style and types. TypeScript is checked by ./dev test-web.

# What was released stays as it was written.
our_files() { git ls-files --cached --others --exclude-standard "$@" ':!tests/released'; }

dev_format() {
  need_packages clang-format-19
  need_python_tools
  our_files '*.cpp' '*.hpp' | xargs clang-format-19 -i
  "$python" -m ruff format .
  [[ ! -d web/node_modules ]] || npm --prefix web run --silent format
}

# Unlike Debian's, this version does not search the system's headers, which halves its time.
need_clang_tidy() {
  need_environment clang-tidy clang-tools=22 clang-22
  export CLANG_TIDY=$cache/clang-tidy/bin/clang-tidy
}

lint_python() {
  need_python_tools
  "$python" -m ruff format --check .
  "$python" -m ruff check .
  "$python" -m mypy
}

dev_lint() {
  need_build_packages libgtest-dev clang-19 libclang-rt-19-dev clang-format-19 shellcheck g++-mingw-w64-x86-64-posix
  need_clang_tidy
  lint_python
  shellcheck -x dev .ci/run scripts/*.sh
  our_files '*.cpp' '*.hpp' | xargs clang-format-19 --dry-run --Werror

  configure lint "${quickly[@]}" -DCMAKE_CXX_COMPILER=clang++-19 -DWORDLADDER_TESTS=ON -DWORDLADDER_BENCH=ON \
    -DWORDLADDER_FUZZ=ON -DWORDLADDER_PYTHON=ON -DPython_EXECUTABLE="$python"
  # The WebAssembly bindings need Emscripten's headers, so ./dev test-web checks them.
  our_files '*.cpp' ':!web' ':!src/system/windows' | xargs "$python" scripts/tidy.py build/lint
  local mingw
  mingw=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
  "$CLANG_TIDY" --quiet src/system/windows/*.cpp -- -std=c++20 -Isrc --target=x86_64-w64-mingw32 \
    --sysroot=/usr/x86_64-w64-mingw32 -isystem "$mingw" -isystem "$mingw/x86_64-w64-mingw32"
}
