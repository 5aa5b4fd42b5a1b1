/* A whole random game, with every check. */
#include "harness/audit_parts.h"

#include <stdlib.h>
#include <string.h>

int audit_find_counter(const carc_rules *rules, const char *name)
{
    for (int i = 0; carc_rules_value_def(rules, i); i++)
        if (carc_rules_value_def(rules, i)->counter &&
            strcmp(carc_rules_value_def(rules, i)->name, name) == 0)
            return i;
    return CARC_NONE;
}

int audit_find_expansion(const carc_rules *rules, const char *name)
{
    for (int i = 0; carc_rules_expansion(rules, i); i++)
        if (strcmp(carc_rules_expansion(rules, i)->name, name) == 0)
            return i;
    return CARC_NONE;
}

typedef struct ledger {
    int scores[PLAYERS];
    int draws;    /* what the deck should have left */
    int revealed; /* tiles that have left the deck, and are nobody's yet */
    int *unseen;  /* of each tile, the copies that should be in the deck, a hand or on the board */
    bool from_hand;
    carc_move played[REMEMBERED];
    const char *problem;
} ledger;

/* A pack's judge sees the features of a tile only while it is the drawn one. */
static bool may_start_a_feud(const carc_game *game, carc_cell cell)
{
    for (int port = CARC_N; port <= CARC_W; port += 3)
        if (carc_board_edge(game, audit_across(cell, port), (carc_port)((port + 6) % 12)) ==
            CARC_CITY)
            return audit_find_expansion(carc_game_rules(game), "family-feud") != CARC_NONE;
    return false;
}

static bool fits_somewhere(const carc_game *game, int tile)
{
    const carc_tile *printed = carc_rules_tile(carc_game_rules(game), tile);

    for (int i = 0; i < carc_board_count(game) * 16; i++) {
        carc_cell cell = audit_across(carc_board_cell(game, i / 16), i / 4 % 4 * 3);
        if (audit_fits(game, printed, cell, i % 4 * 90) &&
            !carc_game_check_tile(game, tile, cell) && !may_start_a_feud(game, cell))
            return !(printed->types >> CARC_RIVER & 1); /* whose course has rules of its own */
    }
    return false;
}

static void note(void *user, const carc_game *game, const carc_event *event)
{
    ledger *seen = user;
    int sum = 0;

    if (event->type == CARC_EVENT_TILE_DRAWN) {
        seen->draws -= !seen->from_hand;
    } else if (event->type == CARC_EVENT_TILE_DEALT ||
               (event->type == CARC_EVENT_TILE_TAKEN && event->tile == CARC_NONE)) {
        seen->draws--;
    } else if (event->type == CARC_EVENT_TILE_DISCARDED) {
        seen->unseen[event->tile]--;
        if (fits_somewhere(game, event->tile))
            seen->problem = "a tile that fits is discarded";

    } else if (event->type == CARC_EVENT_TILE_TAKEN) {
        seen->draws--;
        seen->revealed++;
        seen->unseen[event->tile]--;
    } else if (event->type == CARC_EVENT_TILE_GIVEN) {
        seen->revealed--;
        seen->unseen[event->tile]++;
    } else if (event->type == CARC_EVENT_SCORED) {
        for (int i = 0; carc_event_term(event, i); i++)
            sum += carc_event_term(event, i)->points;
        if (sum != event->amount)
            seen->problem = "the terms do not explain a score";
        seen->scores[event->player] += event->amount;
    }
}

/* Adds `sign` to a tile's count for each copy in the deck, drawn, in a hand or on the board. An
 * abbey comes from none of these, and is left out. */
