/* Moves as data, with labels that are made from what each verb declares. */
#include "protocol/session.h"
#include "protocol/views.h"
#include "render/words.h"

#include <stdio.h>
#include <string.h>

typedef struct move_label {
    char text[3 * CARC_MOVE_BYTES];
} move_label;

static void add_words(move_label *label, const char *lead, const char *words)
{
    size_t length = strlen(label->text);

    snprintf(label->text + length, sizeof label->text - length, "%s%s", lead, words);
}

/* A name such as "big-meeple", as words. */
static void add_name(move_label *label, const char *lead, const char *name)
{
    size_t start = strlen(label->text);

    add_words(label, lead, name);
    for (char *at = label->text + start; (at = strchr(at, '-'));)
        *at = ' ';
}

static bool wants_article(const move_label *label)
{
    const char *last = strrchr(label->text, ' ');

    return !last || (strcmp(last, " the") != 0 && strcmp(last, " your") != 0);
}

static const char *word_of(const carc_rules *rules, carc_move move)
{
    return rules->verbs[carc_move_verb(move)].words[carc_move_number(move)];
}

static void add_kind(move_label *label, const char *name)
{
    bool vowel = strchr("aeiou", name[0]) != NULL;

    add_name(label, !wants_article(label) ? " " : vowel ? " an " : " a ", name);
}

/* Says which figure is meant, as in "(Red's meeple)". */
static void add_target(move_label *label, const carc_game *game, carc_move move)
{
    const carc_rules *rules = carc_game_rules(game);
    int figure = carc_move_figure(game, move);

    if (figure == CARC_NONE)
        return;
    add_words(label, " (", carc_rules_player_name(rules, carc_figure_owner(game, figure)));
    add_name(label, "'s ", carc_kind_name_of(game, figure));
    add_words(label, ")", "");
}

static void write_label(const carc_game *game, carc_move move, move_label *label)
{
    const carc_rules *rules = carc_game_rules(game);
    const carc_verb_def *verb = carc_rules_verb_def(rules, carc_move_verb(move));
    char number[16];

    if (carc_leaving_word(move)) {
        add_words(label, carc_rules_player_name(rules, carc_move_leaver(move)), " ");
        add_words(label, carc_leaving_word(move), "s");
        return;
    }
    add_words(label, "", verb->label);
    if (verb->args & CARC_ARG_FIGURE_KIND)
        add_kind(label, carc_rules_figure_kind(rules, carc_move_figure_kind(move))->name);
    if (move == CARC_DRAW_UNSEEN)
        add_words(label, " an ", CARC_UNSEEN_WORDS);
    else if (verb->args & CARC_ARG_TILE)
        add_words(label, " tile ", carc_tile_id_of(game, carc_move_tile(move)));
    if (verb->args & CARC_ARG_WORD)
        add_name(label, " ", word_of(rules, move));
    if (verb->args & CARC_ARG_NUMBER) {
        snprintf(number, sizeof number, verb->args & CARC_ARG_FIGURE_KIND ? "(%d)" : "%d",
                 carc_move_number(move));
        add_words(label, verb->traits & CARC_TRAIT_BY_CHANCE ? ": " : " ", number);
    }
    if (verb->args & CARC_ARG_AXIS)
        add_words(label, " ", carc_move_rotation(move) % 180 ? "east to west" : "north to south");
    if (verb->args & CARC_ARG_FIGURE) {
        add_target(label, game, move);
    } else if (verb->args & CARC_ARG_FIGURE_KIND && verb->args & CARC_ARG_SPOT) {
        add_name(label, " on the ", carc_spot_type_name(rules, carc_move_spot(move)));
    }
}

