#include "render/mills.h"

typedef struct config {
    int mill, sacks, tenant, secret, chest, debt, flour;
} config;

static const carc_symbol *further;
static int further_count;

static void grind(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *now = carc_ctx_game(ctx);
    carc_key key = carc_cell_key(event->cell);

    if (!carc_board_marks(now, event->cell, self->mill))
        return;
    carc_ctx_set_value(ctx, self->sacks, key, 3);
    carc_ctx_set_value(ctx, self->secret, key, 77);
    carc_ctx_set_value(ctx, self->tenant,
                       carc_next_spot(now, CARC_FILTER(.area = CARC_ON, .cell = event->cell), 0),
                       event->player + 1);
    carc_ctx_set_value(ctx, self->chest, 0, 12);
    carc_ctx_set_value(ctx, self->debt, (carc_key)event->player, -4);
    carc_ctx_add_value(ctx, self->flour, (carc_key)event->player, 3);
}

static int declare(carc_setup *setup, carc_value_def def)
{
    def.size = sizeof def;
    return carc_setup_value(setup, &def);
}

static void set_up(carc_setup *setup, void *memory)
{
    static const carc_symbol symbols[] = {
        {sizeof(carc_symbol), CARC_OF_MARK, "mill", MILL_SVG, NULL, true},
        {sizeof(carc_symbol), CARC_OF_FIGURE, "miller", MILLER_SVG, NULL, false},
        {sizeof(carc_symbol), CARC_OF_VALUE, "sacks", SACKS_SVG, "Sacks <full>", false}};
    config *self = memory;

    self->mill = carc_setup_mark(setup, "mill", CARC_DIRECTED);
    self->flour = carc_setup_value(setup, CARC_DEF(value, .name = "flour", .counter = true));
    self->sacks = declare(setup, (carc_value_def){.name = "sacks", .scope = CARC_PER_CELL});
    self->secret =
        declare(setup, (carc_value_def){.name = "secret", .scope = CARC_PER_CELL, .hidden = true});
    self->tenant = declare(
        setup,
        (carc_value_def){.name = "tenant", .scope = CARC_PER_SPOT, .unit = CARC_UNIT_PLAYER});
    self->chest = declare(setup, (carc_value_def){.name = "gold"});
    self->debt = declare(
        setup, (carc_value_def){.name = "debt", .scope = CARC_PER_PLAYER, .per_turn = true});
    carc_setup_figure(
        setup,
        &(carc_figure_def){.size = sizeof(carc_figure_def), .name = "miller", .follower = true});
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, grind);
    carc_setup_symbols(setup, symbols, COUNT(symbols));
    carc_setup_symbols(setup, further, further_count);
}

bool add_mills(const carc_symbol *symbols, int count)
{
    static const carc_expansion mills = {
        .size = sizeof mills, .name = "mills", .setup = set_up, .config_size = sizeof(config)};

    further = symbols;
    further_count = count;
    return carc_catalog_add(catalog, &mills, report);
}
