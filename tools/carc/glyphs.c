#include "glyphs.h"

#include <carc/expansion.h>
#include <string.h>

enum { PORTS = 12, MOST_SPOTS = 32 };
enum { GRASS = 107, TOWN = 179, WATER = 74, INK = 16, WHITE = 231, NEUTRAL = 90, CHOICE = 51 };

const char glyph_legend[] =
    "# city  . field  ~ river  lines: roads  o crossroads  = ║ ═ bridges\n"
    "M monastery  G garden  % a side that matches anything  [ ] the latest tile\n"
    "* pennant  $ Robber's Son  other marks: their initial, in lower case\n"
    "● ■ ▲ ◆ ★ ♥ ♣ ♠ each player's followers  other figures and sites: their initial\n"
    "+ something is kept there; see status  digits: the number of a choice\n";

/* Where each port's marks and figures go, as row and column. */
static const int port_places[PORTS][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 4}, {2, 4},
                                          {2, 3}, {2, 2}, {2, 1}, {2, 0}, {1, 0}, {0, 0}};

static glyph make(const char *text, int ink, int paper)
{
    glyph result = {.ink = ink, .paper = paper};

    snprintf(result.text, sizeof result.text, "%s", text);
    return result;
}

static glyph initial(const char *name)
{
    return make((char[]){(char)(*name >= 'a' && *name <= 'z' ? *name - 'a' + 'A' : '?'), '\0'},
                WHITE, NEUTRAL);
}

static glyph *at_port(picture *tile, int port)
{
    return &tile->at[port_places[port][0]][port_places[port][1]];
}

static unsigned turned(unsigned ports, int rotation)
{
    return (ports * 0x1001U) >> (PORTS - rotation / 30) & 0xfff;
}

static unsigned sides_of(unsigned ports)
{
    return (ports >> CARC_N & 1) | (ports >> CARC_E & 1) << 1 | (ports >> CARC_S & 1) << 2 |
           (ports >> CARC_W & 1) << 3;
}

static void paint_arms(picture *tile, unsigned sides, glyph upright, glyph level)
{
    for (int side = 0; side < 4; side++)
        if (sides >> side & 1)
            *at_port(tile, CARC_N + 3 * side) = side % 2 ? level : upright;
    if (sides & 2)
        tile->at[1][3] = level;
    if (sides & 8)
        tile->at[1][1] = level;
}

static void paint_city(picture *tile, unsigned sides)
{
    glyph wall = make("#", 94, TOWN);

    for (int side = 0; side < 4; side++) {
        if (!(sides >> side & 1))
            continue;
        *at_port(tile, CARC_N + 3 * side) = wall;
        if (side % 2 == 0)
            *at_port(tile, 3 * side) = *at_port(tile, 3 * side + 2) = wall;
        if (sides >> (side + 1) % 4 & 1)
            *at_port(tile, (const int[]){CARC_ENE, CARC_ESE, CARC_WSW, CARC_WNW}[side]) = wall;
    }
    if (sides & (sides - 1))
        paint_arms(tile, sides, wall, wall);
    if ((sides & 5) == 5 || (sides & 10) == 10)
        tile->at[1][2] = wall;
}

