/* What carc says that it has understood of a pack: each word of the vocabulary, in English. */
#include "packs/kit.h"

static const char *explained(const char *members)
{
    const char *text = pack_text(members);
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);

    ck_assert(set && carc_tileset_explain(set, out));
    carc_tileset_free(set);
    return carc_text_data(out);
}

/* The sentence for a rule with these members, in a pack that has a name of each sort. */
static const char *sentence(const char *rule)
{
    const char *said = explained(format(
        "'figures': {'ox': {}, 'owl': {'neutral': true}}, 'counters': {'fish': {}, 'coin': {'for': "
        "'tile'}, 'pot': {'for': 'game'}}, 'options': {'on': {'default': false}, 'prize': "
        "{'default': 2, 'max': 9}, 'way': {'choices': ['up', 'down']}}, 'rules': [{%s}]",
        rule));

    return strrchr(format("%.*s", (int)strlen(said) - 1, said), '\n') + 1;
}

static const char *const declarations[][2] = {
    {"'figures': {'witch': {'count': 2}, 'moth': {'count': 2}}",
     "Each player has 2 witches, which claims nothing. As the action it is put like a "
     "meeple.\nEach player has 2 moths, which claims nothing. As the action it is put like a "
     "meeple."},
    {"'figures': {'ox': {}}",
     "Each player has 1 ox, which claims nothing. As the action it is put like a meeple."},
    {"'figures': {'ox': {'on': ['road', 'city', 'field'], 'safe': true}}",
     "Each player has 1 ox, which claims nothing. As the action it is put on a road, a city or a "
     "field. It is protected, as from the dragon."},
    {"'figures': {'spy': {'count': 2, 'follower': true}}",
     "Each player has 2 spies, a follower of strength 1. As the action it is put like a meeple."},
    {"'figures': {'old-boy': {'count': 3, 'follower': true, 'strength': 2, 'only-by-rule': true}}",
     "Each player has 3 old boys, a follower of strength 2. Only a rule puts it."},
    {"'figures': {'cairn': {'on': 'corner'}}",
     "Each player has 1 cairn, which claims nothing. As the action it goes on a corner of the new "
     "tile where four tiles meet in one field."},
    {"'figures': {'owl': {'neutral': true}}", "There is one owl, which belongs to nobody."},
    {"'sites': {'hut': {}}", "Each hut has room for 1 follower."},
    {"'sites': {'old-inn': {'room': 2, 'completed-by': 'sides'}}",
     "Each old inn has room for 2 followers, and is complete once it has tiles to its N, E, S and "
     "W."},
    {"'counters': {'fish': {'start': 2}, 'coin': {}, 'pot': {'for': 'game', 'start': 1}}",
     "Each player starts with 2 fish.\nThe game starts with 1 pot."},
    {"'claimable': ['river', 'garden']", "Followers may also claim rivers or gardens."}};

TEST_EACH(what_a_pack_brings_is_said, COUNT(declarations))
{
    ck_assert_str_eq(explained(declarations[_i][0]), format("%s\n", declarations[_i][1]));
}

