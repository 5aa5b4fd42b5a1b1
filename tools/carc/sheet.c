#include "sheet.h"

#include <string.h>

static void print_terms(const carc_event *event)
{
    const carc_term *term;

    for (int i = 0; (term = carc_event_term(event, i)); i++) {
        fputs(i ? ", " : " (", stdout);
        if (term->count)
            printf("%s %d: %+d", term->name, term->count, term->points);
        else
            printf("%s: %+d", term->name, term->points);
    }
    fputs(")", stdout);
}

static void begin_line(const char *indent, const carc_game *game, const carc_event *event)
{
    fputs(indent, stdout);
    cli_print(stdout,
              event->player == CARC_NONE
                  ? "the"
                  : carc_rules_player_name(carc_game_rules(game), event->player),
              0);
}

void narrate(void *indent, const carc_game *game, const carc_event *event)
{
    const carc_rules *rules = carc_game_rules(game);

    if (event->type == CARC_EVENT_SCORED) {
        begin_line(indent, game, event);
        printf(" scores %d for the %s", event->amount, event->reason);
        if (event->spot)
            printf(" at %d,%d", event->cell.x, event->cell.y);
        if (carc_event_term(event, 1) || carc_event_term(event, 0)->count)
            print_terms(event);
    } else if (event->type == CARC_EVENT_FIGURE_LEFT && strcmp(event->reason, "scored") != 0) {
        begin_line(indent, game, event);
        printf("%s %s goes home from %d,%d (%s)", event->player == CARC_NONE ? "" : "'s",
               carc_rules_figure_kind(rules, carc_figure_kind_of(game, event->figure))->name,
               event->cell.x, event->cell.y, event->reason);
    } else if (event->type == CARC_EVENT_COUNTER_CHANGED) {
        begin_line(indent, game, event);
        printf(" gets %+d %s", event->amount, carc_rules_counter(rules, event->counter));
    } else if (event->type == CARC_EVENT_TURN_GRANTED) {
        begin_line(indent, game, event);
        printf(" earns another turn (%s)", event->reason);
    } else if (event->type == CARC_EVENT_TILE_DISCARDED) {
        printf("%stile %s fits nowhere and is discarded", (const char *)indent,
               carc_rules_tile(rules, event->tile)->id);
    } else {
        return;
    }
    putchar('\n');
}

static void add_points(void *reasons, const carc_game *game, const carc_event *event)
{
    if (event->type != CARC_EVENT_SCORED)
        return;
    json_t *list = json_object_get(reasons, event->reason);
    if (!list) {
        json_object_set_new(reasons, event->reason, list = json_array());
        for (int player = 0; player < carc_rules_players(carc_game_rules(game)); player++)
            json_array_append_new(list, json_integer(0));
    }
    json_t *points = json_array_get(list, (size_t)event->player);
    json_integer_set(points, json_integer_value(points) + event->amount);
}

json_t *points_by_reason(const carc_record *record)
{
    carc_game *game = cli_need(carc_game_new(carc_game_rules(carc_record_game(record))));
    json_t *reasons = json_object();

    for (int i = 0; i < carc_record_position(record); i++)
        carc_game_play_observed(game, carc_record_move(record, i), add_points, reasons);
    carc_game_free(game);
    return reasons;
}

void print_score_sheet(const carc_record *record)
{
    const carc_game *game = carc_record_game(record);
    const carc_rules *rules = carc_game_rules(game);
    const char *title = carc_game_over(game) ? "Final scores" : "Scores so far";
    json_t *reasons = points_by_reason(record);
    int width = cli_width(title);
    const char *reason;
    json_t *points;

    for (int player = 0; player < carc_rules_players(rules); player++) {
        int name = cli_width(carc_rules_player_name(rules, player));
        width = name > width ? name : width;
    }
    cli_print(stdout, title, width);
    json_object_foreach (reasons, reason, points)
        printf("  %6s", reason);
    printf("  %6s\n", "total");
    for (int player = 0; player < carc_rules_players(rules); player++) {
        cli_print(stdout, carc_rules_player_name(rules, player), width);
        json_object_foreach (reasons, reason, points)
            printf("  %*d", strlen(reason) > 6 ? (int)strlen(reason) : 6,
                   (int)json_integer_value(json_array_get(points, (size_t)player)));
        printf("  %6d\n", carc_game_score(game, player));
    }
    json_decref(reasons);
}
