# The test targets of the Makefile. CASES names files of cases for the harness.

.PHONY: test test-rust test-harness test-host test-examples fuzz mutants

test: test-rust test-harness test-host test-examples

test-rust: all
	sh packaging/build.sh cargo test --locked

T := $(BUILD)/tests
RUN := "$$BUILD"/tests
SUPPORT := tests/support.c tests/oracle.c tests/support.h include/dungeon.h $(BUILT)
HARNESS := $(wildcard tests/harness/*) $(SUPPORT)

$(T)/harness-%: STD := c89
$(T)/harness-static: $(HARNESS) $(STATIC)
	$(CLAIM) tests/harness-static
	$(COMPILE) -Wno-long-long
$(T)/harness-shared: $(HARNESS)
	$(CLAIM) tests/harness-shared
	$(COMPILE) -Wno-long-long $(call LINK_SHARED,..)

$(T)/abi: STD := c11
$(T)/abi: tests/abi.c include/dungeon.h $(BUILT)
	$(CLAIM) tests/abi
	$(COMPILE) $(call LINK_SHARED,..)

test-harness: $(T)/harness-static $(T)/harness-shared $(T)/abi
	$(RUN)/harness-static $(CASES)
	$(RUN)/harness-shared $(CASES)

$(T)/stack: STD := c11
$(T)/%: tests/host/%.c $(SUPPORT)
	$(CLAIM) tests/$*
	$(COMPILE) -D_DEFAULT_SOURCE -pthread $(call LINK_SHARED,..)
$(T)/out_of_memory: tests/host/out_of_memory.c $(SUPPORT) $(STATIC)
	$(CLAIM) tests/out_of_memory
	$(COMPILE) -fno-builtin -Wl,--wrap=malloc,--wrap=free
# Linked statically, or the program itself would hold the shared library in memory.
$(T)/unload: tests/host/unload.c $(SUPPORT) $(STATIC)
	$(CLAIM) tests/unload
	$(COMPILE) -pthread -ldl

HOST_TESTS := $(basename $(notdir $(wildcard tests/host/*.c)))
ifeq ($(shell uname -s),Linux)
test-host: $(addprefix $(T)/,$(HOST_TESTS))
	sh tests/symbols.sh "$$BUILD/libdungeon.so" "$$BUILD/libdungeon.a"
	$(RUN)/guard_pages
	$(RUN)/out_of_memory
	$(RUN)/threads
	$(RUN)/stack
	$(RUN)/unload "$$BUILD/libdungeon.so"
	$(RUN)/huge
else
test-host:
	@echo 'skipped: the tests in tests/host, which need Linux'
endif

test-examples: $(addprefix $(BUILD)/examples/,draw min_hp rows stream threads)
	sh tests/examples.sh "$$BUILD"
	sh tests/text_grids.sh "$$BUILD/examples/draw"

# These two need cargo-fuzz and cargo-mutants. The sanitizer is a nightly feature.
FUZZ_SECONDS ?= 1200
fuzz:
	$(CLAIM) 'fuzz/*'
	@mkdir -p "$$BUILD/fuzz/corpus"
	RUSTC_BOOTSTRAP=1 sh packaging/build.sh cargo fuzz run exports "$$BUILD/fuzz/corpus" -- \
	    -max_total_time=$(FUZZ_SECONDS) -max_len=512 -len_control=0

mutants:
	$(CLAIM) 'mutants/*'
	sh tests/mutants.sh "$$BUILD/mutants"
