/* Pinch the Poachers, sentence by sentence. Positions are set up by hand, and areas are found by
 * their properties, so the tests hold on any board that has such areas. */
#include "harness/test.h"
#include "poachers/model.h"

static poachers_rules *rules;
static const poachers_board *board;
static poachers_game game;

static void begin(poachers_rules_def def)
{
    poachers_board *loaded = poachers_board_builtin(NULL);

    def.size = sizeof def;
    poachers_rules_free(rules);
    rules = poachers_rules_new(loaded, &def, NULL);
    poachers_board_free(loaded);
    board = poachers_rules_board(rules);
    poachers_game_init(rules, &game);
}

/* Three players, on a board without animals. */
static void begin_at(poachers_step step, int poachers)
{
    begin((poachers_rules_def){.players = 3, .poachers = poachers});
    game.step = step;
    game.dens_set_up = DENS;
}

static const char *id(int index)
{
    return board->areas[index].place.id;
}

/* The rule that a move breaks, or "" once it is played. */
static const char *attempt(const char *text)
{
    poachers_game before = game;
    poachers_move move;
    const char *rule = poachers_move_parse(&game, text, &move);

    rule = rule ? rule : poachers_game_play(&game, move);
    ck_assert(!rule || memcmp(&before.step, &game.step,
                              offsetof(poachers_game, animals) + MAX_AREAS -
                                  offsetof(poachers_game, step)) == 0);
    return rule ? rule : "";
}

#define play(...) ck_assert_str_eq(attempt(format(__VA_ARGS__)), "")
#define refused(part, ...) assert_has(attempt(format(__VA_ARGS__)), part)

static bool touch(int a, int b)
{
    for (int i = 0; i < board->areas[a].neighbour_count; i++)
        if (board->areas[a].neighbours[i] == b)
            return true;
    return false;
}

/* Area number `skip` among those of a colour that touch `beside`, or among all for CARC_NONE. */
static int find(poachers_colour colour, int beside, int skip)
{
    for (int i = 0;; i++) {
        REQUIRE(i < board->area_count);
        if (colour_of(board, i) == colour && (beside == CARC_NONE || touch(beside, i)) &&
            skip-- == 0)
            return i;
    }
}

/* An area of the colour, with poacher 0 at one of its hideouts. */
static int stalked(poachers_colour colour)
{
    int index = find(colour, CARC_NONE, 0);

    game.poachers[0] = board->areas[index].hideouts[0];
    return index;
}

/* Another area of the same colour as `from`, over the colour between. */
static int leap(int from)
{
    int over =
        find(colour_of(board, from) == POACHERS_FIELD ? POACHERS_FOREST : POACHERS_FIELD, from, 0);

    return find(colour_of(board, from), over, find(colour_of(board, from), over, 0) == from);
}

TEST(keepers_start_on_the_lodge_and_as_many_poachers_on_the_numbered_hideouts)
{
    begin((poachers_rules_def){.players = 4});
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(poachers_game_keeper(&game, i), CARC_NONE);
        ck_assert_int_eq(poachers_board_hideout(board, poachers_game_poacher(&game, i))->number,
                         i + 1);
    }
    ck_assert_int_eq(poachers_game_poacher(&game, 4), CARC_NONE);
    ck_assert_int_eq(poachers_game_cards_left(&game, POACHERS_WATER), 9);
}

TEST(an_option_brings_in_the_sixth_poacher_and_there_are_two_to_five_players)
{
    begin((poachers_rules_def){.poachers = 6});
    ck_assert_int_eq(poachers_board_hideout(board, poachers_game_poacher(&game, 5))->number, 6);
    const poachers_rules_def wrong[] = {{.size = sizeof *wrong, .players = 1},
                                        {.size = sizeof *wrong, .players = 6},
                                        {.size = sizeof *wrong, .poachers = 7},
                                        {.size = sizeof *wrong, .first_player = 2}};
    for (int i = 0; i < COUNT(wrong); i++)
        ck_assert_ptr_null(poachers_rules_new(board, &wrong[i], NULL));
}

