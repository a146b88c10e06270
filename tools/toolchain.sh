# shellcheck shell=bash
# Finds or installs what ./dev needs, and puts it on PATH. Everything but the browsers goes in one
# cache folder outside the checkout, so a fresh clone reuses it and nothing needs root.

export CLEW_CACHE=${CLEW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/clew}
EMSCRIPTEN_VERSION=4.0.9
EMSDK_FOLDER=$CLEW_CACHE/emsdk-$EMSCRIPTEN_VERSION
CONDA_PACKAGES=("emscripten=$EMSCRIPTEN_VERSION" nlohmann_json=3.12 gtest=1.18 clang-tools=21 cmake=4 ninja ccache)
# The libraries that are compiled with Clew, since they must also become WebAssembly.
SOURCES=(sdl2 zlib utf8proc uchardet pugixml fast-cpp-csv-parser)

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
die() { printf 'dev: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# version_of TOOL: the first number with a dot in what it says of itself, or nothing if it is missing.
version_of() { { "$1" --version 2>&1 || true; } | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# is_at_least TOOL VERSION
is_at_least() {
  have "$1" && [ "$(printf '%s\n' "$2" "$(version_of "$1")" | sort -V | sed -n 1p)" = "$2" ]
}

# need_version TOOL VERSION
need_version() {
  have "$1" || die "$1 is missing. Install version $2 or later."
  is_at_least "$1" "$2" || die "$1 is version $(version_of "$1"), and Clew needs $2 or later."
}

# conda_environment CONDA NAME PACKAGE...: prints the folder of an environment with those packages.
# The folder is named after the list, so changing a pin makes a new environment.
conda_environment() {
  local conda=$1 folder
  folder=$CLEW_CACHE/$2-$(echo "${*:3}" | cksum | cut -d' ' -f1)
  if [ ! -e "$folder/.complete" ]; then
    say "Installing ${*:3}"
    rm -rf "$folder"
    "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "${@:3}" >&2 ||
      return 1
    touch "$folder/.complete"
  fi
  echo "$folder"
}

# Fails if there is no conda, or if conda-forge lacks a package for this system, as on ARM Linux.
use_conda() {
  local conda tools binaryen
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [ ! -e "$EMSDK_FOLDER/.instead-of-conda" ] || return 1
  tools=$(conda_environment "$conda" tools "${CONDA_PACKAGES[@]}") || return 2
  # The emscripten package pins Binaryen 117, which is too old for an optimised link.
  binaryen=$(conda_environment "$conda" binaryen binaryen=121) || return 2
  export EM_BINARYEN_ROOT=$binaryen PATH=$tools/bin:$PATH CLEW_PREFIX=$tools CLEW_CXX=$tools/bin/clang++
}

use_emsdk() {
  local emsdk=$EMSDK_FOLDER
  if [ ! -e "$emsdk/.complete" ]; then
    # Better to hear of these now than after the download.
    need_version git 2.0
    need_version python3 3.8
    need_version cmake 3.24
    say "Installing the Emscripten SDK $EMSCRIPTEN_VERSION"
    rm -rf "$emsdk"
    git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk.git "$emsdk"
    "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
    "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
    touch "$emsdk/.complete"
  fi
  # shellcheck source=/dev/null
  EMSDK_QUIET=1 source "$emsdk/emsdk_env.sh"
  is_at_least node 20.1 || PATH=$(dirname "$EMSDK_NODE"):$PATH
}

need_compilers() {
  mkdir -p "$CLEW_CACHE"
  if ! is_at_least emcc "${EMSCRIPTEN_VERSION%%.*}.0"; then
    local status=0
    use_conda || status=$?
    [ $status != 2 ] || say "conda could not install the tools, so this takes the Emscripten SDK instead"
    [ $status = 0 ] || use_emsdk
    [ $status != 2 ] || touch "$EMSDK_FOLDER/.instead-of-conda"
  fi
  need_version python3 3.8
  need_version cmake 3.24
  need_version node 20.1
  need_version npm 9.0
  if have ninja; then export CMAKE_GENERATOR=Ninja; fi
  if have ccache; then
    export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
    export CCACHE_DIR=$CLEW_CACHE/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_MAXSIZE=2G
  fi
}

has_recent_cxx() {
  printf '#if __GNUC__ < 12 && __clang_major__ < 16\n#error\n#endif\n' | "${CXX:-c++}" -x c++ -E - >/dev/null 2>&1
}

need_native_compiler() {
  [ -n "${CLEW_CXX:-}" ] || has_recent_cxx ||
    die "the command needs a C++ compiler: GCC 12, Clang 16 or later. Install one, or set CXX to it."
}

# Prints the system's own C++ compiler if it is new enough, and else the toolchain's.
system_compiler() {
  if has_recent_cxx; then command -v "${CXX:-c++}"; else echo "${CLEW_CXX:-c++}"; fi
}

# Another major version lays out and judges the same code differently.
need_clang_tool() {
  [[ $(version_of "$1") == 21.* ]] || die "this needs version 21 of $1, and found $(version_of "$1" | grep . || echo none)."
}

# Downloads the distribution's sources of those libraries, and its stb headers, through a private
# copy of the machine's own apt sources, which leaves the system alone and needs no root.
download_sources_with_apt() {
  local work=$1 file folder package version
  mkdir -p "$work"/{sources,lists/partial,cache,unpacked}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [ -r "$file" ] || continue
    sed -E -e '/^deb-src /d' -e 's/^deb (.*)/&\ndeb-src \1/' -e 's/^Types:.*/Types: deb deb-src/' "$file" >"$work/sources/${file##*/}"
  done
  local private=(-qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/sources"
    -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${private[@]}" update || true # A third-party source without source packages must not stop us.
  for folder in "${SOURCES[@]}"; do
    package=${folder/sdl2/libsdl2}
    # Only upstream's archive is used, so any listed version will do, and a mirror may lack the newest.
    for version in $(apt-cache "${private[@]}" showsrc "$package" | sed -n 's/^Version: //p' | sort -rV); do
      if (cd "$work" && apt-get "${private[@]}" source --download-only "$package=$version" 2>/dev/null); then break; fi
    done
    mkdir "$work/unpacked/$folder"
    tar -xf "$work/$package"_*.orig.tar.*z* -C "$work/unpacked/$folder" --strip-components=1 || return 1
  done
  (cd "$work" && apt-get "${private[@]}" download libstb-dev) &&
    dpkg-deb -x "$work"/libstb-dev_*.deb "$work/stb" && mv "$work/stb/usr/include/stb" "$work/unpacked/stb"
}

# Sets CLEW_SOURCES, or leaves it empty so that the build finds or fetches those libraries itself.
need_sources() {
  local sources=$CLEW_CACHE/sources work=$CLEW_CACHE/sources-download
  if ! (cd "$sources" && ls -d "${SOURCES[@]}") >/dev/null 2>&1 && have apt-get; then
    say "Downloading ${SOURCES[*]} and stb"
    rm -rf "$work"
    if download_sources_with_apt "$work"; then
      rm -rf "$sources"
      mv "$work/unpacked" "$sources"
    else
      say "The build will fetch them instead"
    fi
    rm -rf "$work"
  fi
  if [ -d "$sources" ]; then export CLEW_SOURCES=$sources; fi
}

need_node_packages() {
  if ! cmp -s web/package-lock.json web/node_modules/.installed-lock; then
    say "Installing the npm packages"
    npm ci --prefix web --no-audit --no-fund
    cp web/package-lock.json web/node_modules/.installed-lock
  fi
}

install_with_apt() {
  { apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes "$@" >/dev/null; } || true
}

# Sets CLEW_CHROMIUM, unless the user has. Left empty, the tests use Playwright's own download.
need_chromium() {
  [ -z "${CLEW_CHROMIUM:-}" ] || return 0
  if ! have chromium-headless-shell && [ "$(id -u)" = 0 ] && have apt-get; then
    say "Installing Chromium"
    install_with_apt chromium-headless-shell
  fi
  # The shell comes first: the whole browser builds a window for each test, which nearly doubles their time.
  if CLEW_CHROMIUM=$(command -v chromium-headless-shell || command -v chromium ||
    command -v chromium-browser || command -v google-chrome); then
    export CLEW_CHROMIUM
  else
    say "Downloading Chromium for Playwright"
    export PLAYWRIGHT_BROWSERS_PATH=$CLEW_CACHE/browsers
    web/node_modules/.bin/playwright-core install chromium ||
      die "no Chromium was found. Install it, or set CLEW_CHROMIUM to its path."
  fi
}

# Mesa only makes the browser tests quicker, so they also run without it.
want_mesa() {
  [ -z "${CLEW_MESA+set}" ] || return 0
  local driver=/usr/share/glvnd/egl_vendor.d/50_mesa.json
  if [ ! -e $driver ] && [ "$(id -u)" = 0 ] && have apt-get; then
    say "Installing Mesa"
    install_with_apt libegl1 libgl1-mesa-dri
  fi
  if [ -e $driver ]; then export CLEW_MESA=1 LIBGL_ALWAYS_SOFTWARE=1; fi
}

# Sets CLEW_FIREFOX, unless the user has.
need_firefox() {
  [ -z "${CLEW_FIREFOX:-}" ] || return 0
  if ! { have firefox-esr && have xvfb-run; } && [ "$(id -u)" = 0 ] && have apt-get; then
    say "Installing Firefox"
    install_with_apt firefox-esr xvfb xauth libgl1-mesa-dri
  fi
  CLEW_FIREFOX=$(command -v firefox-esr || command -v firefox) ||
    die "no Firefox was found. Install it, or set CLEW_FIREFOX to its path."
  export CLEW_FIREFOX
}

# Sets CLEW_WEBKIT to WebKitGTK's WebDriver, unless the user has.
need_webkit() {
  [ -z "${CLEW_WEBKIT:-}" ] || return 0
  if ! { have WebKitWebDriver && have xvfb-run; } && [ "$(id -u)" = 0 ] && have apt-get; then
    say "Installing WebKitGTK"
    install_with_apt webkit2gtk-driver xvfb xauth libgl1-mesa-dri
  fi
  CLEW_WEBKIT=$(command -v WebKitWebDriver) ||
    die "no WebKitWebDriver was found. Install WebKitGTK's, which Debian calls webkit2gtk-driver, or set CLEW_WEBKIT to its path."
  export CLEW_WEBKIT
}

# Installs, where it can, the programs that Clew's exports are for. Sets CLEW_NETWORKX to a Python.
need_readers() {
  local conda
  if ! { have tiled && have soffice && have pdftotext; } && [ "$(id -u)" = 0 ] && have apt-get; then
    say "Installing Tiled, LibreOffice and poppler"
    install_with_apt --no-install-recommends tiled libreoffice-calc-nogui poppler-utils
  fi
  if [ -z "${CLEW_NETWORKX:-}" ] && conda=$(command -v micromamba || command -v mamba || command -v conda); then
    CLEW_NETWORKX=$(conda_environment "$conda" networkx networkx=3.6)/bin/python && export CLEW_NETWORKX
  fi
  return 0
}

# Firefox and WebKitGTK have no WebGL without a screen, so a machine that has none gets a virtual one.
with_screen() {
  if [ -z "${DISPLAY:-}" ] && have xvfb-run; then
    xvfb-run --auto-servernum --server-args="-screen 0 1280x900x24" "$@"
  else
    "$@"
  fi
}
