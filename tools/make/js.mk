# make npm: the JavaScript package, as $(BUILD)/carc-$(VERSION).tgz and unpacked in $(NPM_PACKAGE).

WASM_CC ?= clang
JANSSON_SOURCE ?=
EXPAT_SOURCE ?=
JS_BUILD := $(BUILD)/js
NPM_PACKAGE := $(JS_BUILD)/package
NPM_TARBALL := $(BUILD)/carc-$(VERSION).tgz
NPM_TOOLS := tools/js/node_modules/.package-lock.json
WASM_JANSSON := $(JS_BUILD)/jansson

# A session touches no file, so the code for files stays out.
WASM_SOURCES := $(PLAY_SOURCES) $(call sources,tools/js/wasm) \
	$(filter-out lib/support/file.c lib/support/secret.c,$(OTHER_SOURCES))
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(JS_BUILD)/obj/%.o) \
	$(patsubst $(BUILD)/gen/%,$(JS_BUILD)/gen/%,$(filter $(BUILD)/gen/%,$(CARC_OBJECTS))) \
	$(patsubst %,$(WASM_JANSSON)/%.o,dump error hashtable load memory pack_unpack strbuffer strconv utf value)

# The importer is a second module. It is given bytes, so it has the code for encodings too.
WASM_IMPORT_OBJECTS := $(patsubst %.c,$(JS_BUILD)/obj/%.o,$(filter-out %/inflate.c,$(IMPORT_SOURCES)) \
		$(call sources,tools/js/wasm/import)) \
	$(JS_BUILD)/obj/import-decode.o $(patsubst %,$(JS_BUILD)/expat/%.o,xmlparse xmlrole xmltok)

WASM_TARGET := --target=wasm32-wasi -mbulk-memory -msign-ext -mnontrapping-fptoint -msimd128
# There is one thread, and clang 14 cannot compile a thread-local errno with bulk memory.
WASM_COMPILE = $(WASM_CC) $(WASM_TARGET) $(WASM_TUNING) -DNDEBUG -D_Thread_local= -fvisibility=hidden \
	-Itools/js/wasm/include -isystem $(WASM_JANSSON)
# Play, the bots and the parser are built for speed, and the rest for size.
WASM_TUNING := -Os
$(addprefix $(JS_BUILD)/,obj/lib/engine/% obj/lib/expansions/% obj/lib/bots/% \
	obj/lib/support/random.o jansson/%.o): \
	WASM_TUNING := -O3 -flto=thin
# Some of the engine's frames hold 50 KB. The stack comes first in memory, so that an overflow traps.
WASM_LDFLAGS := -mexec-model=reactor -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free \
	-Wl,--stack-first,-z,stack-size=2097152,--strip-all,--thinlto-cache-dir=$(JS_BUILD)/lto

.PHONY: npm npm-lint npm-toolchain
npm: $(NPM_TARBALL)

npm-lint: $(NPM_TOOLS) tools/js/src/generated/protocol.ts
	cd tools/js && npm run --silent lint

npm-toolchain:
	@sh tools/make/packages.sh install jansson
	@sh tools/js/scripts/toolchain.sh $(WASM_CC)
ifneq ($(filter npm web,$(MAKECMDGOALS)),)
$(BUILD)/settings: | npm-toolchain
endif

$(JS_BUILD)/settings: FORCE | npm-toolchain
	@$(call remember,$(WASM_CC) $(WASM_TARGET) $(LANGUAGE))

$(WASM_JANSSON)/complete: SOURCE = $(JANSSON_SOURCE)
$(JS_BUILD)/expat/complete: SOURCE = $(EXPAT_SOURCE)
$(JS_BUILD)/%/complete: tools/js/scripts/library.sh | npm-toolchain
	@sh tools/js/scripts/library.sh $(@D) '$(SOURCE)'
$(WASM_OBJECTS) $(WASM_IMPORT_OBJECTS): $(WASM_JANSSON)/complete $(JS_BUILD)/settings
$(WASM_IMPORT_OBJECTS): $(JS_BUILD)/expat/complete
$(WASM_IMPORT_OBJECTS): WASM_TUNING := -Os -DCARC_READS_FILES -isystem $(JS_BUILD)/expat

$(filter-out $(JS_BUILD)/obj/% $(JS_BUILD)/gen/%,$(WASM_OBJECTS) $(WASM_IMPORT_OBJECTS)):
	$(call say,WASM) $(WASM_COMPILE) -w -DHAVE_CONFIG_H -c $(@:.o=.c) -o $@
$(JS_BUILD)/obj/import-decode.o: lib/support/decode.c
	@mkdir -p $(@D)
	$(call say,WASM) $(WASM_COMPILE) $(LANGUAGE) $(WARNINGS) -Ilib -MMD -MP -c $< -o $@
$(JS_BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(call say,WASM) $(WASM_COMPILE) $(LANGUAGE) $(WARNINGS) -Ilib -MMD -MP -c $< -o $@
$(JS_BUILD)/gen/%.o: $(BUILD)/gen/%.c
	@mkdir -p $(@D)
	$(call say,WASM) $(WASM_COMPILE) $(LANGUAGE) -Ilib $(PLUGIN_FLAGS) -c $< -o $@

$(JS_BUILD)/carc.wasm: $(WASM_OBJECTS)
$(JS_BUILD)/import.wasm: $(WASM_IMPORT_OBJECTS) $(filter-out %/wasm/bridge.o %/support/decode.o,$(WASM_OBJECTS))
$(JS_BUILD)/%.wasm: tools/make/js.mk | $(PLUGIN_CHECK)
	$(call say,LINK) $(WASM_CC) $(WASM_TARGET) $(WASM_LDFLAGS) $(filter %.o,$^) -o $@

$(NPM_TOOLS): tools/js/package-lock.json | npm-toolchain
	@echo 'Missing: TypeScript and its tools. Running: npm ci, in tools/js'
	@cd tools/js && npm ci --no-audit --no-fund --loglevel=error

tools/js/src/generated/protocol.ts: tools/js/scripts/types.js data/schema/protocol.schema.json | npm-toolchain
	@mkdir -p $(@D)
	$(call say,TYPES) node $^ >$@

$(JS_BUILD)/NOTICE: data/notices/jansson.txt data/notices/expat.txt data/notices/fflate.txt data/notices/wasi-libc.txt

$(NPM_TARBALL): $(JS_BUILD)/carc.wasm $(JS_BUILD)/import.wasm $(NPM_TOOLS) tools/js/src/generated/protocol.ts docs/javascript.md \
		$(wildcard tools/js/src/*.ts tools/js/src/board/*.ts tools/js/*.json) tools/js/scripts/assemble.js $(JS_BUILD)/NOTICE
	@rm -rf $(NPM_PACKAGE)
	$(call say,TSC) tools/js/node_modules/.bin/tsc -p tools/js --outDir $(NPM_PACKAGE)
	@node tools/js/scripts/assemble.js $(NPM_PACKAGE) $(VERSION) $(JS_BUILD)/NOTICE $(filter %.wasm,$^)
	$(call say,PACK) cd $(NPM_PACKAGE) && npm pack --silent --pack-destination $(abspath $(BUILD)) >/dev/null

-include $(wildcard $(WASM_OBJECTS:.o=.d) $(WASM_IMPORT_OBJECTS:.o=.d))
