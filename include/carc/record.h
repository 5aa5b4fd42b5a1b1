/* A record: a game with its history, to undo, save and load. */
#ifndef CARC_RECORD_H
#define CARC_RECORD_H

#include <carc/catalog.h>
#include <carc/game.h>

CARC_BEGIN_DECLS

typedef struct carc_record carc_record;

/* A record with no move yet, which keeps its own hold on `rules`. NULL if memory runs out. */
carc_record *carc_record_new(const carc_rules *rules);
void carc_record_free(carc_record *record);

/* Read a record, from memory or from a file, and replay it to its last move. NULL if it has an
 * error or an illegal move. `name` stands for the file in diagnostics, and may be NULL. */
carc_record *carc_record_parse(const carc_catalog *catalog, const char *name, const void *bytes,
                               size_t length, carc_report *report);
carc_record *carc_record_load(const carc_catalog *catalog, const char *path, carc_report *report);

/* Parses a file that may be a tile set or a record. Sets `*set` or `*record`, for the caller to
 * free, and sets the other to NULL. On failure both are NULL. */
bool carc_parse_any(const carc_catalog *catalog, const char *name, const void *bytes, size_t length,
                    carc_tileset **set, carc_record **record, carc_report *report);

/* As carc_parse_any, for `bytes` that were read from `path`. It also reads the picture files that a
 * tile set names, which no other call does, and keeps them in the set. They must lie in the folder
 * of `path` or below. None is read for a set inside a record, or if `path` is NULL or "-". Give
 * NULL for `record` to accept only a tile set. */
bool carc_parse_with_files(const carc_catalog *catalog, const char *path, const void *bytes,
                           size_t length, carc_tileset **set, carc_record **record,
                           carc_report *report);

/* How many tiles a tile set or record has, counting every copy. For a file with errors, it counts
 * those that can be made out. */
int carc_file_tile_count(const carc_catalog *catalog, const void *bytes, size_t length);

/* Appends a tile set or record as UTF-8, with every "fields": "auto" written out. In a tile set it
 * also corrects wrong fields as their diagnostic's hint says, unless that would lose a mark or
 * another key. The rest of the text stays as it is, with its comments and errors. Returns how many
 * tiles have changed, or CARC_NONE if memory runs out. If none has, it appends nothing. */
int carc_file_fix_fields(const carc_catalog *catalog, const void *bytes, size_t length,
                         carc_text *out);

/* Appends the record as JSON, without its seed and the moves that could be redone. False if memory
 * runs out, or if it would be too large to read back; `out` must then be cleared before further
 * use. */
bool carc_record_write(const carc_record *record, carc_text *out);

/* The same with the record's seed, if it has one. Whoever reads that can tell the coming tiles. */
bool carc_record_write_seeded(const carc_record *record, carc_text *out);

/* Writes the record to a file, as safely as carc_text_save. Until the game is over the file holds
 * the seed, so do not give it to the players. */
bool carc_record_save(const carc_record *record, const char *path, carc_report *report);

/* Appends a record without moves, whose "position" is the present state of `game`. Play can go on
 * from it exactly as from `game`. Fails in the middle of a turn. Allocates. */
bool carc_game_write_position(const carc_game *game, carc_text *out, carc_report *report);

/* The record's "meta": any JSON of the app's own, which is saved as it was given. The first call
 * returns NULL if there is none; its result is valid until the second is called. That one copies
 * `json`, or removes the meta for NULL. If `json` is not JSON, it fails and changes nothing. */
const char *carc_record_meta(const carc_record *record);
bool carc_record_set_meta(carc_record *record, const char *json, carc_report *report);

/* The seed for carc_game_deal. A record keeps it so that a saved game resumes with the same tiles
 * to come, but never deals by itself. If it has none, the first call returns false and leaves
 * `*seed` alone. */
bool carc_record_seed(const carc_record *record, uint64_t *seed);
void carc_record_set_seed(carc_record *record, uint64_t seed);

/* The game before the record's first move. A record may start from any position, so replay its
 * moves on a copy of this rather than on a new game. */
const carc_game *carc_record_start(const carc_record *record);

/* Tells `observer` every event from the record's start to its present position, changing nothing.
 * If the start is a position with no tile left, that includes its final scoring. False if memory
 * runs out. */
bool carc_record_retell(const carc_record *record, carc_observer *observer, void *user);

/* The present position. The pointer stays valid while the record lives, and follows each move and
 * undo. */
const carc_game *carc_record_game(const carc_record *record);

/* From now on tells `observer`, or nobody for NULL, what happens in each move played or redone. */
void carc_record_observe(carc_record *record, carc_observer *observer, void *user);

/* Play a move, given as a number or as text, and drop the moves that could be redone. If it is
 * illegal or memory runs out, change nothing. */
bool carc_record_play(carc_record *record, carc_move move, carc_report *report);
bool carc_record_play_text(carc_record *record, const char *text, carc_report *report);

/* How many moves led to the present position. The length also counts those that can be redone. */
int carc_record_position(const carc_record *record);
int carc_record_length(const carc_record *record);

/* Move number `index`, from 0, or 0 past the length. */
carc_move carc_record_move(const carc_record *record, int index);

/* Step back one move, step forward one, or go to the position after `position` moves. False,
 * changing nothing, if there is no such position. None of them allocates. The observer hears only
 * the moves forward. */
bool carc_record_undo(carc_record *record);
bool carc_record_redo(carc_record *record);
bool carc_record_seek(carc_record *record, int position);

/* Whether an undo would take back a move of chance, such as a draw that the players have seen. */
bool carc_record_undo_is_chance(const carc_record *record);

CARC_END_DECLS
#endif
