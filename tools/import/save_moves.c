/* A save's messages as our moves. */
#include "save.h"
#include "support/json.h"

#include <stdlib.h>
#include <string.h>

typedef struct replay {
    carc_source *source;
    carc_record *record;
    const carc_game *game;
    carc_game *trial;
    frame start;
    const carc_node **messages; /* those that no UNDO cancels */
    int count, turns, kinds;
    int *surplus; /* by tile: copies to discard as soon as they fit nowhere */
} replay;

static const char *text_at(const carc_node *object, const char *key)
{
    const carc_node *member = carc_member(object, key);

    return member && json_is_string(member->json) ? json_string_value(member->json) : "";
}

static bool fail(const replay *self, const carc_node *message, const char *problem)
{
    carc_error(self->source, message, "illegal-move", "the messages after it are not checked",
               "message %d, %.40s, cannot be replayed: %s", message->index + 1,
               text_at(message, "type"), problem);
    return false;
}

/* Returns the rule that the move breaks, or NULL once it is played. */
static const char *attempt(replay *self, carc_move_def def)
{
    def.size = sizeof def;
    carc_move move = carc_move_make(carc_game_rules(self->game), &def);
    const char *rule = carc_game_check(self->game, move);

    if (!rule)
        cli_need(carc_record_play(self->record, move, NULL) ? self : NULL);
    return rule;
}

static const char *draw(replay *self, int tile)
{
    return attempt(self, (carc_move_def){.verb = CARC_VERB_DRAW, .tile = tile});
}

/* JCloisterZone sends no PASS when there is nothing to decline. */
static const char *skip_action(replay *self)
{
    return carc_game_step(self->game) == CARC_STEP_ACTION
               ? attempt(self, (carc_move_def){.verb = CARC_VERB_PASS})
               : NULL;
}

/* The trial game after drawing `tile`, or NULL if that cannot be drawn. */
static const carc_game *after_drawing(const replay *self, int tile)
{
    carc_move move = carc_move_make(
        carc_game_rules(self->game),
        &(carc_move_def){.size = sizeof(carc_move_def), .verb = CARC_VERB_DRAW, .tile = tile});

    if (carc_game_check(self->game, move))
        return NULL;
    carc_game_play(carc_game_copy(self->game, self->trial), move);
    return self->trial;
}

/* Discards tiles that fit nowhere: those with a count in `allowance`, or any if that is NULL.
 * Stops as soon as the tile `wanted`, unless CARC_NONE, can be drawn. */
static void discard(replay *self, int *allowance, int wanted)
{
    for (int tile = 0; tile < self->kinds; tile++) {
        const carc_game *after = (!allowance || allowance[tile] > 0) && tile != wanted
                                     ? after_drawing(self, tile)
                                     : NULL;
        if (!after || carc_game_step(after) == CARC_STEP_PLACE ||
            (wanted != CARC_NONE && after_drawing(self, wanted)))
            continue;
        draw(self, tile);
        if (allowance)
            allowance[tile]--;
        tile = CARC_NONE; /* that may have freed an earlier one */
    }
}

static int tile_named(const replay *self, const char *jcz_id)
{
    const carc_rules *rules = carc_game_rules(self->game);
    const known_tile *known = find_known_tile(jcz_id);
    int tile = known ? carc_rules_find_tile(rules, known->id) : CARC_NONE;
    int spare = carc_rules_find_tile(rules, SPARE_START_TILE);

    return known && strcmp(known->id, "D") == 0 && spare != CARC_NONE &&
                   carc_game_tiles_left(self->game, tile) == 0
               ? spare
               : tile;
}

static bool read_cell(const replay *self, const carc_node *node, carc_cell *cell)
{
    double x = 0;
    double y = 0;

    if (carc_item_count(node) != 2 || !carc_node_number(node->first, &x) ||
        !carc_node_number(node->first->next, &y) || x * x + y * y > 1e8)
        return false;
    *cell = (carc_cell){(int)x - self->start.origin.x, (int)y - self->start.origin.y};
    for (int i = 0; i < self->start.turns; i++)
        *cell = (carc_cell){cell->y, -cell->x};
    return true;
}

