/* Paints a tile's layout: the terrain from the lowest layer up, then what stands on it. */
#include "render/art.h"

#include "render/layout.h"
#include "support/escape.h"

enum { HOUSES = 9, TREES = 3 };

/* The outermost strokes have the widths that terrain.h states. */
static const char style[] =
    ".carc-ground{fill:none;stroke-linejoin:round}"
    ".carc-field{fill:#93c462}"
    ".carc-bank{stroke:#3a7fb8;stroke-width:15;stroke-linecap:round}"
    ".carc-water{stroke:#62aee4;stroke-width:12.4;stroke-linecap:round}"
    ".carc-verge{stroke:#5d4a33;stroke-width:9;stroke-linecap:round}"
    ".carc-road{stroke:#f8f1de;stroke-width:6.4;stroke-linecap:round}"
    ".carc-shadow{stroke:#000;stroke-opacity:.16;stroke-width:20}"
    ".carc-parapet{stroke:#3d2c1e;stroke-width:16.5}"
    ".carc-coping{stroke:#cfc8bc;stroke-width:14.5;stroke-dasharray:4.6 .8}"
    ".carc-city{fill:#e2b877}"
    ".carc-wall-shadow{stroke:#000;stroke-opacity:.25;stroke-width:10}"
    ".carc-wall{stroke:#6b4f33;stroke-width:4}"
    ".carc-battlement{stroke:#dccfb6;stroke-width:2.2;stroke-dasharray:3.4 1.6}"
    ".carc-ink{stroke:#3d2c1e;stroke-width:.8;stroke-linejoin:round;stroke-linecap:round}"
    ".carc-initial{font:bold 13px sans-serif;text-anchor:middle;fill:#3d2c1e}";

void carc_art_defs(carc_text *out)
{
    carc_text_printf(out, "<defs>\n<style>%s</style>\n", style);
    carc_text_add(out, "<clipPath id='carc-square'><rect width='100' height='100'/></clipPath>\n");
    carc_symbols_define(out);
    carc_text_add(out, "</defs>\n");
}

static void add_point(carc_text *out, const char *before, carc_point point)
{
    carc_text_add(out, before);
    carc_text_decimal(out, point.x, 1);
    carc_text_add(out, " ");
    carc_text_decimal(out, point.y, 1);
}

static void add_curve(carc_text *out, const carc_curve *curve, bool move)
{
    if (move)
        add_point(out, "M", curve->control[0]);
    for (int i = 1; i < 4; i++)
        add_point(out, i == 1 ? "C" : " ", curve->control[i]);
}

static void open_path(carc_text *out, const char *paint)
{
    carc_text_printf(out, "<path class='carc-%s' d='", paint);
}

static void close_path(carc_text *out)
{
    carc_text_add(out, "'/>");
}

/* Ways of one layer get one paint at a time, so that those which meet merge. */
static void paint_ways(const carc_terrain *terrain, carc_type type, bool bridge, const char *paint,
                       carc_text *out)
{
    for (int i = 0; i < terrain->way_count; i++)
        if (terrain->ways[i].type == type && terrain->ways[i].bridge == bridge) {
            open_path(out, paint);
            add_curve(out, &terrain->ways[i].curve, true);
            close_path(out);
        }
}

static void paint_decks(const carc_terrain *terrain, bool bridge, const char *paint, carc_text *out)
{
    for (int i = 0; i < terrain->way_count; i++) {
        const carc_way *way = &terrain->ways[i];
        int first, last;

        if (way->bridge != bridge || !carc_way_deck(terrain, way, &first, &last))
            continue;
        open_path(out, paint);
        for (int step = first; step <= last; step++)
            add_point(out, step == first ? "M" : "L", way->curve.steps[step]);
        close_path(out);
    }
}

static void paint_roads(const carc_terrain *terrain, bool bridge, carc_text *out)
{
    paint_decks(terrain, bridge, "shadow", out);
    paint_decks(terrain, bridge, "parapet", out);
    paint_decks(terrain, bridge, "coping", out);
    paint_ways(terrain, CARC_ROAD, bridge, "verge", out);
    paint_ways(terrain, CARC_ROAD, bridge, "road", out);
}

