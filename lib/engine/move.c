/* Taking moves and spots apart, and putting them together. */
#include "engine/move.h"

#include "engine/rules.h"

bool carc_move_well_formed(const carc_rules *rules, carc_move move)
{
    if ((unsigned)carc_verb_of(move) >= (unsigned)rules->verb_count)
        return false;
    unsigned args = rules->verbs[carc_verb_of(move)].def.args;
    int figure_kinds = args & CARC_ARG_FIGURE_KIND ? rules->figure_kind_count : 1;
    int values = args & CARC_ARG_TILE       ? rules->kind_count
                 : args & CARC_ARG_ROTATION ? 4
                 : args & CARC_ARG_NUMBER   ? CARC_MAX_VALUE + 1
                                            : 1;
    carc_spot spot = carc_spot_in(move);

    return carc_figure_kind_in(move) < figure_kinds && carc_value_of(move) < values &&
           ((uint32_t)spot != 0) == ((args & CARC_PLACE_ARGS) != 0) &&
           (args & CARC_ARG_SPOT ? carc_type_name(carc_type_of(spot)) != NULL : spot >> 32 == 0);
}

carc_move carc_move_make(const carc_rules *rules, const carc_move_def *def)
{
    carc_move_def parts;

    if (def && def->size == sizeof parts)
        parts = *def;
    else if (!carc_copy_def(&parts, sizeof parts, def))
        return 0;
    if ((unsigned)parts.verb >= (unsigned)rules->verb_count)
        return 0;
    unsigned args = rules->verbs[parts.verb].def.args;
    int figure_kind = args & CARC_ARG_FIGURE_KIND ? parts.figure_kind : 0;
    int value = args & CARC_ARG_TILE ? parts.tile : args & CARC_ARG_NUMBER ? parts.number : 0;
    uint64_t where = args & CARC_ARG_SPOT   ? parts.spot
                     : args & CARC_ARG_CELL ? carc_place_of(parts.cell)
                                            : 0;

    if (args & CARC_ARG_ROTATION)
        value = parts.rotation % 90 == 0 ? parts.rotation / 90 : CARC_NONE;
    if ((unsigned)figure_kind >= CARC_MAX_FIGURE_KINDS || (unsigned)value > CARC_MAX_VALUE ||
        where != carc_spot_in(where))
        return 0;
    carc_move move = carc_pack_move(parts.verb, figure_kind, value, where);
    return carc_move_well_formed(rules, move) ? move : 0;
}

int carc_move_verb(carc_move move)
{
    return carc_verb_of(move);
}

int carc_move_figure_kind(carc_move move)
{
    return carc_figure_kind_in(move);
}

carc_cell carc_move_cell(carc_move move)
{
    return carc_spot_cell(move);
}

carc_spot carc_move_spot(carc_move move)
{
    return carc_type_of(move) ? carc_spot_in(move) : 0;
}

int carc_move_tile(carc_move move)
{
    return carc_value_of(move);
}

int carc_move_rotation(carc_move move)
{
    return carc_value_of(move) * 90;
}

int carc_move_number(carc_move move)
{
    return carc_value_of(move);
}

carc_cell carc_spot_cell(carc_spot spot)
{
    return (uint32_t)spot ? carc_cell_of((uint32_t)spot) : (carc_cell){0, 0};
}

carc_type carc_spot_type(carc_spot spot)
{
    return carc_type_of(spot);
}

carc_cell carc_cell_neighbour(carc_cell cell, carc_port port)
{
    uint32_t place = carc_place_of(cell);

    return place && (unsigned)port < CARC_PORTS
               ? carc_cell_of(carc_place_across(place, (int)port / 3))
               : cell;
}

bool carc_cell_equal(carc_cell a, carc_cell b)
{
    return a.x == b.x && a.y == b.y;
}
