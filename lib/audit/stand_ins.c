/* Making the audit's rules, from a catalog in which each expansion has a stand-in. No code of an
 * expansion runs unwatched, not even for the start position. */
#include "audit/auditor.h"
#include "tiles/pack/pack.h"

static void run_setup(carc_setup *setup, void *config)
{
    carc_rules *rules = setup->rules;
    carc_suspect *suspect = carc_suspect_of(setup->instance);
    carc_inquiry *self = suspect->inquiry;
    unsigned char *guard = (unsigned char *)config + suspect->real->config_size;

    memset(guard, CARC_GUARD_PATTERN, CARC_GUARD_BYTES);
    suspect->earlier_marks = rules->known_marks;
    carc_announce_hook(self, suspect, "setup");
    suspect->real->setup(setup, config);
    carc_check_setup(setup);
    carc_announce_hook(self, NULL, NULL);
    suspect->marks = rules->known_marks;
    suspect->config_digest = carc_config_digest(setup->instance);
    if (!carc_is_filled(guard, CARC_GUARD_PATTERN))
        carc_find(self, suspect, "setup", CARC_FOUND_CONFIG_SIZE, NULL);
    if (rules->instance_count < setup->recipe->expansion_count || setup->failed)
        return;
    carc_install_probes(self, rules);
    carc_watch_deck(setup);
    setup->failed |= self->arena.failed;
}

/* The declarations of an expansion, as those of its stand-in, which takes over its tiles too. */
static carc_rules *stand_in(carc_inquiry *self, const carc_rules *described, carc_instance of)
{
    const carc_expansion *real = of.expansion;
    carc_rules *copy = carc_arena_array(&self->arena, 1, sizeof *copy);
    carc_instance *instance = carc_arena_array(&self->arena, 1, sizeof *instance);
    carc_suspect *suspect = carc_arena_array(&self->arena, 1, sizeof *suspect);

    if (!copy || !instance || !suspect)
        return NULL;
    *suspect = (carc_suspect){.padded = *real, .real = real, .inquiry = self};
    suspect->padded.setup = run_setup;
    suspect->padded.config_size += CARC_GUARD_BYTES;
    *instance = of;
    instance->expansion = &suspect->padded;
    for (int i = 0; i < self->stand_ins.carried_count; i++)
        if (self->stand_ins.carried[i].expansion == real)
            self->stand_ins.carried[i].expansion = &suspect->padded;
    memcpy(copy, described, offsetof(carc_rules, holders));
    copy->instances = instance;
    copy->instance_count = 1;
    return copy;
}

/* Does nothing unless `set` is one of the app's packs. */
static bool stand_in_for_pack(carc_inquiry *self, carc_tileset *set)
{
    carc_catalog *catalog = &self->stand_ins;

    if (!set || !set->pack || set->builtin)
        return true;
    carc_rules *described = stand_in(
        self, catalog->base, (carc_instance){.expansion = &set->pack->expansion, .pack = set});
    catalog->pack_stand_ins[catalog->pack_stand_in_count++] = described;
    return described != NULL;
}

bool carc_make_stand_ins(carc_inquiry *self, const carc_rules_def *def)
{
    carc_rules *const *described = self->catalog->described;
    carc_rules_def known;

    self->stand_ins = *self->catalog;
    for (int i = 0; i < self->catalog->count; i++)
        if (!(self->stand_ins.described[i] =
                  stand_in(self, described[i], described[i]->instances[0])))
            return false;
    carc_copy_def(&known, sizeof known, def);
    int given = known.tilesets && known.tileset_count > 0 ? known.tileset_count : 0;
    given = given < CARC_MAX_SETS ? given : CARC_MAX_SETS; /* the rules refuse more */
    self->stand_ins.pack_stand_ins =
        carc_arena_array(&self->arena, given + CARC_MAX_EXPANSIONS, sizeof(carc_rules *));
    bool made = self->stand_ins.pack_stand_ins != NULL;
    for (int i = 0; made && i < given; i++)
        made = stand_in_for_pack(self, known.tilesets[i]);
    for (int i = 0; made && i < self->catalog->carried_count; i++)
        made = stand_in_for_pack(self, self->catalog->carried[i].set);
    return made;
}

static void pad_states(carc_inquiry *self, size_t bytes)
{
    for (int i = 0; i < self->stand_ins.count; i++) {
        carc_suspect *suspect = carc_suspect_of(self->stand_ins.described[i]->instances);
        suspect->padded.state_size =
            suspect->real->state_size ? suspect->real->state_size + bytes : 0;
    }
}

carc_rules *carc_probed_rules(carc_inquiry *self, const carc_rules_def *def, carc_report *report)
{
    /* These belong to the rules before. */
    self->trial_game = NULL;
    self->guard = 0;
    memset(self->sightings, 0, sizeof self->sightings);
    memset(self->taken_at_start, 0, sizeof self->taken_at_start);

    pad_states(self, CARC_GUARD_BYTES);
    carc_rules *rules = carc_rules_new(&self->stand_ins, def, report);
    /* The guards have their room now, and need be no part of a position's hash. */
    pad_states(self, 0);
    return rules;
}
