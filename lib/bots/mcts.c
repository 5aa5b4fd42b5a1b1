/* Monte Carlo tree search, with chance nodes for draws. A playout runs once round the table and is
 * then judged by carc_outlook. Each node keeps the lead of the player who chose it, which suits any
 * number of players. Each thread grows a tree of its own and their votes are added, so the result
 * does not depend on timing. */
#include "bots/mcts.h"

#include "bots/outlook.h"
#include "support/shares.h"

#include <math.h>

enum {
    MAX_DEPTH = 128,
    VISITS_BEFORE_GROWING = 2,
    NODES_PER_PLAYOUT = 32, /* a small budget takes no more memory than this */
    PLAYOUTS_BETWEEN_CHECKS = 8,
    PLAYOUTS_TO_LOOK_AHEAD = 1000, /* fewer cannot see through the noise of further draws */
    LEAST_NODES = 1024,
    MOST_NODES = 1 << 28
};

/* How far to explore, in standard deviations of the results. */
static const double exploration = 2;

typedef struct node {
    carc_move move;
    double leads; /* summed over the visits */
    int visits;
    int first, children;
    int player; /* who chose `move` */
} node;

typedef struct tree {
    const carc_bot_def *def;
    const carc_game *root;
    carc_game *game;
    carc_random random;
    node *nodes;
    int used, capacity, playouts;
    int horizon; /* how many more tiles a playout draws */
    double deadline;
    double squares; /* of the root player's leads */
    carc_move moves[CARC_BOT_MOVES];
} tree;

/* Gives `parent` a child for each legal move. The root gets as many as there is room for. */
static void grow(tree *self, node *parent, const carc_game *game)
{
    int room =
        self->capacity - self->used < CARC_BOT_MOVES ? self->capacity - self->used : CARC_BOT_MOVES;
    int count = carc_game_legal(game, self->moves, room);

    if (count > room && parent != self->nodes)
        return;
    parent->first = self->used;
    parent->children = count < room ? count : room;
    for (int i = 0; i < parent->children; i++)
        self->nodes[self->used++] =
            (node){.move = self->moves[i], .player = carc_game_player(game)};
}

static node *child_by_chance(tree *self, const node *parent)
{
    carc_move move = carc_game_random_move(self->game, &self->random);
    node *child = &self->nodes[parent->first];

    while (child->move != move)
        child++;
    return child;
}

static node *child_by_promise(tree *self, const node *parent)
{
    const node *root = self->nodes;
    node *children = &self->nodes[parent->first];
    double mean = root->leads / (root->visits + 1e-9);
    double variance = self->squares / (root->visits + 1e-9) - mean * mean;
    double reach = exploration * sqrt((variance + 1) * log(parent->visits + 1));
    int start = carc_random_below(&self->random, parent->children);
    node *best = &children[start];
    double most = -HUGE_VAL;

    for (int i = 0; i < parent->children; i++) {
        node *child = &children[i + start - (i + start < parent->children ? 0 : parent->children)];
        if (child->visits == 0)
            return child;
        double promise = (child->leads + reach * sqrt(child->visits)) / child->visits;
        if (promise > most) {
            most = promise;
            best = child;
        }
    }
    return best;
}

/* Every line is judged at the same point, so that none gains from having had one more turn. */
static bool at_horizon(const tree *self)
{
    return carc_game_over(self->game) ||
           (carc_game_step(self->game) == CARC_STEP_DRAW &&
            carc_game_tiles_left(self->game, CARC_ANY) <=
                carc_game_tiles_left(self->root, CARC_ANY) - self->horizon);
}

static void play_once(tree *self)
{
    carc_game *game = carc_game_copy(self->root, self->game);
    int players = carc_rules_player_count(carc_game_rules(game));
    double values[CARC_BOT_SEATS] = {0};
    node *path[MAX_DEPTH];
    node *at = path[0] = self->nodes;
    int depth = 1;

    for (; depth < MAX_DEPTH && !at_horizon(self); depth++) {
        if (at->children == 0 && at->visits >= VISITS_BEFORE_GROWING)
            grow(self, at, game);
        if (at->children == 0)
            break;
        at = path[depth] =
            carc_game_chance(game) ? child_by_chance(self, at) : child_by_promise(self, at);
        carc_game_play(game, at->move);
    }
    while (!at_horizon(self))
        carc_game_play(game, carc_game_random_move(game, &self->random));
    carc_outlook(game, values);
    self->squares += pow(carc_lead(values, players, self->nodes->player), 2);
    for (int i = 0; i < depth; i++) {
        path[i]->visits++;
        path[i]->leads += carc_lead(values, players, path[i]->player);
    }
}

static void search(void *trees, int index)
{
    tree *self = ((tree **)trees)[index];

    self->nodes[0] = (node){.player = carc_game_player(self->root)};
    self->used = 1;
    self->squares = 0;
    grow(self, self->nodes, self->root);
    for (int i = 0; i < self->playouts && (i % PLAYOUTS_BETWEEN_CHECKS ||
                                           !carc_search_must_stop(self->def, self->deadline));
         i++)
        play_once(self);
}

/* The root's children come in the same order in every tree. */
static carc_move most_visited(tree *const *trees, int count)
{
    node best = {.visits = -1};

    for (int i = 1; i <= trees[0]->nodes->children; i++) {
        node sum = {.move = trees[0]->nodes[i].move};
        for (int j = 0; j < count; j++) {
            sum.visits += trees[j]->nodes[i].visits;
            sum.leads += trees[j]->nodes[i].leads;
        }
        if (sum.visits > best.visits || (sum.visits == best.visits && sum.leads > best.leads))
            best = sum;
    }
    return best.move;
}

static carc_move choose(carc_bot *bot, const carc_game *game, carc_random *random)
{
    tree **trees = bot->work;
    int count = bot->def.threads;
    uint64_t seed = carc_random_next(random);

    for (int i = 0; i < count; i++) {
        tree *self = trees[i];
        self->def = &bot->def;
        self->root = game;
        self->random = carc_random_seed(seed, (uint64_t)i);
        self->deadline = carc_milliseconds() + bot->def.milliseconds;
    }
    carc_share_out(search, trees, count);
    return most_visited(trees, count);
}

void carc_prepare_mcts(carc_bot *bot)
{
    const carc_bot_def *def = &bot->def;
    tree **trees = bot->work = carc_arena_array(&bot->arena, def->threads, sizeof(tree *));
    double allowed = (double)def->memory / def->threads / sizeof(node);
    double needed = CARC_BOT_MOVES + (double)def->playouts / def->threads * NODES_PER_PLAYOUT;
    int capacity = (int)fmax(LEAST_NODES, fmin(MOST_NODES, fmin(allowed, needed)));

    bot->choose = choose;
    for (int i = 0; i < def->threads && trees; i++) {
        tree *self = trees[i] = carc_arena_array(&bot->arena, 1, sizeof *self);
        if (!self)
            return;
        self->game = carc_arena_array(&bot->arena, 1, carc_game_size(bot->rules));
        self->nodes = carc_arena_array(&bot->arena, capacity, sizeof(node));
        self->capacity = capacity;
        self->horizon =
            def->playouts < PLAYOUTS_TO_LOOK_AHEAD ? 0 : carc_rules_player_count(bot->rules);
        self->playouts = def->playouts / def->threads + (i < def->playouts % def->threads);
    }
}
