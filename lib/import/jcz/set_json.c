#include "set_json.h"

#include "support/json.h"

#include <string.h>

void put_member(carc_source *source, json_t *object, const char *key, json_t *value)
{
    source->no_memory |=
        json_object_set_new_nocheck(object, key, value) != 0 && json_is_object(object);
}

json_t *copy_json(carc_source *source, const json_t *value)
{
    return value ? needed(source, json_deep_copy(value)) : NULL;
}

json_t *new_set_json(carc_source *source, const char *id)
{
    return needed(source, json_pack("{ss si ss s[]}", "format", "carc-tiles", "version", 2, "id",
                                    id, "tiles"));
}

json_t *json_of_set(carc_source *source, const carc_tileset *set)
{
    carc_text text = {.allocator = source->arena.allocator};
    bool written = carc_tileset_write(set, &text);
    carc_json_size size = {.bytes = text.length, .tokens = (int)(text.length / 2)};
    json_t *json = needed(source, written ? carc_json_load(text.data, size, 0, NULL) : NULL);

    carc_text_release(&text);
    return json;
}

json_t *builtin_set_json(const importer *self, const char *name)
{
    carc_report *report = new_report(self->source);
    carc_tileset *set = carc_tileset_builtin(self->catalog, name, report);
    json_t *json = has_failed(self->source, report) ? NULL : json_of_set(self->source, set);

    carc_tileset_free(set);
    carc_report_free(report);
    return json;
}

static int add_bytes(const char *bytes, size_t length, void *text)
{
    carc_text_bytes(text, bytes, length);
    return 0;
}

carc_tileset *parse_set_json(const importer *self, const json_t *set, carc_report *report)
{
    carc_text text = {.allocator = self->source->arena.allocator};

    self->source->no_memory |=
        json_dump_callback(set, add_bytes, &text, JSON_COMPACT) != 0 || text.failed;
    carc_tileset *parsed =
        self->source->no_memory
            ? NULL
            : carc_tileset_parse(self->catalog, NULL, text.data, text.length, report);
    has_failed(self->source, report);
    carc_text_release(&text);
    return parsed;
}

json_t *find_tile_json(const json_t *set, const char *id)
{
    const json_t *tiles = json_object_get(set, "tiles");

    for (size_t i = 0; i < json_array_size(tiles); i++)
        if (strcmp(text_of(json_array_get(tiles, i), "id"), id) == 0)
            return json_array_get(tiles, i);
    return NULL;
}

json_t *known_tile_json(carc_source *source, const json_t *set, const known_tile *known)
{
    json_t *tile =
        copy_json(source, find_tile_json(set, known->plain_id ? known->plain_id : known->id));

    if (known->plain_id)
        append_to(source, tile, "segments", json_pack("{ss}", "type", "garden"));
    put_member(source, tile, "id", json_string(known->id));
    return tile;
}

const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));

    return text ? text : "";
}

int count_of(const json_t *tile)
{
    const json_t *count = json_object_get(tile, "count");

    return count ? (int)json_integer_value(count) : json_is_object(tile);
}

void set_count(carc_source *source, json_t *tile, int count)
{
    put_member(source, tile, "count", json_integer(count));
}

void append_to(carc_source *source, json_t *object, const char *key, json_t *item)
{
    if (!json_object_get(object, key))
        put_member(source, object, key, json_array());
    source->no_memory |=
        json_array_append_new(json_object_get(object, key), item) != 0 && json_is_object(object);
}

static int find_mark(const json_t *owner, const char *mark)
{
    const json_t *marks = json_object_get(owner, "marks");

    for (size_t i = 0; i < json_array_size(marks); i++)
        if (strcmp(json_string_value(json_array_get(marks, i)), mark) == 0)
            return (int)i;
    return CARC_NONE;
}

bool has_mark(const json_t *owner, const char *mark)
{
    return find_mark(owner, mark) != CARC_NONE;
}

void remove_mark(json_t *owner, const char *mark)
{
    for (int index; (index = find_mark(owner, mark)) != CARC_NONE;)
        json_array_remove(json_object_get(owner, "marks"), (size_t)index);
    if (json_array_size(json_object_get(owner, "marks")) == 0)
        json_object_del(owner, "marks");
}

bool shows_symbol(const json_t *tile, const char *name)
{
    const json_t *segments = json_object_get(tile, "segments");

    for (size_t i = 0; i < json_array_size(segments); i++)
        if (has_mark(json_array_get(segments, i), name) ||
            strcmp(text_of(json_array_get(segments, i), "type"), name) == 0)
            return true;
    return has_mark(tile, name);
}
