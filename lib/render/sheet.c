/* Whole SVG documents: one tile, and the sheet of a set. */
#include "render/art.h"
#include "support/escape.h"
#include "tiles/model.h"

#include <carc/render.h>
#include <string.h>

enum {
    PICTURE = 150,
    GUTTER = 22,
    HEADER = 72,
    LABEL_HEIGHT = 20,
    LINE_HEIGHT = 15,
    MARK_LINES = 4,
    /* Captions are monospaced, so that their widths are known. These are font sizes. */
    TITLE_SIZE = 22,
    LABEL_SIZE = 14,
    LONG_LABEL_SIZE = 10,
    MARK_SIZE = 12
};

/* The different marks of a tile and of its segments, as far as a caption has lines for them. */
typedef struct mark_list {
    int count;
    const char *names[MARK_LINES];
    int copies[MARK_LINES];
    int unlisted;
} mark_list;

static void list_marks(mark_list *list, const char *const *marks, int count)
{
    for (int i = 0; i < count; i++) {
        int line = 0;

        while (line < list->count && strcmp(list->names[line], marks[i]) != 0)
            line++;
        if (line == MARK_LINES) {
            list->unlisted++;
            continue;
        }
        if (line == list->count)
            list->names[list->count++] = marks[i];
        list->copies[line]++;
    }
}

static mark_list marks_of(const carc_tile *tile)
{
    const carc_segment *segment;
    mark_list list = {0};

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        list_marks(&list, segment->marks, segment->mark_count);
    list_marks(&list, tile->marks, tile->mark_count);
    return list;
}

/* How many columns of a monospaced font fit in `width`. One is 0.6 of the font's size. */
static int columns_in(int width, int font_size)
{
    return width * 100 / (font_size * 61);
}

/* Appends UTF-8, cut to `columns` with an ellipsis. Characters of three bytes or more may be wide,
 * so they count double. */
static void add_fitted(carc_text *out, const char *words, int columns)
{
    char shown[512];
    size_t length = 0, cut = 0;
    int used = 0;

    for (; words[length] && used <= columns && length < sizeof shown - sizeof "…"; length++) {
        unsigned char byte = (unsigned char)words[length];

        if ((byte & 0xc0) == 0x80)
            continue;
        if (used < columns)
            cut = length;
        used += byte >= 0xe0 ? 2 : 1;
    }
    bool whole = !words[length] && used <= columns;
    length = whole ? length : cut;
    memcpy(shown, words, length);
    shown[length] = '\0';
    carc_text_xml(out, shown);
    carc_text_add(out, whole ? "" : "…");
}

static int count_columns(int count)
{
    int columns = 3; /* a space, the sign and one digit */

    for (; count >= 10; count /= 10)
        columns++;
    return columns;
}

static void add_label(const carc_tile *tile, carc_text *out)
{
    int reserved = count_columns(tile->count);
    bool fits = strlen(tile->id) + (size_t)reserved <= (size_t)columns_in(PICTURE, LABEL_SIZE);
    int size = fits ? LABEL_SIZE : LONG_LABEL_SIZE;

    carc_text_printf(out, "<text y='%d' font-size='%d' font-weight='bold'>", PICTURE + LABEL_HEIGHT,
                     size);
    add_fitted(out, tile->id, columns_in(PICTURE, size) - reserved);
    carc_text_printf(out, "</text><text x='%d' y='%d' font-size='%d' text-anchor='end'>×%d</text>",
                     PICTURE, PICTURE + LABEL_HEIGHT, size, tile->count);
}

static void open_line(int line, carc_text *out)
{
    carc_text_printf(out, "<text y='%d' font-size='%d' fill='#6b5d4a'>",
                     PICTURE + LABEL_HEIGHT + (line + 1) * LINE_HEIGHT, MARK_SIZE);
}

