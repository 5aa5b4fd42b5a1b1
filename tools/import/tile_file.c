/* A JCloisterZone tile file as a tile set. */
#include "tile.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COPIES = 4000 };

typedef struct tile_file {
    converter converter;
    const xml_element *top;
    carc_names ids;
    const xml_element **definitions; /* by the index of their id */
    json_t *tiles;                   /* converted so far, by id; null for a refused one */
    json_t *builtin;                 /* sets, by name, as they are needed */
} tile_file;

carc_tileset *parse_set_json(const importer *self, const json_t *set, carc_report *report)
{
    char *text = cli_need(json_dumps(set, JSON_COMPACT));
    carc_tileset *parsed = carc_tileset_parse(self->catalog, NULL, text, strlen(text), report);

    free(text);
    return parsed;
}

static const char *id_of(const xml_element *element)
{
    return xml_attribute(element, "id") ? xml_attribute(element, "id") : "";
}

static void index_tiles(tile_file *file, carc_source *source)
{
    int count = 0;

    for (const xml_element *tile = file->top; (tile = xml_next(tile, "tile"));)
        count++;
    file->definitions = cli_need(carc_arena_array(&source->arena, count, sizeof(xml_element *)));
    for (const xml_element *tile = file->top; (tile = xml_next(tile, "tile"));) {
        int index = carc_names_add(&file->ids, &source->arena, id_of(tile));
        if (index != CARC_NONE && file->definitions[index])
            carc_error(source, &tile->place, "repeated-id", "rename one of them",
                       "two tiles have the id \"%.80s\"", id_of(tile));
        else if (index != CARC_NONE)
            file->definitions[index] = tile;
    }
}

static json_t *tile_named(tile_file *file, const xml_element *reference, const char *id)
{
    const importer *self = file->converter.importer;
    const known_tile *known = find_known_tile(id);
    int index = carc_names_find(&file->ids, id);

    if (index != CARC_NONE)
        return convert_tile(&file->converter, file->definitions[index], id);
    if (known && !json_object_get(file->builtin, known->set))
        json_object_set_new(file->builtin, known->set, builtin_set_json(self, known->set));
    json_t *tile =
        known ? known_tile_json(json_object_get(file->builtin, known->set), known) : NULL;
    json_object_set_new(tile, "id", json_string(id));
    json_object_del(tile, "count");
    if (!tile)
        carc_error(self->source, &reference->place, "unknown-tile",
                   "copy its <tile> into this file",
                   "the tile \"%.80s\" is neither in this file nor built in", id);
    return tile;
}

static void add_reference(tile_file *file, const xml_element *reference)
{
    const char *id = xml_attribute(reference, "tile");
    const char *stated = xml_attribute(reference, "count");
    double count = 1;

    if (!id || (stated && !carc_parse_number(stated, &count)) || count < 0 || count > MOST_COPIES ||
        count > floor(count)) {
        carc_error(file->converter.importer->source, &reference->place, "bad-value",
                   "write <ref count=\"1\" tile=\"ID\"/>",
                   "a <ref> needs a tile, and a whole count from 0 to %d", MOST_COPIES);
        return;
    }
    if (!json_object_get(file->tiles, id)) {
        json_t *tile = tile_named(file, reference, id);
        json_object_set_new(file->tiles, id, tile ? tile : json_null());
    }
    json_t *tile = json_object_get(file->tiles, id);
    json_object_set_new(
        tile, "count",
        json_integer(json_integer_value(json_object_get(tile, "count")) + (int)count));
}

static bool is_spring(const json_t *tile)
{
    const json_t *marks = json_object_get(tile, "marks");

    for (size_t i = 0; i < json_array_size(marks); i++)
        if (strcmp(json_string_value(json_array_get(marks, i)), "spring") == 0)
            return true;
    return false;
}

