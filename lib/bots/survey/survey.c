/* Measuring all features in one pass over the tiles, where a query walks one feature's ring. */
#include "bots/survey/copies.h"
#include "engine/board/board.h"
#include "engine/board/feature.h"
#include "engine/model/bits.h"
#include "engine/scoring/appraise.h"

#include "bots/survey/survey.h"
#include <carc/search.h>
#include <string.h>

/* What is noted about a feature on the way. */
typedef struct note {
    int root, units, pennants, strongest;
    int tile;   /* the latest that was counted */
    int slot;   /* one more than the latest that it was found to reach */
    int border; /* of a city: one more than the first of its chain */
} note;

typedef struct surveyor {
    carc_survey shown;
    const carc_rules *rules;
    carc_copies copies;
    carc_survey_feature *features;
    carc_survey_contact *contacts;
    carc_survey_border *borders;
    carc_survey_claim *claims;
    carc_survey_figure *figures;
    int scores[CARC_MAX_PLAYERS];
    note *notes;       /* by feature */
    int *next_border;  /* by border */
    uint16_t *numbers; /* by root: one more than its feature */
    int vertices;      /* how many of those count */
    bool hooked;       /* the final scores are more than the base game's sum */
    carc_game *trial;
    carc_arena arena;
} surveyor;

static int count_borders(const carc_rules *rules)
{
    int count = 1;

    for (const carc_design *design = rules->designs; design < rules->designs + rules->design_count;
         design++)
        for (int segment = 0; segment < design->segments; segment++)
            count += design->most * carc_count_bits(0, design->borders[segment]);
    return count;
}

carc_survey *carc_survey_new(const carc_rules *rules)
{
    carc_arena arena = {.allocator = rules->arena.allocator};
    surveyor *self = carc_arena_array(&arena, 1, sizeof *self);
    int borders = count_borders(rules);
    int contacts = rules->tiles * CARC_PORTS + 1;

    if (!self)
        return NULL;
    self->rules = rules;
    self->hooked = rules->score_hooks || rules->per_city || rules->weighed || rules->site_count ||
                   rules->event_hooks[CARC_EVENT_GAME_ENDED] ||
                   rules->event_hooks[CARC_EVENT_SCORED];
    carc_copies_prepare(&self->copies, rules, &arena);
    self->shown = (carc_survey){
        .feature_room = rules->vertex_count,
        .contact_room = contacts,
        .features = self->features =
            carc_arena_array(&arena, rules->vertex_count, sizeof *self->features),
        .contacts = self->contacts = carc_arena_array(&arena, contacts, sizeof *self->contacts),
        .borders = self->borders = carc_arena_array(&arena, borders, sizeof *self->borders),
        .claims = self->claims =
            carc_arena_array(&arena, rules->figure_count + 1, sizeof *self->claims),
        .figures = self->figures =
            carc_arena_array(&arena, rules->figure_count + 1, sizeof *self->figures),
        .scores = self->scores};
    self->notes = carc_arena_array(&arena, rules->vertex_count, sizeof *self->notes);
    self->next_border = carc_arena_array(&arena, borders, sizeof *self->next_border);
    self->numbers = carc_arena_array(&arena, rules->vertex_count, sizeof *self->numbers);
    self->trial = carc_arena_array(&arena, 1, rules->at.size);
    self->arena = arena;
    if (!arena.failed)
        return &self->shown;
    carc_arena_release(&arena);
    return NULL;
}

void carc_survey_free(carc_survey *survey)
{
    if (survey)
        carc_arena_release(&((surveyor *)survey)->arena);
}

static inline void add_border(surveyor *self, int field, int city)
{
    int *first = &self->notes[city].border;

    for (int known = *first; known; known = self->next_border[known - 1])
        if (self->borders[known - 1].field == field)
            return;
    self->borders[self->shown.border_count] = (carc_survey_border){field, city};
    self->next_border[self->shown.border_count] = *first;
    *first = ++self->shown.border_count;
}

static void find_features(surveyor *self, const carc_game *game)
{
    const carc_vertex *vertices = carc_vertices_of(game);
    const uint16_t *open = carc_open_of(game);
    const uint32_t *squares = carc_squares_of(game);
    const carc_laid *laid = carc_laid_of(game);
    uint16_t *numbers = self->numbers;
    note *notes = self->notes;
    int count = 0;

    memset(numbers, 0, (size_t)game->vertices * sizeof *numbers);
    self->vertices = game->vertices;
    self->shown.border_count = 0;
    for (int tile = 1; tile <= game->tiles; tile++) {
        const carc_pose *pose = &self->rules->poses[laid[tile].pose];
        const carc_design *design = pose->design;
        const carc_vertex *own = vertices + laid[tile].first_vertex;
        unsigned bordering = 0;
        for (int segment = 0; segment < design->segments; segment++) {
            int root = own[segment].root;
            if (!numbers[root]) {
                self->features[count] =
                    (carc_survey_feature){carc_pack_spot(squares[tile], pose->name[segment]),
                                          (carc_type)design->type[segment], open[root], 0, 0};
                notes[count] = (note){.root = root};
                numbers[root] = (uint16_t)++count;
            }
            note *noted = &notes[numbers[root] - 1];
            noted->units += noted->tile != tile;
            noted->pennants += design->pennants[segment];
            noted->tile = tile;
            bordering |= (unsigned)(design->borders[segment] != 0) << segment;
        }
        for (; bordering; bordering &= bordering - 1) {
            int field = carc_lowest_bit(bordering);
            for (unsigned cities = design->borders[field]; cities; cities &= cities - 1)
                add_border(self, numbers[own[field].root] - 1,
                           numbers[own[carc_lowest_bit(cities)].root] - 1);
        }
    }
    self->shown.feature_count = count;
}