TEST(one_card_goes_to_the_area_of_its_colour_by_each_den)
{
    begin((poachers_rules_def){0});
    refused("a card must", "roll forest");
    play("card duck");
    play("card duck");
    play("card boar");
    ck_assert(game.animals[board->dens[0].areas[POACHERS_WATER]] &&
              game.animals[board->dens[1].areas[POACHERS_WATER]] &&
              game.animals[board->dens[2].areas[POACHERS_FOREST]]);
    ck_assert_int_eq(poachers_game_step(&game), POACHERS_STEP_ROLL);
}

TEST(any_player_starts_the_four_steps_come_in_order_and_play_goes_to_the_left)
{
    begin((poachers_rules_def){.players = 3, .first_player = 2});
    game.step = POACHERS_STEP_ROLL;
    game.dens_set_up = DENS;
    refused("die must", "pass");
    play("roll water");
    refused("step or pass", "card duck");
    play("pass");
    for (int den = 0; den < 2; den++) {
        play("card deer");
        refused("must be woken", "pass");
        play("wake %s", id(board->dens[den].areas[POACHERS_FIELD]));
    }
    refused("move an animal", "card deer");
    ck_assert_int_eq(poachers_game_player(&game), 2);
    play("pass");
    ck_assert(poachers_game_player(&game) == 0 && poachers_game_step(&game) == POACHERS_STEP_ROLL);
}

TEST(all_poachers_cross_the_area_of_the_colour_at_once)
{
    begin_at(POACHERS_STEP_ROLL, 2);
    const int *hideouts = board->areas[stalked(POACHERS_FOREST)].hideouts;
    game.poachers[1] = hideouts[1];
    play("roll forest");
    ck_assert(game.poachers[0] == hideouts[1] && game.poachers[1] == hideouts[0]);
}

TEST(a_poacher_at_a_hideout_with_only_two_areas_stays_on_the_third_colour)
{
    int hideout = 0;

    begin_at(POACHERS_STEP_ROLL, 1);
    while (board->hideouts[hideout].areas[POACHERS_WATER] != CARC_NONE)
        hideout++;
    game.poachers[0] = hideout;
    play("roll water");
    ck_assert_int_eq(game.poachers[0], hideout);
}

TEST(two_poachers_swapping_through_a_guarded_area_are_both_arrested_which_wins)
{
    begin_at(POACHERS_STEP_ROLL, 2);
    game.keepers[2] = stalked(POACHERS_FIELD);
    game.poachers[1] = board->areas[game.keepers[2]].hideouts[1];
    play("roll field");
    ck_assert(game.poachers[0] == CARC_NONE && game.poachers[1] == CARC_NONE &&
              game.step == POACHERS_STEP_WON);
    refused("over", "pass");
}

TEST(a_keeper_protects_an_animal_and_play_goes_on_while_a_poacher_is_left)
{
    begin_at(POACHERS_STEP_ROLL, 2);
    game.keepers[0] = stalked(POACHERS_FOREST);
    game.animals[game.keepers[0]] = true;
    game.poachers[1] = board->areas[find(POACHERS_FOREST, CARC_NONE, 1)].hideouts[0];
    play("roll forest");
    ck_assert(game.poachers[0] == CARC_NONE && game.step == POACHERS_STEP_KEEPER);
}

TEST(an_unguarded_animal_loses_the_game_even_beside_an_arrest)
{
    begin_at(POACHERS_STEP_ROLL, 2);
    game.keepers[0] = stalked(POACHERS_FOREST);
    game.animals[find(POACHERS_FOREST, CARC_NONE, 1)] = true;
    game.poachers[1] = board->areas[find(POACHERS_FOREST, CARC_NONE, 1)].hideouts[0];
    play("roll forest");
    ck_assert_int_eq(game.step, POACHERS_STEP_LOST);
}

