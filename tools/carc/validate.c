#include "tool.h"

static json_t *check_file(void *catalog, const char *path, const carc_text *bytes,
                          carc_report *report, char summary[80])
{
    carc_tileset *set = NULL;
    carc_record *record = NULL;
    int tiles = 0;

    if (bytes)
        carc_parse_any(catalog, path, carc_text_data(bytes), carc_text_length(bytes), &set, &record,
                       report);
    if (set) {
        tiles = carc_tileset_copies(set);
        snprintf(summary, 80, "%d tile%s", tiles, tiles == 1 ? "" : "s");
    }
    if (record) {
        const carc_tileset *used;
        for (int i = 0; (used = carc_rules_set(carc_game_rules(carc_record_game(record)), i)); i++)
            tiles += carc_tileset_copies(used);
        snprintf(summary, 80, "a game of %d move%s", carc_record_length(record),
                 carc_record_length(record) == 1 ? "" : "s");
    }
    carc_tileset_free(set);
    carc_record_free(record);
    return json_pack("{si}", "tiles", tiles);
}

static int run(const cli_args *args)
{
    tool self = tool_open(args);

    return tool_close(&self, cli_validate(args, check_file, self.catalog));
}

const cli_command validate_command = {
    .name = "validate",
    .operands = "FILE...",
    .summary = "Check tile sets and game records, and report every problem.",
    .least = 1,
    .most = CLI_MANY,
    .options = {cli_validate_options},
    .run = run};