/* The base game's worth of a feature, unless hooks have a say. */
static inline int worth_of(const carc_game *game, const carc_survey_feature *feature,
                           const note *noted, bool complete)
{
    const carc_rules *rules = game->rules;
    carc_type type = feature->type;
    bool full_city = type == CARC_CITY && complete;
    carc_appraisal appraisal = {.spot = feature->spot,
                                .type = type,
                                .units = noted->units,
                                .pennants = noted->pennants,
                                .rate = type == CARC_FIELD ? 3 + rules->per_city
                                                           : (type != CARC_RIVER) + full_city,
                                .tiny = rules->tiny_city_rate && full_city && noted->units == 2};
    carc_tally tally;

    if (!(rules->hooked_types >> type & 1) && !appraisal.tiny)
        return (appraisal.units + appraisal.pennants) * appraisal.rate;
    carc_tally_for(game, &appraisal, CARC_NONE, &tally);
    return carc_tally_points(&tally);
}

static void appraise_features(surveyor *self, const carc_game *game)
{
    carc_game *trial = NULL;

    for (int i = 0; i < self->shown.feature_count; i++)
        self->notes[i].units &= -(self->features[i].type != CARC_FIELD);
    for (int i = 0; i < self->shown.border_count; i++)
        self->notes[self->borders[i].field].units +=
            !self->features[self->borders[i].city].open_ends;
    for (int i = 0; i < self->shown.feature_count; i++) {
        carc_survey_feature *feature = &self->features[i];
        note *noted = &self->notes[i];
        if (CARC_RARELY(feature->type == CARC_SITE)) {
            feature->worth = feature->finished = carc_feature_worth(game, feature->spot);
            continue;
        }
        bool building = carc_is_building(feature->type);
        if (building) {
            noted->units = carc_tiles_around(game, (uint32_t)feature->spot);
            feature->open_ends = 9 - noted->units;
        }
        if (!feature->open_ends && feature->type != CARC_FIELD)
            continue;
        feature->worth = worth_of(game, feature, noted, false);
        if (building || feature->type == CARC_FIELD) {
            feature->finished = carc_add(feature->worth, building ? feature->open_ends : 0);
        } else if (!(self->rules->hooked_types >> feature->type & 1)) {
            feature->finished = worth_of(game, feature, noted, true);
        } else {
            /* Hooks ask the game whether it is complete, so they are shown one in which it is. */
            trial = trial ? trial : carc_game_copy(game, self->trial);
            carc_edit_open(trial)[noted->root] = 0;
            feature->finished = worth_of(trial, feature, noted, true);
            carc_edit_open(trial)[noted->root] = (uint16_t)feature->open_ends;
        }
    }
}

static void find_contacts(surveyor *self, const carc_game *game)
{
    const carc_vertex *vertices = carc_vertices_of(game);
    const carc_laid *laid = carc_laid_of(game);
    carc_table table = carc_table_of(game);
    carc_survey_contact *next = self->contacts;

    for (int word = 0; word < game->slot_words; word++) {
        const carc_slots *slots = &carc_slots_of(game)[word];
        uint64_t touching[4];
        for (int side = 0; side < 4; side++)
            touching[side] = slots->forbid[side][0] | slots->forbid[side][1];
        for (uint64_t left = slots->open; left; left &= left - 1) {
            int bit = carc_lowest_bit(left);
            int slot = word * 64 + bit;
            uint32_t square = carc_slot_square(game, slot);
            unsigned sides =
                (unsigned)((touching[0] >> bit & 1) | (touching[1] >> bit & 1) << 1 |
                           (touching[2] >> bit & 1) << 2 | (touching[3] >> bit & 1) << 3);
            carc_laid around[4];
            unsigned pattern = 0;
            for (unsigned rest = sides; rest; rest &= rest - 1) {
                int side = carc_lowest_bit(rest);
                around[side] =
                    laid[table.buckets[carc_bucket_of(table, carc_square_across(square, side))]];
                pattern |= (self->rules->poses[around[side].pose].terrain[side ^ 2] + 1U)
                           << side * CARC_PATTERN_BITS;
            }
            const carc_fillers *fillers = carc_fillers_of(&self->copies, pattern);
            for (; sides; sides &= sides - 1) {
                int side = carc_lowest_bit(sides);
                const uint8_t *facing =
                    self->rules->poses[around[side].pose].segment_at + (side ^ 2) * 3;
                for (int i = 0; i < 3; i++) {
                    if (facing[2 - i] == CARC_NO_SEGMENT)
                        continue;
                    int feature =
                        self->numbers[vertices[around[side].first_vertex + facing[2 - i]].root] - 1;
                    if (self->notes[feature].slot == slot + 1)
                        continue;
                    self->notes[feature].slot = slot + 1;
                    *next++ = (carc_survey_contact){
                        carc_cell_of(square), feature,          (carc_port)(side * 3 + i),
                        fillers->neighbours,  fillers->fitting, fillers->ending[side],
                        (int)pattern};
                }
            }
        }
    }
    self->shown.contact_count = (int)(next - self->contacts);
}

