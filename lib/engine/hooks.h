/* Calling the expansions and the observer. */
#ifndef CARC_ENGINE_HOOKS_H
#define CARC_ENGINE_HOOKS_H

#include "engine/state.h"

/* A game that is being changed, and who hears of it. */
typedef struct carc_run {
    carc_game *game;
    unsigned heard; /* a bit for each type of event that anyone listens for */
    carc_observer *observer;
    void *user;
} carc_run;

struct carc_ctx {
    const carc_game *game;
    const carc_plug *plug;
    const carc_run *run; /* NULL in a hook that may not write */
};

/* An event with the terms that carc_event_term finds behind it. */
typedef struct carc_notice {
    carc_event event;
    const carc_term *terms;
    int term_count;
} carc_notice;

static inline carc_run carc_run_of(carc_game *game, carc_observer *observer, void *user)
{
    return (carc_run){game, observer ? ~0U : game->rules->hooked_events, observer, user};
}

static inline bool carc_heard(const carc_run *run, carc_event_type type)
{
    return __builtin_expect(run->heard >> type & 1, 0);
}

/* A notice with no part set but its type and player. */
static inline carc_notice carc_notice_of(carc_event_type type, int player)
{
    return (carc_notice){.event = {.type = type,
                                   .player = player,
                                   .tile = CARC_NONE,
                                   .figure = CARC_NONE,
                                   .counter = CARC_NONE}};
}

void carc_raise(const carc_run *run, const carc_notice *notice);

/* The first objection of a list of vetoes, or NULL. */
static inline const char *carc_objection(const carc_game *game, const carc_hook *vetoes,
                                         carc_move move)
{
    for (; vetoes; vetoes = vetoes->next) {
        const char *rule = vetoes->call.veto(&(carc_ctx){game, vetoes->plug, NULL}, move);
        if (rule)
            return rule;
    }
    return NULL;
}

static inline const char *carc_veto(const carc_game *game, carc_move move)
{
    return carc_objection(game, game->rules->verbs[carc_verb_of(move)].vetoes, move);
}

#endif
