/* Checks that a tile's segments could be drawn: they cover the border and cross only at bridges. */
#include "tiles/inspection.h"

#include <string.h>

/* A name such as "road:E", for messages. */
typedef struct label {
    char text[16];
} label;

static label label_of(const carc_segment *segment)
{
    label result;

    snprintf(result.text, sizeof result.text, "%s:%s", carc_type_name(segment->type),
             carc_port_names[carc_first_port(segment->ports)]);
    return result;
}

static void check_side(carc_inspection *tile, int side)
{
    int middle = carc_side_port(side);
    int left = tile->owner[middle - 1];
    int right = tile->owner[middle + 1];
    bool city = carc_type_at(tile, middle) == CARC_CITY;
    unsigned walled = tile->data->public.walled;

    if (left == CARC_NONE && right == CARC_NONE && tile->owner[middle] == CARC_NONE &&
        !(walled >> side * 3 & 7)) {
        carc_error(tile->source, tile->list, "port-unowned",
                   "give the side to a city, or both halves to fields",
                   "no segment has side %s, nor its halves %s and %s", carc_port_names[middle],
                   carc_port_names[middle - 1], carc_port_names[middle + 1]);
        return;
    }
    for (int half = middle - 1; half <= middle + 1; half += 2)
        if (city && tile->owner[half] != CARC_NONE)
            carc_error(tile->source, carc_node_of_port(tile, half), "field-on-city",
                       "remove this port; \"borders\" says that a field touches a city",
                       "a field has %s, but all of side %s is a city", carc_port_names[half],
                       carc_port_names[middle]);
        else if (!city && tile->owner[half] == CARC_NONE && !(walled >> half & 1))
            carc_error(tile->source, tile->list, "port-unowned",
                       carc_fields_hint(tile, "add it to a field"), "no field has port %s",
                       carc_port_names[half]);
}

/* A tile that lists no field at all has one mistake, however many ports that leaves bare. */
static void check_sides(carc_inspection *tile)
{
    const carc_tile *public = &tile->data->public;
    int bare = public->types >> CARC_FIELD & 1 || public->walled ? 4 : 0;

    while (bare < 4 && carc_type_at(tile, carc_side_port(bare)) == CARC_CITY)
        bare++;
    if (bare < 4) {
        carc_error(tile->source, tile->list, "port-unowned",
                   "add \"fields\": \"auto\" to the tile, or list its fields",
                   "the tile has no field, though side %s is not a city",
                   carc_port_names[carc_side_port(bare)]);
        return;
    }
    for (int side = 0; side < 4; side++)
        check_side(tile, side);
}

/* Where a field crosses something, a bridge is rarely what was meant. */
static void report_crossing(carc_inspection *tile, int index, const carc_segment *other)
{
    const carc_segment *segment = tile->segments[index];

    if (segment->type != CARC_FIELD && other->type != CARC_FIELD) {
        carc_error(tile->source, tile->nodes[index], "crossing",
                   "check their ports, or give a road or city \"bridge\": true",
                   "%s crosses %s, and neither is a bridge", label_of(segment).text,
                   label_of(other).text);
        return;
    }
    tile->faulted = true;
    carc_error(tile->source, tile->nodes[index], "crossing",
               carc_fields_hint(tile, "a field stops at whatever crosses it"),
               "%s lies on both sides of %s",
               label_of(segment->type == CARC_FIELD ? segment : other).text,
               label_of(segment->type == CARC_FIELD ? other : segment).text);
}

static void check_crossings(carc_inspection *tile, int index)
{
    const carc_segment *segment = tile->segments[index];
    bool crosses = false;

    for (int i = 0; i < tile->count; i++) {
        const carc_segment *other = tile->segments[i];
        if (i == index || !carc_ports_cross(segment->ports, other->ports))
            continue;
        crosses = true;
        if (i < index && !segment->bridge && !other->bridge)
            report_crossing(tile, index, other);
    }
    if (segment->bridge && !crosses)
        carc_warning(tile->source, carc_member(tile->nodes[index], "bridge"), "idle-bridge",
                     "remove \"bridge\", or join the fields that go on beneath it",
                     "this bridge crosses nothing");
}

static void check_ends(const carc_inspection *tile, int index)
{
    const char *name = tile->data->segments[index].ends_name;
    bool found = tile->segments[index]->ends == CARC_ENDS_CROSSROADS;

    for (int i = 0; i < tile->count; i++)
        found |= strcmp(tile->segments[i]->type_name, name) == 0;
    if (!found)
        carc_warning(tile->source, carc_member(tile->nodes[index], "ends"), "idle-ends",
                     "add the segment, or correct \"ends\"",
                     "the road ends at a %s, but the tile has none", name);
}

void carc_check_layout(carc_loader *loader, const carc_draft *draft)
{
    carc_source *source = loader->source;
    carc_inspection tile = {.source = source,
                            .data = draft->tile,
                            .list = carc_member(draft->node, "segments"),
                            .count = draft->tile->public.segment_count,
                            .expected = carc_plan_fields(&draft->tile->public)};
    int errors = source->errors;

    for (int port = 0; port < CARC_PORTS; port++)
        tile.owner[port] = CARC_NONE;
    for (int i = 0; i < tile.count; i++) {
        tile.segments[i] = &draft->tile->segments[i].public;
        for (unsigned ports = tile.segments[i]->ports; ports; ports &= ports - 1)
            tile.owner[carc_first_port(ports)] = i;
    }
    for (const carc_node *item = tile.list->first; item; item = item->next)
        tile.nodes[item->index] = item;
    check_sides(&tile);
    bool covered = source->errors == errors;
    for (int i = 0; i < tile.count && tile.nodes[i]; i++) {
        check_crossings(&tile, i);
        if (tile.segments[i]->ends)
            check_ends(&tile, i);
    }
    if (!draft->tile->worked_out)
        carc_check_fields(&tile, source->errors == errors);
    if (loader->fixer && covered && (tile.faulted || draft->tile->worked_out))
        carc_fix_tile(loader->fixer, draft, &tile.expected);
}
