/* What the command-line tools share: commands and their options, output, and exit statuses. */
#ifndef TOOLS_COMMON_CLI_H
#define TOOLS_COMMON_CLI_H

#include "common/system.h"

#include <carc/text.h>
#include <jansson.h>
#include <stdio.h>

enum { CLI_OK = 0, CLI_INVALID = 1, CLI_FAILED = 2, CLI_MANY = 1 << 30 };

typedef struct cli_option {
    const char *name;  /* without its dashes; NULL ends a list */
    const char *value; /* what the help calls its value; NULL for a flag */
    const char *help;
    char letter; /* its short form, if any */
} cli_option;

typedef struct cli_args cli_args;

typedef struct cli_command {
    const char *name;     /* NULL for the one command of a program that has no others */
    const char *operands; /* as the help shows them */
    const char *summary;
    const char *details; /* more for the help, or NULL */
    int least, most;     /* operands */
    const cli_option *options[4];
    int (*run)(const cli_args *args);
} cli_command;

typedef struct cli_program {
    const char *name, *summary;
    const cli_option *options;          /* for every command; may be NULL */
    const cli_command *const *commands; /* NULL-terminated */
} cli_program;

/* Parses the command line, answers --help and --version, and runs the command, unless its
 * --output is one of its inputs. */
int cli_main(const cli_program *program, int argc, char **argv);

/* Value number `index` of an option, or operand number `index` for a NULL name; NULL past the last.
 */
const char *cli_nth(const cli_args *args, const char *name, int index);

/* The last value given for an option, or `otherwise`. */
const char *cli_value(const cli_args *args, const char *name, const char *otherwise);
bool cli_flag(const cli_args *args, const char *name);

/* The same as a whole number. A bad one ends the program. */
uint64_t cli_number(const cli_args *args, const char *name, uint64_t otherwise, uint64_t least,
                    uint64_t most);

/* The option "seed": any 64-bit integer, signed or not. */
uint64_t cli_seed(const cli_args *args, uint64_t otherwise);

/* Prints a message and the way to the help, and exits with CLI_FAILED. */
_Noreturn void cli_misuse(const cli_args *args, const char *format, ...) CLI_PRINTF(2, 3);

/* `block`, unless it is NULL: then memory has run out, and the program ends. */
void *cli_need(void *block);

/* A copy of users' text that cannot steer the terminal, for the caller to free. */
carc_text *cli_printable(const char *text);

/* Prints that, padded with spaces to `width`. */
void cli_print(FILE *stream, const char *text, int width);

/* The characters that cli_print prints for `text`. */
int cli_width(const char *text);

/* Prints a JSON value on one line of standard output, and releases it. */
void cli_print_json(json_t *value);

/* The same as text without a line break, for the caller to free. */
char *cli_json_line(json_t *value);

/* Text that may not be UTF-8, such as a path, as a JSON string. */
json_t *cli_json_text(const char *text);

/* Whether standard output is a terminal that may be given colour. */
bool cli_colour(void);

/* A seed that nobody can guess. */
uint64_t cli_fresh_seed(void);

json_t *cli_diagnostics_json(const carc_report *report);

/* The exit status that a report calls for. */
int cli_status(const carc_report *report);

/* Prints a report, clears it, and returns the exit status that it called for. */
int cli_flush_report(carc_report *report, FILE *stream);

/* Replaces `text` with a file, or with standard input for "-". */
bool cli_read(carc_text *text, const char *path, carc_report *report);

/* Saves `text` to a file, or prints it for "-". Returns the exit status. */
int cli_write(const carc_text *text, const char *path);

/* Checks one file's `bytes`, which are NULL if it could not be read, into `report`. Returns its own
 * members for the JSON output, and may describe a valid file in `summary`. */
typedef json_t *cli_checker(void *user, const char *path, const carc_text *bytes,
                            carc_report *report, char summary[80]);

/* The `validate` command of any tool, and its options. */
int cli_validate(const cli_args *args, cli_checker *check, void *user);
extern const cli_option cli_validate_options[];

#endif