void carc_survey_board(carc_survey *survey, const carc_game *game)
{
    surveyor *self = (surveyor *)survey;

    if (game->rules != self->rules)
        return;
    survey->claim_count = 0;
    carc_copies_follow(&self->copies, game);
    find_features(self, game);
    appraise_features(self, game);
    find_contacts(self, game);
}

static void find_claims(surveyor *self, const carc_game *game)
{
    const carc_rules *rules = self->rules;
    const carc_stand *stands = carc_stands_of(game);
    carc_survey_claim *end = self->claims;
    carc_survey_figure *standing = self->figures;

    for (int player = 0, figure = 0; player < rules->players; player++) {
        carc_survey_claim *first = end;
        for (int last = figure + rules->pieces_each; figure < last; figure++) {
            int root = carc_root_of(game, stands[figure].vertex);
            if (root >= self->vertices || !self->numbers[root])
                continue;
            *standing++ =
                (carc_survey_figure){carc_cell_of(carc_squares_of(game)[stands[figure].entry]),
                                     self->numbers[root] - 1, player, rules->pieces[figure].kind};
            if (!rules->pieces[figure].strength)
                continue;
            carc_survey_claim *claim = first;
            *end = (carc_survey_claim){self->numbers[root] - 1, player, 0, 0};
            while (claim->feature != end->feature)
                claim++;
            end += claim == end;
            claim->followers++;
            claim->strength += rules->pieces[figure].strength;
        }
    }
    self->shown.figure_count = (int)(standing - self->figures);
    self->shown.claim_count = (int)(end - self->claims);
    for (carc_survey_claim *claim = self->claims; rules->weighed && claim < end; claim++)
        claim->strength =
            carc_feature_strength(game, self->features[claim->feature].spot, claim->player);
}

static void add_up_claims(surveyor *self, const carc_game *game)
{
    const carc_survey_claim *end = self->claims + self->shown.claim_count;

    for (const carc_survey_claim *claim = self->claims; claim < end; claim++)
        self->notes[claim->feature].strongest = 0;
    for (const carc_survey_claim *claim = self->claims; claim < end; claim++)
        if (claim->strength > self->notes[claim->feature].strongest)
            self->notes[claim->feature].strongest = claim->strength;
    for (const carc_survey_claim *claim = self->claims; claim < end; claim++) {
        const note *noted = &self->notes[claim->feature];
        if (claim->strength == noted->strongest &&
            !(carc_flags_of(game, noted->root) & CARC_SCORED))
            self->scores[claim->player] =
                carc_add(self->scores[claim->player], self->features[claim->feature].worth);
    }
}

void carc_survey_players(carc_survey *survey, const carc_game *game)
{
    surveyor *self = (surveyor *)survey;

    if (game->rules != self->rules)
        return;
    find_claims(self, game);
    if (self->hooked || game->scoring || game->any_retired) {
        carc_game_finish(carc_game_copy(game, self->trial));
        memcpy(self->scores, self->trial->scores, sizeof self->scores);
    } else {
        memcpy(self->scores, game->scores, sizeof self->scores);
        add_up_claims(self, game);
    }
}

int carc_survey_fitting(carc_survey *survey, int pattern)
{
    return carc_fillers_of(&((surveyor *)survey)->copies, (unsigned)pattern)->fitting;
}

int carc_survey_joining(const carc_survey *survey, int contact, int other)
{
    const surveyor *self = (const surveyor *)survey;

    if (contact < 0 || contact >= survey->contact_count || other < 0 ||
        other >= survey->contact_count)
        return 0;
    const carc_survey_contact *a = &self->contacts[contact];
    const carc_survey_contact *b = &self->contacts[other];
    return carc_cell_equal(a->cell, b->cell)
               ? carc_count_joining(&self->copies, (unsigned)a->pattern, (int)a->port, (int)b->port)
               : 0;
}
