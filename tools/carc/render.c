#include "tool.h"

static int run(const cli_args *args)
{
    const char *path = cli_nth(args, NULL, 0);
    tool self = tool_open(args);
    carc_text *text = cli_need(carc_text_new(NULL));
    carc_tileset *set = NULL;
    int status = CLI_OK;

    if (names_builtin_set(&self, path))
        set = carc_tileset_builtin(self.catalog, path, self.report);
    else if (cli_read(text, path, self.report))
        set = carc_tileset_parse(self.catalog, path, carc_text_data(text), carc_text_length(text),
                                 self.report);
    carc_text_clear(text);
    if (set)
        status = cli_write(cli_need(carc_render_tileset(set, text) ? text : NULL),
                           cli_value(args, "output", "-"));
    carc_tileset_free(set);
    carc_text_free(text);
    return tool_close(&self, status);
}

static const cli_option options[] = {
    {"output", "OUT", "the file to write (default: standard output)", 'o'}, {0}};

const cli_command render_command = {.name = "render",
                                    .operands = "FILE",
                                    .summary = "Draw a tile set as an SVG sheet.",
                                    .least = 1,
                                    .most = 1,
                                    .options = {options},
                                    .run = run};
