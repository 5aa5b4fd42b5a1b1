/* The option "hand". */
#include "engine/trial.h"

#include <carc/learn.h>

static const char *hand_of(const carc_game *of, int player)
{
    const char *text = "";
    int tiles[3];

    for (int i = 0; i < carc_game_hand_tiles(of, player, tiles, 3); i++)
        text = format("%s%s", text,
                      tiles[i] == CARC_NONE ? "?" : carc_rules_tile(rules, tiles[i])->id);
    return text;
}

static void start_hands(const char *with, const char *options)
{
    start_def((carc_rules_def){.with = with, .options = options});
}

static void deal_all(void)
{
    while (carc_game_dealing(game))
        play(move_text(carc_game_deal(game, 1)));
}

TEST(hands_are_dealt_in_turn_and_filled_after_each_turn)
{
    start_hands(NULL, "hand=2");
    play("draw U; draw B; draw C");
    ck_assert(carc_game_chance(game) && carc_game_player(game) == 1);
    play("draw V");
    ck_assert_str_eq(hand_of(game, 0), "CU");
    ck_assert_str_eq(hand_of(game, 1), "BV");
    ck_assert(!carc_game_chance(game) && carc_game_legal(game, NULL, 0) == 2);
    assert_has(refusal("choose V"), "of your hand");
    assert_has(refusal("pass"), "must be chosen");
    play("choose U; place 1,0 0; pass");
    ck_assert(carc_game_dealing(game));
    ck_assert(carc_game_player(game) == 0 && carc_game_turn_player(game) == 1);
}

TEST(a_chosen_tile_that_fits_nowhere_is_discarded_and_replaced)
{
    start_hands(NULL, "hand=1");
    play("draw E; draw C; choose E; place 0,-1 180; pass; draw U; choose C");
    ck_assert(carc_game_dealing(game) && carc_game_player(game) == 1);
    play("draw V; choose V");
    ck_assert_int_eq(carc_game_turn_player(game), 1);
}

TEST_EACH(every_tile_is_played_from_the_hands_before_the_game_ends, 3)
{
    carc_random random = carc_random_seed(1, _i);
    int chosen = 0;

    start_def((carc_rules_def){.players = 2 + _i, .options = format("hand=%d", 1 + _i)});
    while (!carc_game_over(game)) {
        const char *move = move_text(carc_game_random_move(game, &random));
        chosen += strncmp(move, "choose", strlen("choose")) == 0;
        play(move);
    }
    ck_assert_int_eq(chosen, 71);
}

TEST(the_river_is_laid_before_any_hand_is_dealt)
{
    carc_random random = carc_random_seed(1, 0);

    start_hands("river", "hand=3");
    while (!carc_game_dealing(game))
        play(move_text(carc_game_random_move(game, &random)));
    ck_assert_int_eq(carc_board_count(game), 12);
}

TEST(no_dragon_tile_is_dealt_before_a_volcano_lies)
{
    start_hands("princess-dragon", "hand=3");
    int dragon = carc_rules_find_mark(rules, "dragon");
    int tiles = 0;

    for (int tile = 0; carc_rules_tile(rules, tile); tile++)
        if (carc_rules_tile_marks(rules, tile, dragon)) {
            assert_has(refusal(format("draw %s", carc_rules_tile(rules, tile)->id)), "volcano");
            tiles++;
        }
    ck_assert(tiles > 0 && carc_game_dealing(game));
}

TEST(a_view_follows_a_deck_that_has_only_dragon_tiles_while_a_rival_holds_the_volcano)
{
    static const char fields[] =
        "'segments': [{'type': 'field', 'at': ['NNW', 'NNE', 'ENE', 'ESE', "
        "'SSE', 'SSW', 'WSW', 'WNW']}]";
    const char *text =
        quoted(format("{'format': 'carc-tiles', 'version': 1, 'id': 'few', 'start': 'S', "
                      "'tiles': [{'id': 'S', %s}, {'id': 'V', 'marks': ['volcano'], %s}, "
                      "{'id': 'D', 'count': 2, 'marks': ['dragon'], %s}]}",
                      fields, fields, fields));

    start_with_set(text, (carc_rules_def){.expansions = "princess-dragon", .options = "hand=1"});
    assert_has(refusal("draw D"), "volcano");
    play("draw V; draw D");
    carc_record *view = carc_record_view(record, 1, report);
    ck_assert_ptr_nonnull(view);
    ck_assert_str_eq(hand_of(carc_record_game(view), 1), "D");
    carc_record_free(view);
}

