/* A game at the terminal, whatever the game: the prompt and its commands, and never losing a move.
 * The game is saved after every move, so any way of leaving keeps it. */
#ifndef TOOLS_COMMON_TABLE_H
#define TOOLS_COMMON_TABLE_H

#include "common/cli.h"

enum { TABLE_SEATS = 8 };

typedef enum table_turn { TABLE_OVER, TABLE_PERSON, TABLE_MACHINE } table_turn;

/* What a game provides. `game` is its own. */
typedef struct table_ops {
    const char *command;      /* as typed to resume, such as "carc play" */
    const char *default_name; /* of a save, without its ending */
    const char *legend;
    table_turn (*turn)(void *game);
    void (*play_machine)(void *game); /* a bot's move, or chance's */
    void (*show)(void *game);         /* with the numbered choices, or the result */
    bool (*play)(void *game, const char *text,
                 long choice); /* `choice` from 1, or 0 for text; says why not */
    void (*hint)(void *game);
    bool (*step)(void *game, bool forward); /* undoes or redoes one move */
    bool (*write)(void *game, carc_text *out);
} table_ops;

/* Whether the command's FILE is a saved game to resume. If so, --names and the `new_game_options`
 * are bad usage. */
bool table_resumes(const cli_args *args, const cli_option *new_game_options);

/* Splits the comma-separated value of an option into `items`, which point into `copy`. */
int table_list(const cli_args *args, const char *option, char copy[256],
               const char *items[TABLE_SEATS]);

/* Plays until the game is over or the player leaves. Returns the exit status. */
int table_run(const cli_args *args, const table_ops *ops, void *game);

/* Whether Ctrl-C has been pressed; fit to cancel a search. */
bool table_interrupted(void *unused);

#endif
