/* Reads a JSON list of symbols. */
#include "support/guess.h"
#include "tiles/loader.h"
#include "tiles/pack/pack.h"

#include <string.h>

enum { MAX_SYMBOLS = 256 };

/* A list that is being read. `copy` has its text up to the offset `done`, with its pictures inside.
 */
typedef struct symbol_reader {
    carc_source *source;
    carc_arena *arena;
    carc_gallery *gallery;
    carc_picture_reader *read_picture; /* NULL for built-in symbols, which are all drawings */
    const carc_kept_symbol *list;
    carc_text copy;
    int done;
} symbol_reader;

/* The first are the subjects, in their order. */
static const char *const keys[] = {"mark", "site",  "figure", "value",   "counter",    "link",
                                   "svg",  "label", "turns",  "picture", "instead-of", NULL};

/* Lines are joined by a line break, which only a tag that goes on needs. */
static void read_lines(carc_source *source, const carc_node *node, carc_text *svg)
{
    bool several = json_is_array(node->json);

    for (const carc_node *item = several ? node->first : node; item;
         item = several ? item->next : NULL) {
        const char *line = carc_read_string(source, item);

        if (svg->length && svg->data[svg->length - 1] != '>')
            carc_text_add(svg, "\n");
        carc_text_add(svg, line ? line : "");
    }
}

/* The line of a list that holds that byte of the joined text, and the byte's offset in it. */
static const carc_node *line_at(const carc_node *node, const char *svg, int *offset)
{
    const carc_node *line = json_is_array(node->json) ? node->first : node;

    for (int begin = 0; line != node && line->next; line = line->next) {
        int end = begin + (int)json_string_length(line->json);
        int taken = end - begin + (end > 0 && svg[end - 1] != '>');

        if (*offset < taken)
            break;
        *offset -= taken;
        begin += taken;
    }
    return line;
}

/* The fragment, which lives as long as `text`, or NULL. */
static const char *read_svg(carc_source *source, const carc_node *node, carc_text *text)
{
    int errors = source->errors;
    int offset = 0;

    if (node)
        read_lines(source, node, text);
    source->no_memory |= text->failed;
    if (!node || text->failed || source->errors > errors)
        return NULL;
    const char *svg = carc_text_data(text);
    const char *fault = carc_fragment_fault(svg, &offset);
    if (!fault)
        return svg;
    node = line_at(node, svg, &offset);
    carc_error(source, node, "bad-value",
               "use only plain shapes, or give a whole SVG document as \"picture\"",
               "the drawing has %s, at byte %d of this text", fault, offset);
    return NULL;
}

static const char *read_name(carc_source *source, const carc_node *node, carc_subject subject,
                             const carc_kept_symbol *list)
{
    const char *name = carc_read_id(source, node, &source->arena);

    if (!name || !carc_symbols_find(list, subject, name))
        return name;
    carc_error(source, node, "repeated-id", "remove one of them",
               "the %s \"%.80s\" has two symbols", keys[subject], name);
    return NULL;
}

static void copy_up_to(symbol_reader *in, int offset)
{
    carc_text_bytes(&in->copy, in->source->plain.data + in->done, (size_t)(offset - in->done));
    in->done = offset;
}

/* A fragment that shows the symbol's picture, and lives as long as `text`; or NULL. A picture
 * cannot take its owner's colour, so a figure's stands on a disc that does. */
static const char *read_picture(symbol_reader *in, const carc_node *symbol, carc_text *text)
{
    carc_source *source = in->source;
    const carc_node *node = carc_member(symbol, "picture");
    const char *url =
        in->read_picture(source, node, CARC_MAX_SYMBOL_PICTURE_BYTES, in->gallery, &source->arena);
    bool figure = carc_member(symbol, "figure");
    int half = figure ? 20 : 50;

    if (carc_member(symbol, "svg"))
        carc_error(source, node, "misplaced-key", "remove one of them",
                   "a symbol has an \"svg\" or a \"picture\", not both");
    if (!url)
        return NULL;
    copy_up_to(in, node->offset);
    carc_text_printf(&in->copy, "\"%s\"", url);
    in->done = node->end;
    carc_text_printf(
        text, "%s<image x='-%d' y='-%d' width='%d' height='%d' href='%s'/>",
        figure ? "<circle r='29' fill='currentColor' stroke='#fff' stroke-width='3.5'/>" : "", half,
        half, 2 * half, 2 * half, url);
    source->no_memory |= text->failed;
    return text->failed ? NULL : text->data;
}

