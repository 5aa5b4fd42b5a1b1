/* Pictures that a set brings: reading them, and checking their bytes. A picture is only ever shown
 * as an image, in which a browser runs and loads nothing. The checks refuse what would try, for the
 * sake of other viewers, and what would show as a blank or exhaust a browser. */
#ifndef CARC_TILES_PICTURE_H
#define CARC_TILES_PICTURE_H

#include "support/source.h"

/* docs/pictures.md states these. */
enum {
    CARC_MAX_PICTURE_BYTES = 1 << 20,
    CARC_MAX_SYMBOL_PICTURE_BYTES = 128 << 10,
    CARC_MAX_PICTURE_SIDE = 2048,
    CARC_MAX_SET_PICTURE_BYTES = 5 << 20,
    CARC_MAX_SET_MEGAPIXELS = 200
};

typedef struct carc_gallery carc_gallery;

/* The picture at `node`, which may be NULL, as a base64 "data:" URL in `arena`; or NULL. */
typedef const char *carc_picture_reader(carc_source *source, const carc_node *node,
                                        size_t most_bytes, carc_gallery *gallery,
                                        carc_arena *arena);
carc_picture_reader carc_picture_read;

/* What the pictures of one set have come to so far. */
struct carc_gallery {
    bool may_read_files; /* beside the source */
    size_t bytes;
    int64_t pixels;
};

/* What a check has found. It starts as zero. */
typedef struct carc_picture_facts {
    const char *type;  /* such as "image/png" */
    const char *fault; /* what follows "the picture", or NULL */
    int line;          /* of the fault in an SVG */
    int side;          /* the longest of any PNG or JPEG, in pixels */
    int64_t pixels;    /* of them all */
} carc_picture_facts;

/* False, changing nothing, if the bytes do not begin as a PNG or a JPEG. Pixels are not decoded. */
bool carc_check_raster(const carc_text *bytes, carc_picture_facts *facts);

/* Takes out of a sound PNG or JPEG what does not affect its look, such as the place where it was
 * taken. Leaves other bytes as they are. */
void carc_strip_raster(carc_text *bytes);

/* False if memory runs out. */
bool carc_check_svg(const carc_text *bytes, carc_picture_facts *facts);

#endif
