/* What each move does. */
#include "poachers/model.h"

typedef struct run {
    poachers_game *game;
    poachers_observer *observer;
    void *user;
} run;

static void tell(const run *self, poachers_event event)
{
    if (self->observer)
        self->observer(self->user, self->game, &event);
}

static void tell_animal(const run *self, poachers_event_type type, int colour, int from, int to)
{
    tell(self, (poachers_event){type, CARC_NONE, colour, CARC_NONE, from, to});
}

/* No poacher's fate depends on another's, so moving them in turn is moving them at once. Returns
 * whether an animal was caught. */
static bool move_poachers(const run *self, int colour)
{
    poachers_game *game = self->game;
    const poachers_board *board = game->rules->board;
    bool caught = false;

    for (int poacher = 0; poacher < game->rules->poachers; poacher++) {
        int from = game->poachers[poacher];
        int crossed = from == CARC_NONE ? CARC_NONE : board->hideouts[from].areas[colour];
        if (crossed == CARC_NONE)
            continue;
        poachers_event event = {POACHERS_EVENT_POACHER_MOVED,
                                poacher,
                                CARC_NONE,
                                crossed,
                                from,
                                far_hideout(&board->areas[crossed], from)};
        if (is_guarded(game, crossed)) {
            event.type = POACHERS_EVENT_POACHER_ARRESTED;
            event.to = CARC_NONE;
        } else if (game->animals[crossed]) {
            event.type = POACHERS_EVENT_ANIMAL_CAUGHT;
            event.colour = colour;
            caught = true;
        }
        game->poachers[poacher] = event.to;
        tell(self, event);
    }
    return caught;
}

static void roll(const run *self, int colour)
{
    poachers_game *game = self->game;
    bool at_large = false;

    tell_animal(self, POACHERS_EVENT_ROLLED, colour, CARC_NONE, CARC_NONE);
    bool caught = move_poachers(self, colour);
    for (int poacher = 0; poacher < game->rules->poachers; poacher++)
        at_large |= game->poachers[poacher] != CARC_NONE;
    game->step = caught ? POACHERS_STEP_LOST : at_large ? POACHERS_STEP_KEEPER : POACHERS_STEP_WON;
    if (poachers_game_over(game))
        tell_animal(self, POACHERS_EVENT_GAME_ENDED, CARC_NONE, CARC_NONE, CARC_NONE);
}

static void go_on_waking(poachers_game *game)
{
    bool cards = game->cards[0] + game->cards[1] + game->cards[2] > 0;

    game->step = game->woken < 2 && cards ? POACHERS_STEP_CARD : POACHERS_STEP_ANIMALS;
}

static void wake(const run *self, int to)
{
    int colour = self->game->card;

    self->game->animals[to] = true;
    self->game->card = CARC_NONE;
    tell_animal(self, POACHERS_EVENT_ANIMAL_WOKE, colour, CARC_NONE, to);
}

static void turn_card(const run *self, int colour)
{
    poachers_game *game = self->game;

    game->cards[colour]--;
    game->card = colour;
    tell_animal(self, POACHERS_EVENT_CARD_TURNED, colour, CARC_NONE, CARC_NONE);
    if (game->dens_set_up == DENS) {
        game->step = POACHERS_STEP_WAKE;
        return;
    }
    wake(self, game->rules->board->dens[game->dens_set_up++].areas[colour]);
    if (game->dens_set_up == DENS)
        game->step = POACHERS_STEP_ROLL;
}

static void step_keeper(const run *self, int to)
{
    poachers_game *game = self->game;
    int from = game->keepers[game->player];
    bool again = is_guarded(game, to);

    game->keepers[game->player] = to;
    tell(self, (poachers_event){POACHERS_EVENT_KEEPER_MOVED, game->player, CARC_NONE, CARC_NONE,
                                from, to});
    if (!again)
        go_on_waking(game);
}

static void end_turn(poachers_game *game)
{
    game->woken = game->moved = 0;
    game->player = (game->player + 1) % game->rules->players;
    game->step = POACHERS_STEP_ROLL;
}

static void move_animal(const run *self, int from, int to)
{
    poachers_game *game = self->game;
    poachers_colour colour = colour_of(game->rules->board, from);

    game->animals[from] = false;
    game->animals[to] = true;
    tell_animal(self, POACHERS_EVENT_ANIMAL_MOVED, (int)colour, from, to);
    if (game->moved)
        end_turn(game);
    else
        game->moved = 1 << colour;
}

void poachers_apply(poachers_game *game, poachers_move move, poachers_observer *observer,
                    void *user)
{
    run self = {game, observer, user};

    switch (verb_of(move)) {
    case CARD:
        turn_card(&self, first_of(move));
        break;
    case ROLL:
        roll(&self, first_of(move));
        break;
    case STEP:
        step_keeper(&self, first_of(move));
        break;
    case WAKE:
        wake(&self, first_of(move));
        game->woken++;
        go_on_waking(game);
        break;
    case MOVE:
        move_animal(&self, first_of(move), second_of(move));
        break;
    default:
        (game->step == POACHERS_STEP_KEEPER ? go_on_waking : end_turn)(game);
    }
}

const char *poachers_game_play_observed(poachers_game *game, poachers_move move,
                                        poachers_observer *observer, void *user)
{
    const char *rule = poachers_game_check(game, move);

    if (!rule)
        poachers_apply(game, move, observer, user);
    return rule;
}

const char *poachers_game_play(poachers_game *game, poachers_move move)
{
    return poachers_game_play_observed(game, move, NULL, NULL);
}

void poachers_game_forecast(const poachers_game *game, poachers_colour colour,
                            poachers_observer *observer, void *user)
{
    poachers_game copy = *game;

    if ((unsigned)colour < COLOURS)
        move_poachers(&(run){&copy, observer, user}, (int)colour);
}
