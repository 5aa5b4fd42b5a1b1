/* Counting tiles. */
#include "engine/board/board.h"

static inline bool is_laid(carc_table table, int tiles, uint32_t square)
{
    return (unsigned)(table.buckets[carc_bucket_of(table, square)] - 1) < (unsigned)tiles;
}

CARC_APART int carc_tiles_around(const carc_game *game, uint32_t square)
{
    carc_table table = carc_table_of(game);
    int count = 0;

    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            count += is_laid(table, game->tiles, square + (uint32_t)(y * CARC_ROW + x));
    return count;
}

/* The corners come first, since they are the likeliest to be empty. */
CARC_APART bool carc_is_surrounded(const carc_game *game, uint32_t square)
{
    static const int32_t offsets[] = {
        -CARC_ROW - 1, CARC_ROW + 1, -CARC_ROW + 1, CARC_ROW - 1, -CARC_ROW, CARC_ROW, -1, 1};
    carc_table table = carc_table_of(game);

    for (int i = 0; i < CARC_COUNT(offsets); i += 2)
        if (!(is_laid(table, game->tiles, square + (uint32_t)offsets[i]) &
              (unsigned)is_laid(table, game->tiles, square + (uint32_t)offsets[i + 1])))
            return false;
    return true;
}

int carc_copies_laid(const carc_game *game, int tile)
{
    int count = 0;

    for (int entry = 1; entry <= game->tiles; entry++)
        count += carc_tile_of(game, entry) == tile;
    return count;
}
