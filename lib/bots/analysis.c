/* Going through a record with the expert. */
#include "bots/expert/budget.h"
#include "bots/expert/opinion.h"

#include <carc/analysis.h>
#include <math.h>
#include <string.h>

enum { TURNING_POINTS = 5 };

static const double least_turn = 0.1;

typedef struct entry {
    carc_verdict shown;
    double chances[CARC_BOT_SEATS], margins[CARC_BEST_MOVES];
    carc_move best[CARC_BEST_MOVES];
    double swing; /* the most that a player's chance changed */
} entry;

typedef struct analyst {
    carc_analysis shown;
    carc_bot *bot; /* in whose arena all this lives */
    carc_expert *expert;
    carc_game *game, *spare;
    entry *entries;
    double chances[CARC_BOT_SEATS], lost[CARC_BOT_SEATS], luck[CARC_BOT_SEATS];
} analyst;

static double margin_of(const analyst *self, const carc_values *values, int player)
{
    return (double)carc_advantage(values, self->expert->players, player) / CARC_POINT;
}

/* Without a deadline or a cancel, so that the chances do not depend on the budget. */
static carc_values expect(analyst *self)
{
    carc_expert_allow(self->expert, NULL, self->game);
    return carc_expert_expect(self->expert, self->game, self->spare);
}

static analyst *prepare(carc_bot *bot, const carc_record *record)
{
    analyst *self = carc_arena_array(&bot->arena, 1, sizeof *self);
    int moves = carc_record_position(record);

    if (!self)
        return NULL;
    self->shown = (carc_analysis){record, moves, 0, self->chances, self->lost, self->luck};
    self->bot = bot;
    self->expert = bot->work;
    self->expert->blur = 0;
    self->game = carc_arena_array(&bot->arena, 1, carc_game_size(bot->rules));
    self->spare = carc_arena_array(&bot->arena, 1, carc_game_size(bot->rules));
    self->entries = carc_arena_array(&bot->arena, moves + 1, sizeof *self->entries);
    if (bot->arena.failed)
        return NULL;
    carc_game_copy(carc_record_start(record), self->game);
    carc_values values = expect(self);
    carc_winning_chances(self->game, &values, self->chances);
    return self;
}

carc_analysis *carc_analysis_new(const carc_record *record, const carc_bot_def *def,
                                 carc_report *report)
{
    const carc_rules *rules = carc_game_rules(carc_record_game(record));
    carc_source source = carc_source_begin(carc_rules_allocator(rules), NULL, report);
    carc_bot_def own;
    bool valid = carc_copy_def(&own, sizeof own, def);
    carc_bot *bot = NULL;

    own.size = sizeof own;
    own.name = own.name ? own.name : "expert";
    if (valid && strncmp(own.name, "expert", strlen("expert")) != 0)
        carc_error(&source, NULL, "bad-value", "use expert, expert:N or expert:TIMEms",
                   "only the expert can analyse a game, not \"%.80s\"", own.name);
    else
        bot = carc_bot_new(rules, valid ? &own : def, report);
    analyst *self = bot ? prepare(bot, record) : NULL;
    source.no_memory |= bot && !self;
    if (carc_source_end(&source) && self)
        return &self->shown;
    carc_bot_free(bot);
    return NULL;
}

void carc_analysis_free(carc_analysis *analysis)
{
    if (analysis)
        carc_bot_free(((analyst *)analysis)->bot);
}

static void judge_decision(analyst *self, entry *next)
{
    carc_expert *expert = self->expert;
    carc_verdict *verdict = &next->shown;

    carc_expert_allow(expert, &self->bot->def, self->game);
    carc_expert_compare(expert, self->game, verdict->move);
    for (int i = 0; i < expert->count; i++) {
        const carc_candidate *candidate = &expert->candidates[i];
        double margin = margin_of(self, &candidate->values, verdict->player);
        if (i < CARC_BEST_MOVES) {
            next->best[i] = candidate->plan.moves[0];
            next->margins[verdict->best_count++] = margin;
        }
        if (candidate->plan.moves[0] == verdict->move)
            verdict->lost = next->margins[0] - (verdict->margin = margin);
    }
    self->lost[verdict->player] += verdict->lost;
}

static void mark_turning_points(analyst *self)
{
    for (int marked = 0; marked < TURNING_POINTS; marked++) {
        entry *largest = NULL;
        for (entry *each = self->entries; each < self->entries + self->shown.moves; each++)
            if (!each->shown.turning_point &&
                each->swing >= (largest ? largest->swing : least_turn))
                largest = each;
        if (largest)
            largest->shown.turning_point = true;
    }
}

bool carc_analysis_step(carc_analysis *analysis)
{
    analyst *self = (analyst *)analysis;
    entry *next = &self->entries[analysis->judged];
    carc_verdict *verdict = &next->shown;
    carc_values average = {0};

    if (analysis->judged == analysis->moves)
        return false;
    carc_move move = carc_record_move(analysis->record, analysis->judged);
    bool ends = carc_move_verb(move) == CARC_VERB_END;
    *verdict = (carc_verdict){.move = move,
                              .player = carc_game_player(self->game),
                              .chance = carc_game_chance(self->game) && !ends,
                              .chances = next->chances,
                              .best = next->best,
                              .best_margins = next->margins};
    carc_expert_allow(self->expert, NULL, self->game);
    if (verdict->chance)
        average = carc_expert_average(self->expert, self->game, self->spare);
    else if (!ends)
        judge_decision(self, next);
    carc_game_play(self->game, move);
    if (ends && carc_game_resigned(self->game) != CARC_NONE)
        verdict->player = carc_game_resigned(self->game);

    carc_values values = expect(self);
    const double *before = analysis->judged ? next[-1].chances : self->chances;
    carc_winning_chances(self->game, &values, next->chances);
    if (!verdict->best_count)
        verdict->margin = margin_of(self, &values, verdict->player);
    for (int player = 0; player < self->expert->players; player++) {
        double luck = verdict->chance
                          ? margin_of(self, &values, player) - margin_of(self, &average, player)
                          : 0;
        self->luck[player] += luck;
        verdict->luck = player == verdict->player ? luck : verdict->luck;
        next->swing = ends ? 0 : fmax(next->swing, fabs(next->chances[player] - before[player]));
    }
    if (++analysis->judged == analysis->moves)
        mark_turning_points(self);
    return true;
}

const carc_verdict *carc_analysis_verdict(const carc_analysis *analysis, int index)
{
    return index >= 0 && index < analysis->judged
               ? &((const analyst *)analysis)->entries[index].shown
               : NULL;
}
