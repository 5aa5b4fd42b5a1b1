# make            the libraries and tools, in build/; installs nothing
# make demo       the same, then validates the shipped sets and replays a game
# make test       the same, then runs the tests
# `demo` and `test` first install any missing package, and use every core.
# docs/building.md has the rest.

BUILD ?= build
ifeq ($(origin CFLAGS),undefined)
CFLAGS := -O3 -g
# Where the compiler can, the engine and the expansions are optimised together into one ordinary
# object, so that the hooks' many small calls are inlined and apps need no link-time optimisation.
# Its loops are too short to repay copies of them, and it has its own vectors where they pay.
FUSED_TUNING := --param inline-unit-growth=300 --param max-inline-insns-auto=80 -fno-tree-vectorize \
	-fno-unswitch-loops -fno-split-loops -fno-split-paths -fno-tree-partial-pre -fno-version-loops-for-strides
FUSE := $(shell $(CC) -flto -flinker-output=nolto-rel -r -nostdlib -xc /dev/null -o /dev/null \
	2>/dev/null && echo -flto $(FUSED_TUNING))
endif
PKG_CONFIG ?= pkg-config
export PKG_CONFIG

# What the code needs, apart from CFLAGS so that those can be replaced.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wcast-qual -Wwrite-strings
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -Iinclude
JANSSON_CFLAGS := $(shell $(PKG_CONFIG) --cflags jansson 2>/dev/null)
LIBS := $(shell $(PKG_CONFIG) --libs jansson 2>/dev/null) -lm -pthread
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CODE_FLAGS) -pthread $(JANSSON_CFLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

VERSION := $(shell sed -n 's/^.define CARC_VERSION "\(.*\)"/\1/p' include/carc/base.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

include tools/make/system.mk
include tools/make/expansions.mk
include tools/make/plugins.mk

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
sources = $(sort $(wildcard $(addsuffix /*.c,$(1))))

PLAY_SOURCES := $(filter-out lib/engine/setup/%,$(call sources,lib/engine/*)) $(EXPANSION_SOURCES)
OTHER_SOURCES := $(filter-out $(PLAY_SOURCES) lib/expansions/% lib/import/% lib/poachers/%,$(call sources,lib/* lib/*/*))
EMBEDDED_OBJECTS := $(patsubst %,$(BUILD)/gen/carc_%.o,builtin_expansions builtin_sets builtin_symbols \
	builtin_weights page_parts print_top scenery_drawings tile_style builtin_plugins $(PLUGIN_NAMES))
CARC_OBJECTS := $(if $(FUSE),$(BUILD)/obj/play.o,$(call objects,$(PLAY_SOURCES))) \
	$(call objects,$(OTHER_SOURCES)) $(EMBEDDED_OBJECTS)
POACHERS_OBJECTS := $(call objects,$(call sources,lib/support lib/poachers)) \
	$(BUILD)/gen/poachers_builtin_boards.o
COMMON_OBJECTS := $(call objects,$(call sources,tools/common)) $(SYSTEM_OBJECTS)

.DEFAULT_GOAL := all
.PHONY: all demo run-demo test clean FORCE
.DELETE_ON_ERROR:
all: $(BUILD)/libcarc.a $(BUILD)/$(SHARED_LIBRARY) $(BUILD)/carc$(EXE) $(BUILD)/libpoachers.a $(BUILD)/poachers$(EXE)

CORES := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
demo test:
	@sh tools/make/packages.sh install jansson check expat zlib
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES)) run-$@

run-demo: all
	$(BUILD)/carc validate --strict $(TILE_SETS)
	$(BUILD)/carc replay --turns data/games/demo.json

clean:
	rm -rf $(BUILD)

# Each of these files changes only when its text does. Objects depend on the compiler and its flags,
# and what is generated or joined from a list of files depends on the lists.
remember = mkdir -p $(@D); text='$(subst ','\'',$(1))'; printf '%s\n' "$$text" | cmp -s - $@ || printf '%s\n' "$$text" >$@
$(BUILD)/settings: FORCE
	@sh tools/make/packages.sh check jansson
	@$(call remember,$(COMPILE) $(LINK) $(LIBS) $(LDLIBS) $(FUSE) $(IMPORT_CFLAGS))
$(BUILD)/contents: FORCE
	@$(call remember,$(PLAY_SOURCES) $(OTHER_SOURCES) $(TILE_SETS) $(SYMBOLS) $(PLUGIN_SOURCES))