static void read_symbol(symbol_reader *in, const carc_node *node)
{
    carc_source *source = in->source;
    carc_text text = {.allocator = in->arena->allocator};
    carc_symbol symbol = {.svg = in->read_picture && carc_member(node, "picture")
                                     ? read_picture(in, node, &text)
                                     : read_svg(source, carc_require(source, node, "svg"), &text)};
    const char *label = carc_read_string(source, carc_member(node, "label"));
    const carc_node *instead = carc_member(node, "instead-of");
    const char *restyled = carc_read_id(source, instead, in->arena);
    bool named = false;

    carc_unknown_members(source, node, keys, &source->arena);
    carc_read_bool(source, carc_member(node, "turns"), &symbol.turns);
    for (symbol.subject = CARC_OF_MARK; symbol.subject <= CARC_OF_LINK; symbol.subject++) {
        const carc_node *name = carc_member(node, keys[symbol.subject]);

        named |= name != NULL;
        symbol.name = read_name(source, name, symbol.subject, in->list);
        symbol.label = label ? label : symbol.name;
        if (!symbol.name || !symbol.svg)
            continue;
        carc_kept_symbol *kept = carc_symbols_add(&in->list, in->arena, &symbol);
        if (kept)
            kept->instead_of = restyled;
        source->no_memory |= !kept;
    }
    if (instead && !carc_member(node, "mark"))
        carc_error(source, instead, "misplaced-key", "remove it",
                   "only the symbol of a mark can be drawn instead of another mark");
    if (!named)
        carc_error(source, node, "missing-key",
                   "add one of: mark, site, figure, value, counter, link",
                   "the symbol does not say what it pictures");
    carc_text_release(&text);
}

static void read_list(symbol_reader *in, const carc_node *node)
{
    in->copy.allocator = in->arena->allocator;
    in->done = node ? node->offset : 0;
    for (const carc_node *item = carc_items(in->source, node); item; item = item->next)
        if (carc_expect_object(in->source, item))
            read_symbol(in, item);
}

const carc_kept_symbol *carc_symbols_read(carc_source *source, const carc_node *node,
                                          carc_arena *arena)
{
    symbol_reader in = {.source = source, .arena = arena};

    read_list(&in, node);
    carc_text_release(&in.copy);
    return in.list;
}

void carc_load_symbols(carc_loader *loader, const carc_node *node)
{
    const carc_node *list = carc_member(node, "symbols");
    carc_tileset *set = loader->set;
    symbol_reader in = {.source = loader->source,
                        .arena = &set->arena,
                        .gallery = &loader->gallery,
                        .read_picture = loader->further ? loader->further->read_picture : NULL};

    if (carc_item_count(list) > MAX_SYMBOLS) {
        carc_error(in.source, list, "too-large", "use fewer",
                   "more symbols than the limit of %d in one set", MAX_SYMBOLS);
    } else if (list) {
        read_list(&in, list);
        copy_up_to(&in, list->end);
        in.source->no_memory |= in.copy.failed;
        set->symbols = in.list;
        set->symbols_text = carc_arena_string(in.arena, carc_text_data(&in.copy), in.copy.length);
        carc_text_release(&in.copy);
    }
}

/* Whether a rule or the set itself has a mark, site or figure of the name in `guess`. */
static bool is_in_use(const carc_loader *loader, carc_guess *guess)
{
    const carc_pack *pack = loader->set->pack;
    bool found = false;

    for (const carc_known_mark *known = loader->marks; known; known = known->next) {
        const char *name = known->figure ? known->figure : known->name;
        carc_guess_consider(guess, name);
        found |= strcmp(name, guess->typed) == 0;
    }
    for (int i = 0; pack && i < pack->name_count; i++) {
        carc_guess_consider(guess, pack->names[i].name);
        found |= strcmp(pack->names[i].name, guess->typed) == 0;
    }
    return found || carc_tileset_shows(loader->set, guess->typed, false) ||
           carc_tileset_shows(loader->set, guess->typed, true);
}

void carc_check_symbols(carc_loader *loader, const carc_node *node)
{
    const carc_node *list = carc_member(node, "symbols");

    for (const carc_node *item = list ? list->first : NULL; item; item = item->next)
        for (int subject = CARC_OF_MARK; subject <= CARC_OF_FIGURE; subject++) {
            const carc_node *name = carc_member(item, keys[subject]);
            carc_guess guess = {.typed = name ? json_string_value(name->json) : NULL};
            if (guess.typed && !is_in_use(loader, &guess))
                carc_warning(loader->source, name, "unused-name",
                             carc_guess_hint(&guess, "allow \"unused-name\" if another set has it"),
                             "the symbol pictures nothing: there is no %s \"%s\"", keys[subject],
                             guess.typed);
        }
}
