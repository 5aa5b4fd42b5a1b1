/* The expert's opinion of every move of a record. A margin is a player's expected final lead in
 * points. With several rivals, the lead is measured from the point halfway between their best score
 * and their mean. */
#ifndef CARC_ANALYSIS_H
#define CARC_ANALYSIS_H

#include <carc/bot.h>
#include <carc/record.h>

CARC_BEGIN_DECLS

/* The verdict on one move. It lasts as long as its analysis. */
typedef struct carc_verdict {
    carc_move move;
    int player;  /* who chose it; for a move of chance, whose turn it was */
    bool chance; /* chance made it, as a draw or a die */
    /* It made one of the five largest changes of the chances, and one of a tenth or more. */
    bool turning_point;
    const double *chances; /* each player's of winning after it; they add up to 1 */
    double margin;         /* the player's, after it */
    double lost;           /* for a decision: how much more margin the best move had, or 0 */
    double luck;           /* for chance: how much more margin it gave than the average outcome */
    int best_count;        /* for a decision: the length of the next three lists, up to 3 */
    const carc_move *best; /* the best moves, in order */
    const double *best_margins;
    const double *best_chances; /* the player's chance after each; NULL unless they are solved */
    bool exact;                 /* `chances` are solved, not estimated */
} carc_verdict;

/* Only the library writes it. Each list has a number for each player. */
typedef struct carc_analysis {
    const carc_record *record;
    int moves, judged;     /* the moves up to the record's present position; those with a verdict */
    const double *chances; /* of winning, before the first move */
    const double *lost;    /* the margin lost in all of a player's decisions */
    const double *luck;    /* the margin gained by all moves of chance, the rivals' too */
} carc_analysis;

/* An analysis that has judged nothing yet. `record` must outlive it and must not change. `def`
 * defines an expert, and its name may be NULL. A level below the top analyses with the smallest
 * budget. Returns NULL, with the reason in `report`, if `def` is bad or memory runs out. Judging
 * allocates nothing more. */
carc_analysis *carc_analysis_new(const carc_record *record, const carc_bot_def *def,
                                 carc_report *report);
void carc_analysis_free(carc_analysis *analysis);

/* Judges the next move, or returns false if none is left. The turning points are marked once the
 * last move has been judged. */
bool carc_analysis_step(carc_analysis *analysis);

/* The verdict on move number `index`, from 0, or NULL if it has none yet. */
const carc_verdict *carc_analysis_verdict(const carc_analysis *analysis, int index);

/* The first appends the analysis as one line of JSON. The second appends carc_render_record's page,
 * with a graph and comments. Both return false if memory runs out. */
bool carc_analysis_write(const carc_analysis *analysis, carc_text *out);
bool carc_render_analysis(const carc_analysis *analysis, carc_text *out);

CARC_END_DECLS
#endif
