/* The protocol: a JSON request in, a JSON reply out. docs/protocol.md has the requests.
 *
 * A session touches no file, and starts no thread unless its definition allows it. */
#ifndef CARC_SESSION_H
#define CARC_SESSION_H

#include <carc/record.h>

/* A later release may take more: the reply to `catalog` has the linked library's `limits`. */
#define CARC_MAX_REQUEST_BYTES (8 << 20)

CARC_BEGIN_DECLS

/* Any number of games, each at a named table. One thread at a time may use a session. */
typedef struct carc_session carc_session;

/* No callback may use the session. Each may be NULL. */
typedef struct carc_session_def {
    size_t size;
    /* Leave it at 0, and each game without a seed of its own gets a secret one from the operating
     * system. Any other number decides those seeds, so that a test can be repeated. */
    uint64_t seed;
    int max_tables; /* how many may be open at once; default 100,000 */
    /* How many searches may run in the background at once. Each has its own thread, which calls
     * `send`, `cancelled` and the allocator. With 0, or without `send`, searches run in the calling
     * thread. */
    int max_searches;
    /* Is given each line that carc_session_answer does not return: progress, and the reply of a
     * background search. */
    void (*send)(void *user, const char *line);
    /* Asked often during a search. True ends it with the best result so far. */
    bool (*cancelled)(void *user);
    /* Carries out "save", as carc_record_save does. Without it that request is refused. */
    bool (*save)(void *user, const carc_record *record, const char *path, carc_report *report);
    void *user;
} carc_session_def;

/* A session that uses `catalog`, which must outlive it, and that one's allocator. NULL for `def` is
 * all defaults. Returns NULL if memory runs out or `def` is not valid. */
carc_session *carc_session_new(const carc_catalog *catalog, const carc_session_def *def);

/* Stops the background searches, which still send their replies, and frees the session. */
void carc_session_free(carc_session *session);

/* Appends the reply to `request`: one line of ASCII, without a line break. It is empty only if the
 * request has started a background search. A request that is refused changes nothing. Returns false
 * if memory does not suffice even for a refusal. */
bool carc_session_answer(carc_session *session, const char *request, size_t length,
                         carc_text *reply);

CARC_END_DECLS
#endif
