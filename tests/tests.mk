# The tests and the checks on the source. Included by the Makefile.

CHECK_CFLAGS = $(shell $(PKG_CONFIG) --cflags check 2>/dev/null)
CHECK_LIBS = $(shell $(PKG_CONFIG) --libs check 2>/dev/null)
TEST_FOLDERS := harness support tiles engine expansions packs record bots render audit protocol poachers tools specimens
TEST_OBJECTS := $(call objects,$(call sources,$(addprefix tests/,$(TEST_FOLDERS))))
SECOND_OPINION := $(call objects,$(wildcard tests/harness/audit*.c))
TEST_FLAGS = -Ilib -Itests -Itools $(CHECK_CFLAGS)

$(BUILD)/obj/tests/%.o: INCLUDES = $(TEST_FLAGS) -Wno-pedantic -Wno-conversion -Wno-format-extra-args
# Optimising the suites would take longer than it saves. The harness does their heavy work.
$(filter-out $(BUILD)/obj/tests/harness/%,$(TEST_OBJECTS)): INCLUDES += -O0

$(BUILD)/run-tests: $(TEST_OBJECTS) $(BUILD)/libcarc-import.a $(BUILD)/libcarc.a $(BUILD)/libpoachers.a
	$(call say,LINK) $(LINK) $^ $(CHECK_LIBS) $(IMPORT_LIBS) $(LIBS) $(LDLIBS) -o $@

.PHONY: test-programs run-test sanitize lint format check-format check-types
# The examples in the docs see the public headers alone.
$(BUILD)/examples/%.so: docs/examples/%.c $(wildcard include/carc/*.h) $(BUILD)/settings
	@mkdir -p $(@D)
	$(call say,CC) $(LINK) -std=c11 $(WARNINGS) -Iinclude -shared -fPIC $< -o $@

$(BUILD)/examples/%: docs/examples/%.c $(BUILD)/libcarc.a
	@mkdir -p $(@D)
	$(call say,CC) $(LINK) -std=c11 $(WARNINGS) -Iinclude $(filter %.c,$^) $(BUILD)/libcarc.a $(LIBS) -o $@

$(BUILD)/examples/toll_gates_test: docs/examples/toll_gates.c

$(BUILD)/test-plugins/%.so: tests/tools/plugins/%.c $(wildcard include/carc/*.h) $(BUILD)/settings
	@mkdir -p $(@D)
	$(call say,CC) $(LINK) $(LANGUAGE) $(WARNINGS) $(JANSSON_CFLAGS) -shared -fPIC $< $(LIBS) -o $@

$(BUILD)/run-tests: | $(BUILD)/test-plugins/meddler.so $(BUILD)/test-plugins/wrecker.so

EXAMPLES := toll_gates.so wolf.so beacons.so frontier.so first_game small_app hands own_board check_set score_table \
	toll_gates_test
test-programs: all $(BUILD)/run-tests $(addprefix $(BUILD)/examples/,$(EXAMPLES))

# Each core gets a share of the tests, unless only some are asked for.
TEST_SHARES := $(if $(CK_RUN_SUITE)$(CK_RUN_CASE),1,$(CORES))
run-test: $(addprefix run-share-,$(shell seq $(TEST_SHARES)))
run-share-%: test-programs
	TEST_SHARE=$*/$(TEST_SHARES) $(BUILD)/run-tests $(BUILD)

SANITIZE := -O1 -g1 -DCARC_DEBUG -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize:
	$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)' run-test

.PHONY: sanitize-threads
sanitize-threads:
	CK_RUN_SUITE=tests/engine/threads.c $(MAKE) --no-print-directory BUILD=$(BUILD)/threads \
		CFLAGS='-O0 -g1 -fsanitize=thread' run-test

# The frozen files stay as they were released, whatever the linters have come to ask.
C_FILES = $(shell find include lib tools tests docs \( -name node_modules -o -name frozen \) -prune -o -name '*.[ch]' -print)
PRODUCT_SOURCES = $(filter-out tests/%,$(filter %.c,$(C_FILES)))

lint: check-format check-types $(addprefix tidy/,$(filter %.c,$(C_FILES)))

format:
	@clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run -Werror $(C_FILES)

