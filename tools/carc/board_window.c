#include "board_window.h"

#include "glyphs.h"
#include "state_text.h"

#include <carc/expansion.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 4, SIDE = 24, GAP = 2, MAP_WIDE = 3 };

static unsigned args_of(const carc_game *game, carc_move move)
{
    return carc_rules_verb_def(carc_game_rules(game), carc_move_verb(move))->args;
}

bool cell_of_move(const carc_game *game, carc_move move, carc_cell *cell)
{
    *cell = carc_move_cell(move);
    return args_of(game, move) & (CARC_ARG_CELL | CARC_ARG_SPOT);
}

static void widen(window *self, carc_cell cell)
{
    self->first.x = cell.x < self->first.x ? cell.x : self->first.x;
    self->first.y = cell.y < self->first.y ? cell.y : self->first.y;
    self->last.x = cell.x > self->last.x ? cell.x : self->last.x;
    self->last.y = cell.y > self->last.y ? cell.y : self->last.y;
}

window whole_window(const carc_game *game, const carc_move *choices, int count, bool map)
{
    window whole = {carc_board_last_cell(game), carc_board_last_cell(game), map};
    carc_cell cell;

    for (int i = 0; i < carc_board_count(game); i++)
        widen(&whole, carc_board_cell(game, i));
    for (int i = 0; i < count; i++)
        if (cell_of_move(game, choices[i], &cell))
            widen(&whole, cell);
    return whole;
}

static int cell_width(window self)
{
    return self.map ? MAP_WIDE : WIDE;
}

static int cell_height(window self)
{
    return self.map ? 1 : HIGH;
}

/* Far from 0,0 the rows' numbers need more room. */
static int margin_of(window self)
{
    return self.first.y < -99 || self.last.y > 999 ? MARGIN + 3 : MARGIN;
}

static void narrow(int *first, int *last, int centre, int size)
{
    int start = centre - size / 2;

    if (*last - *first < size)
        return;
    *first = start < *first ? *first : start > *last - size + 1 ? *last - size + 1 : start;
    *last = *first + size - 1;
}

window window_around(window whole, carc_cell centre, int columns, int rows)
{
    int across = (columns - margin_of(whole) - GAP - SIDE) / cell_width(whole);
    int down = (rows - 1) / cell_height(whole);

    narrow(&whole.first.x, &whole.last.x, centre.x, across);
    narrow(&whole.first.y, &whole.last.y, centre.y, down > 1 ? down : 1);
    return whole;
}

static int board_rows(window shown)
{
    return 1 + (shown.last.y - shown.first.y + 1) * cell_height(shown);
}

static int tile_rows(const carc_game *game)
{
    return carc_game_drawn_tile(game) == CARC_NONE ? 0 : 1 + HIGH;
}

static int side_rows(const carc_game *game)
{
    return 1 + tile_rows(game) + carc_rules_player_count(carc_game_rules(game));
}

int panel_rows(const carc_game *game, window shown)
{
    return board_rows(shown) > side_rows(game) ? board_rows(shown) : side_rows(game);
}

/* The choices of one cell: the first of them, from 1, or 0; and the tile with its spots numbered.
 */
typedef struct numbered {
    int first;
    picture tile;
} numbered;

static numbered number_cell(const carc_game *game, const carc_move *choices, int count,
                            carc_cell cell, bool on_spots)
{
    bool laid = carc_board_tile(game, cell) != CARC_NONE;
    numbered result = {0};
    carc_spot done[WIDE * HIGH];
    int done_count = 0;
    carc_cell named;

    if (laid)
        result.tile = paint_cell(game, cell);
    for (int i = 0; i < count && done_count < WIDE * HIGH; i++) {
        if (!cell_of_move(game, choices[i], &named) || !carc_cell_equal(named, cell))
            continue;
        carc_spot spot = args_of(game, choices[i]) & CARC_ARG_SPOT ? carc_move_spot(choices[i]) : 0;
        bool is_new = true;
        for (int j = 0; j < done_count; j++)
            is_new &= done[j] != spot;
        if (!is_new)
            continue;
        done[done_count++] = spot;
        result.first = result.first ? result.first : i + 1;
        if (laid && on_spots)
            paint_number(&result.tile, game, spot, i + 1);
    }
    return result;
}

/* Writes a label over the middle row of a picture, so that it ends before column `end`. */
static void write_label(picture *tile, const char *label, int length, int end)
{
    for (int i = 0; i < length && length <= end; i++)
        tile->at[1][end - length + i] = number_glyph(label[i]);
}

/* On the map a tile keeps its west and east sides, and a figure or else its middle. */
static void shrink(picture *tile, bool is_last)
{
    glyph middle = tile->at[1][2];

    for (int i = 0; i < WIDE * HIGH; i++) {
        glyph at = tile->at[i / WIDE][i % WIDE];
        if (at.taken && at.text[0] != '[' && at.text[0] != ']')
            middle = at;
    }
    tile->at[1][0] = tile->at[1][is_last ? 1 : 0];
    tile->at[1][1] = middle;
    tile->at[1][2] = tile->at[1][is_last ? 3 : 4];
}

