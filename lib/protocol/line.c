/* From a line of text to a request, or to a refusal that still has its id. */
#include "protocol/request.h"

#include "support/fields.h"
#include "support/json.h"
#include "support/unicode.h"

#include <string.h>

/* A record fits in, two levels down. */
static const carc_json_size request_limits = {CARC_MAX_REQUEST_BYTES, CARC_MAX_TOKENS,
                                              CARC_MAX_DEPTH + 2};

/* The comma or bracket that ends the value at `at`, or the end of the text. */
static const char *value_end(const char *at)
{
    for (int depth = 0; *at && (depth > 0 || !strchr(",]}", *at)); at = carc_json_token_end(at))
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    return at;
}

/* Where the value of the request's own "id" starts, or NULL. The text need not be JSON. */
static const char *find_id(const char *text)
{
    const char *at = text + strspn(text, CARC_JSON_BLANKS);

    for (char before = '{'; *at == before; before = ',', at = value_end(at)) {
        at += 1 + strspn(at + 1, CARC_JSON_BLANKS);
        if (strncmp(at, "\"id\"", 4) != 0)
            continue;
        at += 4 + strspn(at + 4, CARC_JSON_BLANKS);
        return *at == ':' ? at + 1 + strspn(at + 1, CARC_JSON_BLANKS) : NULL;
    }
    return NULL;
}

/* An id that is fit to print is kept to the byte. */
static void keep_id(carc_request *request, const char *id, size_t length)
{
    size_t printable = 0;

    while (length > 0 && strchr(CARC_JSON_BLANKS, id[length - 1]))
        length--;
    while (printable < length && id[printable] >= ' ' && id[printable] <= '~')
        printable++;
    if (printable == length)
        carc_text_bytes(&request->id, id, length);
    else
        carc_put_json(&request->id, NULL, id, length);
}

/* Keeps the id of a line that is not JSON, if the id by itself is. */
static void rescue_id(carc_request *request, const char *id)
{
    carc_source alone = carc_source_begin(&request->source.arena.allocator, NULL, NULL);
    size_t length = (size_t)(value_end(id) - id);

    carc_text_bytes(&alone.text, id, length);
    if (carc_json_read(&alone, &request_limits, false, &(json_error_t){0}))
        keep_id(request, id, length);
    else if (!alone.errors && !carc_source_ok(&alone))
        carc_refuse_for_memory(request);
    carc_source_end(&alone);
}

static void refuse_syntax(carc_request *request, int position, const char *cause)
{
    const carc_text *text = &request->source.text;
    const char *id = find_id(carc_text_data(text));
    int column = 0;

    if (id)
        rescue_id(request, id);
    for (int i = 0; i < position && (size_t)i < text->length; i++)
        column += !carc_utf8_continues(text->data[i]);
    carc_refuse(request, "syntax", "not valid JSON at column %d: %s", column,
                strspn(text->data, CARC_JSON_BLANKS) == text->length ? "the line is empty" : cause);
}

void carc_request_parse(carc_request *request, const char *text, size_t length)
{
    carc_source *source = &request->source;
    size_t mark = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t error;

    if (length > request_limits.bytes) {
        carc_refuse(request, "too-large", "the line is longer than the limit of 8 MB");
        return;
    }
    carc_text_bytes(&source->text, length ? text + mark : "", length - mark);
    size_t before_zero = strlen(carc_text_data(&source->text));
    if (before_zero < source->text.length) {
        refuse_syntax(request, (int)before_zero + 1, "a zero byte");
        return;
    }
    const carc_node *top = carc_json_read(source, &request_limits, false, &error);
    const carc_diagnostic *repeated = carc_report_get(request->report, 0);
    const carc_node *id = carc_member(top, "id");

    if (*error.text)
        refuse_syntax(request, error.position, error.text);
    else if (!top || (source->errors && !repeated))
        carc_refuse_as_reported(request);
    else if (repeated)
        refuse_syntax(request, repeated->column, repeated->message);
    else if (id)
        keep_id(request, source->plain.data + id->offset, (size_t)(id->end - id->offset));
    request->top = top;
}
