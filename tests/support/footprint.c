/* The memory that reading takes, counted through the allocators, wherever a file has its bulk. */
#include "harness/test.h"
#include "support/bounds.h"

#include <poachers.h>

enum { MOST_BYTES = 100 << 20, HEADER = 2 * sizeof(size_t), SCALE = 30 };

static size_t live, peak;

/* Its header costs about what malloc's own does. */
static void *counted(size_t bytes)
{
    size_t *block = malloc(HEADER + bytes);

    live += *block = HEADER + bytes;
    peak = live > peak ? live : peak;
    return block + 2;
}

static void uncounted(void *block)
{
    live -= ((size_t *)block)[-2];
    free((size_t *)block - 2);
}

static void *allocate(void *user, size_t bytes)
{
    (void)user;
    return counted(bytes);
}

static void release(void *user, void *block)
{
    (void)user;
    uncounted(block);
}

#define GAME "'format': 'carc-game', 'version': 1, 'players': ['A'], 'sets': ['base'], "
#define SET "'format': 'carc-tiles', 'version': 1, 'id': 'x', 'tiles': "

static const char *const places[] = {
    "{" GAME "'moves': [], 'meta': [@]}",
    "{" GAME "'moves': [], 'unknown': [@]}",
    "{" GAME "'moves': [@]}",
    "{" SET "[{'id': 'A', 'fields': 'auto', 'segments': [], 'note': [@]}]}",
    "{'format': 'poachers-game', 'version': 1, 'players': ['A', 'B'], 'board': 'three-dens', "
    "'moves': [], 'unknown': [@]}",
    "{'cmd': 'catalog', 'unknown': [@]}"};

/* The dearest things to parse, each with its number of tokens. */
static const struct {
    const char *text;
    int tokens;
} items[] = {{"{},", 3}, {"[[[]]],", 7}, {"'',", 2}, {"{'a':{'b':{}}},", 11}};

static const char *filled(int place, int item, int tokens)
{
    const char *hole = strchr(places[place], '@');
    const char *bulk = repeated(quoted(items[item].text), tokens / items[item].tokens);

    return format("%s%s0%s", quoted(format("%.*s", (int)(hole - places[place]), places[place])),
                  bulk, quoted(hole + 1));
}

/* The most bytes in use while `text` is read. Leaves any complaint in `out`. */
static size_t peak_of(const char *text)
{
    const carc_allocator allocator = {sizeof allocator, allocate, release, NULL};
    carc_catalog *own = carc_catalog_new(&allocator);
    size_t before = peak = live;

    carc_text_clear(out);
    carc_report_clear(report);
    json_set_alloc_funcs(counted, uncounted);
    if (strstr(text, "cmd")) {
        carc_session *session = carc_session_new(own, NULL);
        carc_session_answer(session, text, strlen(text), out);
        carc_session_free(session);
    } else if (strstr(text, "poachers")) {
        poachers_record_free(poachers_record_parse(&allocator, NULL, text, strlen(text), report));
    } else {
        carc_tileset *set;
        carc_record *record;
        carc_parse_any(own, NULL, text, strlen(text), &set, &record, report);
        carc_tileset_free(set);
        carc_record_free(record);
    }
    json_set_alloc_funcs(malloc, free);
    carc_catalog_free(own);
    carc_report_write(report, out);
    return peak - before;
}

TEST_EACH(memory_grows_with_the_tokens_and_stays_under_100_mb_at_their_limit, COUNT(places))
{
    for (int item = 0; item < COUNT(items); item++) {
        size_t empty = peak_of(filled(_i, item, 0));
        size_t part = peak_of(filled(_i, item, CARC_MAX_TOKENS / SCALE));
        ck_assert_ptr_null(strstr(carc_text_data(out), "too-large"));
        ck_assert_uint_gt(part, empty);
        ck_assert_uint_lt(empty + (part - empty) * SCALE, MOST_BYTES);
    }
}

TEST_EACH(what_is_past_the_limit_is_refused_before_it_is_parsed, COUNT(places))
{
    ck_assert_uint_lt(peak_of(filled(_i, 0, 5 * CARC_MAX_TOKENS)), MOST_BYTES / 3);
    assert_has(carc_text_data(out), "too-large");
}

/* The bytes that a loaded set holds, if each of its 100 tiles has these marks on its road. */
static size_t held_by_set_with(const char *marks)
{
    const carc_allocator allocator = {sizeof allocator, allocate, release, NULL};
    carc_catalog *own = carc_catalog_new(&allocator);
    const char *tiles = "";
    size_t before = live;

    for (int i = 0; i < 100; i++)
        tiles = format("%s%s{'id': 'T%d', 'fields': 'auto', 'segments': [{'type': 'road', 'at': "
                       "['E', 'W'], 'marks': [%s]}]}",
                       tiles, i ? ", " : "", i, marks);
    const char *text = quoted(format("{" SET "[%s]}", tiles));
    carc_tileset *set = carc_tileset_parse(own, NULL, text, strlen(text), NULL);
    size_t held = live - before;

    REQUIRE(set);
    carc_tileset_free(set);
    carc_catalog_free(own);
    return held;
}

TEST(a_set_keeps_one_copy_of_a_symbol_however_many_tiles_show_it)
{
    enum { ONE_CHUNK = 17000 };

    ck_assert_uint_le(held_by_set_with("'inn'"), held_by_set_with("'undrawn'") + ONE_CHUNK);
}
