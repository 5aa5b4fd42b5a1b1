/* An app written against release 1.0. It prints what it sees, which must stay client.txt. */
#include <carc/carc.h>
#include <poachers.h>
#include <stdio.h>

_Static_assert(CARC_NONE + 1 == 0 && CARC_ANY + 2 == 0 && CARC_WNW == 11 && CARC_GARDEN == 6 &&
                   CARC_VERB_END == 4 && CARC_STEP_OVER == 4 && CARC_EVENT_SCORED == 9 &&
                   CARC_EVENT_GAME_ENDED == 13 && CARC_SEVERITY_SYSTEM == 3 &&
                   CARC_ARG_NUMBER == 32 && CARC_BEFORE_ACTION == 3 && POACHERS_STEP_LOST == 6 &&
                   POACHERS_EVENT_GAME_ENDED == 8,
               "enums keep their numbers");
_Static_assert(
    sizeof(void *) != 8 ||
        (offsetof(carc_rules_def, tilesets) == 48 && offsetof(carc_move_def, number) == 40 &&
         offsetof(carc_event, reason) == 48 && offsetof(carc_diagnostic, excerpt_column) == 64 &&
         offsetof(carc_tile, marks) == 48 && offsetof(carc_segment, marks) == 24 &&
         offsetof(carc_option, choices) == 48 && offsetof(carc_figure_kind, neutral) == 29 &&
         offsetof(carc_bot_def, user) == 48 && offsetof(carc_expansion, state_size) == 40 &&
         offsetof(carc_verb_def, no_put) == 48 && offsetof(carc_figure_def, neutral) == 29 &&
         offsetof(carc_step_def, repeats) == 20 && offsetof(poachers_rules_def, names) == 24),
    "structs grow only at their ends");

static void observe(void *user, const carc_game *game, const carc_event *event)
{
    (void)user;
    if (event->type == CARC_EVENT_SCORED)
        printf("%d scores %d for %s, first for %s\n", event->player, event->amount, event->reason,
               carc_event_term(event, 0)->name);
    if (event->type == CARC_EVENT_FIGURE_LEFT)
        printf("%d's figure leaves: %s\n", carc_figure_owner(game, event->figure), event->reason);
}

static void play(const carc_catalog *catalog, carc_report *report)
{
    static const char *const moves[] = {
        "draw U",         "place 1,0 0",       "put meeple road:E", "draw RS7",
        "place 2,0 270",  "remove 1,0 road:E", "put meeple road:W", "draw E",
        "place 0,-1 180", "put meeple city:S"};
    carc_rules_def def = {.size = sizeof def,
                          .sets = "base,robbers-son",
                          .expansions = "robbers-son",
                          .options = "tiny-city=2"};
    carc_rules *rules = carc_rules_new(catalog, &def, report);
    carc_record *record = carc_record_new(rules);
    const carc_game *game = carc_record_game(record);
    int scores[2];
    carc_spot road;

    carc_record_observe(record, observe, NULL);
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        int legal = carc_game_legal(game, NULL, 0);
        printf("%s, of %d: %s\n", moves[i], legal,
               carc_record_play_text(record, moves[i], report) ? "played"
                                                               : carc_report_get(report, 0)->code);
    }
    carc_record_seek(record, 3);
    carc_spot_parse(game, "0,0 road:W", &road);
    carc_game_scores_if_ended(game, scores);
    printf("road: %d tiles, %d ends, worth %d; ended %d; %d left\n",
           carc_feature_cells(game, road, NULL, 0), carc_feature_open_ends(game, road),
           carc_feature_worth(game, road), scores[0], carc_game_tiles_left(game, CARC_ANY));
    carc_random random = carc_random_seed(1, 2);
    printf("random: %d\n", carc_random_below(&random, 1000000));
    carc_bot *bot = carc_bot_new(
        rules, &(carc_bot_def){.size = sizeof(carc_bot_def), .name = "greedy"}, report);
    carc_game *copy = carc_game_clone(game);
    while (!carc_game_play(copy, carc_bot_choose(bot, copy, &random)))
        continue;
    printf("over: %d\n", carc_game_over(copy));
    carc_game_free(copy);
    carc_bot_free(bot);
    carc_record_free(record);
    carc_rules_free(rules);
}

int main(void)
{
    carc_catalog *catalog = carc_catalog_new(NULL);
    carc_report *report = carc_report_new(NULL);
    poachers_board *board = poachers_board_builtin(NULL);
    poachers_rules *rules = poachers_rules_new(
        board, &(poachers_rules_def){.size = sizeof(poachers_rules_def), .players = 3}, report);
    poachers_game *game = poachers_game_new(rules);

    play(catalog, report);
    printf("poachers: %d areas at least, %d moves\n", poachers_board_area(board, 35) ? 36 : 0,
           poachers_game_legal(game, NULL, 0));
    poachers_game_free(game);
    poachers_rules_free(rules);
    poachers_board_free(board);
    carc_report_free(report);
    carc_catalog_free(catalog);
    return 0;
}
