/* One small expansion, with one mistake at a time. */
#include "harness/test.h"
#include "support/memory.h"

#include <carc/audit.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* The address sanitizer would move these locals off the stack. */
#define ON_THE_REAL_STACK __attribute__((no_sanitize_address))

typedef struct config {
    int verb, crow, calls;
} config;

typedef struct state {
    int coins;
    const void *pointer;
    char purse[700];
} state;

static const char *mistake;
static int global;

static bool makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

ON_THE_REAL_STACK static void completed(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    state *own = carc_ctx_edit_state(ctx);
    static carc_random die;
    static char buffer[20];
    char reason[20];

    own->coins++;
    snprintf(reason, sizeof reason, "toll-%d", own->coins % 3);
    if (makes("unset figure"))
        carc_ctx_award(ctx, event->figure, 5, 0, NULL);
    if (makes("no player"))
        carc_ctx_award(ctx, event->player + 1, 1, 0, NULL);
    if (makes("unset amount"))
        carc_ctx_award(ctx, event->player, event->amount, 0, NULL);
    if (makes("dice")) {
        die = carc_random_seed((uint64_t)global++, 0);
        carc_ctx_award(ctx, event->player, carc_random_below(&die, 6), 0, NULL);
    }
    if (makes("global"))
        carc_ctx_award(ctx, event->player, ++global, 0, NULL);
    if (makes("global between hooks"))
        carc_ctx_award(ctx, event->player, global, 0, NULL);
    if (makes("reason on the stack"))
        carc_ctx_award(ctx, event->player, 1, 0, reason);
    if (makes("reason in a buffer"))
        carc_ctx_award(ctx, event->player, 1, 0, memcpy(buffer, reason, sizeof buffer));
    if (makes("kind for figure"))
        carc_ctx_move_neutral(ctx, self->crow, event->cell, 0);
    if (makes("near overrun") || makes("far overrun") || makes("overrun with zero"))
        own->purse[makes("far overrun") ? 699 : 1] = (char)!makes("overrun with zero");
    if (makes("pointer to config") || makes("pointer to text"))
        own->pointer = makes("pointer to text") ? (const void *)"text" : self;
    if (makes("config written"))
        ((config *)carc_unconst(self))->calls++;
}

static void drawn(carc_ctx *ctx, const carc_event *event)
{
    if (makes("global between hooks"))
        global = event->tile;
    if (makes("unset cell"))
        ((state *)carc_ctx_edit_state(ctx))->coins = event->cell.x;
}

static void scored(carc_ctx *ctx, const carc_event *event)
{
    if (makes("event loop"))
        carc_ctx_award(ctx, event->player, 1, 0, "tithe");
}

static void offer_toll(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    carc_move_def move = {.size = makes("no size") ? 0 : sizeof move,
                          .verb = makes("no verb") ? 0 : self->verb,
                          .number = makes("negative")   ? -1
                                    : makes("unstable") ? ++global % 2
                                                        : 1};

    carc_offer_move(offer, &move, makes("endless step"));
    if (makes("duplicate"))
        carc_offer_move(offer, &move, false);
    if (makes("state written"))
        ((state *)carc_unconst(carc_ctx_state(ctx)))->coins++;
    if (makes("recursion"))
        carc_game_legal(carc_ctx_game(ctx), NULL, 0);
}

static void collect(carc_ctx *ctx, carc_move move)
{
    carc_ctx_award(ctx, carc_game_player(carc_ctx_game(ctx)), carc_move_number(move), 0, "toll");
}

ON_THE_REAL_STACK static void score(const carc_ctx *ctx, carc_spot spot, int player,
                                    carc_tally *tally)
{
    char name[] = "toll";

    (void)ctx, (void)spot, (void)player;
    carc_tally_extra(tally, makes("global in a score") ? ++global : 1,
                     makes("term on the stack") ? name : "toll");
}

static const char *veto(const carc_ctx *ctx, carc_move move)
{
    (void)ctx, (void)move;
    return makes("fickle veto") && ++global % 5 == 0 ? "not now" : NULL;
}

static void declare_figure(carc_setup *setup, config *self)
{
    carc_figure_def figure = {
        .size = sizeof figure, .name = "crow", .neutral = makes("kind for figure")};

    figure.types = makes("unshifted type") ? CARC_ROAD : makes("no garden") ? 1U << CARC_GARDEN : 0;
    self->crow = carc_setup_figure(setup, &figure);
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;
    int gate = carc_setup_mark(setup,
                               makes("misspelt mark") ? "tollgate"
                               : makes("other mark")  ? "barrier"
                                                      : "toll-gate",
                               CARC_ROAD);
    carc_step_def loop = {.size = sizeof loop, .name = "loop", .repeats = true};
    int step = makes("endless step")      ? carc_setup_step(setup, &loop)
               : makes("timing for step") ? CARC_AFTER_SCORING
                                          : CARC_STEP_ACTION;

    self->verb = carc_setup_verb(setup, &(carc_verb_def){.size = sizeof(carc_verb_def),
                                                         .name = "collect",
                                                         .args = CARC_ARG_NUMBER,
                                                         .apply = collect});
    self->calls = 0;
    declare_figure(setup, self);
    carc_setup_event(setup, CARC_EVENT_FEATURE_COMPLETED, completed);
    carc_setup_event(setup, CARC_EVENT_TILE_DRAWN, drawn);
    carc_setup_event(setup, CARC_EVENT_SCORED, scored);
    carc_setup_score(setup, CARC_NO_TYPE, score);
    carc_setup_veto(setup, CARC_VERB_PUT, veto);
    for (int i = makes("no offer"); i < 1 + makes("two offers"); i++)
        carc_setup_offer(setup, step, gate, offer_toll);
}

