/* Specimens are long outputs for fixed inputs, whose checksums stand in sums.txt. They do not show
 * that an output is right, only that it has not changed unnoticed. `make specimens` writes them out
 * and renews the sums. */
#ifndef TESTS_SPECIMENS_SPECIMEN_H
#define TESTS_SPECIMENS_SPECIMEN_H

#include "harness/table.h"

/* Adds to this test's specimen. The second form moves `out` and the report there. */
void note(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
void note_output(void);

/* Compares the specimen with its sum. */
void check_specimen(const char *name);

/* Between them, these games have every expansion. */
enum { SAMPLE_GAMES = 10 };

/* Puts one on the table, played at random to its end. */
void play_sample_game(int number);

/* Calls `read` with copies of a JSON text, in each of which one value is missing or another. Each
 * value is changed in `ways` of the ways that there are. */
void vary_json(const char *text, int ways, void (*read)(const char *varied));

#endif
