#!/bin/sh
# usage: install.sh install|uninstall, with the folders in the environment as install.mk sets them.
# One list serves both, so they cannot drift apart.
set -eu
action=$1
umask 022

# put MODE FILE TARGET; a FILE that ends in .in has its @NAMES@ filled in, and the MODE "link" makes
# a symbolic link to it.
put() {
    target=$DESTDIR$3
    rm -f "$target"
    [ "$action" = install ] || return 0
    mkdir -p "${target%/*}"
    case $1:$2 in
    link:*) ln -s "$2" "$target" && return 0 ;;
    *.in) sed -e "s|@LIBDIR@|$LIBDIR|g" -e "s|@INCLUDEDIR@|$INCLUDEDIR|g" -e "s|@VERSION@|$VERSION|g" "$2" >"$target" ;;
    *) cp "$2" "$target" ;;
    esac
    chmod "$1" "$target"
}

# put_tree FOLDER TARGET
put_tree() {
    find "$1" -type f | while read -r file; do put 644 "$file" "$2${file#"$1"}"; done
}

for tool in carc carc-import poachers; do
    if [ "$action" = uninstall ] || [ -f "$BUILD/$tool" ]; then
        put 755 "$BUILD/$tool" "$BINDIR/$tool"
    fi
done
put 644 docs/carc.1 "$DATADIR/man/man1/carc.1"
put 644 "$BUILD/libcarc.a" "$LIBDIR/libcarc.a"
put 755 "$BUILD/libcarc.so" "$LIBDIR/libcarc.so.$VERSION"
put link "libcarc.so.$VERSION" "$LIBDIR/libcarc.so.${VERSION%%.*}"
put link "libcarc.so.$VERSION" "$LIBDIR/libcarc.so"
put 644 tools/install/carc.pc.in "$LIBDIR/pkgconfig/carc.pc"
put 644 "$BUILD/libpoachers.a" "$LIBDIR/libpoachers.a"
put 644 tools/install/poachers.pc.in "$LIBDIR/pkgconfig/poachers.pc"
put 644 tools/install/carc-config.cmake.in "$LIBDIR/cmake/carc/carc-config.cmake"
put 644 tools/install/carc-config-version.cmake.in "$LIBDIR/cmake/carc/carc-config-version.cmake"
put_tree include "$INCLUDEDIR"
for folder in tiles games schema poachers; do
    put_tree "data/$folder" "$DATADIR/carc/$folder"
done
put 644 README.md "$DATADIR/doc/carc/README.md"
put_tree docs "$DATADIR/doc/carc/docs"

if [ "$ROBBERS_SON" = 0 ]; then
    (cd "$DESTDIR$DATADIR" 2>/dev/null && rm -f carc/tiles/robbers-son.json carc/games/*.json \
        doc/carc/docs/images/robbers-son.svg doc/carc/docs/images/board.svg) || true
fi
if [ "$action" = uninstall ]; then
    for folder in "$INCLUDEDIR/carc" "$LIBDIR/cmake/carc" "$DATADIR/carc" "$DATADIR/doc/carc"; do
        [ ! -d "$DESTDIR$folder" ] || find "$DESTDIR$folder" -depth -type d -empty -exec rmdir {} \;
    done
else
    echo "Installed. The manual is in $DESTDIR$DATADIR/doc/carc."
fi
