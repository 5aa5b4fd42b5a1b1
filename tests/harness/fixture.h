/* What the runner calls around each test. */
#ifndef TESTS_HARNESS_FIXTURE_H
#define TESTS_HARNESS_FIXTURE_H

#include "harness/test.h"

/* Make and release `catalog`, `report` and `out`. The second also frees what was kept. */
void begin_test(void);
void end_test(void);

/* Removes the scratch folder, and releases what shell_json has returned. */
void clear_shell(void);

#endif
