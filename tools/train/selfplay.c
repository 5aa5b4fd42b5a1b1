#include "selfplay.h"

#include "bots/expert/stages.h"
#include "common/cli.h"

#include <stdlib.h>
#include <string.h>

/* One decision in so many is blurred by up to so much, to learn what moves lose as well. */
enum { EXPLORE_EVERY = 12, BLUR = 4 * CARC_POINT, TIE_BREAKS = 1 << 30 };

struct table {
    carc_arena arena;
    const carc_rules *rules;
    carc_judge *judge;
    carc_game *game;
    episode recalled;
    int moment_room;
};

typedef struct choice {
    int players, player, blur;
    uint64_t seed;
    carc_plan best, chosen;
    int64_t most, most_blurred;
} choice;

table *table_new(const carc_rules *rules, const carc_net *net)
{
    table *self = cli_need(calloc(1, sizeof *self));

    self->rules = rules;
    self->arena.allocator = *carc_rules_allocator(rules);
    self->judge = carc_judge_new(rules, net, &self->arena);
    self->game = carc_arena_array(&self->arena, 1, carc_game_size(rules));
    return cli_need(self->arena.failed ? NULL : self);
}

void script_release(script *played)
{
    free(played->moves);
    free(played->detours);
}

void table_free(table *self)
{
    if (!self)
        return;
    carc_judge_release(self->judge);
    carc_arena_release(&self->arena);
    free(self->recalled.moments);
    free(self->recalled.terms);
    free(self);
}

/* Ties and blurs go by the moves themselves, so that the order in which they come does not matter.
 */
static void consider(void *user, const carc_plan *plan)
{
    choice *self = user;
    carc_random own = carc_random_seed(self->seed + plan->moves[0], plan->moves[1]);
    int64_t advantage =
        (int64_t)carc_advantage(&plan->values, self->players, self->player) * TIE_BREAKS +
        carc_random_below(&own, TIE_BREAKS);
    int64_t blurred = advantage + (int64_t)carc_random_below(&own, self->blur) * TIE_BREAKS;

    if (advantage > self->most) {
        self->most = advantage;
        self->best = *plan;
    }
    if (blurred > self->most_blurred) {
        self->most_blurred = blurred;
        self->chosen = *plan;
    }
}

/* Makes room for one more of `count` items. The room doubles at each power of two. */
static void *grown(void *items, int count, size_t each)
{
    return count & (count - 1) ? items : cli_need(realloc(items, (size_t)(2 * count + 1) * each));
}

static void play(table *self, carc_move move, script *played)
{
    played->moves = grown(played->moves, played->move_count, sizeof move);
    played->moves[played->move_count++] = move;
    carc_game_play(self->game, move);
}

static void decide(table *self, carc_random *random, script *played)
{
    choice made = {.players = carc_rules_player_count(self->rules),
                   .player = carc_game_player(self->game),
                   .blur = carc_random_below(random, EXPLORE_EVERY) ? 0 : BLUR,
                   .most = INT64_MIN,
                   .most_blurred = INT64_MIN};

    made.seed = carc_random_next(random);
    carc_judge_in_stages(self->judge, self->game,
                         &(carc_stages){.seed = made.seed, .hook = consider, .user = &made});
    if (made.blur) {
        played->detours = grown(played->detours, played->detour_count, sizeof(detour));
        detour *taken = &played->detours[played->detour_count++];
        taken->move = played->move_count;
        for (int player = 0; player < CARC_BOT_SEATS; player++)
            taken->forgone.of[player] = made.best.values.of[player] - made.chosen.values.of[player];
    }
    for (int i = 0; i < CARC_PLAN_MOVES && made.chosen.moves[i]; i++)
        play(self, made.chosen.moves[i], played);
}

void table_play(table *self, carc_random *random, script *played)
{
    carc_game_init(self->rules, self->game);
    played->move_count = played->detour_count = 0;
    while (!carc_game_over(self->game))
        if (carc_game_chance(self->game))
            play(self, carc_game_random_move(self->game, random), played);
        else
            decide(self, random, played);
}

static void note_moment(table *self, carc_values forgone)
{
    carc_view *view = &self->judge->view;
    episode *played = &self->recalled;

    if (played->moment_count == self->moment_room) {
        size_t room = (size_t)(self->moment_room = 2 * self->moment_room + 64);
        played->moments = cli_need(realloc(played->moments, room * sizeof *played->moments));
        played->terms = cli_need(realloc(played->terms, room * sizeof view->terms));
    }
    carc_view_board(view, self->game);
    carc_view_players(view, self->game);
    played->moments[played->moment_count++] =
        (moment){view->assured, forgone, played->term_count, view->term_count};
    memcpy(played->terms + played->term_count, view->terms,
           (size_t)view->term_count * sizeof *view->terms);
    played->term_count += view->term_count;
}

const episode *table_recall(table *self, const script *played)
{
    episode *game = &self->recalled;
    carc_values forgone = {0};

    carc_game_init(self->rules, self->game);
    game->players = carc_rules_player_count(self->rules);
    game->moment_count = game->term_count = 0;
    for (int move = 0, next = 0;; move++) {
        if (carc_at_rest(self->game)) {
            note_moment(self, forgone);
            forgone = (carc_values){0};
        }
        if (move == played->move_count)
            return game;
        for (; next < played->detour_count && played->detours[next].move == move; next++)
            for (int player = 0; player < game->players; player++)
                forgone.of[player] += played->detours[next].forgone.of[player];
        carc_game_play(self->game, played->moves[move]);
    }
}
