/* Jansson when its memory runs out, and when it is too old. */
#include "harness/table.h"
#include "support/bounds.h"

#include <carc/import.h>
#include <carc/session.h>
#include <errno.h>

static size_t budget;
static bool sets_errno;

static void *allocate_within_budget(size_t bytes)
{
    size_t *block = bytes <= budget ? malloc(bytes + 2 * sizeof *block) : NULL;

    if (!block && sets_errno)
        errno = ENOMEM;
    if (!block)
        return NULL;
    budget -= *block = bytes;
    return block + 2;
}

static void release_to_budget(void *block)
{
    budget += ((size_t *)block)[-2];
    free((size_t *)block - 2);
}

/* Tokens of every kind that end on each side of the sizes at which the lexer's buffer grows. */
static const char *set_with_tokens_of(int length)
{
    const char *zeros = format("%0*d", length, 0);

    return set_text(format("{'count': 2.%s, 'name': '%s', 'id': 'Y', 'description': '%s\\u00e9%s', "
                           "'k%s\\u00e9': 1, 'allow': ['unknown-key'], 'segments': [{'type': "
                           "'city', 'at': ['N', 'E', 'S', 'W']}]}",
                           zeros, zeros, zeros, zeros, zeros));
}

/* The set as it is written back, or NULL if it does not load. */
static const char *reread(const char *text)
{
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);
    bool loaded = set != NULL;

    carc_text_clear(out);
    REQUIRE(!set || carc_tileset_write(set, out));
    carc_tileset_free(set);
    return loaded ? carc_text_data(out) : NULL;
}

TEST_EACH(too_little_memory_for_jansson_is_reported_and_never_misreads_the_file, 2)
{
    sets_errno = _i;
    for (int length = 1; length < 300; length += length < 70 ? 1 : 93) {
        const char *text = set_with_tokens_of(length);
        const char *expected = format("%s", reread(text));
        const char *got = NULL;
        json_set_alloc_funcs(allocate_within_budget, release_to_budget);
        for (budget = 0; !(got = reread(text)); budget += 64)
            REQUIRE(strcmp(codes(), "out-of-memory") == 0);
        json_set_alloc_funcs(malloc, free);
        REQUIRE(budget > 0 && strcmp(got, expected) == 0);
    }
}

TEST(too_little_memory_for_jansson_never_changes_an_imported_game)
{
    const char *save = slurp("tests/import/baron-tunnel.jcz");
    carc_import_def def = {.size = sizeof def, .file = {NULL, save, strlen(save)}};

    REQUIRE(carc_import(catalog, &def, out, NULL));
    const char *expected = format("%s", carc_text_data(out));
    carc_text_clear(out);
    json_set_alloc_funcs(allocate_within_budget, release_to_budget);
    for (budget = 0; !carc_import(catalog, &def, out, report); budget += 8192)
        REQUIRE(strcmp(codes(), "out-of-memory") == 0);
    json_set_alloc_funcs(malloc, free);
    REQUIRE(budget > 0 && strcmp(carc_text_data(out), expected) == 0);
}

/* Each line has a part that is parsed apart from the rest: a repeated key, or the id of a broken
 * line. An @ stands for a token's bulk, and a ~ for a zero byte. */
static const char *const lines[] = {"{'cmd': 'state', 'k@': 1, 'k@': 2}", "{'id': '@', 'cmd': }",
                                    "{'id': '@'}~", "{'id': [1@, '@\\u00e9']}~"};

static const char *reply_to(carc_session *session, const char *pattern, const char *bulk)
{
    char *line = quoted(pattern);

    for (char *hole; (hole = strchr(line, '@'));)
        line = format("%.*s%s%s", (int)(hole - line), line, bulk, hole + 1);
    size_t length = strlen(line);
    line[strcspn(line, "~")] = '\0';
    carc_text_clear(out);
    REQUIRE(carc_session_answer(session, line, length, out));
    return carc_text_data(out);
}

TEST_EACH(too_little_memory_for_jansson_never_changes_the_reply_to_a_broken_line, COUNT(lines))
{
    carc_session *session = carc_session_new(catalog, NULL);

    for (int length = 10; length < 70; length++) {
        const char *bulk = repeated("7", length);
        const char *expected = format("%s", reply_to(session, lines[_i], bulk));
        json_set_alloc_funcs(allocate_within_budget, release_to_budget);
        for (budget = 0; strcmp(reply_to(session, lines[_i], bulk), expected) != 0; budget += 24)
            REQUIRE(strstr(carc_text_data(out), "out-of-memory"));
        json_set_alloc_funcs(malloc, free);
        REQUIRE(budget > 0);
    }
    carc_session_free(session);
}

TEST(the_id_of_a_broken_line_is_not_parsed_if_it_is_past_the_limit)
{
    carc_session *session = carc_session_new(catalog, NULL);
    const char *reply =
        reply_to(session, "{'id': [@0]}~", repeated("{},", CARC_MAX_TOKENS / 3 + 1));

    assert_has(reply, "a zero byte");
    REQUIRE(!strstr(reply, "\"id\""));
    carc_session_free(session);
}

static const char *const broken[][3] = {
    {"{} {}", "more text after", "4"}, {"{}, 1", "more text after", "3"},
    {"{}]", "more text after", "3"},   {"1, 2", "more text after", "2"},
    {"1st", "more text after", "1"},   {" ]", "not valid JSON", "2"},
    {"[1}", "not valid JSON", "3"},    {"[[1]", "cut off", "4"},
    {"'abc", "cut off", "1"}};

TEST_EACH(a_syntax_error_has_the_place_of_its_token, COUNT(broken))
{
    ck_assert_ptr_null(reread(quoted(broken[_i][0])));
    assert_has(carc_report_get(report, 0)->message, broken[_i][1]);
    ck_assert_str_eq(format("%d", carc_report_get(report, 0)->column), broken[_i][2]);
}

TEST(a_tool_stops_cleanly_when_jansson_runs_out_of_memory)
{
    const char *run =
        "echo '{\"id\": \"one that is long enough to make the buffer grow\", \"cmd\": "
        "\"undo\"}' | ASAN_OPTIONS=allocator_may_return_null=1 "
        "carc engine --plugin $BUILD/test-plugins/meddler.so";
    outcome result;
    int failures = 0;

    for (; (result = shell(format("export JANSSON_FAILS_AT=%d; %s", failures, run))).status != 0;
         failures++) {
        ck_assert_int_eq(result.status, 2);
        ck_assert_str_eq(result.out, "");
        assert_has(result.err, "error: out of memory");
    }
    assert_has(result.out, "\"one that is long enough to make the buffer grow\"");
    ck_assert_int_gt(failures, 10);
}

TEST(the_build_names_the_jansson_that_it_needs)
{
    const char *check = "PKG_CONFIG_PATH=$SCRATCH sh tools/make/packages.sh check jansson";

    scratch_file("jansson.pc", "Name: jansson\nDescription: old\nVersion: 2.9\n");
    ck_assert_int_eq(shell(check).status, 1);
    assert_has(shell(check).err, "needs jansson 2.13 or later, but pkg-config finds 2.9");
    scratch_file("jansson.pc", "Name: jansson\nDescription: enough\nVersion: 2.13\n");
    ck_assert_int_eq(shell(check).status, 0);
}
