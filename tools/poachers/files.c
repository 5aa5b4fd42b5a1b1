/* The commands that take a file: validate, replay and render. */
#include "tool.h"

static json_t *check_file(void *user, const char *path, const carc_text *bytes, carc_report *report,
                          char summary[80])
{
    poachers_board *board = NULL;
    poachers_record *record = NULL;
    int areas = 0;

    (void)user;
    if (bytes && poachers_parse_any(NULL, path, carc_text_data(bytes), carc_text_length(bytes),
                                    &board, &record, report)) {
        while (poachers_board_area(
            board ? board : poachers_rules_board(poachers_game_rules(poachers_record_game(record))),
            areas))
            areas++;
        snprintf(summary, 80, "a %s of %d areas", board ? "board" : "game on a board", areas);
    }
    poachers_board_free(board);
    poachers_record_free(record);
    return json_pack("{si}", "areas", areas);
}

static int validate(const cli_args *args)
{
    return cli_validate(args, check_file, NULL);
}

static int replay(const cli_args *args)
{
    document file = read_document(cli_nth(args, NULL, 0), WANT_RECORD);

    if (!file.record)
        return file.status;
    const poachers_game *game = poachers_record_game(file.record);
    if (cli_flag(args, "json")) {
        cli_print_json(json_pack("{sb sb si}", "over", poachers_game_over(game), "won",
                                 poachers_game_step(game) == POACHERS_STEP_WON, "moves",
                                 poachers_record_length(file.record)));
    } else {
        poachers_record_seek(file.record, 0);
        poachers_record_observe(file.record, print_event, NULL);
        poachers_record_seek(file.record, poachers_record_length(file.record));
        print_position(game);
    }
    poachers_record_free(file.record);
    return CLI_OK;
}

static int render(const cli_args *args)
{
    document file = read_document(cli_nth(args, NULL, 0), WANT_EITHER);
    carc_text *text = cli_need(carc_text_new(NULL));

    if (file.status == CLI_OK) {
        bool drawn = file.board ? poachers_render_board(file.board, text)
                                : poachers_render_game(poachers_record_game(file.record), text);
        file.status = cli_write(cli_need(drawn ? text : NULL), cli_value(args, "output", "-"));
    }
    carc_text_free(text);
    poachers_board_free(file.board);
    poachers_record_free(file.record);
    return file.status;
}

static const cli_option replay_options[] = {{"json", NULL, "print the result as JSON", 0}, {0}};
static const cli_option render_options[] = {
    {"output", "OUT", "the .svg file to write (default: standard output)", 'o'}, {0}};

const cli_command validate_command = {
    .name = "validate",
    .operands = "FILE...",
    .summary = "Check boards and game records, and report every problem.",
    .least = 1,
    .most = CLI_MANY,
    .options = {cli_validate_options},
    .run = validate};
const cli_command replay_command = {.name = "replay",
                                    .operands = "FILE",
                                    .summary = "Tell a recorded game, and show its last position.",
                                    .least = 1,
                                    .most = 1,
                                    .options = {replay_options},
                                    .run = replay};
const cli_command render_command = {
    .name = "render",
    .operands = "[FILE]",
    .summary = "Draw a board (the built-in one by default) or a game's position as SVG.",
    .most = 1,
    .options = {render_options},
    .run = render};
