#!/bin/sh
# Installs from the tarball and from a git clone, deletes each source tree, and then uses what was
# installed as an app would: through pkg-config, C++, CMake and ctypes.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }; }

use_installed() (
    prefix=$1
    examples=$prefix/share/doc/carc/docs/examples
    export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
    cd "$(mktemp -d "$work/app-XXXXXX")"
    # shellcheck disable=SC2046
    cc -std=c11 "$examples/first_game.c" $(pkg-config --cflags --libs carc) -o first_game
    ./first_game | grep -q '^Blue has'
    find "$prefix/include" -name '*.h' | while read -r header; do
        cc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$prefix/include" -xc "$header"
        c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$prefix/include" -xc++ "$header"
    done
    echo '#include <carc/carc.h>
int main() { return carc_version()[0] != CARC_VERSION[0]; }' >app.cpp
    echo 'cmake_minimum_required(VERSION 3.18)
project(app C CXX)
find_package(carc 1.0 REQUIRED)
add_executable(hands '"$examples"'/hands.c)
target_link_libraries(hands carc::carc)
add_executable(app app.cpp)
target_link_libraries(app carc::shared)' >CMakeLists.txt
    quietly cmake -DCMAKE_PREFIX_PATH="$prefix" .
    quietly cmake --build .
    ./hands | grep -q 'tiles laid'
    ./app
    LD_LIBRARY_PATH="$prefix/lib" python3 "$examples/play.py" | grep -q '^scores:'
    quietly "$prefix/bin/carc" validate --strict "$prefix"/share/carc/tiles/*.json "$prefix"/share/carc/games/*.json
    echo '#include <poachers.h>
int main(void) { return !poachers_board_builtin(0); }' >keepers.c
    # shellcheck disable=SC2046
    cc keepers.c $(pkg-config --cflags --libs poachers) -o keepers
    ./keepers
    test -s "$prefix/share/man/man1/carc.1"
)

quietly make dist BUILD="$work/dist"
tar -C "$work" -xzf "$work"/dist/carc-*.tar.gz
quietly make -C "$work"/carc-* -j2 install PREFIX="$work/from-tarball"
rm -rf "$work"/carc-*
use_installed "$work/from-tarball"

git clone -q . "$work/clone"
quietly make -C "$work/clone" -j2 install CFLAGS=-O0 PREFIX="$work/from-clone"
quietly make -C "$work/clone" -j2 install CFLAGS=-O0 PREFIX=/opt/carc DESTDIR="$work/staged root" ROBBERS_SON=0
if "$work/staged root/opt/carc/bin/carc" list | grep robbers-son; then exit 1; fi
if grep -E 'RS7|highwayman' "$work/staged root/opt/carc/lib/libcarc.a" -r "$work/staged root/opt/carc/share/carc"; then exit 1; fi
grep -q '^libdir=/opt/carc/lib$' "$work/staged root/opt/carc/lib/pkgconfig/carc.pc"
quietly make -C "$work/clone" uninstall PREFIX=/opt/carc DESTDIR="$work/staged root"
test -z "$(find "$work/staged root" ! -type d)"
rm -rf "$work/clone"
use_installed "$work/from-clone"
echo 'both installations work'
