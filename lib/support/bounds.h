/* What a file may hold. docs/formats.md states these; raising one breaks nothing. */
#ifndef CARC_SUPPORT_BOUNDS_H
#define CARC_SUPPORT_BOUNDS_H

enum {
    CARC_MAX_FILE_BYTES = 16 << 20,
    CARC_MAX_VALUES = 500000, /* bounds jansson's memory, which can reach 250 bytes a value */
    CARC_MAX_DEPTH = 64,
    CARC_MAX_DIAGNOSTICS = 10000
};

#endif
