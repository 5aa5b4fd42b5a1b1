/* The protocol's framing: one request to a line, one reply to a line. */
#include "requests.h"

#include <stdlib.h>
#include <string.h>

/* The second limit bounds jansson's memory, as the library's does for files. */
enum { MAX_LINE = 8 << 20, MAX_PUNCTUATION = 600000 };

typedef struct line {
    char *text;
    size_t length;
    bool oversized;
} line;

/* Reads to the end of the line however long it is. False at the end of the input. */
static bool read_line(line *next)
{
    int punctuation = 0;
    int byte;

    next->length = 0;
    next->oversized = false;
    while ((byte = getchar()) != EOF && byte != '\n') {
        next->oversized |= next->length == MAX_LINE || punctuation > MAX_PUNCTUATION;
        if (next->oversized)
            continue;
        punctuation += byte == ',' || byte == '[' || byte == '{';
        next->text[next->length++] = (char)byte;
    }
    next->text[next->length] = '\0';
    return byte != EOF || next->length > 0;
}

static json_t *reply_to(server *self, const line *next)
{
    size_t mark = strncmp(next->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *request = next->oversized
                          ? NULL
                          : json_loadb(next->text + mark, next->length - mark,
                                       JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    json_t *body;

    if (request) {
        body = answer(self, request);
    } else if (next->oversized) {
        body = refuse("too-large", "the line is longer than 8 MB, or has too many values");
    } else {
        char message[JSON_ERROR_TEXT_LENGTH + 40];
        snprintf(message, sizeof message, "not valid JSON at column %d: %s", error.column,
                 error.text);
        body = refuse("syntax", message);
    }
    json_t *reply = json_pack("{sb sO*}", "ok", !json_object_get(body, "error"), "id",
                              json_object_get(request, "id"));
    json_object_update_new(reply, body);
    json_decref(request);
    return reply;
}

static int run(const cli_args *args)
{
    server self = {.tool = tool_open(args), .text = cli_need(carc_text_new(NULL))};
    line next = {.text = cli_need(malloc(MAX_LINE + 1))};

    while (read_line(&next) && !ferror(stdout)) {
        cli_print_json(reply_to(&self, &next));
        fflush(stdout);
    }
    free(next.text);
    carc_text_free(self.text);
    carc_record_free(self.record);
    carc_report_clear(self.tool.report);
    return tool_close(&self.tool, CLI_OK);
}

const cli_command engine_command = {
    .name = "engine",
    .operands = "",
    .summary = "Serve an app over JSON Lines on standard input and output.",
    .details = "Start with {\"cmd\": \"new\", \"game\": RECORD}. The manual's protocol.md has "
               "every command.",
    .run = run};