/* A location is sides such as "NW", all but one as "_N", or half-sides such as "NL.NR". */
static int first_port(const char *location)
{
    char name[3] = {location[location[0] == '_'], '\0', '\0'};

    if (name[0] && (location[1] == 'L' || location[1] == 'R'))
        name[1] = location[1];
    int port = jcz_port(name);
    return port != CARC_NONE && location[0] == '_' ? (port + 3) % 12 : port;
}

static carc_spot read_spot(const replay *self, const carc_node *pointer)
{
    const carc_node *inner = carc_member(pointer, "featurePointer");
    const carc_node *node = inner ? inner : pointer;
    const char *feature = text_at(node, "feature");
    const char *location = text_at(node, "location");
    int port = first_port(location);
    carc_spot spot = 0;
    carc_cell cell;
    char text[80];

    if (!read_cell(self, carc_member(node, "position"), &cell))
        return 0;
    if (port != CARC_NONE) {
        spot = carc_board_spot(self->game, cell,
                               (carc_port)((port + 12 - 3 * self->start.turns) % 12));
        return spot && carc_same_word(carc_type_name(carc_spot_type(spot)), feature) ? spot : 0;
    }
    snprintf(text, sizeof text, "%d,%d %.20s#%d", cell.x, cell.y, feature,
             strcmp(location, "II") == 0 ? 2 : 1);
    carc_spot_parse(self->game, text, &spot);
    return spot;
}

static const char *place_tile(replay *self, const carc_node *payload)
{
    const char *rotation = text_at(payload, "rotation");
    carc_move_def def = {.verb = CARC_VERB_PLACE};
    double degrees = 0;

    if (!read_cell(self, carc_member(payload, "position"), &def.cell) || *rotation != 'R' ||
        !carc_parse_number(rotation + 1, &degrees) || degrees < 0 || degrees > 270)
        return "its position or rotation cannot be read";
    def.rotation = ((int)degrees + 360 - 90 * self->start.turns) % 360;
    skip_action(self);
    self->turns += !carc_game_extra_turn(self->game);
    discard(self, self->surplus, CARC_NONE);
    int tile = tile_named(self, text_at(payload, "tileId"));
    if (tile == CARC_NONE)
        return "its tile is in none of the save's sets";
    if (carc_game_tiles_left(self->game, tile) > 0 && !after_drawing(self, tile))
        discard(self, NULL, tile);
    const char *rule = draw(self, tile);
    return rule                                            ? rule
           : carc_game_step(self->game) == CARC_STEP_PLACE ? attempt(self, def)
                                                           : "the tile fits nowhere";
}

/* An id is such as "0.small.1". */
static const char *deploy(replay *self, const carc_node *payload)
{
    char *kind = NULL;
    long owner = strtol(text_at(payload, "meepleId"), &kind, 10);
    char name[20];

    kind += *kind == '.';
    snprintf(name, sizeof name, "%.*s", (int)strcspn(kind, "."), kind);
    carc_move_def def = {.verb = CARC_VERB_PUT,
                         .spot = read_spot(self, carc_member(payload, "pointer")),
                         .figure_kind = carc_rules_find_figure_kind(
                             carc_game_rules(self->game), strcmp(name, "small") == 0 ? "meeple"
                                                          : strcmp(name, "big") == 0 ? "big-meeple"
                                                                                     : name)};
    if (def.figure_kind == CARC_NONE || owner != carc_game_player(self->game))
        return "its figure is not one that the player on turn has";
    return def.spot ? attempt(self, def) : "it points to no segment";
}

