/* A game with Robber's Son, from the start to the scores. */
#include <carc/carc.h>
#include <stdio.h>

int main(void)
{
    carc_rules_def def = {
        .size = sizeof def, .players = 2, .sets = "base,robbers-son", .expansions = "robbers-son"};
    carc_catalog *catalog = carc_catalog_new(NULL);
    carc_rules *rules = catalog ? carc_rules_new(catalog, &def, NULL) : NULL;
    carc_game *game = rules ? carc_game_new(rules) : NULL;
    carc_random random = carc_random_seed(1, 0);
    char text[200];

    if (!game)
        return 1;
    while (!carc_game_over(game)) {
        /* A draw is a move too. carc_game_legal lists the moves for a player to choose from. */
        carc_move move = carc_game_random_move(game, &random);
        carc_move_format(rules, move, text, sizeof text);
        printf("%s: %s\n", carc_rules_player_name(rules, carc_game_player(game)), text);
        carc_game_play(game, move);
    }
    for (int player = 0; player < carc_rules_player_count(rules); player++)
        printf("%s has %d\n", carc_rules_player_name(rules, player), carc_game_score(game, player));
    carc_game_free(game);
    carc_rules_free(rules);
    carc_catalog_free(catalog);
    return 0;
}
