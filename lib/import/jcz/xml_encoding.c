#include "xml_encoding.h"

#include "import/importer.h"
#include "support/bounds.h"

#include <expat.h>
#include <string.h>
#include <strings.h>

enum { NAME_BYTES = 48 };

#ifdef _WIN32 /* which has no iconv */
static bool convert(const char *encoding, const char *bytes, size_t length, carc_text *text)
{
    (void)encoding, (void)bytes, (void)length, (void)text;
    return false;
}
#else
#include <iconv.h>

static bool convert(const char *encoding, const char *bytes, size_t length, carc_text *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    size_t room = 4 * length;
    char *in = carc_unconst(bytes);

    if ((intptr_t)converter == -1)
        return false;
    char *end = carc_text_reserve(text, room);
    if (end) {
        iconv(converter, &in, &length, &end, &room);
        text->length = (size_t)(end - text->data);
    }
    iconv_close(converter);
    return length == 0;
}
#endif

static void on_declaration(void *name, const char *version, const char *encoding, int standalone)
{
    (void)version, (void)standalone;
    snprintf(name, NAME_BYTES, "%s", encoding ? encoding : "");
}

/* Leaves `name` empty unless the file begins, in plain ASCII, with a declaration that has one. */
static void read_declaration(carc_source *source, const char *bytes, size_t length,
                             char name[NAME_BYTES])
{
    const char *end = memchr(bytes, '>', length);
    const char *start = end ? bytes + strspn(bytes, " \t\r\n") : "";
    XML_Parser parser = *start == '<' ? needed(source, XML_ParserCreate("US-ASCII")) : NULL;

    if (!parser)
        return;
    XML_SetUserData(parser, name);
    XML_SetXmlDeclHandler(parser, on_declaration);
    XML_Parse(parser, start, (int)(end + 1 - start), XML_FALSE);
    XML_ParserFree(parser);
}

/* The declaration is plain ASCII and ends with '>', so it can be shown. */
static void blame_declaration(carc_source *source, const char *bytes, const char *declared)
{
    carc_node place = {.offset = (int)strspn(bytes, " \t\r\n")};

    carc_text_bytes(&source->text, bytes, strcspn(bytes, ">") + 1);
    if (!source->text.failed)
        carc_error(source, &place, "not-utf8", "save it as UTF-8, and declare encoding=\"UTF-8\"",
                   "the file cannot be read in the encoding that it declares, \"%s\"", declared);
}

bool xml_decode(carc_source *source, const char *bytes, size_t length)
{
    char declared[NAME_BYTES] = "";
    const char *marked = NULL;
    carc_text text = {.allocator = source->arena.allocator};

    if (length <= CARC_MAX_SET_BYTES)
        read_declaration(source, bytes, length, declared);
    /* Of the Unicode encodings, only UTF-8 has a declaration in plain ASCII. */
    if (!*declared || strncasecmp(declared, "UTF", strlen("UTF")) == 0)
        return carc_source_decode(source, bytes, length, &marked);
    bool converted = convert(declared, bytes, length, &text);
    source->no_memory |= text.failed;
    if (converted)
        carc_source_decode(source, carc_text_data(&text), text.length, &marked);
    else
        blame_declaration(source, bytes, declared);
    carc_text_release(&text);
    return carc_source_ok(source);
}
