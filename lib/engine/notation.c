/* Moves and spots as text. */
#include "engine/state.h"
#include "support/unicode.h"

#include <stdio.h>
#include <string.h>

enum { SPOT_BYTES = 40 };

int carc_spot_format(carc_spot spot, char *text, int capacity)
{
    const char *type = carc_type_name(carc_type_of(spot));
    size_t room = capacity > 0 ? (size_t)capacity : 0;
    carc_cell cell = carc_spot_cell(spot);
    int which = carc_which_of(spot);

    if (!type)
        return snprintf(text, room, "%s", "");
    if (which < CARC_PORTS)
        return snprintf(text, room, "%d,%d %s:%s", cell.x, cell.y, type, carc_port_names[which]);
    if (which == CARC_PORTS)
        return snprintf(text, room, "%d,%d %s", cell.x, cell.y, type);
    return snprintf(text, room, "%d,%d %s#%d", cell.x, cell.y, type, which - CARC_PORTS + 1);
}

int carc_move_format(const carc_rules *rules, carc_move move, char *text, int capacity)
{
    size_t room = capacity > 0 ? (size_t)capacity : 0;
    char where[SPOT_BYTES] = "";
    char number[16] = "";

    if (!carc_move_well_formed(rules, move))
        return snprintf(text, room, "%s", "");
    const carc_verb_def *verb = &rules->verbs[carc_verb_of(move)].def;
    const char *figure = verb->args & CARC_ARG_FIGURE_KIND
                             ? rules->figure_kinds[carc_figure_kind_in(move)].name
                             : "";
    const char *value =
        verb->args & CARC_ARG_TILE ? rules->kinds[carc_value_of(move)].tile->id : number;
    if (verb->args & CARC_ARG_SPOT)
        carc_spot_format(carc_spot_in(move), where, sizeof where);
    if (verb->args & CARC_ARG_CELL)
        snprintf(where, sizeof where, "%d,%d", carc_move_cell(move).x, carc_move_cell(move).y);
    if (verb->args & (CARC_ARG_ROTATION | CARC_ARG_NUMBER))
        snprintf(number, sizeof number, "%d",
                 carc_value_of(move) * (verb->args & CARC_ARG_ROTATION ? 90 : 1));
    return snprintf(text, room, "%s%s%s%s%s%s%s", verb->name, *figure ? " " : "", figure,
                    *where ? " " : "", where, *value ? " " : "", value);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Reads an integer, which saturates far beyond any that a move can hold. */
static bool read_int(const char **at, int *value)
{
    static const char minus_sign[] = "\xe2\x88\x92";

    carc_skip_spaces(at);
    bool typeset = strncmp(*at, minus_sign, strlen(minus_sign)) == 0;
    int sign = typeset || **at == '-' ? -1 : 1;
    const char *digits = *at + (typeset ? strlen(minus_sign) : **at == '-' || **at == '+');
    if (!is_digit(*digits))
        return false;
    for (*value = 0; is_digit(*digits); digits++)
        if (*value < 1000000)
            *value = *value * 10 + (*digits - '0');
    *value *= sign;
    *at = digits;
    return true;
}

static bool read_cell(const char **at, carc_cell *cell)
{
    const char *next = *at;
    carc_cell read;

    if (!read_int(&next, &read.x))
        return false;
    carc_skip_spaces(&next);
    if (*next++ != ',' || !read_int(&next, &read.y) || (*next && !carc_at_space(next)))
        return false;
    *cell = read;
    *at = next;
    return true;
}

static const char *read_spot(const carc_game *game, const char **at, carc_cell cell,
                             carc_spot *spot)
{
    static const char form[] = "expected a spot, such as road:E, field:NNW or monastery";
    char word[CARC_WORD_BYTES];
    int ordinal = 1;

    carc_next_word(at, word);
    char *detail = word + strcspn(word, ":#");
    char separator = *detail;
    const char *rest = separator ? detail + 1 : detail;
    *detail = '\0';
    carc_type type = (carc_type)(carc_find_word(carc_type_names, word) + 1);
    int port = separator == ':' ? carc_find_word(carc_port_names, rest) : 0;
    if (!type || port == CARC_NONE || (separator == '#' && (!read_int(&rest, &ordinal) || *rest)))
        return form;
    if (carc_board_tile(game, cell) == CARC_NONE)
        return "there is no tile on that cell";
    if (separator == ':') {
        *spot = carc_board_spot(game, cell, (carc_port)port);
        return carc_type_of(*spot) == type
                   ? NULL
                   : "the tile, as it lies, has no such segment at that port";
    }
    if (ordinal >= 1 && ordinal <= CARC_MAX_SEGMENTS)
        *spot = carc_pack_spot(carc_place_of(cell), carc_spot_name(type, CARC_PORTS + ordinal - 1));
    if (carc_node_of(game, *spot) != CARC_NONE)
        return NULL;
    return carc_is_building(type) ? "the tile has no such segment"
                                  : "name one of the segment's ports, as in road:E or field:NNW";
}

static const char *read_place(const carc_game *game, const char **at, unsigned args,
                              carc_move_def *parts)
{
    parts->cell = carc_board_last_cell(game);
    if (!read_cell(at, &parts->cell) && parts->verb != CARC_VERB_PUT)
        return "expected a cell, such as 1,0";
    if (!carc_place_of(parts->cell))
        return "that cell is far off the board";
    return args & CARC_ARG_SPOT ? read_spot(game, at, parts->cell, &parts->spot) : NULL;
}

static const char *read_value(const carc_rules *rules, const char **at, unsigned args,
                              carc_move_def *parts)
{
    char id[CARC_WORD_BYTES];

    if (args & CARC_ARG_ROTATION) {
        bool read = read_int(at, &parts->rotation);
        return read && parts->rotation % 90 == 0 && (unsigned)parts->rotation < 360
                   ? NULL
                   : "expected a rotation: 0, 90, 180 or 270";
    }
    if (args & CARC_ARG_NUMBER)
        return read_int(at, &parts->number) && (unsigned)parts->number <= CARC_MAX_VALUE
                   ? NULL
                   : "expected a number from 0 to 8191";
    carc_next_word(at, id);
    parts->tile = carc_rules_find_tile(rules, id);
    if (parts->tile != CARC_NONE)
        return NULL;
    return *id ? "no tile of this game has that id (letter case matters)" : "expected a tile's id";
}

const char *carc_spot_parse(const carc_game *game, const char *text, carc_spot *spot)
{
    carc_move_def parts = {.verb = CARC_VERB_PUT};
    const char *problem = read_place(game, &text, CARC_ARG_SPOT, &parts);

    carc_skip_spaces(&text);
    if (*text && !problem)
        problem = "there is more text after the end of the spot";
    *spot = problem ? 0 : parts.spot;
    return problem;
}

const char *carc_move_parse(const carc_game *game, const char *text, carc_move *move)
{
    const carc_rules *rules = game->rules;
    carc_move_def parts = {.size = sizeof parts};
    const char *problem = NULL;
    char word[CARC_WORD_BYTES];

    *move = 0;
    carc_next_word(&text, word);
    parts.verb = carc_rules_find_verb(rules, word);
    if (parts.verb == CARC_NONE)
        return *word ? "neither the base game nor an expansion in play has such a move"
                     : "the move is empty";
    unsigned args = rules->verbs[parts.verb].def.args;
    if (args & CARC_ARG_FIGURE_KIND) {
        carc_next_word(&text, word);
        parts.figure_kind = carc_rules_find_figure_kind(rules, word);
        if (parts.figure_kind == CARC_NONE)
            return "expected one of this game's figures, such as meeple";
    }
    if (args & CARC_PLACE_ARGS)
        problem = read_place(game, &text, args, &parts);
    if (args & CARC_VALUE_ARGS && !problem)
        problem = read_value(rules, &text, args, &parts);
    carc_skip_spaces(&text);
    if (*text && !problem)
        problem = "there is more text after the end of the move";
    if (!problem)
        *move = carc_move_make(rules, &parts);
    return problem;
}
