/* Each allocation fails in turn, and the session goes on as if the request had not been made. */
#include "protocol/client.h"

#define SET                                                                                        \
    "{'format': 'carc-tiles', 'version': 2, 'id': 'x', 'start': 'R', 'tiles': [{'id': 'R', "       \
    "'count': 9, 'fields': 'auto', 'segments': [{'type': 'road', 'at': ['E', 'W']}]}]}"
#define GAME "'format': 'carc-game', 'version': 2, 'players': ['A', 'B'], 'sets': [" SET "]"

static const char *const requests[] = {
    ("'new', 'seed': 1, 'events': true, 'game': {" GAME ", 'moves': ['draw R']}"),
    ("'new', 'table': 'b', 'rules': {'sets': [" SET "], 'options': {'meeples': 3}}"),
    ("'new', 'game': {" GAME ", 'moves': [], 'position': {'board': [{'tile': 'R', 'cell': [0, 0], "
     "'rotation': 0}]}}"),
    "'play', 'move': 'put meeple road:E'",
    "'play', 'move': 'draw R'",
    "'play', 'move': 'resign 1'",
    "'deal'",
    "'undo'",
    "'redo'",
    "'seek', 'to': 0",
    "'history', 'events': true",
    "'legal', 'points': true",
    "'state', 'details': true",
    "'preview', 'move': 'pass'",
    "'best', 'bot': 'mcts:5'",
    "'best', 'bot': 'expert:1'",
    "'analyse', 'bot': 'expert:1', 'html': true",
    "'stop'",
    "'feature', 'spot': 'road:E'",
    "'fits', 'cell': [2, 0]",
    "'cells'",
    "'scores'",
    "'record'",
    "'meta', 'meta': [1.5]",
    "'position'",
    "'tiles', 'outlines': true",
    ("'set', 'set': " SET),
    "'render'",
    "'render', 'html': true",
    ("'render', 'tile': 'R', 'set': " SET),
    ("'tiles', 'tile': 'ABBEY', 'rules': {'sets': [" SET "], 'expansions': ['abbey-mayor']}"),
    "'symbols'",
    "'pieces'",
    "'rules'",
    "'catalog'",
    ("'validate', 'file': " SET),
    "'playtest', 'games': 2",
    "'close'",
    "'dance'",
    "'state',"};

typedef struct ration {
    int until_failure, held;
} ration;

static void *allocate_rationed(void *user, size_t bytes)
{
    ration *self = user;

    if (--self->until_failure == 0)
        return NULL;
    self->held++;
    return malloc(bytes);
}

static void release_rationed(void *user, void *block)
{
    ((ration *)user)->held--;
    free(block);
}

/* Lets allocation number `failing` fail, in a reply that starts empty. */
static const char *answer(carc_session *session, const carc_allocator *allocator,
                          const char *command, int failing)
{
    const char *request = quoted(format("{'id': 1, 'x': 2, 'cmd': %s}", command));
    carc_text *reply = carc_text_new(allocator);
    ration *supply = allocator->user;

    supply->until_failure = failing;
    REQUIRE(carc_session_answer(session, request, strlen(request), reply));
    const char *text = format("%s", carc_text_data(reply));
    carc_text_free(reply);
    return text;
}

static const char *snapshot(carc_session *session, const carc_allocator *allocator)
{
    return format("%s %s %s", answer(session, allocator, "'record'", 0),
                  answer(session, allocator, "'history'", 0),
                  answer(session, allocator, "'state', 'table': 'b'", 0));
}

static carc_session *begin(const carc_catalog *own, const carc_allocator *allocator)
{
    carc_session *session = carc_session_new(own, NULL);

    answer(session, allocator,
           "'new', 'game': {" GAME ", 'moves': ['draw R', 'place 1,0 0', 'pass', 'draw R']}", 0);
    assert_has(answer(session, allocator, "'seek', 'to': 2", 0), "\"ok\": true");
    return session;
}

TEST_EACH(a_request_without_memory_is_refused_as_that_and_changes_nothing, COUNT(requests))
{
    ration supply = {0};
    carc_allocator allocator = {sizeof allocator, allocate_rationed, release_rationed, &supply};
    carc_catalog *own = carc_catalog_new(&allocator);
    carc_session *session = begin(own, &allocator);
    const char *before = snapshot(session, &allocator);
    const char *expected = answer(session, &allocator, requests[_i], 0);
    int refusals = 0;

    for (int failing = 1, spared = 0; !spared; failing++) {
        carc_session_free(session);
        session = begin(own, &allocator);
        const char *reply = answer(session, &allocator, requests[_i], failing);
        spared = supply.until_failure > 0;
        supply.until_failure = 0;
        if (strcmp(reply, expected) == 0)
            continue;
        ck_assert_msg(!spared && strstr(reply, "\"code\": \"out-of-memory\""), "%s, %d: %.300s",
                      requests[_i], failing, reply);
        ck_assert_str_eq(snapshot(session, &allocator), before);
        refusals++;
    }
    ck_assert_int_gt(refusals, 2);
    carc_session_free(session);
    for (int failing = 1; failing <= 2; failing++) {
        supply.until_failure = failing;
        ck_assert(!carc_session_new(own, NULL));
    }
    carc_catalog_free(own);
    ck_assert_int_eq(supply.held, 0);
}