static const char *const whole_rules[][2] = {
    {"'when': 'placing', 'feature': 'city', 'if': {'not': 'unfinished'}, 'do': {'forbid': 'no'}",
     "When you would place a tile with a city, if that feature would not be unfinished: that is "
     "not allowed."},
    {"'when': 'end', 'do': {'award': 1, 'to': 'everyone'}",
     "At the end of the game: every player scores 1."},
    {"'when': 'start', 'if': {'tiles': 'city', 'in': 'sides'}, 'do': {'put': 'owl'}",
     "At the start of the game, if there is at least one tile with a city beside the start tile: "
     "the owl goes to the start tile."},
    {"'when': 'put', 'if': {'not': 'complete'}, 'do': {'award': 1}",
     "When you have put a figure on a feature, if that feature is not complete: you score 1."},
    {"'when': 'turn-start', 'do': {'award': 1}", "At the start of your turn: you score 1."},
    {"'when': 'placing', 'if': 'complete', 'do': {'forbid': 'no'}",
     "When you would place a tile that adds to a feature, if that feature would be complete: that "
     "is not allowed."},
    {"'when': 'placing', 'mark': 'moon', 'do': {'forbid': 'no'}",
     "When you would place a tile with a moon mark: that is not allowed."},
    {"'when': 'placed', 'feature': 'road', 'mark': 'star', 'if': 'unfinished', 'do': {'award': 1}",
     "When you have placed a tile with a road that has a star mark, if the feature with that mark "
     "is unfinished: you score 1."},
    {"'when': 'placed', 'mark': 'star', 'if': 'complete', 'do': {'award': 1}",
     "When you have placed a tile with a star mark, if the feature with that mark is complete: you "
     "score 1."},
    {"'when': 'after-action', 'mark': 'moon', 'if': {'not': 'complete'}, 'do': {'award': 1}",
     "After your action, if the new tile has a moon mark, if none of the features of the new tile "
     "is complete: you score 1."},
    {"'when': 'putting', 'figure': ['meeple', 'ox'], 'feature': 'city', 'do': {'forbid': 'no'}",
     "When you would put an ox or a meeple on a city: that is not allowed."},
    {"'when': 'put', 'figure': 'follower', 'mark': 'star', 'do': {'award': {'tiles': 'any', 'in': "
     "'row'}}",
     "When you have put a follower on a feature with a star mark: you score 1 for each tile in the "
     "row of its tile."},
    {"'when': 'put', 'do': {'send-home': 'it'}",
     "When you have put a figure on a feature: it goes home."},
    {"'when': 'completed', 'do': {'award': {'worth': 'it'}, 'to': 'majority'}",
     "When you complete a feature: each player with the majority scores the worth of that "
     "feature."},
    {"'when': 'completed', 'feature': ['road', 'city'], 'do': {'award': {'tiles': 'any', 'in': "
     "'sides'}, 'to': 'holders'}",
     "When you complete a road or a city: each player with a follower there scores 1 for each tile "
     "beside that feature."},
    {"'when': 'scoring', 'do': [{'add': 1}, {'add': 2, 'to': 'tiles'}, {'add': 3, 'to': 'rate'}]",
     "In the scoring of a feature: its worth changes by 1, and it counts further tiles, 2, and its "
     "rate changes by 3."},
    {"'when': 'scoring', 'do': [{'add': 4, 'to': 'bonus'}, {'halve': true}, {'add': 5, 'to': "
     "'prize'}]",
     "In the scoring of a feature: each player on it gets a bonus of 4, and its worth is halved, "
     "rounding up, and after any halving, its worth changes by 5."},
    {"'when': 'scoring', 'do': {'if': 'complete', 'do': {'void': true}}",
     "In the scoring of a feature: (if that feature is complete, its tiles and pennants pay "
     "nothing)."},
    {"'when': 'after-scoring', 'each': {'figures': 'ox'}, 'if': 'complete', 'do': {'award': "
     "{'figures': 'follower', 'owner': 'you', 'in': 'square'}}",
     "After the scoring, for each ox on the board, if its feature is complete: its owner scores 1 "
     "for each follower of theirs on or around its tile."},
    {"'when': 'turn-end', 'first': {'tiles': 'moon'}, 'do': {'gain': {'counter': 'coin', 'in': "
     "'plus'}, 'counter': 'coin'}",
     "At the end of your turn, for the first tile with a moon mark on the board: add the coin on "
     "or beside that tile to the coin on that tile."},
    {"'when': 'turn-end', 'each': {'features': 'city'}, 'do': {'score': 'it'}",
     "At the end of your turn, for each city on the board: that feature is scored as it stands."},
    {"'when': 'action', 'move': 'sell', 'do': [{'gain': -2, 'counter': 'fish'}, {'another-turn': "
     "true}]",
     "As your action, you may play \"sell\": you get -2 in fish (which you must have), and the "
     "player on turn gets another turn."},
    {"'when': 'action', 'move': 'rest', 'no-figure': true, 'do': {'award': 1}",
     "As your action, you may play \"rest\": you score 1. You then put no figure at all in "
     "that turn."},
    {"'when': 'action', 'move': 'buy', 'must': {'counter': 'pot'}, 'do': {'gain': 2, 'counter': "
     "'fish'}",
     "As your action, you may (and must, if the pot is above 0) play \"buy\": you get 2 in fish."},
    {"'when': 'placed', 'move': 'flee', 'who': 'everyone', 'must': true, 'choose': {'figures': "
     "'any', 'owner': 'you'}, 'do': {'put': 'it', 'on': {'features': 'road', 'in': 'tile', "
     "'around': 'new-tile'}}",
     "When you have placed a tile, each player must play \"flee\" for one figure of yours on the "
     "board: it goes to the first road on the new tile."}};

