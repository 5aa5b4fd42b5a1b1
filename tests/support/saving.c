/* carc_text_save: what it keeps of a file, and what a failure or a signal leaves. */
#include "harness/test.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int syncs, folder_syncs, failing_sync = -1, signal_to_raise;

/* This stands in for the C library's, to count, fail and interrupt the steps of a save. */
int fsync(int file) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    struct stat kind;

    if (signal_to_raise)
        raise(signal_to_raise);
    if (fstat(file, &kind) == 0 && S_ISDIR(kind.st_mode)) {
        folder_syncs++;
    } else if (syncs++ == failing_sync) {
        errno = EIO;
        return -1;
    }
    return 0;
}

static bool save(const char *name, const char *contents)
{
    carc_text_clear(out);
    carc_text_append_printable(out, contents);
    return carc_text_save(out, scratch(name), report);
}

static void prepare(const char *commands)
{
    ck_assert_int_eq(
        shell(format("cd $SCRATCH; mkdir d; cd d; printf 'the old' >f; %s", commands)).status, 0);
}

static const char *listing(void)
{
    return shell("ls -A $SCRATCH/d | xargs").out;
}

static struct stat status_of(const char *name)
{
    struct stat found;

    ck_assert_int_eq(lstat(scratch(name), &found), 0);
    return found;
}

/* A file that is renamed over, and one that has to be overwritten. */
static const char *const pairs[] = {"cp f g", "ln f g"};

TEST_EACH(owner_mode_and_hard_links_are_kept_and_the_folder_is_synced, COUNT(pairs))
{
    /* The system clears the set-group-ID bit when anyone but root writes in place. */
    int mode = _i && getuid() != 0 ? 0750 : 02750;

    prepare(format("%s; [ $(id -u) != 0 ] || chown 12:34 f; chmod %o f", pairs[_i], mode));
    struct stat before = status_of("d/f");
    for (int i = 0; i < 2; i++) {
        const char *contents = i ? "new" : "longer than the old";
        folder_syncs = 0;
        ck_assert(save("d/f", contents));
        ck_assert_int_gt(folder_syncs, 0);
        ck_assert_str_eq(slurp(scratch("d/f")), contents);
        ck_assert_str_eq(slurp(scratch("d/g")), _i ? contents : "the old");
    }
    struct stat after = status_of("d/f");
    ck_assert(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
    ck_assert_int_eq(after.st_mode, before.st_mode);
    ck_assert_str_eq(listing(), "f g\n");
}

static int ending_of(pid_t child)
{
    int status = 0;

    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

TEST(whoever_may_write_a_file_does_not_become_its_owner)
{
    prepare("chmod 666 f; chmod 777 . ..");
    pid_t child = fork();
    if (child == 0)
        _exit((getuid() == 0 && setuid(12) != 0) || !save("d/f", "new"));
    ck_assert_int_eq(ending_of(child), 0);
    ck_assert_str_eq(slurp(scratch("d/f")), "new");
    ck_assert_int_eq(status_of("d/f").st_uid, getuid());
    ck_assert_str_eq(listing(), "f\n");
}

TEST(symbolic_links_stay_links_even_if_they_dangle)
{
    prepare("ln -s f a; mkdir sub; ln -s sub/c b; ln -s ../made sub/c; ln -s loop loop; ln -s no/f "
            "lost");
    ck_assert(save("d/a", "one") && save("d/b", "two"));
    ck_assert_str_eq(slurp(scratch("d/f")), "one");
    ck_assert_str_eq(slurp(scratch("d/made")), "two");
    ck_assert(!save("d/loop", "three") && !save("d/lost", "four") && !save("d/sub", "five"));
    ck_assert_str_eq(codes(), "cannot-write cannot-write cannot-write");
    ck_assert_str_eq(shell("cd $SCRATCH/d; find . -type l | sort | xargs").out,
                     "./a ./b ./loop ./lost ./sub/c\n");
}

TEST_EACH(a_failure_at_any_step_leaves_the_old_contents, COUNT(pairs))
{
    prepare(pairs[_i]);
    for (failing_sync = 0; syncs = 0, !save("d/f", "new"); failing_sync++) {
        ck_assert_str_eq(codes(), "cannot-write");
        ck_assert_str_eq(slurp(scratch("d/f")), "the old");
        ck_assert_str_eq(listing(), "f g\n");
    }
    ck_assert_int_eq(failing_sync, 1 + _i);
    failing_sync = -1;
}

TEST_EACH(running_out_of_room_half_way_leaves_the_old_contents, 2 * COUNT(pairs))
{
    prepare(pairs[_i / 2]);
    pid_t child = fork();
    if (child == 0) {
        rlim_t room = _i % 2 ? 4 : 12;
        signal(SIGXFSZ, SIG_IGN);
        _exit(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room}) != 0 ||
              save("d/f", "more than there is room for"));
    }
    ck_assert_int_eq(ending_of(child), 0);
    ck_assert_str_eq(slurp(scratch("d/f")), "the old");
    ck_assert_str_eq(listing(), "f g\n");
}

TEST_EACH(a_signal_ends_the_program_once_the_file_is_whole, 3 * COUNT(pairs))
{
    int number = (const int[]){SIGTERM, SIGINT, SIGHUP}[_i % 3];

    prepare(pairs[_i / 3]);
    pid_t child = fork();
    if (child == 0) {
        signal(number, SIG_DFL);
        signal_to_raise = number;
        _exit(save("d/f", "new"));
    }
    ck_assert_int_eq(ending_of(child), -number);
    ck_assert_str_eq(slurp(scratch("d/f")), "new");
    ck_assert_str_eq(listing(), "f g\n");
}
