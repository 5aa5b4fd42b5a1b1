#include "events.h"
#include "faults.h"
#include "score_sheet.h"

#include <string.h>

static void print_trace(carc_record *record)
{
    const carc_game *game = carc_record_game(record);

    carc_record_seek(record, 0);
    for (int i = 0; i < carc_record_length(record); i++) {
        carc_move move = carc_record_move(record, i);
        json_t *line = json_pack("{ss si}", "move", text_of(game, move).text, "player",
                                 carc_game_player(game));
        if (carc_move_verb(move) != CARC_VERB_DRAW)
            json_object_set_new(line, "legal", legal_json(game));
        json_object_set_new(line, "scores", scores_json(game));
        cli_print_json(line);
        carc_record_redo(record);
    }
    cli_print_json(json_pack("{sb so}", "over", carc_game_over(game), "scores", scores_json(game)));
}

/* Tells what a move's own text does not. */
static void narrate(void *user, const carc_game *game, const carc_event *event)
{
    (void)user;
    if (event->type == CARC_EVENT_SCORED || event->type == CARC_EVENT_COUNTER_CHANGED ||
        event->type == CARC_EVENT_TURN_GRANTED || event->type == CARC_EVENT_TILE_DISCARDED ||
        (event->type >= CARC_EVENT_FIGURE_HELD && !is_turn_reset(game, event)) ||
        (event->type == CARC_EVENT_FIGURE_LEFT && strcmp(event->reason, "scored") != 0))
        print_event("        ", game, event);
}

static bool is_withdrawal(const carc_game *game, carc_move move)
{
    return move == carc_move_withdraw(carc_game_rules(game), carc_move_leaver(move));
}

/* A move names its player, unless it follows from the latest draw. */
static void print_move(const carc_game *game, carc_move move, int drawer)
{
    fputs("     ", stdout);
    if (carc_move_verb(move) != CARC_VERB_END && carc_game_player(game) != drawer) {
        cli_print(stdout, carc_rules_player_name(carc_game_rules(game), carc_game_player(game)), 0);
        fputs(": ", stdout);
    }
    puts(carc_move_verb(move) == CARC_VERB_END && !is_withdrawal(game, move)
             ? "The game ends."
             : text_of(game, move).text);
}

static void print_turns(carc_record *record)
{
    const carc_game *game = carc_record_game(record);
    const carc_rules *rules = carc_game_rules(game);
    int drawer = CARC_NONE;
    int turn = 0;

    carc_record_seek(record, 0);
    cli_need(carc_record_retell(record, narrate, NULL) ? record : NULL);
    carc_record_observe(record, narrate, NULL);
    for (int i = 0; i < carc_record_length(record); i++) {
        carc_move move = carc_record_move(record, i);
        bool chooses = carc_move_verb(move) == carc_rules_find_verb(rules, "choose") &&
                       carc_game_hand_tiles(game, carc_game_player(game), NULL, 0);
        if (carc_move_verb(move) == CARC_VERB_DRAW && carc_game_dealing(game)) {
            /* Its event tells of it. */
        } else if (carc_move_verb(move) == CARC_VERB_DRAW || chooses) {
            drawer = carc_game_player(game);
            printf("%3d. ", ++turn);
            cli_print(stdout, carc_rules_player_name(rules, drawer), 0);
            printf(" %s %s\n", chooses ? "chooses" : "draws",
                   carc_rules_tile(rules, carc_move_tile(move))->id);
        } else {
            print_move(game, move, drawer);
        }
        carc_record_redo(record);
    }
    carc_record_observe(record, NULL, NULL);
    putchar('\n');
}

static json_t *places_json(const carc_game *game)
{
    int players = carc_rules_player_count(carc_game_rules(game));
    json_t *places = json_array();

    for (int rank = 0; rank < players; rank++)
        for (int player = 0; player < players; player++) {
            if (carc_game_rank(game, player) != rank)
                continue;
            if (!json_array_get(places, (size_t)rank))
                json_array_append_new(places, json_array());
            json_array_append_new(json_array_get(places, (size_t)rank), json_integer(player));
        }
    return places;
}

