#include "engine/turn.h"

#include "engine/board.h"
#include "engine/deck.h"
#include "engine/figures.h"
#include "engine/legal.h"
#include "engine/score.h"

static void raise_turn_event(const carc_run *run, carc_event_type type, int tile)
{
    bool whole_game = type == CARC_EVENT_GAME_BEGAN || type == CARC_EVENT_GAME_ENDED;
    carc_notice notice = carc_notice_of(type, whole_game ? CARC_NONE : run->game->turn_player);

    notice.event.tile = tile;
    if (type == CARC_EVENT_TILE_PLACED) {
        notice.event.cell = carc_board_last_cell(run->game);
        notice.event.rotation = carc_laid_of(run->game)[run->game->tiles].pose % 4 * 90;
    }
    carc_raise(run, &notice);
}

static inline void announce(const carc_run *run, carc_event_type type, int tile)
{
    if (carc_heard(run, type))
        raise_turn_event(run, type, tile);
}

void carc_finish(const carc_run *run)
{
    carc_game *game = run->game;

    if (game->scoring_due) {
        game->step = CARC_STEP_SCORE;
        carc_score_completed(run);
    }
    game->step = CARC_STEP_OVER;
    game->drawn = CARC_NONE;
    game->player = game->turn_player;
    game->turn_begun = false;
    carc_score_remaining(run);
    announce(run, CARC_EVENT_GAME_ENDED, CARC_NONE);
}

/* Whether the declared step that the game has just entered offers anything but `pass`. */
static bool step_takes_place(carc_game *game)
{
    carc_offer offer;

    if (!carc_step_hooks(game))
        return false;
    carc_offer_begin(&offer, game, NULL, 0);
    offer.player = &game->player;
    carc_generate(&offer);
    return offer.count > (offer.duty == CARC_NONE);
}

/* Hands the turn on. False if the deck is empty. */
static inline bool end_turn(const carc_run *run)
{
    carc_game *game = run->game;

    announce(run, CARC_EVENT_TURN_ENDED, CARC_NONE);
    if (carc_deck_size(game) == 0)
        return false;
    game->turn_begun = false;
    game->extra_turn = game->extra_turns > 0;
    if (game->extra_turn)
        game->extra_turns--;
    else
        game->turn_player =
            game->turn_player + 1 == game->rules->players ? 0 : game->turn_player + 1;
    return true;
}

/* Goes to `step`, and on from there to the first step that needs a move. */
static inline void advance(const carc_run *run, int step)
{
    carc_game *game = run->game;

    for (;; step = game->rules->steps[step].next) {
        game->player = game->turn_player;
        if (step == CARC_STEP_TURN_END) {
            if (!end_turn(run)) {
                carc_finish(run);
                return;
            }
            game->player = game->turn_player;
            step = game->rules->first_step;
        }
        game->step = step;
        if (step == CARC_STEP_DRAW)
            carc_deck_prepare(game);
        if (step == CARC_STEP_SCORE)
            carc_score_completed(run);
        else if (step < CARC_STEP_SCORE || step_takes_place(game))
            return;
    }
}

void carc_begin_game(carc_game *game, int start_tile, int dropped)
{
    carc_run run = carc_run_of(game, NULL, NULL);

    game->drawn = game->last_action = CARC_NONE;
    carc_deck_fill(game);
    carc_deck_take(game, start_tile);
    if (dropped != CARC_NONE)
        carc_deck_take(game, dropped);
    carc_figures_begin(game);
    carc_board_begin(game);
    carc_board_lay(game, start_tile * 4, carc_place_of((carc_cell){0, 0}));
    announce(&run, CARC_EVENT_GAME_BEGAN, CARC_NONE);
    if (carc_deck_size(game) == 0)
        carc_finish(&run);
    else
        advance(&run, game->rules->first_step);
}

static inline void begin_turn(const carc_run *run)
{
    if (run->game->turn_begun)
        return;
    run->game->turn_begun = true;
    announce(run, CARC_EVENT_TURN_BEGAN, CARC_NONE);
}

void carc_apply_draw(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int tile = carc_value_of(move);

    begin_turn(run);

    carc_deck_take(game, tile);
    game->drawn = tile;
    game->last_action = CARC_NONE;
    announce(run, CARC_EVENT_TILE_DRAWN, tile);
    if (carc_can_place(game)) {
        game->step = CARC_STEP_PLACE;
        return;
    }
    game->drawn = CARC_NONE;
    announce(run, CARC_EVENT_TILE_DISCARDED, tile);
    advance(run, carc_deck_size(game) ? CARC_STEP_DRAW : CARC_STEP_TURN_END);
}

void carc_apply_place(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int tile = game->drawn;

    carc_board_lay(game, tile * 4 + carc_value_of(move), (uint32_t)move);
    game->drawn = CARC_NONE;
    game->scoring_due = true;
    announce(run, CARC_EVENT_TILE_PLACED, tile);
    advance(run, game->rules->steps[CARC_STEP_PLACE].next);
}

void carc_apply_decision(const carc_run *run, carc_move move)
{
    carc_game *game = run->game;
    int verb = carc_verb_of(move);
    const carc_verb *declared = &game->rules->verbs[verb];
    const carc_step *step = &game->rules->steps[game->step];

    begin_turn(run);
    if (game->step == CARC_STEP_ACTION)
        game->last_action = verb;
    if (verb == CARC_VERB_PUT)
        carc_put_figure(run, carc_figure_kind_in(move), carc_node_of(game, carc_spot_in(move)));
    else if (verb != CARC_VERB_PASS)
        declared->def.apply(&(carc_ctx){game, declared->plug, run}, move);
    advance(run, step->def.repeats && verb != CARC_VERB_PASS ? game->step : step->next);
}

void carc_apply(const carc_run *run, carc_move move)
{
    if (carc_verb_of(move) == CARC_VERB_END)
        carc_finish(run);
    else if (run->game->step == CARC_STEP_DRAW)
        carc_apply_draw(run, move);
    else if (run->game->step == CARC_STEP_PLACE)
        carc_apply_place(run, move);
    else
        carc_apply_decision(run, move);
}
