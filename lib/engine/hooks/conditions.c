#include "engine/hooks/conditions.h"

static bool is_fact(const carc_game *game, const carc_test *test, int player)
{
    const carc_rules *rules = game->rules;
    carc_key key;

    switch (test->condition) {
    case CARC_IF_MARK:
        return game->tiles && carc_carries(carc_pose_of(game, game->tiles)->design, test->index);
    case CARC_IF_VALUE:
    case CARC_UNLESS_VALUE:
        return rules->values[test->index].def.scope == CARC_PER_PLAYER
                   ? carc_game_value(game, test->index, (carc_key)player)
                   : carc_game_value_entry(game, test->index, 0, &key);
    case CARC_IF_IN_SUPPLY:
        return carc_is_player(game, player) &&
               carc_supply_of(game)[carc_supply_index(rules, player, test->index)];
    case CARC_IF_DUE:
        return game->due_count;
    default:
        return carc_on_board_of(game)[test->index];
    }
}

CARC_APART bool carc_tests_hold(const carc_game *game, const carc_test *test, int player)
{
    while (test && is_fact(game, test, player) != (test->condition == CARC_UNLESS_VALUE ||
                                                   test->condition == CARC_UNLESS_ON_BOARD))
        test = test->next;
    return !test;
}
