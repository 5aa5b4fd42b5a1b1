/* Boards and rules: their lives, and questions about them. */
#include "poachers/model.h"
#include "support/unicode.h"

#include <string.h>

const char *const poachers_colour_names[] = {"forest", "field", "water", NULL};
const char *const poachers_animal_names[] = {"boar", "deer", "duck", NULL};

const char *poachers_colour_name(poachers_colour colour)
{
    return (unsigned)colour < COLOURS ? poachers_colour_names[colour] : NULL;
}

const char *poachers_animal_name(poachers_colour colour)
{
    return (unsigned)colour < COLOURS ? poachers_animal_names[colour] : NULL;
}

void poachers_board_free(poachers_board *board)
{
    if (board && atomic_fetch_sub(&board->holders, 1) == 1)
        carc_arena_release(&board->arena);
}

const poachers_place *poachers_board_area(const poachers_board *board, int index)
{
    return index >= 0 && index < board->area_count ? &board->areas[index].place : NULL;
}

const poachers_place *poachers_board_hideout(const poachers_board *board, int index)
{
    return index >= 0 && index < board->hideout_count ? &board->hideouts[index].place : NULL;
}

const poachers_place *poachers_board_den(const poachers_board *board, int index)
{
    return index >= 0 && index < DENS ? &board->dens[index].place : NULL;
}

const poachers_place *poachers_board_lodge(const poachers_board *board)
{
    return &board->lodge;
}

poachers_rules *poachers_rules_make(carc_source *source, const carc_node *node,
                                    const poachers_board *board, poachers_rules_def def)
{
    static const char *const names[MAX_PLAYERS] = {"Keeper 1", "Keeper 2", "Keeper 3", "Keeper 4",
                                                   "Keeper 5"};
    carc_arena arena = {.allocator = board->arena.allocator};
    int most = board->numbered < MAX_POACHERS ? board->numbered : MAX_POACHERS;

    if (def.players < 2 || def.players > MAX_PLAYERS)
        carc_error(source, node, "bad-value", "", "a game has 2 to %d players, not %d", MAX_PLAYERS,
                   def.players);
    else if (def.poachers < 0 || def.poachers > most)
        carc_error(source, node, "bad-value", "each starts on a numbered hideout",
                   "this board takes 1 to %d poachers, not %d", most, def.poachers);
    else if (def.first_player < 0 || def.first_player >= def.players)
        carc_error(source, node, "bad-value", "players count from 0",
                   "there is no player %d to start", def.first_player);
    poachers_rules *rules =
        carc_source_ok(source) ? carc_arena_array(&arena, 1, sizeof *rules) : NULL;
    for (int i = 0; rules && i < def.players; i++) {
        const char *name = def.names && def.names[i] ? def.names[i] : names[i];
        rules->names[i] = carc_arena_string(&arena, name, strlen(name));
        if (!carc_utf8_valid(name))
            carc_error(source, node, "bad-value", "", "the name of player %d is not UTF-8", i + 1);
    }
    source->no_memory |= arena.failed;
    if (!rules || !carc_source_ok(source)) {
        carc_arena_release(&arena);
        return NULL;
    }
    rules->arena = arena;
    atomic_init(&rules->holders, 1);
    rules->board = carc_unconst(board);
    atomic_fetch_add(&rules->board->holders, 1);
    rules->players = def.players;
    rules->poachers = def.poachers ? def.poachers : def.players;
    rules->first_player = def.first_player;
    return rules;
}

poachers_rules *poachers_rules_new(const poachers_board *board, const poachers_rules_def *def,
                                   carc_report *report)
{
    carc_source source = carc_source_begin(&board->arena.allocator, NULL, report);
    poachers_rules_def known;

    if (!carc_copy_def(&known, sizeof known, def))
        carc_error(&source, NULL, "bad-value", "set it to sizeof(poachers_rules_def)",
                   "the definition's `size` is not set, or it needs a newer library");
    known.players = known.players ? known.players : 2;
    poachers_rules *rules = poachers_rules_make(&source, NULL, board, known);
    carc_source_end(&source);
    return rules;
}

void poachers_rules_free(poachers_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->holders, 1) > 1)
        return;
    poachers_board_free(rules->board);
    carc_arena_release(&rules->arena);
}

const poachers_board *poachers_rules_board(const poachers_rules *rules)
{
    return rules->board;
}

int poachers_rules_player_count(const poachers_rules *rules)
{
    return rules->players;
}

int poachers_rules_poacher_count(const poachers_rules *rules)
{
    return rules->poachers;
}

const char *poachers_rules_player_name(const poachers_rules *rules, int player)
{
    return player >= 0 && player < rules->players ? rules->names[player] : NULL;
}
