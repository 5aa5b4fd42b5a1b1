#include "support/escape.h"

#include "support/unicode.h"

static int next_character(const char **at)
{
    int character = carc_utf8_next(at);

    return character == CARC_NONE ? CARC_REPLACEMENT : character;
}

bool carc_text_append_printable(carc_text *text, const char *string)
{
    while (*string) {
        int character = next_character(&string);
        if (carc_is_control(character))
            carc_text_printf(text, "\\u%04x", (unsigned)character);
        else
            carc_text_character(text, character);
    }
    return !text->failed;
}

void carc_text_json(carc_text *text, const char *string)
{
    carc_text_add(text, "\"");
    while (*string) {
        int character = next_character(&string);
        if (character == '"' || character == '\\')
            carc_text_printf(text, "\\%c", character);
        else if (carc_is_control(character) || character == '<')
            carc_text_printf(text, "\\u%04x", (unsigned)character);
        else
            carc_text_character(text, character);
    }
    carc_text_add(text, "\"");
}

void carc_text_json_list(carc_text *text, const char *const *strings, int count)
{
    carc_text_add(text, "[");
    for (int i = 0; i < count; i++) {
        carc_text_add(text, i ? ", " : "");
        carc_text_json(text, strings[i]);
    }
    carc_text_add(text, "]");
}

void carc_text_xml(carc_text *text, const char *string)
{
    while (*string) {
        int character = next_character(&string);
        if (character == '<' || character == '>' || character == '&' || character == '"' ||
            character == '\'')
            carc_text_printf(text, "&#%d;", character);
        else
            carc_text_character(text, carc_is_control(character) ? CARC_REPLACEMENT : character);
    }
}
