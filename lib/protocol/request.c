/* A request's reply, its refusals and its memory. */
#include "protocol/request.h"

#include <stdio.h>
#include <string.h>

void carc_reply_begin(carc_request *request, bool ok)
{
    carc_put_back(request->out, request->start);
    carc_text_add(request->out, ok ? "{\"ok\": true" : "{\"ok\": false");
    if (request->id.length && !request->id.failed) {
        carc_put_key(request->out, "id");
        carc_text_add(request->out, request->id.data);
    }
}

bool carc_reply_secured(carc_request *request)
{
    return !request->refused && carc_text_reserve(request->out, request->ending.length + 1);
}

static void write_refusal(carc_request *request, const char *code, const char *message)
{
    request->refused = true;
    carc_reply_begin(request, false);
    carc_put_string(request->out, "error", message);
    carc_put_string(request->out, "code", code);
}

void carc_refuse(carc_request *request, const char *code, const char *format, ...)
{
    char message[600];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!request->refused)
        write_refusal(request, code, message);
}

void carc_refuse_for_memory(carc_request *request)
{
    write_refusal(request, "out-of-memory", "memory ran out, and nothing has changed");
}

void carc_refuse_for_no_game(carc_request *request)
{
    carc_refuse(request, "bad-request", "there is no game %s; send \"new\" first",
                request->table_name ? "at that table" : "yet");
}

void carc_put_diagnostics(carc_text *out, const carc_report *report)
{
    const carc_diagnostic *item;

    carc_put_open(out, "diagnostics", '[');
    for (int i = 0; (item = carc_report_get(report, i)); i++) {
        carc_put_open(out, NULL, '{');
        carc_put_string(out, "severity",
                        item->severity == CARC_SEVERITY_WARNING ? "warning" : "error");
        carc_put_string(out, "code", item->code);
        carc_put_string(out, "message", item->message);
        carc_put_int(out, "line", item->line);
        carc_put_int(out, "column", item->column);
        carc_put_string(out, "pointer", item->pointer);
        carc_put_string(out, "hint", item->hint);
        carc_put_close(out, '}');
    }
    carc_put_close(out, ']');
}

void carc_refuse_as_reported(carc_request *request)
{
    const carc_diagnostic *first = NULL;
    const carc_diagnostic *item;

    if (request->refused)
        return;
    for (int i = 0; (item = carc_report_get(request->report, i)); i++)
        if (item->severity > (first ? first->severity : CARC_SEVERITY_WARNING))
            first = item;
    if (!first) {
        carc_refuse_for_memory(request);
        return;
    }
    write_refusal(request, first->code, first->message);
    carc_put_diagnostics(request->out, request->report);
}

void *carc_request_array(carc_request *request, int count, size_t each)
{
    void *block = carc_arena_array(&request->source.arena, count + 1, each);

    if (!block)
        carc_refuse_for_memory(request);
    return block;
}

static void *allocate_watched(void *user, size_t bytes)
{
    carc_request *request = user;
    void *block = carc_allocate(&request->scratch.allocator, bytes);

    request->scratch.failed |= !block;
    return block;
}

static void release_watched(void *user, void *block)
{
    carc_release(&((carc_request *)user)->scratch.allocator, block);
}

carc_text carc_watched_text(carc_request *request)
{
    return (carc_text){
        .allocator = {sizeof(carc_allocator), allocate_watched, release_watched, request}};
}

void carc_put_written(carc_request *request, const char *key, carc_text *file)
{
    if (file->failed)
        carc_refuse(request, "too-large",
                    "it is past the limits of a file, so it could not be read again");
    else
        carc_put_json(request->out, key, file->data, file->length);
    carc_text_release(file);
}
