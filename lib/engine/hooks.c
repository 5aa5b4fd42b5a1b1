/* Events, and what a hook can do to the game. */
#include "engine/hooks.h"

#include "engine/figures.h"
#include "engine/score.h"

const char *carc_event_name(carc_event_type type)
{
    static const char *const names[CARC_EVENT_TYPES] = {
        "game-began",      "turn-began",   "tile-drawn",   "tile-discarded",    "tile-placed",
        "figure-put",      "figure-left",  "figure-moved", "feature-completed", "scored",
        "counter-changed", "turn-granted", "turn-ended",   "game-ended"};

    return (unsigned)type < CARC_EVENT_TYPES ? names[type] : NULL;
}

const carc_term *carc_event_term(const carc_event *event, int index)
{
    const carc_notice *notice = (const carc_notice *)event;

    return index >= 0 && index < notice->term_count ? &notice->terms[index] : NULL;
}

void carc_raise(const carc_run *run, const carc_notice *notice)
{
    const carc_event *event = &notice->event;
    /* An observer hears a cause before its effects, but the end of the game after everything. */
    bool last = event->type == CARC_EVENT_GAME_ENDED;

    if (run->observer && !last)
        run->observer(run->user, run->game, event);
    for (const carc_hook *hook = run->game->rules->event_hooks[event->type]; hook;
         hook = hook->next)
        hook->call.event(&(carc_ctx){run->game, hook->plug, run}, event);
    if (run->observer && last)
        run->observer(run->user, run->game, event);
}

const carc_game *carc_ctx_game(const carc_ctx *ctx)
{
    return ctx->game;
}

const void *carc_ctx_config(const carc_ctx *ctx)
{
    return ctx->plug->config;
}

const void *carc_ctx_state(const carc_ctx *ctx)
{
    return ctx->plug->state ? (const char *)ctx->game + ctx->plug->state : NULL;
}

void *carc_ctx_edit_state(carc_ctx *ctx)
{
    return ctx->plug->state ? (char *)ctx->run->game + ctx->plug->state : NULL;
}

/* An expansion that gives no reason is the reason. */
static const char *reason_or_name(const carc_ctx *ctx, const char *reason)
{
    return reason ? reason : ctx->plug->expansion->name;
}

void carc_ctx_send_home(carc_ctx *ctx, int figure, const char *reason)
{
    if (carc_figure_cell(ctx->game, figure, NULL))
        carc_send_home(ctx->run, figure, reason_or_name(ctx, reason));
}

void carc_ctx_move_neutral(carc_ctx *ctx, int figure, carc_cell cell, carc_spot spot)
{
    int node = spot ? carc_node_of(ctx->game, spot) : CARC_NO_NODE;
    int tile = carc_tile_at(ctx->game, spot ? (uint32_t)spot : carc_place_of(cell));

    if (carc_is_figure(ctx->game, figure) && carc_figure_owner(ctx->game, figure) == CARC_NONE &&
        tile && node != CARC_NONE)
        carc_move_neutral(ctx->run, figure, (carc_stand){spot, tile, node});
}

void carc_ctx_award(carc_ctx *ctx, int player, int points, carc_spot spot, const char *reason)
{
    carc_term term = {reason_or_name(ctx, reason), 0, points};

    if (carc_is_player(ctx->game, player))
        carc_pay(ctx->run, player, spot, term.name, &term, 1);
}

void carc_ctx_add_to_counter(carc_ctx *ctx, int player, int counter, int amount)
{
    const carc_rules *rules = ctx->game->rules;
    carc_notice notice = carc_notice_of(CARC_EVENT_COUNTER_CHANGED, player);

    if (!carc_is_player(ctx->game, player) || !carc_rules_counter(rules, counter) || amount == 0)
        return;
    carc_edit_counters(ctx->run->game)[player * rules->counter_count + counter] += amount;
    notice.event.counter = counter;
    notice.event.amount = amount;
    carc_raise(ctx->run, &notice);
}

void carc_ctx_review_draws(carc_ctx *ctx)
{
    ctx->run->game->review_draws = true;
}

void carc_ctx_grant_turn(carc_ctx *ctx, const char *reason)
{
    carc_notice notice = carc_notice_of(CARC_EVENT_TURN_GRANTED, ctx->game->turn_player);

    ctx->run->game->extra_turns++;
    notice.event.reason = reason_or_name(ctx, reason);
    carc_raise(ctx->run, &notice);
}
