/* Declaring tests, and the helpers that they share. Each file is a Check suite, so
 * `CK_RUN_SUITE=tests/engine/scoring.c build/run-tests build` runs one. */
#ifndef TESTS_HARNESS_TEST_H
#define TESTS_HARNESS_TEST_H

#include <carc/carc.h>
#include <check.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A Check test that adds itself to its file's suite. The second form runs with `_i` from 0. */
#define TEST(name) TEST_EACH(name, 1)
#define TEST_EACH(name, count)                                                                     \
    static void name##_body(int _i);                                                               \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_add(void)                                      \
    {                                                                                              \
        test_add(__FILE__, name, count);                                                           \
    }                                                                                              \
    static void name##_body(int _i __attribute__((unused)))

void test_add(const char *file, const TTest *test, int count);

/* As ck_assert, but fast enough for inner loops: it records nothing when it holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, #condition))
_Noreturn void test_fail(const char *file, int line, const char *what);

#define assert_has(text, part) check_has(__FILE__, __LINE__, text, part)
void check_has(const char *file, int line, const char *text, const char *part);

/* Fresh for each test, and released after it. */
extern carc_catalog *catalog;
extern carc_report *report;
extern carc_text *out;

/* Memory, a formatted string and a file's contents that last until the test ends. */
void *keep(void *block);
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
char *slurp(const char *path);

/* The text with each ' turned into ", which keeps JSON in tests readable. */
char *quoted(const char *text);

/* How often `part` stands in `text`, and `count` copies of `item` in a row. */
int count_of(const char *text, const char *part);
const char *repeated(const char *item, int count);

/* The report's codes, separated by spaces. Clears it. */
const char *codes(void);

/* A path in a folder that lasts until the test ends. The second form writes the file. */
const char *scratch(const char *name);
const char *scratch_file(const char *name, const char *contents);

/* Runs a shell command with the built tools on the PATH, $BUILD and $SCRATCH set. */
typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

outcome shell(const char *command);

/* The output of a command that must succeed, as JSON that lasts until the test ends. */
json_t *shell_json(const char *command);

/* The value at a path such as "files/0/valid", as compact JSON text. */
const char *json_at(const json_t *json, const char *path);

/* Checks that value against `expected`, which is written as for quoted. */
#define assert_json(json, path, expected) ck_assert_str_eq(json_at(json, path), quoted(expected))

#endif
