/* A game's life, and the questions about it that are not about the board. */
#include "engine/deck.h"
#include "engine/figures.h"
#include "engine/turn.h"

#include <carc/search.h>
#include <string.h>

size_t carc_game_size(const carc_rules *rules)
{
    return rules->at.size;
}

carc_game *carc_game_copy(const carc_game *game, void *memory)
{
    return memory == game ? memory : memcpy(memory, game, game->rules->at.size);
}

carc_game *carc_game_init(const carc_rules *rules, void *memory)
{
    return carc_game_copy(rules->start, memory);
}

carc_game *carc_game_clone(const carc_game *game)
{
    void *memory = carc_allocate(&game->rules->arena.allocator, game->rules->at.size);

    return memory ? carc_game_copy(game, memory) : NULL;
}

carc_game *carc_game_new(const carc_rules *rules)
{
    return carc_game_clone(rules->start);
}

void carc_game_free(carc_game *game)
{
    if (game)
        carc_release(&game->rules->arena.allocator, game);
}

const carc_rules *carc_game_rules(const carc_game *game)
{
    return game->rules;
}

const char *carc_game_play_observed(carc_game *game, carc_move move, carc_observer *observer,
                                    void *user)
{
    const char *rule = carc_game_check(game, move);
    carc_run run = carc_run_of(game, observer, user);

    if (!rule)
        carc_apply(&run, move);
    return rule;
}

const char *carc_game_play(carc_game *game, carc_move move)
{
    return carc_game_play_observed(game, move, NULL, NULL);
}

void carc_game_finish(carc_game *game)
{
    carc_run run = carc_run_of(game, NULL, NULL);

    if (!carc_game_over(game))
        carc_finish(&run);
}

bool carc_game_over(const carc_game *game)
{
    return game->step == CARC_STEP_OVER;
}

int carc_game_step(const carc_game *game)
{
    return game->step;
}

bool carc_game_chance(const carc_game *game)
{
    return game->step == CARC_STEP_DRAW;
}

int carc_game_player(const carc_game *game)
{
    return game->player;
}

int carc_game_turn_player(const carc_game *game)
{
    return game->turn_player;
}

bool carc_game_extra_turn(const carc_game *game)
{
    return game->extra_turn;
}

int carc_game_drawn_tile(const carc_game *game)
{
    return game->drawn;
}

int carc_game_tiles_left(const carc_game *game, int tile)
{
    if (tile == CARC_ANY)
        return carc_deck_size(game);
    return tile >= 0 && tile < game->rules->kind_count ? carc_copies_left(game, tile) : 0;
}

int carc_game_score(const carc_game *game, int player)
{
    return carc_is_player(game, player) ? game->scores[player] : 0;
}

int carc_game_counter(const carc_game *game, int player, int counter)
{
    if (!carc_is_player(game, player) || !carc_rules_counter(game->rules, counter))
        return 0;
    return carc_counters_of(game)[player * game->rules->counter_count + counter];
}

int carc_game_supply(const carc_game *game, int player, int figure_kind)
{
    if (!carc_is_player(game, player) || !carc_rules_figure_kind(game->rules, figure_kind))
        return 0;
    return carc_supply_of(game)[carc_supply_index(game->rules, player, figure_kind)];
}
