#!/bin/sh
# usage: toolchain.sh CLANG
# Installs what is missing of Node, of a C compiler for WebAssembly and of what unpacks a source
# package, and says so.
set -eu
clang=$1

has() { command -v "$1" >/dev/null 2>&1; }
find_missing() {
    missing=
    has node || missing="$missing nodejs"
    has npm || missing="$missing npm"
    has dpkg-source || ! has apt-get || missing="$missing dpkg-dev"
    if has "$clang"; then
        has "$("$clang" -print-prog-name=wasm-ld)" || missing="$missing lld"
        echo '#include <wasi/api.h>' | "$clang" --target=wasm32-wasi -E - >/dev/null 2>&1 ||
            missing="$missing wasi-libc"
        [ -f "$("$clang" --target=wasm32-wasi -print-libgcc-file-name)" ] ||
            missing="$missing libclang-rt-$("$clang" -dumpversion | cut -d. -f1)-dev-wasm32"
    else
        missing="$missing clang lld wasi-libc libclang-rt-dev-wasm32"
    fi
}

find_missing
[ -n "$missing" ] || exit 0
if has apt-get; then
    sudo=
    [ "$(id -u)" -eq 0 ] || sudo='sudo '
    line="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends$missing"
    printf 'Missing:%s. Running:\n    %s\n' "$missing" "$line"
    DEBIAN_FRONTEND=noninteractive sh -c "$line"
    find_missing
fi
[ -z "$missing" ] || { echo "Missing, by their names in Debian:$missing." >&2 && exit 1; }
