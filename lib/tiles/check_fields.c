/* Compares a tile's written fields with what else it has. They need not be the likeliest ones, as a
 * city's wall may reach anywhere: a warning is for those that no drawing could give. */
#include "tiles/inspection.h"

static const carc_segment *field_at(const carc_inspection *tile, int port)
{
    return carc_type_at(tile, port) == CARC_FIELD ? tile->segments[tile->owner[port]] : NULL;
}

static const char *first_name(unsigned ports)
{
    return carc_port_names[carc_first_port(ports)];
}

/* Whether to report `code`: a tile gets one warning about which half-sides go together. */
static bool fault(carc_inspection *tile, const char *code)
{
    bool report = !tile->faulted && !carc_source_allows(tile->source, code);

    tile->faulted |= report;
    return report;
}

static void report_split(carc_inspection *tile, int port, int other)
{
    if (fault(tile, "split-field"))
        carc_warning(tile->source, carc_node_of_port(tile, other), "split-field",
                     carc_fields_hint(tile, "merge them, or add what parts them"),
                     "%s and %s are different fields with nothing between them",
                     carc_port_names[port], carc_port_names[other]);
}

static void check_bare_sides(carc_inspection *tile)
{
    for (int middle = CARC_N; middle < CARC_PORTS; middle += 3) {
        const carc_segment *left = field_at(tile, middle - 1);
        const carc_segment *right = field_at(tile, middle + 1);
        if (left && right && left != right && tile->owner[middle] == CARC_NONE)
            report_split(tile, middle - 1, middle + 1);
    }
}

/* Between two bends lies one field, unless a building stands there. */
static void check_bends(carc_inspection *tile)
{
    const unsigned open_land = 1U << CARC_ROAD | 1U << CARC_RIVER | 1U << CARC_FIELD;

    if (tile->data->public.types & ~open_land)
        return;
    for (int port = CARC_NNE; port <= CARC_ESE; port += 3) {
        const carc_segment *near = field_at(tile, port);
        const carc_segment *far = field_at(tile, port + 6);
        int left = tile->owner[port - 1];
        int right = tile->owner[port + 2];
        if (near && far && near != far && left != CARC_NONE && right != CARC_NONE &&
            left != right && tile->owner[port + 5] == right &&
            tile->owner[(port + 8) % CARC_PORTS] == left)
            report_split(tile, port, port + 6);
    }
}

static bool expected_together(const carc_inspection *tile, unsigned halves)
{
    for (int i = 0; i < tile->expected.count; i++)
        if ((tile->expected.fields[i].ports & halves) == halves)
            return true;
    return false;
}

static void report_joined(carc_inspection *tile, int field, unsigned roads)
{
    int road = tile->owner[carc_first_port(roads)];
    const char *ends = tile->data->segments[road].ends_name;

    if (fault(tile, "joined-field"))
        carc_warning(tile->source, tile->nodes[field], "joined-field",
                     carc_fields_hint(tile, "split it"),
                     "this field lies on both sides of the road from %s to the %s",
                     first_name(roads), ends ? ends : "crossroads");
}

/* One or two roads may stop in the open, but three make a crossroads. */
static void check_joins(carc_inspection *tile, const carc_dividers *dividers)
{
    unsigned stated = 0;
    unsigned loose = 0;

    for (int middle = CARC_N; middle < CARC_PORTS; middle += 3) {
        if (carc_type_at(tile, middle) != CARC_ROAD)
            continue;
        const carc_segment *road = tile->segments[tile->owner[middle]];
        const carc_segment *field = field_at(tile, middle - 1);
        stated |= road->ends ? road->ports : 0;
        if (!field || field != field_at(tile, middle + 1) || field->bridge || road->bridge ||
            expected_together(tile, 5U << (middle - 1)))
            continue;
        loose |= road->ends ? 0 : road->ports;
        if (road->ends == CARC_ENDS_CITY || carc_port_count(loose) > 2)
            report_joined(tile, tile->owner[middle - 1], road->ports);
    }
    for (const carc_divider *each = dividers->items; each < dividers->items + dividers->count;
         each++)
        for (int i = 0; i < tile->count && each->certain && each->ports & stated; i++)
            if (tile->segments[i]->type == CARC_FIELD && !tile->segments[i]->bridge &&
                carc_ports_cross(each->ports, tile->segments[i]->ports))
                report_joined(tile, i, each->ports & stated);
}

/* Whether the two meet at a corner of the tile. */
static bool is_next_to(const carc_segment *field, const carc_segment *city)
{
    const unsigned before_corner = CARC_MIDDLE_PORTS << 1;
    const unsigned after_corner = CARC_MIDDLE_PORTS >> 1;

    return city->ports & (carc_turn_ports((field->ports & before_corner) >> 1, 1) |
                          carc_turn_ports((field->ports & after_corner) << 1, 3));
}

/* Whether `other`, a field, is in the way: itself, or where it touches another city. */
static bool field_blocks(const carc_inspection *tile, const carc_segment *other,
                         const carc_segment *field, const carc_segment *city)
{
    for (int i = 0; i < tile->count; i++) {
        const carc_segment *rival = tile->segments[i];
        if (rival != city && rival->ports & other->borders && !rival->bridge &&
            carc_divides(other->ports | rival->ports, field->ports, city->ports))
            return true;
    }
    return carc_divides(other->ports, field->ports, city->ports);
}

