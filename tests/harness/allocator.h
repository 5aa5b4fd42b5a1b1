/* An allocator that counts, and fails on demand. */
#ifndef TESTS_HARNESS_ALLOCATOR_H
#define TESTS_HARNESS_ALLOCATOR_H

#include <carc/report.h>

/* The one that `work` is given below. At other times it never fails, so what a test is not about
 * can be made once, beforehand. */
extern const carc_allocator test_allocator;

/* Runs `work` with its first allocation failing, then its second, and so on until none does. It
 * must return false exactly when one did, and release everything. Returns how many allocations it
 * makes. */
int fail_each_allocation(bool (*work)(const carc_allocator *allocator));

/* How many allocations the present run has asked for, and whether one was refused. */
int allocations_so_far(void);
bool an_allocation_failed(void);

/* Passes on `succeeded`, after checking that a failure is reported as running out of memory. */
bool or_no_memory(bool succeeded, const carc_report *reported);

#endif
