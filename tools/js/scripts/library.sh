#!/bin/sh
# usage: library.sh FOLDER [SOURCE], where FOLDER is named jansson or expat
# Fills FOLDER with that library's sources, set up for WebAssembly. They come from SOURCE, an
# unpacked release, or else from the system's source package, with its security patches. apt works in
# a folder of its own for that, so it needs no privilege and the system's settings stay as they are.
set -eu
folder=$1
name=${folder##*/}
source=${2:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

private_apt() {
    tool=apt-$1
    shift
    "$tool" -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch() {
    mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(SOURCESENTRY)' | cut -d: -f1 | sort -u |
        while read -r list; do
            sed -e '/^deb-src/d' -e 's/^deb\([[:space:]]\)/deb-src\1/' -e 's/^Types:.*/Types: deb-src/' \
                "$list" >"$work/sources/${list##*/}"
        done
    private_apt get update || echo 'Going on with the lists of sources that could be read.' >&2
    # A mirror may list a version that it does not hold yet. apt lists the newest first.
    for version in $(private_apt cache madison "$name" | awk -F ' *[|] *' '$3 ~ /Sources$/ { print $2 }'); do
        if (cd "$work" && private_apt get source --download-only "$name=$version"); then
            echo "Using $name $version."
            dpkg-source -q --no-check --no-copy -x "$work/${name}_${version#*:}.dsc" "$work/patched"
            return
        fi
        echo "The mirror lacks $name $version. An older version may lack security patches." >&2
    done
    return 1
}

if [ -z "$source" ]; then
    if ! command -v apt-get >/dev/null 2>&1; then
        echo "Missing: the source of $name. Unpack a release, and name it in $(echo "$name" | tr '[:lower:]' '[:upper:]')_SOURCE." >&2
        exit 1
    fi
    echo "Missing: the source of $name. Fetching the system's source package into $folder."
    fetch
    source=$work/patched
fi

rm -rf "$folder"
mkdir -p "$folder"
case $name in
jansson)
    cp "$source"/src/*.[ch] "$source/LICENSE" "$folder"
    sed -e 's/@json_inline@/inline/' -e 's/@json_have_long_long@/1/' -e 's/@json_[a-z_]*@/0/' \
        "$source/src/jansson_config.h.in" >"$folder/jansson_config.h"
    printf '#define HAVE_%s_H 1\n' STDINT UNISTD >"$folder/jansson_private_config.h"
    ;;
expat)
    cp "$(dirname "$(find "$source" -name .pc -prune -o -name xmlparse.c -print)")"/*.[ch] "$folder"
    printf '#define %s\n' 'BYTEORDER 1234' 'XML_DTD 1' 'XML_GE 1' 'XML_CONTEXT_BYTES 1024' \
        HAVE_ARC4RANDOM _BSD_SOURCE >"$folder/expat_config.h"
    ;;
esac
touch "$folder/complete"
