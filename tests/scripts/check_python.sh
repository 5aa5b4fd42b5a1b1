#!/usr/bin/env bash
# usage: check_python.sh BUILD check|benchmark|learn|soak
# Installs BUILD's wheel in an empty environment outside the checkout, and tries it there.
# NumPy and the other packages that this needs go into $CARC_PYTHON_TOOLS, by default under BUILD.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
tools=${CARC_PYTHON_TOOLS:-$build/python/tools}
tests=$root/tests/python
examples=$root/docs/examples

if [ ! -e "$tools/bin/ruff" ]; then
    packages=(numpy gymnasium distributed pytest mypy ruff)
    echo "Missing: ${packages[*]}. Installing them in $tools."
    if command -v micromamba >/dev/null; then
        micromamba create -q -y -p "$tools" -c conda-forge python=3.11 pip "${packages[@]}"
    else
        echo "The checks take ${packages[*]} from conda-forge: install micromamba, or set CARC_PYTHON_TOOLS." >&2
        exit 2
    fi
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export CARC_BUILD=$build OPENBLAS_NUM_THREADS=1
unset PYTHONPATH MAKEFLAGS

install_into() {
    "$tools/bin/python" -m venv --without-pip "$1"
    "$tools/bin/python" -m pip --python "$1/bin/python" install -q --no-index --no-cache-dir "$2"
}
bare() { PATH=/nowhere "$work/wheel/bin/python" "$@"; }
with_extras() { PYTHONPATH=$(echo "$work"/wheel/lib/python*/site-packages) "$tools/bin/python" "$@"; }

lint() (
    cd "$root"
    files=(tools/python tests/python "$examples/beat_random.py" "$examples/dask_self_play.py" "$examples/tree_search.py")
    "$tools/bin/ruff" check -q --no-cache --config tools/python/pyproject.toml "${files[@]}"
    "$tools/bin/ruff" format -q --no-cache --diff --config tools/python/pyproject.toml "${files[@]}"
    "$tools/bin/mypy" --config-file tools/python/pyproject.toml --cache-dir "$build/python/mypy" "${files[@]}"
)

check() {
    lint
    if readelf -dW --dyn-syms wheel/lib/python*/site-packages/carc/libcarc.so | grep -E 'libjansson| json_'; then
        echo 'The wheel needs jansson, or exports it.' >&2
        exit 1
    fi
    grep -q non-commercial wheel/lib/python*/site-packages/carc-*.dist-info/licenses/NOTICE
    grep -q 'Petri Lehtinen' wheel/lib/python*/site-packages/carc-*.dist-info/licenses/NOTICE
    shopt -s nullglob
    bare "$tests/reference_games.py" "$root"/tests/games/*.json "$root"/../shared/{,expansions/}games/*.jsonl.gz
    bare "$tests/leaks.py" 3000
    with_extras -m pytest -q -rs -p no:cacheprovider "$tests"
    # The client compiles the plug-in beside it, which must first go through the upgrade steps.
    cp -R "$root/tests/frozen/1.1" frozen
    cp "$root/tests/tools/plugins/market_day.c" frozen/plugin.c
    with_extras frozen/client.py
    with_extras -m doctest "$root/docs/python.md"
    with_extras "$examples/beat_random.py" 5
    with_extras "$examples/tree_search.py" 3
    with_extras "$examples/dask_self_play.py" --games 6
    if [ -e "$root/.git" ]; then
        CFLAGS=-O0 ROBBERS_SON=0 install_into git "git+file://$root@$(git -C "$root" rev-parse HEAD)#subdirectory=tools/python"
        git/bin/python "$tests/reference_games.py" "$root/tests/games/base-1.json"
        grep -q 'Petri Lehtinen' git/lib/python*/site-packages/carc-*.dist-info/licenses/NOTICE
        if grep Robber git/lib/python*/site-packages/carc-*.dist-info/licenses/NOTICE; then exit 1; fi
    fi
}

install_into wheel "$(echo "$build"/carc-*.whl)"
case $2 in
check) check ;;
benchmark) with_extras "$tests/benchmark.py" "$build/carc" ;;
learn) time with_extras "$examples/beat_random.py" ;;
soak) bare "$tests/leaks.py" 100000 ;;
*) echo "There is no part called $2." >&2 && exit 2 ;;
esac
