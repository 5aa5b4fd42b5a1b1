#include "engine/turn/order.h"

#include "engine/hooks/values.h"
#include "engine/moves/decision.h"
#include "engine/pieces/dealing.h"
#include "engine/pieces/deck.h"
#include "engine/scoring/pay.h"
#include "engine/scoring/queue.h"
#include "engine/turn/steps.h"

#include <carc/seat.h>

enum { STOP = CARC_NONE }; /* in place of a step: the game waits, or is over */

CARC_APART void carc_finish(const carc_run *run)
{
    carc_game *game = run->game;
    carc_event event;

    game->depth = 0;
    game->muted = game->opening = false;
    carc_pay_the_rest(run);
    if (game->scoring) {
        game->step = CARC_STEP_SCORE;
        carc_score_due(run);
    }
    game->step = CARC_STEP_OVER;
    game->drawn = CARC_NONE;
    game->player = game->turn_player;
    game->turn_begun = game->chance = game->dealing = false;
    game->called = 0;
    if (game->phase <= CARC_FINAL_SCORING) {
        carc_lapse_values(run, game->rules->tile_values);
        game->phase = CARC_FINAL_SCORING;
        carc_score_remaining(run);
    }
    game->phase = CARC_FINAL_HOOKS;
    carc_event_begin(&event, CARC_EVENT_GAME_ENDED, CARC_NONE);
    if (carc_heard(run, CARC_EVENT_GAME_ENDED))
        carc_raise_resumably(run, &event);
    game->phase = CARC_DONE;
    if (run->observer)
        run->observer(run->user, game, &event);
}

static inline int first_step(const carc_game *game)
{
    return game->phase == CARC_IN_LAST_ROUND ? game->rules->last_round_step
                                             : game->rules->first_step;
}

/* Returns the first of the steps after the deck. */
static int begin_closing(carc_game *game)
{
    game->phase = CARC_CLOSING;
    game->side = (carc_frame){0};
    if (game->rules->closing_step != CARC_STEP_OVER) {
        game->turn_player = game->last_placer;
        game->turn_begun = true;
    }
    return game->rules->closing_step;
}

static int after_the_deck(carc_game *game)
{
    if (game->phase == CARC_PLAYING && carc_has_last_round(game->rules)) {
        game->phase = CARC_IN_LAST_ROUND;
        game->late_turns = (uint8_t)game->rules->players;
        game->turn_player = game->last_placer;
    }
    do {
        if (game->late_turns == 0)
            return begin_closing(game);
        game->late_turns--;
        game->turn_player = carc_player_after(game, game->turn_player);
    } while (game->withdrawn[game->turn_player]);
    game->extra_turn = true;
    return first_step(game);
}

/* Hands the turn on, and returns the step that comes next. */
static inline int end_turn(const carc_run *run)
{
    carc_game *game = run->game;

    if (game->turn_begun)
        carc_announce(run, CARC_EVENT_TURN_ENDED, CARC_NONE);
    game->turn_begun = false;
    if (CARC_RARELY(game->extra_turns > 0)) {
        if ((carc_can_draw(game) || game->rules->needs_no_deck) &&
            !game->withdrawn[game->turn_player]) {
            game->extra_turn = true;
            game->extra_turns--;
            carc_lapse_values(run, game->rules->tile_values);
            return first_step(game);
        }
        game->extra_turns = 0;
    }
    if (CARC_RARELY(game->lapsing))
        carc_lapse_values(run, UINT64_MAX);
    if (CARC_RARELY(carc_deck_size(game) == 0) && !game->hands)
        return after_the_deck(game);
    game->extra_turn = false;
    game->turn_player = game->next_up[game->turn_player];
    return game->rules->first_step;
}

static inline void await_draw(carc_game *game)
{
    game->step = CARC_STEP_DRAW;
    game->player = game->turn_player;
    carc_deck_prepare(game);
}

CARC_APART static int fill_hands(carc_game *game)
{
    int player = carc_short_hand(game);

    if (player == CARC_NONE)
        return game->turn_begun ? CARC_STEP_DRAW : game->rules->opening_step;
    await_draw(game);
    game->player = player;
    game->dealing = true;
    return STOP;
}

/* It takes the place of the draw, so it comes even where declared steps have been cut off. */
CARC_APART static int await_choice(const carc_run *run)
{
    carc_game *game = run->game;

    game->step = game->rules->choose_step;
    game->main = (carc_frame){.step = (uint8_t)game->step};
    game->chance = false;
    if (run->draft)
        carc_gather(carc_draft_begin(run->draft, game), game->step);
    return STOP;
}

