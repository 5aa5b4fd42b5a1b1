#include "tool.h"

const cli_option rules_options[] = {{"board", "FILE", "the board (default: the built-in one)", 0},
                                    {"players", "N", "2 to 5 (default 3)", 0},
                                    {"poachers", "N", "1 to 6 (default: as many as players)", 0},
                                    {0}};

document read_document(const char *path, wanted kind)
{
    carc_report *report = cli_need(carc_report_new(NULL));
    carc_text *text = cli_need(carc_text_new(NULL));
    document result = {0};

    if (!path)
        result.board = cli_need(poachers_board_builtin(NULL));
    if (path && cli_read(text, path, report)) {
        if (kind == WANT_BOARD)
            result.board = poachers_board_parse(NULL, path, carc_text_data(text),
                                                carc_text_length(text), report);
        else if (kind == WANT_RECORD)
            result.record = poachers_record_parse(NULL, path, carc_text_data(text),
                                                  carc_text_length(text), report);
        else
            poachers_parse_any(NULL, path, carc_text_data(text), carc_text_length(text),
                               &result.board, &result.record, report);
    }
    result.status = cli_flush_report(report, stderr);
    carc_text_free(text);
    carc_report_free(report);
    return result;
}

poachers_rules *make_rules(const cli_args *args, poachers_rules_def def, int *status)
{
    def.size = sizeof def;
    def.players = (int)cli_number(args, "players", (uint64_t)def.players, 2, 5);
    def.poachers = (int)cli_number(args, "poachers", 0, 1, 6);
    document file = read_document(cli_value(args, "board", NULL), WANT_BOARD);
    carc_report *report = cli_need(carc_report_new(NULL));
    poachers_rules *rules = file.board ? poachers_rules_new(file.board, &def, report) : NULL;

    *status = cli_flush_report(report, stderr) ? CLI_FAILED : file.status;
    carc_report_free(report);
    poachers_board_free(file.board);
    return rules;
}
