#include "specimens/specimen.h"

#include <stdarg.h>

static FILE *specimen;

void note(const char *pattern, ...)
{
    va_list arguments;

    if (!specimen)
        specimen = fopen(scratch("specimen"), "w");
    va_start(arguments, pattern);
    REQUIRE(specimen && vfprintf(specimen, pattern, arguments) >= 0);
    va_end(arguments);
}

void note_output(void)
{
    REQUIRE(carc_report_write(report, out));
    note("%s\n", carc_text_data(out));
    carc_text_clear(out);
    carc_report_clear(report);
}

void check_specimen(const char *name)
{
    ck_assert(specimen && ftell(specimen) > 0 && fclose(specimen) == 0);
    specimen = NULL;
    if (getenv("SPECIMENS")) {
        ck_assert_int_eq(shell(format("cp $SCRATCH/specimen \"$SPECIMENS/%s\"", name)).status, 0);
        return;
    }
/* Elsewhere the last digit of a real number may differ. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__FMA__)
    const char *line = shell(format("echo $(cksum <$SCRATCH/specimen) %s", name)).out;
    ck_assert_msg(*line && strstr(slurp("tests/specimens/sums.txt"), line),
                  "the specimen %s has changed; if that is meant, run `make specimens`", name);
#endif
}

void play_sample_game(int number)
{
    static const char *const samples[SAMPLE_GAMES][2] = {
        {"", ""},
        {"river,inns-cathedrals,traders-builders,abbot,pig-herd,robbers-son", "hand=2"},
        {"princess-dragon,tower,phantom,festival", ""},
        {"abbey-mayor,king-robber,cult,siege", ""},
        {"bridges-castles,hills-sheep,wind-roses", ""},
        {"count,big-top,little-buildings", ""},
        {"ferries,tunnel,gold-mines,mage-witch,crop-circles,flying-machines", ""},
        {"russian-promos,monasteries,labyrinth,watchtowers,darmstadt", "farms=per-city"},
        {"courier,donkey,family-feud,meteorites,obelisk,wells,windmill", ""},
        {"river,fish-huts,fishermen", "hand=1"}};
    carc_random random = carc_random_seed((uint64_t)number, 0);

    start_def((carc_rules_def){
        .players = 2 + number % 4, .with = samples[number][0], .options = samples[number][1]});
    carc_record_observe(record, NULL, NULL);
    while (!carc_game_over(game))
        REQUIRE(carc_record_play(record, carc_game_random_move(game, &random), NULL));
}

typedef struct variation {
    json_t *top;
    int ways, count;
    void (*read)(const char *varied);
} variation;

static void read_varied(const variation *self)
{
    char *text = json_dumps(self->top, JSON_INDENT(1) | JSON_REAL_PRECISION(10));

    self->read(text);
    free(text);
}

/* The next value to try in place of `old`, or NULL for none at all. */
static json_t *stand_in(variation *self, const json_t *old)
{
    static const char *const others[] = {"null", "-1", "0",      "true", "\"\"",
                                         "[]",   "{}", "100000", "0.5"};
    int way = self->count++ % (COUNT(others) + 2);

    if (way < COUNT(others))
        return json_loads(others[way], JSON_DECODE_ANY, NULL);
    if (way == COUNT(others))
        return NULL;
    return json_is_string(old)    ? json_sprintf("%sx", json_string_value(old))
           : json_is_integer(old) ? json_integer(json_integer_value(old) + 1)
           : json_is_boolean(old) ? json_boolean(json_is_false(old))
                                  : json_pack("[o]", json_deep_copy(old));
}

static void vary_members(variation *self, json_t *parent)
{
    json_t *whole = json_copy(parent);
    const char *key;
    json_t *old;
    size_t index;

    json_object_foreach (whole, key, old) {
        for (int i = 0; i < self->ways; i++) {
            json_t *other = stand_in(self, old);
            other ? json_object_set_new(parent, key, other) : json_object_del(parent, key);
            read_varied(self);
            json_object_clear(parent);
            json_object_update(parent, whole);
        }
        vary_members(self, old);
    }
    json_array_foreach (whole, index, old) {
        for (int i = 0; i < self->ways; i++) {
            json_t *other = stand_in(self, old);
            other ? json_array_set_new(parent, index, other) : json_array_remove(parent, index);
            read_varied(self);
            json_array_clear(parent);
            json_array_extend(parent, whole);
        }
        vary_members(self, old);
    }
    json_decref(whole);
}

void vary_json(const char *text, int ways, void (*read)(const char *varied))
{
    variation self = {json_loads(text, 0, NULL), ways, 0, read};

    ck_assert_msg(self.top, "not JSON: %.100s", text);
    read_varied(&self);
    vary_members(&self, self.top);
    json_decref(self.top);
}
