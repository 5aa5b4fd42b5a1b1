/* What lasts for one test, and the helpers for text. */
#include "harness/fixture.h"

#include <stdarg.h>

carc_catalog *catalog;
carc_report *report;
carc_text *out;

static void **kept;
static size_t kept_count;

void begin_test(void)
{
    catalog = carc_catalog_new(NULL);
    report = carc_report_new(NULL);
    out = carc_text_new(NULL);
}

void end_test(void)
{
    while (kept_count > 0)
        free(kept[--kept_count]);
    carc_text_free(out);
    carc_report_free(report);
    carc_catalog_free(catalog);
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

const char *json_at(const json_t *json, const char *path)
{
    for (char *step = strtok(format("%s", path), "/"); step; step = strtok(NULL, "/"))
        json = json_is_array(json) ? json_array_get(json, strtoul(step, NULL, 10))
                                   : json_object_get(json, step);
    return json ? keep(json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT)) : "(absent)";
}

int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

const char *repeated(const char *item, int count)
{
    char *text = keep(calloc((size_t)count * strlen(item) + 1, 1));

    for (char *end = text; count-- > 0;)
        end = stpcpy(end, item);
    return text;
}
