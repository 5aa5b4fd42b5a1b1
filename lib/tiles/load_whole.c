/* Reads any set: with every check, and with its pictures and rules. */
#include "tiles/loader.h"
#include "tiles/pack/pack.h"

static void migrate(carc_loader *loader, const carc_node *node)
{
    carc_migrate_set(loader, node, carc_tileset_read);
}

static carc_tileset *read_whole(carc_source *source, const carc_node *node,
                                const carc_known_mark *marks, carc_fixer *fixer, bool with_tiles)
{
    static const carc_further_reading further = {.migrate = migrate,
                                                 .check_layout = carc_check_layout,
                                                 .compare_tiles = carc_compare_tiles,
                                                 .read_pack = carc_pack_read,
                                                 .check_pack = carc_pack_check_tiles,
                                                 .check_symbols = carc_check_symbols,
                                                 .read_picture = carc_picture_read};
    carc_loader loader = {.source = source, .marks = marks, .fixer = fixer, .further = &further};

    return carc_load_set(loader, node, with_tiles);
}

carc_tileset *carc_tileset_read(carc_source *source, const carc_node *node,
                                const carc_known_mark *marks)
{
    return read_whole(source, node, marks, NULL, true);
}

carc_tileset *carc_tileset_read_rules(carc_source *source, const carc_node *node,
                                      const carc_known_mark *marks)
{
    return read_whole(source, node, marks, NULL, false);
}

void carc_fixer_set(carc_fixer *fixer, const carc_node *node, const carc_known_mark *marks)
{
    carc_tileset_free(read_whole(fixer->source, node, marks, fixer, true));
}
