/* A tile set as JSON, one segment to a line. */
#include "support/escape.h"
#include "tiles/model.h"

#include <stdio.h>

static void write_string(carc_text *out, const char *separator, const char *key, const char *value)
{
    if (!value)
        return;
    carc_text_printf(out, "%s\"%s\": ", separator, key);
    carc_text_json(out, value);
}

static void write_list(carc_text *out, const char *separator, const char *key,
                       const char *const *items, int count)
{
    if (count == 0)
        return;
    carc_text_printf(out, "%s\"%s\": ", separator, key);
    carc_text_json_list(out, items, count);
}

static void write_ports(carc_text *out, const char *key, unsigned ports)
{
    const char *names[CARC_PORTS];
    int count = 0;

    for (; ports; ports &= ports - 1)
        names[count++] = carc_port_names[carc_first_port(ports)];
    write_list(out, ", ", key, names, count);
}

static void write_notes(carc_text *out, const char *separator, const carc_notes *notes)
{
    write_string(out, separator, "$schema", notes->schema);
    write_string(out, separator, "name", notes->name);
    write_string(out, separator, "description", notes->description);
    write_list(out, separator, "allow", notes->allow, notes->allow_count);
    carc_text_add(out, notes->unknown ? notes->unknown : "");
}

/* One side of each city that `field` borders. */
static unsigned bordered_sides(const carc_tile *tile, const carc_segment *field)
{
    const carc_segment *city;
    unsigned sides = 0;

    for (int i = 0; (city = carc_tile_segment(tile, i)); i++)
        if (city->ports & field->borders)
            sides |= 1U << carc_first_port(city->ports);
    return sides;
}

static void write_segment(carc_text *out, const carc_tile *tile, const carc_segment_data *data)
{
    const carc_segment *segment = &data->public;

    write_string(out, "{", "type", carc_type_name(segment->type));
    write_ports(out, "at", segment->ports);
    write_ports(out, "borders", bordered_sides(tile, segment));
    write_list(out, ", ", "marks", segment->marks, segment->mark_count);
    write_string(out, ", ", "ends", segment->ends ? carc_ends_names[segment->ends - 1] : NULL);
    carc_text_add(out, segment->bridge ? ", \"bridge\": true" : "");
    if (data->anchored) {
        carc_text_add(out, ", \"anchor\": [");
        carc_text_decimal(out, data->anchor[0], 9);
        carc_text_add(out, ", ");
        carc_text_decimal(out, data->anchor[1], 9);
        carc_text_add(out, "]");
    }
    carc_text_printf(out, "%s}", data->unknown ? data->unknown : "");
}

static void write_tile(carc_text *out, const char *indent, const carc_tile_data *data)
{
    const carc_tile *tile = &data->public;
    char edges[5];

    carc_tile_edges(tile, edges);
    write_string(out, "{", "id", tile->id);
    carc_text_printf(out, ", \"count\": %d", tile->count);
    write_string(out, ", ", "edges", data->states_edges ? edges : NULL);
    write_list(out, ", ", "marks", tile->marks, tile->mark_count);
    write_notes(out, ", ", &data->notes);
    carc_text_add(out, ", \"segments\": [");
    for (int i = 0; i < tile->segment_count; i++) {
        carc_text_printf(out, "%s\n%s      ", i ? "," : "", indent);
        write_segment(out, tile, &data->segments[i]);
    }
    carc_text_printf(out, "\n%s    ]}", indent);
}

void carc_tileset_write_indented(const carc_tileset *set, const char *indent, carc_text *out)
{
    char separator[32];

    snprintf(separator, sizeof separator, ",\n%s  ", indent);
    carc_text_printf(out, "{\n%s  \"format\": \"carc-tiles\"%s\"version\": %d", indent, separator,
                     CARC_TILES_VERSION);
    write_string(out, separator, "id", set->id);
    write_notes(out, separator, &set->notes);
    write_string(out, separator, "start", set->start ? set->start->id : NULL);
    for (int i = 0; i < set->total_count; i++) {
        carc_text_printf(out, "%s%s", i ? ", " : separator, i ? "" : "\"totals\": {");
        carc_text_json(out, set->totals[i].name);
        carc_text_printf(out, ": %d%s", set->totals[i].count, i + 1 == set->total_count ? "}" : "");
    }
    carc_text_printf(out, "%s\"tiles\": [", separator);
    for (int i = 0; i < set->tile_count; i++) {
        carc_text_printf(out, "%s\n%s    ", i ? "," : "", indent);
        write_tile(out, indent, &set->tiles[i]);
    }
    carc_text_printf(out, "\n%s  ]\n%s}", indent, indent);
}

bool carc_tileset_write(const carc_tileset *set, carc_text *out)
{
    carc_tileset_write_indented(set, "", out);
    carc_text_add(out, "\n");
    return !out->failed;
}
