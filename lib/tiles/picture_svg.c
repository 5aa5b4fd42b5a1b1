/* Reads an SVG document as XML, and has its content checked. Each reader returns a fault or NULL.
 */
#include "support/guess.h"
#include "support/names.h"
#include "support/unicode.h"
#include "tiles/cursor.h"
#include "tiles/svg_content.h"
#include "tiles/svg_reuse.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 100, MAX_NAMES = 200, DRAWN_PER_BYTE = 20 };

static const char broken[] = "is not well-formed XML";

typedef carc_xml_name name;

/* A few names, by their hashes. */
typedef struct name_set {
    int count;
    uint64_t hashes[MAX_NAMES];
} name_set;

typedef struct reader {
    const char *at;
    carc_svg_content content;
    carc_text value, style;
    name_set declared, used; /* prefixes */
    int depth;
    struct {
        uint64_t name;
        int part;
        bool style;
    } open[MAX_DEPTH];
} reader;

/* Unlike carc_text_clear, it remembers a failure. */
static void empty(carc_text *text)
{
    if (!text->failed)
        carc_text_clear(text);
}

static bool has(const name_set *set, uint64_t hash)
{
    for (int i = 0; i < set->count; i++)
        if (set->hashes[i] == hash)
            return true;
    return false;
}

/* False if the set has it already, or is full. */
static bool add(name_set *set, const char *text)
{
    uint64_t hash = carc_hash_string(text);
    bool fresh = set->count < MAX_NAMES && !has(set, hash);

    if (fresh)
        set->hashes[set->count++] = hash;
    return fresh;
}

/* Passes `end`, and appends what comes before it to `kept`, unless that is NULL. */
static const char *read_past(reader *in, const char *end, carc_text *kept)
{
    for (; *in->at; in->at++) {
        if (carc_skip_text(&in->at, end))
            return NULL;
        if (kept)
            carc_text_bytes(kept, in->at, 1);
    }
    return broken;
}

static bool read_name(reader *in, name *found)
{
    size_t length = strcspn(in->at, CARC_XML_BLANKS "<>/=&'\"?![]();,");

    if (!length || length >= sizeof found->whole)
        return false;
    *found = (name){0};
    memcpy(found->whole, in->at, length);
    in->at += length;
    char *colon = strchr(found->whole, ':');
    if (colon) {
        *colon = '\0';
        add(&in->used, found->whole);
        *colon = ':';
        found->local = (int)(colon + 1 - found->whole);
    }
    return true;
}

static bool read_entity(reader *in, carc_text *out)
{
    static const char *const entities[][2] = {
        {"&lt;", "<"}, {"&gt;", ">"}, {"&amp;", "&"}, {"&quot;", "\""}, {"&apos;", "'"}};

    for (int i = 0; i < CARC_COUNT(entities); i++)
        if (carc_skip_text(&in->at, entities[i][0])) {
            carc_text_add(out, entities[i][1]);
            return true;
        }
    int base = carc_skip_text(&in->at, "&#x") ? 16 : carc_skip_text(&in->at, "&#") ? 10 : 0;
    size_t digits = strspn(in->at, base == 16 ? "0123456789abcdefABCDEF" : "0123456789");
    long character = base && digits ? strtol(in->at, NULL, base) : 0;
    if (in->at[digits] != ';' || character < '\t' || character > 0x10ffff)
        return false;
    in->at += digits + 1;
    carc_text_character(out, (int)character);
    return true;
}

/* Appends the characters up to one of `stops`, which has "&". */
static const char *read_text(reader *in, const char *stops, carc_text *out)
{
    for (;;) {
        size_t length = strcspn(in->at, stops);

        carc_text_bytes(out, in->at, length);
        if (*(in->at += length) != '&')
            return NULL;
        if (!read_entity(in, out))
            return "has an \"&\" that XML does not know";
    }
}

static const char *read_attribute(reader *in, name_set *seen, int part)
{
    name key;

    if (!read_name(in, &key) || !add(seen, key.whole))
        return broken;
    carc_skip_blanks(&in->at);
    bool equals = carc_skip_text(&in->at, "=");
    carc_skip_blanks(&in->at);
    const char *stops = carc_skip_text(&in->at, "'")    ? "<&'"
                        : carc_skip_text(&in->at, "\"") ? "<&\""
                                                        : NULL;
    if (!equals || !stops)
        return broken;
    empty(&in->value);
    const char *fault = read_text(in, stops, &in->value);
    if (fault || !carc_skip_text(&in->at, stops + 2))
        return fault ? fault : broken;
    if (carc_begins(key.whole, "xmlns"))
        add(&in->declared, key.local ? key.whole + key.local : carc_text_data(&in->value));
    return carc_svg_check_attribute(&in->content, &key, &in->value, part);
}

/* Without these, a browser shows nothing, or does not scale it. */
static const char *check_root(const reader *in, const name *tag, const name_set *seen)
{
    if (strcmp(tag->whole, "svg") != 0)
        return "is XML or HTML, but not SVG";
    if (!has(&in->declared, carc_hash_string("http://www.w3.org/2000/svg")))
        return "lacks xmlns=\"http://www.w3.org/2000/svg\"";
    if (!has(seen, carc_hash_string("viewBox")) &&
        !(has(seen, carc_hash_string("width")) && has(seen, carc_hash_string("height"))))
        return "has neither a viewBox nor a width and height";
    return NULL;
}