static picture paint_place(const carc_game *game, const carc_move *choices, int count,
                           carc_cell cell, bool map)
{
    numbered place = number_cell(game, choices, count, cell, !map);
    char label[16];

    if (map)
        shrink(&place.tile, carc_cell_equal(cell, carc_board_last_cell(game)));
    if (place.first && (map || carc_board_tile(game, cell) == CARC_NONE)) {
        int length =
            snprintf(label, sizeof label, map || place.first > 999 ? "%d" : "(%d)", place.first);
        write_label(&place.tile, label, length, map ? MAP_WIDE : length < WIDE ? WIDE - 1 : WIDE);
    }
    return place.tile;
}

/* Returns how many columns it has printed. Numbers that would touch are left out. */
static int print_ruler(window shown)
{
    int width = cell_width(shown);
    int limit = margin_of(shown) + (shown.last.x - shown.first.x + 1) * width;
    int printed = 0;

    for (int x = shown.first.x; x <= shown.last.x; x++) {
        int end = margin_of(shown) + (x - shown.first.x) * width + width / 2 + 1;
        if (printed + snprintf(NULL, 0, "%d", x) < end && end <= limit)
            printed += printf("%*d", end - printed, x);
    }
    return printed;
}

static int print_board_row(const picture *places, window shown, int row)
{
    int line = shown.map ? 1 : row % HIGH;
    int across = shown.last.x - shown.first.x + 1;

    if (line == 1)
        printf("%*d ", margin_of(shown) - 1, shown.first.y + row / cell_height(shown));
    else
        printf("%*s", margin_of(shown), "");
    for (int i = 0; i < across; i++)
        print_glyphs(places[i].at[line], cell_width(shown));
    return margin_of(shown) + across * cell_width(shown);
}

static void print_rotations(const carc_tile *tile, int row)
{
    for (int rotation = 0; rotation < tile->rotations * 90; rotation += 90) {
        picture turned = paint_tile(tile, rotation);
        fputs(rotation ? " " : "", stdout);
        if (row == 0)
            printf("%-*d", WIDE, rotation);
        else
            print_glyphs(turned.at[row - 1], WIDE);
    }
}

int print_hand(const carc_game *game, int player)
{
    int tiles[3];
    int count = carc_game_hand_tiles(game, player, tiles, 3);

    for (int row = 0; count && row <= HIGH; row++) {
        for (int i = 0; i < count; i++) {
            const carc_tile *tile = carc_rules_tile(carc_game_rules(game), tiles[i]);
            if (row == 0 || !tile)
                cli_print(stdout, tile && strlen(tile->id) < SIDE / 2 ? tile->id : "", SIDE / 2);
            else
                print_glyphs(paint_tile(tile, 0).at[row - 1], WIDE);
            printf("%*s", row && tile ? SIDE / 2 - WIDE : 0, "");
        }
        putchar('\n');
    }
    return count ? 1 + HIGH : 0;
}

static void print_player(const carc_game *game, int player)
{
    glyph seat = seat_glyph(player);

    print_glyphs(&seat, 1);
    int used = 1 + printf(" %3d ", carc_game_score(game, player));
    print_cut(carc_rules_player_name(carc_game_rules(game), player), SIDE - used);
}

static void print_side_row(const carc_game *game, int row)
{
    const carc_tile *tile = carc_rules_tile(carc_game_rules(game), carc_game_drawn_tile(game));

    if (row == 0) {
        int used =
            printf(tile ? "%d left; tile " : "%d tiles left", carc_game_tiles_left(game, CARC_ANY));
        print_cut(tile ? tile->id : "", SIDE - used);
    } else if (row <= tile_rows(game)) {
        print_rotations(tile, row - 1);
    } else {
        print_player(game, row - 1 - tile_rows(game));
    }
}

void print_panel(const carc_game *game, const carc_move *choices, int count, window shown,
                 int columns, int most_rows)
{
    int across = shown.last.x - shown.first.x + 1;
    picture *places = cli_need(calloc((size_t)across, sizeof *places));
    wrapped_text notes = {.width = SIDE};
    int rows = panel_rows(game, shown);

    if (!carc_game_over(game))
        describe_view(game, shown, &notes);
    int first_note = side_rows(game);
    int end = first_note + notes.count;
    while (rows < end && rows < most_rows)
        rows++;
    for (int row = 0; row < rows; row++) {
        bool on_board = row > 0 && row < board_rows(shown);
        for (int i = 0; on_board && (row - 1) % cell_height(shown) == 0 && i < across; i++)
            places[i] = paint_place(
                game, choices, count,
                (carc_cell){shown.first.x + i, shown.first.y + (row - 1) / cell_height(shown)},
                shown.map);
        int printed = row == 0   ? print_ruler(shown)
                      : on_board ? print_board_row(places, shown, row - 1)
                                 : 0;
        printf("%*s", row < end ? columns - SIDE - printed : 0, "");
        if (row < first_note)
            print_side_row(game, row);
        else if (row < end && notes.items)
            fputs(row + 1 == rows && rows < end ? "(status shows the rest)"
                                                : notes.items[row - first_note],
                  stdout);
        putchar('\n');
    }
    wrapped_release(&notes);
    free(places);
}
