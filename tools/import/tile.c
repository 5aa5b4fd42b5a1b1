#include "tile.h"

#include "tiles/geometry.h"

#include <string.h>

enum { MOST_SEGMENTS = 32, MOST_REPEATS = 64, WORD_BYTES = 32 };

typedef struct part {
    const xml_element *element;
    carc_type type;
    unsigned ports;
    json_t *json;
} part;

typedef struct draft {
    converter *converter;
    const char *id;
    json_t *json;
    part parts[MOST_SEGMENTS];
    int count;
    bool refused;
} draft;

int jcz_port(const char *name)
{
    static const char *const names[] = {"NL", "N",  "NR", "EL", "E",  "ER", "SL",
                                        "S",  "SR", "WL", "W",  "WR", NULL};

    return carc_find_word(names, name);
}

static void refuse(draft *tile, const xml_element *element, const char *reason)
{
    carc_error(tile->converter->importer->source, &element->place, "unsupported-tile",
               "leave the tile out of the set to convert the rest",
               "our format cannot hold the tile \"%.80s\": %.300s", tile->id, reason);
    tile->refused = true;
}

static bool first_time(converter *self, const char *name)
{
    return !json_object_get(self->warned, name) &&
           json_object_set_new_nocheck(self->warned, name, json_true()) == 0;
}

void warn_dropped(converter *self, const xml_element *element, const char *name)
{
    if (first_time(self, name))
        carc_warning(self->importer->source, &element->place, "dropped",
                     "later ones are not listed",
                     "\"%.80s\" has no place in our format, and is left out", name);
}

