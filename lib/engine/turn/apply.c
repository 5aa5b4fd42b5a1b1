#include "engine/turn/apply.h"

#include "engine/moves/placing.h"
#include "engine/moves/puts.h"
#include "engine/pieces/dealing.h"
#include "engine/pieces/deck.h"
#include "engine/turn/leaving.h"
#include "engine/turn/steps.h"

/* A turn begins only with its first move, since `end` may come instead. */
static inline void begin_turn(const carc_run *run)
{
    carc_game *game = run->game;

    if (game->turn_begun)
        return;
    game->turn_begun = true;
    if (!CARC_RARELY(run->heard >> CARC_EVENT_TURN_BEGAN & 1))
        return;
    game->opening = true;
    carc_announce(run, CARC_EVENT_TURN_BEGAN, CARC_NONE);
    game->opening = false;
}

CARC_APART static void discard(const carc_run *run)
{
    int tile = run->game->drawn;

    run->game->drawn = CARC_NONE;
    carc_announce(run, CARC_EVENT_TILE_DISCARDED, tile);
    carc_advance(run, run->game->hand_size ? CARC_STEP_DEAL : CARC_STEP_DRAW);
}

/* Makes a tile that has left the deck or a hand the one to place. */
static inline void show(const carc_run *run, int tile)
{
    carc_game *game = run->game;

    game->drawn = tile;
    game->action = 0;
    game->stalled = 0;
    carc_announce(run, CARC_EVENT_TILE_DRAWN, tile);
    if (carc_can_place(game))
        game->step = CARC_STEP_PLACE;
    else
        discard(run);
}

CARC_APART static void draw_beside_hands(const carc_run *run, int tile)
{
    carc_game *game = run->game;

    if (game->dealing) {
        game->dealing = false;
        carc_deal_tile(run, tile);
        carc_advance(run, CARC_STEP_DEAL);
        return;
    }
    begin_turn(run);
    if (carc_tile_in_hand(game) == CARC_NONE) {
        carc_deck_take(game, tile);
    } else {
        game->hand[game->turn_player] = 0;
        game->hands--;
    }
    show(run, tile);
}

CARC_APART static void choose(const carc_run *run, int tile)
{
    carc_choose_tile(run->game, tile);
    show(run, tile);
}

void carc_apply_draw(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int tile = carc_value_of(move);

    if (CARC_RARELY(game->hands || game->dealing)) {
        draw_beside_hands(run, tile);
        return;
    }
    begin_turn(run);
    carc_deck_take(game, tile);
    show(run, tile);
}

static inline void lay(carc_game *game, int pose, uint32_t square)
{
    carc_board_lay(game, pose, square);
    game->drawn = CARC_NONE;
    game->scoring = CARC_TO_BEGIN;
    game->last_placer = (uint8_t)game->turn_player;
}

CARC_APART static void lay_and_mend(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int pose = game->drawn * 4 + carc_value_of(move);
    carc_placement placement = carc_placement_of(
        game, move,
        carc_misfits(game, &game->rules->poses[pose], carc_slot_at(game, (uint32_t)move)));
    const carc_hook *mender = placement.misfits ? carc_mender_of(game, &placement) : NULL;

    lay(game, pose, (uint32_t)move);
    if (mender)
        mender->mend(&(carc_ctx){game, mender->instance, run, mender}, &placement);
}

void carc_apply_place(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int tile = game->drawn;

    if (!CARC_RARELY(game->rules->irregular && carc_misfits_may_do(game))) {
        lay(game, tile * 4 + carc_value_of(move), (uint32_t)move);
    } else if (move != CARC_PASS) {
        lay_and_mend(run, move);
    } else {
        discard(run);
        return;
    }
    carc_announce(run, CARC_EVENT_TILE_PLACED, tile);
    carc_after_placing(run);
}

static inline bool replaces_draw(const carc_game *game)
{
    return game->rules->steps[game->step].def.timing >= CARC_INSTEAD_OF_DRAW;
}

void carc_ctx_lay_tile(carc_ctx *ctx, int tile, carc_cell cell)
{
    carc_game *game = ctx->run->game;
    const carc_rules *rules = game->rules;

    if (!carc_expect(ctx, replaces_draw(game), CARC_FAULT_WRONG_MOMENT,
                     "carc_ctx_lay_tile: this step does not come in place of a draw") ||
        !carc_expect(ctx, game->turn_begun && !game->opening, CARC_FAULT_WRONG_MOMENT,
                     "carc_ctx_lay_tile: no move of the step has been made") ||
        !carc_expect(ctx, !game->scoring, CARC_FAULT_WRONG_MOMENT,
                     "carc_ctx_lay_tile: this turn has its tile already") ||
        !carc_expect(ctx, carc_rules_tile(rules, tile) && rules->designs[tile].wild,
                     CARC_FAULT_NO_INDEX,
                     "carc_ctx_lay_tile: the tile is not one from carc_setup_blank_tile") ||
        !carc_expect(ctx, carc_copies_laid(game, tile) < rules->designs[tile].spares,
                     CARC_FAULT_NO_ROOM,
                     "carc_ctx_lay_tile: every copy that the setup declared has been laid") ||
        !carc_expect(ctx, carc_slot_at(game, carc_square_of(cell)) >= 0, CARC_FAULT_NO_PLACE,
                     "carc_ctx_lay_tile: the cell is not an open one"))
        return;
    lay(game, tile * 4, carc_square_of(cell));
    game->action = 0;
    game->stalled = 0;
    carc_announce(ctx->run, CARC_EVENT_TILE_PLACED, tile);
}

static inline void carry_out(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int verb = carc_verb_of(move);

    if (verb == CARC_VERB_PUT) {
        carc_put_figure(run, game->player, carc_figure_kind_in(move),
                        carc_vertex_of(game, carc_spot_in(move)));
    } else if (verb != CARC_VERB_PASS) {
        const carc_verb *declared = &game->rules->verbs[verb];
        declared->def.apply(&(carc_ctx){game, declared->instance, run, NULL}, move);
    }
}

CARC_APART static void apply_in_declared_step(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;

    begin_turn(run);
    if (CARC_RARELY(game->step == game->rules->choose_step)) {
        choose(run, carc_value_of(move));
        return;
    }
    /* A hook that began the turn may have used up the figure. */
    if (carc_verb_of(move) != CARC_VERB_PUT || carc_in_supply(game, carc_figure_kind_in(move)))
        carry_out(run, move);
    game->chances += game->chance;
    if (game->scoring && replaces_draw(game))
        carc_advance(run, game->rules->next_step[CARC_STEP_PLACE]);
    else
        carc_after_decision(run, carc_verb_of(move));
}

void carc_apply_decision(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int verb = carc_verb_of(move);

    if (CARC_RARELY(game->step != CARC_STEP_ACTION)) {
        apply_in_declared_step(run, move);
        return;
    }
    bool free = verb > CARC_VERB_END && game->rules->verbs[verb].def.traits & CARC_TRAIT_FREE;
    game->action = free ? 0 : move;
    carry_out(run, move);
    if (CARC_RARELY(free) && carc_may_go_on(game, game->rules->verbs[verb].instance))
        carc_advance(run, CARC_STEP_ACTION);
    else
        carc_after_action(run);
}

void carc_apply(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;

    if (carc_verb_of(move) == CARC_VERB_END) {
        carc_apply_end(run, move);
    } else if (game->step == CARC_STEP_DRAW) {
        carc_apply_draw(run, move);
    } else if (game->step == CARC_STEP_PLACE) {
        carc_apply_place(run, move);
    } else {
        carc_apply_decision(run, move);
    }
}
