/* Reads one tile: its segments, their ports and their marks. */
#include "support/bounds.h"
#include "support/guess.h"
#include "tiles/loader.h"

#include <string.h>

static const char *place_name(carc_type type)
{
    return type == CARC_NO_TYPE ? "tile" : carc_type_name(type);
}

/* The type of segment that `typed` is, or is nearest to; or NULL. */
static const char *guess_type(const carc_loader *loader, const char *typed)
{
    carc_guess guess = {.typed = typed};

    for (int i = 0; carc_type_names[i]; i++) {
        carc_guess_consider(&guess, carc_type_names[i]);
        carc_guess_synonym(&guess, carc_type_names[i]);
    }
    for (const carc_known_mark *known = loader->marks; known; known = known->next)
        if (known->site)
            carc_guess_consider(&guess, known->name);
    return guess.best;
}

static void report_unknown_mark(carc_loader *loader, const carc_node *node, const char *name)
{
    bool listed = loader->source->warnings <= CARC_MAX_DIAGNOSTICS;
    const char *type = listed ? guess_type(loader, name) : NULL;
    carc_guess guess = {.typed = name};
    char hint[200] = "it is kept; if it is your own, load the plug-in that declares it (carc "
                     "--plugin FILE), or add \"unknown-mark\" to \"allow\"";

    for (const carc_known_mark *known = loader->marks; known && listed; known = known->next)
        if (!known->site && !known->figure) {
            carc_guess_consider(&guess, known->name);
            carc_guess_synonym(&guess, known->name);
        }
    if (type)
        snprintf(hint, sizeof hint, "did you mean a segment with \"type\": \"%s\"?", type);
    carc_warning(loader->source, node, "unknown-mark", carc_guess_hint(&guess, hint),
                 "no rule knows the mark \"%s\"", name);
}

static void check_mark(carc_loader *loader, const carc_node *node, const char *name, carc_type type)
{
    unsigned places = 0;
    char hint[80];

    for (const carc_known_mark *known = loader->marks; known; known = known->next)
        if (!known->site && strcmp(known->name, name) == 0)
            places |= known->places;
    /* A file that has marks of its own may use any name for them. */
    if (places >> type & 1 || carc_source_allows(loader->source, "unknown-mark"))
        return;
    if (places) {
        snprintf(hint, sizeof hint, "move it to the \"marks\" of a %s",
                 place_name((carc_type)__builtin_ctz(places)));
        carc_warning(loader->source, node, "misplaced-mark", hint,
                     "the mark \"%s\" does nothing on a %s", name, place_name(type));
        return;
    }
    report_unknown_mark(loader, node, name);
}

/* Reads the "marks" of `object`, which is a segment of `type`, or the tile; CARC_NONE if unknown.
 */
static const char *const *load_marks(carc_loader *loader, carc_draft *draft,
                                     const carc_node *object, int type, int *count)
{
    const carc_node *list = carc_member(object, "marks");
    int errors = loader->source->errors;
    const char **marks = NULL;

    if (carc_item_count(list) > CARC_MAX_MARKS)
        carc_error(loader->source, list, "too-large", "use fewer",
                   "more marks than the limit of %d in one list", CARC_MAX_MARKS);
    else if (carc_expect_list(loader->source, list))
        marks = carc_arena_array(&loader->set->arena, carc_item_count(list), sizeof *marks);
    for (const carc_node *item = marks ? list->first : NULL; item; item = item->next) {
        const char *name = carc_read_id(loader->source, item, &loader->set->arena);
        if (name)
            marks[(*count)++] = name;
        if (name && type != CARC_NONE)
            check_mark(loader, item, name, (carc_type)type);
    }
    draft->counted &= loader->source->errors == errors;
    return marks;
}

static bool lacks_ports(carc_type type)
{
    return carc_is_building(type) || type == CARC_SITE;
}

