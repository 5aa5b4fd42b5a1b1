/* Games of Pinch the Poachers, and what becomes of its files with one value wrong. */
#include "specimens/specimen.h"

#include <poachers.h>

TEST(seeded_games_go_as_they_did)
{
    for (int players = 2; players <= 5; players++) {
        outcome said = shell(format(
            "cd $SCRATCH; rm -f game.json; poachers play game.json --seed 1 --players %d --seats "
            "planner%s && poachers replay game.json && poachers render game.json && cat game.json "
            "&& poachers simulate --players %d --games 20 --bot planner --json",
            players, repeated(players % 2 ? ",random" : ",planner", players - 1), players));
        ck_assert_msg(said.status == 0, "%s", said.err);
        note("%s", said.out);
    }
    check_specimen("poachers-games");
}

static void read_file(const char *text)
{
    poachers_board *board;
    poachers_record *loaded;
    bool valid = poachers_parse_any(NULL, "file", text, strlen(text), &board, &loaded, report);

    REQUIRE(valid == (carc_report_severity(report) < CARC_SEVERITY_ERROR));
    REQUIRE(!loaded || poachers_record_write(loaded, out));
    note_output();
    poachers_board_free(board);
    poachers_record_free(loaded);
}

TEST(its_files_are_read_as_they_were)
{
    vary_json(slurp("data/poachers/three-dens.json"), 1, read_file);
    vary_json(slurp("tests/fuzz/seeds/poachers-game.json"), 11, read_file);
    check_specimen("poachers-files");
}
