/* A game's life, and questions about it. */
#include "poachers/model.h"

#include <string.h>

size_t poachers_game_size(const poachers_rules *rules)
{
    (void)rules;
    return sizeof(poachers_game);
}

poachers_game *poachers_game_init(const poachers_rules *rules, void *memory)
{
    poachers_game *game = memset(memory, 0, sizeof *game);

    game->rules = rules;
    game->player = rules->first_player;
    game->card = CARC_NONE;
    for (int colour = 0; colour < COLOURS; colour++)
        game->cards[colour] = CARDS_EACH;
    for (int player = 0; player < MAX_PLAYERS; player++)
        game->keepers[player] = CARC_NONE;
    for (int i = 0; i < rules->board->hideout_count; i++) {
        int number = rules->board->hideouts[i].place.number;
        if (number >= 1 && number <= rules->poachers)
            game->poachers[number - 1] = i;
    }
    return game;
}

poachers_game *poachers_game_copy(const poachers_game *game, void *memory)
{
    return memmove(memory, game, sizeof *game);
}

poachers_game *poachers_game_new(const poachers_rules *rules)
{
    void *memory = carc_allocate(&rules->arena.allocator, sizeof(poachers_game));

    return memory ? poachers_game_init(rules, memory) : NULL;
}

void poachers_game_free(poachers_game *game)
{
    if (game)
        carc_release(&game->rules->arena.allocator, game);
}

const poachers_rules *poachers_game_rules(const poachers_game *game)
{
    return game->rules;
}

poachers_step poachers_game_step(const poachers_game *game)
{
    return game->step;
}

bool poachers_game_over(const poachers_game *game)
{
    return game->step == POACHERS_STEP_WON || game->step == POACHERS_STEP_LOST;
}

bool poachers_game_chance(const poachers_game *game)
{
    return game->step == POACHERS_STEP_CARD || game->step == POACHERS_STEP_ROLL;
}

int poachers_game_player(const poachers_game *game)
{
    return game->player;
}

int poachers_game_keeper(const poachers_game *game, int player)
{
    return player >= 0 && player < game->rules->players ? game->keepers[player] : CARC_NONE;
}

int poachers_game_poacher(const poachers_game *game, int poacher)
{
    return poacher >= 0 && poacher < game->rules->poachers ? game->poachers[poacher] : CARC_NONE;
}

bool poachers_game_animal(const poachers_game *game, int area)
{
    return area >= 0 && area < MAX_AREAS && game->animals[area];
}

int poachers_game_cards_left(const poachers_game *game, poachers_colour colour)
{
    return (unsigned)colour < COLOURS ? game->cards[colour] : 0;
}

int poachers_game_card(const poachers_game *game)
{
    return game->card;
}
