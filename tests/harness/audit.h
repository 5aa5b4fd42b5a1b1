/* A second opinion on a position, worked out the slow way from the public tiles alone. */
#ifndef TESTS_HARNESS_AUDIT_H
#define TESTS_HARNESS_AUDIT_H

#include <carc/carc.h>

/* Each returns what is wrong, or NULL. They keep no state, so threads may share them. */

/* Flood-fills every feature, and compares it with the feature graph. */
const char *audit_features(const carc_game *game);

/* Every figure is in supply or on the board, and no follower waits on a completed feature. */
const char *audit_figures(const carc_game *game);

/* The listed moves are distinct, legal and survive their text; and placements are those that fit.
 */
const char *audit_moves(const carc_game *game);

/* Plays a random game to its end with full checks. Every move, it checks that tiles are conserved
 * and that the events explain the scores. It runs the audits above at the end and every `stride`
 * moves; that of figures 32 times as often. */
const char *audit_random_game(carc_game *game, carc_random *random, int stride);

#endif
