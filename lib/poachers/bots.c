/* The random bot, and a planner that searches one step of the turn at a time. */
#include "poachers/model.h"

#include <math.h>

enum { MOST_WEIGHED = 256, LONGEST_CHAIN = 4, ROLLS_AHEAD = 2 };

/* What the planner makes of a position, in arrests. Tuned on the built-in board. */
static const double loss_now = 20;     /* a catch on the next roll */
static const double later_roll = 0.2;  /* how much the roll after that counts */
static const double per_step = 0.08;   /* each step between a poacher and a keeper */
static const double per_rescue = 0.15; /* using up a move that the waking may call for */
static const double per_move = 0.001;  /* prefers the shorter of equal plans, so chains end */

poachers_move poachers_game_random_move(const poachers_game *game, carc_random *random)
{
    poachers_move moves[MAX_MOVES];

    if (game->step == POACHERS_STEP_CARD) {
        int card = carc_random_below(random, game->cards[0] + game->cards[1] + game->cards[2]);
        return make_move(CARD, (card >= game->cards[0]) + (card >= game->cards[0] + game->cards[1]),
                         0);
    }
    int count = poachers_game_legal(game, moves, MAX_MOVES);
    return count ? moves[carc_random_below(random, count)] : 0;
}

/* The mean over the next rolls of arrests less losses, if nothing else moved. */
static double outlook(const poachers_game *game, const int *poachers, int rolls, double loss)
{
    const poachers_board *board = game->rules->board;
    double sum = 0;

    for (int colour = 0; colour < COLOURS; colour++) {
        int after[MAX_POACHERS] = {0};
        int arrests = 0;
        bool caught = false;
        for (int i = 0; i < game->rules->poachers; i++) {
            int crossed =
                poachers[i] == CARC_NONE ? CARC_NONE : board->hideouts[poachers[i]].areas[colour];
            bool arrested = crossed != CARC_NONE && is_guarded(game, crossed);
            after[i] = arrested               ? CARC_NONE
                       : crossed == CARC_NONE ? poachers[i]
                                              : far_hideout(&board->areas[crossed], poachers[i]);
            arrests += arrested;
            caught |= crossed != CARC_NONE && !arrested && game->animals[crossed];
        }
        sum += caught ? -loss
                      : arrests + (rolls > 1
                                       ? later_roll * outlook(game, after, rolls - 1, loss_now / 4)
                                       : 0);
    }
    return sum / COLOURS;
}

static int steps_to(const poachers_game *game, int player, int hideout)
{
    const poachers_board *board = game->rules->board;
    int least = MAX_AREAS / 10;

    for (int colour = POACHERS_FOREST;
         colour <= POACHERS_FIELD && game->keepers[player] != CARC_NONE; colour++) {
        int beside = board->hideouts[hideout].areas[colour];
        if (beside != CARC_NONE && board->steps[game->keepers[player]][beside] < least)
            least = board->steps[game->keepers[player]][beside];
    }
    return least;
}

/* Each poacher should have a keeper near, and each keeper a poacher. */
static double distances(const poachers_game *game)
{
    double nearest[MAX_PLAYERS] = {MAX_AREAS, MAX_AREAS, MAX_AREAS, MAX_AREAS, MAX_AREAS};
    double sum = 0;

    for (int i = 0; i < game->rules->poachers; i++) {
        double least = MAX_AREAS;
        for (int player = 0; player < game->rules->players && game->poachers[i] != CARC_NONE;
             player++) {
            least = fmin(least, steps_to(game, player, game->poachers[i]));
            nearest[player] = fmin(nearest[player], steps_to(game, player, game->poachers[i]));
        }
        sum += game->poachers[i] == CARC_NONE ? 0 : least / 2;
    }
    for (int player = 0; player < game->rules->players; player++)
        sum += nearest[player];
    return sum;
}

static bool is_threatened(const poachers_game *game, int index)
{
    const int *hideouts = game->rules->board->areas[index].hideouts;

    for (int i = 0; i < game->rules->poachers; i++)
        if (game->poachers[i] == hideouts[0] || game->poachers[i] == hideouts[1])
            return !is_guarded(game, index);
    return false;
}

/* The outlook after the best rescue of threatened animals, taking no account of further cards. */
static double after_rescue(poachers_game game)
{
    poachers_move moves[MOST_WEIGHED];
    double most = outlook(&game, game.poachers, ROLLS_AHEAD, loss_now);
    int count = poachers_game_legal(&game, moves, MOST_WEIGHED);

    for (int i = 0; i < count && i < MOST_WEIGHED; i++)
        if (verb_of(moves[i]) == MOVE && is_threatened(&game, first_of(moves[i]))) {
            poachers_game after = game;
            poachers_apply(&after, moves[i], NULL, NULL);
            most = fmax(most, after_rescue(after) - per_rescue);
        }
    return most;
}

static double judge(poachers_game game)
{
    if (game.step == POACHERS_STEP_ROLL)
        return outlook(&game, game.poachers, ROLLS_AHEAD, loss_now);
    game.step = POACHERS_STEP_ANIMALS;
    return after_rescue(game) - per_step * distances(&game);
}

static double search(const poachers_game *game, int depth, poachers_move *best)
{
    poachers_move moves[MOST_WEIGHED];
    poachers_move reply;

    if (poachers_game_chance(game) || depth == 0)
        return judge(*game);
    int count = poachers_game_legal(game, moves, MOST_WEIGHED);
    double most = -HUGE_VAL;
    for (int i = 0; i < count && i < MOST_WEIGHED; i++) {
        poachers_game after = *game;
        poachers_apply(&after, moves[i], NULL, NULL);
        double value = search(&after, after.step != game->step ? 0 : depth - 1, &reply) -
                       (verb_of(moves[i]) == PASS ? 0 : per_move);
        if (value > most) {
            most = value;
            *best = moves[i];
        }
    }
    return most;
}

poachers_move poachers_game_planned_move(const poachers_game *game, carc_random *random)
{
    poachers_move best = 0;

    if (poachers_game_chance(game) || poachers_game_over(game))
        return poachers_game_random_move(game, random);
    search(game, LONGEST_CHAIN, &best);
    return best;
}
