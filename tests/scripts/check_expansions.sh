#!/bin/sh
# After `make`: builds with chosen expansions. A small app must stay small, and each expansion alone
# must have the sets and the games that it has in the whole library.
set -eu
most_bytes=250000
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }; }
flags='-Os -ffunction-sections -fdata-sections'
build() { quietly make -j2 BUILD="$work" CFLAGS="$flags" "$@"; }

# refused MESSAGE COMMAND...
refused() {
    message=$1
    shift
    if "$@" >"$work/log" 2>&1 || ! grep -qF "$message" "$work/log"; then
        echo "no \"$message\" from $*:" && cat "$work/log" && exit 1
    fi
}

# describe CARC EXPANSION
describe() {
    "$1" list --json | python3 -c 'import json, sys
print(*(each for each in json.load(sys.stdin)["expansions"] if each["name"] == sys.argv[1]))' "$2"
    "$1" simulate --with "$2" --games 5 --json
}

build EXPANSIONS=robbers-son all
cc -Os -Iinclude docs/examples/first_game.c "$work/libcarc.a" -Wl,--gc-sections -s -ljansson -lm -pthread \
    -o "$work/first_game"
"$work/first_game" | grep -q '^Blue has'
bytes=$(wc -c <"$work/first_game")
echo "first_game has $bytes bytes, of at most $most_bytes"
[ "$bytes" -le $most_bytes ]

quietly "$work/carc" render data/games/demo.json
refused 'the expansion "tower" was left out' "$work/carc" simulate --with tower
refused 'the set "cathars" was left out' "$work/carc" simulate --sets base,cathars
refused 'princess-dragon' "$work/carc-import" tests/import/dragon.jcz
refused 'there is no expansion "rivr"' make BUILD="$work" EXPANSIONS='tower rivr'

fans=$(sed -n 's/^\([a-z][^ ]*\) \(.* \)*fan$/\1/p' lib/expansions/list.txt)
[ "$(echo "$fans" | wc -l)" -eq 10 ]
build EXPANSIONS=wells "$work/gen/NOTICE"
grep -q non-commercial "$work/gen/NOTICE"
build FAN_EXPANSIONS=0 "$work/carc" amalgamation
quietly "$work/carc" simulate --with tower,darmstadt --games 5
for name in $fans; do
    refused "the expansion \"$name\" was left out" "$work/carc" simulate --with "$name"
    refused "the set \"$name\" was left out" "$work/carc" simulate --sets "base,$name"
done
if grep non-commercial "$work/amalgamation/carc.c"; then exit 1; fi

build EXPANSIONS=none "$work/carc"
quietly "$work/carc" simulate --sets base-gardens --games 5
refused 'was left out' "$work/carc" replay data/games/demo.json

build EXPANSIONS=none PLUGINS='docs/examples/beacons.c docs/examples/toll_gates.c' "$work/carc"
build/carc --plugin build/examples/beacons.so --plugin build/examples/toll_gates.so \
    simulate --with beacons,toll-gates --games 5 --json >"$work/whole"
"$work/carc" simulate --with beacons,toll-gates --games 5 --json | diff "$work/whole" -
sed 's/"road"/"raod"/' docs/examples/beacons.c >"$work/slip.c"
refused '"raod" is not a type' make BUILD="$work" CFLAGS="$flags" EXPANSIONS=none PLUGINS="$work/slip.c" "$work/carc"
refused 'there is no C file "none.c"' make BUILD="$work" PLUGINS=none.c

names=$(grep -o '^[a-z][^ ]*' lib/expansions/list.txt)
for name in $names; do
    build EXPANSIONS="$name" "$work/carc"
    describe build/carc "$name" >"$work/whole"
    describe "$work/carc" "$name" | diff "$work/whole" -
done
echo 'each expansion works alone'