static void count_tiles(const carc_game *game, int *counts, int sign)
{
    for (int tile = 0; carc_rules_tile(carc_game_rules(game), tile); tile++)
        counts[tile] +=
            sign * (carc_game_tiles_left(game, tile) + (carc_game_drawn_tile(game) == tile));
    for (int player = 0; player < PLAYERS; player++) {
        int held[3];
        if (carc_game_hand(game, player) != CARC_NONE)
            counts[carc_game_hand(game, player)] += sign;
        for (int i = 0; i < carc_game_hand_tiles(game, player, held, 3); i++)
            counts[held[i]] += sign;
    }
    for (int i = 0; i < carc_board_count(game); i++)
        if (!audit_matches_anything(audit_tile_on(game, carc_board_cell(game, i))))
            counts[carc_board_tile(game, carc_board_cell(game, i))] += sign;
}

static const char *audit_tiles(const carc_game *game, ledger *seen)
{
    const char *problem = NULL;

    count_tiles(game, seen->unseen, -1);
    for (int tile = 0; carc_rules_tile(carc_game_rules(game), tile); tile++)
        problem = seen->unseen[tile] ? "tiles are not conserved" : problem;
    count_tiles(game, seen->unseen, 1);
    for (int player = 0; player < PLAYERS && carc_game_over(game); player++)
        if (seen->draws || seen->revealed || carc_game_hand(game, player) != CARC_NONE ||
            carc_game_hand_tiles(game, player, NULL, 0))
            return "the game is over with a tile to play";
    return problem;
}

int audit_figure_stride(int stride)
{
    return stride / 32 + 1;
}

static const char *audit_after_move(const carc_game *game, ledger *seen, int moves, int stride)
{
    const char *problem = seen->problem ? seen->problem : carc_game_fault(game, NULL);

    if (seen->draws != carc_game_tiles_left(game, CARC_ANY) || seen->revealed < 0)
        return "the events do not explain the deck";
    for (int player = 0; player < PLAYERS; player++)
        if (seen->scores[player] != carc_game_score(game, player))
            return "the events do not explain the scores";
    if (!problem && (moves % audit_figure_stride(stride) == 0 || carc_game_over(game)))
        problem = audit_figures(game);
    if (problem || (moves % stride != 0 && !carc_game_over(game)))
        return problem;
    problem = audit_moves_and(game, seen->played, REMEMBERED);
    problem = problem ? problem : audit_tiles(game, seen);
    return problem ? problem : audit_features(game);
}

const char *audit_watched_game(carc_game *game, carc_random *random, int stride,
                               audit_watcher *watcher, void *user)
{
    ledger seen = {.draws = carc_game_tiles_left(game, CARC_ANY)};
    int most_moves = 40 * (seen.draws + PLAYERS);
    carc_random aside = *random;
    int phase = carc_random_below(&aside, stride); /* so that a long stride samples any move */
    const char *problem = NULL;
    size_t kinds = 0;

    while (carc_rules_tile(carc_game_rules(game), (int)kinds))
        kinds++;
    seen.unseen = calloc(kinds + 1, sizeof *seen.unseen);
    if (!seen.unseen)
        return "out of memory";
    count_tiles(game, seen.unseen, 1);
    for (int player = 0; player < PLAYERS; player++)
        seen.scores[player] = carc_game_score(game, player);
    for (int moves = 0; !problem && !carc_game_over(game); moves++) {
        carc_move move = carc_game_random_move(game, random);
        seen.played[moves % REMEMBERED] = move;
        seen.from_hand = carc_game_hand(game, carc_game_turn_player(game)) != CARC_NONE ||
                         carc_move_verb(move) != CARC_VERB_DRAW;
        if (moves > most_moves)
            problem = "the game does not end";
        else if (carc_game_play_observed(game, move, note, &seen))
            problem = "a random move is illegal";
        else if (!watcher || !(problem = watcher(user, game, move)))
            problem = audit_after_move(game, &seen, moves + phase, stride);
    }
    free(seen.unseen);
    return problem;
}

const char *audit_random_game(carc_game *game, carc_random *random, int stride)
{
    return audit_watched_game(game, random, stride, NULL, NULL);
}
