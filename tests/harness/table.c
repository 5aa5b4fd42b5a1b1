#include "harness/table.h"

carc_rules *rules;
carc_record *record;
const carc_game *game;

static const char *events[4096];
static int event_count;

static void listen(void *user, const carc_game *now, const carc_event *event)
{
    const char *line = carc_event_name(event->type);
    const carc_term *term;

    (void)user;
    if (event->player != CARC_NONE)
        line = format("%s %d", line, event->player);
    if (event->figure != CARC_NONE)
        line = format("%s %s", line,
                      carc_rules_figure_kind(rules, carc_figure_kind_of(now, event->figure))->name);
    if (event->reason)
        line = format("%s %s", line, event->reason);
    for (int i = 0; (term = carc_event_term(event, i)); i++)
        line = format("%s %s=%d", line, term->name, term->points);
    if (event_count < COUNT(events))
        events[event_count++] = line;
}

void clear_table(void)
{
    carc_record_free(record);
    carc_rules_free(rules);
    record = NULL;
    rules = NULL;
    event_count = 0;
}

void start_def(carc_rules_def def)
{
    clear_table();
    def.size = sizeof def;
    rules = carc_rules_new(catalog, &def, report);
    ck_assert_msg(rules, "%s", carc_report_get(report, 0)->message);
    record = carc_record_new(rules);
    game = carc_record_game(record);
    carc_record_observe(record, listen, NULL);
}

void start(const char *sets, const char *expansions, const char *options)
{
    start_def((carc_rules_def){.sets = sets, .expansions = expansions, .options = options});
}

const char *set_text(const char *tiles)
{
    return quoted(
        format("{'format': 'carc-tiles', 'version': 1, 'id': 'test', 'tiles': [%s]}", tiles));
}

void start_with_set(const char *text, carc_rules_def def)
{
    carc_report_clear(report);
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);
    ck_assert_msg(set, "%s", carc_report_get(report, 0)->message);
    carc_report_clear(report);
    def.tilesets = &set;
    def.tileset_count = 1;
    start_def(def);
    carc_tileset_free(set);
}

void start_with_tiles(const char *tiles, const char *expansions, const char *options)
{
    start_with_set(set_text(tiles),
                   (carc_rules_def){.sets = "base", .expansions = expansions, .options = options});
}

void play(const char *moves)
{
    char *rest = NULL;

    for (char *move = strtok_r(format("%s", moves), ";", &rest); move;
         move = strtok_r(NULL, ";", &rest)) {
        carc_report_clear(report);
        ck_assert_msg(carc_record_play_text(record, move, report), "%s",
                      carc_report_get(report, 0)->message);
    }
}

void turn(const char *placement, const char *then)
{
    int id = (int)strcspn(placement, " ");

    play(format("draw %.*s;place%s;%s", id, placement, placement + id, then));
}

const char *refusal(const char *move)
{
    carc_game *copy = copy_of(game);
    carc_move parsed;
    const char *rule = carc_move_parse(game, move, &parsed);

    if (!rule)
        rule = carc_game_play(copy, parsed);
    ck_assert(!rule || memcmp(copy, game, carc_game_size(rules)) == 0);
    return rule ? rule : "";
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *join(const char **lines, int count, const char *prefix)
{
    const char *list = "";

    for (int i = 0; i < count; i++)
        if (strncmp(lines[i], prefix, strlen(prefix)) == 0)
            list = format("%s%s%s", list, *list ? "; " : "", lines[i]);
    return list;
}

const char *legal(const char *prefix)
{
    carc_move moves[1024];
    const char *lines[COUNT(moves)];
    int count = carc_game_legal(game, moves, COUNT(moves));
    char text[200];

    REQUIRE(count <= COUNT(moves));
    for (int i = 0; i < count; i++) {
        carc_move_format(carc_game_rules(game), moves[i], text, sizeof text);
        lines[i] = format("%s", text);
    }
    qsort(lines, (size_t)count, sizeof *lines, by_text);
    return join(lines, count, prefix);
}

const char *scores(void)
{
    const char *list = format("%d", carc_game_score(game, 0));

    for (int player = 1; player < carc_rules_player_count(carc_game_rules(game)); player++)
        list = format("%s %d", list, carc_game_score(game, player));
    return list;
}

const char *heard(const char *prefix)
{
    const char *list = join(events, event_count, prefix);

    event_count = 0;
    return list;
}

int supply(int player, const char *figure)
{
    return carc_game_supply(game, player, carc_rules_find_figure_kind(rules, figure));
}

int left(const char *tile)
{
    return carc_game_tiles_left(game, carc_rules_find_tile(rules, tile));
}

carc_spot spot(const char *text)
{
    carc_spot parsed;

    ck_assert_pstr_eq(carc_spot_parse(game, text, &parsed), NULL);
    return parsed;
}

const char *move_text(carc_move move)
{
    char text[400];

    carc_move_format(rules, move, text, sizeof text);
    return format("%s", text);
}

const char *record_text(void)
{
    carc_text_clear(out);
    ck_assert(carc_record_write(record, out));
    return format("%s", carc_text_data(out));
}

const char *position_text(void)
{
    carc_text_clear(out);
    ck_assert(carc_game_write_position(game, out, report));
    return format("%s", carc_text_data(out));
}

carc_game *copy_of(const carc_game *of)
{
    return carc_game_copy(of, keep(malloc(carc_game_size(carc_game_rules(of)))));
}
