/* The figures that pass a filter. */
#ifndef CARC_ENGINE_FILTER_FIGURES_H
#define CARC_ENGINE_FILTER_FIGURES_H

#include "engine/filter/selection.h"

static inline bool carc_is_exposed(const carc_game *game, int figure)
{
    const carc_stand *stand = &carc_stands_of(game)[figure];
    const carc_site *site = carc_site_at(game->rules, stand->spot);
    unsigned traits = game->rules->figure_kinds[game->rules->pieces[figure].kind].traits;

    return !(traits & CARC_FIGURE_SAFE) && !(site && site->def.shelters) &&
           !(carc_flags_of(game, carc_root_of(game, stand->vertex)) & CARC_RETIRED);
}

static inline bool carc_is_occupied(const carc_game *game, int vertex)
{
    return carc_flags_of(game, carc_root_of(game, vertex)) & CARC_HAS_FIGURE;
}

/* False if the filter names a tile or a few features, and no player's figure is on any of them. */
static CARC_FOLDED bool carc_may_find_owned(const carc_selection *self)
{
    const carc_game *game = self->game;
    bool found = false;

    if (self->root)
        return self->root > 0 && carc_is_occupied(game, self->root);
    if (self->by.area == CARC_ON && self->by.only & CARC_WHOLE_FEATURES) {
        int first_vertex = carc_laid_of(game)[self->entry].first_vertex;
        for (unsigned left = self->segments; left; left &= left - 1)
            found |= carc_is_occupied(game, first_vertex + carc_lowest_bit(left));
        return found;
    }
    if (self->by.area == CARC_ON)
        return carc_may_hold_figures(game, (unsigned)self->entry);
    if (!(self->by.only & CARC_DUE) || game->due_unlisted)
        return true;
    for (int i = 0; i < game->due_count; i++)
        found |= carc_is_occupied(game, game->due[i]);
    return found;
}

/* Of 64 figures, those of the right owner and kind that are on the board, or held. */
static CARC_FOLDED uint64_t carc_eligible_figures(const carc_selection *self, int word)
{
    const carc_figure_masks *masks = &self->game->rules->figure_masks[word];
    const carc_whereabouts *now = &carc_whereabouts_of(self->game)[word];
    uint64_t of_players =
        self->by.players ? masks->of_players[self->by.players & UINT8_MAX] : UINT64_MAX;
    uint64_t of_kinds = self->by.kinds ? 0 : masks->owned;

    for (uint32_t left = self->by.kinds; left; left &= left - 1)
        of_kinds |= masks->of_kind[carc_lowest_bit(left)];
    uint64_t wanted =
        of_players & of_kinds & (self->by.only & CARC_FOLLOWERS ? masks->followers : UINT64_MAX);
    if (self->by.only & CARC_HELD)
        return wanted & now->held;
    wanted &= now->standing;
    /* A retired feature has another type than its spots. */
    if (self->by.types && !(self->by.types >> CARC_SITE & 1)) {
        uint64_t on_types = ~masks->owned;
        for (unsigned left = self->by.types & ((1U << CARC_TYPES) - 1); left; left &= left - 1)
            on_types |= now->on_type[carc_lowest_bit(left)];
        wanted &= on_types;
    }
    return !wanted || carc_may_find_owned(self) ? wanted : wanted & ~masks->owned;
}

/* Whether an eligible figure stands where it should. */
static CARC_FOLDED bool carc_stand_qualifies(const carc_selection *self, int figure)
{
    const carc_stand *stand = &carc_stands_of(self->game)[figure];

    if (self->by.only & CARC_HELD)
        return true;
    if (!(self->by.only & CARC_WHOLE_FEATURES) && !carc_tile_qualifies(self, stand->entry))
        return false;
    return (!carc_asks_of_segments(self) ||
            carc_segment_qualifies(self, stand->vertex, carc_type_of(stand->spot))) &&
           (!(self->by.only & CARC_EXPOSED) || carc_is_exposed(self->game, figure));
}

/* Of 64 figures, those that pass. */
static CARC_FOLDED uint64_t carc_selected_figures(const carc_selection *self, int word)
{
    uint64_t figures = carc_eligible_figures(self, word);
    uint64_t passed = 0;

    if (!(self->by.area || self->by.tile_mark || self->by.only & CARC_EXPOSED ||
          carc_asks_of_segments(self)))
        return figures;
    for (uint64_t left = figures; left; left &= left - 1)
        if (carc_stand_qualifies(self, word * 64 + carc_lowest_bit(left)))
            passed |= left & -left;
    return passed;
}

#endif
