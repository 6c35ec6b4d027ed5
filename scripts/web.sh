# shellcheck shell=bash disable=SC2154
# The WebAssembly engine, the npm package and the page.

with_emscripten() {
  PATH=$cache/emscripten/bin:$PATH CONDA_PREFIX=$cache/emscripten "$@"
}

# Unpacks the source of the system's own utf8proc and zlib, so that the browser gets the same
# Unicode version as the command line. apt gets its own lists, and the system's stay untouched.
fetch_library_sources() {
  local folder=$1 file
  command -v apt-get >/dev/null || fail "put the sources of utf8proc and zlib in $folder"
  say "fetching the source packages of utf8proc and zlib"
  rm -rf "$folder"
  mkdir -p "$folder"/apt/{sources,lists/partial,cache}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -f $file ]] || continue
    sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
      >"$folder/apt/sources/$(basename "$file")"
  done
  local apt=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$folder/apt/sources"
    -o Dir::State::Lists="$folder/apt/lists" -o Dir::Cache="$folder/apt/cache" -o APT::Sandbox::User="$(id -un)")
  apt-get "${apt[@]}" update >&2
  local package version
  for package in utf8proc zlib; do
    # A mirror may list a source package that it does not hold, so each is tried, newest first.
    for version in $(apt-cache "${apt[@]}" showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -Vru); do
      (cd "$folder" && apt-get "${apt[@]}" source "$package=$version" >&2) && break
    done
    mv "$folder/$package"-*/ "$folder/$package" || fail "no source package of $package could be fetched"
  done
  rm -r "$folder/apt"
}

build_engine() {
  need_build_packages dpkg-dev
  need_environment emscripten emscripten=3.1.58
  local sources=$cache/sources headers=$root/build/wasm/headers
  [[ -d $sources/zlib ]] || fetch_library_sources "$sources"
  # The host's header-only libraries, without the rest of /usr/include.
  mkdir -p "$headers"
  ln -sf -t "$headers" /usr/include/{boost,date,fast_float,fmt}
  with_emscripten cmake -DCMAKE_TOOLCHAIN_FILE="$(with_emscripten em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -S web -B build/wasm -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DLIBRARY_SOURCES="$sources" -DWORDLADDER_WERROR="${CI:-OFF}" \
    -DWORDLADDER_{BOOST,DATE,FAST_FLOAT,FMT}_HEADERS="$headers" >/dev/null
  with_emscripten build wasm engine
}

build_npm_package() {
  build_engine
  command -v npm >/dev/null || PATH=$PATH:$cache/emscripten/bin
  [[ web/node_modules -nt web/package-lock.json ]] || npm --prefix web ci --silent
  rm -rf web/dist
  npm --prefix web run --silent build
  cp build/wasm/engine.{js,wasm} web/dist/
  node -p '"export default " + JSON.stringify(fs.readFileSync(0, "utf8"))' <data/clues.tsv >web/dist/clues.js
  tail -n +1 LICENSE licenses/* web/licenses/* >web/dist/licenses.txt
}

build_page() {
  build_npm_package
  npm --prefix web run --silent build-page
}

dev_npm() {
  build_npm_package
  mkdir -p build/packages
  (cd web && npm pack --silent --pack-destination ../build/packages)
}

dev_web() {
  build_page
  exec node web/serve.js build/web "${1:-8127}"
}

# A module looks for its packages from where it lies, so the program goes beside them.
run_with_installed_package() {
  cp -f "$1" "$scratch/"
  node "$scratch/$1"
}

dev_test_web() {
  need_packages chromium fonts-dejavu-core
  need_clang_tidy
  build_page
  configure release
  build release wordladder_cli
  npm --prefix web run --silent lint
  local sysroot
  sysroot=$(with_emscripten em-config CACHE)/sysroot
  "$CLANG_TIDY" --quiet web/*.cpp -- -std=c++20 -Iinclude -Isrc -Ioptions -Ibindings -Ibuild/wasm -fexceptions \
    --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat"
  WORDLADDER=$root/build/release/bin/wordladder npm --prefix web test

  need_scratch
  (cd "$scratch" && npm install --prefix . --silent --offline --no-audit "./$(npm pack --silent "$root/web")")
  for_released run_with_installed_package program.mjs
}
