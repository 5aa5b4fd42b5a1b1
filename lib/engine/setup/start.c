/* The position before the first move, and the tiles that expansions ask for in it. */
#include "engine/board/board.h"
#include "engine/hooks/values.h"
#include "engine/pieces/deck.h"
#include "engine/pieces/figures.h"
#include "engine/scoring/queue.h"
#include "engine/setup/build.h"
#include "engine/turn/order.h"

static const carc_tileset *block_with(const carc_rules *rules, int tile)
{
    for (int i = 0; i < rules->set_count; i++)
        for (int j = 0; j < rules->sets[i]->block_count; j++)
            if (carc_find_block_tile(rules, rules->sets[i], rules->sets[i]->block[j].tile) == tile)
                return rules->sets[i];
    return NULL;
}

void carc_setup_start(carc_setup *setup, int tile, carc_cell cell, int rotation, int order)
{
    carc_rules *rules = setup->rules;
    bool in_deck = carc_rules_tile(rules, tile) && rules->designs[tile].in_deck > 0;
    const carc_tileset *block =
        carc_rules_block_copies(rules, tile) ? block_with(rules, tile) : NULL;
    carc_start *start = carc_arena_array(&rules->arena, 1, sizeof *start);
    carc_start **link = &rules->starts;

    rules->block = rules->block ? rules->block : block;
    if (block || !carc_setup_allocated(setup, start) ||
        !carc_setup_expect(setup, in_deck, "a start tile is in the deck or in a start block") ||
        !carc_setup_expect(setup, carc_square_of(cell) && rotation % 90 == 0,
                           "a start tile has a cell and a rotation"))
        return;
    while (*link && (*link)->order <= order)
        link = &(*link)->next;
    *start = (carc_start){tile, rotation / 90 & 3, order, carc_square_of(cell), *link};
    *link = start;
}

static bool is_asked_for(const carc_rules *rules, int tile)
{
    const carc_start *start = rules->starts;

    while (start && start->tile != tile)
        start = start->next;
    return start != NULL;
}

/* The first set with a start of its own, passing over any that an expansion asked for. */
static const carc_tileset *usual_start(const carc_rules *rules)
{
    for (int i = 0; i < rules->set_count; i++) {
        const carc_tileset *set = rules->sets[i];
        int tile = set->start ? carc_rules_find_tile(rules, set->start->id) : CARC_NONE;
        if (set->block_count ? !rules->block || !carc_tileset_same(set, rules->block)
                             : tile != CARC_NONE && rules->designs[tile].in_deck > 0 &&
                                   !is_asked_for(rules, tile))
            return set;
    }
    return NULL;
}

/* A block hangs together, so each pass lays at least one more of its tiles. */
static void lay_block(carc_game *game, const carc_tileset *set)
{
    for (int pass = 0; pass < set->block_count; pass++)
        for (const carc_block_tile *item = set->block; item < set->block + set->block_count;
             item++) {
            uint32_t square = carc_square_of((carc_cell){item->x, item->y});
            if (carc_slot_at(game, square) >= 0)
                carc_board_lay(game,
                               carc_find_block_tile(game->rules, set, item->tile) * 4 + item->turns,
                               square);
        }
}

static bool lay_from_deck(carc_game *game, int tile, int turns, uint32_t square)
{
    int slot = carc_slot_at(game, square);

    if (slot < 0 || !carc_fits_slot(game, &game->rules->poses[tile * 4 + turns], slot))
        return false;
    carc_deck_take(game, tile);
    carc_board_lay(game, tile * 4 + turns, square);
    return true;
}

/* Returns a tile that found no place, or CARC_NONE. */
static int lay_start_tiles(carc_game *game)
{
    for (const carc_start *start = game->rules->starts; start; start = start->next)
        if (!carc_copies_laid(game, start->tile))
            lay_from_deck(game, start->tile, start->turns, start->square);
    for (const carc_start *start = game->rules->starts; start; start = start->next)
        if (!carc_copies_laid(game, start->tile))
            return start->tile;
    return CARC_NONE;
}

void carc_empty_table(carc_game *game, const carc_rules *rules)
{
    memset(game, 0, rules->at.size);
    game->rules = rules;
    game->drawn = CARC_NONE;
    game->hand_size = (uint8_t)rules->hand;
    carc_seat_players(game);
    carc_figures_begin(game);
    carc_values_begin(game);
    carc_board_begin(game);
}

bool carc_set_out_start(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    const carc_tileset *usual = usual_start(rules);
    bool asked = rules->starts || rules->block;
    const carc_tileset *block = asked ? rules->block : usual;
    carc_game *game = rules->start;

    if (!usual && !asked) {
        carc_error(source, recipe->sets_node, "no-start",
                   "add the set \"base\", or give one of the sets a \"start\"",
                   "none of the sets has a start tile");
        return false;
    }
    carc_empty_table(game, rules);
    carc_deck_fill(game, NULL);
    if (block)
        lay_block(game, block);
    if (usual && usual->start && asked)
        carc_deck_take(game, carc_rules_find_tile(rules, usual->start->id));
    else if (usual && usual->start)
        lay_from_deck(game, carc_rules_find_tile(rules, usual->start->id), 0,
                      carc_square_of((carc_cell){0, 0}));
    int homeless = lay_start_tiles(game);
    if (homeless != CARC_NONE) {
        carc_error(source, recipe->sets_node, "no-start",
                   "leave out one of the expansions that choose a start",
                   "the start tile \"%s\" has no place beside the other start tiles",
                   rules->designs[homeless].tile->id);
        return false;
    }
    carc_settle_board(game);
    CARC_RUN(run, game, NULL, NULL);
    game->resolving = true;
    carc_announce(&run, CARC_EVENT_GAME_BEGAN, CARC_NONE);
    carc_begin_play(&run);
    game->resolving = false;
    return true;
}
