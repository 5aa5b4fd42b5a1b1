/* What saving a record, or a picture of one, leaves of the old file. */
#include "harness/table.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

TEST(a_save_that_fails_leaves_the_old_one_whole)
{
    const char *path = scratch_file("game.json", "old");
    struct rlimit limit;

    start("base", NULL, NULL);
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, limit.rlim_max});
    bool saved = carc_record_save(record, path, report);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!saved);
    ck_assert_str_eq(codes(), "cannot-write");
    ck_assert_str_eq(slurp(path), "old");
    ck_assert_str_eq(shell("ls -A $SCRATCH | grep -c tmp").out, "0\n");
    ck_assert(!carc_record_save(record, scratch("no/such/folder"), NULL) &&
              !carc_record_save(record, scratch(""), NULL));
}

TEST(a_kill_in_mid_write_leaves_the_old_save_whole)
{
    scratch_file("board.svg", "old");
    ck_assert_int_gt(shell("ulimit -c 0; ulimit -f 2; carc render data/games/demo.json -o "
                           "$SCRATCH/board.svg; exit $?")
                         .status,
                     128);
    ck_assert_str_eq(slurp(scratch("board.svg")), "old");
}

TEST(a_save_keeps_permissions_and_symbolic_links)
{
    struct stat status;

    start("base", NULL, NULL);
    shell("cd $SCRATCH; touch real; chmod 640 real; ln -s real link");
    ck_assert(carc_record_save(record, scratch("link"), NULL) &&
              carc_record_save(record, "/dev/null", NULL));
    ck_assert(lstat(scratch("real"), &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_has(slurp(scratch("real")), "carc-game");
}