/* A spring starts, or else the usual start tile if the set has it. */
static void write_set(tile_file *file, const xml_element *element, carc_text *out)
{
    const importer *self = file->converter.importer;
    json_t *set = json_pack("{ss si ss s[]}", "format", "carc-tiles", "version", 1, "id",
                            id_of(element), "tiles");
    const xml_element *title = xml_next(file->top, "title");
    carc_report *report = cli_need(carc_report_new(NULL));
    const carc_diagnostic *item;
    bool spring = false;
    const char *id;
    json_t *tile;

    if (title)
        json_object_set_new(set, "name", json_string(title->text));
    json_object_foreach (file->tiles, id, tile) {
        json_array_append(json_object_get(set, "tiles"), tile);
        if (spring || json_integer_value(json_object_get(tile, "count")) == 0)
            continue;
        spring = is_spring(tile);
        if (spring || strcmp(id, "BA/RCr") == 0)
            json_object_set_new(set, "start", json_string(id));
    }
    carc_tileset *parsed = parse_set_json(self, set, report);
    for (int i = 0; (item = carc_report_get(report, i)); i++)
        if (item->severity > CARC_SEVERITY_WARNING)
            carc_error(self->source, &element->place, item->code, item->hint, "%s", item->message);
    if (parsed)
        carc_tileset_write(parsed, out);
    carc_tileset_free(parsed);
    carc_report_free(report);
    json_decref(set);
}

static carc_rules *rules_with_every_expansion(const carc_catalog *catalog)
{
    char names[400] = "";

    for (int i = 0; carc_catalog_expansion(catalog, i); i++)
        carc_append_word(names, sizeof names, carc_catalog_expansion(catalog, i)->name, false);
    return cli_need(carc_rules_new(
        catalog, &(carc_rules_def){.size = sizeof(carc_rules_def), .expansions = names}, NULL));
}

static void convert_set(const importer *self, const xml_element *top, const xml_element *set,
                        carc_text *out)
{
    tile_file file = {.converter = {self, rules_with_every_expansion(self->catalog), json_object()},
                      .top = top,
                      .tiles = json_object(),
                      .builtin = json_object()};
    const xml_element *expansion = xml_next(top, "expansion");

    index_tiles(&file, self->source);
    if (expansion)
        warn_dropped(&file.converter, expansion, "<expansion>, but for its title,");
    for (const char **at = set->attributes; *at; at += 2)
        if (strcmp(at[0], "id") != 0)
            warn_dropped(&file.converter, set, at[0]);
    for (const xml_element *child = set->first;
         child && json_object_size(file.tiles) <= MOST_COPIES; child = child->next)
        if (strcmp(child->name, "ref") == 0)
            add_reference(&file, child);
        else
            warn_dropped(&file.converter, child, child->name);
    if (carc_source_ok(self->source))
        write_set(&file, set, out);
    json_decref(file.builtin);
    json_decref(file.tiles);
    json_decref(file.converter.warned);
    carc_rules_free(file.converter.all_rules);
}

void import_tiles(const importer *self, const void *bytes, size_t length, carc_text *out)
{
    const xml_element *top = xml_parse(self->source, bytes, length);
    char hint[300] = "the file has:";
    int count = 0;

    for (const xml_element *set = top; set && (set = xml_next(set, "tile-set")); count++) {
        if (self->list) {
            carc_text_append_printable(out, id_of(set));
            carc_text_add(out, "\n");
        } else if (!self->set_id || strcmp(self->set_id, id_of(set)) == 0) {
            convert_set(self, top, set, out);
            return;
        }
        carc_append_word(hint, sizeof hint, id_of(set), count == 0);
    }
    if (top && count == 0)
        carc_error(self->source, &top->place, "unknown-set",
                   "list the tiles in a <tile-set>, as <ref count=\"1\" tile=\"ID\"/>",
                   "the file has no <tile-set>");
    else if (top && !self->list)
        carc_error(self->source, &top->place, "unknown-set", hint,
                   "there is no <tile-set> \"%.80s\"", self->set_id);
}
