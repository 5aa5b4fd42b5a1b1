#include "wrapped_text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 2048, LEAST_COLUMNS = 50, LEAST_ROWS = 16, MOST = 500 };

static int within(int least, int value)
{
    return value < least ? least : value > MOST ? MOST : value;
}

terminal_size measure_terminal(void)
{
    int columns;
    int rows;

    if (cli_measure_terminal(&columns, &rows))
        return (terminal_size){within(LEAST_COLUMNS, columns), within(LEAST_ROWS, rows)};
    return (terminal_size){80, 24};
}

/* The bytes that fit in `width` columns. From U+3000 on, most characters take two. */
static size_t fitting(const char *text, int width)
{
    size_t length = 0;

    for (; text[length]; length++) {
        unsigned char byte = (unsigned char)text[length];
        if ((width -= byte >= 0xe3 ? 2 : (byte & 0xc0) != 0x80) < 0)
            break;
    }
    return length;
}

static size_t first_line(const char *text, int width)
{
    size_t most = fitting(text, width);

    for (int any_space = 0; text[most] && any_space < 2; any_space++)
        for (size_t at = most; at > most / 3; at--)
            if (text[at] == ' ' && (any_space || text[at - 1] == ','))
                return at;
    return most;
}

CLI_PRINTF(2, 0) static void add(wrapped_text *self, const char *format, va_list arguments)
{
    char raw[LONGEST];

    vsnprintf(raw, sizeof raw, format, arguments);
    carc_text *safe = cli_printable(raw);
    const char *text = carc_text_data(safe);
    for (int indent = 0; *text; indent = 2) {
        size_t length = first_line(text, self->width - indent);
        char *line = cli_need(malloc(length + 3));
        snprintf(line, length + 3, "%*s%.*s", indent, "", (int)length, text);
        self->items = cli_need(realloc(self->items, ((size_t)self->count + 1) * sizeof(char *)));
        self->items[self->count++] = line;
        text += length + strspn(text + length, " ");
    }
    carc_text_free(safe);
}

void wrapped_add(wrapped_text *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(self, format, arguments);
    va_end(arguments);
}

void wrapped_release(wrapped_text *self)
{
    for (int i = 0; i < self->count; i++)
        free(self->items[i]);
    free(self->items);
    *self = (wrapped_text){.width = self->width};
}

void wrapped_print(wrapped_text *self)
{
    for (int i = 0; i < self->count; i++)
        puts(self->items[i]);
    wrapped_release(self);
}

int print_wrapped(const char *format, ...)
{
    wrapped_text wrapped = {.width = measure_terminal().columns};
    va_list arguments;

    va_start(arguments, format);
    add(&wrapped, format, arguments);
    va_end(arguments);
    int count = wrapped.count;
    wrapped_print(&wrapped);
    return count;
}

void print_cut(const char *text, int width)
{
    carc_text *safe = cli_printable(text);

    printf("%.*s", (int)fitting(carc_text_data(safe), width), carc_text_data(safe));
    carc_text_free(safe);
}
