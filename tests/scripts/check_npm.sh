#!/bin/sh
# usage: check_npm.sh [CORPUS.jsonl.gz...]
# Installs the package from `make npm` outside the checkout, and runs tests/js against it there.
# Any corpora are played besides the games of tests/games. Needs build/carc and Chromium.
set -eu
CHECKOUT=$(cd "$(dirname "$0")/../.." && pwd)
CARC=$CHECKOUT/build/carc
REFERENCE_GAMES=$(realpath "$CHECKOUT"/tests/games/*.json "$@")
export CHECKOUT CARC REFERENCE_GAMES
version=$(node -p 'require(process.argv[1]).version' "$CHECKOUT/build/js/package/package.json")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$work"
cp "$CHECKOUT"/tests/js/* .
echo '{"type": "module", "private": true}' >package.json
npm install --offline --no-audit --no-fund --silent "$CHECKOUT/build/carc-$version.tgz"
node --test --test-reporter=spec ./*.test.js
cp "$CHECKOUT/tests/frozen/1.1/client.js" frozen-client.js
node frozen-client.js "$CHECKOUT/tests/frozen/1.1"
