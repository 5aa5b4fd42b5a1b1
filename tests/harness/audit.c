#include "harness/audit.h"

#include <stdlib.h>
#include <string.h>

enum { SEGMENTS = 16, MOST = 8192 };

typedef struct piece {
    carc_cell cell;
    int segment;
} piece;

static const carc_tile *tile_on(const carc_game *game, carc_cell cell)
{
    return carc_rules_tile(carc_game_rules(game), carc_board_tile(game, cell));
}

static bool touches(const carc_game *game, piece at, int port)
{
    int printed = (port + 12 - carc_board_rotation(game, at.cell) / 30) % 12;

    return carc_tile_segment(tile_on(game, at.cell), at.segment)->ports >> printed & 1;
}

static int facing_port(int port)
{
    return (port / 3 + 2) % 4 * 3 + 2 - port % 3;
}

static carc_cell across(carc_cell cell, int port)
{
    return (carc_cell){cell.x + (port / 3 == 1) - (port / 3 == 3),
                       cell.y + (port / 3 == 2) - (port / 3 == 0)};
}

static carc_spot spot_of(const carc_game *game, piece at)
{
    carc_spot spots[SEGMENTS];

    carc_board_spots(game, at.cell, spots, SEGMENTS);
    return spots[at.segment];
}

/* Whether one of the first `count` pieces is `at`, or any on its cell if its segment is negative.
 */
static bool among(const piece *pieces, int count, piece at)
{
    for (int i = 0; i < count; i++)
        if (pieces[i].cell.x == at.cell.x && pieces[i].cell.y == at.cell.y &&
            (at.segment < 0 || pieces[i].segment == at.segment))
            return true;
    return false;
}

static int flood(const carc_game *game, piece *pieces, int *open)
{
    int count = 1;

    for (int i = 0; i < count; i++)
        for (int port = 0; port < 12; port++) {
            if (!touches(game, pieces[i], port))
                continue;
            piece next = {across(pieces[i].cell, port), 0};
            if (!tile_on(game, next.cell)) {
                ++*open;
                continue;
            }
            while (!touches(game, next, facing_port(port)))
                next.segment++;
            if (!among(pieces, count, next))
                pieces[count++] = next;
        }
    return count;
}

