#include "tile_file.h"

#include "set_json.h"
#include "tile.h"

#include <math.h>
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

static carc_source *source_of(const tile_file *file)
{
    return file->converter.importer->source;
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
    file->definitions = carc_arena_array(&source->arena, count, sizeof(xml_element *));
    for (const xml_element *tile = file->top;
         file->definitions && (tile = xml_next(tile, "tile"));) {
        int index = carc_names_add(&file->ids, &source->arena, id_of(tile));
        if (index != CARC_NONE && file->definitions[index])
            carc_error(source, &tile->place, "repeated-id", "rename one of them",
                       "two tiles have the id \"%.80s\"", id_of(tile));
        else if (index != CARC_NONE)
            file->definitions[index] = tile;
    }
}

static const json_t *builtin_set(tile_file *file, const char *name)
{
    json_t *set = json_object_get(file->builtin, name)
                      ? NULL
                      : builtin_set_json(file->converter.importer, name);

    if (set)
        put_member(source_of(file), file->builtin, name, set);
    return json_object_get(file->builtin, name);
}

static json_t *tile_named(tile_file *file, const xml_element *reference, const char *id)
{
    const known_set *set = NULL;
    const known_tile *known = find_known_tile(id, &set);
    int index = carc_names_find(&file->ids, id);
    char message[140];

    if (index != CARC_NONE)
        return convert_tile(&file->converter, file->definitions[index], id);
    json_t *tile =
        known ? known_tile_json(source_of(file), builtin_set(file, set->name), known) : NULL;
    put_member(source_of(file), tile, "id", json_string(id));
    snprintf(message, sizeof message, "the tile \"%.80s\" is neither in this file nor built in",
             id);
    if (!tile)
        report_bad_tile(file->converter.importer, reference, "unknown-tile",
                        "copy its <tile> into this file", message);
    return tile;
}

/* The most copies that a game has of a tile, however often its set is chosen. */
static int most_copies(const tile_file *file, const char *id)
{
    int index = carc_names_find(&file->ids, id);
    const char *stated = index == CARC_NONE ? NULL : xml_attribute(file->definitions[index], "max");
    double most = 0;

    return stated && carc_parse_number(stated, &most) && most >= 0 && most <= MOST_COPIES
               ? (int)most
               : MOST_COPIES + 1;
}

static void add_reference(tile_file *file, const xml_element *reference, int times)
{
    const char *id = xml_attribute(reference, "tile");
    const char *stated = xml_attribute(reference, "count");
    double count = 1;

    if (!id || (stated && !carc_parse_number(stated, &count)) || count < 0 || count > MOST_COPIES ||
        count > floor(count)) {
        carc_error(source_of(file), &reference->place, "bad-value",
                   "write <ref count=\"1\" tile=\"ID\"/>",
                   "a <ref> needs a tile, and a whole count from 0 to %d", MOST_COPIES);
        return;
    }
    if (!json_object_get(file->tiles, id)) {
        json_t *tile = tile_named(file, reference, id);
        set_count(source_of(file), tile, 0);
        put_member(source_of(file), file->tiles, id, tile ? tile : json_null());
    }
    json_t *tile = json_object_get(file->tiles, id);
    set_count(source_of(file), tile,
              (int)fmin(count_of(tile) + count * times, most_copies(file, id)));
}

/* Adds a tile to those that the set replaces, by its built-in id as well if it has one. */
static void add_removal(const tile_file *file, json_t *set, const char *id)
{
    const known_set *owner = NULL;
    const known_tile *known = find_known_tile(id, &owner);

    append_to(source_of(file), set, "replaces", json_string(id));
    if (known)
        append_to(source_of(file), set, "replaces", json_string(known->id));
}

static void add_start_block(tile_file *file, json_t *set)
{
    json_t *block =
        copy_json(source_of(file), json_object_get(builtin_set(file, "count"), "start-block"));

    if (!block)
        carc_error(source_of(file), NULL, "unsupported-rule", "",
                   "this build lacks the set \"count\"");
    for (size_t i = 0; i < json_array_size(block); i++) {
        json_t *entry = json_array_get(block, i);
        put_member(source_of(file), entry, "tile", json_string(jcz_id_of(text_of(entry, "tile"))));
    }
    if (block)
        put_member(source_of(file), set, "start-block", block);
}

