/* Printing a result of `simulate` or `match`, or one that `merge` has added up. */
#ifndef TOOLS_CARC_SUMMARY_H
#define TOOLS_CARC_SUMMARY_H

#include "tool.h"

/* Works out each statistic's mean and 95% confidence interval, prints the result for people or as
 * --json says, and releases it. */
void print_result(const cli_args *args, json_t *result);

#endif
