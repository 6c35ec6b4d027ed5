#!/usr/bin/env bash
# Checks the bash completion in the file given.
set -u
# shellcheck source=/dev/null
source "$1"

expect() {
  COMP_WORDS=(wordladder "${@:2}")
  _wordladder wordladder "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  [[ ${COMPREPLY[*]} == "$1" ]] || { echo "${*:2} completes to: ${COMPREPLY[*]}" >&2 && exit 1; }
}

expect "solve stats" s
expect --unique generate --un
expect "bfs bidirectional" solve --algorithm b