/* How good a claim a tile has to start the game. JCloisterZone keeps that outside its files. */
enum { NO_CLAIM, USUAL_START, ORANGE_ROSE, SPRING, CITY_WALL };

static int claim_to_start(const json_t *tile)
{
    return count_of(tile) == 0                                  ? NO_CLAIM
           : json_object_get(tile, "walled")                    ? CITY_WALL
           : has_mark(tile, "spring")                           ? SPRING
           : strcmp(text_of(tile, "id"), jcz_id_of("WR4")) == 0 ? ORANGE_ROSE
           : strcmp(text_of(tile, "id"), USUAL_START_TILE) == 0 ? USUAL_START
                                                                : NO_CLAIM;
}

static void add_tiles_and_start(tile_file *file, json_t *set)
{
    const json_t *start = NULL;
    const known_set *owner = NULL;
    const char *id;
    json_t *tile;

    json_object_foreach (file->tiles, id, tile) {
        if (!json_is_null(tile))
            append_to(source_of(file), set, "tiles", json_incref(tile));
        if (claim_to_start(tile) > claim_to_start(start))
            start = tile;
    }
    if (claim_to_start(start) == CITY_WALL)
        add_start_block(file, set);
    else if (start)
        put_member(source_of(file), set, "start", json_incref(json_object_get(start, "id")));
    /* A set that takes the place of a river's lake brings that river's spring too. */
    const known_tile *spring = find_known_tile(text_of(start, "id"), &owner);
    if (json_object_get(set, "replaces") && claim_to_start(start) == SPRING && spring)
        append_to(source_of(file), set, "replaces", json_string(spring->id));
}

json_t *convert_set(const importer *self, const xml_element *element, int times_in_save)
{
    const xml_element *top = element;

    while (top->parent->name)
        top = top->parent;
    tile_file file = {.converter = converter_begin(self, times_in_save > 0),
                      .top = top,
                      .tiles = needed(self->source, json_object()),
                      .builtin = needed(self->source, json_object())};
    const xml_element *expansion = xml_next(top, "expansion");
    const xml_element *title = xml_next(top, "title");
    json_t *set = new_set_json(self->source, id_of(element));

    index_tiles(&file, self->source);
    if (title)
        put_member(self->source, set, "name", json_string(title->text));
    if (expansion)
        warn_dropped(&file.converter, expansion, "expansion");
    for (const char **at = element->attributes; *at; at += 2)
        if (strcmp(at[0], "id") != 0)
            warn_dropped(&file.converter, element, at[0]);
    for (const xml_element *child = element->first;
         child && json_object_size(file.tiles) <= MOST_COPIES; child = child->next)
        if (strcmp(child->name, "ref") == 0)
            add_reference(&file, child, times_in_save > 0 ? times_in_save : 1);
        else if (strcmp(child->name, "remove") == 0 && xml_attribute(child, "tile"))
            add_removal(&file, set, xml_attribute(child, "tile"));
        else
            warn_dropped(&file.converter, child, child->name);
    add_tiles_and_start(&file, set);
    json_decref(file.builtin);
    json_decref(file.tiles);
    converter_end(&file.converter);
    if (carc_source_ok(self->source))
        return set;
    json_decref(set);
    return NULL;
}

static void write_set(const importer *self, const xml_element *element, carc_text *out)
{
    json_t *set = convert_set(self, element, 0);
    carc_report *report = new_report(self->source);
    carc_tileset *parsed = set ? parse_set_json(self, set, report) : NULL;
    const carc_diagnostic *item;

    for (int i = 0; (item = carc_report_get(report, i)); i++)
        if (item->severity > CARC_SEVERITY_WARNING)
            carc_error(self->source, &element->place, item->code, item->hint, "%s", item->message);
    if (parsed)
        carc_tileset_write(parsed, out);
    carc_tileset_free(parsed);
    carc_report_free(report);
    json_decref(set);
}

const xml_element *find_set(const xml_element *top, const char *id)
{
    const xml_element *set = top;

    while (set && (set = xml_next(set, "tile-set")) && strcmp(id_of(set), id) != 0)
        continue;
    return set;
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
            write_set(self, set, out);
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
