/* Trying out an expansion: whether it keeps its contracts, and what its vetoes do. */
#ifndef CARC_AUDIT_H
#define CARC_AUDIT_H

#include <carc/catalog.h>
#include <carc/game.h>

CARC_BEGIN_DECLS

/* Is told which hook of which expansion is about to run. Both names are empty when the library's
 * own code runs again, and last only for the call. Games and moves count from 1, and are 0 while
 * the rules are made. */
typedef void carc_audit_tracer(void *user, const char *expansion, const char *hook, int game,
                               int move);

typedef struct carc_audit_def {
    size_t size;
    uint64_t seed;
    carc_audit_tracer *tracer; /* for a caller that must name a hook that never returns */
    void *user;
    int games; /* default 50 */
} carc_audit_def;

/* Makes the rules as carc_rules_new would, plays random games, and reports each contract that an
 * expansion breaks, once for each hook. Returns whether there was no error; warnings fail nothing.
 * `rules` and `def` may be NULL. Unless `rules` gives `players` or `names`, the games are shared
 * among every number of players.
 *
 * In a finding, `file` is the expansion, `pointer` the hook, `line` the game and `column` the move.
 * Hooks run in the caller's thread, several times for each move, so one that crashes or hangs takes
 * the caller with it. */
bool carc_audit(const carc_catalog *catalog, const carc_rules_def *rules, const carc_audit_def *def,
                carc_report *report);

/* Hears that a veto of `expansion` was asked about `move`, and gave `rule` or NULL. */
typedef void carc_veto_observer(void *user, const char *expansion, carc_move move,
                                const char *rule);

/* Lists the legal moves once, and tells `observer` of each veto that is asked meanwhile. A judge of
 * placements counts as a veto on `place`. The game does not change. Allocates, and returns false if
 * it cannot. */
bool carc_game_observe_vetoes(const carc_game *game, carc_veto_observer *observer, void *user);

CARC_END_DECLS
#endif
