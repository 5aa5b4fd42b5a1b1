/* A board or a position as SVG, 100 units between neighbouring areas. */
#include "poachers/model.h"
#include "support/escape.h"

#include <math.h>

static int units(double coordinate)
{
    return (int)lround(coordinate * 100);
}

static void draw(carc_text *out, const poachers_place *place, int right, int down,
                 const char *shape, const char *fill)
{
    carc_text_printf(out,
                     "<path transform='translate(%d %d)' d='%s' fill='%s' stroke='#33291d' "
                     "stroke-width='1.5' stroke-linejoin='round'/>\n",
                     units(place->x) + right, units(place->y) + down, shape, fill);
}

static void label(carc_text *out, const poachers_place *place, int right, int down,
                  const char *fill, const char *text)
{
    carc_text_printf(out, "<text x='%d' y='%d' fill='%s'>", units(place->x) + right,
                     units(place->y) + down + 5, fill);
    carc_text_xml(out, text);
    carc_text_add(out, "</text>\n");
}

static void number(carc_text *out, const poachers_place *place, int right, int down,
                   const char *fill, int value)
{
    char text[12];

    snprintf(text, sizeof text, "%d", value);
    label(out, place, right, down, fill, text);
}

static void open_picture(const poachers_board *board, carc_text *out)
{
    int low[2] = {0, 0};
    int high[2] = {0, 0};

    for (int i = 0; i < board->area_count * 2; i++) {
        int at = units(i % 2 ? board->areas[i / 2].place.y : board->areas[i / 2].place.x);
        low[i % 2] = at < low[i % 2] ? at : low[i % 2];
        high[i % 2] = at > high[i % 2] ? at : high[i % 2];
    }
    carc_text_printf(out,
                     "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%d %d %d %d' "
                     "font-family='sans-serif' font-size='14' text-anchor='middle'>\n"
                     "<rect x='%d' y='%d' width='100%%' height='100%%' fill='#faf6ec'/>\n",
                     low[0] - 75, low[1] - 100, high[0] - low[0] + 150, high[1] - low[1] + 175,
                     low[0] - 75, low[1] - 100);
    label(out, &board->lodge, (low[0] + high[0]) / 2, low[1] - 80, "#33291d", board->name);
}

static void draw_board(const poachers_board *board, carc_text *out)
{
    static const char *const fills[COLOURS] = {"#7fbf6a", "#f0988a", "#86bfec"};
    static const char hexagon[] = "M0-57l49 28v58l-49 28-49-28v-58z";

    open_picture(board, out);
    draw(out, &board->lodge, 0, 0, hexagon, "#e9dcb8");
    draw(out, &board->lodge, 0, -14, "M-16 14v-16h-5l21-16 21 16h-5v16z", "#a9743f");
    for (const area_data *each = board->areas; each < board->areas + board->area_count; each++) {
        const poachers_place *from = &board->hideouts[each->hideouts[0]].place;
        const poachers_place *to = &board->hideouts[each->hideouts[1]].place;
        draw(out, &each->place, 0, 0, hexagon, fills[each->place.colour]);
        carc_text_printf(out,
                         "<path d='M%d %dQ%d %d %d %d' fill='none' stroke='#fff' stroke-width='3' "
                         "stroke-dasharray='2 7' stroke-linecap='round'/>\n",
                         units(from->x), units(from->y), units(each->place.x), units(each->place.y),
                         units(to->x), units(to->y));
        label(out, &each->place, 0, -30, "#33291d", each->place.id);
    }
    for (int i = 0; i < DENS; i++) {
        draw(out, &board->dens[i].place, 0, 0, "M-19 11v-7a19 19 0 0 1 38 0v7z", "#6b4a2b");
        label(out, &board->dens[i].place, 0, 0, "#fff", "den");
    }
    for (const corner *each = board->hideouts; each < board->hideouts + board->hideout_count;
         each++) {
        draw(out, &each->place, 0, 0, "M0-11a11 11 0 0 1 0 22a11 11 0 0 1 0-22z", "#fff");
        if (each->place.number)
            number(out, &each->place, 0, 0, "#33291d", each->place.number);
    }
}

bool poachers_render_board(const poachers_board *board, carc_text *out)
{
    draw_board(board, out);
    carc_text_add(out, "</svg>\n");
    return !out->failed;
}

bool poachers_render_game(const poachers_game *game, carc_text *out)
{
    const poachers_board *board = game->rules->board;

    draw_board(board, out);
    for (int i = 0; i < board->area_count; i++)
        if (game->animals[i]) {
            draw(out, &board->areas[i].place, 0, -6, "M-22-11h44v22h-44z", "#fff8d6");
            label(out, &board->areas[i].place, 0, -6, "#33291d",
                  poachers_animal_names[colour_of(board, i)]);
        }
    for (int player = 0; player < game->rules->players; player++) {
        const poachers_place *place = game->keepers[player] == CARC_NONE
                                          ? &board->lodge
                                          : &board->areas[game->keepers[player]].place;
        int right = 17 * player - 17 * (game->rules->players - 1) / 2;
        draw(out, place, right, 21, "M-9-10h18v12l-9 10-9-10z", "#14532d");
        number(out, place, right, 20, "#fff", player + 1);
    }
    for (int i = 0; i < game->rules->poachers; i++)
        if (game->poachers[i] != CARC_NONE) {
            draw(out, &board->hideouts[game->poachers[i]].place, 0, 0,
                 "M0-16a16 16 0 0 1 0 32a16 16 0 0 1 0-32z", "#111");
            label(out, &board->hideouts[game->poachers[i]].place, 0, 0, "#fff",
                  (char[]){'P', (char)('1' + i), '\0'});
        }
    carc_text_add(out, "</svg>\n");
    return !out->failed;
}