static int empty_around(const carc_game *game, carc_cell cell)
{
    int count = 0;

    for (int i = 0; i < 9; i++)
        count += !tile_on(game, (carc_cell){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
    return count;
}

/* Adds the cities that a piece of field borders to the `count` known ones. */
static int add_cities(const carc_game *game, piece at, carc_spot *cities, int count)
{
    const carc_tile *tile = tile_on(game, at.cell);

    for (int i = 0; i < tile->segment_count; i++) {
        if (!(carc_tile_segment(tile, i)->ports & carc_tile_segment(tile, at.segment)->borders))
            continue;
        int known = 0;
        cities[count] = carc_feature_id(game, spot_of(game, (piece){at.cell, i}));
        while (cities[known] != cities[count])
            known++;
        count += known == count;
    }
    return count;
}

static const char *audit_feature(const carc_game *game, piece first, int *segments)
{
    piece pieces[MOST];
    carc_spot cities[MOST];
    carc_spot id = spot_of(game, first);
    int open = 0;
    int tiles = 0;
    int pennants = 0;
    int city_count = 0;

    pieces[0] = first;
    int count = flood(game, pieces, &open);
    for (int i = 0; i < count; i++) {
        const carc_segment *segment =
            carc_tile_segment(tile_on(game, pieces[i].cell), pieces[i].segment);
        if (carc_feature_id(game, spot_of(game, pieces[i])) != id)
            return "joined segments are in different features";
        tiles += !among(pieces, i, (piece){pieces[i].cell, -1});
        for (int j = 0; j < segment->mark_count; j++)
            pennants += strcmp(segment->marks[j], "pennant") == 0;
        city_count = add_cities(game, pieces[i], cities, city_count);
    }
    if (carc_spot_type(id) == CARC_MONASTERY || carc_spot_type(id) == CARC_GARDEN)
        open = empty_around(game, first.cell);
    *segments += count;
    if (carc_feature_spots(game, id, NULL, 0) != count ||
        carc_feature_cells(game, id, NULL, 0) != tiles)
        return "a feature has the wrong segments or tiles";
    if (carc_feature_open_ends(game, id) != open ||
        carc_feature_complete(game, id) != (open == 0 && carc_spot_type(id) != CARC_FIELD))
        return "a feature has the wrong open ends";
    if (carc_feature_marks(game, id, carc_rules_find_mark(carc_game_rules(game), "pennant")) !=
        pennants)
        return "a feature has the wrong pennants";
    return carc_feature_cities(game, id, NULL, 0) == city_count ? NULL
                                                                : "a field has the wrong cities";
}

const char *audit_features(const carc_game *game)
{
    const char *problem = NULL;
    int flooded = 0;
    int laid = 0;

    for (int i = 0; i < carc_board_count(game); i++) {
        piece at = {carc_board_cell(game, i), 0};
        for (; at.segment < tile_on(game, at.cell)->segment_count && !problem; at.segment++, laid++)
            if (carc_feature_id(game, spot_of(game, at)) == spot_of(game, at))
                problem = audit_feature(game, at, &flooded);
    }
    return problem ? problem : flooded == laid ? NULL : "a segment is in no feature, or in two";
}

const char *audit_figures(const carc_game *game)
{
    const carc_rules *rules = carc_game_rules(game);
    const carc_figure_kind *kind;
    int missing[8][32] = {{0}};

    for (int figure = 0; figure < carc_figure_count(game); figure++) {
        carc_spot stand = carc_figure_spot(game, figure);
        int owner = carc_figure_owner(game, figure);
        if (owner == CARC_NONE || !stand)
            continue;
        missing[owner][carc_figure_kind_of(game, figure)]++;
        if (carc_game_chance(game) && carc_feature_complete(game, stand))
            return "a figure was left on a completed feature";
    }
    for (int i = 0; (kind = carc_rules_figure_kind(rules, i)); i++)
        for (int player = 0; player < carc_rules_player_count(rules) && !kind->neutral; player++)
            if (carc_game_supply(game, player, i) + missing[player][i] != kind->count)
                return "figures are not conserved";
    return NULL;
}

static int count_fits(const carc_game *game)
{
    const carc_tile *tile = carc_rules_tile(carc_game_rules(game), carc_game_drawn_tile(game));
    carc_cell cells[MOST];
    int open = carc_board_open_cells(game, cells, MOST);
    int fits = 0;

    for (int i = 0; i < open * tile->rotations; i++) {
        int clashes = 0;
        for (int port = CARC_N; port < 12; port += 3) {
            carc_cell next = across(cells[i % open], port);
            clashes += tile_on(game, next) &&
                       carc_tile_edge(tile, i / open * 90, port) !=
                           carc_tile_edge(tile_on(game, next), carc_board_rotation(game, next),
                                          facing_port(port));
        }
        fits += clashes == 0;
    }
    return fits;
}

static int by_number(const void *a, const void *b)
{
    return (*(const carc_move *)a > *(const carc_move *)b) -
           (*(const carc_move *)a < *(const carc_move *)b);
}

const char *audit_moves(const carc_game *game)
{
    carc_move moves[MOST];
    int count = carc_game_legal(game, moves, MOST);
    char text[400];

    if (count > MOST || (count == 0) != carc_game_over(game))
        return "a game has legal moves exactly until it is over";
    qsort(moves, (size_t)count, sizeof *moves, by_number);
    for (int i = 0; i < count; i++) {
        carc_move again;
        carc_move_format(carc_game_rules(game), moves[i], text, sizeof text);
        if (i > 0 && moves[i] == moves[i - 1])
            return "a move is listed twice";
        if (carc_game_check(game, moves[i]) || carc_move_parse(game, text, &again) ||
            again != moves[i])
            return "a listed move is refused, or changed by its text";
    }
    if (carc_game_step(game) != CARC_STEP_PLACE)
        return NULL;
    bool may_veto = carc_rules_expansion(carc_game_rules(game), 0) != NULL;
    return count == count_fits(game) || (may_veto && count < count_fits(game))
               ? NULL
               : "the placements are not those that fit";
}

typedef struct ledger {
    int scores[8];
    int discards;
    bool terms_disagree;
} ledger;

static void note(void *user, const carc_game *game, const carc_event *event)
{
    ledger *seen = user;
    int sum = 0;

    (void)game;
    seen->discards += event->type == CARC_EVENT_TILE_DISCARDED;
    if (event->type != CARC_EVENT_SCORED)
        return;
    for (int i = 0; carc_event_term(event, i); i++)
        sum += carc_event_term(event, i)->points;
    seen->terms_disagree |= sum != event->amount;
    seen->scores[event->player] += event->amount;
}

static int tiles_in_play(const carc_game *game)
{
    return carc_board_count(game) + carc_game_tiles_left(game, CARC_ANY) +
           (carc_game_drawn_tile(game) != CARC_NONE);
}

const char *audit_random_game(carc_game *game, carc_random *random, int stride)
{
    ledger seen = {0};
    int tiles = tiles_in_play(game);
    const char *problem = NULL;

    for (int moves = 0; !problem && !carc_game_over(game); moves++) {
        if (moves > 20 * tiles)
            return "the game does not end";
        if (carc_game_play_observed(game, carc_game_random_move(game, random), note, &seen))
            return "a random move is illegal";
        if (tiles_in_play(game) + seen.discards != tiles)
            return "tiles are not conserved";
        for (int player = 0; player < 8; player++)
            if (seen.terms_disagree || seen.scores[player] != carc_game_score(game, player))
                return "the events do not explain the scores";
        problem =
            moves % (stride / 32 + 1) == 0 || carc_game_over(game) ? audit_figures(game) : NULL;
        if (!problem && (moves % stride == stride - 1 || carc_game_over(game)))
            problem = audit_moves(game) ? audit_moves(game) : audit_features(game);
    }
    return problem;
}
