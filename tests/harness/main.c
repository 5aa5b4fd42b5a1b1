/* usage: run-tests BUILD-FOLDER, from the top of the source tree. */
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

void test_add(const char *file, const TTest *test, int count)
{
    static const char *current;
    static TCase *cases;

    if (!runner)
        runner = srunner_create(NULL);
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
