/* Looking ahead on a copy, for apps that keep no spare game of their own. */
#include "engine/score.h"
#include "support/source.h"

#include <carc/search.h>

bool carc_game_scores_if_ended(const carc_game *game, int *scores)
{
    carc_game *copy = carc_game_clone(game);

    if (!copy)
        return false;
    carc_game_finish(copy);
    for (int player = 0; player < game->rules->players; player++)
        scores[player] = copy->scores[player];
    carc_game_free(copy);
    return true;
}

bool carc_game_preview(const carc_game *game, carc_move move, int *points, carc_report *report)
{
    carc_source source = carc_source_begin(&game->rules->arena.allocator, NULL, report);
    carc_game *copy = carc_game_clone(game);
    const char *rule = copy ? carc_game_play(copy, move) : NULL;

    source.no_memory = !copy;
    if (rule)
        carc_error(&source, NULL, "illegal-move", "", "%s", rule);
    if (copy && !rule) {
        carc_run run = carc_run_of(copy, NULL, NULL);
        if (copy->scoring_due)
            carc_score_completed(&run);
        for (int player = 0; player < game->rules->players; player++)
            points[player] = copy->scores[player] - game->scores[player];
    }
    carc_game_free(copy);
    return carc_source_end(&source);
}