/* Reads the next word of a list into `word`. False after the last. */
static bool next_word(const char **list, char word[WORD_BYTES])
{
    static const char between[] = " \t\r\n,\xc2\xa0"; /* the last two bytes are a no-break space */

    if (!*list)
        return false;
    *list += strspn(*list, between);
    size_t length = strcspn(*list, between);
    snprintf(word, WORD_BYTES, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static void add_mark(draft *tile, const xml_element *element, json_t *owner, const char *kind,
                     json_t *mark, int times)
{
    const char *name = json_string_value(mark);

    if (!json_object_get(owner, "marks") && times > 0)
        json_object_set_new(owner, "marks", json_array());
    for (int i = 0; i < times; i++)
        json_array_append(json_object_get(owner, "marks"), mark);
    if (name && times > 0 && carc_rules_find_mark(tile->converter->all_rules, name) == CARC_NONE &&
        first_time(tile->converter, kind))
        carc_warning(tile->converter->importer->source, &element->place, "no-rule",
                     "a plug-in can give it a rule; later ones are not listed",
                     "no rule of ours reads \"%.80s\"; it is kept as the mark \"%.80s\"", kind,
                     name);
    json_decref(mark);
}

/* An attribute is a flag, a count, or a word that becomes part of the mark. */
static void add_symbol(draft *tile, const xml_element *element, json_t *owner, const char *name,
                       const char *value)
{
    const char *mark = strcmp(name, "pennants") == 0 ? "pennant"
                       : strcmp(name, "wells") == 0  ? "well"
                                                     : name;
    double count = 1;

    if (strcmp(name, "resource") == 0)
        add_mark(tile, element, owner, value, json_string(value), 1);
    else if (strcmp(name, "castle-base") == 0) /* true unless stated */
        add_mark(tile, element, owner, name, json_string("no-castle-base"),
                 carc_same_word(value, "false"));
    else if (carc_same_word(value, "true") || carc_same_word(value, "false"))
        add_mark(tile, element, owner, name, json_string(mark), carc_same_word(value, "true"));
    else if (carc_parse_number(value, &count) && count >= 0 && count <= MOST_REPEATS)
        add_mark(tile, element, owner, name, json_string(mark), (int)count);
    else
        add_mark(tile, element, owner, name, json_sprintf("%s-%s", mark, value), 1);
}

/* Sets `key` to the ports in `list`, and returns them. Roman numerals name the inside. */
static unsigned add_ports(draft *tile, const part *segment, const char *key, const char *list)
{
    json_t *names = json_array();
    char word[WORD_BYTES];
    char reason[80];
    unsigned ports = 0;

    while (next_word(&list, word)) {
        int port = jcz_port(word);
        if (port != CARC_NONE) {
            ports |= 1U << port;
            json_array_append_new(names, json_string(carc_port_name((carc_port)port)));
        } else if (word[strspn(word, "IVX")] || strcmp(key, "at") != 0) {
            snprintf(reason, sizeof reason, "\"%s\" is not a side or half-side", word);
            refuse(tile, segment->element, reason);
        }
    }
    if (ports)
        json_object_set(segment->json, key, names);
    else if (segment->type != CARC_FIELD && !carc_is_building(segment->type) && !tile->refused &&
             strcmp(key, "at") == 0)
        refuse(tile, segment->element, "it has a road, city or river that touches no side");
    json_decref(names);
    return ports;
}

static void add_segment(draft *tile, const xml_element *element, carc_type type)
{
    if (tile->count == MOST_SEGMENTS)
        return; /* the validator refuses it with fewer */
    part *segment = &tile->parts[tile->count++];
    *segment = (part){element, type, 0, json_pack("{ss}", "type", carc_type_name(type))};
    json_array_append_new(json_object_get(tile->json, "segments"), segment->json);
    segment->ports = add_ports(tile, segment, "at", element->text);
    for (const char **at = element->attributes; *at; at += 2)
        if (strcmp(at[0], "multi-edge") == 0)
            refuse(tile, element, "two of its cities share a side (multi-edge)");
        else if (strcmp(at[0], "city") == 0 && type == CARC_FIELD)
            add_ports(tile, segment, "borders", at[1]);
        else if (strcmp(at[0], "wagon-move") != 0)
            add_symbol(tile, element, segment->json, at[0], at[1]);
    for (const xml_element *child = element->first; child; child = child->next)
        add_symbol(tile, child, segment->json, child->name, "true");
}

static void add_child(draft *tile, const xml_element *element)
{
    const char *name = strcmp(element->name, "farm") == 0       ? "field"
                       : strcmp(element->name, "cloister") == 0 ? "monastery"
                                                                : element->name;
    carc_type type = (carc_type)(carc_find_word(carc_type_names, name) + 1);

    if (type) {
        add_segment(tile, element, type);
    } else if (strcmp(name, "quarter") == 0) {
        refuse(tile, element, "it is part of the City of Carcassonne");
    } else {
        add_symbol(tile, element, tile->json, name, "true");
        for (const char **at = element->attributes; *at; at += 2)
            add_symbol(tile, element, tile->json, at[0], at[1]);
        if (element->first || element->text[strspn(element->text, " \t\r\nI")])
            warn_dropped(tile->converter, element, "what stands inside a symbol");
    }
}

static bool wagons_meet(const part *a, const part *b)
{
    char ours[WORD_BYTES];
    char theirs[WORD_BYTES];
    const char *list = xml_attribute(a->element, "wagon-move");

    for (int i = 0; i < MOST_SEGMENTS && next_word(&list, ours); i++)
        for (const char *other = xml_attribute(b->element, "wagon-move");
             next_word(&other, theirs);)
            if (strcmp(ours, theirs) == 0)
                return true;
    return false;
}

/* A wagon can move on from a road to what the road ends at. */
static void work_out_ends(const draft *tile, const part *road)
{
    static const carc_type targets[] = {CARC_ROAD, CARC_CITY, CARC_MONASTERY}; /* as carc_ends */

    for (int i = 0; i < CARC_COUNT(targets); i++)
        for (const part *other = tile->parts; other < tile->parts + tile->count; other++)
            if (other != road && other->type == targets[i] && wagons_meet(road, other)) {
                json_object_set_new(road->json, "ends", json_string(carc_ends_names[i]));
                return;
            }
}

/* Of two segments that cross, a road goes over anything else, and otherwise the later one does. */
static void work_out_bridges(const draft *tile, carc_type type)
{
    for (int i = tile->count - 1; i >= 0; i--)
        for (const part *other = tile->parts, *upper = other + i; other < tile->parts + tile->count;
             other++)
            if (upper->type == type && other != upper &&
                carc_ports_cross(upper->ports, other->ports) &&
                !json_object_get(other->json, "bridge"))
                json_object_set_new(upper->json, "bridge", json_true());
}

/* Runs the validator on the tile alone, and passes on what it finds at the tile's line. */
static void validate(draft *tile, const xml_element *element)
{
    json_t *set = json_pack("{ss si ss s[ss] s[O]}", "format", "carc-tiles", "version", 1, "id",
                            "tile", "allow", "unknown-mark", "lonely-side", "tiles", tile->json);
    carc_report *report = cli_need(carc_report_new(NULL));
    const carc_diagnostic *item;

    carc_tileset_free(parse_set_json(tile->converter->importer, set, report));
    for (int i = 0; (item = carc_report_get(report, i)) && !tile->refused; i++)
        if (item->severity > CARC_SEVERITY_WARNING)
            refuse(tile, element, item->message);
        else
            carc_warning(tile->converter->importer->source, &element->place, item->code,
                         "it is converted as it stands", "tile \"%.80s\": %s", tile->id,
                         item->message);
    carc_report_free(report);
    json_decref(set);
}

json_t *convert_tile(converter *self, const xml_element *element, const char *id)
{
    draft tile = {
        .converter = self, .id = id, .json = cli_need(json_pack("{ss s[]}", "id", id, "segments"))};

    for (const char **at = element->attributes; *at; at += 2) {
        bool group = strcmp(at[0], "group") == 0;
        if (group && (strcmp(at[1], "river-spring") == 0 || strcmp(at[1], "river-lake") == 0))
            add_symbol(&tile, element, tile.json, at[1] + strlen("river-"), "true");
        else if (strcmp(at[0], "max") == 0)
            warn_dropped(self, element, "max");
        else if (strcmp(at[0], "id") != 0 && !(group && strcmp(at[1], "river") == 0))
            add_symbol(&tile, element, tile.json, at[0], at[1]);
    }
    for (const xml_element *child = element->first; child; child = child->next)
        add_child(&tile, child);
    for (int i = 0; i < tile.count; i++)
        if (tile.parts[i].type == CARC_ROAD && carc_port_count(tile.parts[i].ports) == 1)
            work_out_ends(&tile, &tile.parts[i]);
    work_out_bridges(&tile, CARC_ROAD);
    work_out_bridges(&tile, CARC_CITY);
    if (!tile.refused)
        validate(&tile, element);
    if (!tile.refused)
        return tile.json;
    json_decref(tile.json);
    return NULL;
}