TEST_EACH(each_moment_and_move_is_said, COUNT(whole_rules))
{
    ck_assert_str_eq(sentence(whole_rules[_i][0]), whole_rules[_i][1]);
}

static const char *const amounts[][2] = {
    {"[7, {'marks': 'star', 'times': 2}]", "7, plus 2 for each star mark on the board"},
    {"{'tiles': 'any', 'per': 3, 'times': 5, 'up-to': 12}",
     "5 for each 3 tiles on the board (up to 12)"},
    {"{'number': 'score', 'per': 2, 'times': 3}", "3 times your score divided by 2"},
    {"['tiles-left', {'option': 'prize'}]", "the number of tiles left, plus the option prize"},
    {"[{'counter': 'fish'}, {'counter': 'pot'}]", "your fish, plus the pot"},
    {"{'worth': {'features': ['road', 'city'], 'state': 'unfinished'}}",
     "the worth of the unfinished roads or cities on the board"},
    {"{'worth': {'features': 'city', 'in': 'feature'}}",
     "the worth of the cities among the features of the new tile"},
    {"{'tiles': ['city', 'moon', 'owl'], 'without': 'inn', 'holding': 'others'}",
     "1 for each tile with a city, a moon mark or the owl without an inn mark that holds another "
     "player's follower on the board"},
    {"{'tiles': 'any', 'in': 'feature'}", "1 for each tile of the features of the new tile"},
    {"{'tiles': 'any', 'in': [[2, 0], [1, -1]], 'around': 'ox'}",
     "1 for each tile in the area of 2 cells around the tile of an ox"},
    {"{'cells': 'empty', 'in': 'sides', 'around': 'feature'}",
     "1 for each empty cell beside the features of the new tile"},
    {"{'figures': 'follower', 'owner': 'others', 'on': 'city', 'with': 'pennant', 'state': "
     "'exposed'}",
     "1 for each unprotected follower of other players on a city whose feature has a pennant mark "
     "on the board"},
    {"{'figures': 'any', 'except': ['ox', 'owl'], 'without': 'star', 'state': 'complete'}",
     "1 for each figure other than oxes or owl whose feature is complete whose feature lacks a "
     "star mark on the board"},
    {"{'figures': 'any', 'owner': 'anyone', 'state': 'new'}",
     "1 for each figure of any player put in this turn on the board"},
    {"{'figures': 'any', 'owner': 'nobody'}", "1 for each figure of nobody on the board"},
    {"{'features': 'any', 'except': 'city', 'state': 'complete', 'holding': 'nobody', 'per': 2}",
     "1 for each 2 completed features other than cities that hold no follower on the board"},
    {"{'features': 'road', 'holding': 'you', 'with': 'star'}",
     "1 for each road with a star mark that holds a follower of yours on the board"},
    {"{'marks': ['star', 'pennant'], 'on': 'city', 'per': 2}",
     "1 for each 2 star or pennant marks on a city on the board"}};

TEST_EACH(each_amount_is_said, COUNT(amounts))
{
    ck_assert_str_eq(sentence(format("'when': 'placed', 'do': {'award': %s}", amounts[_i][0])),
                     format("When you have placed a tile: you score %s.", amounts[_i][1]));
}

