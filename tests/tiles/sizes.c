/* Whatever is written can be read: sets at the limits, alone and inside records. */
#include "harness/table.h"
#include "support/bounds.h"

enum {
    MOST_ZEROS = (CARC_MAX_SET_TOKENS - 55) / 2, /* that large_set has room for, less one */
    MOST_SETS = 40
};

static const char *large_set(int number, const char *member)
{
    return format("{\"format\":\"carc-tiles\",\"version\":1,\"id\":\"s%d\",%s,\"tiles\":[{\"id\":"
                  "\"T%d\",\"fields\":\"auto\",\"segments\":[{\"type\":\"road\",\"at\":[\"N\","
                  "\"E\",\"S\",\"W\"]}]}]}",
                  number, member, number);
}

static const char *description(const char *item, int count)
{
    return format("\"description\":\"%s\"", repeated(item, count));
}

/* Puts a record on the table that has `count` sets with `member`, and rewrites the first.
 */
static void start_with_sets(const char *member, int count)
{
    carc_tileset *sets[MOST_SETS];

    for (int i = 0; i < count; i++) {
        const char *text = large_set(i, member);
        sets[i] = carc_tileset_parse(catalog, NULL, text, strlen(text), NULL);
        ck_assert_ptr_nonnull(sets[i]);
    }
    start_def((carc_rules_def){.sets = "base", .tilesets = sets, .tileset_count = count});
    for (int i = 0; i < count; i++)
        carc_tileset_free(sets[i]);
    ck_assert(carc_tileset_write(carc_rules_set(rules, 1), out));
    carc_tileset *again =
        carc_tileset_parse(catalog, NULL, carc_text_data(out), carc_text_length(out), NULL);
    ck_assert_ptr_nonnull(again);
    carc_tileset_free(again);
}

static void assert_reloads(void)
{
    ck_assert(carc_record_save(record, scratch("game.json"), NULL));
    carc_record *again = carc_record_load(catalog, scratch("game.json"), NULL);
    ck_assert_ptr_nonnull(again);
    carc_record_free(again);
}

TEST(sets_of_the_most_bytes)
{
    int room = CARC_MAX_SET_BYTES - (int)strlen(large_set(0, description("", 0)));

    start_with_sets(description("x", room), 1);
    assert_reloads();
}

TEST(a_set_that_escapes_would_swell)
{
    start_with_sets(description("<\\n", 1 << 20), 1);
    assert_reloads();
}

TEST(sets_of_the_most_tokens)
{
    start_with_sets(format("\"x\":[%s0]", repeated("0,", MOST_ZEROS)), 1);
    assert_reloads();
}

TEST(a_set_of_the_greatest_depth)
{
    start_with_sets(format("\"x\":%s%s", repeated("[", CARC_MAX_SET_DEPTH - 1),
                           repeated("]", CARC_MAX_SET_DEPTH - 1)),
                    1);
    assert_reloads();
}

TEST(a_set_past_its_limits_is_refused_though_a_record_may_be_larger)
{
    const char *members[] = {
        description("carc-game", CARC_MAX_SET_BYTES / 9),
        format("\"x\":[%s0]", repeated("0,", MOST_ZEROS + 1)),
        format("\"x\":%s%s", repeated("[", CARC_MAX_SET_DEPTH), repeated("]", CARC_MAX_SET_DEPTH))};

    for (int i = 0; i < 3; i++) {
        const char *text = large_set(0, members[i]);
        carc_tileset *set;
        ck_assert(!carc_parse_any(catalog, NULL, text, strlen(text), &set, &record, report));
        ck_assert_str_eq(codes(), "too-large");
    }
}

TEST(a_record_that_could_not_be_read_is_not_saved)
{
    const char *path = scratch_file("game.json", "old");

    start_with_sets(format("\"x\":[%s0]", repeated("0,", CARC_MAX_TOKENS / 2 / MOST_SETS)),
                    MOST_SETS);
    ck_assert(!carc_record_save(record, path, report));
    ck_assert_str_eq(codes(), "too-large");
    ck_assert_str_eq(slurp(path), "old");
    ck_assert(!carc_record_write(record, out));
}

TEST(a_meta_that_would_leave_a_record_no_room_is_refused_at_once)
{
    const char *most = format("[%s0]", repeated("0,", CARC_MAX_SET_TOKENS / 2 - 2));

    start("base", NULL, NULL);
    ck_assert(carc_record_set_meta(record, most, report));
    ck_assert(!carc_record_set_meta(record, format("[%s]", most), report));
    ck_assert(!carc_record_set_meta(
        record, format("%s%s", repeated("[", CARC_MAX_DEPTH), repeated("]", CARC_MAX_DEPTH)),
        report));
    ck_assert_str_eq(codes(), "too-large too-large");
    assert_reloads();
}
