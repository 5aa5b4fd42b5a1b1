/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <carc/carc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

#define MUST(condition)                                                                            \
    ((condition) ? (void)0 : (fputs("failed: " #condition "\n", stderr), abort()))

static inline const carc_catalog *fuzz_catalog(void)
{
    static carc_catalog *catalog;

    if (!catalog)
        catalog = carc_catalog_new(NULL);
    return catalog;
}

/* A failure has an error, each diagnostic has a line unless it is about an archive, and none can
 * steer a terminal. Frees the report. */
static inline void fuzz_check_report(carc_report *report, bool succeeded)
{
    carc_text *text = carc_text_new(NULL);
    const carc_diagnostic *each;

    MUST(succeeded ? carc_report_severity(report) <= CARC_SEVERITY_WARNING
                   : carc_report_severity(report) == CARC_SEVERITY_ERROR);
    for (int i = 0; (each = carc_report_get(report, i)); i++)
        MUST((each->line >= 1 && each->column >= 1) || strstr(each->message, "ZIP archive"));
    MUST(carc_report_write(report, text) && !strpbrk(carc_text_data(text), "\x1b\r\b"));
    carc_text_free(text);
    carc_report_free(report);
}

#endif