static bool audit_with(const char *name)
{
    static carc_expansion tolls;

    mistake = name;
    tolls = (carc_expansion){.size = sizeof tolls, .name = "tolls", .setup = set_up};
    tolls.config_size = makes("no config")      ? 0
                        : makes("short config") ? offsetof(config, calls)
                                                : sizeof(config);
    tolls.state_size = makes("no state")         ? 0
                       : strstr(name, "overrun") ? offsetof(state, purse)
                                                 : sizeof(state);
    if (!carc_catalog_add(catalog, &tolls, report))
        return false;
    carc_tileset *set = carc_tileset_load(catalog, "docs/examples/toll_gates.json", NULL);
    carc_rules_def rules = {.size = sizeof rules,
                            .sets = "base",
                            .tilesets = &set,
                            .tileset_count = 1,
                            .expansions = "tolls"};
    bool passed = carc_audit(catalog, &rules,
                             &(carc_audit_def){.size = sizeof(carc_audit_def), .games = 4}, report);
    carc_tileset_free(set);
    return passed;
}

#define COMPLETED "event feature-completed"

static const struct {
    const char *name, *code, *hook;
} mistakes[] = {{"no size", "bad-offer", "offer action"},
                {"no verb", "bad-offer", "offer action"},
                {"negative", "bad-offer", "offer action"},
                {"duplicate", "duplicate-offer", "offer action"},
                {"two offers", "duplicate-offer", "offer action"},
                {"unstable", "unstable-offer", "offer action"},
                {"recursion", "hook-recursion", "offer action"},
                {"state written", "state-written", "offer action"},
                {"unset figure", "unset-member", COMPLETED},
                {"no player", "no-such-player", COMPLETED},
                {"unset amount", "unset-member", COMPLETED},
                {"unset cell", "unset-member", "event tile-drawn"},
                {"kind for figure", "no-such-figure", COMPLETED},
                {"dice", "not-repeatable", COMPLETED},
                {"global", "not-repeatable", COMPLETED},
                {"global between hooks", "not-repeatable", COMPLETED},
                {"global in a score", "not-repeatable", "score"},
                {"fickle veto", "not-repeatable", "veto put"},
                {"no state", "state-size", COMPLETED},
                {"near overrun", "state-size", COMPLETED},
                {"far overrun", "state-size", COMPLETED},
                {"overrun with zero", "state-size", COMPLETED},
                {"pointer to config", "pointer-in-state", COMPLETED},
                {"pointer to text", "pointer-in-state", COMPLETED},
                {"config written", "config-written", COMPLETED},
                {"reason on the stack", "short-lived-text", COMPLETED},
                {"reason in a buffer", "short-lived-text", COMPLETED},
                {"term on the stack", "short-lived-text", "score"},
                {"event loop", "event-loop", "event scored"},
                {"endless step", "endless-step", "step loop"},
                {"misspelt mark", "unknown-mark", "setup"},
                {"other mark", "unknown-mark", "setup"},
                {"unshifted type", "figure-nowhere", "setup"},
                {"no garden", "figure-nowhere", "setup"},
                {"no offer", "never-offered", "setup"},
                {"short config", "config-size", "setup"}};

TEST_EACH(each_mistake_is_named_with_its_hook, COUNT(mistakes))
{
    const carc_diagnostic *item;

    ck_assert_msg(!audit_with(mistakes[_i].name), "%s passes", mistakes[_i].name);
    item = carc_report_get(report, 0);
    ck_assert_msg(strcmp(item->code, mistakes[_i].code) == 0, "%s: %s", mistakes[_i].name,
                  item->message);
    assert_has(item->pointer, mistakes[_i].hook);
    ck_assert_str_eq(item->file, "tolls");
    ck_assert_int_eq(item->line > 0 && item->column > 0, strcmp(item->pointer, "setup") != 0);
}

enum { LOW_ADDRESS = 1 << 28, LOW_BYTES = 1 << 28 };

static char *low_start, *low_end;

static void *allocate_low(void *user, size_t bytes)
{
    char *block = low_end;

    (void)user;
    low_end += (bytes + 63) / 64 * 64;
    REQUIRE(low_end - low_start <= LOW_BYTES);
    return block;
}

static void release_low(void *user, void *block)
{
    (void)user, (void)block;
}

/* As on a machine of 32 bits, where an address cannot be told from a spot by its size. */
TEST(a_pointer_in_the_state_is_found_at_a_low_address_too)
{
    int zeros = open("/dev/zero", O_RDWR);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    void *wanted = (void *)(uintptr_t)LOW_ADDRESS;

    low_start = low_end = mmap(wanted, LOW_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE, zeros, 0);
    ck_assert(low_start != MAP_FAILED && close(zeros) == 0);
    carc_catalog_free(catalog);
    catalog = carc_catalog_new(
        &(carc_allocator){sizeof(carc_allocator), allocate_low, release_low, NULL});
    ck_assert(!audit_with("pointer to config"));
    ck_assert_str_eq(carc_report_get(report, 0)->code, "pointer-in-state");
}

TEST_EACH(some_mistakes_are_refused_by_the_catalog, 2)
{
    ck_assert(!audit_with(_i ? "no config" : "timing for step"));
    ck_assert_str_eq(codes(), "bad-expansion");
}

TEST(without_a_mistake_there_is_no_finding)
{
    ck_assert(audit_with(""));
    ck_assert_str_eq(codes(), "");
}
