/* Reads the keys that few sets need: direction, walled, fields, shares and replaces. */
#include "support/names.h"
#include "tiles/loader.h"

#include <string.h>

static const char *directed_mark(const carc_loader *loader, const carc_tile *tile)
{
    for (const carc_known_mark *known = loader->marks; known; known = known->next)
        for (int i = 0; i < tile->mark_count && known->directed; i++)
            if (strcmp(known->name, tile->marks[i]) == 0)
                return tile->marks[i];
    return NULL;
}

static void check_undirected(carc_loader *loader, const carc_draft *draft)
{
    const char *mark = directed_mark(loader, &draft->tile->public);

    if (mark && !carc_excuse_undirected(loader, draft, mark))
        carc_error(loader->source, draft->node, "missing-key",
                   "add where it points, such as \"direction\": \"NW\"",
                   "the mark \"%s\" needs a \"direction\" on its tile", mark);
}

void carc_load_direction(carc_loader *loader, carc_draft *draft)
{
    const carc_node *node = carc_member(draft->node, "direction");

    draft->tile->public.direction =
        (carc_direction)(carc_read_word(loader->source, node, carc_direction_names, "a direction") +
                         1);
    if (!node)
        check_undirected(loader, draft);
}

void carc_load_walled(carc_loader *loader, carc_draft *draft)
{
    carc_source *source = loader->source;
    const carc_node *list = carc_member(draft->node, "walled");
    const uint8_t *edges = draft->tile->edges;
    int errors = source->errors;
    unsigned walled = 0;

    for (const carc_node *item = carc_items(source, list); item; item = item->next) {
        int port = carc_read_word(source, item, carc_port_names, "a half-side");
        if (port == CARC_NONE)
            continue;
        if (CARC_MIDDLE_PORTS >> port & 1)
            carc_error(source, item, "port-kind", "name its two halves",
                       "\"walled\" lists half-sides, but %s is a whole side",
                       carc_port_names[port]);
        else if (edges[port] || edges[carc_side_port(port / 3)] == CARC_CITY)
            carc_error(source, item, "port-owned-twice",
                       "a walled half-side belongs to no segment; remove it from the wrong list",
                       "%s is walled, but a %s has it", carc_port_names[port],
                       edges[port] ? "field" : "city");
        walled |= 1U << port;
    }
    if (source->errors == errors)
        draft->tile->public.walled = walled;
}

static void add_fields(carc_tile_data *tile, const carc_field_plan *plan)
{
    tile->worked_out = true;
    for (int i = 0; i < plan->count; i++) {
        tile->public.types |= 1U << CARC_FIELD;
        tile->segments[tile->public.segment_count++].public =
            (carc_segment){.type = CARC_FIELD,
                           .type_name = carc_type_name(CARC_FIELD),
                           .ports = plan->fields[i].ports,
                           .borders = plan->fields[i].borders};
        for (unsigned ports = plan->fields[i].ports; ports; ports &= ports - 1)
            tile->edges[carc_first_port(ports)] = CARC_FIELD;
    }
}

void carc_load_auto_fields(carc_loader *loader, carc_draft *draft)
{
    static const char *const ways[] = {"auto", NULL};
    const carc_node *node = carc_member(draft->node, "fields");
    const carc_tile *tile = &draft->tile->public;

    if (!node)
        return;
    carc_field_plan plan = draft->shaped ? carc_plan_fields(tile) : (carc_field_plan){0};
    bool wanted = carc_read_word(loader->source, node, ways, "a value of \"fields\"") != CARC_NONE;
    if (wanted && tile->types >> CARC_FIELD & 1)
        carc_error(loader->source, node, "misplaced-key", "remove either the key or the fields",
                   "a tile that lists fields cannot have \"fields\": \"auto\"");
    else if (wanted && tile->segment_count + plan.count > CARC_MAX_SEGMENTS)
        carc_error(loader->source, node, "too-large", "remove some",
                   "with its fields the tile has %d segments, more than the limit of %d",
                   tile->segment_count + plan.count, CARC_MAX_SEGMENTS);
    else if (wanted && draft->shaped)
        add_fields(draft->tile, &plan);
}

void carc_load_shares(carc_loader *loader, carc_draft *draft, const carc_node *node)
{
    carc_source *source = loader->source;
    carc_segment_data *city = &draft->tile->segments[node->index];
    const carc_node *list = carc_member(node, "shares");
    unsigned shares = 0;

    if (!list || !draft->shaped)
        return;
    int errors = source->errors;
    bool suits = city->public.type == CARC_CITY;
    if (!suits)
        carc_error(source, list, "misplaced-key",
                   "remove it, or move it to the segment that it is meant for",
                   "only a city can have \"shares\"");
    for (const carc_node *item = suits ? carc_items(source, list) : NULL; item; item = item->next) {
        int port = carc_read_word(source, item, carc_port_names, "a side");
        if (port == CARC_NONE)
            continue;
        if (draft->tile->edges[port] != CARC_CITY || city->public.ports >> port & 1)
            carc_error(source, item, "no-such-city", "name a side in the \"at\" of another city",
                       "the city shares %s, but no other city is there", carc_port_names[port]);
        shares |= 1U << port;
    }
    if (source->errors == errors)
        city->public.shares = shares;
}

void carc_load_replaces(carc_loader *loader, const carc_node *node)
{
    carc_tileset *set = loader->set;
    const carc_node *list = carc_member(node, "replaces");
    const char **ids = carc_arena_array(&set->arena, carc_item_count(list), sizeof *ids);
    int errors = loader->source->errors;

    for (const carc_node *item = carc_items(loader->source, list); item && ids; item = item->next)
        ids[item->index] = carc_read_id(loader->source, item, &set->arena);
    if (loader->source->errors == errors) {
        set->replaces = ids;
        set->replace_count = carc_item_count(list);
    }
}
