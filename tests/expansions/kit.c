#include "expansions/kit.h"

#include "harness/audit.h"

#include <carc/search.h>
#include <carc/value.h>

enum { SEEDS = 24 };

/* The first segment is left open for its marks. */
static const struct {
    const char *name, *first, *others;
} shapes[] = {
    {"field", "'field', 'at': ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']", ""},
    {"cap", "'city', 'at': ['N']", ""},
    {"hall", "'city', 'at': ['N', 'S']", ""},
    {"corner", "'city', 'at': ['N', 'W']", ""},
    {"caps", "'city', 'at': ['N']", ", {'type': 'city', 'at': ['W']}"},
    {"road", "'road', 'at': ['E', 'W']", ""},
    {"stub", "'road', 'at': ['N']", ""},
    {"stream", "'river', 'at': ['E', 'W']", ""},
    {"source", "'river', 'at': ['N']", ""},
    {"fork", "'road', 'at': ['E'], 'ends': 'crossroads'",
     ", {'type': 'road', 'at': ['S'], 'ends': 'crossroads'}"
     ", {'type': 'road', 'at': ['W'], 'ends': 'crossroads'}"},
    {"gate", "'city', 'at': ['N']", ", {'type': 'road', 'at': ['S'], 'ends': 'city'}"},
    {"gates", "'city', 'at': ['N']",
     ", {'type': 'city', 'at': ['W']}, {'type': 'road', 'at': ['E'], 'ends': 'city'}"
     ", {'type': 'road', 'at': ['S'], 'ends': 'city'}"
     ", {'type': 'field', 'at': ['ENE'], 'borders': ['N']}"
     ", {'type': 'field', 'at': ['ESE', 'SSE'], 'borders': ['N', 'W']}"
     ", {'type': 'field', 'at': ['SSW'], 'borders': ['W']}"},
};

static bool is_among(const char *word, const char *words)
{
    return strstr(words, format(" %s ", word));
}

static const char *with_item(const char *list, const char *word)
{
    return format("%s%s'%s'", list, *list ? ", " : "", word);
}

static const char *tile_text(const char *id, int count)
{
    char *rest = NULL;
    const char *word = strtok_r(format("%s", id), "+", &rest);
    const char *segments = "";
    const char *segment_marks = "";
    const char *marks = "";
    int shape = 0;

    while (strcmp(shapes[shape].name, word) != 0)
        REQUIRE(++shape < COUNT(shapes));
    while ((word = strtok_r(NULL, "+", &rest)))
        if (is_among(word, " monastery garden tower acrobats shrine fish-hut priory yaga-hut "
                           "solovei vodyanoy "))
            segments = format("%s, {'type': '%s'}", segments, word);
        else if (strcmp(word, "church") == 0)
            segments = format("%s, {'type': 'monastery', 'marks': ['church']}", segments);
        else if (is_among(word, " pennant cathedral wine princess besieged no-castle-base inn "
                                "well family-orange robbers-son pig-herd labyrinth darmstadtium "))
            segment_marks = with_item(segment_marks, word);
        else
            marks = with_item(marks, word);
    return format("{'id': '%s', 'count': %d, 'marks': [%s], %s%s"
                  "'segments': [{'type': %s, 'marks': [%s]}%s%s]}",
                  id, count, marks, strstr(id, "flying") ? "'direction': 'E', " : "",
                  shape == 0 || strstr(shapes[shape].others, "field") ? "" : "'fields': 'auto', ",
                  shapes[shape].first, segment_marks, shapes[shape].others, segments);
}

void kit_start(int players, const char *expansions, const char *options, const char *deck)
{
    const char *tiles = format("{'id': 'start', 'segments': [{'type': %s}]}", shapes[0].first);
    char *rest = NULL;

    for (char *id = strtok_r(format("%s", deck), " ", &rest); id; id = strtok_r(NULL, " ", &rest)) {
        char *star = strchr(id, '*');
        if (star)
            *star = '\0';
        tiles = format("%s, %s", tiles, tile_text(id, star ? (int)strtol(star + 1, NULL, 10) : 16));
    }
    const char *text = quoted(format(
        "{'format': 'carc-tiles', 'version': 2, 'id': 'kit', 'start': 'start', 'tiles': [%s]}",
        tiles));

    start_with_set(
        text, (carc_rules_def){.players = players, .expansions = expansions, .options = options});
}

void pave(const char *cells)
{
    char *rest = NULL;

    for (char *cell = strtok_r(format("%s", cells), " ", &rest); cell;
         cell = strtok_r(NULL, " ", &rest))
        turn(format("field %s 0", cell), "pass");
}

void pave_around_a_hole(void)
{
    pave("1,0 2,0 2,1 0,1 0,2 1,2");
}

int stock(int player, const char *counter)
{
    int index = audit_find_counter(rules, counter);

    ck_assert_msg(index != CARC_NONE, "no counter %s", counter);
    return carc_game_value(game, index, (carc_key)player);
}

int value_at(const char *value, const char *where)
{
    ck_assert_int_ne(carc_rules_find_value(rules, value), CARC_NONE);
    return carc_game_value(game, carc_rules_find_value(rules, value), spot(where));
}

const char *odds_in(int total)
{
    carc_move moves[64];
    double odds[COUNT(moves)];
    int count = carc_game_odds(game, moves, odds, COUNT(moves));
    const char *list = "";

    REQUIRE(carc_game_chance(game) && count <= COUNT(moves));
    for (int i = 0; i < count; i++)
        list = format("%s%s%s: %g", list, i ? "; " : "", move_text(moves[i]), odds[i] * total);
    return list;
}

static const char *fingerprint(void)
{
    return format("%llx, %s, %s", (unsigned long long)carc_game_hash(game), scores(), legal(""));
}

void play_twice(const char *moves)
{
    int position = carc_record_position(record);
    const char *before = fingerprint();

    play(moves);
    const char *after = fingerprint();
    for (int count = carc_record_position(record) - position; count > 0; count--)
        ck_assert(carc_record_undo(record));
    ck_assert_str_eq(fingerprint(), before);
    heard("");
    play(moves);
    ck_assert_str_eq(fingerprint(), after);
}

void check_dealer(void)
{
    bool varies = false;

    for (int seed = 0; seed < SEEDS; seed++) {
        carc_move dealt = carc_game_deal(game, seed);
        play(move_text(dealt));
        ck_assert(carc_record_undo_is_chance(record) && carc_record_undo(record));
        ck_assert(carc_game_deal(game, seed) == dealt);
        varies |= dealt != carc_game_deal(game, 0);
    }
    ck_assert(varies);
}

const char *next_draws(void)
{
    const char *list = "";

    REQUIRE(carc_game_step(game) == CARC_STEP_DRAW);
    for (int seed = 0; seed < SEEDS; seed++)
        list = format("%s%s; ", list, move_text(carc_game_deal(game, seed)));
    return list;
}
