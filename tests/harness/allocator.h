/* An allocator that counts, and fails on demand. */
#ifndef TESTS_HARNESS_ALLOCATOR_H
#define TESTS_HARNESS_ALLOCATOR_H

#include <carc/report.h>

/* Runs `work` with its first allocation failing, then its second, and so on until none does. It
 * must return false exactly when one did, and release everything. Returns how many allocations it
 * makes. */
int fail_each_allocation(bool (*work)(const carc_allocator *allocator));

/* How many allocations the present run has asked for. */
int allocations_so_far(void);

/* Passes on `succeeded`, after checking that a failure is reported as running out of memory. */
bool or_no_memory(bool succeeded, const carc_report *reported);

#endif
