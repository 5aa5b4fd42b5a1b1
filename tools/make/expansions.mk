# Which expansions a build has, by EXPANSIONS, FAN_EXPANSIONS and ROBBERS_SON, and the files that belong to them.
# tools/cmake/expansions.cmake does the same for CMake.

EXPANSIONS ?= all

comma := ,
# One word for each line of the list, such as river:river-2.
LISTED := $(shell sed -n 's/[[:space:]]*$$//; s/  */:/g; /^[a-z]/p' lib/expansions/list.txt)
KNOWN := $(foreach line,$(LISTED),$(firstword $(subst :, ,$(line))))
ASKED := $(subst $(comma), ,$(EXPANSIONS))
UNKNOWN := $(filter-out $(KNOWN) all none,$(ASKED))
ifneq ($(UNKNOWN),)
$(error EXPANSIONS: there is no expansion "$(firstword $(UNKNOWN))". Use all, none, or any of: $(KNOWN))
endif

CHOSEN := $(if $(filter all,$(ASKED)),$(KNOWN),$(filter $(ASKED),$(KNOWN)))
ifeq ($(ROBBERS_SON),0)
CHOSEN := $(filter-out robbers-son,$(CHOSEN))
endif
BY_FANS := $(foreach line,$(filter %:fan,$(LISTED)),$(firstword $(subst :, ,$(line))))
ifeq ($(FAN_EXPANSIONS),0)
CHOSEN := $(filter-out $(BY_FANS),$(CHOSEN))
endif
BROUGHT := $(patsubst +%,%,$(filter +%,$(subst :, ,$(filter $(addsuffix :%,$(CHOSEN)),$(LISTED)))))
CHOSEN := $(filter $(CHOSEN) $(BROUGHT),$(KNOWN))
LEFT_OUT :=  $(filter-out $(CHOSEN),$(KNOWN))

ALL_SETS := $(sort $(basename $(notdir $(wildcard data/tiles/*.json))))
sets_of = $(filter $(subst :, ,$(filter $(1) $(addsuffix :%,$(1)),$(LISTED))),$(ALL_SETS))
LEFT_OUT_SETS := $(filter-out $(call sets_of,$(CHOSEN)),$(call sets_of,$(LEFT_OUT)))

TILE_SETS := $(patsubst %,data/tiles/%.json,$(filter-out $(LEFT_OUT_SETS),$(ALL_SETS)))
SYMBOLS := $(wildcard $(patsubst %,data/symbols/%.json,base $(CHOSEN)))
EXPANSION_SOURCES := $(sort $(wildcard \
	$(foreach name,$(subst -,_,$(CHOSEN)),lib/expansions/$(name).c lib/expansions/$(name)/*.c)))
WRITTEN := $(foreach name,$(subst -,_,$(CHOSEN)),$(if $(wildcard lib/expansions/$(name) lib/expansions/$(name).c),$(name)))
PACKS := $(filter-out $(subst _,-,$(WRITTEN)),$(CHOSEN))
EXPANSION_NOTICES := $(wildcard $(CHOSEN:%=data/notices/%.txt)) \
	$(if $(filter $(BY_FANS),$(PACKS)),data/notices/fan-packs.txt)

# The lists of lib/catalog/builtin.h.
$(BUILD)/gen/carc_builtin_expansions.c: tools/make/expansions.mk $(BUILD)/contents
	@mkdir -p $(@D)
	$(call say,LIST) printf '%s\n' '#include "catalog/builtin.h"' \
		$(foreach name,$(WRITTEN),'extern const carc_expansion carc_$(name);') \
		'const carc_expansion *const carc_builtin_expansions[] = {' \
		$(foreach name,$(WRITTEN),'&carc_$(name),') '0};' \
		'const char *const carc_builtin_packs[] = {' $(PACKS:%='"%",') '0};' \
				'bool (*const carc_builtin_extras)(carc_catalog *, carc_report *) =' \
		'$(if $(PACKS)$(PLUGIN_NAMES),carc_catalog_add_extras,0);' \
		'const char *const carc_left_out_expansions[] = {' $(LEFT_OUT:%='"%",') '0};' \
		'const char *const carc_left_out_sets[] = {' $(LEFT_OUT_SETS:%='"%",') '0};' >$@
