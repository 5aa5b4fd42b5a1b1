#include "support/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

carc_text *carc_text_new(const carc_allocator *allocator)
{
    carc_allocator kept = carc_allocator_or_default(allocator);
    carc_text *text = carc_allocate(&kept, sizeof *text);

    if (text)
        text->allocator = kept;
    return text;
}

void carc_text_release(carc_text *text)
{
    carc_release(&text->allocator, text->data);
    *text = (carc_text){.allocator = text->allocator};
}

void carc_text_free(carc_text *text)
{
    if (!text)
        return;
    carc_text_release(text);
    carc_release(&text->allocator, text);
}

void carc_text_clear(carc_text *text)
{
    text->length = 0;
    text->failed = false;
}

const char *carc_text_data(const carc_text *text)
{
    return text->length ? text->data : "";
}

size_t carc_text_length(const carc_text *text)
{
    return text->length;
}

char *carc_text_reserve(carc_text *text, size_t more)
{
    if (text->failed)
        return NULL;
    if (text->length + more >= text->capacity) {
        size_t capacity = text->length * 2 + more + 256;
        char *data = carc_grow(&text->allocator, text->data, text->length, capacity);
        if (!data) {
            text->failed = true;
            return NULL;
        }
        text->data = data;
        text->capacity = capacity;
    }
    return text->data + text->length;
}

void carc_text_bytes(carc_text *text, const void *bytes, size_t length)
{
    char *end = carc_text_reserve(text, length);

    if (!end)
        return;
    memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void carc_text_add(carc_text *text, const char *string)
{
    carc_text_bytes(text, string, strlen(string));
}

void carc_text_vprintf(carc_text *text, const char *format, va_list arguments)
{
    va_list again;

    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *end = length < 0 ? NULL : carc_text_reserve(text, (size_t)length);
    if (end)
        text->length += (size_t)vsnprintf(end, (size_t)length + 1, format, arguments);
    else
        text->failed = true;
}

void carc_text_printf(carc_text *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    carc_text_vprintf(text, format, arguments);
    va_end(arguments);
}

void carc_text_decimal(carc_text *text, double number, int places)
{
    long long scale = 1;

    for (int i = 0; i < places; i++)
        scale *= 10;
    long long scaled = llround(fabs(number) * (double)scale);
    long long fraction = scaled % scale;
    carc_text_printf(text, "%s%lld", number < 0 && scaled ? "-" : "", scaled / scale);
    if (fraction == 0)
        return;
    for (; fraction % 10 == 0; fraction /= 10)
        places--;
    carc_text_printf(text, ".%0*lld", places, fraction);
}
