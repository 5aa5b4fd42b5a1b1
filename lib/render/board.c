#include "render/board.h"

#include "render/art.h"
#include "support/escape.h"

#include <string.h>

enum { MARGIN = 20, LEGEND_LINE = 44, LEGEND_LETTER = 19 };

/* Outlines about 26 units wide, centred on the origin. A kind with none looks like a meeple if it
 * is a follower, and like a disc otherwise. */
static const struct shape {
    const char *name, *path, *colour;
} shapes[] = {
    {"meeple", "M0-13c4 0 5 4 4 7l8 3q2 4-6 5l5 10h-8l-3-5-3 5h-8l5-10q-8-1-6-5l8-3c-1-3 0-7 4-7z",
     NULL},
    {"", "M0-10a10 10 0 0 1 0 20a10 10 0 0 1 0-20z", "#d9d2c3"},
    {"big-meeple",
     "M0-18c6 0 7 6 5 10l12 4q2 6-9 7l7 14h-11l-4-7-4 7h-11l7-14q-11-1-9-7l12-4c-2-4-1-10 5-10z",
     NULL},
    {"abbot", "M0-16l5 7-1 5 5 3 2 14h-22l2-14 5-3-1-5z", NULL},
    {"builder", "M-4-13h8v4h4v3h-4v3l4 2v13h-16v-13l4-2v-3h-4v-3h4z", NULL},
    {"pig", "M-12-2q2-6 12-6h5l3-3 1 4 4 3v5l-5 2v5h-4v-4h-9v4h-4v-5q-3-2-3-5z", NULL},
    {"dragon",
     "M-24 12q9 0 12-7l-8-20 12 6 4-11 6 18q5-2 5-10l4-6 3 5 10 5-2 4-7-1q1 14-7 18l2 "
     "6h-6l-2-4h-8l-2 4h-6l1-5q-7 2-11-2z",
     "#a3160f"},
    {"fairy", "M0-14l3 5-1 3 9-5-1 9-7 2 4 12h-14l4-12-7-2-1-9 9 5-1-3z", "#ffffff"}};

const char *carc_seat_colour(int player)
{
    static const char *const colours[] = {"#e02b20", "#1f5fe0", "#0b7a2e", "#ffd21f",
                                          "#262626", "#ff8ac4", "#ff8a1f", "#a6a6a6"};

    return colours[player % CARC_COUNT(colours)];
}

carc_box carc_board_box(const carc_game *game)
{
    carc_cell low = {0, 0};
    carc_cell high = {0, 0};

    for (int i = 0; i < carc_board_count(game); i++) {
        carc_cell cell = carc_board_cell(game, i);
        low = (carc_cell){cell.x < low.x ? cell.x : low.x, cell.y < low.y ? cell.y : low.y};
        high = (carc_cell){cell.x > high.x ? cell.x : high.x, cell.y > high.y ? cell.y : high.y};
    }
    return (carc_box){low.x * 100 - MARGIN, low.y * 100 - MARGIN,
                      (high.x - low.x + 1) * 100 + 2 * MARGIN,
                      (high.y - low.y + 1) * 100 + 2 * MARGIN};
}

static int pose_on(const carc_game *game, carc_cell cell)
{
    return carc_board_tile(game, cell) * 4 + carc_board_rotation(game, cell) / 90;
}

void carc_board_defs(const carc_game *game, carc_text *out)
{
    size_t kinds = 0;

    while (carc_rules_tile(carc_game_rules(game), (int)kinds))
        kinds++;
    bool *drawn = carc_allocate(&out->allocator, kinds * 4 * sizeof *drawn);
    out->failed |= !drawn;
    carc_art_defs(out);
    carc_text_add(out, "<defs>\n");
    for (int i = 0; i < carc_board_count(game) && drawn; i++) {
        int pose = pose_on(game, carc_board_cell(game, i));
        if (drawn[pose])
            continue;
        drawn[pose] = true;
        carc_text_printf(out, "<g id='carc-tile-%d'>", pose);
        carc_art_tile(carc_rules_tile(carc_game_rules(game), pose / 4), pose % 4, out);
        carc_text_add(out, "<rect width='100' height='100' fill='none' stroke='#33291d' "
                           "stroke-opacity='.35'/></g>\n");
    }
    carc_text_add(out, "</defs>\n");
    carc_release(&out->allocator, drawn);
}

void carc_board_draw_tile(const carc_game *game, carc_cell cell, carc_text *out)
{
    carc_text_printf(out, "<use href='#carc-tile-%d' x='%d' y='%d'><title>", pose_on(game, cell),
                     cell.x * 100, cell.y * 100);
    carc_text_xml(out, carc_rules_tile(carc_game_rules(game), carc_board_tile(game, cell))->id);
    carc_text_printf(out, " at %d,%d</title></use>\n", cell.x, cell.y);
}

