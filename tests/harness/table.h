/* One game on the table, which a test plays in the notation of the records. */
#ifndef TESTS_HARNESS_TABLE_H
#define TESTS_HARNESS_TABLE_H

#include "harness/test.h"

extern carc_rules *rules;
extern carc_record *record;
extern const carc_game *game;

/* Starts a game, in place of any that is on the table. The first has two players. */
void start(const char *sets, const char *expansions, const char *options);
void start_def(carc_rules_def def);

/* The same with one more set, given as the text of its file. */
void start_with_set(const char *text, carc_rules_def def);

/* The same with the base set and these tiles, given as the items of "tiles" with ' for ". */
void start_with_tiles(const char *tiles, const char *expansions, const char *options);
void clear_table(void);

/* A set around `tiles`, written as for start_with_tiles. */
const char *set_text(const char *tiles);

/* Plays moves separated by semicolons, which must be legal. */
void play(const char *moves);

/* Draws and places a tile, given as "U 1,0 90", and plays `then`, which may be empty. */
void turn(const char *placement, const char *then);

/* Why `move` is refused, or "" if it is legal. Checks that a refusal changes nothing. */
const char *refusal(const char *move);

/* The legal moves that start with `prefix`, sorted and separated by semicolons. */
const char *legal(const char *prefix);

/* The scores, such as "3 0". */
const char *scores(void);

/* The events since the last call whose line starts with `prefix`, separated by semicolons. */
const char *heard(const char *prefix);

/* The game as a file: with its moves, or as a position. */
const char *record_text(void);
const char *position_text(void);

/* A copy of `of` that lasts until the test ends. */
carc_game *copy_of(const carc_game *of);

int supply(int player, const char *figure);
int left(const char *tile);
carc_spot spot(const char *text);
const char *move_text(carc_move move);

#endif
