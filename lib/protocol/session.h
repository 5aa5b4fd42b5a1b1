/* The session, and the handlers of its requests by the file that has them. */
#ifndef CARC_PROTOCOL_SESSION_H
#define CARC_PROTOCOL_SESSION_H

#include "protocol/request.h"
#include "protocol/tables.h"

#include <carc/random.h>

enum { CARC_MAX_BUDGET = 1000000000, CARC_MAX_PLAYTEST_GAMES = 10000 };

struct carc_session {
    const carc_catalog *catalog;
    carc_session_def def;
    carc_tables tables;
    carc_report *report;
    carc_random seeds;
    struct carc_search *searches; /* in the background, or ended there and not yet joined */
};

/* opening.c */
carc_handler carc_answer_new, carc_answer_close;

/* The request's "set"; and its "rules", or else its table's. NULL with the request refused. */
const carc_tileset *carc_given_set(carc_request *request);
const carc_rules *carc_given_rules(carc_request *request);

/* playing.c */
carc_handler carc_answer_play, carc_answer_deal, carc_answer_undo, carc_answer_redo,
    carc_answer_seek, carc_answer_history, carc_answer_preview, carc_answer_record,
    carc_answer_position, carc_answer_meta, carc_answer_save;

/* Writes the "events" of all that has happened in the record. */
void carc_put_past_events(carc_request *request, const carc_record *record);

/* moves.c, state.c, features.c, scores.c */
carc_handler carc_answer_legal, carc_answer_state, carc_answer_feature, carc_answer_fits,
    carc_answer_cells, carc_answer_scores, carc_answer_playtest;

/* tiles.c, pictures.c, describe.c, checking.c */
carc_handler carc_answer_tiles, carc_answer_set, carc_answer_render, carc_answer_symbols,
    carc_answer_pieces, carc_answer_catalog, carc_answer_rules, carc_answer_validate;

/* search.c, analysis.c */
carc_handler carc_answer_best, carc_answer_stop, carc_answer_analyse;

/* Stops the background searches at `table`, or all for NULL, and returns how many were running. */
int carc_stop_searches(carc_session *session, const carc_session_table *table);

#endif
