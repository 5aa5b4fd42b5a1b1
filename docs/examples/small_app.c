/* A game in the terminal, which is saved after each move and goes on where it stopped.
 *
 * usage: small_app GAME.json TILES.json; then type moves, or "undo". */
#include <carc/carc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void show_problems(carc_report *report, carc_text *text)
{
    carc_text_clear(text);
    carc_report_write(report, text);
    fputs(carc_text_data(text), stdout);
    carc_report_clear(report);
}

static void show_event(void *user, const carc_game *game, const carc_event *event)
{
    carc_text *sentence = carc_text_new(NULL);
    carc_text *safe = user;

    carc_text_clear(safe);
    if (sentence && carc_event_describe(game, event, sentence) &&
        carc_text_append_printable(safe, carc_text_data(sentence)))
        puts(carc_text_data(safe));
    carc_text_free(sentence);
}

static void show_moves(const carc_game *game)
{
    int count = carc_game_legal(game, NULL, 0);
    carc_move *moves = calloc((size_t)count, sizeof *moves);
    char text[200];

    if (!moves)
        return;
    carc_game_legal(game, moves, count);
    for (int i = 0; i < count; i++) {
        carc_move_format(carc_game_rules(game), moves[i], text, sizeof text);
        printf("  %s\n", text);
    }
    free(moves);
}

static carc_record *new_game(const carc_catalog *catalog, const char *path, carc_report *report)
{
    carc_tileset *own = carc_tileset_load(catalog, path, report);
    carc_rules_def def = {.size = sizeof def,
                          .sets = "base",
                          .tilesets = &own,
                          .tileset_count = 1,
                          .with = "robbers-son"};
    carc_rules *rules = own ? carc_rules_new(catalog, &def, report) : NULL;
    carc_record *record = rules ? carc_record_new(rules) : NULL;

    carc_rules_free(rules); /* the record keeps the rules alive, and they the set */
    carc_tileset_free(own);
    return record;
}

/* Takes back the latest decision, and any draw that followed it. */
static void undo(carc_record *record)
{
    while (carc_record_undo_is_chance(record))
        carc_record_undo(record);
    carc_record_undo(record);
}

static bool play(carc_record *record, const char *path, carc_report *report, carc_text *text)
{
    const carc_game *game = carc_record_game(record);
    uint64_t seed;
    char line[200];

    if (!carc_record_seed(record, &seed) && !carc_random_secret(&seed))
        return false;
    carc_record_set_seed(record, seed);
    carc_record_observe(record, show_event, text);
    for (;;) {
        while (carc_game_chance(game))
            if (!carc_record_play(record, carc_game_deal(game, seed), report))
                return false;
        if (!carc_record_save(record, path, report))
            return false;
        show_problems(report, text);
        show_moves(game);
        if (carc_game_over(game) || scanf(" %199[^\r\n]", line) != 1)
            return true;
        if (strcmp(line, "undo") == 0)
            undo(record);
        else
            carc_record_play_text(record, line, report);
    }
}

int main(int argc, char **argv)
{
    carc_catalog *catalog = carc_catalog_new(NULL);
    carc_report *report = carc_report_new(NULL);
    carc_text *text = carc_text_new(NULL);
    bool played = false;

    if (argc == 3 && catalog && report && text) {
        carc_record *record = access(argv[1], F_OK) == 0
                                  ? carc_record_load(catalog, argv[1], report)
                                  : new_game(catalog, argv[2], report);
        played = record && play(record, argv[1], report, text);
        show_problems(report, text);
        carc_record_free(record);
    }
    carc_text_free(text);
    carc_report_free(report);
    carc_catalog_free(catalog);
    return !played;
}
