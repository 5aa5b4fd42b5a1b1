/* Reading a position: the order of its parts, the deck, the players and the turn. */
#include "engine/pieces/deck.h"
#include "engine/setup/build.h"
#include "position/reader.h"

#include <limits.h>

enum { MOST_POINTS = 1000000000, MOST_GRANTS = 10000 };

/* A member of the position or, failing that, of its bookkeeping; or NULL. */
static const carc_node *kept(const carc_reader *reader, const carc_node *node, const char *key)
{
    return carc_stated(node, key) ? carc_stated(node, key) : carc_stated(reader->bookkeeping, key);
}

/* The first item of a list that has one for each player, or NULL. */
static const carc_node *for_each_player(carc_reader *reader, const carc_node *list)
{
    if (!carc_expect_list(reader->source, list))
        return NULL;
    if (carc_item_count(list) == reader->rules->players)
        return list->first;
    carc_error(reader->source, list, "bad-value", "follow the order of the record's \"players\"",
               "\"%s\" must have one item for each of the %d players, not %d", list->key,
               reader->rules->players, carc_item_count(list));
    return NULL;
}

static bool can_be_drawn(carc_reader *reader, const carc_node *node, int tile, int copies)
{
    const carc_design *design = &reader->rules->designs[tile];

    if (copies <= design->in_deck)
        return carc_use_copies(reader, node, tile, copies);
    carc_error(reader->source, node, "too-many-tiles", "check the record's \"sets\"",
               "a whole deck has %d of the tile \"%s\", not %d", design->in_deck, design->tile->id,
               copies);
    return false;
}

static void read_tiles_left(carc_reader *reader, const carc_node *object, carc_stock *stock)
{
    for (const carc_node *member = carc_expect_object(reader->source, object) ? object->first
                                                                              : NULL;
         member; member = member->next) {
        carc_node key = carc_key_of(member);
        int tile = carc_find_tile(reader, &key, member->key);
        int copies = 0;
        if (carc_read_int(reader->source, member, 0, CARC_MAX_TILES, &copies) &&
            tile != CARC_NONE && can_be_drawn(reader, member, tile, copies))
            stock->copies[tile] = (int16_t)copies;
    }
}

/* All that a new game has in its deck and on its board, less what the position has used. */
static void leave_the_rest(const carc_reader *reader, carc_stock *stock)
{
    const carc_game *start = reader->rules->start;

    for (int laid = 1; laid <= start->tiles; laid++)
        stock->copies[carc_pose_of(start, laid)->design->index]++;
    for (int tile = 0; tile < reader->rules->design_count; tile++) {
        int left = stock->copies[tile] + carc_copies_left(start, tile) - reader->used[tile];
        int most = reader->rules->designs[tile].in_deck;
        stock->copies[tile] = (int16_t)(left < 0 ? 0 : left < most ? left : most);
    }
}

/* Returns how many of them are unseen. */
static int read_hand_tiles(carc_reader *reader, const carc_node *list, carc_hand *hand)
{
    int unseen = 0;

    if (!carc_expect_list(reader->source, list))
        return 0;
    if (carc_item_count(list) > reader->rules->hand) {
        carc_error(reader->source, list, "bad-value", "check the option \"hand\"",
                   "a hand of this game has at most %d tiles, not %d", reader->rules->hand,
                   carc_item_count(list));
        return 0;
    }
    for (const carc_node *item = list->first; item; item = item->next) {
        int tile = json_is_null(item->json) ? CARC_UNSEEN : carc_read_tile(reader, item);
        unseen += tile == CARC_UNSEEN;
        if (tile == CARC_UNSEEN || (tile != CARC_NONE && can_be_drawn(reader, item, tile, 1)))
            hand->tiles[item->index] = (int16_t)(tile + 1);
    }
    return unseen;
}

static void read_stock(carc_reader *reader, const carc_node *node, const carc_node *first_player,
                       carc_stock *stock)
{
    int total = 0;
    int unseen = 0;

    for (const carc_node *player = first_player; player; player = player->next) {
        unseen += read_hand_tiles(reader, carc_stated(player, "hand_tiles"),
                                  &stock->hand_tiles[player->index]);
        const carc_node *hand = carc_stated(player, "hand");
        int tile = carc_read_tile(reader, hand);
        if (tile != CARC_NONE && can_be_drawn(reader, hand, tile, 1))
            stock->hand[player->index] = (int16_t)(tile + 1);
    }
    if (carc_stated(node, "tiles_left"))
        read_tiles_left(reader, carc_stated(node, "tiles_left"), stock);
    else
        leave_the_rest(reader, stock);
    for (int tile = 0; tile < reader->rules->design_count; tile++)
        total += stock->copies[tile];
    if (unseen > total) {
        carc_error(reader->source, carc_stated(node, "players"), "too-many-tiles",
                   "unseen tiles count among \"tiles_left\"",
                   "the hands hold %d unseen tiles, but only %d tiles are left", unseen, total);
        reader->whole = false;
        return;
    }
    stock->buried = unseen;
    carc_read_int(reader->source, carc_stated(node, "buried"), unseen, total, &stock->buried);
}

