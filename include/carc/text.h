/* A growing buffer: what the library writes (JSON, SVG, HTML, messages) is appended to one. */
#ifndef CARC_TEXT_H
#define CARC_TEXT_H

#include <carc/report.h>

CARC_BEGIN_DECLS

/* Once memory runs out, every call that appends to a text or saves it fails until it is cleared. */
typedef struct carc_text carc_text;

/* An empty text, or NULL if memory runs out. */
carc_text *carc_text_new(const carc_allocator *allocator);
void carc_text_free(carc_text *text);

/* Empties the text. */
void carc_text_clear(carc_text *text);

/* The bytes so far, followed by a zero. Valid until the text changes. */
const char *carc_text_data(const carc_text *text);
size_t carc_text_length(const carc_text *text);

/* Appends `string` with its control characters spelt out, so that it is safe on a terminal. */
bool carc_text_append_printable(carc_text *text, const char *string);

/* Appends a file's bytes, or those of standard input if `path` is NULL. It reads only a little more
 * than the parsers accept, so an endless input cannot exhaust memory. */
bool carc_text_load(carc_text *text, const char *path, carc_report *report);

/* Appends a file's `bytes` as the parsers read them. A byte-order mark is dropped, and the encoding
 * that it names is converted to UTF-8. Other bytes pass unchanged, and a conversion that fails ends
 * in the byte 0xFF, so check that the result is UTF-8. `bytes` must not lie in `text`. False if
 * memory runs out. */
bool carc_text_append_decoded(carc_text *text, const void *bytes, size_t length);

/* Replaces the file at `path` with the text, in one step: after a failure the file has its old
 * contents. It follows symbolic links, and keeps the file's mode. A pipe, a device or a descriptor
 * such as /dev/stdout is written to directly. */
bool carc_text_save(const carc_text *text, const char *path, carc_report *report);

/* Appends a report as a compiler would print it, safe on a terminal. False if memory runs out. */
bool carc_report_write(const carc_report *report, carc_text *out);

CARC_END_DECLS
#endif
