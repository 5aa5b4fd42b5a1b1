#!/bin/sh
# Runs the frozen files against the build, from the top of the source tree.
set -eu
top=$PWD
PATH=$top/build:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd tests/frozen
expect() { grep -qF "$1" || { echo "expected $1" >&2 && exit 1; }; }

sha256sum --quiet -c SHA256SUMS
# shellcheck disable=SC2046
cc -std=c11 -Wall -Werror -I"$top/include" client.c "$top/build/libcarc.a" "$top/build/libpoachers.a" \
    $(pkg-config --libs jansson) -lm -pthread -o "$work/client"
"$work/client" | diff client.txt -
cc -std=c11 -Wall -Werror -I"$top/include" -shared -fPIC ../tools/plugins/mill.c -o "$work/plugin.so"
carc --plugin "$work/plugin.so" replay --json plugin-record.json | expect '"scores": [9, -1]'
carc validate --json tiles.json | expect '"valid": true, "tiles": 3'
carc replay --json record.json | expect '"over": true, "scores": [170, 171, 186]'
poachers validate --json board.json | expect '"valid": true, "areas": 36'
poachers replay --json poachers-record.json | expect '"over": true, "won": true, "moves": 140'
carc engine <requests.jsonl | python3 compare_replies.py replies.jsonl
echo 'the frozen files still work'
