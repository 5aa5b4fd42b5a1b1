/* Taking moves and spots apart, and putting them together. */
#include "engine/model/move.h"

#include "engine/model/rules.h"

static inline bool suits(const carc_verb *verb, int figure_kind, int value, uint64_t where)
{
    if ((unsigned)figure_kind >= verb->figure_kinds || (unsigned)value >= verb->values)
        return false;
    if (verb->def.args & CARC_ARG_FIGURE && figure_kind && !value)
        return false;
    if (verb->def.args & CARC_ARG_OTHER_SPOT && (uint64_t)value <= where >> 32)
        return false;
    if (verb->def.args & CARC_ARG_SPOT)
        return (uint32_t)where && (where >> 37) - 1 < CARC_TYPES - 1;
    return verb->def.args & CARC_ARG_CELL ? where && where <= UINT32_MAX : where == 0;
}

bool carc_move_well_formed(const carc_rules *rules, carc_move move)
{
    if ((unsigned)carc_verb_of(move) >= (unsigned)rules->verb_count)
        return false;
    return suits(&rules->verbs[carc_verb_of(move)], carc_figure_kind_in(move), carc_value_of(move),
                 carc_spot_in(move)) ||
           (move == CARC_DRAW_UNSEEN && rules->hand) ||
           move == carc_move_withdraw(rules, carc_value_of(move) - 1);
}

static inline carc_move assemble(const carc_rules *rules, const carc_move_def *parts)
{
    if ((unsigned)parts->verb >= (unsigned)rules->verb_count)
        return 0;
    const carc_verb *verb = &rules->verbs[parts->verb];
    unsigned args = verb->def.args;
    if (args == CARC_ARG_CELL && carc_square_of(parts->cell))
        return carc_pack_move(parts->verb, 0, 0, carc_square_of(parts->cell));
    int value = args & CARC_ARG_TILE                                         ? parts->tile
                : args & (CARC_ARG_NUMBER | CARC_ARG_WORD | CARC_ARG_FIGURE) ? parts->number
                                                                             : 0;
    int figure_kind =
        args & CARC_ARG_FIGURE_KIND || (args & CARC_ARG_FIGURE && value) ? parts->figure_kind : 0;
    uint64_t where = args & CARC_ARG_SPOT   ? parts->spot
                     : args & CARC_ARG_CELL ? carc_square_of(parts->cell)
                                            : 0;

    if (args & (CARC_ARG_ROTATION | CARC_ARG_AXIS))
        value = parts->rotation % 90 == 0 ? parts->rotation / 90 : CARC_NONE;
    if (args & CARC_ARG_AXIS && value >= 2)
        value -= 2;
    if (args & CARC_ARG_OTHER_SPOT) {
        carc_spot other = parts->other_spot;
        if ((uint32_t)other != (uint32_t)where || (other | where) >> 40)
            return 0;
        value = (int)((other > where ? other : where) >> 32);
        where = other > where ? where : other;
    }
    return suits(verb, figure_kind, value, where)
               ? carc_pack_move(parts->verb, figure_kind, value, where)
               : 0;
}

carc_move carc_move_make(const carc_rules *rules, const carc_move_def *def)
{
    carc_move_def parts;

    if (def && def->size == sizeof parts)
        return assemble(rules, def);
    return carc_copy_def(&parts, sizeof parts, def) ? assemble(rules, &parts) : 0;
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
    return move == CARC_DRAW_UNSEEN ? CARC_NONE : carc_value_of(move);
}

int carc_move_rotation(carc_move move)
{
    return carc_value_of(move) * 90;
}

int carc_move_number(carc_move move)
{
    return carc_value_of(move);
}

carc_spot carc_move_other_spot(carc_move move)
{
    return carc_type_of(move) ? carc_pack_spot((uint32_t)move, (uint8_t)carc_value_of(move)) : 0;
}

carc_move carc_move_resign(const carc_rules *rules, int player)
{
    return player >= 0 && player < rules->players ? carc_pack_move(CARC_VERB_END, 0, player + 1, 0)
                                                  : 0;
}

carc_move carc_move_withdraw(const carc_rules *rules, int player)
{
    return player >= 0 && player < rules->players ? carc_pack_move(CARC_VERB_END, 1, player + 1, 0)
                                                  : 0;
}

int carc_move_leaver(carc_move move)
{
    return carc_leaving_word(move) ? carc_value_of(move) - 1 : CARC_NONE;
}

const char *carc_spot_type_name(const carc_rules *rules, carc_spot spot)
{
    const carc_site *site = carc_site_at(rules, spot);

    return site ? site->def.name : carc_type_name(carc_type_of(spot));
}

carc_key carc_cell_key(carc_cell cell)
{
    return carc_square_of(cell);
}

carc_cell carc_spot_cell(carc_spot spot)
{
    return (uint32_t)spot ? carc_cell_of((uint32_t)spot) : (carc_cell){0, 0};
}

carc_type carc_spot_type(carc_spot spot)
{
    return carc_type_of(spot);
}

/* It wraps around, so that no cell can make it undefined. */
static inline carc_cell step(carc_cell cell, carc_cell offset, int steps)
{
    return (carc_cell){(int)((unsigned)cell.x + (unsigned)(offset.x * steps)),
                       (int)((unsigned)cell.y + (unsigned)(offset.y * steps))};
}

carc_cell carc_cell_neighbour(carc_cell cell, carc_port port)
{
    static const carc_cell offsets[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    if ((unsigned)port >= CARC_PORTS)
        return cell;
    return step(cell, offsets[port / 3], 1);
}

carc_cell carc_cell_towards(carc_cell cell, carc_direction direction, int steps)
{
    static const carc_cell offsets[] = {{0, 0}, {0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    if ((unsigned)direction > CARC_NORTH_WEST || !carc_square_of((carc_cell){steps, 0}))
        return cell;
    return step(cell, offsets[direction], steps);
}

bool carc_cell_equal(carc_cell a, carc_cell b)
{
    return ((a.x ^ b.x) | (a.y ^ b.y)) == 0;
}
