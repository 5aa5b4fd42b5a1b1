#include "sheet.h"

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
        (event->type == CARC_EVENT_FIGURE_LEFT && strcmp(event->reason, "scored") != 0))
        print_event("        ", game, event);
}

static void print_turns(carc_record *record)
{
    const carc_game *game = carc_record_game(record);
    const carc_rules *rules = carc_game_rules(game);

    int turn = 0;

    carc_record_seek(record, 0);
    carc_record_observe(record, narrate, NULL);
    for (int i = 0; i < carc_record_length(record); i++) {
        carc_move move = carc_record_move(record, i);
        if (carc_move_verb(move) == CARC_VERB_DRAW) {
            printf("%3d. ", ++turn);
            cli_print(stdout, carc_rules_player_name(rules, carc_game_player(game)), 0);
            printf(" draws %s\n", carc_rules_tile(rules, carc_move_tile(move))->id);
        } else {
            printf("     %s\n", carc_move_verb(move) == CARC_VERB_END ? "The game ends."
                                                                      : text_of(game, move).text);
        }
        carc_record_redo(record);
    }
    carc_record_observe(record, NULL, NULL);
    putchar('\n');
}

static void print_json(const carc_record *record)
{
    const carc_game *game = carc_record_game(record);
    json_t *players = json_array();

    for (int i = 0; i < carc_rules_player_count(carc_game_rules(game)); i++)
        json_array_append_new(players,
                              json_string(carc_rules_player_name(carc_game_rules(game), i)));
    cli_print_json(json_pack("{sb so so si so}", "over", carc_game_over(game), "scores",
                             scores_json(game), "players", players, "moves",
                             carc_record_length(record), "points", points_by_reason(record)));
}

static int run(const cli_args *args)
{
    if (cli_flag(args, "turns") && (cli_flag(args, "json") || cli_flag(args, "trace")))
        cli_misuse(args, "--turns is for people; --trace has the same as JSON");
    tool self = tool_open(args);
    carc_record *record = tool_record(&self, cli_nth(args, NULL, 0));

    if (record && cli_flag(args, "trace")) {
        print_trace(record);
    } else if (record && cli_flag(args, "json")) {
        print_json(record);
    } else if (record) {
        if (cli_flag(args, "turns"))
            print_turns(record);
        print_score_sheet(record);
    }
    carc_record_free(record);
    return tool_close(&self, CLI_OK);
}

static const cli_option options[] = {
    {"turns", NULL, "tell every turn before the score sheet", 0},
    {"json", NULL, "print the result as JSON", 0},
    {"trace", NULL, "print the state before every move, as JSON Lines", 0},
    {0}};

const cli_command replay_command = {.name = "replay",
                                    .operands = "FILE",
                                    .summary = "Replay a game record and print its score sheet.",
                                    .least = 1,
                                    .most = 1,
                                    .options = {options},
                                    .run = run};
