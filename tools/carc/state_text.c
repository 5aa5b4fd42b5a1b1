#include "state_text.h"

#include <carc/value.h>
#include <limits.h>
#include <stdlib.h>

/* A line of items with commas between them. */
typedef struct listing {
    cli_gatherer gathered;
    int count;
} listing;

static void open_listing(listing *self)
{
    *self = (listing){0};
    cli_open_gatherer(&self->gathered);
}

static FILE *next_item(listing *self)
{
    fputs(self->count++ ? ", " : "", self->gathered.stream);
    return self->gathered.stream;
}

static void close_listing(listing *self, const char *title, wrapped_text *out)
{
    char *text = cli_close_gatherer(&self->gathered);

    if (self->count)
        wrapped_add(out, "%s: %s", title, text);
    free(text);
}

static move_text spot_text(const carc_game *game, carc_spot spot)
{
    move_text result;

    carc_spot_text(carc_game_rules(game), spot, result.text, sizeof result.text);
    return result;
}

static const char *kind_name(const carc_game *game, int figure)
{
    return carc_rules_figure_kind(carc_game_rules(game), carc_figure_kind_of(game, figure))->name;
}

static void describe_supply(const carc_game *game, int player, wrapped_text *out)
{
    const carc_rules *rules = carc_game_rules(game);
    const carc_tile *hand = carc_rules_tile(rules, carc_game_hand(game, player));
    listing items;

    open_listing(&items);
    for (int i = 0; carc_rules_figure_kind(rules, i); i++)
        if (carc_game_supply(game, player, i))
            fprintf(next_item(&items), "%d %s", carc_game_supply(game, player, i),
                    carc_rules_figure_kind(rules, i)->name);
    for (int i = 0; carc_rules_value_def(rules, i); i++)
        if (carc_rules_value_def(rules, i)->counter && carc_game_value(game, i, (carc_key)player))
            fprintf(next_item(&items), "%d %s", carc_game_value(game, i, (carc_key)player),
                    carc_rules_value_def(rules, i)->name);
    if (hand)
        fprintf(next_item(&items), "tile %s", hand->id);
    if (carc_game_hand_tiles(game, player, NULL, 0))
        fprintf(next_item(&items), "a hand of %d", carc_game_hand_tiles(game, player, NULL, 0));
    for (int figure = 0; figure < carc_figure_count(game); figure++)
        if (carc_figure_holder(game, figure) == player)
            fprintf(next_item(&items), "%s's %s",
                    carc_rules_player_name(rules, carc_figure_owner(game, figure)),
                    kind_name(game, figure));
    if (!items.count)
        fputs("nothing", next_item(&items));
    close_listing(&items, carc_rules_player_name(rules, player), out);
}

static void add_amount(const carc_rules *rules, const carc_value_def *def, carc_key key, int amount,
                       FILE *stream)
{
    if (def->unit == CARC_UNIT_NUMBER)
        fprintf(stream, "%d", amount);
    else
        fputs(def->unit == CARC_UNIT_PLAYER ? carc_rules_player_name(rules, amount - 1)
              : def->unit == CARC_UNIT_TILE ? carc_rules_tile(rules, amount - 1)->id
                                            : carc_rules_figure_kind(rules, amount - 1)->name,
              stream);
    if (def->scope == CARC_PER_PLAYER)
        fprintf(stream, " for %s", carc_rules_player_name(rules, (int)key));
    if (def->scope >= CARC_PER_CELL)
        fprintf(stream, " at %d,%d", carc_spot_cell(key).x, carc_spot_cell(key).y);
}

/* Those of the cells that are shown, or else those that have no place. */
static void describe_values(const carc_game *game, bool placed, window shown, wrapped_text *out)
{
    const carc_value_def *def;
    listing items;
    carc_key key;

    for (int value = 0; (def = carc_rules_value_def(carc_game_rules(game), value)); value++) {
        if (def->hidden || def->counter || placed != (def->scope >= CARC_PER_CELL))
            continue;
        open_listing(&items);
        for (int i = 0, amount; (amount = carc_game_value_entry(game, value, i, &key)); i++)
            if (!placed || window_holds(shown, carc_spot_cell(key)))
                add_amount(carc_game_rules(game), def, key, amount, next_item(&items));
        close_listing(&items, def->name, out);
    }
}

static void describe_links(const carc_game *game, window shown, wrapped_text *out)
{
    for (carc_spot spot = 0; (spot = carc_board_next_spot(game, CARC_ANY, spot));) {
        carc_spot other = carc_spot_link(game, spot);
        if (other > spot && (window_holds(shown, carc_spot_cell(spot)) ||
                             window_holds(shown, carc_spot_cell(other))))
            wrapped_add(out, "%s joins %s", spot_text(game, spot).text,
                        spot_text(game, other).text);
    }
}

/* A long supply would push out what the decision is about, such as a bid, so that comes first. */
void describe_view(const carc_game *game, window shown, wrapped_text *out)
{
    describe_values(game, false, shown, out);
    describe_supply(game, carc_game_player(game), out);
    describe_values(game, true, shown, out);
    describe_links(game, shown, out);
}

static void describe_figures(const carc_game *game, int owner, wrapped_text *out)
{
    listing items;
    carc_cell cell;

    open_listing(&items);
    for (int figure = 0; figure < carc_figure_count(game); figure++) {
        if (carc_figure_owner(game, figure) != owner || !carc_figure_cell(game, figure, &cell))
            continue;
        fprintf(next_item(&items), "%s ", kind_name(game, figure));
        if (carc_figure_spot(game, figure))
            fputs(spot_text(game, carc_figure_spot(game, figure)).text, items.gathered.stream);
        else
            fprintf(items.gathered.stream, "%d,%d", cell.x, cell.y);
    }
    close_listing(&items, owner == CARC_NONE ? "Neutral" : "  on the board", out);
}

void print_status(const carc_game *game)
{
    const window shown = {.first = {INT_MIN, INT_MIN}, .last = {INT_MAX, INT_MAX}};
    wrapped_text out = {.width = measure_terminal().columns};

    for (int player = 0; player < carc_rules_player_count(carc_game_rules(game)); player++) {
        describe_supply(game, player, &out);
        describe_figures(game, player, &out);
    }
    describe_figures(game, CARC_NONE, &out);
    describe_values(game, false, shown, &out);
    describe_values(game, true, shown, &out);
    describe_links(game, shown, &out);
    wrapped_print(&out);
}