TEST(no_keeper_can_protect_a_duck)
{
    begin_at(POACHERS_STEP_KEEPER, 1);
    int water = stalked(POACHERS_WATER);
    game.animals[water] = true;
    game.keepers[0] = find(POACHERS_FIELD, water, 0);
    refused("never goes onto water", "step %s", id(water));
    game.step = POACHERS_STEP_ROLL;
    play("roll water");
    ck_assert_int_eq(game.step, POACHERS_STEP_LOST);
}

TEST(a_keeper_leaves_the_lodge_for_an_area_beside_it)
{
    begin_at(POACHERS_STEP_KEEPER, 1);
    ck_assert_int_eq(poachers_game_legal(&game, NULL, 0), 6 + 1);
    refused("beside it", "step %s", id(find(POACHERS_FOREST, CARC_NONE, 0)));
}

TEST(a_keeper_steps_between_forest_and_field_and_arrests_nobody_by_it)
{
    begin_at(POACHERS_STEP_KEEPER, 1);
    int field = stalked(POACHERS_FIELD);
    game.keepers[0] = find(POACHERS_FOREST, field, 0);
    refused("neighbouring field", "step %s", id(leap(game.keepers[0])));
    refused("neighbouring field", "step %s", id(game.keepers[0]));
    game.animals[field] = true;
    play("step %s", id(field));
    ck_assert(game.poachers[0] != CARC_NONE && game.step == POACHERS_STEP_CARD &&
              game.keepers[1] == CARC_NONE);
}

TEST(arriving_at_another_keeper_allows_one_more_step_again_and_again)
{
    begin_at(POACHERS_STEP_KEEPER, 1);
    game.keepers[1] = find(POACHERS_FIELD, CARC_NONE, 5);
    game.keepers[0] = find(POACHERS_FOREST, game.keepers[1], 0);
    game.keepers[2] = find(POACHERS_FOREST, game.keepers[1], 1);
    for (int i = 0; i < 4; i++) {
        play("step %s", id(game.keepers[1 + i % 2]));
        ck_assert_int_eq(game.step, POACHERS_STEP_KEEPER);
    }
    play("pass");
    ck_assert(game.step == POACHERS_STEP_CARD && game.keepers[0] == game.keepers[2]);
}

TEST(an_animal_wakes_on_a_free_area_of_its_colour_by_a_den)
{
    begin_at(POACHERS_STEP_CARD, 1);
    game.animals[board->dens[0].areas[POACHERS_WATER]] = true;
    play("card duck");
    ck_assert_int_eq(poachers_game_card(&game), POACHERS_WATER);
    ck_assert_int_eq(poachers_game_legal(&game, NULL, 0), 2);
    refused("already holds", "wake %s", id(board->dens[0].areas[POACHERS_WATER]));
    refused("its own colour", "wake %s", id(board->dens[1].areas[POACHERS_FIELD]));
    refused("by a den", "wake %s", id(leap(board->dens[0].areas[POACHERS_WATER])));
}

TEST(with_all_three_starting_areas_taken_any_free_area_of_the_colour_will_do)
{
    begin_at(POACHERS_STEP_CARD, 1);
    for (int den = 0; den < DENS; den++)
        game.animals[board->dens[den].areas[POACHERS_FOREST]] = true;
    play("card boar");
    ck_assert_int_eq(poachers_game_legal(&game, NULL, 0), 12 - 3);
}

TEST(with_no_cards_left_waking_is_skipped)
{
    begin_at(POACHERS_STEP_CARD, 1);
    game.cards[POACHERS_FOREST] = 0;
    refused("no such card", "card boar");
    game.cards[POACHERS_FIELD] = game.cards[POACHERS_WATER] = 0;
    game.step = POACHERS_STEP_KEEPER;
    play("pass");
    ck_assert_int_eq(game.step, POACHERS_STEP_ANIMALS);
}

