/* Cells, spots and moves: small values that belong to no game in particular. */
#ifndef CARC_MOVE_H
#define CARC_MOVE_H

#include <carc/rules.h>

CARC_BEGIN_DECLS

/* One position of one game; see <carc/game.h>. */
typedef struct carc_game carc_game;

/* A square of the board. x grows east, y grows south, and the start tile lies at 0,0. */
typedef struct carc_cell {
    int x, y;
} carc_cell;

/* One segment of a tile that lies on the board, such as "1,0 road:E"; 0 is none. Compare spots with
 * ==. */
typedef uint64_t carc_spot;

/* A move; 0 is none. It has a meaning only under the rules that it was made for. Compare moves with
 * ==. The layout is private, so to store or send a move or a spot, use its text. */
typedef uint64_t carc_move;

/* The parts of a move. Its verb says which of them count; leave the others zero. Later releases may
 * add parts, and words at the end of a move's text. */
typedef struct carc_move_def {
    size_t size;
    int verb;
    int figure_kind;
    carc_cell cell;
    carc_spot spot;
    int tile;
    int rotation; /* 0, 90, 180 or 270 */
    /* 0 to 8191. If the verb takes CARC_ARG_FIGURE, it is the figure's owner plus one, or 0. */
    int number;
    carc_spot other_spot;
} carc_move_def;

/* The move with those parts, legal or not; 0 if a part is out of range. */
carc_move carc_move_make(const carc_rules *rules, const carc_move_def *def);

/* The parts of a move. Read only those that its verb takes; but carc_move_cell also works for a
 * move with a spot. The tile of `draw unseen tile` is CARC_NONE. */
int carc_move_verb(carc_move move);
int carc_move_figure_kind(carc_move move);
carc_cell carc_move_cell(carc_move move);
carc_spot carc_move_spot(carc_move move);
int carc_move_tile(carc_move move);
int carc_move_rotation(carc_move move);
int carc_move_number(carc_move move);
carc_spot carc_move_other_spot(carc_move move);

/* Two ways for `player` to give up: resigning ends the game, and withdrawing lets the others play
 * on. Both moves have the verb CARC_VERB_END. */
carc_move carc_move_resign(const carc_rules *rules, int player);
carc_move carc_move_withdraw(const carc_rules *rules, int player);

/* The player who leaves by one of those two moves; CARC_NONE for any other. */
int carc_move_leaver(carc_move move);

/* Reads a move, such as "put meeple 1,0 road:W", for the position in `game`. On success, sets
 * `*move` and returns NULL; the move may still be illegal. Otherwise sets `*move` to 0, and returns
 * why the text is no move. */
const char *carc_move_parse(const carc_game *game, const char *text, carc_move *move);

/* The same for a spot, such as "1,0 road:E". A text without a cell names a spot on the latest
 * tile. */
const char *carc_spot_parse(const carc_game *game, const char *text, carc_spot *spot);

/* Write a move, or a spot such as "1,0 road:E", as snprintf does. */
int carc_move_format(const carc_rules *rules, carc_move move, char *text, int capacity);
int carc_spot_text(const carc_rules *rules, carc_spot spot, char *text, int capacity);

/* What a spot is called, such as "road" or "tower". */
const char *carc_spot_type_name(const carc_rules *rules, carc_spot spot);

/* Where a spot is, and what it is. */
carc_cell carc_spot_cell(carc_spot spot);
carc_type carc_spot_type(carc_spot spot);

/* The cell across `port`. */
carc_cell carc_cell_neighbour(carc_cell cell, carc_port port);

/* The cell that is `steps` away in `direction`. CARC_NO_DIRECTION gives `cell` itself, so a loop
 * from that to CARC_NORTH_WEST visits a cell and its eight neighbours. */
carc_cell carc_cell_towards(carc_cell cell, carc_direction direction, int steps);

/* Whether two cells are the same. */
bool carc_cell_equal(carc_cell a, carc_cell b);

CARC_END_DECLS
#endif
