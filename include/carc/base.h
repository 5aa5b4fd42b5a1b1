/* The version, the allocator, and the conventions that every header follows.
 *
 * - Ownership. A call that returns a non-const object (`_new`, `_load`, `_clone` and so on) gives
 *   it to the caller to `_free`, or returns NULL on failure. Every `_free` accepts NULL. A const
 *   pointer is borrowed from the first argument, and lives as long as that does.
 * - Tile sets and rules are shared. Each user has a hold on one, and `_free` gives up the caller's
 *   hold. The object lives until the last hold is gone.
 * - Errors. A call that can fail for several causes takes a `carc_report` last, which may be NULL,
 *   and returns false or NULL. Calls that check or play a move on a game never allocate, so they
 *   return a sentence instead, and NULL on success.
 * - Players, tiles, figures and the like are indices from 0, and CARC_NONE is no index. A query
 *   about something that does not exist answers 0, false, NULL or CARC_NONE.
 * - A call that "lists" fills the caller's buffer as snprintf does: it writes at most `capacity`
 *   items, and returns how many there are. The buffer may be NULL if `capacity` is 0.
 * - A call that "walks" returns one item at a time. Give it 0 as `after` for the first spot, and
 *   then the last result, until it returns 0. For figures, CARC_NONE takes the place of 0.
 * - A struct that the caller fills starts with `size`: set that to its sizeof. Any other member
 *   that is zero takes its default. A struct that the library fills comes by const pointer, and may
 *   grow at its end.
 * - Enums keep their numbers, and may gain members. Text is UTF-8.
 * - Threads. Any number may share an object that they all use as const. Holds may be taken and
 *   given up from any thread. */
#ifndef CARC_BASE_H
#define CARC_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CARC_VERSION "2.0.0"
#define CARC_NONE (-1)
#define CARC_ANY (-2) /* every index at once; only for the calls that mention it */

/* clang-format off */
#ifdef __GNUC__
#define CARC_VISIBLE_ _Pragma("GCC visibility push(default)")
#define CARC_VISIBLE_END_ _Pragma("GCC visibility pop")
#else
#define CARC_VISIBLE_
#define CARC_VISIBLE_END_
#endif
#ifdef __cplusplus
#define CARC_BEGIN_DECLS extern "C" { CARC_VISIBLE_
#define CARC_END_DECLS CARC_VISIBLE_END_ }
#else
#define CARC_BEGIN_DECLS CARC_VISIBLE_
#define CARC_END_DECLS CARC_VISIBLE_END_
#endif
/* clang-format on */

CARC_BEGIN_DECLS

/* The version of the library that is linked, which may be newer than CARC_VERSION. */
const char *carc_version(void);

/* The app's own memory. A call that takes an allocator copies it, and uses malloc and free for
 * NULL. An object inherits the allocator of the object that it is made from. Jansson has its own
 * allocator for the whole process, which the library never sets. */
typedef struct carc_allocator {
    size_t size;
    void *(*allocate)(void *user, size_t bytes); /* aligned as malloc's; NULL on failure */
    void (*release)(void *user, void *block);    /* never given NULL */
    void *user;
} carc_allocator;

CARC_END_DECLS
#endif
