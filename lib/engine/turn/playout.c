/* Whole random games, on the same rules code as checked moves. */
#include "engine/moves/random.h"
#include "engine/turn/invariants.h"
#include "engine/turn/turn.h"

#include <carc/search.h>

/* As carc_random_decision would. */
static inline carc_move pick(const carc_shortlist *kept, carc_random *random)
{
    int index = 0;

    if (!kept->weight)
        return kept->moves[kept->count > 1 ? carc_below(random, kept->count) : 0];
    for (int mark = carc_below(random, kept->weight); (mark -= (int)kept->weights[index]) >= 0;)
        index++;
    return kept->moves[index];
}

static inline carc_move decide(const carc_run *run, carc_random *random)
{
    const carc_game *game = run->game;
    const carc_shortlist *kept = run->shortlist;

    if (CARC_RARELY(game->step != CARC_STEP_ACTION) && kept->count)
        return pick(kept, random);
    return carc_random_decision(game, random);
}

static inline int play_out(carc_game *game, carc_random *random)
{
    CARC_RUN(run, game, NULL, NULL);
    carc_shortlist shortlist;
    int moves = 0;

    shortlist.count = 0;
    run.shortlist = &shortlist;
    if (game->resolving)
        carc_game_finish(game);
    game->resolving = true;
    for (; game->step != CARC_STEP_OVER; moves++) {
        if (game->step == CARC_STEP_DRAW)
            carc_apply_draw(&run, carc_random_draw(carc_judged(game), random));
        else if (game->step == CARC_STEP_PLACE)
            carc_apply_place(&run, carc_random_placement(game, random));
        else
            carc_apply_decision(&run, decide(&run, random));
        CARC_ASSERT(!carc_broken_invariant(game));
    }
    game->resolving = false;
    return moves;
}

/* Flattened, which saves a call and its set-up for each choice. */
CARC_APART __attribute__((flatten)) static int play_out_portably(carc_game *game,
                                                                 carc_random *random)
{
    return play_out(game, random);
}

#ifdef CARC_WIDE
CARC_WIDE __attribute__((flatten)) static int play_out_widely(carc_game *game, carc_random *random)
{
    return play_out(game, random);
}
#endif

int carc_game_playout(carc_game *game, carc_random *random)
{
#ifdef CARC_WIDE
    if (game->rules->cpu & CARC_CPU_WIDE)
        return play_out_widely(game, random);
#endif
    return play_out_portably(game, random);
}
