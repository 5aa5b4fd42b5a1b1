#!/bin/sh
# Builds and runs the C examples of releases 1.0 and 1.1 as they were released, from the top of the source tree.
set -eu
top=$PWD
PATH=$top/build:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd tests/frozen/examples

sha256sum --quiet -c SHA256SUMS
# The paths of the released files of that name.
released() { grep "[ /]$1\$" SHA256SUMS | cut -c67-; }
compile() { cc -std=c11 -Wall -Werror -I"$top/include" "$@"; }
run() {
    # shellcheck disable=SC2046
    compile "$(released "$1")" "$top/build/libcarc.a" $(pkg-config --libs jansson) -lm -pthread -o "$work/program"
    shift
    "$work/program" "$@" >"$work/output"
}
with_plugin() {
    compile -shared -fPIC "$1" -o "$work/plugin.so"
    shift
    carc --plugin "$work/plugin.so" "$@" >"$work/output"
}
printed() { grep -q "$1" "$work/output" || { echo "expected $1" >&2 && exit 1; }; }

run first_game.c
printed '^Blue has'
run check_set.c "$(released toll_gates.json)"
printed '^7:52: .*unknown-mark'
run hands.c
printed 'tiles laid; the scores are'
run score_table.c
printed '^13 to 14$'
for source in $(released toll_gates.c); do
    with_plugin "$source" replay --json "$(released toll_gates_game.json)"
    printed '"scores": .3, 0.'
done
with_plugin "$(released gamblers.c)" audit --games 3 --with gamblers
with_plugin "$(released wolf.c)" audit --games 3 --with wolf --sets "base,$(released wolf.json)"
echo 'the examples of earlier releases still work'