/* Does what a step of the core does by itself, and returns the step that follows. */
static inline int pass_through(const carc_run *run, int step)
{
    carc_game *game = run->game;

    game->player = game->turn_player;
    if (step == CARC_STEP_TURN_END)
        return end_turn(run);
    if (CARC_RARELY(step == CARC_STEP_OVER)) {
        carc_finish(run);
        return STOP;
    }
    if (CARC_RARELY(step == CARC_STEP_DEAL))
        return fill_hands(game);
    if (step == CARC_STEP_DRAW && carc_has_choice(game) && carc_tile_in_hand(game) == CARC_NONE)
        return await_choice(run);
    if (step == CARC_STEP_DRAW && CARC_RARELY(!carc_can_draw(game)))
        return CARC_STEP_TURN_END;
    if (step == CARC_STEP_ACTION && CARC_RARELY(game->withdrawn[game->player])) {
        game->action = CARC_PASS;
        return game->rules->next_step[step];
    }
    game->step = step;
    if (step == CARC_STEP_DRAW)
        await_draw(game);
    if (step != CARC_STEP_SCORE)
        return STOP;
    carc_score_due(run);
    return game->rules->next_step[CARC_STEP_SCORE];
}

/* What follows once nobody has a move in `step`, nor in any that was called before it. */
static inline int leave(const carc_run *run, int step)
{
    return carc_is_declared(step) ? run->game->rules->next_step[step] : pass_through(run, step);
}

/* The first step from `step` on that has something to do. */
static inline int first_to_do(const carc_game *game, int step)
{
    const carc_step *steps = game->rules->steps;

    if (!CARC_RARELY(carc_is_declared(step)) || game->called)
        return step;
    for (uint64_t facts = carc_facts_of(game);
         carc_is_declared(step) && carc_is_idle(game, facts, &steps[step]);)
        step = game->rules->next_step[step];
    return step;
}

static inline int next_to_do(const carc_game *game, int step)
{
    return first_to_do(game, game->rules->next_step[step]);
}

CARC_APART __attribute__((flatten)) void carc_advance(const carc_run *run, int step)
{
    carc_game *game = run->game;

    for (; step != STOP; step = leave(run, step)) {
        game->player = game->turn_player;
        step = first_to_do(game, step);
        if ((CARC_RARELY(game->called) || carc_is_declared(step)) && carc_enter_step(run, step))
            return;
    }
}

void carc_after_placing(const carc_run *run)
{
    int step = next_to_do(run->game, CARC_STEP_PLACE);

    if (CARC_RARELY(step != CARC_STEP_ACTION || run->game->called))
        carc_advance(run, step);
    else
        run->game->step = CARC_STEP_ACTION;
}

/* This is carc_advance without its loop, for as long as no declared step intervenes. */
void carc_after_action(const carc_run *run)
{
    carc_game *game = run->game;
    int step = next_to_do(game, CARC_STEP_ACTION);

    if (!CARC_RARELY(step != CARC_STEP_SCORE || game->called)) {
        game->step = CARC_STEP_SCORE;
        carc_score_due(run);
        step = next_to_do(game, CARC_STEP_SCORE);
        if (!CARC_RARELY(step != CARC_STEP_TURN_END || game->called))
            step = end_turn(run);
    }
    if (CARC_RARELY(step != CARC_STEP_DRAW || game->called || carc_deck_size(game) == 0))
        carc_advance(run, step);
    else
        await_draw(game);
}

void carc_after_decision(const carc_run *run, int verb)
{
    if (!carc_continue_step(run, verb))
        carc_advance(run, leave(run, run->game->main.step));
}

void carc_reconsider(const carc_run *run)
{
    if (!carc_resume_step(run))
        carc_advance(run, leave(run, run->game->main.step));
}

void carc_game_fold_hands(carc_game *game)
{
    CARC_RUN(run, game, NULL, NULL);

    if (!game->hand_size)
        return;
    game->hand_size = 0;
    for (int player = 0; player < game->rules->players; player++)
        if (player != game->player || game->step != game->rules->choose_step)
            carc_return_hand(game, player);
    carc_deck_review(game);
    if (!game->dealing || game->resolving)
        return;
    game->dealing = false;
    game->resolving = true;
    carc_advance(&run, CARC_STEP_DEAL);
    game->resolving = false;
}

void carc_close_game(const carc_run *run)
{
    carc_advance(run, begin_closing(run->game));
}

void carc_begin_play(const carc_run *run)
{
    carc_game *game = run->game;
    bool tiles_left = carc_deck_size(game) > 0 || game->hands || game->extra_turn;

    carc_advance(run, tiles_left ? first_step(game) : after_the_deck(game));
}

void carc_ctx_grant_turn(carc_ctx *ctx, const char *reason)
{
    carc_game *game = ctx->run->game;
    carc_event event;

    /* A turn without a tile gets nowhere, so an endless row of them must stop. */
    if (!carc_may_go_on(game, ctx->instance))
        return;
    game->extra_turns++;
    carc_event_begin(&event, CARC_EVENT_TURN_GRANTED, game->turn_player);
    event.reason = carc_reason(ctx, reason);
    carc_raise(ctx->run, &event);
}
