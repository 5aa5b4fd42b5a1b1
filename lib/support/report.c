#include "support/report.h"

#include "support/text.h"
#include "support/unicode.h"

#include <stdlib.h>
#include <string.h>

typedef struct entry {
    const carc_diagnostic *diagnostic;
    int order; /* keeps the sort stable */
} entry;

struct carc_report {
    carc_arena arena;
    entry *entries;
    int count, capacity;
    bool no_memory;
};

static const carc_diagnostic no_memory = {
    CARC_SEVERITY_SYSTEM, "out-of-memory", "out of memory", "", "", "", 0, 0, "", 0};

carc_report *carc_report_new(const carc_allocator *allocator)
{
    carc_allocator kept = carc_allocator_or_default(allocator);
    carc_report *report = carc_allocate(&kept, sizeof *report);

    if (report)
        report->arena.allocator = kept;
    return report;
}

void carc_report_clear(carc_report *report)
{
    carc_arena_release(&report->arena);
    *report = (carc_report){.arena = report->arena};
}

void carc_report_free(carc_report *report)
{
    if (!report)
        return;
    carc_report_clear(report);
    carc_release(&report->arena.allocator, report);
}

const carc_diagnostic *carc_report_get(const carc_report *report, int index)
{
    if (!report)
        return NULL;
    if (index >= 0 && index < report->count)
        return report->entries[index].diagnostic;
    return index == report->count && report->no_memory ? &no_memory : NULL;
}

carc_severity carc_report_severity(const carc_report *report)
{
    carc_severity worst = CARC_SEVERITY_NONE;
    const carc_diagnostic *diagnostic;

    for (int i = 0; (diagnostic = carc_report_get(report, i)); i++)
        if (diagnostic->severity > worst)
            worst = diagnostic->severity;
    return worst;
}

void carc_report_no_memory(carc_report *report)
{
    if (report)
        report->no_memory = true;
}

int carc_report_count(const carc_report *report)
{
    return report ? report->count : 0;
}

/* A copy in which bytes that are not UTF-8, as in a shortened name or a path, are question marks.
 */
static const char *keep(carc_report *report, const char *string)
{
    char *copy = string ? carc_arena_string(&report->arena, string, strlen(string)) : NULL;

    if (!copy)
        return "";
    for (const char *at = copy; *at;)
        if (carc_utf8_next(&at) == CARC_NONE)
            copy[at - copy - 1] = '?';
    return copy;
}

static bool make_room(carc_report *report)
{
    if (report->count < report->capacity)
        return true;
    int capacity = report->count * 2 + 16;
    entry *entries = carc_arena_array(&report->arena, capacity, sizeof *entries);
    if (!entries)
        return false;
    for (int i = 0; i < report->count; i++)
        entries[i] = report->entries[i];
    report->entries = entries;
    report->capacity = capacity;
    return true;
}

bool carc_report_add(carc_report *report, const carc_diagnostic *diagnostic)
{
    if (!report)
        return true;
    report->arena.failed = false;
    carc_diagnostic *copy = carc_arena_array(&report->arena, 1, sizeof *copy);
    if (copy) {
        *copy = *diagnostic;
        copy->code = keep(report, diagnostic->code);
        copy->message = keep(report, diagnostic->message);
        copy->hint = keep(report, diagnostic->hint);
        copy->file = keep(report, diagnostic->file);
        copy->pointer = keep(report, diagnostic->pointer);
        copy->excerpt = keep(report, diagnostic->excerpt);
    }
    if (report->arena.failed || !make_room(report)) {
        report->no_memory = true;
        return false;
    }
    report->entries[report->count] = (entry){copy, report->count};
    report->count++;
    return true;
}

static int by_place(const void *left, const void *right)
{
    const entry *a = left;
    const entry *b = right;

    if (a->diagnostic->line != b->diagnostic->line)
        return a->diagnostic->line - b->diagnostic->line;
    if (a->diagnostic->column != b->diagnostic->column)
        return a->diagnostic->column - b->diagnostic->column;
    return a->order - b->order;
}

void carc_report_sort(carc_report *report, int first)
{
    if (carc_report_count(report) > first)
        qsort(report->entries + first, (size_t)(report->count - first), sizeof(entry), by_place);
}

void carc_report_drop(carc_report *report, int first, const char *code)
{
    int kept = first;

    if (!report)
        return;
    for (int i = first; i < report->count; i++) {
        const carc_diagnostic *diagnostic = report->entries[i].diagnostic;
        if (diagnostic->severity != CARC_SEVERITY_WARNING || strcmp(diagnostic->code, code) != 0) {
            report->entries[kept] = (entry){diagnostic, kept};
            kept++;
        }
    }
    report->count = kept;
}

static void write_diagnostic(const carc_diagnostic *diagnostic, carc_text *out)
{
    carc_text_append_printable(out, diagnostic->file);
    if (diagnostic->line)
        carc_text_printf(out, "%s%d:%d", *diagnostic->file ? ":" : "", diagnostic->line,
                         diagnostic->column);
    if (diagnostic->line || *diagnostic->file)
        carc_text_add(out, ": ");
    carc_text_add(out, diagnostic->severity == CARC_SEVERITY_WARNING ? "warning: " : "error: ");
    carc_text_append_printable(out, diagnostic->message);
    carc_text_printf(out, " [%s]\n", diagnostic->code);
    if (*diagnostic->excerpt) {
        carc_text_printf(out, "%5d | ", diagnostic->line);
        carc_text_append_printable(out, diagnostic->excerpt);
        carc_text_printf(out, "\n      | %*s\n", diagnostic->excerpt_column, "^");
    }
    if (*diagnostic->pointer) {
        carc_text_add(out, "  at: ");
        carc_text_append_printable(out, diagnostic->pointer);
        carc_text_add(out, "\n");
    }
    if (*diagnostic->hint) {
        carc_text_add(out, "  hint: ");
        carc_text_append_printable(out, diagnostic->hint);
        carc_text_add(out, "\n");
    }
}

bool carc_report_write(const carc_report *report, carc_text *out)
{
    const carc_diagnostic *diagnostic;

    for (int i = 0; (diagnostic = carc_report_get(report, i)); i++)
        write_diagnostic(diagnostic, out);
    return !out->failed;
}
