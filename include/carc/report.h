/* Diagnostics: what is wrong, where, and what to do about it. */
#ifndef CARC_REPORT_H
#define CARC_REPORT_H

#include <carc/base.h>

CARC_BEGIN_DECLS

/* Collects the diagnostics of the calls that it is given to, each file's in reading order. */
typedef struct carc_report carc_report;

/* How bad a diagnostic is. Anything above a warning makes its call fail. */
typedef enum carc_severity {
    CARC_SEVERITY_NONE = 0,
    CARC_SEVERITY_WARNING = 1,
    CARC_SEVERITY_ERROR = 2, /* the input is wrong */
    CARC_SEVERITY_SYSTEM = 3 /* a file cannot be read or written, or memory ran out */
} carc_severity;

/* One problem. No string is NULL; one that does not apply is empty. */
typedef struct carc_diagnostic {
    carc_severity severity;
    const char *code; /* stable, such as "port-unowned" */
    const char *message;
    const char *hint;
    const char *file;
    const char *pointer; /* JSON Pointer to the value */
    int line, column;    /* from 1, in characters; 0 where there is no place */
    const char *excerpt; /* the source line, shortened if it is long */
    int excerpt_column;  /* where `column` falls in `excerpt` */
} carc_diagnostic;

/* An empty report, or NULL if memory runs out. */
carc_report *carc_report_new(const carc_allocator *allocator);
void carc_report_free(carc_report *report);

/* Forgets every diagnostic, which ends the life of those handed out. */
void carc_report_clear(carc_report *report);

/* Diagnostic number `index`, or NULL past the last. */
const carc_diagnostic *carc_report_get(const carc_report *report, int index);

/* The worst severity in the report. */
carc_severity carc_report_severity(const carc_report *report);

CARC_END_DECLS
#endif
