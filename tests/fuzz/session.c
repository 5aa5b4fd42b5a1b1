/* Each line gets one line of JSON back, and one that is refused leaves the game as it was. */
#include "fuzz/fuzz.h"

#include <carc/session.h>
#include <jansson.h>

enum { MOST_LINES = 24 };

static bool at_once(void *user)
{
    (void)user;
    return true;
}

static void check_line(void *user, const char *line)
{
    json_t *reply = json_loads(line, JSON_DECODE_INT_AS_REAL, NULL);

    (void)user;
    MUST(json_is_object(reply));
    for (const char *at = line; *at; at++)
        MUST(*at >= ' ' && *at <= '~');
    MUST(!strstr(line, "\"code\": \"out-of-memory\""));
    json_decref(reply);
}

static const char *ask(carc_session *session, const char *request, size_t length, carc_text *reply)
{
    carc_text_clear(reply);
    MUST(carc_session_answer(session, request, length, reply));
    if (carc_text_length(reply))
        check_line(NULL, carc_text_data(reply));
    return carc_text_data(reply);
}

/* A playtest may rightly take longer than the fuzzer waits. */
static bool is_long_playtest(const char *line, size_t length)
{
    json_t *request = json_loadb(line, length, JSON_DECODE_INT_AS_REAL, NULL);
    const char *command = json_string_value(json_object_get(request, "cmd"));
    const json_t *games = json_object_get(request, "games");
    bool slow = command && strcmp(command, "playtest") == 0 &&
                (!json_is_number(games) || json_number_value(games) > 2);

    json_decref(request);
    return slow;
}

static void note_state(carc_session *session, carc_text *state)
{
    static const char request[] = "{\"cmd\": \"state\"}";

    carc_text_clear(state);
    MUST(carc_session_answer(session, request, strlen(request), state));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    carc_session_def def = {.size = sizeof def,
                            .max_tables = 3,
                            .max_searches = 2,
                            .send = check_line,
                            .cancelled = at_once};
    carc_session *session = carc_session_new(fuzz_catalog(), &def);
    carc_text *before = carc_text_new(NULL);
    carc_text *reply = carc_text_new(NULL);

    note_state(session, before);
    for (size_t at = 0, end = 0, lines = 0; at < length && lines < MOST_LINES;
         at = ++end, lines++) {
        const char *line = (const char *)bytes + at;
        while (end < length && bytes[end] != '\n')
            end++;
        if (is_long_playtest(line, end - at))
            continue;
        bool refused = strncmp(ask(session, line, end - at, reply), "{\"ok\": false", 12) == 0;
        note_state(session, refused ? reply : before);
        MUST(!refused || strcmp(carc_text_data(reply), carc_text_data(before)) == 0);
    }
    carc_session_free(session);
    carc_text_free(before);
    carc_text_free(reply);
    return 0;
}