# Commands are shown in full with V=1.
say = $(if $(V),,@printf '  %-5s %s\n' $(1) $@;)

$(BUILD)/obj/lib/%.o: INCLUDES = -Ilib
$(BUILD)/obj/tools/%.o: INCLUDES = -Itools
$(BUILD)/obj/tools/common/batch.o: INCLUDES = -Itools -Ilib
$(BUILD)/obj/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call say,CC) $(COMPILE) $(INCLUDES) -MMD -MP -c $< -o $@

$(call objects,$(PLAY_SOURCES)): INCLUDES = -Ilib $(FUSE)
$(BUILD)/obj/play.o: $(call objects,$(PLAY_SOURCES)) $(BUILD)/contents
	$(call say,FUSE) $(COMPILE) -flto -flto-partition=one -flinker-output=nolto-rel -r -nostdlib $(filter %.o,$^) -o $@

$(BUILD)/gen/carc_builtin_sets.c: $(TILE_SETS) $(BUILD)/contents
$(BUILD)/gen/carc_builtin_symbols.c: $(SYMBOLS) $(BUILD)/contents
$(BUILD)/gen/carc_builtin_weights.c: data/weights/expert.bin
$(BUILD)/gen/carc_page_parts.c: $(addprefix data/page/,top.html controls.html script.js)
$(BUILD)/gen/carc_print_top.c: data/page/print.html
$(BUILD)/gen/carc_scenery_drawings.c: $(sort $(wildcard data/scenery/*.svg))
$(BUILD)/gen/carc_tile_style.c: data/scenery/tiles.css
$(BUILD)/gen/poachers_builtin_boards.c: data/poachers/three-dens.json
$(BUILD)/gen/%.c: tools/make/embed.sh
	@mkdir -p $(@D)
	$(call say,EMBED) sh tools/make/embed.sh $* $(filter data/%,$^) >$@
$(BUILD)/gen/%.o: $(BUILD)/gen/%.c lib/support/embedded.h lib/catalog/builtin.h $(BUILD)/settings
	$(call say,CC) $(COMPILE) -Ilib $(PLUGIN_FLAGS) -c $< -o $@

# A package's notices: those of the chosen expansions, and of the libraries that its rule adds.
$(BUILD)/%/NOTICE: $(EXPANSION_NOTICES) $(BUILD)/contents
	@mkdir -p $(@D)
	$(call say,JOIN) awk 'FNR == 1 && NR > 1 { print "" } 1' $(filter data/%,$^) </dev/null >$@

$(BUILD)/libcarc.a: $(CARC_OBJECTS)
$(BUILD)/libpoachers.a: $(POACHERS_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	$(call say,AR) $(AR) qcs $@ $^

$(BUILD)/$(SHARED_LIBRARY): $(CARC_OBJECTS) | $(EXPORT_LIST)
	$(call say,LINK) $(LINK) $(SHARED_FLAGS) $^ $(LIBS) $(LDLIBS) -o $@

# Linked from objects and exported, so that a plug-in finds the whole public API in it.
$(BUILD)/carc$(EXE): $(call objects,$(call sources,tools/carc)) $(COMMON_OBJECTS) $(CARC_OBJECTS) | $(EXPORT_LIST)
	$(call say,LINK) $(LINK) $^ $(HOST_FLAGS) $(LIBS) $(LDLIBS) -o $@

$(BUILD)/poachers$(EXE): $(call objects,$(call sources,tools/poachers)) $(COMMON_OBJECTS) \
		$(BUILD)/libpoachers.a
	$(call say,LINK) $(LINK) $^ $(LIBS) $(LDLIBS) -o $@

# Nothing is made with a plug-in that a catalog would refuse. What is cross-compiled cannot be asked.
$(BUILD)/check-plugins$(EXE): $(call objects,tools/make/check_plugins.c) $(CARC_OBJECTS)
	$(call say,LINK) $(LINK) $^ $(LIBS) $(LDLIBS) -o $@
	@case "$$($(CC) -dumpmachine)" in *mingw*) ;; "$$(uname -m)"*) $@ ;; esac
$(BUILD)/obj/tools/make/%.o: INCLUDES = -Ilib
$(addprefix $(BUILD)/,libcarc.a $(SHARED_LIBRARY) carc$(EXE) python/libcarc.so): | $(PLUGIN_CHECK)

include $(addprefix tools/make/,import.mk train.mk install.mk amalgamation.mk cross.mk python.mk js.mk web.mk)
include tests/tests.mk
%.d: ;
-include $(wildcard $(BUILD)/gen/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
