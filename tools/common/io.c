/* Files in, and text, JSON and diagnostics out. */
#include "common/cli.h"

#include <carc/random.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *cli_need(void *block)
{
    if (!block) {
        fputs("error: out of memory\n", stderr);
        exit(CLI_FAILED);
    }
    return block;
}

carc_text *cli_printable(const char *text)
{
    carc_text *safe = cli_need(carc_text_new(NULL));

    return cli_need(carc_text_append_printable(safe, text) ? safe : NULL);
}

int cli_width(const char *text)
{
    carc_text *safe = cli_printable(text);
    int width = 0;

    for (const char *at = carc_text_data(safe); *at; at++)
        width += (*at & 0xc0) != 0x80;
    carc_text_free(safe);
    return width;
}

void cli_print(FILE *stream, const char *text, int width)
{
    carc_text *safe = cli_printable(text);
    int padding = width > 0 ? width - cli_width(text) : 0;

    fprintf(stream, "%s%*s", carc_text_data(safe), padding > 0 ? padding : 0, "");
    carc_text_free(safe);
}

char *cli_json_line(json_t *value)
{
    char *text = cli_need(json_dumps(cli_need(value), JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12)));

    json_decref(value);
    return text;
}

void cli_print_json(json_t *value)
{
    char *text = cli_json_line(value);

    puts(text);
    free(text);
}

json_t *cli_json_text(const char *text)
{
    json_t *string = json_string(text);

    if (!string) {
        carc_text *safe = cli_printable(text);
        string = json_string(carc_text_data(safe));
        carc_text_free(safe);
    }
    return string;
}

bool cli_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");

    return !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

uint64_t cli_fresh_seed(void)
{
    uint64_t seed;

    if (carc_random_secret(&seed))
        return seed;
    fputs("error: the system gives no random numbers to shuffle with\n", stderr);
    exit(CLI_FAILED);
}

int cli_status(const carc_report *report)
{
    carc_severity worst = carc_report_severity(report);

    return worst >= CARC_SEVERITY_SYSTEM  ? CLI_FAILED
           : worst == CARC_SEVERITY_ERROR ? CLI_INVALID
                                          : CLI_OK;
}

int cli_flush_report(carc_report *report, FILE *stream)
{
    carc_text *text = cli_need(carc_text_new(NULL));
    int status = cli_status(report);

    fputs(carc_text_data(cli_need(carc_report_write(report, text) ? text : NULL)), stream);
    carc_text_free(text);
    carc_report_clear(report);
    return status;
}

bool cli_read(carc_text *text, const char *path, carc_report *report)
{
    carc_text_clear(text);
    return carc_text_load(text, strcmp(path, "-") == 0 ? NULL : path, report);
}

int cli_write(const carc_text *text, const char *path)
{
    carc_report *report = cli_need(carc_report_new(NULL));

    fflush(stdout); /* the path may be /dev/stdout */
    if (strcmp(path, "-") == 0)
        fputs(carc_text_data(text), stdout);
    else
        carc_text_save(text, path, report);
    int status = cli_flush_report(report, stderr);
    carc_report_free(report);
    return status;
}