static void add_marks(const mark_list *marks, carc_text *out)
{
    for (int i = 0; i < marks->count; i++) {
        int copies = marks->copies[i];

        open_line(i, out);
        add_fitted(out, marks->names[i],
                   columns_in(PICTURE, MARK_SIZE) - (copies > 1 ? count_columns(copies) : 0));
        if (copies > 1)
            carc_text_printf(out, " ×%d", copies);
        carc_text_add(out, "</text>");
    }
    if (marks->unlisted) {
        open_line(marks->count, out);
        carc_text_printf(out, "and %d more</text>", marks->unlisted);
    }
}

static void add_cell(const carc_tile *tile, int x, int y, carc_text *out)
{
    mark_list marks = marks_of(tile);

    carc_text_printf(out, "<g transform='translate(%d %d)'><g transform='scale(", x, y);
    carc_text_decimal(out, PICTURE / 100.0, 2);
    carc_text_add(out, ")'>");
    carc_art_tile(tile, 0, out);
    carc_text_printf(out, "</g><rect width='%d' height='%d' fill='none' stroke='#5d4a33'/>",
                     PICTURE, PICTURE);
    add_label(tile, out);
    add_marks(&marks, out);
    carc_text_add(out, "</g>\n");
}

/* The height of the row of `columns` cells that starts at tile number `first`. */
static int row_height(const carc_tileset *set, int first, int columns)
{
    int lines = 0;

    for (int i = first; i < first + columns && i < set->tile_count; i++) {
        mark_list marks = marks_of(carc_tileset_tile(set, i));
        int needed = marks.count + (marks.unlisted > 0);

        lines = needed > lines ? needed : lines;
    }
    return PICTURE + LABEL_HEIGHT + lines * LINE_HEIGHT + GUTTER;
}

static void open_document(int width, int height, const char *title, carc_text *out)
{
    carc_text_printf(out,
                     "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                     "viewBox='0 0 %d %d'>\n<title>",
                     width, height, width, height);
    carc_text_xml(out, title);
    carc_text_add(out, "</title>\n");
    carc_art_defs(out);
}

static void add_header(const carc_tileset *set, int width, carc_text *out)
{
    carc_text_printf(out, "<text x='%d' y='38' font-size='%d' font-weight='bold'>", GUTTER,
                     TITLE_SIZE);
    add_fitted(out, carc_tileset_name(set), columns_in(width - 2 * GUTTER, TITLE_SIZE));
    carc_text_printf(out, "</text><text x='%d' y='57' font-size='%d'>%d tile%s</text>\n", GUTTER,
                     MARK_SIZE, set->copies, set->copies == 1 ? "" : "s");
}

bool carc_render_tile(const carc_tile *tile, int rotation, carc_text *out)
{
    open_document(100, 100, tile->id, out);
    carc_art_tile(tile, rotation / 90, out);
    carc_text_add(out, "</svg>\n");
    return !out->failed;
}

bool carc_render_tileset(const carc_tileset *set, carc_text *out)
{
    int columns = set->tile_count <= 8 ? 4 : set->tile_count <= 30 ? 6 : 8;
    int width = GUTTER + columns * (PICTURE + GUTTER), height = HEADER;

    for (int first = 0; first < set->tile_count; first += columns)
        height += row_height(set, first, columns);
    open_document(width, height, carc_tileset_name(set), out);
    carc_text_printf(out, "<rect width='%d' height='%d' fill='#faf6ec'/>\n", width, height);
    carc_text_add(out,
                  "<g font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' fill='#33291d'>\n");
    add_header(set, width, out);
    for (int first = 0, y = HEADER; first < set->tile_count; first += columns) {
        for (int i = 0; i < columns && first + i < set->tile_count; i++)
            add_cell(carc_tileset_tile(set, first + i), GUTTER + i * (PICTURE + GUTTER), y, out);
        y += row_height(set, first, columns);
    }
    carc_text_add(out, "</g>\n</svg>\n");
    return !out->failed;
}