static bool is_cut_off(const carc_inspection *tile, const carc_dividers *dividers,
                       const carc_segment *field, const carc_segment *city)
{
    if (field->bridge || city->bridge || is_next_to(field, city))
        return false;
    for (int i = 0; i < dividers->count; i++)
        if (dividers->items[i].certain &&
            carc_divides(dividers->items[i].ports, field->ports, city->ports))
            return true;
    for (int i = 0; i < tile->count; i++) {
        const carc_segment *other = tile->segments[i];
        if (other != field && other->type == CARC_FIELD && !other->bridge &&
            field_blocks(tile, other, field, city))
            return true;
    }
    return false;
}

/* Only a city that both fields border can reach into the corner between them. */
static bool share_a_city(const carc_inspection *tile, const carc_dividers *dividers,
                         const carc_segment *a, const carc_segment *b)
{
    for (int i = 0; i < tile->count; i++) {
        const carc_segment *city = tile->segments[i];
        if (city->ports & a->borders & b->borders && !is_cut_off(tile, dividers, a, city) &&
            !is_cut_off(tile, dividers, b, city))
            return true;
    }
    return false;
}

static void check_corners(carc_inspection *tile, const carc_dividers *dividers)
{
    for (int port = CARC_NNE; port < CARC_PORTS; port += 3) {
        const carc_segment *before = field_at(tile, port);
        const carc_segment *after = field_at(tile, (port + 1) % CARC_PORTS);
        if (before && after && before != after && !share_a_city(tile, dividers, before, after))
            report_split(tile, port, (port + 1) % CARC_PORTS);
    }
}

static unsigned expected_borders(const carc_inspection *tile, const carc_segment *field)
{
    unsigned borders = 0;

    for (int i = 0; i < tile->expected.count; i++)
        if (tile->expected.fields[i].ports == field->ports)
            borders |= tile->expected.fields[i].borders;
    return borders;
}

/* Whether an expected border is beyond doubt: the city is the only one, or no other field can be
 * said to touch it. */
static bool must_border(const carc_inspection *tile, const carc_dividers *dividers,
                        const carc_segment *field, const carc_segment *city)
{
    bool bordered = false;

    if (city->shares || !(expected_borders(tile, field) & city->ports) ||
        (!(field->borders & city->ports) && is_cut_off(tile, dividers, field, city)))
        return false;
    for (int i = 0; i < tile->count; i++)
        bordered |= tile->segments[i]->borders & city->ports &&
                    !is_cut_off(tile, dividers, tile->segments[i], city);
    return !bordered || city->ports == carc_cities_at(&tile->data->public, CARC_MIDDLE_PORTS);
}

/* What the field's borders should be, short of what its tile allows. */
static unsigned mend_borders(const carc_inspection *tile, const carc_dividers *dividers,
                             const carc_segment *field, bool sound)
{
    unsigned borders = field->borders;

    for (int i = 0; i < tile->count; i++) {
        const carc_segment *city = tile->segments[i];
        if (city->type != CARC_CITY)
            continue;
        if (is_next_to(field, city) || (sound && must_border(tile, dividers, field, city)))
            borders |= carc_source_allows(tile->source, "missing-border") ? 0 : city->ports;
        else if (sound && is_cut_off(tile, dividers, field, city))
            borders &= carc_source_allows(tile->source, "wrong-border") ? ~0U : ~city->ports;
    }
    return borders;
}

static void report_borders(carc_inspection *tile, int index, unsigned mended)
{
    unsigned written = tile->segments[index]->borders;
    char advice[40];

    for (int i = 0; i < tile->count; i++) {
        unsigned city = tile->segments[i]->ports & (written ^ mended);
        if (!city)
            continue;
        tile->faulted = true;
        snprintf(advice, sizeof advice, "%s \"%s\" %s its \"borders\"",
                 city & mended ? "add" : "remove", first_name(city), city & mended ? "to" : "from");
        if (city & mended)
            carc_warning(tile->source, tile->nodes[index], "missing-border",
                         carc_fields_hint(tile, advice),
                         "this field lies next to the city at %s but does not border it, so "
                         "farmers would not score it",
                         first_name(city));
        else
            carc_warning(tile->source, carc_member(tile->nodes[index], "borders"), "wrong-border",
                         carc_fields_hint(tile, advice),
                         "this field cannot reach the city at %s, so farmers should not score it",
                         first_name(city));
    }
}

static void check_borders(carc_inspection *tile, const carc_dividers *dividers, bool sound)
{
    carc_field_plan mended = {0};

    for (int i = 0; i < tile->count; i++)
        if (tile->segments[i]->type == CARC_FIELD)
            mended.fields[mended.count++] = (struct carc_planned_field){
                tile->segments[i]->ports, mend_borders(tile, dividers, tile->segments[i], sound)};
    tile->expected = mended;
    for (int i = 0, field = 0; i < tile->count; i++)
        if (tile->segments[i]->type == CARC_FIELD)
            report_borders(tile, i, mended.fields[field++].borders);
}

void carc_check_fields(carc_inspection *tile, bool sound)
{
    carc_dividers dividers = carc_find_dividers(&tile->data->public);

    check_bare_sides(tile);
    if (sound) {
        check_corners(tile, &dividers);
        check_bends(tile);
        check_joins(tile, &dividers);
    }
    if (!tile->faulted)
        check_borders(tile, &dividers, sound);
}