/* The phrase for the verb with this move's number or word, or else for the verb. */
static const carc_phrase *phrase_for(const carc_rules *rules, carc_move move)
{
    const carc_verb_def *verb = carc_rules_verb_def(rules, carc_move_verb(move));
    char name[2 * CARC_MOVE_BYTES];

    if (verb->args & CARC_ARG_WORD)
        snprintf(name, sizeof name, "%s %s", verb->name, word_of(rules, move));
    else
        snprintf(name, sizeof name, "%s %d", verb->name, carc_move_number(move));
    const carc_phrase *phrase = carc_find_phrase(rules, CARC_SAY_MOVE, name);
    return phrase ? phrase : carc_find_phrase(rules, CARC_SAY_MOVE, verb->name);
}

/* A face with so many pips: as on a die up to nine, and above that in rows of five. */
static void put_pips(carc_text *out, int count)
{
    static const char *const places[] = {"",      "4",      "26",      "246",      "0268",
                                         "02468", "023568", "0234568", "01235678", "012345678"};
    bool few = count <= 9;
    int across = few ? 3 : 5;
    int gap = few ? 23 : 15;
    carc_text svg = {.allocator = out->allocator};

    if (count > across * across)
        return;
    carc_text_printf(&svg,
                     "<rect x='-44' y='-44' width='88' height='88' rx='16' fill='#fff' "
                     "stroke='#2e2418' stroke-width='5'/>"
                     "<path stroke='#2e2418' stroke-width='%d' stroke-linecap='round' d='M0 0",
                     gap - 4);
    for (int i = 0; i < count; i++) {
        int place = few ? places[count][i] - '0' : i;
        carc_text_printf(&svg, "M%d %dh0", (place % across - across / 2) * gap,
                         (place / across - across / 2) * gap);
    }
    carc_text_add(&svg, "'/>");
    carc_put_text(out, "svg", &svg);
    carc_text_release(&svg);
}

static void put_label(carc_text *out, const carc_game *game, carc_move move)
{
    const carc_rules *rules = carc_game_rules(game);
    const carc_phrase *phrase = phrase_for(rules, move);
    const carc_verb_def *verb = carc_rules_verb_def(rules, carc_move_verb(move));
    move_label label = {""};

    if (!phrase) {
        write_label(game, move, &label);
        carc_put_string(out, "label", label.text);
        if (verb->args == CARC_ARG_NUMBER && verb->traits & CARC_TRAIT_BY_CHANCE)
            put_pips(out, carc_move_number(move));
        return;
    }
    carc_text words = {.allocator = out->allocator};
    carc_add_phrase(rules, phrase->text, carc_move_number(move), carc_move_figure_kind(move),
                    &words);
    carc_put_text(out, "label", &words);
    carc_text_release(&words);
    if (phrase->svg)
        carc_put_string(out, "svg", phrase->svg);
}

static void put_rotations(carc_text *out, const carc_game *game, carc_move move)
{
    const carc_tile *tile = carc_rules_tile(carc_game_rules(game), carc_game_drawn_tile(game));
    int period = tile ? 90 * tile->rotations : 360;

    carc_put_open(out, "rotations", '[');
    for (int degrees = carc_move_rotation(move) % period; degrees < 360; degrees += period)
        carc_put_int(out, NULL, degrees);
    carc_put_close(out, ']');
}

static void put_place(carc_text *out, const carc_game *game, carc_move move, unsigned args)
{
    const carc_rules *rules = carc_game_rules(game);
    carc_spot spot = args & CARC_ARG_SPOT ? carc_move_spot(move) : 0;
    carc_cell cell = carc_move_cell(move);
    int figure = args & CARC_ARG_FIGURE ? carc_move_figure(game, move) : CARC_NONE;

    carc_put_cell(out, "cell", cell);
    carc_put_point(out, "at", carc_marker_point(game, cell, spot));
    if (spot) {
        carc_put_spot(out, "spot", rules, spot);
        carc_put_index(out, "segment", carc_spot_segment(game, spot));
    }
    if (args & CARC_ARG_OTHER_SPOT) {
        carc_put_spot(out, "other_spot", rules, carc_move_other_spot(move));
        carc_put_point(out, "other_at", carc_marker_point(game, cell, carc_move_other_spot(move)));
    }
    if (figure != CARC_NONE) {
        carc_put_int(out, "figure", figure);
        carc_put_string(out, "kind", carc_kind_name_of(game, figure));
        carc_put_index(out, "owner", carc_figure_owner(game, figure));
    }
}

