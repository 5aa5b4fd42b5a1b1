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

TEST(the_c_examples_play_to_the_end)
{
    assert_has(shell("$BUILD/examples/first_game").out, "\nBlue has ");
    assert_has(shell("$BUILD/examples/check_set tests/diagnostics/crossing.json").out,
               "6:7: road:E crosses");
    assert_has(shell("$BUILD/examples/hands").out, "72 tiles laid");
    ck_assert_int_lt(strtol(shell("wc -l <docs/examples/first_game.c").out, NULL, 10), 40);
}
