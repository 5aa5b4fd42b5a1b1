/* What the commands of `poachers` share. */
#ifndef TOOLS_POACHERS_TOOL_H
#define TOOLS_POACHERS_TOOL_H

#include "common/cli.h"

#include <poachers.h>

extern const cli_command validate_command, replay_command, render_command, play_command,
    simulate_command;

/* --board, --players and --poachers. */
extern const cli_option rules_options[];

/* A file that has been read, or else the exit status after its problems were printed. */
typedef struct document {
    poachers_board *board;
    poachers_record *record;
    int status;
} document;

typedef enum wanted { WANT_BOARD, WANT_RECORD, WANT_EITHER } wanted;

/* A NULL path is the built-in board. */
document read_document(const char *path, wanted kind);

/* The rules that the options describe, or NULL with `*status` set. */
poachers_rules *make_rules(const cli_args *args, poachers_rules_def def, int *status);

/* An observer that prints each event on a line, and with a `count` indents and counts it. */
void print_event(void *count, const poachers_game *game, const poachers_event *event);

/* The board with its pieces, and what each colour of the die would do next. */
void print_position(const poachers_game *game);

#endif
