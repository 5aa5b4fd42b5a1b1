/* Reads a "picture": a data: URL, the text of an SVG, or the name of a file beside the set. */
#include "support/data_url.h"
#include "support/fields.h"
#include "tiles/picture.h"

#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r\n"

static bool fetch_file(carc_source *source, const carc_node *node, const carc_gallery *gallery,
                       carc_text *bytes)
{
    const char *file = json_string_value(node->json);

    if (strstr(file, "://")) {
        carc_error(source, node, "bad-picture", "save it beside the set, and give its file's name",
                   "a picture is never fetched from an address");
    } else if (!gallery->may_read_files) {
        carc_error(source, node, "bad-picture", "`carc bundle` puts a set's pictures into it",
                   "the picture \"%.80s\" is not in the set, and no file is read here", file);
    } else {
        const char *cause = source->read_beside(source->name, file, CARC_MAX_PICTURE_BYTES, bytes);
        /* A file past the limit has not been read whole, and must stay past it. */
        if (!cause && !bytes->failed && bytes->length <= CARC_MAX_PICTURE_BYTES)
            carc_strip_raster(bytes);
        if (!cause)
            return true;
        carc_error(source, node, "bad-picture",
                   "name a file in the set's folder or below it, such as \"pictures/well.png\"",
                   "the picture \"%.80s\" %s", file, cause);
    }
    return false;
}

static bool fetch(carc_source *source, const carc_node *node, const carc_gallery *gallery,
                  carc_text *bytes)
{
    const char *text = json_string_value(node->json);

    text += strspn(text, BLANKS);
    if (*text == '<') {
        carc_text_add(bytes, text);
    } else if (strncmp(text, "data:", 5) != 0) {
        return fetch_file(source, node, gallery, bytes);
    } else if (!carc_data_url_read(text, bytes)) {
        carc_error(source, node, "bad-picture", "name its file instead, and run `carc bundle`",
                   "the picture is no valid data: URL");
        return false;
    }
    return true;
}

/* Its first bytes decide what a picture is, whatever its name or URL says. */
static carc_picture_facts examine(carc_source *source, const carc_text *bytes)
{
    carc_picture_facts facts = {0};
    const char *start = carc_text_data(bytes);

    if (carc_check_raster(bytes, &facts))
        return facts;
    start += strncmp(start, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (start[strspn(start, BLANKS)] == '<')
        source->no_memory |= !carc_check_svg(bytes, &facts);
    else if (strncmp(start, "\xff\xfe<", 3) == 0 || strncmp(start, "\xfe\xff", 2) == 0)
        facts.fault = "is not in UTF-8";
    else if (strncmp(start, "\x1f\x8b", 2) == 0)
        facts.fault = "is compressed";
    else
        facts.fault = bytes->length ? "is no PNG, JPEG or SVG" : "is empty";
    return facts;
}

static bool is_full(const carc_gallery *gallery)
{
    return gallery->bytes > CARC_MAX_SET_PICTURE_BYTES ||
           gallery->pixels > (int64_t)CARC_MAX_SET_MEGAPIXELS * 1000000;
}

/* The type of a picture that is sound and within the limits, or NULL. */
static const char *admit(carc_source *source, const carc_node *node, const carc_text *bytes,
                         size_t most_bytes, carc_gallery *gallery)
{
    static const char shrink[] = "scale it down, or save it as JPEG; 540 pixels a side print well";
    char place[32] = "";

    if (bytes->length > most_bytes) {
        carc_error(source, node, "too-large", shrink,
                   "the picture is larger than the limit of %d KB", (int)(most_bytes >> 10));
        return NULL;
    }
    carc_picture_facts facts = examine(source, bytes);
    gallery->bytes += bytes->length;
    gallery->pixels += facts.pixels;
    if (source->no_memory)
        return NULL;
    if (facts.line)
        snprintf(place, sizeof place, ", at its line %d", facts.line);
    if (facts.fault)
        carc_error(source, node, "bad-picture",
                   "save it again as PNG, JPEG, or plain SVG with its images embedded",
                   "the picture %s%s", facts.fault, place);
    else if (facts.side > CARC_MAX_PICTURE_SIDE)
        carc_error(source, node, "too-large", shrink,
                   "the picture has a side of %d pixels, more than the limit of %d", facts.side,
                   CARC_MAX_PICTURE_SIDE);
    if (is_full(gallery))
        carc_error(source, node, "too-large", "scale them down, or split the set",
                   "with this one, the set's pictures pass the limit of %d MB or %d megapixels",
                   CARC_MAX_SET_PICTURE_BYTES >> 20, CARC_MAX_SET_MEGAPIXELS);
    return facts.fault ? NULL : facts.type;
}

const char *carc_picture_read(carc_source *source, const carc_node *node, size_t most_bytes,
                              carc_gallery *gallery, carc_arena *arena)
{
    carc_text bytes = {.allocator = arena->allocator}, url = bytes;
    bool fetched = carc_read_string(source, node) && !is_full(gallery) &&
                   fetch(source, node, gallery, &bytes) && !bytes.failed;
    const char *type = fetched ? admit(source, node, &bytes, most_bytes, gallery) : NULL;

    if (type)
        carc_data_url_write(type, &bytes, &url);
    source->no_memory |= bytes.failed || url.failed;
    const char *kept = type && !url.failed ? carc_arena_string(arena, url.data, url.length) : NULL;
    carc_text_release(&bytes);
    carc_text_release(&url);
    return kept;
}
