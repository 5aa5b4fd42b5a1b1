/* Which moves are legal. The list is the candidates that pass the check, so the two cannot
 * disagree. */
#include "poachers/model.h"

static bool touches(const area_data *from, int to)
{
    for (int i = 0; i < from->neighbour_count; i++)
        if (from->neighbours[i] == to)
            return true;
    return false;
}

static const char *check_step(const poachers_game *game, int to)
{
    const poachers_board *board = game->rules->board;
    int from = game->keepers[game->player];

    if (colour_of(board, to) == POACHERS_WATER)
        return "a keeper never goes onto water";
    if (from == CARC_NONE)
        return board->areas[to].by_lodge ? NULL
                                         : "from the lodge a keeper steps to an area beside it";
    return board->steps[from][to] == 1
               ? NULL
               : "a keeper steps from a forest to a neighbouring field, or the other way round";
}

static const char *check_wake(const poachers_game *game, int to)
{
    const poachers_board *board = game->rules->board;
    bool den_free = false;

    if ((int)colour_of(board, to) != game->card)
        return "an animal goes on an area of its own colour";
    if (game->animals[to])
        return "that area already holds an animal";
    for (int den = 0; den < DENS; den++) {
        if (board->dens[den].areas[game->card] == to)
            return NULL;
        den_free |= !game->animals[board->dens[den].areas[game->card]];
    }
    return den_free ? "an animal wakes by a den while one of them has its area free" : NULL;
}

static const char *check_animal(const poachers_game *game, int from, int to)
{
    static const char *const ways[COLOURS] = {"a boar moves over one field to another forest",
                                              "a deer moves over one forest to another field",
                                              "a duck moves over one field to another water"};
    const poachers_board *board = game->rules->board;
    const area_data *home = &board->areas[from];
    poachers_colour over = home->place.colour == POACHERS_FIELD ? POACHERS_FOREST : POACHERS_FIELD;

    if (!game->animals[from])
        return "there is no animal on that area";
    if (game->moved >> home->place.colour & 1)
        return "the two animals must be of different species";
    if (game->animals[to])
        return "that area already holds an animal";
    for (int i = 0; i < home->neighbour_count && colour_of(board, to) == home->place.colour; i++)
        if (colour_of(board, home->neighbours[i]) == over &&
            touches(&board->areas[home->neighbours[i]], to))
            return NULL;
    return ways[home->place.colour];
}

bool poachers_move_well_formed(const poachers_board *board, poachers_move move)
{
    verb what = verb_of(move);
    int firsts = what == PASS ? 1 : what == CARD || what == ROLL ? COLOURS : board->area_count;

    return what != NO_VERB && first_of(move) < firsts &&
           second_of(move) < (what == MOVE ? board->area_count : 1);
}

const char *poachers_game_check(const poachers_game *game, poachers_move move)
{
    verb what = verb_of(move);

    if (!poachers_move_well_formed(game->rules->board, move))
        return "that is not a move of this game";
    switch (game->step) {
    case POACHERS_STEP_CARD:
        return what != CARD                  ? "a card must be turned up now"
               : game->cards[first_of(move)] ? NULL
                                             : "no such card is left";
    case POACHERS_STEP_ROLL:
        return what == ROLL ? NULL : "the die must be rolled now";
    case POACHERS_STEP_KEEPER:
        return what == PASS   ? NULL
               : what == STEP ? check_step(game, first_of(move))
                              : "the keeper must step or pass now";
    case POACHERS_STEP_WAKE:
        return what == WAKE ? check_wake(game, first_of(move))
                            : "the animal on the card must be woken now";
    case POACHERS_STEP_ANIMALS:
        return what == PASS   ? NULL
               : what == MOVE ? check_animal(game, first_of(move), second_of(move))
                              : "move an animal, or pass";
    default:
        return "the game is over";
    }
}

int poachers_game_legal(const poachers_game *game, poachers_move *moves, int capacity)
{
    static const verb verbs[] = {CARD, ROLL, STEP, WAKE, MOVE, NO_VERB, NO_VERB}; /* by step */
    verb what = verbs[game->step];
    int areas = game->rules->board->area_count;
    int count = 0;

    for (int first = 0; first <= areas; first++) {
        int seconds = first < areas && what == MOVE ? areas * game->animals[first] : 1;
        for (int second = 0; second < seconds; second++) {
            poachers_move move =
                first < areas ? make_move(what, first, second) : make_move(PASS, 0, 0);
            if (!poachers_game_check(game, move) && count++ < capacity)
                moves[count - 1] = move;
        }
    }
    return count;
}
