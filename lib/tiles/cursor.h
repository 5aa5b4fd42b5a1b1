/* Steps through XML text, for the readers of symbols and of pictures. */
#ifndef CARC_TILES_CURSOR_H
#define CARC_TILES_CURSOR_H

#include <stdbool.h>
#include <string.h>

#define CARC_XML_BLANKS " \t\r\n"

/* Passes `text` if it comes next. */
static inline bool carc_skip_text(const char **at, const char *text)
{
    bool found = strncmp(*at, text, strlen(text)) == 0;

    *at += found ? strlen(text) : 0;
    return found;
}

/* Passes any white space, and returns whether there was some. */
static inline bool carc_skip_blanks(const char **at)
{
    size_t count = strspn(*at, CARC_XML_BLANKS);

    *at += count;
    return count > 0;
}

#endif
