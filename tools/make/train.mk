# build/carc-train, and `make weights`, which makes the expert's built-in weights again.

# Exact arithmetic only, so that the weights are the same on every machine.
$(BUILD)/obj/tools/train/%.o: INCLUDES = -Itools -Ilib -ffp-contract=off -fno-math-errno -fno-trapping-math

all: $(BUILD)/carc-train$(EXE)
$(BUILD)/carc-train$(EXE): $(call objects,$(call sources,tools/train) tools/carc/tool.c tools/carc/plugin.c) \
		$(COMMON_OBJECTS) $(CARC_OBJECTS) | $(EXPORT_LIST)
	$(call say,LINK) $(LINK) $^ $(HOST_FLAGS) $(LIBS) $(LDLIBS) -o $@

# The games take these 100 tables in turn. The large ones come seldom, since a game at `big` costs as
# much as twenty at `base`.
WEIGHTS_TABLES := $(foreach table,three robbers-son boxes four hoards five three robbers-son inns \
	boxes three tower robbers-son four five three hoards boxes robbers-son three inns four five \
	three big,base base base $(table))

.PHONY: weights
weights: $(BUILD)/carc-train
	$< --afresh --seed 1 --threads 2 --games 36000 -o data/weights/expert.bin \
		$(WEIGHTS_TABLES:%=data/weights/tables/%.json)
