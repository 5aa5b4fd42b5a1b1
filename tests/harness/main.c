/* usage: run-tests BUILD-FOLDER, from the top of the source tree.
 * With TEST_SHARE=2/4 it runs the second of every four tests. */
#include "harness/fixture.h"
#include "harness/table.h"

#include <limits.h>

static SRunner *runner;

static void tear_down(void)
{
    clear_table();
    clear_shell();
    end_test();
}

static bool is_next_in_share(void)
{
    static long offered;
    const char *share = getenv("TEST_SHARE");
    const char *slash = share ? strchr(share, '/') : NULL;
    long shares = slash ? strtol(slash + 1, NULL, 10) : 0;

    return shares < 1 || offered++ % shares + 1 == strtol(share, NULL, 10);
}

void test_add(const char *file, const TTest *test, int count)
{
    static const char *current;
    static TCase *cases;

    if (!runner)
        runner = srunner_create(NULL);
    if (!is_next_in_share())
        return;
    if (!current || strcmp(current, file) != 0) {
        Suite *suite = suite_create(file);
        current = file;
        cases = tcase_create("all");
        tcase_add_checked_fixture(cases, begin_test, tear_down);
        tcase_set_timeout(cases, 300); /* against a hang; no test measures time */
        suite_add_tcase(suite, cases);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(cases, test, 0, count);
}

int main(int argc, char **argv)
{
    char build[PATH_MAX];

    if (argc != 2 || !realpath(argv[1], build)) {
        fputs("usage: run-tests BUILD-FOLDER\n", stderr);
        return 2;
    }
    setenv("BUILD", build, 1);
    setenv("PATH", format("%s:%s", build, getenv("PATH")), 1);
    srunner_run_all(runner, CK_ENV);
    return srunner_ntests_failed(runner) > 0 || srunner_ntests_run(runner) == 0;
}
