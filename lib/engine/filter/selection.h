/* A filter that has been worked out for one position. */
#ifndef CARC_ENGINE_SELECTION_H
#define CARC_ENGINE_SELECTION_H

#include "engine/board/due.h"
#include "engine/board/feature.h"

enum {
    CARC_FEATURE_CONDITIONS = CARC_UNFINISHED | CARC_COMPLETE | CARC_DUE | CARC_UNTAKEN |
                              CARC_FEATURE_IDS | CARC_CLAIMABLE
};

typedef struct carc_selection {
    const carc_game *game;
    carc_filter by;    /* with CARC_ON in place of CARC_NEW_TILE */
    int entry;         /* of the tile, for CARC_ON */
    int root;          /* of `by.feature`: 0 without one, CARC_NONE if it is not on the board */
    unsigned segments; /* for CARC_ON and whole features: those of the tile that choose one */
} carc_selection;

/* The segments of a design that can have one of `types`, or any for 0. A retired feature is a site
 * whatever its segments are. */
static CARC_FOLDED unsigned carc_segments_of(const carc_design *design, unsigned types)
{
    unsigned segments = 0;

    if (!types || types >> CARC_SITE & 1)
        return (1U << design->segments) - 1;
    for (types &= (1U << CARC_TYPES) - 1; types; types &= types - 1)
        segments |= design->of_type[carc_lowest_bit(types)];
    return segments;
}

/* Whether it asks anything of a segment, and not only of its tile. */
static CARC_FOLDED bool carc_asks_of_segments(const carc_selection *self)
{
    return self->by.mark || self->by.types || self->root ||
           self->by.only & (CARC_FEATURE_CONDITIONS | CARC_WHOLE_FEATURES);
}

/* Whether a tile is in the area, and has the mark for tiles. */
static CARC_FOLDED bool carc_tile_qualifies(const carc_selection *self, int entry)
{
    const carc_filter *by = &self->by;

    if (by->area == CARC_ON && entry != self->entry)
        return false;
    if (by->area > CARC_ON) {
        carc_cell cell = carc_cell_of(carc_squares_of(self->game)[entry]);
        int64_t x = (int64_t)cell.x - by->cell.x;
        int64_t y = (int64_t)cell.y - by->cell.y;
        int64_t reach = by->area == CARC_AROUND ? 1 : by->reach;
        if (x < -reach || x > reach || y < -reach || y > reach ||
            (by->area == CARC_IN_LINE && x && y))
            return false;
    }
    return !by->tile_mark ||
           carc_rules_tile_marks(self->game->rules, carc_tile_of(self->game, entry), by->tile_mark);
}

static CARC_FOLDED bool carc_has_mark(const carc_selection *self, int entry, int segment)
{
    const carc_game *game = self->game;

    return !self->by.mark ||
           (carc_may_carry(game->rules, carc_tile_of(game, entry), self->by.mark) &&
            carc_count_marks(carc_pose_of(game, entry)->design->segment_marks[segment],
                             self->by.mark));
}

static CARC_FOLDED unsigned carc_choosers(const carc_selection *self)
{
    const carc_design *design = carc_pose_of(self->game, self->entry)->design;
    unsigned segments = carc_segments_of(design, self->by.types);

    for (unsigned left = self->by.mark ? segments : 0; left; left &= left - 1)
        if (!carc_has_mark(self, self->entry, carc_lowest_bit(left)))
            segments ^= left & -left;
    return carc_tile_qualifies(self, self->entry) ? segments : 0;
}

/* Member by member: the filter has just been written that way, and wider loads would stall. */
static CARC_FOLDED void carc_copy_filter(carc_filter *to, const carc_filter *from)
{
    _Static_assert(offsetof(carc_filter, kinds) + sizeof to->kinds == sizeof *to, "copy them all");
    to->size = from->size;
    to->area = from->area;
    to->cell.x = from->cell.x;
    to->cell.y = from->cell.y;
    to->reach = from->reach;
    to->tile_mark = from->tile_mark;
    to->mark = from->mark;
    to->types = from->types;
    to->only = from->only;
    to->feature = from->feature;
    to->players = from->players;
    to->kinds = from->kinds;
}

/* False if the filter is malformed. */
static CARC_FOLDED bool carc_select(carc_selection *self, const carc_game *game,
                                    const carc_filter *filter)
{
    if (filter && filter->size == sizeof *filter)
        carc_copy_filter(&self->by, filter);
    else if (!carc_copy_def(&self->by, sizeof self->by, filter))
        return false;
    self->game = game;
    self->entry = self->by.area == CARC_NEW_TILE ? game->tiles
                  : self->by.area == CARC_ON     ? carc_laid_at(game, carc_square_of(self->by.cell))
                                                 : 0;
    self->root = self->by.feature ? carc_root_at(game, self->by.feature) : 0;
    if (self->by.area == CARC_NEW_TILE)
        self->by.area = CARC_ON;
    self->segments = self->entry && self->by.only & CARC_WHOLE_FEATURES ? carc_choosers(self) : 0;
    return self->by.area <= CARC_IN_LINE;
}

/* Whether some segment of a feature is in the area and has the marks. */
static CARC_FOLDED bool carc_feature_is_chosen(const carc_selection *self, int root)
{
    const carc_game *game = self->game;

    if (self->by.area == CARC_ON) {
        int first_vertex = carc_laid_of(game)[self->entry].first_vertex;
        for (unsigned left = self->segments; left; left &= left - 1)
            if (carc_root_of(game, first_vertex + carc_lowest_bit(left)) == root)
                return true;
        return false;
    }
    for (int vertex = root; vertex != CARC_NONE; vertex = carc_ring_next(game, root, vertex)) {
        carc_part part = carc_part_of(game, vertex);
        if (carc_has_mark(self, part.entry, part.segment) && carc_tile_qualifies(self, part.entry))
            return true;
    }
    return false;
}

/* Whether a segment of that type passes, but for the filter's `players`. Room that a tile keeps for
 * an overlay has no type. */
static CARC_FOLDED bool carc_segment_qualifies(const carc_selection *self, int vertex,
                                               carc_type type)
{
    const carc_game *game = self->game;
    int root = carc_root_of(game, vertex);
    unsigned flags = carc_flags_of(game, root);
    unsigned only = self->by.only;

    /* One tile rules out nearly every feature, at once. */
    if (only & CARC_WHOLE_FEATURES && self->by.area == CARC_ON &&
        !carc_feature_is_chosen(self, root))
        return false;
    if ((self->root && root != self->root) ||
        (only & CARC_DUE && !(game->scoring && carc_is_due(game, root))) || !type ||
        (self->by.types && !(self->by.types >> (flags & CARC_RETIRED ? CARC_SITE : type) & 1)) ||
        (only & CARC_UNTAKEN && flags & CARC_HAS_FOLLOWER) ||
        (only & CARC_CLAIMABLE && !carc_is_claimable(game, vertex)) ||
        (only & CARC_FEATURE_IDS && root != vertex))
        return false;
    if (only & (CARC_UNFINISHED | CARC_COMPLETE) &&
        only & (!carc_open_of(game)[root] && carc_is_complete(game, root) ? CARC_UNFINISHED
                                                                          : CARC_COMPLETE))
        return false;
    if (only & CARC_WHOLE_FEATURES)
        return self->by.area == CARC_ON || carc_feature_is_chosen(self, root);
    carc_part part = carc_part_of(game, vertex);
    return carc_has_mark(self, part.entry, part.segment) && carc_tile_qualifies(self, part.entry);
}

#endif
