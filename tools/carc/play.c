#include "bots.h"
#include "common/table.h"
#include "screen.h"
#include "sheet.h"

#include <stdlib.h>
#include <string.h>

typedef struct party {
    carc_record *record;
    const carc_game *game;
    carc_bot *bots[TABLE_SEATS]; /* NULL for a person */
    carc_bot *adviser;
    uint64_t seed;
} party;

static int by_cell(const void *left, const void *right)
{
    carc_move a = *(const carc_move *)left;
    carc_move b = *(const carc_move *)right;

    if (carc_move_cell(a).y != carc_move_cell(b).y)
        return carc_move_cell(a).y - carc_move_cell(b).y;
    if (carc_move_cell(a).x != carc_move_cell(b).x)
        return carc_move_cell(a).x - carc_move_cell(b).x;
    return carc_move_rotation(a) - carc_move_rotation(b);
}

/* Placements come in reading order, so that the numbers on the board do too. */
static carc_move *choices(const party *self, int *count)
{
    carc_move *moves = legal_moves(self->game, count);

    if (carc_game_step(self->game) == CARC_STEP_PLACE)
        qsort(moves, (size_t)*count, sizeof *moves, by_cell);
    return moves;
}

/* Nobody is asked when passing is all that they can do. */
static table_turn turn(void *game)
{
    const party *self = game;
    carc_move only = 0;

    if (carc_game_over(self->game))
        return TABLE_OVER;
    bool forced =
        carc_game_legal(self->game, &only, 1) == 1 && carc_move_verb(only) == CARC_VERB_PASS;
    return forced || carc_game_chance(self->game) || self->bots[carc_game_player(self->game)]
               ? TABLE_MACHINE
               : TABLE_PERSON;
}

static carc_move think(const party *self, carc_bot *bot)
{
    carc_random random =
        carc_random_seed(~self->seed, (uint64_t)carc_record_position(self->record));

    return carc_bot_choose(bot ? bot : self->adviser, self->game, &random);
}

static void play_machine(void *game)
{
    party *self = game;
    carc_move move = carc_game_chance(self->game)
                         ? carc_game_deal(self->game, self->seed)
                         : think(self, self->bots[carc_game_player(self->game)]);

    if (!table_interrupted(NULL))
        cli_need(carc_record_play(self->record, move, NULL) ? self : NULL);
}

static void show(void *game)
{
    const party *self = game;
    int columns = carc_game_step(self->game) == CARC_STEP_PLACE ? 4 : 2;
    int count;
    carc_move *moves = choices(self, &count);

    print_table(self->game, moves, count);
    putchar('\n');
    if (carc_game_over(self->game)) {
        print_score_sheet(self->record);
    } else {
        cli_print(stdout,
                  carc_rules_player_name(carc_game_rules(self->game), carc_game_player(self->game)),
                  0);
        puts(" chooses:");
    }
    for (int i = 0; i < count; i++)
        printf("%3d %-*s%s", i + 1, 76 / columns - 3, text_of(self->game, moves[i]).text,
               (i + 1) % columns && i + 1 < count ? "" : "\n");
    free(moves);
}

static bool play(void *game, const char *text, long choice)
{
    party *self = game;
    int count;
    carc_move *moves = choices(self, &count);
    carc_move move = choice > 0 && choice <= count ? moves[choice - 1] : 0;
    const char *problem = choice ? (move ? NULL : "there is no such choice")
                                 : carc_move_parse(self->game, text, &move);

    free(moves);
    problem = problem ? problem : carc_game_check(self->game, move);
    if (problem)
        printf("No: %s.\n", problem);
    return !problem && cli_need(carc_record_play(self->record, move, NULL) ? self : NULL);
}

static void hint(void *game)
{
    const party *self = game;
    carc_move best = think(self, NULL);
    int count;
    carc_move *moves = choices(self, &count);

    for (int i = 0; i < count; i++)
        if (moves[i] == best)
            printf("Hint: %d, %s\n", i + 1, text_of(self->game, best).text);
    free(moves);
}

static bool step(void *game, bool forward)
{
    party *self = game;

    return forward ? carc_record_redo(self->record) : carc_record_undo(self->record);
}

static bool write_record(void *game, carc_text *out)
{
    return carc_record_write(((const party *)game)->record, out);
}

static void tell(void *user, const carc_game *game, const carc_event *event)
{
    (void)user;
    if (event->type != CARC_EVENT_TURN_BEGAN && event->type != CARC_EVENT_TURN_ENDED &&
        event->type != CARC_EVENT_TILE_DRAWN)
        print_event("", game, event);
}

static carc_record *open_game(tool *self, int seats, int *status)
{
    const char *names[TABLE_SEATS] = {0};
    char copy[256];
    int named = table_list(self->args, "names", copy, names);

    if (table_resumes(self->args, rules_options))
        return tool_record(self, cli_nth(self->args, NULL, 0));
    int listed = seats > named ? seats : named;
    carc_rules *rules =
        tool_rules(self, listed && !cli_flag(self->args, "players") ? listed : tool_players(self),
                   names, status);
    carc_record *record = rules ? cli_need(carc_record_new(rules)) : NULL;
    carc_rules_free(rules);
    return record;
}

static int run(const cli_args *args)
{
    static const table_ops ops = {"carc play", "carc-game", screen_legend, turn, play_machine,
                                  show,        play,        hint,          step, write_record};
    const char *seats[TABLE_SEATS] = {"human"};
    carc_bot_def defs[TABLE_SEATS];
    char copy[256];
    int seated = table_list(args, "seats", copy, seats);
    party self = {.seed = cli_number(args, "seed", cli_fresh_seed(), 0, UINT64_MAX)};
    int status = CLI_OK;

    for (int i = 0; i < TABLE_SEATS; i++) {
        const char *seat = seats[i] ? seats[i] : "mcts";
        if (!parse_bot(seat, &defs[i]) && strcmp(seat, "human") != 0)
            cli_misuse(args, "a seat is human, " BOT_NAMES);
    }
    tool carc = tool_open(args);
    self.record = open_game(&carc, seated, &status);
    if (!self.record)
        return tool_close(&carc, status);
    self.game = carc_record_game(self.record);
    const carc_rules *rules = carc_game_rules(self.game);
    self.adviser = make_bot(
        rules,
        &(carc_bot_def){.size = sizeof *defs, .playouts = 5000, .cancelled = table_interrupted});
    for (int i = 0; i < carc_rules_player_count(rules); i++) {
        defs[i].cancelled = table_interrupted;
        self.bots[i] = defs[i].name ? make_bot(rules, &defs[i]) : NULL;
    }
    carc_record_observe(self.record, tell, NULL);
    status = table_run(args, &ops, &self);
    for (int i = 0; i < TABLE_SEATS; i++)
        carc_bot_free(self.bots[i]);
    carc_bot_free(self.adviser);
    carc_record_free(self.record);
    return tool_close(&carc, status);
}

static const cli_option options[] = {
    {"seats", "A,B", "who plays each seat: human or a bot (default human,mcts)", 0},
    {"names", "A,B", "the players' names", 0},
    {"seed", "N", "fixes the draws and the bots (default: a new one)", 0},
    {0}};

const cli_command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .summary = "Play in the terminal, with people and bots.",
    .details = "The game is saved to FILE (default carc-game.json) after every move. If FILE "
               "exists\nit is resumed; give --seats again. A bot is " BOT_NAMES ".",
    .most = 1,
    .options = {options, rules_options},
    .run = run};
