/* Playing in the terminal, pictures of games, and the examples in the docs. */
#include "harness/test.h"

static outcome type(const char *lines, const char *arguments)
{
    scratch_file("typed", lines);
    return shell(format("cd $SCRATCH; carc play --seed 1 %s <typed", arguments));
}

static const char *moves_in(const char *name)
{
    return json_at(shell_json(format("carc replay --json $SCRATCH/%s", name)), "moves");
}

TEST(a_whole_game_is_played_by_numbers_without_colour_in_a_pipe)
{
    outcome result =
        shell("cd $SCRATCH; yes 1 | carc play --seats human,random --sets "
              "base,river,princess-dragon --expansions river,princess-dragon --names Ann,Bo");

    ck_assert_int_eq(result.status, 0);
    assert_has(result.out, "Ann chooses:\n  1 place");
    assert_has(result.out, "Final scores");
    ck_assert_ptr_null(strchr(result.out, '\x1b'));
    ck_assert_str_eq(json_at(shell_json("carc replay --json $SCRATCH/carc-game.json"), "over"),
                     "true");
}

TEST(the_end_of_input_saves_and_the_game_resumes)
{
    assert_has(type("1\n", "g.json --seats human,human").out,
               "carc play g.json --seats human,human");
    ck_assert_str_eq(moves_in("g.json"), "2");
    type("pass\nquit\n1\n", "g.json --seats human,human");
    ck_assert_str_eq(moves_in("g.json"), "4");
    ck_assert_int_eq(type("", "g.json --players 3").status, 2);
}

static const char *every_expansion(void)
{
    const char *list = "";

    for (int i = 0; carc_catalog_expansion(catalog, i); i++)
        list = format("%s%s%s", list, i ? "," : "", carc_catalog_expansion(catalog, i)->name);
    return list;
}

/* A screen runs from the board's ruler, beside which the deck is counted, to the prompt. */
TEST_EACH(every_screen_fits_80_by_24, 3)
{
    const char *games[] = {"--seats human,random",
                           format("--seats human,random,human --with %s", every_expansion()),
                           "--seats human,random,random,random,random,random,random,human --with "
                           "tower,bridges-castles --names "
                           "Wilhelmina-Augusta-Friederike-of-Hohenzollern-Sigmaringen-the-Younger"};
    outcome result =
        shell(format("cd $SCRATCH; yes '2\nmore\nmap\n1' | head -120 | carc play --seed %d %s | "
                     "sed 's/(? for help) > /&\\n/g'",
                     _i, games[_i]));
    int rows = 0;
    int screens = 0;

    for (char *line = strtok(format("%s", result.out), "\n"); line; line = strtok(NULL, "\n")) {
        int columns = 0;
        for (const char *at = line; *at; at++)
            columns += (*at & 0xc0) != 0x80;
        REQUIRE(columns <= 80 || strstr(line, "Resume it with"));
        rows = strstr(line, " left") ? 1 : rows + 1;
        if (strstr(line, "(? for help)")) {
            REQUIRE(rows <= 24);
            screens++;
            rows = 0;
        }
    }
    ck_assert_int_gt(screens, 50);
}

static void set_out(const char *members, const char *position, const char *moves)
{
    scratch_file("g.json",
                 quoted(format("{'format': 'carc-game', 'version': 2, 'players': ['Ann', "
                               "'Bo'], 'sets': ['base'], %s 'position': {%s}, 'moves': [%s]}",
                               members, position, moves)));
}

TEST(more_comes_to_every_choice_of_a_board_that_is_too_large)
{
    const char *board = "";
    const char *typed = "";

    for (int i = 0; i < 8; i++) {
        board =
            format("%s%s{'tile': 'U', 'cell': [0, %d], 'rotation': 90}", board, i ? "," : "", i);
        typed = format("%smore\n", typed);
    }
    set_out("", format("'board': [%s]", board), "'draw V'");
    outcome result = type(typed, "g.json");
    assert_has(result.out, " of 36; see more");
    for (int choice = 1; choice <= 36; choice++)
        assert_has(result.out, format("%3d place ", choice));
}

TEST(a_placement_is_previewed_with_its_points_and_spots_are_numbered_on_the_latest_tile)
{
    set_out("",
            "'board': [{'tile': 'D', 'cell': [0, 0]}], 'figures': [{'kind': 'meeple', 'player': 1, "
            "'spot': '0,0 city:N'}]",
            "'draw E'");
    outcome result = type("preview place 0,-1 180\np 99\n", "g.json");
    assert_has(result.out, "Preview of place 0,-1 180: Bo +4.");
    assert_has(result.out, " (1) ");
    assert_has(result.out, "No: there is no such choice");
    ck_assert_str_eq(moves_in("g.json"), "1");
    result = type("1\n", "g.json");
    assert_has(result.out, "  1 put meeple 0,-1 field:NNW");
    assert_has(result.out, "\n    .1... ");
    assert_has(result.out, "\n -1 .[.]. ");
}