static const char *play_verb(replay *self, const char *name, const carc_node *target)
{
    const carc_rules *rules = carc_game_rules(self->game);
    carc_move_def def = {.spot = read_spot(self, target)};

    while (carc_rules_verb(rules, def.verb) && strcmp(carc_rules_verb(rules, def.verb), name) != 0)
        def.verb++;
    if (!carc_rules_verb(rules, def.verb))
        return "no rule of this game has such a move";
    return def.spot || read_cell(self, target, &def.cell) ? attempt(self, def)
                                                          : "it points to no segment";
}

static const char *play_message(replay *self, const carc_node *message)
{
    const carc_node *payload = carc_member(message, "payload");
    const char *type = text_at(message, "type");
    const char *cause = text_at(payload, "source");
    bool dragon = strncmp(text_at(payload, "figureId"), "dragon", strlen("dragon")) == 0;

    if (strcmp(type, "PLACE_TILE") == 0)
        return place_tile(self, payload);
    if (strcmp(type, "DEPLOY_MEEPLE") == 0)
        return deploy(self, payload);
    if (strcmp(type, "PASS") == 0 || strcmp(type, "COMMIT") == 0)
        return skip_action(self);
    if (strcmp(type, "RETURN_MEEPLE") == 0)
        return play_verb(self,
                         strcmp(cause, "ROBBERS_SON") == 0               ? "remove"
                         : strcmp(cause, "PRINCESS") == 0                ? "princess"
                         : strncmp(cause, "ABBOT", strlen("ABBOT")) == 0 ? "recall"
                                                                         : "",
                         carc_member(payload, "pointer"));
    if (strcmp(type, "MOVE_NEUTRAL_FIGURE") != 0)
        return "carc has no such move";
    if (dragon)
        skip_action(self);
    return play_verb(self,
                     dragon ? "dragon"
                     : strncmp(text_at(payload, "figureId"), "fairy", strlen("fairy")) == 0
                         ? "fairy"
                         : "",
                     carc_member(payload, "to"));
}

static bool is_river(const replay *self, int tile)
{
    return carc_rules_tile(carc_game_rules(self->game), tile)->types >> CARC_RIVER & 1;
}

/* If a save goes on to the lake or the land, the river tiles that it never plays were discarded. */
static void count_river_discards(replay *self)
{
    const carc_rules *rules = carc_game_rules(self->game);
    bool finished = false;

    for (int tile = 0; tile < self->kinds; tile++)
        if (is_river(self, tile))
            self->surplus[tile] = carc_game_tiles_left(self->game, tile);
    for (int i = 0; i < self->count; i++) {
        int tile = tile_named(self, text_at(carc_member(self->messages[i], "payload"), "tileId"));
        if (tile == CARC_NONE)
            continue;
        self->surplus[tile] -= is_river(self, tile);
        finished |= !is_river(self, tile) ||
                    carc_rules_tile_marks(rules, tile, carc_rules_find_mark(rules, "lake"));
    }
    for (int tile = 0; tile < self->kinds && !finished; tile++)
        self->surplus[tile] = 0;
}

static bool play_messages(replay *self)
{
    carc_record_seek(self->record, 0);
    self->turns = 0;
    count_river_discards(self);
    for (int i = 0; i < self->count; i++) {
        const char *problem = play_message(self, self->messages[i]);
        if (problem)
            return fail(self, self->messages[i], problem);
    }
    return true;
}

/* Discards are not in a save. If every tile that it leaves in the deck fitted nowhere at some time,
 * it is a finished game, and this replays it with those discards. Otherwise it changes nothing. */
static void infer_discards(replay *self, const carc_node *list)
{
    enum { MOST_DISCARDS = 12 }; /* more left than this is a game in progress */
    int left = carc_game_tiles_left(self->game, CARC_ANY);
    int surplus = 0;

    if (!carc_game_chance(self->game) || left > MOST_DISCARDS)
        return;
    discard(self, NULL, CARC_NONE);
    for (int tile = 0; tile < self->kinds; tile++)
        surplus += self->surplus[tile] = carc_game_tiles_left(self->game, tile);
    if (surplus > 0 && play_messages(self))
        discard(self, NULL, CARC_NONE);
    if (carc_game_over(self->game)) {
        carc_warning(self->source, list, "inferred-draw", "",
                     "the %d unplayed tile%s taken as discarded, which ends the game", left,
                     left == 1 ? " is" : "s are");
        return;
    }
    memset(self->surplus, 0, (size_t)self->kinds * sizeof *self->surplus);
    if (carc_source_ok(self->source))
        play_messages(self);
}

