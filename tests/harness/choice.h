#ifndef TESTS_CHOICE_H
#define TESTS_CHOICE_H

#include <carc/bot.h>

/* The move that a bot chooses in the table's game, as text. Fails the test if it is illegal. */
const char *choice(carc_bot_def def, uint64_t seed);

/* A `cancelled` callback that counts its calls in an atomic_int, and says yes from the sixth. */
bool after_five_questions(void *asked);

#endif