static void paint_walls(const carc_city_shape *city, const char *paint, carc_text *out)
{
    open_path(out, paint);
    for (int i = 1; i < city->piece_count; i++)
        if (city->pieces[i].wall)
            add_curve(out, &city->pieces[i].curve, !city->pieces[i - 1].wall);
    close_path(out);
}

static void paint_city(const carc_tile *tile, const carc_city_shape *city, carc_text *out)
{
    if (carc_tile_segment(tile, city->segment)->bridge)
        paint_walls(city, "wall-shadow", out);
    open_path(out, "city");
    for (int i = 0; i < city->piece_count; i++)
        add_curve(out, &city->pieces[i].curve, i == 0);
    close_path(out);
    paint_walls(city, "wall", out);
    paint_walls(city, "battlement", out);
}

static void paint_terrain(const carc_terrain *terrain, int turns, carc_text *out)
{
    carc_text_printf(out, "<g class='carc-ground' transform='rotate(%d 50 50)'>", (turns & 3) * 90);
    carc_text_add(out, "<rect class='carc-field' width='100' height='100'/>");
    paint_ways(terrain, CARC_RIVER, false, "bank", out);
    paint_ways(terrain, CARC_RIVER, false, "water", out);
    paint_roads(terrain, false, out);
    for (int i = 0; i < terrain->city_count; i++)
        paint_city(terrain->tile, &terrain->cities[i], out);
    paint_roads(terrain, true, out);
    carc_text_add(out, "</g>\n");
}

/* A badge with the first character of a mark, which is UTF-8. */
static void paint_initial(const char *mark, carc_text *out)
{
    char initial[5] = {mark[0]};

    for (int i = 1; mark[0] && i < 4 && (mark[i] & 0xc0) == 0x80; i++)
        initial[i] = mark[i];
    if (mark[0] >= 'a' && mark[0] <= 'z')
        initial[0] = (char)(mark[0] - 'a' + 'A');
    carc_text_add(out, "<circle class='carc-ink' r='9.5' fill='#fffaf0'/>"
                       "<text class='carc-initial' y='4.7'>");
    carc_text_xml(out, initial);
    carc_text_add(out, "</text>");
}

static void paint_prop(const carc_prop *prop, int turns, carc_text *out)
{
    add_point(out, "<g transform='translate(", carc_point_turn(prop->disc.centre, turns));
    carc_text_add(out, ") scale(");
    carc_text_decimal(out, prop->disc.radius / CARC_SYMBOL_RADIUS, 2);
    carc_text_add(out, ")'>");
    if (prop->symbol)
        carc_text_printf(out, "<use href='#carc-%s'/>", prop->symbol->name);
    else
        paint_initial(prop->mark, out);
    carc_text_add(out, "</g>");
}

/* Spreads up to `most` of a symbol over the free ground of every segment of a type. */
static void scatter(carc_layout *layout, carc_type type, const char *name, int most, int turns,
                    carc_text *out)
{
    const carc_tile *tile = layout->terrain.tile;
    carc_prop prop = {.symbol = carc_scenery_symbol(name)};
    double radius = prop.symbol->radius;
    unsigned owners = 0;

    for (int i = 0; i < tile->segment_count; i++)
        if (carc_tile_segment(tile, i)->type == type)
            owners |= 1U << i;
    for (int i = 0; i < most; i++) {
        /* Steps of about the golden angle spread evenly without looking regular. */
        carc_disc wish = {carc_rim_point(0.4 + i * 3.06), radius * 2.2};

        prop.disc = carc_space_find(&layout->space, owners, wish);
        if (prop.disc.radius < (type == CARC_CITY ? radius : 2 * radius))
            return;
        prop.disc.radius = radius;
        carc_space_take(&layout->space, prop.disc);
        paint_prop(&prop, turns, out);
    }
}

void carc_art_tile(const carc_tile *tile, int turns, carc_text *out)
{
    carc_layout layout;

    carc_layout_tile(&layout, tile);
    carc_text_add(out, "<g clip-path='url(#carc-square)'>");
    paint_terrain(&layout.terrain, turns, out);
    scatter(&layout, CARC_CITY, "house", HOUSES, turns, out);
    scatter(&layout, CARC_FIELD, "tree", TREES, turns, out);
    for (int i = 0; i < layout.prop_count; i++)
        paint_prop(&layout.props[i], turns, out);
    carc_text_add(out, "</g>\n");
}