void carc_put_move_parts(carc_text *out, const carc_game *game, carc_move move)
{
    const carc_rules *rules = carc_game_rules(game);
    const carc_verb_def *verb = carc_rules_verb_def(rules, carc_move_verb(move));
    const char *leaving = carc_leaving_word(move);

    carc_put_move(out, "text", rules, move);
    carc_put_string(out, "verb", leaving ? leaving : verb->name);
    put_label(out, game, move);
    if (verb->args & CARC_ARG_FIGURE_KIND)
        carc_put_string(out, "kind",
                        carc_rules_figure_kind(rules, carc_move_figure_kind(move))->name);
    if (verb->args & CARC_ARG_TILE && move != CARC_DRAW_UNSEEN)
        carc_put_string(out, "tile", carc_tile_id_of(game, carc_move_tile(move)));
    if (verb->args & CARC_ARG_WORD)
        carc_put_string(out, "word", word_of(rules, move));
    if (verb->args & CARC_ARG_NUMBER || leaving)
        carc_put_int(out, "number", leaving ? carc_move_leaver(move) : carc_move_number(move));
    if (verb->args & (CARC_ARG_CELL | CARC_ARG_SPOT))
        put_place(out, game, move, verb->args);
    if (verb->args & (CARC_ARG_ROTATION | CARC_ARG_AXIS))
        carc_put_int(out, "rotation", carc_move_rotation(move));
    if (carc_move_verb(move) == CARC_VERB_PLACE)
        put_rotations(out, game, move);
}

static void put_gains(carc_text *out, const carc_game *game, carc_move move)
{
    int points[CARC_MAX_PLAYERS] = {0};

    out->failed |= !carc_game_preview(game, move, points, NULL);
    carc_put_ints(out, "points", points, carc_game_rules(game)->players);
}

void carc_answer_legal(carc_request *request)
{
    const carc_game *game = request->game;
    carc_text *out = request->out;
    bool points = carc_given_flag(request, "points");
    bool details = carc_given_flag(request, "details") || points;
    bool chance = carc_game_chance(game);
    bool hidden = request->seated && request->seat != carc_game_player(game) && !chance &&
                  carc_game_step(game) == carc_game_rules(game)->choose_step;
    int count = hidden ? 0 : carc_game_legal(game, NULL, 0);
    carc_move *moves = carc_request_array(request, count, sizeof *moves);
    double *odds = carc_request_array(request, count, sizeof *odds);

    if (request->refused)
        return;
    carc_game_odds(game, moves, odds, count);
    carc_put_open(out, "legal", '[');
    for (int i = 0; i < count; i++)
        carc_put_move(out, NULL, carc_game_rules(game), moves[i]);
    carc_put_close(out, ']');
    if (chance) {
        carc_put_open(out, "odds", '[');
        for (int i = 0; i < count; i++)
            carc_put_real(out, NULL, odds[i]);
        carc_put_close(out, ']');
    }
    if (!details)
        return;
    if (count) {
        carc_add_prompt(game, moves, count, &request->scratch);
        carc_put_text(out, "prompt", &request->scratch);
    }
    carc_put_open(out, "moves", '[');
    for (int i = 0; i < count; i++) {
        carc_put_open(out, NULL, '{');
        carc_put_move_parts(out, game, moves[i]);
        if (chance)
            carc_put_real(out, "odds", odds[i]);
        if (points)
            put_gains(out, game, moves[i]);
        carc_put_close(out, '}');
    }
    carc_put_close(out, ']');
}
