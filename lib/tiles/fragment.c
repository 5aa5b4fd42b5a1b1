/* Checks a symbol's SVG. It accepts only what reads the same as XML and inside HTML, and can do
 * nothing but paint. */
#include "tiles/symbols.h"

#include "support/bounds.h"
#include "tiles/cursor.h"

#include <string.h>

enum { MAX_BYTES = 16 * 1024, MAX_DEPTH = 16 };

static const char *const elements[] = {"g",    "path", "circle",   "ellipse",
                                       "rect", "line", "polyline", "polygon"};

/* clang-format off */
static const char *const attributes[] = {
    "transform", "d", "points", "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry",
    "width", "height", "opacity", "fill", "fill-opacity", "fill-rule", "paint-order", "stroke",
    "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit",
    "stroke-dasharray", "stroke-dashoffset"};
/* clang-format on */
enum { TRANSFORM };

typedef struct reader {
    const char *at;
    int depth, open[MAX_DEPTH];
} reader;

static bool is_in_word(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-';
}

static bool is_plain(char c)
{
    return is_in_word(c) || (c && strchr(CARC_XML_BLANKS ".,#%+", c));
}

/* Passes the next word and returns its index, if it is one of `words`. */
static int read_word(reader *in, const char *const *words, int count)
{
    size_t length = 0;

    while (is_in_word(in->at[length]))
        length++;
    for (int i = 0; i < count; i++)
        if (*words[i] == *in->at && strlen(words[i]) == length && carc_skip_text(&in->at, words[i]))
            return i;
    return CARC_NONE;
}

static const char *read_attribute(reader *in, uint32_t *seen)
{
    int attribute = read_word(in, attributes, CARC_COUNT(attributes));

    if (attribute == CARC_NONE)
        return "an attribute that is neither geometry nor paint";
    if (*seen >> attribute & 1)
        return "an attribute twice";
    *seen |= 1U << attribute;
    carc_skip_blanks(&in->at);
    bool equals = carc_skip_text(&in->at, "=");
    carc_skip_blanks(&in->at);
    const char *quote = *in->at == '"' ? "\"" : "'";
    if (!equals || !carc_skip_text(&in->at, quote))
        return "an attribute without a value in quotes";
    /* Without brackets, a colour cannot be a reference. */
    while (is_plain(*in->at) || (attribute == TRANSFORM && (*in->at == '(' || *in->at == ')')))
        in->at++;
    return carc_skip_text(&in->at, quote) ? NULL
                                          : "a value that is not plain numbers, words or a #colour";
}

static const char *read_tag(reader *in)
{
    if (!carc_skip_text(&in->at, "<"))
        return "text outside a tag";
    bool closes = carc_skip_text(&in->at, "/");
    int element = read_word(in, elements, CARC_COUNT(elements));
    if (element == CARC_NONE)
        return "an element that is not a plain shape";
    if (closes) {
        carc_skip_blanks(&in->at);
        return in->depth && in->open[--in->depth] == element && carc_skip_text(&in->at, ">")
                   ? NULL
                   : "an end tag that does not match";
    }
    for (uint32_t seen = 0;;) {
        bool spaced = carc_skip_blanks(&in->at);

        if (carc_skip_text(&in->at, "/>"))
            return NULL;
        if (carc_skip_text(&in->at, ">"))
            break;
        const char *fault = spaced ? read_attribute(in, &seen) : "a broken tag";
        if (fault)
            return fault;
    }
    if (in->depth == MAX_DEPTH)
        return "elements more than 16 deep";
    in->open[in->depth++] = element;
    return NULL;
}

const char *carc_fragment_fault(const char *svg, int *offset)
{
    reader in = {.at = svg};
    const char *fault = strlen(svg) > MAX_BYTES ? "more than 16 KB" : NULL;

    while (!fault && *in.at)
        fault = carc_skip_blanks(&in.at) ? NULL : read_tag(&in);
    *offset = (int)(in.at - svg);
    return fault || !in.depth ? fault : "an element that is not closed";
}
