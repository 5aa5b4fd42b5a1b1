/* usage: run-tests BUILD-FOLDER, from the top of the source tree. */
#include "harness/table.h"

#include <limits.h>
#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

carc_catalog *catalog;
carc_report *report;
carc_text *out;

static SRunner *runner;
static void **kept;
static size_t kept_count;
static json_t *kept_json;
static char *scratch_folder;

static void set_up(void)
{
    catalog = carc_catalog_new(NULL);
    report = carc_report_new(NULL);
    out = carc_text_new(NULL);
    kept_json = json_array();
}

static void tear_down(void)
{
    clear_table();
    if (scratch_folder)
        ck_assert_int_eq(system("rm -rf \"$SCRATCH\""), 0);
    scratch_folder = NULL;
    while (kept_count > 0)
        free(kept[--kept_count]);
    json_decref(kept_json);
    carc_text_free(out);
    carc_report_free(report);
    carc_catalog_free(catalog);
}

void test_add(const char *file, const TTest *test, int count)
{
    static const char *current;
    static TCase *cases;

    if (!runner)
        runner = srunner_create(NULL);
    if (!current || strcmp(current, file) != 0) {
        Suite *suite = suite_create(file);
        current = file;
        cases = tcase_create("all");
        tcase_add_checked_fixture(cases, set_up, tear_down);
        tcase_set_timeout(cases, 300); /* against a hang; no test measures time */
        suite_add_tcase(suite, cases);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(cases, test, 0, count);
}

void test_fail(const char *file, int line, const char *what)
{
    ck_abort_msg("%s:%d: %.3000s", file, line, what);
    abort();
}

void check_has(const char *file, int line, const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        test_fail(file, line, format("no \"%s\" in: %.600s", part, text ? text : "NULL"));
}

void *keep(void *block)
{
    void **larger = realloc(kept, (kept_count + 1) * sizeof *kept);

    REQUIRE(larger && block);
    kept = larger;
    return kept[kept_count++] = block;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);

    va_start(arguments, pattern);
    vfprintf(stream, pattern, arguments);
    va_end(arguments);
    fclose(stream);
    return keep(text);
}

char *slurp(const char *path)
{
    carc_text *text = carc_text_new(NULL);

    ck_assert_msg(carc_text_load(text, path, NULL), "cannot read %s", path);
    char *copy = format("%s", carc_text_data(text));
    carc_text_free(text);
    return copy;
}

char *quoted(const char *text)
{
    char *copy = format("%s", text);

    for (char *at = copy; (at = strchr(at, '\''));)
        *at = '"';
    return copy;
}

const char *codes(void)
{
    const char *list = "";
    const carc_diagnostic *item;

    for (int i = 0; (item = carc_report_get(report, i)); i++)
        list = format("%s%s%s", list, i ? " " : "", item->code);
    carc_report_clear(report);
    return list;
}

const char *scratch(const char *name)
{
    if (!scratch_folder) {
        scratch_folder =
            mkdtemp(format("%s/carc-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp"));
        REQUIRE(scratch_folder && setenv("SCRATCH", scratch_folder, 1) == 0);
    }
    return format("%s/%s", scratch_folder, name);
}

const char *scratch_file(const char *name, const char *contents)
{
    FILE *file = fopen(scratch(name), "w");

    REQUIRE(file && fputs(contents, file) >= 0 && fclose(file) == 0);
    return scratch(name);
}

outcome shell(const char *command)
{
    int status =
        system(format("(%s\n) </dev/null >'%s' 2>'%s'", command, scratch(".out"), scratch(".err")));

    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, slurp(scratch(".out")),
                     slurp(scratch(".err"))};
}

json_t *shell_json(const char *command)
{
    outcome result = shell(command);
    json_t *json = json_loads(result.out, 0, NULL);

    ck_assert_msg(result.status == 0 && json, "%s: exit %d, %.900s%.900s", command, result.status,
                  result.out, result.err);
    json_array_append_new(kept_json, json);
    return json;
}

const char *json_at(const json_t *json, const char *path)
{
    for (char *step = strtok(format("%s", path), "/"); step; step = strtok(NULL, "/"))
        json = json_is_array(json) ? json_array_get(json, strtoul(step, NULL, 10))
                                   : json_object_get(json, step);
    return json ? keep(json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT)) : "(absent)";
}

int main(int argc, char **argv)
{
    char build[PATH_MAX];

    if (argc != 2 || !realpath(argv[1], build)) {
        fputs("usage: run-tests BUILD-FOLDER\n", stderr);
        return 2;
    }
    setenv("BUILD", build, 1);
    setenv("PATH", format("%s:%s", build, getenv("PATH")), 1);
    srunner_run_all(runner, CK_ENV);
    return srunner_ntests_failed(runner) > 0 || srunner_ntests_run(runner) == 0;
}