static void paint_segment(picture *tile, const carc_segment *segment, unsigned sides,
                          int *through_roads)
{
    static const char *const joints[16] = {"",  "╵", "╶", "└", "╷", "│", "┌", "├",
                                           "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    glyph *centre = &tile->at[1][2];
    bool through = sides & (sides - 1);

    if (segment->type == CARC_CITY) {
        paint_city(tile, sides);
    } else if (segment->type == CARC_RIVER) {
        *centre = make("~", WHITE, WATER);
        paint_arms(tile, sides, *centre, *centre);
    } else if (segment->type == CARC_ROAD) {
        paint_arms(tile, sides, make("│", WHITE, GRASS), make("─", WHITE, GRASS));
        if (segment->bridge || segment->ends == CARC_ENDS_CROSSROADS)
            *centre = make(segment->bridge ? "=" : "o", WHITE, centre->paper);
        else if (through && (*through_roads)++ && centre->text[0] != '=')
            *centre = make(sides == 9 || sides == 6 ? "╱" : "╲", WHITE, GRASS);
        else if (centre->text[0] == '.' ||
                 (through && centre->text[0] != '=' && centre->paper == GRASS))
            *centre = make(joints[sides], WHITE, GRASS);
    } else if (segment->type == CARC_SITE) {
        *(centre->text[0] == '.' ? centre : at_port(tile, CARC_SSE)) =
            make(initial(segment->type_name).text, 124, WHITE);
    } else if (segment->type != CARC_FIELD) {
        *(segment->type == CARC_GARDEN && centre->text[0] != '.' ? at_port(tile, CARC_NNE)
                                                                 : centre) =
            make(segment->type == CARC_GARDEN ? "G" : "M", 124, WHITE);
    }
}

static void paint_mark(glyph *place, const char *mark)
{
    char letter[2] = {(char)(*mark >= 'a' && *mark <= 'z' ? *mark : '?'), '\0'};

    *place = make(strcmp(mark, "pennant") == 0       ? "*"
                  : strcmp(mark, "robbers-son") == 0 ? "$"
                                                     : letter,
                  INK, place->paper);
}

picture paint_tile(const carc_tile *tile, int rotation)
{
    static const carc_type layers[] = {CARC_CITY,      CARC_RIVER,  CARC_ROAD,
                                       CARC_MONASTERY, CARC_GARDEN, CARC_SITE};
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    const carc_segment *segment;
    int through_roads = 0;
    picture result;

    for (int i = 0; i < WIDE * HIGH; i++)
        result.at[i / WIDE][i % WIDE] = make(".", 65, GRASS);
    for (size_t layer = 0; layer < sizeof layers / sizeof *layers; layer++)
        for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
            if (segment->type == layers[layer])
                paint_segment(&result, segment,
                              sides_of(turned(segment->ports | segment->shares, rotation)),
                              &through_roads);
    /* A mark takes its segment's last port, since a figure takes the first. */
    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        if (segment->mark_count && segment->ports)
            paint_mark(at_port(&result, 31 - __builtin_clz(turned(segment->ports, rotation))),
                       segment->marks[0]);
    if (tile->mark_count)
        paint_mark(at_port(&result, CARC_WSW), tile->marks[0]);
    if (tile->direction)
        result.at[2][4] = make(arrows[((int)tile->direction - 1 + rotation / 45) % 8], INK, GRASS);
    return result;
}

glyph seat_glyph(int player)
{
    static const char *const shapes[] = {"●", "■", "▲", "◆", "★", "♥", "♣", "♠"};
    static const int colours[] = {160, 21, 22, 226, 16, 205, 208, 244};

    return make(shapes[player], player == 3 ? INK : WHITE, colours[player]);
}

glyph number_glyph(char character)
{
    return make((char[]){character, '\0'}, INK, CHOICE);
}

static bool is_number(const picture *tile, int row, int column)
{
    return column >= 0 && column < WIDE && tile->at[row][column].paper == CHOICE;
}

/* The first of `width` free glyphs at that place, or NULL. With `apart`, no number touches them. */
static glyph *room_at(picture *tile, const int place[2], int width, bool apart)
{
    int row = place[0];
    int column = place[1] + width > WIDE ? WIDE - width : place[1];

    for (int i = 0; i < width; i++)
        if (tile->at[row][column + i].taken)
            return NULL;
    return apart && (is_number(tile, row, column - 1) || is_number(tile, row, column + width))
               ? NULL
               : &tile->at[row][column];
}

/* Room at one of `ports`; failing that, or without any, as near the middle as there is. */
static glyph *find_room(picture *tile, unsigned ports, int width)
{
    static const int inner[][2] = {{1, 2}, {1, 3}, {1, 1}, {0, 3}, {2, 1}, {0, 1}, {2, 3}};
    glyph *room = NULL;

    for (int i = 0; i < 2 * PORTS && !room; i++)
        if (ports >> i % PORTS & 1)
            room = room_at(tile, port_places[i % PORTS], width, i < PORTS);
    for (size_t i = 0; i < sizeof inner / sizeof *inner && !room; i++)
        room = room_at(tile, inner[i], width, true);
    return room;
}

static void take(glyph *room, glyph taker)
{
    taker.taken = true;
    if (room)
        *room = taker;
}

void paint_number(picture *tile, const carc_game *game, carc_spot spot, int number)
{
    char digits[16];
    int width = snprintf(digits, sizeof digits, "%d", number);
    glyph *room = width > WIDE ? NULL : find_room(tile, carc_spot_ports(game, spot), width);

    for (int i = 0; room && i < width; i++)
        take(room + i, number_glyph(digits[i]));
}

/* What the tile's definition does not show: sides that match anything, and added segments. */
static void paint_additions(picture *tile, const carc_game *game, carc_cell cell)
{
    carc_spot spots[MOST_SPOTS];
    int count = carc_board_spots(game, cell, spots, MOST_SPOTS);

    for (int port = 0; port < PORTS; port++)
        if (carc_board_edge(game, cell, (carc_port)(port / 3 * 3 + 1)) == CARC_NO_TYPE)
            *at_port(tile, port) = make("%", 124, TOWN);
    for (int i = 0; i < count && i < MOST_SPOTS; i++)
        if (carc_spot_segment(game, spots[i]) == CARC_NONE)
            paint_arms(tile, sides_of(carc_spot_ports(game, spots[i])), make("║", WHITE, GRASS),
                       make("═", WHITE, GRASS));
}

static bool keeps_value(const carc_game *game, carc_cell cell)
{
    const carc_value_def *def;
    carc_key key;

    for (int value = 0; (def = carc_rules_value_def(carc_game_rules(game), value)); value++)
        for (int i = 0; !def->hidden && def->scope >= CARC_PER_CELL &&
                        carc_game_value_entry(game, value, i, &key);
             i++)
            if (carc_cell_equal(carc_spot_cell(key), cell))
                return true;
    return false;
}

static void paint_figure(picture *tile, const carc_game *game, int figure)
{
    const carc_figure_kind *kind =
        carc_rules_figure_kind(carc_game_rules(game), carc_figure_kind_of(game, figure));
    unsigned ports = kind->traits & CARC_FIGURE_CORNER
                         ? 1U << CARC_WNW
                         : carc_spot_ports(game, carc_figure_spot(game, figure));
    glyph shown = kind->neutral ? initial(kind->name) : seat_glyph(carc_figure_owner(game, figure));

    if (!kind->follower)
        memcpy(shown.text, initial(kind->name).text, sizeof shown.text);
    take(find_room(tile, ports, 1), shown);
}

picture paint_cell(const carc_game *game, carc_cell cell)
{
    picture result = paint_tile(carc_rules_tile(carc_game_rules(game), carc_board_tile(game, cell)),
                                carc_board_rotation(game, cell));
    int figures[WIDE * HIGH];
    int count = carc_board_figures(game, cell, figures, WIDE * HIGH);

    paint_additions(&result, game, cell);
    if (keeps_value(game, cell))
        result.at[0][4] = make("+", INK, WHITE);
    if (carc_cell_equal(cell, carc_board_last_cell(game))) {
        take(&result.at[1][1], make("[", INK, WHITE));
        take(&result.at[1][3], make("]", INK, WHITE));
    }
    for (int i = 0; i < count && i < WIDE * HIGH; i++)
        paint_figure(&result, game, figures[i]);
    return result;
}

void print_glyphs(const glyph *glyphs, int count)
{
    bool colour = cli_colour();

    for (const glyph *at = glyphs; at < glyphs + count; at++)
        if (colour && at->paper)
            printf("\033[38;5;%d;48;5;%dm%s%s", at->ink, at->paper, at->text,
                   at + 1 == glyphs + count || !at[1].paper ? "\033[0m" : "");
        else
            fputs(*at->text ? at->text : " ", stdout);
}
