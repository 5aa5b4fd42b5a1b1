/* A house rule that needs no plug-in: each player holds three tiles and chooses which to play. The
 * engine has no deck order, so the app shuffles, deals, and plays the chosen tile as the draw. */
#include <carc/carc.h>
#include <stdio.h>

enum { PLAYERS = 2, HAND = 3, MOST_TILES = 72 };

typedef struct pile {
    int tiles[MOST_TILES];
    int count;
} pile;

static int take(pile *from, int index)
{
    int tile = from->tiles[index];

    from->tiles[index] = from->tiles[--from->count];
    return tile;
}

static carc_move draw(const carc_game *game, int tile)
{
    carc_move_def def = {.size = sizeof def, .verb = CARC_VERB_DRAW, .tile = tile};

    return carc_move_make(carc_game_rules(game), &def);
}

/* This player likes the tile that has the most placements. */
static int choose(const carc_game *game, carc_game *trial, const pile *hand)
{
    int best = 0;
    int most = -1;

    for (int i = 0; i < hand->count; i++) {
        carc_game_play(carc_game_copy(game, trial), draw(game, hand->tiles[i]));
        int placements =
            carc_game_step(trial) == CARC_STEP_PLACE ? carc_game_legal(trial, NULL, 0) : 0;
        if (placements > most) {
            most = placements;
            best = i;
        }
    }
    return best;
}

static void play(carc_game *game, carc_game *trial)
{
    carc_random random = carc_random_seed(1, 0);
    pile deck = {0};
    pile hands[PLAYERS] = {0};

    for (int tile = 0; carc_rules_tile(carc_game_rules(game), tile); tile++)
        for (int copy = 0; copy < carc_game_tiles_left(game, tile); copy++)
            deck.tiles[deck.count++] = tile;
    while (!carc_game_over(game)) {
        int player = carc_game_player(game);
        for (int i = 0; i < PLAYERS; i++)
            while (hands[i].count < HAND && deck.count > 0)
                hands[i].tiles[hands[i].count++] =
                    take(&deck, carc_random_below(&random, deck.count));
        if (!carc_game_chance(game)) {
            carc_game_play(game, carc_game_random_move(game, &random));
            continue;
        }
        /* At the very end, a player with an empty hand takes from the other's. */
        pile *hand = &hands[hands[player].count ? player : 1 - player];
        carc_game_play(game, draw(game, take(hand, choose(game, trial, hand))));
    }
}

int main(void)
{
    carc_catalog *catalog = carc_catalog_new(NULL);
    carc_rules *rules = catalog ? carc_rules_new(catalog, NULL, NULL) : NULL;
    carc_game *game = rules ? carc_game_new(rules) : NULL;
    carc_game *trial = game ? carc_game_clone(game) : NULL;

    if (!trial)
        return 1;
    play(game, trial);
    printf("%d tiles laid; the scores are %d and %d\n", carc_board_count(game),
           carc_game_score(game, 0), carc_game_score(game, 1));
    carc_game_free(trial);
    carc_game_free(game);
    carc_rules_free(rules);
    carc_catalog_free(catalog);
    return 0;
}
