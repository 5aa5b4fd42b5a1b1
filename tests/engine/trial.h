/* An expansion named "trial" that exists only in a test, with eight bytes of state. */
#ifndef TESTS_ENGINE_TRIAL_H
#define TESTS_ENGINE_TRIAL_H

#include "harness/table.h"

#define VERB(...) (&(carc_verb_def){.size = sizeof(carc_verb_def), __VA_ARGS__})
#define STEP(...) (&(carc_step_def){.size = sizeof(carc_step_def), __VA_ARGS__})
#define MOVE(...) (&(carc_move_def){.size = sizeof(carc_move_def), __VA_ARGS__})
#define VALUE(...) (&(carc_value_def){.size = sizeof(carc_value_def), __VA_ARGS__})
#define FIGURE(...) (&(carc_figure_def){.size = sizeof(carc_figure_def), __VA_ARGS__})

/* Adds it to the catalog. False if that is refused. */
bool add_trial(void (*declarations)(carc_setup *setup));

/* The same, and starts a game with the base and Robber's Son tiles and these expansions. */
void start_trial(void (*declarations)(carc_setup *setup), const char *expansions);

/* The `apply` of a verb without effect. */
void do_nothing(carc_ctx *ctx, carc_move move);

/* Declarations that allow any tile anywhere, and mend nothing. */
void leave_misfits(carc_setup *setup);

#endif