TEST(a_resumed_game_keeps_its_seats_and_other_metadata_and_a_bot_can_take_over)
{
    set_out("'meta': {'id': 12345678901234567891, 'x': {'carc-play': 1}},",
            "'board': [{'tile': 'D', 'cell': [0, 0]}]", "");
    type("1\npass\n", "g.json --seats human,human");
    assert_has(type("", "g.json").out, "Bo chooses");
    assert_has(type("", "g.json --seats random,random").out, "Final scores");
    assert_has(slurp(scratch("g.json")),
               quoted("'meta': {'carc-play': {'seats': ['random', 'random']}, 'id': "
                      "12345678901234567891, 'x': {'carc-play': 1}},"));
}

TEST(the_hint_for_resuming_is_a_command_that_works)
{
    outcome result = type("1\n", "\"it's a \\$game.json\" --expansions meddler --plugin "
                                 "$BUILD/test-plugins/meddler.so");

    assert_has(result.out, "with: carc play 'it'\\''s a $game.json' --plugin ");
    scratch_file("again", strstr(result.out, "carc play 'it"));
    assert_has(shell("cd $SCRATCH; sh again </dev/null").out, " put meeple ");
}

TEST(an_interrupt_loses_no_game)
{
    outcome result = shell(
        "cd $SCRATCH; mkfifo in; carc play g.json <in >seen & exec 3>in; echo 1 >&3; until grep -q "
        "' pass' seen; do sleep 0.05; done; kill -INT $!; sleep 0.1; exec 3>&-; wait $!");

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(moves_in("g.json"), "2");
}

TEST(undo_goes_back_to_ones_own_last_decision_and_mistakes_are_explained)
{
    outcome result =
        type("undo\n0\n999\nplace 9,9 0\n?\nhint\nboard\n1\npass\nundo\nundo\nredo\nsave "
             "copy.json\nsave typed\n",
             "--seats human,greedy");

    assert_has(result.out, "nothing to undo");
    assert_has(result.out, "No: there is no such choice");
    assert_has(result.out, "No: a tile must share a side");
    assert_has(result.out, "Hint: ");
    assert_has(result.out, "exists already");
    ck_assert_str_eq(moves_in("copy.json"), "2");
}

TEST(a_new_game_never_overwrites_another_and_an_unsavable_one_is_printed)
{
    scratch_file("carc-game.json", "mine");
    assert_has(type("", "").out, "carc-game-2.json");
    ck_assert_int_eq(type("", "carc-game.json").status, 1);
    ck_assert_str_eq(slurp(scratch("carc-game.json")), "mine");
    assert_has(type("1\n", "no/folder.json").out, "\"format\": \"carc-game\"");
}

TEST_EACH(a_players_name_stays_text_in_a_picture, 2)
{
    const char *name = _i ? "game.html" : "game.svg";

    ck_assert_int_eq(shell(format("sed 's|\"Red\"|\"</script><b>\"|' data/games/demo.json | carc "
                                  "render - -o $SCRATCH/%s",
                                  name))
                         .status,
                     0);
    const char *picture = slurp(scratch(name));
    assert_has(picture, "&#60;/script&#62;&#60;b&#62;: meeple");
    assert_has(picture, "RS7 at 2,0");
    ck_assert_ptr_null(strstr(picture, "<b>"));
    ck_assert_int_eq(strstr(picture, "Blue scores 4 for the city") != NULL, _i);
}

TEST(render_refuses_a_kind_of_picture_that_it_cannot_make)
{
    assert_has(shell("carc render base -o $SCRATCH/x.png").err, ".svg or .html");
    assert_has(shell("carc render base -o $SCRATCH/x.html").err, ".html is for games");
    assert_has(shell("carc render robbers-son").out, "RS8");
}

TEST(the_small_app_undoes_and_goes_on_with_its_saved_game)
{
    static const char run[] = "printf '%s' | $BUILD/examples/small_app $SCRATCH/game.json "
                              "docs/examples/toll_gates.json";

    scratch_file("game.json",
                 "{\"format\": \"carc-game\", \"version\": 3, \"players\": [\"A\", \"B\"],"
                 "\"sets\": [\"base\"], \"moves\": [\"draw U\"]}");
    const char *first = shell(format(run, "place 5,5 0\nplace 1,0 0\nput meeple road:E\n")).out;
    assert_has(first, "  place 1,0 0\n");
    assert_has(first, "[illegal-move]");
    assert_has(first, "A's meeple is put on the road");
    assert_has(shell(format(run, "undo\n")).out, "  put meeple 1,0 road:E\n");
    assert_has(slurp(scratch("game.json")), "\"draw U\", \"place 1,0 0\"\n");

    ck_assert_int_eq(remove(scratch("game.json")), 0);
    ck_assert_int_eq(shell(format(run, "")).status, 0);
    assert_has(slurp(scratch("game.json")), "\"TG1\"");
    assert_has(slurp(scratch("game.json")), "\"dealer_seed\"");
}

TEST(the_c_examples_play_to_the_end)
{
    assert_has(shell("$BUILD/examples/first_game").out, "\nBlue has ");
    assert_has(shell("$BUILD/examples/check_set tests/diagnostics/crossing.json").out,
               "6:7: road:E crosses");
    assert_has(shell("$BUILD/examples/hands").out, "0 tiles left");
    assert_has(shell("$BUILD/examples/own_board").out, "fill='gold'");
    ck_assert_int_lt(strtol(shell("wc -l <docs/examples/first_game.c").out, NULL, 10), 40);
}
