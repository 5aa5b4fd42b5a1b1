/* Registering hooks. */
#include "engine/setup/build.h"

/* Appends a hook to `list`, which is NULL if the caller named something that takes none. */
static void add_hook(carc_setup *setup, carc_hook **list, carc_hook hook, const char *contract)
{
    carc_hook *kept = carc_arena_array(&setup->rules->arena, 1, sizeof *kept);

    if (!carc_setup_allocated(setup, kept) || !carc_setup_expect(setup, list != NULL, contract) ||
        !list)
        return;
    while (*list)
        list = &(*list)->next;
    *kept = hook;
    kept->plug = setup->plug;
    *list = kept;
}

void carc_setup_offer(carc_setup *setup, int step, int mark, carc_offer_hook *hook)
{
    carc_rules *rules = setup->rules;
    bool valid =
        hook && (step == CARC_STEP_ACTION || (step > CARC_STEP_OVER && step < rules->step_count));

    if (!carc_setup_expect(setup, valid,
                           "an offer is a hook for CARC_STEP_ACTION or for a step that "
                           "carc_setup_step returned, not for a timing") ||
        !carc_setup_expect(setup, rules->offer_count < CARC_MAX_OFFERS, "too many offers"))
        return;
    rules->steps[step].offers |= UINT64_C(1) << rules->offer_count;
    rules->offer_hooks[rules->offer_count++] =
        (carc_hook){.call.offer = hook, .plug = setup->plug, .mark = mark};
}

void carc_setup_veto(carc_setup *setup, int verb, carc_veto_hook *hook)
{
    bool valid = hook && carc_rules_verb(setup->rules, verb) && verb != CARC_VERB_PASS &&
                 verb != CARC_VERB_END;

    add_hook(setup, valid ? &setup->rules->verbs[verb].vetoes : NULL,
             (carc_hook){.call.veto = hook},
             "a veto is a hook for a declared verb other than pass and end");
}

static void add_event_hook(carc_setup *setup, carc_event_type type, carc_event_hook *hook)
{
    bool valid = hook && (unsigned)type < CARC_EVENT_TYPES;

    add_hook(setup, valid ? &setup->rules->event_hooks[type] : NULL,
             (carc_hook){.call.event = hook}, "an event hook is for a known type of event");
    if (valid)
        setup->rules->hooked_events |= 1U << type;
}

void carc_setup_event(carc_setup *setup, carc_event_type type, carc_event_hook *hook)
{
    add_event_hook(setup, type, hook);
    setup->rules->rehearses |= type == CARC_EVENT_TURN_BEGAN;
}

void carc_setup_turn_began(carc_setup *setup, carc_event_hook *hook)
{
    add_event_hook(setup, CARC_EVENT_TURN_BEGAN, hook);
}

void carc_setup_score(carc_setup *setup, carc_type type, carc_score_hook *hook)
{
    carc_setup_expect(setup, hook && (unsigned)type < CARC_TYPES,
                      "a score hook is for a known type of feature");
    for (int each = CARC_ROAD; each < CARC_TYPES; each++)
        if (type == CARC_NO_TYPE || (int)type == each)
            add_hook(setup, &setup->rules->score_hooks[each], (carc_hook){.call.score = hook}, "");
}

void carc_setup_tile_veto(carc_setup *setup, carc_tile_veto_hook *hook)
{
    add_hook(setup, hook ? &setup->rules->tile_vetoes : NULL, (carc_hook){.call.tile_veto = hook},
             "a veto on tiles is not NULL");
}

void carc_setup_misfit(carc_setup *setup, carc_misfit_hook *allows, carc_mend_hook *mend)
{
    add_hook(setup, allows && mend ? &setup->rules->misfit_hooks : NULL,
             (carc_hook){.call.misfit = allows, .mend = mend},
             "a misfit has a hook that allows it and one that mends it");
}

void carc_setup_tiebreak(carc_setup *setup, carc_weight_hook *hook, bool summed)
{
    add_hook(setup, hook ? &setup->rules->tiebreaks : NULL,
             (carc_hook){.call.weight = hook, .summed = summed}, "a tiebreak is not NULL");
    setup->rules->weighed = true;
}
