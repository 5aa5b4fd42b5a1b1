/* A pack named "own" that a test writes, with ' for ". */
#ifndef TESTS_PACKS_KIT_H
#define TESTS_PACKS_KIT_H

#include "harness/table.h"

/* STAR is a straight road from east to west with the mark `star`, and MOON one with `moon` on the
 * tile. */
const char *pack_text(const char *members);

/* Starts a game of two with the base set and the pack. */
void start_pack(const char *members, const char *options);

/* The same from a whole file, which must read without a diagnostic. `with` includes "own". */
void start_pack_text(const char *text, const char *with, const char *options);

/* The codes that reading a pack of these members gives. */
const char *pack_codes(const char *members);

#endif