static const char *close_element(reader *in)
{
    carc_svg_part *part = carc_svg_part_at(&in->content.parts, in->open[--in->depth].part);

    if (part)
        part->end = carc_svg_part_count(&in->content.parts);
    if (!in->open[in->depth].style)
        return NULL;
    const char *fault = carc_svg_check_style(&in->content, &in->style);
    empty(&in->style);
    return fault;
}

static const char *read_start_tag(reader *in)
{
    name_set seen = {0};
    name tag;

    if (!read_name(in, &tag) || (!in->depth && carc_svg_part_count(&in->content.parts)))
        return broken;
    if (in->depth == MAX_DEPTH)
        return "has elements more than 100 deep";
    const char *fault = carc_svg_check_element(tag.whole + tag.local);
    int part = carc_svg_add_part(&in->content.parts, NULL);
    in->open[in->depth].name = carc_hash_string(tag.whole);
    in->open[in->depth].part = part;
    in->open[in->depth++].style = carc_same_word(tag.whole + tag.local, "style");
    while (!fault && carc_skip_blanks(&in->at) && *in->at != '/' && *in->at != '>')
        fault = read_attribute(in, &seen, part);
    if (!fault && in->depth == 1)
        fault = check_root(in, &tag, &seen);
    return fault                           ? fault
           : carc_skip_text(&in->at, "/>") ? close_element(in)
           : carc_skip_text(&in->at, ">")  ? NULL
                                           : broken;
}

static const char *read_end_tag(reader *in)
{
    name tag;
    bool matches = in->depth && read_name(in, &tag) &&
                   in->open[in->depth - 1].name == carc_hash_string(tag.whole);

    carc_skip_blanks(&in->at);
    return matches && carc_skip_text(&in->at, ">") ? close_element(in) : broken;
}

static const char *read_doctype(reader *in)
{
    empty(&in->value);
    const char *fault = read_past(in, ">", &in->value);

    return fault ? fault : carc_svg_check_doctype(carc_text_data(&in->value));
}

static const char *read_instruction(reader *in)
{
    name target;

    if (!read_name(in, &target) || carc_same_word(target.whole, "xml"))
        return broken;
    return carc_begins(target.whole, "xml-") ? carc_svg_outside : read_past(in, "?>", NULL);
}

static const char *read_next(reader *in)
{
    bool styled = in->depth && in->open[in->depth - 1].style;

    if (carc_skip_text(&in->at, "<!--"))
        return read_past(in, "-->", NULL);
    if (carc_skip_text(&in->at, "<?"))
        return read_instruction(in);
    if (!carc_svg_part_count(&in->content.parts) && carc_skip_text(&in->at, "<!DOCTYPE"))
        return read_doctype(in);
    if (in->depth && carc_skip_text(&in->at, "<![CDATA["))
        return read_past(in, "]]>", styled ? &in->style : NULL);
    if (carc_skip_text(&in->at, "</"))
        return read_end_tag(in);
    if (carc_skip_text(&in->at, "<"))
        return styled ? broken : read_start_tag(in);
    if (!in->depth)
        return carc_skip_blanks(&in->at) ? NULL : broken;
    empty(&in->value);
    return read_text(in, "<&", styled ? &in->style : &in->value);
}

/* Only encodings in which markup reads as it does in ASCII can be checked. */
static const char *read_declaration(reader *in)
{
    static const char unreadable[] = "is not in UTF-8";
    const char *start = in->at;

    carc_skip_text(&in->at, "\xef\xbb\xbf");
    if (strncmp(in->at, "<?xml", 5) == 0 && strspn(in->at + 5, CARC_XML_BLANKS) &&
        read_past(in, "?>", &in->value))
        return broken;
    const char *encoding = strstr(carc_text_data(&in->value), "encoding");
    encoding = encoding ? encoding + 8 + strspn(encoding + 8, CARC_XML_BLANKS "='\"") : "utf-8";
    if (carc_begins(encoding, "iso-8859-") || carc_begins(encoding, "windows-125") ||
        carc_begins(encoding, "us-ascii"))
        return NULL;
    return carc_begins(encoding, "utf-8") && carc_utf8_valid(start) ? NULL : unreadable;
}

static const char *read_document(reader *in, const carc_text *bytes)
{
    const char *fault = read_declaration(in);

    add(&in->declared, "xml");
    add(&in->declared, "xmlns");
    while (!fault && *in->at && !in->content.parts.failed)
        fault = read_next(in);
    if (fault || in->content.parts.failed)
        return fault;
    if (in->depth || !carc_svg_part_count(&in->content.parts) ||
        in->at != bytes->data + bytes->length)
        return broken;
    in->at = NULL; /* what follows is about no one line */
    for (int i = 0; i < in->used.count; i++)
        if (!has(&in->declared, in->used.hashes[i]))
            return "uses a prefix, such as xlink:, that no xmlns declares";
    return carc_svg_draws_at_most(&in->content.parts, (int64_t)bytes->length * DRAWN_PER_BYTE)
               ? NULL
               : "reuses its parts too often, or in a circle";
}

bool carc_check_svg(const carc_text *bytes, carc_picture_facts *facts)
{
    carc_text none = {.allocator = bytes->allocator};
    reader in = {
        .at = carc_text_data(bytes), .content = {facts, none}, .value = none, .style = none};

    facts->fault = read_document(&in, bytes);
    facts->type = "image/svg+xml";
    facts->line = in.at != NULL;
    for (const char *at = bytes->data; in.at && at < in.at; at++)
        facts->line += *at == '\n';
    bool failed = in.value.failed || in.style.failed || in.content.parts.failed;
    carc_text_release(&in.value);
    carc_text_release(&in.style);
    carc_text_release(&in.content.parts);
    return !failed;
}
