/* The tiles and figures on the table. */
#ifndef CARC_BOARD_H
#define CARC_BOARD_H

#include <carc/move.h>

CARC_BEGIN_DECLS

/* How many tiles lie on the board, and where number `index` lies, in the order of placing. */
int carc_board_count(const carc_game *game);
carc_cell carc_board_cell(const carc_game *game, int index);

/* Where the latest tile lies. */
carc_cell carc_board_last_cell(const carc_game *game);

/* The tile on `cell` or CARC_NONE, and its rotation in degrees. */
int carc_board_tile(const carc_game *game, carc_cell cell);
int carc_board_rotation(const carc_game *game, carc_cell cell);

/* Lists the empty cells that share a side with a tile. */
int carc_board_open_cells(const carc_game *game, carc_cell *cells, int capacity);

/* Finds hole number `index`: an empty cell that meets a tile's edge on all four sides. Sets
 * `*cell`, or returns false past the last. */
bool carc_board_hole(const carc_game *game, int index, carc_cell *cell);

/* Lists the tiles whose edges fit the empty `cell` in some rotation, among the drawn tile and those
 * in the deck. If there is none, no draw can fill the cell. An expansion may still forbid a listed
 * tile. */
int carc_board_fitting_tiles(const carc_game *game, carc_cell cell, int *tiles, int capacity);

/* Lists the spots of the tile on `cell`, in the order of its segments. An overlay that an expansion
 * has added comes after those. */
int carc_board_spots(const carc_game *game, carc_cell cell, carc_spot *spots, int capacity);

/* The spot that touches `port` of `cell` as the tile lies, or 0. */
carc_spot carc_board_spot(const carc_game *game, carc_cell cell, carc_port port);

/* The field at the north-west corner of `cell`, if it covers that corner of all four tiles that
 * meet there, as a barn needs; or 0. */
carc_spot carc_board_corner(const carc_game *game, carc_cell cell);

/* The type of what touches `port` of the tile on `cell`, as carc_tile_edge gives it, but with any
 * overlay. CARC_NO_TYPE if the cell is empty, or if that side matches anything. */
carc_type carc_board_edge(const carc_game *game, carc_cell cell, carc_port port);

/* How many times `mark` stands on the tile at `cell` itself; and where that tile's marks point, now
 * that it is turned. */
int carc_board_marks(const carc_game *game, carc_cell cell, int mark);
carc_direction carc_board_direction(const carc_game *game, carc_cell cell);

/* Walks the spots that carry `mark`, or all spots for CARC_ANY. <carc/filter.h> has more ways to
 * choose. */
carc_spot carc_board_next_spot(const carc_game *game, int mark, carc_spot after);

/* Lists the figures on the tile at `cell`, neutral ones too. */
int carc_board_figures(const carc_game *game, carc_cell cell, int *figures, int capacity);

/* The index of the spot's segment in its tile's definition, or CARC_NONE if it has none there. */
int carc_spot_segment(const carc_game *game, carc_spot spot);

/* How often the spot's own segment carries `mark`. */
int carc_spot_marks(const carc_game *game, carc_spot spot, int mark);

/* The ports that the spot's segment touches as it lies, shared sides included. */
unsigned carc_spot_ports(const carc_game *game, carc_spot spot);

/* The spot that an expansion has linked this one to, as a tunnel does, or 0. */
carc_spot carc_spot_link(const carc_game *game, carc_spot spot);

/* How many figures the game has, on the board or not. A figure is one piece, and keeps its number
 * for the whole game. Its kind, such as the meeple, is another index. */
int carc_figure_count(const carc_game *game);

/* The first figure of that owner (CARC_NONE for a neutral one) and kind, or CARC_NONE. */
int carc_figure_find(const carc_game *game, int player, int figure_kind);

/* A figure's owner (CARC_NONE for a neutral one), the index of its kind, and whether that kind is a
 * follower. */
int carc_figure_owner(const carc_game *game, int figure);
int carc_figure_kind_of(const carc_game *game, int figure);
bool carc_figure_follower(const carc_game *game, int figure);

/* Whether the figure is on the board; if so, sets `*cell` unless that is NULL. A figure that is off
 * the board may be a prisoner, so count the supply with carc_game_supply. */
bool carc_figure_cell(const carc_game *game, int figure, carc_cell *cell);

/* The spot that the figure stands on, which others may share; or 0 if it is off the board or on a
 * tile as a whole. */
carc_spot carc_figure_spot(const carc_game *game, int figure);

/* Walks the figures on the board that belong to `player` and are of `figure_kind`. Either may be
 * CARC_ANY. Neutral figures are left out. */
int carc_figure_next(const carc_game *game, int player, int figure_kind, int after);

/* The player who holds the figure prisoner, or CARC_NONE. */
int carc_figure_holder(const carc_game *game, int figure);

/* The figure that a move with a spot names, or CARC_NONE. */
int carc_move_figure(const carc_game *game, carc_move move);

CARC_END_DECLS
#endif
