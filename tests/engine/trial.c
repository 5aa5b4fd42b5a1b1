#include "engine/trial.h"

static void (*declare)(carc_setup *setup);

static void set_up(carc_setup *setup, void *config)
{
    (void)config;
    declare(setup);
}

bool add_trial(void (*declarations)(carc_setup *setup))
{
    static const carc_expansion trial = {
        .size = sizeof trial, .name = "trial", .setup = set_up, .state_size = 8};

    declare = declarations;
    return carc_catalog_add(catalog, &trial, report);
}

void start_trial(void (*declarations)(carc_setup *setup), const char *expansions)
{
    ck_assert(add_trial(declarations));
    start("base,robbers-son", expansions, NULL);
}

void do_nothing(carc_ctx *ctx, carc_move move)
{
    (void)ctx, (void)move;
}

static const char *allow_any_misfit(const carc_ctx *ctx, const carc_placement *placement)
{
    (void)ctx, (void)placement;
    return NULL;
}

static void mend_nothing(carc_ctx *ctx, const carc_placement *placement)
{
    (void)ctx, (void)placement;
}

void leave_misfits(carc_setup *setup)
{
    carc_setup_judge(setup, allow_any_misfit, mend_nothing);
}