TEST(a_concealed_game_is_the_same_whatever_the_rivals_hold)
{
    start_hands(NULL, "hand=1");
    play("draw U; draw C");
    carc_game *first = copy_of(game);
    REQUIRE(carc_record_undo(record));
    play("draw X");
    carc_game *second = copy_of(game);

    ck_assert(carc_game_hash(first) != carc_game_hash(second));
    carc_game_conceal(first, 0);
    carc_game_conceal(second, 0);
    ck_assert(carc_game_hash(first) == carc_game_hash(second));
    ck_assert_str_eq(format("%s%s", hand_of(first, 0), hand_of(first, 1)), "U?");
    ck_assert_int_eq(carc_game_tiles_left(first, CARC_ANY), 69);
    carc_game_resample(first, &(carc_random){1});
    ck_assert_str_ne(hand_of(first, 1), "?");
    ck_assert_int_eq(carc_game_tiles_left(first, CARC_ANY), 69);
}

TEST(an_observation_has_the_viewers_hand_and_no_rivals)
{
    start_hands(NULL, "hand=1");
    carc_encoding *encoding = carc_encoding_new(rules, NULL, report);
    size_t bytes = (size_t)encoding->fact_count * sizeof(int32_t);
    int8_t *board =
        keep(malloc((size_t)encoding->window * encoding->window * encoding->plane_count));
    int32_t *facts[2][2];

    play("draw U");
    for (int twin = 0; twin < 2; twin++) {
        play(twin ? "draw X" : "draw C");
        for (int player = 0; player < 2; player++)
            carc_encoding_observe(encoding, game, player, board,
                                  facts[twin][player] = keep(malloc(bytes)));
        carc_record_undo(record);
    }
    ck_assert_mem_eq(facts[0][0], facts[1][0], bytes);
    int held = 0;
    while (strcmp(encoding->facts[held], "held:X") != 0)
        held++;
    ck_assert(facts[0][1][held] == 0 && facts[1][1][held] == 1);
    carc_encoding_free(encoding);
}

TEST(the_expert_beats_itself_choosing_its_tiles_at_random)
{
    enum { GAMES = 20 };
    int wins = 0;

    start_hands(NULL, "hand=3");
    carc_bot *bot = carc_bot_new(rules, CARC_DEF(bot, .name = "expert:level4"), report);
    int choosing = carc_rules_find_verb(rules, "choose");
    for (int number = 0; number < GAMES; number++) {
        carc_random random = carc_random_seed(3, number);
        carc_game *match = copy_of(game);
        for (carc_move move; (move = carc_game_random_move(match, &random));) {
            bool careless =
                carc_move_verb(move) == choosing && carc_game_player(match) != number % 2;
            carc_game_play(match, careless ? move : carc_bot_choose(bot, match, &random));
        }
        wins += carc_game_rank(match, !(number % 2));
    }
    ck_assert_int_gt(wins, GAMES / 2);
    carc_bot_free(bot);
}

TEST_EACH(a_bots_moves_do_not_depend_on_a_rivals_hand, 3)
{
    static const char *const names[] = {"greedy", "mcts:30", "expert:20"};
    carc_random shuffle = carc_random_seed(2, 0);

    start_hands(NULL, "hand=3");
    carc_bot *bot = carc_bot_new(rules, CARC_DEF(bot, .name = names[_i]), report);
    for (deal_all(); !carc_game_over(game); deal_all()) {
        carc_game *other = copy_of(game);
        carc_game_conceal(other, carc_game_player(game));
        carc_game_resample(other, &shuffle);
        carc_move move = carc_bot_choose(bot, game, &(carc_random){5});
        REQUIRE(move == carc_bot_choose(bot, other, &(carc_random){5}));
        play(move_text(move));
    }
    carc_bot_free(bot);
}
