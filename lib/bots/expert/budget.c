#include "bots/expert/budget.h"

enum {
    POSITIONS_PER_UNIT = 10,      /* of `playouts`, in the base game */
    SOLVER_MOVES_PER_UNIT = 1000, /* or per millisecond. It gets more, since it works so seldom */
    POSITIONS_PER_MILLISECOND = 400,
    SHARES = 100,
    WARMING_UP = 20
};

/* A bot remembers nothing, so each kind of decision has a fixed share of the turn. */
int carc_share_of_turn(const carc_game *game)
{
    int step = carc_game_step(game);

    return step == CARC_STEP_PLACE ? 70 : step == CARC_STEP_ACTION ? 25 : 1;
}

static int64_t positions_judged(const carc_expert *self)
{
    int64_t count = 0;

    for (int i = 0; i < self->worker_count; i++)
        count += self->workers[i]->replier.judge->judged;
    return count;
}

void carc_expert_allow(carc_expert *self, const carc_bot_def *def, int share)
{
    self->def = def;
    self->draws = CARC_DRAWS;
    self->round_limit = INT32_MAX;
    self->first_position = positions_judged(self);
    self->positions = 0;
    if (!def)
        return;
    int heft = self->workers[0]->replier.judge->heft;
    int units = carc_least(def->playouts, def->milliseconds ? def->milliseconds : INT32_MAX);
    self->positions =
        (int64_t)def->playouts * POSITIONS_PER_UNIT * share * CARC_BASE_HEFT / heft / SHARES;
    carc_solver_allow(self->solver, (int64_t)units * SOLVER_MOVES_PER_UNIT * share *
                                        CARC_BASE_HEFT / heft / SHARES);
    self->began = def->milliseconds ? carc_milliseconds() : 0;
    self->deadline = self->began + (double)def->milliseconds * share / SHARES;
}

int64_t carc_expert_spent(const carc_expert *self)
{
    return positions_judged(self) - self->first_position;
}

int64_t carc_expert_affordable(const carc_expert *self)
{
    int64_t spent = carc_expert_spent(self);
    int64_t left = self->positions - spent;

    if (!self->def->milliseconds)
        return left;
    /* The first few positions are slow, and say little about the pace. */
    double now = carc_milliseconds();
    double timely =
        (self->deadline - now) * (double)(spent + WARMING_UP) / (now - self->began + 1e-3);
    return timely < (double)left ? (int64_t)timely : left;
}

int64_t carc_expert_planned(const carc_expert *self)
{
    double timely = (self->deadline - self->began) * POSITIONS_PER_MILLISECOND * CARC_BASE_HEFT /
                    self->workers[0]->replier.judge->heft;

    return self->def->milliseconds && timely < (double)self->positions ? (int64_t)timely
                                                                       : self->positions;
}

bool carc_expert_must_stop(const carc_expert *self)
{
    return self->def && carc_search_must_stop(self->def, self->deadline);
}

bool carc_expert_has_budget(const carc_expert *self)
{
    return carc_expert_spent(self) < self->positions && !carc_expert_must_stop(self);
}

void carc_expert_limit_round(carc_expert *self)
{
    int64_t affordable = carc_expert_affordable(self);

    if (!self->def->milliseconds && affordable < self->round_limit)
        self->round_limit = affordable;
}

bool carc_expert_is_late(void *expert)
{
    return carc_expert_must_stop(expert);
}