static bool suits(carc_source *source, const carc_node *item, const carc_segment *segment, int port)
{
    carc_type type = segment->type;
    bool middle = CARC_MIDDLE_PORTS >> port & 1;
    char hint[80];

    if (lacks_ports(type)) {
        carc_error(source, item, "port-kind", "leave out \"at\"", "a %s touches no port",
                   segment->type_name);
    } else if (middle && type == CARC_FIELD) {
        snprintf(hint, sizeof hint, "write \"%s\" and \"%s\"", carc_port_names[port - 1],
                 carc_port_names[port + 1]);
        carc_error(source, item, "port-kind", hint,
                   "a field touches half-sides, but %s is a whole side", carc_port_names[port]);
    } else if (!middle && type != CARC_FIELD) {
        snprintf(hint, sizeof hint, "write \"%s\"", carc_port_names[carc_side_port(port / 3)]);
        carc_error(source, item, "port-kind", hint,
                   "a %s touches whole sides, but %s is a half-side", carc_type_name(type),
                   carc_port_names[port]);
    } else {
        return true;
    }
    return false;
}

/* Gives `segment` the ports that it lists and that no earlier segment has `taken`. */
static void load_ports(carc_source *source, carc_draft *draft, const carc_node *node,
                       carc_segment *segment, unsigned *taken)
{
    bool optional = segment->type == CARC_FIELD || lacks_ports(segment->type);
    const carc_node *list = optional ? carc_member(node, "at") : carc_require(source, node, "at");

    if (!carc_expect_list(source, list)) {
        draft->shaped &= optional && !list;
        return;
    }
    if (!optional && !list->first) {
        carc_error(source, list, "bad-value", "list its sides, such as [\"N\"]",
                   "a %s must touch a side", carc_type_name(segment->type));
        draft->shaped = false;
    }
    for (const carc_node *item = list->first; item; item = item->next) {
        int port = carc_read_word(source, item, carc_port_names, "a port");
        if (port == CARC_NONE || !suits(source, item, segment, port)) {
            draft->shaped = false;
        } else if (*taken >> port & 1) {
            carc_error(source, item, "port-owned-twice",
                       "each port belongs to one segment; remove it from the wrong one",
                       "port %s is already taken by %s", carc_port_names[port],
                       segment->ports >> port & 1 ? "this segment" : "an earlier segment");
        } else {
            segment->ports |= 1U << port;
            draft->tile->edges[port] = (uint8_t)segment->type;
            *taken |= 1U << port;
        }
    }
}

static void load_anchor(carc_source *source, const carc_node *node, carc_segment_data *segment)
{
    if (!carc_expect_list(source, node))
        return;
    segment->anchored = carc_item_count(node) == 2;
    for (const carc_node *item = node->first; item && segment->anchored; item = item->next) {
        double *value = &segment->anchor[item->index];
        segment->anchored = carc_node_number(item, value) && *value >= 0 && *value <= 1;
    }
    if (!segment->anchored)
        carc_error(source, node, "bad-value",
                   "write [x, y] from the north-west corner, such as [0.5, 0.25]",
                   "\"anchor\" must be two numbers from 0 to 1");
}

static bool is_stated(const carc_node *member)
{
    return !json_is_false(member->json) && !(json_is_array(member->json) && !member->first);
}

/* The value of `key` if the segment `suits` it; otherwise NULL, with an error if it is stated. */
static const carc_node *member_for(carc_source *source, const carc_node *node, const char *key,
                                   bool suits, const char *owner)
{
    const carc_node *member = carc_member(node, key);

    if (member && is_stated(member) && !suits)
        carc_error(source, member, "misplaced-key",
                   "remove it, or move it to the segment that it is meant for",
                   "only %s can have \"%s\"", owner, key);
    return suits ? member : NULL;
}

/* Reads one of `words`, or the name of a site, which counts as one past the last of them. Returns
 * its number from 1 and sets `*name`, or returns 0. */
