/* The output of a `validate` command, whatever kind of file it checks. */
#include "common/cli.h"

const cli_option cli_validate_options[] = {{"json", NULL, "print the diagnostics as JSON", 0},
                                           {"strict", NULL, "fail on warnings too", 0},
                                           {0}};

json_t *cli_diagnostics_json(const carc_report *report)
{
    json_t *list = json_array();
    const carc_diagnostic *item;

    for (int i = 0; (item = carc_report_get(report, i)); i++)
        json_array_append_new(
            list, json_pack("{ss ss ss si si ss ss}", "severity",
                            item->severity == CARC_SEVERITY_WARNING ? "warning" : "error", "code",
                            item->code, "message", item->message, "line", item->line, "column",
                            item->column, "pointer", item->pointer, "hint", item->hint));
    return list;
}

static void print_verdict(carc_report *report, const char *path, bool valid, const char *summary)
{
    int counts[2] = {0, 0};
    const carc_diagnostic *item;

    for (int i = 0; (item = carc_report_get(report, i)); i++)
        counts[item->severity == CARC_SEVERITY_WARNING]++;
    fflush(stdout);
    cli_flush_report(report, cli_status(report) == CLI_FAILED ? stderr : stdout);
    cli_print(stdout, path, 0);
    printf(": %s%s%s", valid ? "valid" : "not valid", *summary ? ", " : "", summary);
    for (int i = 0; i < 2; i++)
        if (counts[i])
            printf(", %d %s%s", counts[i], i ? "warning" : "error", counts[i] == 1 ? "" : "s");
    putchar('\n');
}

int cli_validate(const cli_args *args, cli_checker *check, void *user)
{
    carc_report *report = cli_need(carc_report_new(NULL));
    carc_text *bytes = cli_need(carc_text_new(NULL));
    json_t *files = json_array();
    int worst = CLI_OK;
    const char *path;

    for (int i = 0; (path = cli_nth(args, NULL, i)); i++) {
        char summary[80] = "";
        carc_report_clear(report);
        json_t *details =
            check(user, path, cli_read(bytes, path, report) ? bytes : NULL, report, summary);
        int status = cli_status(report);
        if (cli_flag(args, "strict") && carc_report_severity(report) == CARC_SEVERITY_WARNING)
            status = CLI_INVALID;
        worst = status > worst ? status : worst;
        if (!cli_flag(args, "json")) {
            print_verdict(report, path, status == CLI_OK, summary);
            json_decref(details);
            continue;
        }
        json_t *file = json_pack("{so sb}", "path", cli_json_text(path), "valid", status == CLI_OK);
        json_object_update_new(file, details);
        json_object_set_new(file, "diagnostics", cli_diagnostics_json(report));
        json_array_append_new(files, file);
    }
    if (cli_flag(args, "json"))
        cli_print_json(json_pack("{sO}", "files", files));
    json_decref(files);
    carc_text_free(bytes);
    carc_report_free(report);
    return worst;
}
