/* JSON as people write it. Jansson parses; a scan beside it gives every value its position. */
#ifndef CARC_SUPPORT_JSON_H
#define CARC_SUPPORT_JSON_H

#include "support/source.h"

/* Reads a file's bytes into `source`. Returns the top value, or NULL if there is none to check.
 * Of a repeated key, which is an error, the last is kept. */
const carc_node *carc_json_parse(carc_source *source, const void *bytes, size_t length);

/* The steps of carc_json_parse. The first fills `source->plain`, and fails past a limit; the second
 * links the values of `source->json`, which was parsed from that, to their places. */
bool carc_json_clean(carc_source *source);
const carc_node *carc_json_locate(carc_source *source);

#endif
