/* Appending to a text. A failure is remembered in `failed`, so a writer checks once, at its end. */
#ifndef CARC_SUPPORT_TEXT_H
#define CARC_SUPPORT_TEXT_H

#include "support/memory.h"

#include <carc/text.h>
#include <stdarg.h>

/* May live on the stack: zero but for `allocator`, and released with carc_text_release. */
struct carc_text {
    carc_allocator allocator;
    char *data;
    size_t length, capacity;
    bool failed;
};

void carc_text_release(carc_text *text);

/* Makes room for `more` bytes and a zero after the present ones, and returns where they go. */
char *carc_text_reserve(carc_text *text, size_t more);

void carc_text_bytes(carc_text *text, const void *bytes, size_t length);
void carc_text_add(carc_text *text, const char *string);

/* Not for floating point, which would follow the app's locale: use carc_text_decimal. */
void carc_text_printf(carc_text *text, const char *format, ...) CARC_PRINTF(2, 3);
void carc_text_vprintf(carc_text *text, const char *format, va_list arguments) CARC_PRINTF(2, 0);

/* A number with at most `places` decimals (up to 9) and no trailing zeros. */
void carc_text_decimal(carc_text *text, double number, int places);

#endif