static void print_json(const carc_record *record)
{
    const carc_game *game = carc_record_game(record);
    json_t *players = json_array();

    for (int i = 0; i < carc_rules_player_count(carc_game_rules(game)); i++)
        json_array_append_new(players,
                              json_string(carc_rules_player_name(carc_game_rules(game), i)));
    cli_print_json(json_pack("{sb so so si so so*}", "over", carc_game_over(game), "scores",
                             scores_json(game), "players", players, "moves",
                             carc_record_length(record), "points", points_by_reason(record),
                             "ranking", carc_game_over(game) ? places_json(game) : NULL));
}

static void print_position(const carc_record *record, carc_report *report)
{
    carc_text *text = cli_need(carc_text_new(NULL));

    if (carc_game_write_position(carc_record_game(record), text, report))
        fputs(carc_text_data(text), stdout);
    carc_text_free(text);
}

static void print_record(tool *self, carc_record *record)
{
    if (cli_flag(self->args, "position")) {
        print_position(record, self->report);
    } else if (cli_flag(self->args, "trace")) {
        print_trace(record);
    } else if (cli_flag(self->args, "json")) {
        print_json(record);
    } else {
        if (cli_flag(self->args, "turns"))
            print_turns(record);
        print_score_sheet(record);
    }
    print_fault(carc_record_game(record));
}

static bool has_wrong_scores(const carc_report *report)
{
    const carc_diagnostic *item;

    for (int i = 0; (item = carc_report_get(report, i)); i++)
        if (strcmp(item->code, "wrong-scores") == 0)
            return true;
    return false;
}

static bool has_set(const carc_record *record, const carc_tileset *set)
{
    const carc_tileset *used;

    for (int i = 0; (used = carc_rules_set(carc_game_rules(carc_record_game(record)), i)); i++)
        if (used == set)
            return true;
    return false;
}

/* Reads the record with the sets of --with from number `index` on. One that it does not name is a
 * misuse, since a test would then pass without it. */
static carc_record *read_with_sets(tool *self, int index)
{
    const char *path = cli_nth(self->args, "with", index);

    if (!path)
        return tool_record(self, cli_nth(self->args, NULL, 0));
    carc_tileset *set = tool_set(self, path);
    carc_record *record = set && carc_catalog_add_set(self->catalog, set, self->report)
                              ? read_with_sets(self, index + 1)
                              : NULL;
    if (record && !has_set(record, set)) {
        carc_record_free(record);
        cli_misuse(self->args, "the record does not name \"%s\" in its \"sets\"",
                   carc_tileset_id(set));
    }
    carc_tileset_free(set);
    return record;
}

static int run(const cli_args *args)
{
    bool as_json = cli_flag(args, "json") || cli_flag(args, "trace");

    if (cli_flag(args, "turns") && as_json)
        cli_misuse(args, "--turns is for people; --trace has the same as JSON");
    if (cli_flag(args, "position") && (cli_flag(args, "turns") || cli_flag(args, "trace")))
        cli_misuse(args, "--position prints a record and nothing else");
    tool self = tool_open(args);
    carc_record *record = read_with_sets(&self, 0);
    bool wrong = has_wrong_scores(self.report);

    if (record)
        print_record(&self, record);
    carc_record_free(record);
    int status = tool_close(&self, wrong ? CLI_INVALID : CLI_OK);
    if (wrong)
        fputs("carc replay: the scores are not those that the record expects\n", stderr);
    return status;
}

static const cli_option options[] = {
    {"turns", NULL, "tell every turn before the score sheet", 0},
    {"json", NULL, "print the result as JSON", 0},
    {"trace", NULL, "print the state before every move, as JSON Lines", 0},
    {"position", NULL, "print a record that starts where this one stops", 0},
    {"with", "FILE", "a set or pack that the record names by its id; may be repeated", 0},
    {0}};

const cli_command replay_command = {.name = "replay",
                                    .operands = "FILE",
                                    .summary = "Replay a game record and print its score sheet.",
                                    .least = 1,
                                    .most = 1,
                                    .options = {options},
                                    .run = run};