/* A supply follows from the figures, so it is only compared, and only if they are all in place. */
static void check_supply(carc_reader *reader, const carc_node *object, int player, bool compare)
{
    for (const carc_node *member = carc_expect_object(reader->source, object) ? object->first
                                                                              : NULL;
         member; member = member->next) {
        carc_node key = carc_key_of(member);
        int kind = carc_find_figure_kind(reader, &key, member->key);
        int left = carc_game_supply(reader->game, player, kind);
        int stated;
        if (carc_read_int(reader->source, member, 0, CARC_MAX_FIGURES_EACH, &stated) &&
            kind != CARC_NONE && compare && stated != left)
            carc_warning(reader->source, member, "supply-differs",
                         "\"figures\" is what counts: check it, or leave the supply out",
                         "the figures that are listed leave this player %d, not %d", left, stated);
    }
}

static void read_players(carc_reader *reader, const carc_node *first, bool sound)
{
    static const char *const keys[] = {"name", "supply", "counters", "hand", "hand_tiles", NULL};

    for (const carc_node *player = first; player; player = player->next)
        if (carc_read_object(reader, player, keys)) {
            check_supply(reader, carc_stated(player, "supply"), player->index, sound);
            carc_read_counters(reader, carc_stated(player, "counters"), player->index);
        }
}

static void read_last_round(carc_reader *reader, const carc_node *node)
{
    carc_game *game = reader->game;
    int turns;

    if (!carc_read_int(reader->source, node, 0, reader->rules->players - 1, &turns))
        return;
    if (!carc_has_last_round(reader->rules) || carc_deck_size(game) > 0)
        carc_error(reader->source, node, "bad-value", "leave it out", "%s",
                   carc_has_last_round(reader->rules)
                       ? "the last round comes only once the deck is empty"
                       : "no expansion of this game has a last round");
    game->phase = CARC_IN_LAST_ROUND;
    game->late_turns = (uint8_t)turns;
    game->extra_turn = true;
}

static void read_ending(carc_reader *reader, const carc_node *node)
{
    carc_game *game = reader->game;
    int resigned = carc_read_player(reader, carc_stated(node, "resigned"));

    carc_read_bool(reader->source, carc_stated(node, "over"), &reader->over);
    reader->over |= resigned != CARC_NONE;
    game->resigned = (uint8_t)(resigned + 1);
}

static void read_withdrawn(carc_reader *reader, const carc_node *list)
{
    carc_game *game = reader->game;

    for (const carc_node *item = carc_items(reader->source, list); item; item = item->next) {
        int player = carc_read_player(reader, item);
        if (player == CARC_NONE)
            continue;
        const char *problem = game->withdrawn[player] ? "is listed twice"
                              : game->hand[player] || carc_game_hand_tiles(game, player, NULL, 0)
                                  ? "holds a tile"
                              : carc_figure_next(game, player, CARC_ANY, CARC_NONE) != CARC_NONE
                                  ? "has a figure on the board"
                              : !reader->over && player == game->turn_player ? "is on turn"
                              : !reader->over && carc_players_in(game) <= 2
                                  ? "leaves too few to play on, yet the game is not \"over\""
                                  : NULL;
        if (problem)
            carc_error(reader->source, item, "bad-value", "check who has withdrawn",
                       "this player has withdrawn, and %s", problem);
        else
            game->withdrawn[player] = (uint8_t)(item->index + 1);
    }
    carc_seat_players(game);
}

static void read_turn(carc_reader *reader, const carc_node *node)
{
    carc_source *source = reader->source;
    carc_game *game = reader->game;
    int player = carc_read_player(reader, carc_stated(node, "player"));
    int turn_player = carc_read_player(reader, carc_stated(node, "turn_player"));
    int placer = carc_read_player(reader, kept(reader, node, "last_placer"));
    int chances = 0;

    if (turn_player == CARC_NONE)
        turn_player = player == CARC_NONE ? 0 : player;
    game->player = game->turn_player = turn_player;
    carc_read_bool(source, carc_stated(node, "extra_turn"), &game->extra_turn);
    carc_read_int(source, kept(reader, node, "turns_granted"), 0, MOST_GRANTS, &game->extra_turns);
    read_last_round(reader, kept(reader, node, "last_round"));
    game->last_placer = (uint8_t)(placer == CARC_NONE ? carc_usual_placer(game) : placer);
    carc_read_int(source, kept(reader, node, "chances"), 0, INT_MAX, &chances);
    game->chances = (uint32_t)chances;
    for (const carc_node *item = for_each_player(reader, carc_stated(node, "scores")); item;
         item = item->next)
        carc_read_int(source, item, -MOST_POINTS, MOST_POINTS, &game->scores[item->index]);
    carc_read_bool(source, kept(reader, node, "prepared"), &game->prepared);
    if (reader->over) {
        game->step = CARC_STEP_OVER;
        game->phase = CARC_DONE;
    }
}

