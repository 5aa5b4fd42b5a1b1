/* What a file may hold. docs/formats.md states these; raising one breaks nothing. */
#ifndef CARC_SUPPORT_BOUNDS_H
#define CARC_SUPPORT_BOUNDS_H

enum {
    CARC_MAX_FILE_BYTES = 8 << 20,
    CARC_MAX_VALUES = 400000, /* bounds the memory of parsing, which can reach 500 bytes a value */
    CARC_MAX_DEPTH = 64,
    CARC_MAX_NAME_BYTES = 100, /* of an id or a mark */
    CARC_MAX_DIAGNOSTICS = 10000
};

#endif
