/* JSON as people write it. One pass finds the places, the comments and the size; jansson parses. */
#ifndef CARC_SUPPORT_JSON_H
#define CARC_SUPPORT_JSON_H

#include "support/source.h"

#define CARC_JSON_BLANKS " \t\r\n"

/* Reads a file's bytes into `source`. Returns the top value, or NULL if there is none to check.
 * Of a repeated key, which is an error, the last is kept. */
const carc_node *carc_json_parse(carc_source *source, const void *bytes, size_t length);

/* The same for the UTF-8 in `source->text`, with comments and the like only if `lenient`. It
 * reports no syntax error, but leaves that in `error`, whose text is otherwise empty. */
const carc_node *carc_json_read(carc_source *source, const carc_json_size *limits, bool lenient,
                                json_error_t *error);

/* Its first step, on `source->plain`. The nodes still lack their values and keys. */
carc_node *carc_json_scan(carc_source *source, const carc_json_size *limits, bool lenient);

/* The one way into jansson's parser, which it runs in the C locale. `size` has the text's bytes and
 * at least its tokens. Without the memory for that much it returns NULL and leaves `error` alone.
 */
json_t *carc_json_load(const char *text, carc_json_size size, size_t flags, json_error_t *error);

/* The end of the string, word, number or other character at `at`. */
const char *carc_json_token_end(const char *at);

/* Reports the cause of a syntax error in `source->plain` as people would recognise it. */
void carc_json_explain(carc_source *source, const json_error_t *error);

/* The limits of a tile set, a board or an app's `meta`, and of a record, which has room for one. */
extern const carc_json_size carc_set_limits, carc_record_limits;

/* What is wrong with a size, such as "is larger than the limit of 8 MB". */
typedef struct carc_excess {
    char text[80]; /* empty if nothing is */
} carc_excess;

carc_excess carc_json_excess(carc_json_size size, const carc_json_size *limits);

/* Whether the file that was read is within the limits of a set. If not, reports that at `top`. */
bool carc_json_expect_small(carc_source *source, const carc_node *top);

/* The excess of the JSON that `text` has from `start` on, which is taken out again if there is one.
 * If it has too many bytes, it first loses its layout and its needless escapes. */
carc_excess carc_json_fit(carc_text *text, size_t start, const carc_json_size *limits);

#endif
