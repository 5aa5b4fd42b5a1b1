/* Listening to vetoes: the moves are listed on a copy of the game, whose rules have them tapped. */
#include "engine/hooks/events.h"
#include "engine/pieces/deck.h"

#include <carc/audit.h>

typedef struct tap {
    carc_hook hook; /* first, so that it leads here */
    const carc_hook *real;
    carc_veto_observer *observer;
    void *user;
} tap;

static const char *tell(const tap *self, carc_move move, const char *rule)
{
    self->observer(self->user, self->real->plug->expansion->name, move, rule);
    return rule;
}

static const char *on_veto(const carc_ctx *ctx, carc_move move)
{
    const tap *self = (const tap *)ctx->hook;

    return tell(self, move, self->real->call.veto(ctx, move));
}

static const char *on_tile_veto(const carc_ctx *ctx, int tile, carc_cell cell)
{
    const tap *self = (const tap *)ctx->hook;

    return tell(self, carc_pack_move(CARC_VERB_PLACE, 0, 0, carc_square_of(cell)),
                self->real->call.tile_veto(ctx, tile, cell));
}

/* Replaces a list with taps like `model`, taken from `room`, and returns the room that is left. */
static tap *tap_list(carc_hook **link, tap model, tap *room)
{
    for (const carc_hook *real = *link; real; real = real->next, room++) {
        *room = model;
        room->real = real;
        room->hook.plug = real->plug;
        *link = &room->hook;
        link = &room->hook.next;
    }
    return room;
}

static size_t length_of(const carc_hook *list)
{
    size_t count = 0;

    for (; list; list = list->next)
        count++;
    return count;
}

/* The deck was sorted earlier, so only the tiles that it holds back are asked about again. */
static void observe_draws(const carc_game *game, carc_veto_observer *observer, void *user)
{
    const carc_hook *vetoes = game->rules->verbs[CARC_VERB_DRAW].vetoes;

    for (int tile = 0;
         vetoes && carc_tile_in_hand(game) == CARC_NONE && tile < game->rules->design_count;
         tile++) {
        carc_move move = carc_pack_move(CARC_VERB_DRAW, 0, tile, 0);
        const char *rule = NULL;
        if (carc_copies_left(game, tile) == 0)
            continue;
        for (const carc_hook *hook = vetoes; hook && !rule; hook = hook->next) {
            if (carc_drawable_copies(game, tile) == 0)
                rule = hook->call.veto(&(carc_ctx){game, hook->plug, NULL, hook}, move);
            observer(user, hook->plug->expansion->name, move, rule);
        }
    }
}

bool carc_game_observe_vetoes(const carc_game *game, carc_veto_observer *observer, void *user)
{
    const carc_rules *real = game->rules;
    size_t count = length_of(real->tile_vetoes);

    if (game->resolving || game->step == CARC_STEP_OVER ||
        (game->step == CARC_STEP_PLACE && !real->vets_places))
        return true;
    if (game->step == CARC_STEP_DRAW) {
        observe_draws(carc_judged(game), observer, user);
        return true;
    }
    for (int verb = 0; verb < real->verb_count; verb++)
        count += length_of(real->verbs[verb].vetoes);
    if (count == 0)
        return true;
    struct tapped {
        carc_rules rules;
        tap taps[];
    } *tapped = carc_allocate(&real->arena.allocator, sizeof *tapped + count * sizeof(tap));
    carc_game *copy = tapped ? carc_game_clone(carc_judged(game)) : NULL;
    if (copy) {
        carc_rules *rules = memcpy(&tapped->rules, real, offsetof(carc_rules, holders));
        tap *room =
            tap_list(&rules->tile_vetoes,
                     (tap){{.call.tile_veto = on_tile_veto}, NULL, observer, user}, tapped->taps);
        for (int verb = 0; verb < rules->verb_count; verb++)
            room = tap_list(&rules->verbs[verb].vetoes,
                            (tap){{.call.veto = on_veto}, NULL, observer, user}, room);
        rules->arena.allocator = real->arena.allocator;
        copy->rules = rules;
        carc_game_legal(copy, NULL, 0);
    }
    bool done = copy != NULL;
    carc_game_free(copy);
    carc_release(&real->arena.allocator, tapped);
    return done;
}
