/* The replay page. Everything that is ever shown is in it from the start, with the step at which it
 * comes; the script only hides and shows. So users' text is never inside a script. */
#include "render/board.h"
#include "support/embedded.h"
#include "support/escape.h"

/* data/page/: the page's top, its controls, and its script. */
extern const carc_embedded carc_page_parts[];
enum { TOP, CONTROLS, SCRIPT };

typedef struct replay {
    int step; /* how many moves have been played */
    carc_text tiles, figures, log, line;
} replay;

/* A step shows the latest element of each group that it has reached. */
static void open_element(carc_text *out, int step, int group)
{
    carc_text_printf(out, "<g data-from='%d' data-group='%d'>", step, group);
}

static void add_tile(replay *page, const carc_game *game, carc_cell cell)
{
    carc_text_printf(&page->tiles, "<g data-from='%d'>", page->step);
    carc_board_draw_tile(game, cell, &page->tiles);
    carc_text_add(&page->tiles, "</g>");
    open_element(&page->figures, page->step, CARC_NONE);
    carc_board_draw_frame(cell, &page->figures);
    carc_text_add(&page->figures, "</g>");
}

static void add_figure(replay *page, const carc_game *game, int figure)
{
    open_element(&page->figures, page->step, figure);
    carc_board_draw_figure(game, figure, &page->figures);
    carc_text_add(&page->figures, "</g>");
}

static void note(void *user, const carc_game *game, const carc_event *event)
{
    replay *page = user;

    if (event->type == CARC_EVENT_TILE_PLACED)
        add_tile(page, game, event->cell);
    if (event->figure != CARC_NONE)
        add_figure(page, game, event->figure);
    if (event->type == CARC_EVENT_TURN_BEGAN || event->type == CARC_EVENT_TURN_ENDED)
        return;
    carc_text_clear(&page->line);
    page->log.failed |= !carc_event_describe(game, event, &page->line);
    carc_text_printf(&page->log, "<p data-from='%d' class='%s'>", page->step,
                     carc_event_name(event->type));
    carc_text_xml(&page->log, carc_text_data(&page->line));
    carc_text_add(&page->log, "</p>\n");
}

static void add_step(replay *page, const carc_game *game, carc_move move)
{
    char text[512];

    carc_move_format(carc_game_rules(game), move, text, sizeof text);
    carc_text_add(&page->log, "<data data-move='");
    carc_text_xml(&page->log, text);
    carc_text_add(&page->log, "' value='");
    for (int player = 0; player < carc_rules_player_count(carc_game_rules(game)); player++)
        carc_text_printf(&page->log, "%s%d", player ? " " : "", carc_game_score(game, player));
    carc_text_add(&page->log, "'></data>\n");
}

static void add_part(carc_text *out, carc_text *part)
{
    carc_text_add(out, carc_text_data(part));
    out->failed |= part->failed;
    carc_text_release(part);
}

static void assemble(replay *page, const carc_game *game, carc_text *out)
{
    carc_box box = carc_board_box(game);

    carc_text_add(out, (const char *)carc_page_parts[TOP].bytes);
    carc_text_printf(out, "<svg role='img' aria-label='The board' viewBox='%d %d %d %d'>\n", box.x,
                     box.y, box.width, box.height);
    carc_board_defs(game, out);
    add_part(out, &page->tiles);
    add_part(out, &page->figures);
    carc_text_printf(out, "</svg>\n<aside>\n%s<table id='scores'>\n",
                     (const char *)carc_page_parts[CONTROLS].bytes);
    for (int player = 0; player < carc_rules_player_count(carc_game_rules(game)); player++) {
        carc_text_printf(out, "<tr><th style='border-color:%s'>", carc_seat_colour(player));
        carc_text_xml(out, carc_rules_player_name(carc_game_rules(game), player));
        carc_text_printf(out, "</th><td>%d</td></tr>\n", carc_game_score(game, player));
    }
    carc_text_add(out, "</table>\n<div id='log'>\n");
    add_part(out, &page->log);
    carc_text_printf(out, "</div>\n</aside>\n<script>\n%s</script>\n</body>\n</html>\n",
                     (const char *)carc_page_parts[SCRIPT].bytes);
    carc_text_release(&page->line);
}

bool carc_render_record(const carc_record *record, carc_text *out)
{
    carc_game *game = carc_game_new(carc_game_rules(carc_record_game(record)));
    carc_text empty = {.allocator = out->allocator};
    replay page = {0, empty, empty, empty, empty};

    out->failed |= !game;
    if (!game)
        return false;
    add_tile(&page, game, carc_board_last_cell(game));
    for (int figure = 0; figure < carc_figure_count(game); figure++)
        if (carc_figure_cell(game, figure, NULL))
            add_figure(&page, game, figure);
    add_step(&page, game, 0);
    while (page.step < carc_record_position(record)) {
        carc_move move = carc_record_move(record, page.step++);
        carc_game_play_observed(game, move, note, &page);
        add_step(&page, game, move);
    }
    assemble(&page, game, out);
    carc_game_free(game);
    return !out->failed;
}
