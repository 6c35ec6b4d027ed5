# shellcheck shell=bash disable=SC2154
# Installs what the other scripts need: Debian packages, and conda-forge environments.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/wordladder
export PYTHONDONTWRITEBYTECODE=1

say() { echo "dev: $*" >&2; }

fail() {
  say "$*"
  exit 2
}

# holding FILE COMMAND...: several ./dev may run at once, but only one at a time holds FILE.
holding() {
  mkdir -p "$(dirname "$1")"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "${@:2}"
  ) 9>"$1.lock"
}

in_turn() { holding "$cache/$1" "${@:2}"; }

need_packages() { in_turn apt install_packages "$@"; }

install_packages() {
  if ! command -v apt-get >/dev/null; then
    say "this is not Debian or Ubuntu; if a step fails, install your system's versions of: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  when_apt_is_free "${as_root[@]}" env LC_ALL=C apt-get update -qq
  when_apt_is_free "${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# A new machine is often still updating itself. apt's own timeout covers only one of its locks.
when_apt_is_free() {
  local said told=
  until said=$("$@" </dev/null 2>&1); do
    [[ $said == *"Could not get lock"* ]] || fail "$said"
    [[ -n $told ]] || say "waiting for another program to finish with apt"
    told=yes
    sleep 1
  done
}

plain_build_packages=(g++ cmake ninja-build libboost-dev libfast-float-dev libfmt-dev libutf8proc-dev
  libhowardhinnant-date-dev zlib1g-dev)

# With paths made relative, a copy of the source elsewhere shares the checkout's objects.
need_build_packages() {
  need_packages "${plain_build_packages[@]}" ccache "$@"
  if command -v ccache >/dev/null; then
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root
  fi
}

have_conda() { command -v micromamba || command -v mamba || command -v conda; }

# need_environment NAME PACKAGE...: makes $cache/NAME, unless it already holds just these.
need_environment() { in_turn conda make_environment "$@"; }

make_environment() {
  local prefix=$cache/$1 conda
  shift
  [[ -f $prefix/.packages && $(<"$prefix/.packages") == "$*" ]] && return
  conda=$(have_conda) || fail "this needs micromamba, mamba or conda, to install $* from conda-forge"
  say "installing $* from conda-forge into $prefix"
  rm -rf "$prefix"
  "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge "$@" >&2
  echo "$*" >"$prefix/.packages"
}

# Sets $python. The linters are pinned, as new releases bring new rules.
need_python_tools() {
  need_environment python python=3.13 pip pipx python-build nanobind scikit-build-core pytest \
    'ruff=0.16' 'mypy=1.20' networkx networkit pandas python-igraph
  # shellcheck disable=SC2034
  python=$cache/python/bin/python
}

# Sets $python to the oldest that pyproject.toml allows, with the oldest build tools.
need_oldest_python() {
  need_environment oldest-python python=3.10 pip nanobind=2.5 scikit-build-core=0.11 pytest \
    networkx pandas python-igraph
  # shellcheck disable=SC2034
  python=$cache/oldest-python/bin/python
}

# Sets $scratch to a folder outside the checkout, which goes when the script ends.
need_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# for_released ACTION ARGUMENT...: runs ACTION in each folder of released programs, which
# are our copies and, if they lie beside the checkout, the originals.
for_released() {
  local folder
  for folder in "$root"/{tests,../shared}/released{,/2}; do
    [[ -d $folder ]] || continue
    (cd "$folder" && "$@") || fail "what was released is broken: in $folder, $* failed"
  done
}

# Makes $scratch/repository: the working tree as one commit, to install from by URL.
need_repository() {
  mkdir "$scratch/repository"
  git ls-files -z --cached --others --exclude-standard |
    tar --null --ignore-failed-read -T - -cf - | tar -xf - -C "$scratch/repository"
  git -C "$scratch/repository" init -q -b main
  git -C "$scratch/repository" add -A
  git -C "$scratch/repository" -c user.name=test -c user.email=test@localhost commit -qm snapshot
}
