/* A second opinion on a position, worked out the slow way from the public tiles alone. */
#ifndef TESTS_HARNESS_AUDIT_H
#define TESTS_HARNESS_AUDIT_H

#include <carc/carc.h>

/* Each returns what is wrong, or NULL. They keep no state, so threads may share them. */

/* Flood-fills every feature, over bridges and through links, and compares it with the feature
 * graph. */
const char *audit_features(const carc_game *game);

/* Every figure is in supply, on the board or held, and none waits on a completed feature. */
const char *audit_figures(const carc_game *game);

/* The listed moves are distinct, legal and survive their text. Placements are those that a search
 * of every cell and rotation finds, and made-up moves of every verb are refused unless listed. */
const char *audit_moves(const carc_game *game);

/* Plays a random game to its end with full checks. Every move, it checks that tiles are conserved,
 * that the events explain the scores and that no expansion is at fault. It runs the audits above at
 * the end and every `stride` moves, when it also tries earlier positions' moves; that of figures
 * every audit_figure_stride(stride) moves. */
const char *audit_random_game(carc_game *game, carc_random *random, int stride);
int audit_figure_stride(int stride);

/* The same with a further check, which is called after each move. */
typedef const char *audit_watcher(void *user, const carc_game *game, carc_move move);
const char *audit_watched_game(carc_game *game, carc_random *random, int stride,
                               audit_watcher *watcher, void *user);

/* The index of the counter or expansion so named, or CARC_NONE. */
int audit_find_counter(const carc_rules *rules, const char *name);
int audit_find_expansion(const carc_rules *rules, const char *name);

#endif
