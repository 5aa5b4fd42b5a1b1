/* carc_text_save: what it keeps of a file, and what a failure or a signal leaves. */
#include "harness/test.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

static int folder_syncs, signal_to_raise;
static bool sync_fails;

/* This stands in for the C library's, to count, fail and interrupt the steps of a save. */
int fsync(int file) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    struct stat kind;

    if (signal_to_raise)
        raise(signal_to_raise);
    if (fstat(file, &kind) == 0 && S_ISDIR(kind.st_mode)) {
        folder_syncs++;
    } else if (sync_fails) {
        errno = EIO;
        return -1;
    }
    return 0;
}

static enum { MAY_GIVE_AWAY, MAY_SET_GROUP, MAY_NEITHER } privilege;

/* So does this, to be a user who may not keep a file's owner, or not even its group. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fchown(int file, uid_t owner, gid_t group)
{
    if (privilege == MAY_NEITHER || (privilege == MAY_SET_GROUP && owner != (uid_t)-1)) {
        errno = EPERM;
        return -1;
    }
    return chown(format("/dev/fd/%d", file), owner, group);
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

TEST(the_owner_and_mode_are_kept_and_the_folder_is_synced)
{
    prepare("[ $(id -u) != 0 ] || chown 12:34 f; chmod 2750 f");
    struct stat before = status_of("d/f");
    folder_syncs = 0;
    ck_assert(save("d/f", "new"));
    ck_assert_int_gt(folder_syncs, 0);
    ck_assert_str_eq(slurp(scratch("d/f")), "new");
    struct stat after = status_of("d/f");
    ck_assert(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
    ck_assert_int_eq(after.st_mode, before.st_mode);
    ck_assert_str_eq(listing(), "f\n");
}

/* As Linux stores it: the owner may write, user 1234 may read, and the group and others nothing. */
static const char access_list[] = "\2\0\0\0"
                                  "\1\0\6\0\377\377\377\377"
                                  "\2\0\4\0\322\4\0\0"
                                  "\4\0\0\0\377\377\377\377"
                                  "\20\0\4\0\377\377\377\377"
                                  "\40\0\0\0\377\377\377\377";

TEST_EACH(a_file_keeps_its_own_access_list_and_takes_none_from_its_folder, 2)
{
    static const char *const names[] = {"system.posix_acl_access", "system.posix_acl_default"};
    char kept[100];

    prepare("chmod 640 f");
    bool listed =
        setxattr(scratch(_i ? "d" : "d/f"), names[_i], access_list, sizeof access_list - 1, 0) == 0;
    ck_assert(listed || errno == ENOTSUP);
    ck_assert(save("d/f", "new"));
    ck_assert_int_eq(status_of("d/f").st_mode & 0777, 0640);
    ssize_t length = getxattr(scratch("d/f"), names[0], kept, sizeof kept);
    ck_assert_int_eq(length, listed && !_i ? (ssize_t)sizeof access_list - 1 : -1);
    ck_assert(length < 0 || memcmp(kept, access_list, length) == 0);
}

TEST_EACH(a_group_that_is_not_the_old_one_gets_no_more_rights_than_anyone, 3)
{
    prepare("chmod 765 f");
    privilege = _i;
    ck_assert(save("d/f", "new"));
    ck_assert_int_eq(status_of("d/f").st_mode & 07777, privilege == MAY_NEITHER ? 0745 : 0765);
    privilege = MAY_GIVE_AWAY;
}

TEST(a_file_is_never_written_in_place_though_it_has_a_hard_link)
{
    prepare("ln f g");
    ck_assert(save("d/f", "new"));
    ck_assert_str_eq(slurp(scratch("d/f")), "new");
    ck_assert_str_eq(slurp(scratch("d/g")), "the old");
}

TEST(a_named_pipe_is_written_to)
{
    prepare("mkfifo pipe");
    int reader = open(scratch("d/pipe"), O_RDONLY | O_NONBLOCK);
    char got[8] = "";

    ck_assert(save("d/pipe", "new") && read(reader, got, sizeof got) == 3);
    close(reader);
    ck_assert_str_eq(got, "new");
    ck_assert(S_ISFIFO(status_of("d/pipe").st_mode));
}

static int ending_of(pid_t child)
{
    int status = 0;

    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

TEST(a_file_that_may_not_be_written_is_not_replaced)
{
    prepare("chmod 444 f; chmod 777 . ..");
    pid_t child = fork();
    if (child == 0)
        _exit((getuid() == 0 && setuid(12) != 0) || save("d/f", "new"));
    ck_assert_int_eq(ending_of(child), 0);
    ck_assert_str_eq(slurp(scratch("d/f")), "the old");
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

TEST(a_failed_sync_leaves_the_old_contents)
{
    prepare("");
    sync_fails = true;
    bool saved = save("d/f", "new");
    sync_fails = false;
    ck_assert(!saved);
    ck_assert_str_eq(codes(), "cannot-write");
    ck_assert_str_eq(slurp(scratch("d/f")), "the old");
    ck_assert_str_eq(listing(), "f\n");
}

TEST(running_out_of_room_half_way_leaves_the_old_contents)
{
    prepare("");
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        _exit(setrlimit(RLIMIT_FSIZE, &(struct rlimit){12, 12}) != 0 ||
              save("d/f", "more than there is room for"));
    }
    ck_assert_int_eq(ending_of(child), 0);
    ck_assert_str_eq(slurp(scratch("d/f")), "the old");
    ck_assert_str_eq(listing(), "f\n");
}

TEST_EACH(a_signal_ends_the_program_once_the_file_is_whole, 3)
{
    int number = (const int[]){SIGTERM, SIGINT, SIGHUP}[_i];

    prepare("");
    pid_t child = fork();
    if (child == 0) {
        signal(number, SIG_DFL);
        signal_to_raise = number;
        _exit(save("d/f", "new"));
    }
    ck_assert_int_eq(ending_of(child), -number);
    ck_assert_str_eq(slurp(scratch("d/f")), "new");
    ck_assert_str_eq(listing(), "f\n");
}
