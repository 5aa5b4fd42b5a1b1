#include "engine/deck.h"

#include "engine/hooks.h"

void carc_deck_fill(carc_game *game)
{
    int total = 0;

    for (int kind = 0; kind < carc_deck_lanes(game->rules); kind++) {
        total += carc_rules_tile_copies(game->rules, kind);
        carc_edit_deck(game)[kind] = (int16_t)total;
    }
    game->review_draws = true;
}

/* Holds back the tiles that `vetoes` object to. The deck stays whole until all have been asked,
 * since they may look at it. */
static void sort_deck(carc_game *game, const carc_hook *vetoes)
{
    int16_t copies[CARC_MAX_KINDS]; /* negative if held back */
    int kinds = game->rules->kind_count;
    int total = 0;

    for (int kind = 0; kind < kinds; kind++) {
        int left = carc_copies_left(game, kind);
        copies[kind] = (int16_t)(left && carc_objection(game, vetoes,
                                                        carc_pack_move(CARC_VERB_DRAW, 0, kind, 0))
                                     ? -left
                                     : left);
    }
    game->held_back = 0;
    for (int kind = 0; kind < kinds; kind++) {
        int held = copies[kind] < 0 ? -copies[kind] : 0;
        total += copies[kind] + held;
        game->held_back += held;
        carc_edit_held(game)[kind] = (uint16_t)held;
        carc_edit_deck(game)[kind] = (int16_t)total;
    }
    for (int kind = kinds; kind < carc_deck_lanes(game->rules); kind++)
        carc_edit_deck(game)[kind] = (int16_t)total;
}

void carc_deck_review(carc_game *game)
{
    const carc_hook *vetoes = game->rules->verbs[CARC_VERB_DRAW].vetoes;

    game->review_draws = false;
    if (!vetoes)
        return;
    sort_deck(game, vetoes);
    if (carc_drawable(game) == 0) {
        sort_deck(game, NULL);
        game->review_draws = true;
    }
}