static const char *const conditions[][2] = {
    {"{'marks': 'star'}", "there is at least one star mark on the board"},
    {"{'not': {'marks': 'star'}}", "there is no star mark on the board"},
    {"{'full': 'square'}", "there is no empty cell on or around the new tile"},
    {"{'not': {'full': 'square'}}", "there is at least one empty cell on or around the new tile"},
    {"{'cells': 'empty', 'in': 'square', 'at-most': 1}",
     "the number of empty cells on or around the new tile is at most 1"},
    {"{'tiles': 'any', 'per': 2}", "the number of tiles on the board divided by 2 is above 0"},
    {"{'tiles': 'any', 'at-least': 4}", "the number of tiles on the board is at least 4"},
    {"{'tiles': 'any', 'at-least': 2, 'at-most': 3}",
     "the number of tiles on the board is at least 2 and at most 3"},
    {"{'not': {'counter': 'fish', 'exactly': {'figures': 'any'}}}",
     "your fish is not the number of figures on the board"},
    {"[{'option': 'on', 'is': true}, {'option': 'on', 'is': false}]",
     "the option on is \"true\" and the option on is \"false\""},
    {"{'either': [{'option': 'prize', 'is': 3}, ['complete', {'option': 'way', 'is': 'down'}]]}",
     "the option prize is 3 or (one of the features of the new tile is complete and the option way "
     "is \"down\")"},
    {"{'not': [{'option': 'way', 'is': 'up'}, {'either': ['complete', {'counter': 'pot'}]}]}",
     "the option way is not \"up\" or (none of the features of the new tile is complete and the "
     "pot is not above 0)"}};

TEST_EACH(each_condition_is_said, COUNT(conditions))
{
    ck_assert_str_eq(
        sentence(format("'when': 'placed', 'if': %s, 'do': {'award': 1}", conditions[_i][0])),
        format("When you have placed a tile, if %s: you score 1.", conditions[_i][1]));
}

static const char *const effects[][2] = {
    {"{'award': 1, 'to': 'others'}", "each other player scores 1"},
    {"{'gain': {'number': 'score'}, 'counter': 'fish', 'to': 'everyone'}",
     "every player gets their score in fish"},
    {"{'award': 1, 'to': {'most': {'counter': 'fish'}}}",
     "each player who is highest in their fish scores 1"},
    {"{'award': 1, 'to': {'least': {'figures': 'any', 'owner': 'you'}}}",
     "each player who is lowest in the number of figures of theirs on the board scores 1"},
    {"{'gain': -1, 'counter': 'fish'}", "you get -1 in fish"},
    {"{'gain': 1, 'counter': 'pot'}", "add 1 to the pot"},
    {"{'gain': 1, 'counter': 'coin', 'on': {'tiles': 'moon'}}",
     "add 1 to the coin on each tile with a moon mark on the board"},
    {"{'send-home': {'figures': 'ox'}}", "every ox on the board goes home"},
    {"[{'put': 'owl'}, {'put': 'ox', 'on': {'features': 'road'}}]",
     "the owl goes to the new tile, and an ox of yours goes to the first road on the board"},
    {"{'score': {'features': 'road'}}", "every road on the board is scored as it stands"},
    {"{'if': {'marks': 'star'}, 'do': {'award': 1}, 'else': {'award': 2}}",
     "(if there is at least one star mark on the board, you score 1; otherwise you score 2)"},
    {"{'throw': 'die', 'faces': [[], {'copies': 2, 'do': {'award': 2}}]}",
     "a die is thrown: on a 1, nothing happens; on a 2 (2 of them), you score 2"},
    {"{'deal': 'card', 'tokens': [{'award': 1}, {'award': 2}]}",
     "a token is dealt: on a 1, you score 1; on a 2, you score 2"}};

TEST_EACH(each_effect_is_said, COUNT(effects))
{
    ck_assert_str_eq(sentence(format("'when': 'placed', 'do': %s", effects[_i][0])),
                     format("When you have placed a tile: %s.", effects[_i][1]));
}
