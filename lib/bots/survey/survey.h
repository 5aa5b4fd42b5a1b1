/* A whole position summed up at once, for a bot that judges very many. */
#ifndef CARC_BOTS_SURVEY_H
#define CARC_BOTS_SURVEY_H

#include <carc/game.h>

/* A cell's pattern has three bits for each side: 0, or the type of what it meets there. */
enum { CARC_PATTERN_BITS = 3, CARC_PATTERNS = 1 << 4 * CARC_PATTERN_BITS };

/* The kinds of row name each other by index. */
typedef struct carc_survey_feature {
    carc_spot spot;
    carc_type type;
    int open_ends;
    int worth;    /* as carc_feature_worth; 0 once it is complete */
    int finished; /* the same if it were complete with the tiles that it has, or nine around it */
} carc_survey_feature;

/* A road, city or field that reaches an open cell. Those of one cell come together. */
typedef struct carc_survey_contact {
    carc_cell cell;
    int feature;
    carc_port port; /* the cell's first at which it does */
    int neighbours; /* the cell's sides that touch a tile */
    int fitting;    /* copies in the deck whose edges fit the cell */
    int ending;     /* those of them that can give a road or city no new open end */
    int pattern;    /* equal for cells that meet the same edges */
} carc_survey_contact;

typedef struct carc_survey_border {
    int field, city;
} carc_survey_border;

/* One player's followers on one feature. */
typedef struct carc_survey_claim {
    int feature, player, followers, strength;
} carc_survey_claim;

/* A player's figure on a feature. */
typedef struct carc_survey_figure {
    carc_cell cell;
    int feature, player, kind;
} carc_survey_figure;

/* Only the library writes it. */
typedef struct carc_survey {
    int feature_room, contact_room; /* no position under the rules has more */
    /* From carc_survey_board: */
    int feature_count, contact_count, border_count;
    const carc_survey_feature *features;
    const carc_survey_contact *contacts;
    const carc_survey_border *borders;
    /* From carc_survey_players, the last by player: */
    int claim_count, figure_count;
    const carc_survey_figure *figures;
    const carc_survey_claim *claims;
    const int *scores; /* if the game ended now */
} carc_survey;

/* An empty survey for games under `rules`, which must outlive it. NULL if memory runs out. No other
 * call allocates, and each ignores a game under other rules. */
carc_survey *carc_survey_new(const carc_rules *rules);
void carc_survey_free(carc_survey *survey);

/* Survey the tiles and the deck; and then the players, between turns. The first serves for all
 * positions that differ only in figures and points. */
void carc_survey_board(carc_survey *survey, const carc_game *game);
void carc_survey_players(carc_survey *survey, const carc_game *game);

/* The pattern of a cell once a road, city or field lies against a side of it that was free. */
static inline int carc_pattern_with(int pattern, int side, int type)
{
    return pattern | type << side * CARC_PATTERN_BITS;
}

/* How many copies in the deck fit a cell with that pattern. */
int carc_survey_fitting(carc_survey *survey, int pattern);

/* How many copies in the deck can join the features of two contacts at their common cell. */
int carc_survey_joining(const carc_survey *survey, int contact, int other);

#endif
