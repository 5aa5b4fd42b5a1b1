/* Converts files of JCloisterZone and Board Game Arena to tile sets and records. docs/import.md
 * says what is read.
 *
 * This is a library of its own, carc-import, because it needs expat. */
#ifndef CARC_IMPORT_H
#define CARC_IMPORT_H

#include <carc/catalog.h>
#include <carc/text.h>

CARC_BEGIN_DECLS

typedef enum carc_import_kind {
    CARC_IMPORT_NONE = 0,
    CARC_IMPORT_TILES = 1, /* a JCloisterZone tile file, which becomes a tile set */
    CARC_IMPORT_GAME = 2   /* a save, zipped or not, or a log, which becomes a record */
} carc_import_kind;

typedef struct carc_import_file {
    const char *name; /* stands for the file in diagnostics; may be NULL */
    const void *bytes;
    size_t length;
} carc_import_file;

typedef struct carc_import_def {
    size_t size;
    carc_import_file file;
    /* For a save: tile files and packs with the sets and rules that are not built in. */
    const carc_import_file *with;
    int with_count;
    /* For a tile file. */
    bool list;       /* write the ids of its sets instead, one a line */
    bool skip_bad;   /* leave out the tiles that cannot be converted, with a warning each */
    const char *set; /* the set to convert; default the first */
} carc_import_def;

/* Tells from a file's contents what it would become. CARC_IMPORT_NONE for carc's own files, for
 * unknown ones, and if memory runs out. */
carc_import_kind carc_import_recognise(const carc_catalog *catalog, const void *bytes,
                                       size_t length);

/* Appends the converted file to `out`, and returns its kind. If any of it cannot be converted,
 * appends nothing and returns CARC_IMPORT_NONE. A save may use the catalog's plug-ins. */
carc_import_kind carc_import(const carc_catalog *catalog, const carc_import_def *def,
                             carc_text *out, carc_report *report);

CARC_END_DECLS
#endif
