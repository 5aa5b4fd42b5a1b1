/* Tile sets in memory. The public structs are the first members of these. */
#ifndef CARC_TILES_MODEL_H
#define CARC_TILES_MODEL_H

#include "support/bounds.h"
#include "support/memory.h"
#include "tiles/geometry.h"
#include "tiles/symbols.h"

#include <stdatomic.h>

enum {
    CARC_TILES_VERSION = 3,
    CARC_MAX_BLOCK = 100,
    CARC_MAX_SEGMENTS = 16,
    CARC_MAX_TILES = 4000,
    CARC_MAX_MARKS = 64
};

/* What a file says that changes no game, kept so that writing it back loses nothing. */
typedef struct carc_notes {
    const char *name, *description, *schema;
    const char *const *allow;
    int allow_count;
    const char *unknown; /* as carc_unknown_members returns it */
} carc_notes;

typedef struct carc_segment_data {
    carc_segment public;
    const char *ends_name; /* as in a file; NULL if unstated */
    bool anchored;
    double anchor[2];
    const char *unknown;
} carc_segment_data;

typedef struct carc_tile_data {
    carc_tile public;
    carc_segment_data *segments;
    uint8_t edges[CARC_PORTS]; /* the type of the segment at each port, if there is one */
    bool states_edges;
    bool worked_out;                /* its fields are, from "fields": "auto" */
    const char *picture;            /* a data: URL in base64, or NULL */
    const struct carc_tileset *set; /* NULL for a tile that an expansion declares */
    carc_notes notes;
} carc_tile_data;

typedef struct carc_total {
    const char *name;
    int count;
} carc_total;

/* One tile of a start block. */
typedef struct carc_block_tile {
    const carc_tile *tile;
    int x, y, turns;
    const char *unknown;
} carc_block_tile;

struct carc_tileset {
    carc_arena arena;
    atomic_int holders;
    bool builtin;
    bool only_version_1;  /* it keeps something that version 2 refuses */
    bool needs_version_3; /* it has a key that only version 3 reads */
    const char *id;
    carc_tile_data *tiles;
    int tile_count, copies;
    const carc_tile *start;
    carc_block_tile *block; /* "start-block", in file order */
    int block_count;
    const char *const *replaces; /* ids of other sets' tiles */
    int replace_count;
    carc_total *totals;
    int total_count;
    const carc_kept_symbol *symbols; /* its own, from "symbols" */
    const char *symbols_text;        /* that list as it is written */
    const carc_kept_symbol
        *borrowed;          /* the catalog's, for the other marks and sites that it uses */
    struct carc_pack *pack; /* its declared rules, or NULL */
    carc_notes notes;
};

static inline const carc_tile_data *carc_tile_data_of(const carc_tile *tile)
{
    return (const carc_tile_data *)tile;
}

/* Whether it is a tile of the rules whose sides match anything: a building and nothing else. */
static inline bool carc_tile_is_wild(const carc_tile *tile)
{
    return tile->segment_count == 1 && !tile->walled && !carc_tile_segment(tile, 0)->ports;
}

/* Takes one more hold on a set, to give up with carc_tileset_free. */
carc_tileset *carc_tileset_hold(carc_tileset *set);

/* Every port of the cities that have one of `sides`. */
unsigned carc_cities_at(const carc_tile *tile, unsigned sides);

/* The letters of "edges", such as "CRFR". */
void carc_tile_edges(const carc_tile *tile, char letters[5]);

/* Equal for two turned tiles that have the same segments, marks, borders and direction. */
uint64_t carc_tile_signature(const carc_tile *tile, int turns);

/* Whether two sets have the same id, and tiles that play the same. */
bool carc_tileset_same(const carc_tileset *a, const carc_tileset *b);

/* The same, as if neither had `mark` anywhere. */
bool carc_tileset_same_but(const carc_tileset *a, const carc_tileset *b, const char *mark);

/* How many times a tile of `set` lies in its start block. */
int carc_block_copies(const carc_tileset *set, const carc_tile *tile);

/* The version that the set is written in: the oldest whose readers understand it. */
int carc_tileset_version(const carc_tileset *set);

/* Appends the set as JSON with no final newline, each line but the first after `indent`. */
void carc_tileset_write_indented(const carc_tileset *set, const char *indent, carc_text *out);

/* Whether a tile of the set has that mark, or with `site` a segment of that type. */
bool carc_tileset_shows(const carc_tileset *set, const char *name, bool site);

#endif
