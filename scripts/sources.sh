# shellcheck shell=bash disable=SC2154
# Local copies of the libraries, for the builds that cannot use the system's own.

sources=$cache/sources

# own_apt FOLDER EDIT: sets $apt to options that give apt lists of its own in FOLDER, from the
# system's sources as the sed script EDIT changes them. The system's lists stay untouched.
own_apt() {
  local folder=$1 file
  command -v apt-get >/dev/null || fail "this needs Debian or Ubuntu"
  mkdir -p "$folder"/{sources,lists/partial,cache}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ ! -f $file ]] || sed -E "$2" "$file" >"$folder/sources/$(basename "$file")"
  done
  apt=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$folder/sources"
    -o Dir::State::Lists="$folder/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$folder/cache"
    -o APT::Sandbox::User="$(id -un)" "${@:3}")
  in_turn apt apt-get "${apt[@]}" update >&2 # Its hooks may empty the system's cache.
}

# fetch_newest LISTING COMMAND PACKAGE: a mirror may list a version that it does not hold, so each
# is tried, newest first.
fetch_newest() {
  local version
  for version in $(apt-cache "${apt[@]}" -o APT::Cache::Only-Source=true "$1" "$3" | sed -n 's/^Version: //p' | sort -Vru); do
    apt-get "${apt[@]}" "$2" "$3=$version" >&2 && return
  done
  fail "no version of $3 could be fetched"
}

# The system's own utf8proc, so that every package has the same version of Unicode.
fetch_source_packages() {
  [[ ! -d $sources/zlib ]] || return 0
  say "fetching the source packages of utf8proc and zlib"
  rm -rf "$sources"
  own_apt "$sources/apt" '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/'
  cd "$sources" || return
  local package
  for package in utf8proc zlib; do
    fetch_newest showsrc source "$package"
    mv "$package"-*/ "$package"
  done
  rm -r apt
}

# link_headers SOURCE FOLDER FILE...: lays out conda-forge's headers as they lie in their source.
link_headers() {
  mkdir -p "$sources/$1/include/$2"
  (cd "$cache/headers/include/$2" && realpath "${@:3}") | xargs ln -sf -t "$sources/$1/include/$2"
}

link_all_headers() {
  [[ ! -e $sources/fmt/include/fmt ]] || return 0
  link_headers boost_config boost config config.hpp cstdint.hpp limits.hpp version.hpp
  link_headers boost_multiprecision boost multiprecision
  local name
  for name in date fast_float fmt; do link_headers "$name" . "$name"; done
}

# Sets $from_sources to the options that make CMake take these in place of what it would fetch. The
# headers are of the versions in cmake/Dependencies.cmake.
need_sources() {
  need_packages dpkg-dev
  need_environment headers --no-deps libboost-headers=1.90.0 howardhinnant_date=3.0.4 fast_float=8.1.0 fmt=12.2.0
  in_turn sources fetch_source_packages
  in_turn sources link_all_headers
  from_sources=()
  local name
  for name in boost_config boost_multiprecision date fast_float fmt utf8proc zlib; do
    from_sources+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$sources/$name")
  done
}

# Unpacks Debian's libraries for Arm64 into $cache/arm64. Installing them would change the system's
# own, as both must be of one version.
fetch_arm64_libraries() {
  [[ ! -d $cache/arm64 ]] || return 0
  say "fetching Debian's libraries for Arm64"
  local folder=$cache/arm64.partial package
  rm -rf "$folder"
  own_apt "$folder/apt" '' -o APT::Architecture=arm64 -o APT::Architectures=arm64
  cd "$folder/apt" || return
  for package in libc6 libgcc-s1 libstdc++6 libboost1.74-dev libdate-tz3 libfmt9 libutf8proc2 zlib1g \
    libfast-float-dev libfmt-dev libgtest-dev libhowardhinnant-date-dev libutf8proc-dev zlib1g-dev; do
    fetch_newest show download "$package"
    dpkg-deb -x "$package"_*.deb "$folder"
  done
  cd "$cache" && rm -r "$folder/apt" && mv "$folder" arm64
}
