/* Adding to a report. Every call accepts a NULL report. */
#ifndef CARC_SUPPORT_REPORT_H
#define CARC_SUPPORT_REPORT_H

#include "support/memory.h"

#include <carc/report.h>

/* Copies `diagnostic`, in which a NULL string means an empty one. False if memory runs out. */
bool carc_report_add(carc_report *report, const carc_diagnostic *diagnostic);

/* Notes that memory ran out, without needing any. */
void carc_report_no_memory(carc_report *report);

/* How many diagnostics have been added. */
int carc_report_count(const carc_report *report);

/* Puts the diagnostics from number `first` on into reading order. */
void carc_report_sort(carc_report *report, int first);

/* Drops the warnings with `code` from number `first` on. */
void carc_report_drop(carc_report *report, int first, const char *code);

#endif