void carc_board_draw_frame(carc_cell cell, carc_text *out)
{
    carc_text_printf(out,
                     "<rect x='%d' y='%d' width='100' height='100' fill='none' stroke='#ffb000' "
                     "stroke-width='5'/>\n",
                     cell.x * 100, cell.y * 100);
}

static const struct shape *shape_of(const carc_figure_kind *kind)
{
    for (int i = 0; i < CARC_COUNT(shapes); i++)
        if (strcmp(shapes[i].name, kind->name) == 0)
            return &shapes[i];
    return &shapes[!kind->follower];
}

/* Opens a path element. A farmer lies down, as on the table. */
static void open_shape(const struct shape *shape, int owner, int x, int y, bool lying,
                       carc_text *out)
{
    const char *own_colour = shape->colour ? shape->colour : shapes[1].colour;

    carc_text_printf(out,
                     "<path d='%s' transform='translate(%d %d) scale(1.2)%s' fill='%s' stroke='%s' "
                     "stroke-width='1.6' stroke-linejoin='round'>",
                     shape->path, x, y, lying ? " rotate(90)" : "",
                     owner == CARC_NONE ? own_colour : carc_seat_colour(owner),
                     owner == CARC_NONE ? "#33291d" : "#fff");
}

void carc_board_draw_figure(const carc_game *game, int figure, carc_text *out)
{
    const carc_rules *rules = carc_game_rules(game);
    const carc_figure_kind *kind = carc_rules_figure_kind(rules, carc_figure_kind_of(game, figure));
    carc_spot spot = carc_figure_spot(game, figure);
    int owner = carc_figure_owner(game, figure);
    carc_cell cell;

    if (!carc_figure_cell(game, figure, &cell))
        return;
    carc_point at =
        carc_tile_anchor(carc_rules_tile(rules, carc_board_tile(game, cell)),
                         carc_spot_segment(game, spot), carc_board_rotation(game, cell));
    /* A neutral figure on a spot stands beside its follower, towards the middle of the tile. */
    if (kind->neutral && spot)
        at.x += at.x < 0.5 ? 0.24 : -0.24;
    open_shape(shape_of(kind), owner, cell.x * 100 + (int)(at.x * 100),
               cell.y * 100 + (int)(at.y * 100),
               kind->follower && carc_spot_type(spot) == CARC_FIELD, out);
    carc_text_add(out, "<title>");
    carc_text_xml(out, owner == CARC_NONE ? "neutral" : carc_rules_player_name(rules, owner));
    carc_text_printf(out, ": %s</title></path>\n", kind->name);
}

static int legend_width(const carc_rules *rules)
{
    size_t longest = 0;

    for (int player = 0; player < carc_rules_player_count(rules); player++)
        if (strlen(carc_rules_player_name(rules, player)) > longest)
            longest = strlen(carc_rules_player_name(rules, player));
    return (int)(longest < 80 ? longest + 11 : 91) * LEGEND_LETTER;
}

bool carc_render_game(const carc_game *game, carc_text *out)
{
    const carc_rules *rules = carc_game_rules(game);
    carc_box box = carc_board_box(game);
    int legend = box.y + box.height;

    box.height += carc_rules_player_count(rules) * LEGEND_LINE + MARGIN / 2;
    box.width = box.width > legend_width(rules) ? box.width : legend_width(rules);
    carc_text_printf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%d %d %d %d' width='%d' height='%d'>\n"
        "<rect x='%d' y='%d' width='%d' height='%d' fill='#faf6ec'/>\n",
        box.x, box.y, box.width, box.height, box.width, box.height, box.x, box.y, box.width,
        box.height);
    carc_board_defs(game, out);
    for (int i = 0; i < carc_board_count(game); i++)
        carc_board_draw_tile(game, carc_board_cell(game, i), out);
    carc_board_draw_frame(carc_board_last_cell(game), out);
    for (int figure = 0; figure < carc_figure_count(game); figure++)
        carc_board_draw_figure(game, figure, out);
    for (int player = 0; player < carc_rules_player_count(rules); player++, legend += LEGEND_LINE) {
        open_shape(shapes, player, box.x + 2 * MARGIN, legend + MARGIN, false, out);
        carc_text_printf(
            out,
            "</path><text x='%d' y='%d' font-family='sans-serif' font-size='28' fill='#33291d'>",
            box.x + 7 * MARGIN / 2, legend + 30);
        carc_text_xml(out, carc_rules_player_name(rules, player));
        carc_text_printf(out, ": %d</text>\n", carc_game_score(game, player));
    }
    carc_text_add(out, "</svg>\n");
    return !out->failed;
}
