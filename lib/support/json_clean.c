/* Blanks out comments and trailing commas, keeping every offset, and enforces the limits before
 * jansson spends memory. */
#include "support/json.h"

#include "support/bounds.h"
#include "support/unicode.h"

#include <string.h>

typedef struct cleaner {
    carc_source *source;
    char *text;
    int depth, values;
    char last;   /* the latest character that is not blank */
    char *comma; /* the comma just before here, if a value precedes it */
    unsigned warned;
} cleaner;

enum liberty { COMMENT, TRAILING_COMMA, ODD_SPACE };

static carc_node place_of(const cleaner *state, const char *at)
{
    return (carc_node){.offset = (int)(at - state->text)};
}

/* Blanks `from` up to `to`, with a warning for the first of each kind in the file. */
static char *blank(cleaner *state, enum liberty liberty, char *from, char *to)
{
    static const char *const names[] = {"a comment", "a trailing comma", "a non-ASCII space"};
    carc_node place = place_of(state, from);

    if (!(state->warned >> liberty & 1))
        carc_warning(state->source, &place, "nonstandard-json",
                     "carc reads it, but other programs may not; later ones are not listed",
                     "%s is not standard JSON", names[liberty]);
    state->warned |= 1U << liberty;
    memset(from, ' ', (size_t)(to - from));
    return to;
}

/* The end of the comment or odd space at `at`, which it blanks; `at` itself if there is none. */
static char *skip_filler(cleaner *state, char *at)
{
    const char *after = at;

    if (*at == '#' || (at[0] == '/' && at[1] == '/'))
        return blank(state, COMMENT, at, at + strcspn(at, "\r\n"));
    if (at[0] == '/' && at[1] == '*') {
        for (char *end = at + 2; *end; end++)
            if (end[0] == '*' && end[1] == '/')
                return blank(state, COMMENT, at, end + 2);
        carc_node place = place_of(state, at);
        carc_error(state->source, &place, "cut-off", "end it with */",
                   "the file is cut off inside this comment");
    }
    if ((unsigned char)*at >= 0x80 && carc_is_space(carc_utf8_next(&after)))
        return blank(state, ODD_SPACE, at, at + (after - at));
    return at;
}

static char *skip_string(char *at)
{
    for (at++; *at && *at != '"'; at++)
        if (*at == '\\' && at[1])
            at++;
    return *at ? at + 1 : at;
}

static void check_limits(cleaner *state, const char *at)
{
    carc_node place = place_of(state, at);

    if (state->depth > CARC_MAX_DEPTH)
        carc_error(state->source, &place, "too-large", "look for brackets that are never closed",
                   "lists and objects are nested deeper than the limit of %d", CARC_MAX_DEPTH);
    else if (state->values > CARC_MAX_VALUES)
        carc_error(state->source, &place, "too-large", "split it into smaller files",
                   "the file has more than the limit of %d values", CARC_MAX_VALUES);
}

/* Takes note of the token at `at`, and returns its end or its next byte. */
static char *take_token(cleaner *state, char *at)
{
    bool closes = *at == ']' || *at == '}';
    bool starts_item = state->last == '\0' || strchr("[{,", state->last);

    if (closes && state->comma)
        blank(state, TRAILING_COMMA, state->comma, state->comma + 1);
    state->comma = *at == ',' && !starts_item && state->last != ':' ? at : NULL;
    state->depth += (*at == '[' || *at == '{') - closes;
    state->values += starts_item && !closes;
    state->last = *at;
    check_limits(state, at);
    return *at == '"' ? skip_string(at) : at + 1;
}

bool carc_json_clean(carc_source *source)
{
    carc_text_bytes(&source->plain, source->text.data, source->text.length);
    cleaner state = {.source = source, .text = source->plain.data};

    for (char *at = state.text; carc_source_ok(source) && *(at += strspn(at, " \t\r\n"));) {
        char *end = skip_filler(&state, at);
        at = end > at ? end : take_token(&state, at);
    }
    return carc_source_ok(source);
}