TEST_EACH(a_boar_and_a_duck_move_over_one_field_and_a_deer_over_one_forest_to_a_free_area, 3)
{
    begin_at(POACHERS_STEP_ANIMALS, 1);
    for (int from = 0; from < board->area_count; from++)
        for (int to = 0; to < board->area_count && (int)colour_of(board, from) == _i; to++) {
            bool way = false;
            for (int over = 0; over < board->area_count; over++)
                way |= touch(from, over) && touch(over, to) &&
                       colour_of(board, over) ==
                           (_i == POACHERS_FIELD ? POACHERS_FOREST : POACHERS_FIELD);
            memset(game.animals, 0, sizeof game.animals);
            REQUIRE(poachers_game_check(&game, make_move(MOVE, from, to)));
            game.animals[from] = true;
            REQUIRE(!poachers_game_check(&game, make_move(MOVE, from, to)) ==
                    (way && to != from && (int)colour_of(board, to) == _i));
            game.animals[to] = true;
            REQUIRE(poachers_game_check(&game, make_move(MOVE, from, to)));
        }
}

TEST_EACH(two_moved_animals_are_of_different_species_and_one_alone_is_allowed, 2)
{
    begin_at(POACHERS_STEP_ANIMALS, 1);
    int boar = find(POACHERS_FOREST, CARC_NONE, 5);
    int duck = find(POACHERS_WATER, CARC_NONE, 5);
    game.animals[boar] = game.animals[duck] = true;
    play("move %s %s", id(boar), id(leap(boar)));
    refused("different species", "move %s %s", id(leap(boar)), id(boar));
    play("%s", _i ? "pass" : format("move %s %s", id(duck), id(leap(duck))));
    ck_assert(game.step == POACHERS_STEP_ROLL && game.player == 1 && !game.animals[boar]);
}

TEST(the_three_colours_are_equally_likely_and_cards_come_by_their_number)
{
    carc_random random = carc_random_seed(1, 0);
    int seen[2][COLOURS] = {{0}};

    begin_at(POACHERS_STEP_ROLL, 1);
    game.cards[POACHERS_FOREST] = 0;
    game.cards[POACHERS_FIELD] = 3;
    for (int i = 0; i < 24000; i++) {
        game.step = i % 2 ? POACHERS_STEP_CARD : POACHERS_STEP_ROLL;
        seen[i % 2][first_of(poachers_game_random_move(&game, &random))]++;
    }
    ck_assert(abs(seen[0][0] - 4000) < 200 && abs(seen[0][1] - 4000) < 200 && seen[1][0] == 0 &&
              abs(seen[1][1] - 3000) < 200);
}

static void check_pieces(void)
{
    int animals[COLOURS] = {0};

    for (int i = 0; i < board->area_count; i++)
        animals[colour_of(board, i)] += poachers_game_animal(&game, i);
    for (int colour = 0; colour < COLOURS; colour++)
        REQUIRE(animals[colour] + game.cards[colour] + (game.card == colour) == CARDS_EACH);
    for (int i = 0; i < rules->poachers; i++)
        for (int j = 0; j < i; j++)
            REQUIRE(game.poachers[i] == CARC_NONE || game.poachers[i] != game.poachers[j]);
    for (int player = 0; player < rules->players; player++)
        REQUIRE(game.keepers[player] == CARC_NONE ||
                colour_of(board, game.keepers[player]) != POACHERS_WATER);
}

TEST_EACH(seeded_games_conserve_the_pieces_and_never_put_two_poachers_on_one_hideout, 4)
{
    begin((poachers_rules_def){.players = 2 + _i, .poachers = 3 + _i});
    for (int seed = 0; seed < 200; seed++) {
        carc_random random = carc_random_seed(seed, _i);
        for (poachers_game_init(rules, &game); !poachers_game_over(&game); check_pieces())
            REQUIRE(!poachers_game_play(&game,
                                        (seed < 10 ? poachers_game_planned_move
                                                   : poachers_game_random_move)(&game, &random)));
        REQUIRE(!poachers_game_planned_move(&game, &random));
    }
}