/* JCloisterZone has paid the next turn's opening points already; ours come with its draw. */
static void open_next_turn(replay *self, const carc_node *save)
{
    const carc_node *order = carc_member(carc_member(save, "gameAnnotations"), "drawOrder");
    int player = carc_game_player(self->game);
    int next = CARC_NONE;

    for (const carc_node *item = order ? order->first : NULL; item; item = item->next)
        if (item->index == carc_board_count(self->game) - 1 && json_is_string(item->json))
            next = tile_named(self, json_string_value(item->json));
    bool known = after_drawing(self, next) != NULL;
    for (int tile = 0; !known && tile < self->kinds; tile++)
        if (after_drawing(self, tile) && carc_game_step(self->trial) == CARC_STEP_PLACE)
            next = tile;
    if (!after_drawing(self, next) ||
        carc_game_score(self->trial, player) == carc_game_score(self->game, player))
        return;
    draw(self, next);
    if (!known)
        carc_warning(
            self->source, carc_member(save, "replay"), "inferred-draw", "undo it to draw another",
            "the next turn's opening points need a draw, which the save lacks; tile %s is assumed",
            carc_rules_tile(carc_game_rules(self->game), next)->id);
}

static void convert_moves(replay *self, const carc_node *save)
{
    const carc_node *list = carc_require(self->source, save, "replay");
    int last_turn = CARC_NONE;

    self->messages = cli_need(
        carc_arena_array(&self->source->arena, carc_item_count(list), sizeof(carc_node *)));
    for (const carc_node *item = carc_items(self->source, list); item; item = item->next)
        if (strcmp(text_at(item, "type"), "UNDO") != 0)
            self->messages[self->count++] = item;
        else
            self->count -= self->count > 0;
    carc_read_int(self->source, carc_member(carc_member(save, "gameAnnotations"), "endTurn"), 0,
                  1000000, &last_turn);
    if (!carc_source_ok(self->source) || !play_messages(self))
        return;
    if (last_turn != CARC_NONE && self->turns >= last_turn &&
        !attempt(self, (carc_move_def){.verb = CARC_VERB_END}))
        return;
    /* Until it is committed, JCloisterZone has not left the last turn. */
    if (self->count == 0 || strcmp(text_at(self->messages[self->count - 1], "type"), "COMMIT") != 0)
        return;
    infer_discards(self, list);
    if (carc_game_chance(self->game))
        open_next_turn(self, save);
}

void import_save(const importer *self, const void *bytes, size_t length, carc_text *out)
{
    const carc_node *save = carc_json_parse(self->source, bytes, length);
    replay game = {.source = self->source};

    if (carc_member(save, "format") && !carc_member(save, "setup")) {
        carc_error(self->source, save, "wrong-format", "carc reads its own files directly",
                   "this is not a JCloisterZone file");
        return;
    }
    carc_rules *rules =
        carc_expect_object(self->source, save) ? convert_setup(self, save, &game.start) : NULL;
    if (!rules)
        return;
    while (carc_rules_tile(rules, game.kinds))
        game.kinds++;
    game.surplus = cli_need(carc_arena_array(&self->source->arena, game.kinds, sizeof(int)));
    game.record = cli_need(carc_record_new(rules));
    game.game = carc_record_game(game.record);
    game.trial = cli_need(carc_game_new(rules));
    convert_moves(&game, save);
    carc_record_write(game.record, out);
    carc_game_free(game.trial);
    carc_record_free(game.record);
    carc_rules_free(rules);
}