static int load_word_or_site(carc_loader *loader, const carc_node *node, const char *const *words,
                             const char *what, const char **name)
{
    const char *typed = node ? json_string_value(node->json) : NULL;
    const carc_known_mark *site =
        typed && carc_find_word(words, typed) == CARC_NONE ? loader->marks : NULL;
    int index = 0;

    while (site && !(site->site && carc_same_word(site->name, typed)))
        site = site->next;
    const char *meant = typed && !site && carc_find_word(words, typed) == CARC_NONE
                            ? guess_type(loader, typed)
                            : NULL;
    if (site) {
        while (words[index])
            index++;
        *name = carc_arena_string(&loader->set->arena, site->name, strlen(site->name));
    } else if (meant && carc_find_word(carc_type_names, meant) == CARC_NONE) {
        carc_error(loader->source, node, "bad-value",
                   carc_guess_hint(&(carc_guess){.best = meant}, ""), "\"%.80s\" is not %s", typed,
                   what);
    } else {
        index = carc_read_word(loader->source, node, words, what);
        *name = index == CARC_NONE ? NULL : words[index];
    }
    return *name ? index + 1 : 0;
}

static void check_repeated_site(carc_source *source, const carc_draft *draft, const carc_node *node)
{
    const char *name = draft->tile->segments[node->index].public.type_name;

    for (int i = 0; i < node->index; i++) {
        const carc_segment *earlier = &draft->tile->segments[i].public;
        if (earlier->type == CARC_SITE && strcmp(earlier->type_name, name) == 0) {
            carc_error(source, node, "repeated-site", "keep one of them",
                       "a tile has at most one segment of the type \"%s\"", name);
            return;
        }
    }
}

static void load_segment(carc_loader *loader, carc_draft *draft, const carc_node *node,
                         unsigned *taken)
{
    static const char *const keys[] = {"type",   "at",      "marks",  "ends", "bridge",
                                       "anchor", "borders", "shares", NULL};
    carc_source *source = loader->source;
    carc_segment_data *data = &draft->tile->segments[node->index];
    carc_segment *segment = &data->public;

    if (!carc_expect_object(source, node)) {
        draft->shaped = false;
        return;
    }
    data->unknown = carc_unknown_members(source, node, keys, &loader->set->arena);
    segment->type =
        (carc_type)load_word_or_site(loader, carc_require(source, node, "type"), carc_type_names,
                                     "a type of segment", &segment->type_name);
    segment->marks = load_marks(loader, draft, node, segment->type ? (int)segment->type : CARC_NONE,
                                &segment->mark_count);
    load_anchor(source, carc_member(node, "anchor"), data);
    if (!segment->type) {
        draft->shaped = false;
        return;
    }
    draft->tile->public.types |= 1U << segment->type;
    load_ports(source, draft, node, segment, taken);
    if (segment->type == CARC_SITE)
        check_repeated_site(source, draft, node);
    bool road = segment->type == CARC_ROAD;
    const carc_node *ends = member_for(
        source, node, "ends", road && carc_port_count(segment->ports) <= 1, "a road with one side");
    segment->ends = (carc_ends)load_word_or_site(loader, ends, carc_ends_names,
                                                 "something that a road ends at", &data->ends_name);
    const carc_node *bridge = carc_member(node, "bridge");
    bool spans = road || segment->type == CARC_CITY ||
                 (segment->type == CARC_FIELD && bridge && is_stated(bridge));
    carc_read_bool(source, member_for(source, node, "bridge", spans, "a road, a city or a field"),
                   &segment->bridge);
    member_for(source, node, "borders", segment->type == CARC_FIELD, "a field");
}

static void load_borders(carc_source *source, const carc_draft *draft, const carc_node *node)
{
    carc_segment *field = &draft->tile->segments[node->index].public;

    if (field->type != CARC_FIELD)
        return;
    for (const carc_node *item = carc_items(source, carc_member(node, "borders")); item;
         item = item->next) {
        int port = carc_read_word(source, item, carc_port_names, "a side");
        unsigned city = port == CARC_NONE ? 0 : carc_cities_at(&draft->tile->public, 1U << port);
        if (port != CARC_NONE && !city && draft->shaped)
            carc_error(source, item, "no-such-city",
                       "name a side that one of this tile's cities has",
                       "the field borders %s, but no city is there", carc_port_names[port]);
        field->borders |= city;
    }
}

