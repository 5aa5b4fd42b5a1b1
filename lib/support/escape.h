/* Keeping users' text as text in JSON, SVG and HTML. The terminal's form is in <carc/text.h>. */
#ifndef CARC_SUPPORT_ESCAPE_H
#define CARC_SUPPORT_ESCAPE_H

#include "support/text.h"

/* A JSON string with its quotes, which is also safe inside an HTML script element. */
void carc_text_json(carc_text *text, const char *string);

/* A JSON list of strings, on one line. */
void carc_text_json_list(carc_text *text, const char *const *strings, int count);

/* Character data, or an attribute's value, in XML or HTML. */
void carc_text_xml(carc_text *text, const char *string);

#endif
