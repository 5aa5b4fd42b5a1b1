/* Runs jansson, and ties its values to their places. */
#include "support/json.h"

#include "support/names.h"

#include <errno.h>
#include <locale.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

/* Jansson can crash or drop a byte if its memory runs out inside a token, so it starts only with
 * room for all. */
static bool has_room(carc_json_size size)
{
    json_malloc_t allocate;
    json_free_t release;

    json_get_alloc_funcs(&allocate, &release);
    void *block = allocate((size_t)size.tokens * 80 + size.bytes * 4 + 256);
    if (block)
        release(block);
    return block != NULL;
}

/* Jansson aborts on a real number if the locale's decimal point takes several bytes. */
json_t *carc_json_load(const char *text, carc_json_size size, size_t flags, json_error_t *error)
{
    if (!has_room(size))
        return NULL;
#ifdef _WIN32 /* which has no uselocale */
    return json_loadb(text, size.bytes, flags, error);
#else
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);

    if (!plain)
        return NULL;
    locale_t apps = uselocale(plain);
    json_t *value = json_loadb(text, size.bytes, flags, error);
    uselocale(apps);
    freelocale(plain);
    return value;
#endif
}

/* Gives a member the key that it has in the text, as jansson's object holds it. */
static bool find_key(const carc_source *source, carc_node *member)
{
    const char *quoted = source->plain.data + member->key_offset;
    carc_json_size size = {.bytes = (size_t)(carc_json_token_end(quoted) - quoted), .tokens = 1};
    json_t *key = carc_json_load(quoted, size, JSON_DECODE_ANY, NULL);

    member->key =
        json_object_iter_key(json_object_iter_at(member->parent->json, json_string_value(key)));
    json_decref(key);
    return member->key != NULL;
}

/* Reports each key that `object` has had before, and unlinks all but the last, as jansson does. */
static void drop_repeated_keys(carc_source *source, carc_node *object, int members)
{
    carc_arena scratch = {.allocator = source->arena.allocator};
    int *latest = carc_arena_array(&scratch, members, sizeof *latest);
    carc_names keys = {0};

    for (carc_node *member = object->first; member && latest; member = member->next) {
        int known = keys.count;
        int key =
            find_key(source, member) ? carc_names_add(&keys, &scratch, member->key) : CARC_NONE;
        scratch.failed |= key == CARC_NONE;
        if (scratch.failed)
            break;
        latest[key] = member->index;
        carc_node place = carc_key_of(member);
        if (key < known)
            carc_error(source, &place, "repeated-key", "keep one of the two",
                       "the key \"%.80s\" appears twice", member->key);
    }
    for (carc_node **link = &object->first; *link && latest && !scratch.failed;)
        if (latest[carc_names_find(&keys, (*link)->key)] == (*link)->index)
            link = &(*link)->next;
        else
            *link = (*link)->next;
    source->no_memory |= scratch.failed;
    carc_arena_release(&scratch);
}

/* Jansson keeps an object's members in the order of the text. */
static void tie(carc_source *source, carc_node *node, json_t *json)
{
    void *place = json_object_iter(json);
    int members = 0;

    node->json = json;
    for (carc_node *child = node->first; child && json_is_object(json); child = child->next) {
        child->key = json_object_iter_key(place);
        place = json_object_iter_next(json, place);
        members++;
    }
    if (members > (int)json_object_size(json))
        drop_repeated_keys(source, node, members);
    for (carc_node *child = node->first; child && !source->no_memory; child = child->next)
        tie(source, child,
            child->key ? json_object_get(json, child->key)
                       : json_array_get(json, (size_t)child->index));
}

const carc_node *carc_json_read(carc_source *source, const carc_json_size *limits, bool lenient,
                                json_error_t *error)
{
    *error = (json_error_t){0};
    carc_text_bytes(&source->plain, carc_text_data(&source->text), source->text.length);
    carc_node *top = carc_json_scan(source, limits, lenient);
    if (!carc_source_ok(source))
        return NULL;
    carc_json_size size = {.bytes = source->plain.length, .tokens = source->size.tokens};
    errno = 0;
    /* Integers as reals, so that a huge one is our range error and not a syntax error. */
    source->json =
        carc_json_load(source->plain.data, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, error);
    /* When its memory runs out jansson may say so, say nothing, or blame the syntax. */
    if (source->json)
        tie(source, top, source->json);
    else if (errno == ENOMEM || !*error->text || json_error_code(error) == json_error_out_of_memory)
        source->no_memory = true;
    if (source->no_memory)
        *error->text = '\0';
    return source->json && !source->no_memory ? top : NULL;
}

const carc_node *carc_json_parse(carc_source *source, const void *bytes, size_t length)
{
    const carc_node start = {0};
    const char *encoding = NULL;
    json_error_t error;

    if (!carc_source_decode(source, bytes, length, &encoding))
        return NULL;
    if (source->text.data[strspn(source->text.data, CARC_JSON_BLANKS)] == '<') {
        carc_error(source, &start, "not-json", "carc-import converts JCloisterZone tile files",
                   "this is XML or HTML, not JSON");
        return NULL;
    }
    if (encoding)
        carc_warning(source, &start, "encoding",
                     "carc reads it, but other programs may not; save it as plain UTF-8",
                     "the file is in %s", encoding);
    const carc_node *top = carc_json_read(source, &carc_record_limits, true, &error);
    if (*error.text)
        carc_json_explain(source, &error);
    return top;
}