check-types:
	@gcc $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only -Ilib -Itools $(JANSSON_CFLAGS) $(IMPORT_CFLAGS) $(PRODUCT_SOURCES)
	@clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only -Ilib -Itools $(JANSSON_CFLAGS) $(IMPORT_CFLAGS) $(PRODUCT_SOURCES)

# How many states the static analyser explores in a function. Its own default, 225000, is slow.
TIDY_STATES ?= 10000
tidy/%: FORCE
	@clang-tidy --quiet $* -- $(LANGUAGE) $(TEST_FLAGS) -Itools $(JANSSON_CFLAGS) $(IMPORT_CFLAGS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STATES)

# make fuzz runs each libFuzzer target for FUZZ_SECONDS; make fuzz-NAME runs one. They need clang.
FUZZ_SECONDS ?= 300
FUZZ_TARGETS := $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_SEEDS := data/tiles data/games data/poachers tests/diagnostics tests/import tests/fuzz/seeds
# Other formats' files would only be refused, slowly, by these two.
fuzz-session: FUZZ_SEEDS := tests/fuzz/seeds/sessions
fuzz-stated_position: FUZZ_SEEDS := tests/fuzz/seeds/positions
FUZZ_BYTES := 6000
fuzz-poachers: FUZZ_BYTES := 12000

.PHONY: fuzz fuzzers
fuzz: $(addprefix fuzz-,$(FUZZ_TARGETS))

fuzzers:
	$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		$(addprefix $(BUILD)/fuzz/fuzzer-,$(FUZZ_TARGETS))

fuzz-%: fuzzers
	@mkdir -p $(BUILD)/fuzz/corpus-$*
	$(BUILD)/fuzz/fuzzer-$* -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=$(FUZZ_BYTES) -verbosity=0 \
		-print_final_stats=1 -entropic_scale_per_exec_time=1 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(BUILD)/fuzz/corpus-$* $(FUZZ_SEEDS)

.PRECIOUS: $(BUILD)/obj/%.o
$(BUILD)/fuzzer-%: $(BUILD)/obj/tests/fuzz/%.o $(SECOND_OPINION) \
		$(BUILD)/libcarc-import.a $(BUILD)/libcarc.a \
		$(BUILD)/libpoachers.a
	$(call say,LINK) $(LINK) -fsanitize=fuzzer $^ $(IMPORT_LIBS) $(LIBS) -o $@

# make soak plays SOAK_GAMES audited games over mixed sets, expansions, options and players.
SOAK_GAMES ?= 10000
.PHONY: soak coverage
soak: $(BUILD)/soak
	$(BUILD)/soak --games $(SOAK_GAMES) $(SOAK_FLAGS)

$(BUILD)/soak: $(call objects,tests/soak/soak.c) $(SECOND_OPINION) $(COMMON_OBJECTS) $(BUILD)/libcarc.a
	$(call say,LINK) $(LINK) $^ $(LIBS) -o $@

# make specimens writes the long outputs that tests/specimens pins, and renews their sums.
.PHONY: specimens
specimens: test-programs
	rm -rf $(BUILD)/specimens && mkdir $(BUILD)/specimens
	for suite in $$(grep -l '^TEST' tests/specimens/*.c); do \
		SPECIMENS=$(BUILD)/specimens CK_RUN_SUITE=$$suite $(BUILD)/run-tests $(BUILD) || exit; done
	(cd $(BUILD)/specimens && LC_ALL=C ls | xargs cksum) >tests/specimens/sums.txt

# Measures the bots' times and the analysis's chances, for docs/bots.md.
$(BUILD)/gauge: $(call objects,tests/gauge/gauge.c) $(COMMON_OBJECTS) $(BUILD)/libcarc.a
	$(call say,LINK) $(LINK) $^ $(LIBS) -o $@

# make mutants breaks forty random places in a copy of lib/, and lists those that the tests miss.
.PHONY: mutants
mutants:
	CC='$(CC)' tests/scripts/mutate.py $(MUTANT_FLAGS)

# Needs gcc and gcovr.
coverage:
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage' run-test
	gcovr --root . --filter lib/ --fail-under-line 95 --sort-uncovered $(BUILD)/coverage/obj