static bool can_open_turn(const carc_rules *rules, int step)
{
    return step == CARC_STEP_DRAW || step == CARC_STEP_OVER ||
           (step > CARC_STEP_OVER && carc_opens_turn(rules->steps[step].def.timing));
}

/* The protocol's state may come from the middle of a turn, of which a position holds too little. */
static void check_moment(carc_reader *reader, const carc_node *node)
{
    const carc_node *named = carc_stated(node, "step");
    const carc_node *at = carc_stated(node, "drawn");
    int step = carc_find_named(reader, named, carc_read_string(reader->source, named),
                               carc_rules_step, "step");
    const carc_node *flag = carc_stated(reader->bookkeeping, "mid_turn");
    bool mid_turn = false;

    carc_read_bool(reader->source, flag, &mid_turn);
    if (mid_turn && !at)
        at = flag;
    if (step != CARC_NONE && !can_open_turn(reader->rules, step))
        at = named;
    if (at)
        carc_error(reader->source, at, "mid-turn",
                   "take the position before the turn, and put the turn's moves in \"moves\"",
                   "a position stands between turns, and this is the middle of one");
}

static void read_bookkeeping(carc_reader *reader, const carc_node *object)
{
    static const char *const keys[] = {"values",        "scored",     "due",         "states",
                                       "turns_granted", "last_round", "last_placer", "chances",
                                       "prepared",      "mid_turn",   "options",     NULL};

    if (carc_read_object(reader, object, keys))
        reader->bookkeeping = object;
}

bool carc_position_read(carc_source *source, const carc_node *node, const carc_rules *rules,
                        carc_game *game)
{
    static const char *const keys[] = {
        "board", "figures", "players", "values", "links", "retired", "scored", "states",
        "tiles_left", "buried", "scores", "player", "turn_player", "extra_turn", "turns_granted",
        "last_round", "last_placer", "chances", "over", "resigned", "step", "drawn", "due",
        "prepared", "bookkeeping", "withdrawn",
        /* The rest of the protocol's reply, which follows from those. */
        "ok", "id", "game", "chance", "scores_if_ended", "ranking", "fault", "moves", "can_redo",
        "undo_is_chance", "markers", "ignored", NULL};
    carc_reader reader = {.source = source, .rules = rules, .game = game};
    carc_stock *stock = carc_arena_array(&source->arena, 1, sizeof *stock);
    int errors = source->errors;

    reader.used = carc_arena_array(&source->arena, rules->design_count, sizeof *reader.used);
    if (!stock || !reader.used || !carc_read_object(&reader, node, keys))
        return false;
    for (int i = 0; i < rules->instance_count; i++)
        reader.has_plugin |= !rules->instances[i].builtin;
    read_bookkeeping(&reader, carc_stated(node, "bookkeeping"));
    const carc_node *first_player = for_each_player(&reader, carc_stated(node, "players"));

    carc_empty_table(game, rules);
    carc_read_board(&reader, carc_require(source, node, "board"));
    read_stock(&reader, node, first_player, stock);
    if (reader.whole)
        carc_position_derive(game, stock);
    carc_read_links(&reader, carc_stated(node, "links"));
    carc_read_figures(&reader, carc_stated(node, "figures"));
    read_players(&reader, first_player, source->errors == errors);
    carc_position_settle(game);
    carc_read_finished(&reader, kept(&reader, node, "scored"), CARC_SCORED);
    carc_read_finished(&reader, kept(&reader, node, "due"), 0);
    carc_read_finished(&reader, carc_stated(node, "retired"), CARC_SCORED | CARC_RETIRED);
    read_ending(&reader, node);
    carc_read_values(&reader, carc_stated(node, "values"),
                     carc_stated(reader.bookkeeping, "values"));
    carc_read_states(&reader, kept(&reader, node, "states"));
    read_turn(&reader, node);
    read_withdrawn(&reader, carc_stated(node, "withdrawn"));
    check_moment(&reader, node);
    return reader.whole && source->errors == errors;
}

int carc_stated_position_version(const carc_node *node)
{
    return carc_stated(node, "bookkeeping") || carc_stated(node, "due") ||
                   carc_stated(node, "withdrawn") || carc_stated(node, "prepared")
               ? 3
               : 2;
}
