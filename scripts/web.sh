# shellcheck shell=bash disable=SC2154
# The WebAssembly engine, the npm package and the page.

with_emscripten() {
  PATH=$cache/emscripten/bin:$PATH CONDA_PREFIX=$cache/emscripten "$@"
}

build_engine() {
  need_build_packages
  need_environment emscripten emscripten=3.1.58
  need_sources
  with_emscripten cmake -DCMAKE_TOOLCHAIN_FILE="$(with_emscripten em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -S web -B build/wasm -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    "${from_sources[@]}" -DWORDLADDER_WERROR="${CI:-OFF}" >/dev/null
  with_emscripten build wasm engine
}

build_npm_package() {
  build_engine
  command -v npm >/dev/null || PATH=$PATH:$cache/emscripten/bin
  [[ web/node_modules -nt web/package-lock.json ]] || npm --prefix web ci --silent
  rm -rf web/dist
  npm --prefix web run --silent build
  cp build/wasm/engine.{js,wasm} web/dist/
  tail -n +1 LICENSE licenses/* web/licenses/* >web/dist/licenses.txt
}

build_page() {
  build_npm_package
  with_emscripten npm --prefix web run --silent build-page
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
  need_packages chromium chromium-headless-shell fonts-dejavu-core webkit2gtk-driver xvfb xauth
  need_clang_tidy
  build_page
  configure release
  build release wordladder_cli
  npm --prefix web run --silent lint
  local sysroot
  sysroot=$(with_emscripten em-config CACHE)/sysroot
  "$CLANG_TIDY" --quiet web/*.cpp -- -std=c++20 -Iinclude -Isrc -Ioptions -Ibindings -Ibuild/wasm -fexceptions \
    -isystem "$sources/fmt/include" --target=wasm32-unknown-emscripten --sysroot="$sysroot" -isystem "$sysroot/include/compat"
  WORDLADDER=$root/build/release/bin/wordladder npm --prefix web test

  need_scratch
  (cd "$scratch" && npm install --prefix . --silent --offline --no-audit "./$(npm pack --silent "$root/web")")
  for_released run_with_installed_package program.mjs
}
