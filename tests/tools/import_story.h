/* Short saves for carc-import, written message by message with ' for ". */
#ifndef TESTS_TOOLS_IMPORT_STORY_H
#define TESTS_TOOLS_IMPORT_STORY_H

#include "harness/test.h"

#define MESSAGE(type, payload) "{'type': '" type "', 'payload': {" payload "}},"
#define AT(x, y, feature, location)                                                                \
    "{'position': [" #x ", " #y "], 'feature': '" #feature "', 'location': '" #location "'}"
#define TILE(id, x, y, degrees)                                                                    \
    MESSAGE("PLACE_TILE",                                                                          \
            "'tileId': '" id "', 'position': [" #x ", " #y "], 'rotation': 'R" #degrees "'")
#define PUT(id, pointer) MESSAGE("DEPLOY_MEEPLE", "'meepleId': '" id "', 'pointer': " pointer)
#define TOKEN(token, pointer) MESSAGE("PLACE_TOKEN", "'token': '" token "', 'pointer': " pointer)
#define PASS MESSAGE("PASS", "")
#define COMMIT MESSAGE("COMMIT", "")
#define RANSOM MESSAGE("PAY_RANSOM", "'meepleId': '0.small.1'")
#define TURN(id, x, y, degrees) TILE(id, x, y, degrees) PASS COMMIT
#define CLAIM(id, x, y, degrees, figure, feature, location)                                        \
    TILE(id, x, y, degrees) PUT(figure, AT(x, y, feature, location)) COMMIT

#define NOTES(members) ", 'gameAnnotations': {" members "}"

typedef struct story {
    const char *sets, *elements; /* beside the base game's, each after a comma */
    const char *setup, *top;     /* more members, likewise */
    const char *messages;
    const char *expected; /* the end of the record's moves, its scores, or words of the error */
} story;

/* Leaves the record in $SCRATCH/record.json. */
outcome import(const story *save);

/* Import it, and check that the record's moves end as expected, or that the error has those words.
 */
void check_imported(const story *save);
void check_refused(const story *save);

/* What JCloisterZone calls a tile of this game. */
const char *jcz_id(const carc_game *of, int tile);

#endif