static void load_segments(carc_loader *loader, carc_draft *draft)
{
    const carc_node *list = carc_require(loader->source, draft->node, "segments");
    int count = carc_item_count(list);
    int room = count + (carc_member(draft->node, "fields") ? CARC_HALF_SIDES : 0);
    unsigned taken = 0;

    if (count > CARC_MAX_SEGMENTS)
        carc_error(loader->source, list, "too-large", "merge or remove some",
                   "the tile has %d segments, more than the limit of %d", count, CARC_MAX_SEGMENTS);
    else if (carc_expect_list(loader->source, list))
        draft->tile->segments =
            carc_arena_array(&loader->set->arena, room, sizeof(carc_segment_data));
    if (!draft->tile->segments) {
        draft->counted = false;
        return;
    }
    draft->tile->public.segment_count = count;
    draft->shaped = true;
    for (const carc_node *item = list->first; item; item = item->next)
        load_segment(loader, draft, item, &taken);
    for (const carc_node *item = list->first; item; item = item->next) {
        load_borders(loader->source, draft, item);
        carc_load_shares(loader, draft, item);
    }
}

static void check_edges(carc_source *source, const carc_draft *draft)
{
    const carc_node *node = carc_member(draft->node, "edges");
    const char *stated = carc_read_string(source, node);
    char actual[5];

    if (!stated)
        return;
    draft->tile->states_edges = true;
    carc_tile_edges(&draft->tile->public, actual);
    if (strlen(stated) != 4 || strspn(stated, "CRFIcrfi") != 4)
        carc_error(source, node, "bad-value",
                   "give N, E, S and W as C (city), R (road), F (field) or I (river)",
                   "\"edges\" must be four letters, such as \"CRFR\"");
    else if (draft->shaped && !carc_same_word(stated, actual))
        carc_error(source, node, "edges-mismatch",
                   "correct whichever is wrong; the order is N, E, S, W",
                   "\"edges\" says %s, but the segments give %s", stated, actual);
}

void carc_load_tile(carc_loader *loader, carc_draft *draft)
{
    static const char *const keys[] = {"id",     "name",   "description", "$schema",  "count",
                                       "edges",  "marks",  "allow",       "segments", "direction",
                                       "walled", "fields", "picture",     NULL};
    carc_source *source = loader->source;
    const carc_node *node = draft->node;
    carc_tile *tile = &draft->tile->public;
    int errors = source->errors;

    if (!carc_expect_object(source, node))
        return;
    carc_load_notes(loader, node, keys, &draft->tile->notes);
    draft->allowed = source->allowed;
    tile->name = draft->tile->notes.name;
    tile->description = draft->tile->notes.description;
    tile->id = carc_read_id(source, carc_require(source, node, "id"), &loader->set->arena);
    tile->count = 1;
    const carc_node *count = carc_member(node, "count");
    draft->counted = !count || carc_read_int(source, count, 0, CARC_MAX_TILES, &tile->count);
    tile->marks = load_marks(loader, draft, node, CARC_NO_TYPE, &tile->mark_count);
    load_segments(loader, draft);
    carc_load_direction(loader, draft);
    carc_load_walled(loader, draft);
    carc_load_auto_fields(loader, draft);
    check_edges(source, draft);
    if (loader->further && draft->shaped)
        loader->further->check_layout(loader, draft);
    draft->sound = source->errors == errors && tile->id;
    if (loader->further)
        draft->tile->picture = loader->further->read_picture(source, carc_member(node, "picture"),
                                                             CARC_MAX_PICTURE_BYTES,
                                                             &loader->gallery, &loader->set->arena);
    for (tile->rotations = 1; tile->rotations < 4; tile->rotations *= 2)
        if (carc_tile_signature(tile, tile->rotations) == carc_tile_signature(tile, 0))
            break;
}
