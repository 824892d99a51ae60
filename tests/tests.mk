# The test targets of the Makefile. CASES names files of cases for the harness.

.PHONY: test test-rust test-harness test-host test-examples fuzz mutants

test: test-rust test-harness test-host test-examples

test-rust:
	$(CARGO) test --locked --target-dir $(BUILD)/cargo

T := $(BUILD)/tests
SUPPORT := tests/support.c tests/oracle.c tests/support.h include/dungeon.h
HARNESS := $(wildcard tests/harness/*) $(SUPPORT)

$(T)/harness-%: STD := c89
$(T)/harness-static: $(HARNESS) $(STATIC)
	$(COMPILE)
$(T)/harness-shared: $(HARNESS) $(SHARED)
	$(COMPILE) $(LINK_SHARED)

$(T)/abi: STD := c11
$(T)/abi: tests/abi.c include/dungeon.h $(SHARED)
	$(COMPILE) $(LINK_SHARED)

test-harness: $(T)/harness-static $(T)/harness-shared $(T)/abi
	$(T)/harness-static $(CASES)
	$(T)/harness-shared $(CASES)

$(T)/%: tests/host/%.c $(SUPPORT) $(SHARED)
	$(COMPILE) -D_DEFAULT_SOURCE -pthread $(LINK_SHARED)
$(T)/out_of_memory: tests/host/out_of_memory.c $(SUPPORT) $(STATIC)
	$(COMPILE) -fno-builtin -Wl,--wrap=malloc,--wrap=free
# Linked statically, or the program itself would hold the shared library in memory.
$(T)/unload: tests/host/unload.c $(SUPPORT) $(STATIC)
	$(COMPILE) -pthread -ldl

ifeq ($(SYSTEM),Linux)
test-host: all $(patsubst tests/host/%.c,$(T)/%,$(wildcard tests/host/*.c))
	sh tests/symbols.sh $(SHARED) $(STATIC)
	$(T)/guard_pages
	$(T)/out_of_memory
	$(T)/threads
	$(T)/unload $(abspath $(SHARED))
	$(T)/huge
else
test-host:
	@echo 'skipped: the tests in tests/host, which need Linux'
endif

test-examples: $(patsubst examples/c/%.c,$(BUILD)/examples/%,$(wildcard examples/c/*.c))
	CC='$(CC)' sh tests/examples.sh $(BUILD)

# These two need cargo-fuzz and cargo-mutants. The sanitizer is a nightly feature.
FUZZ_SECONDS ?= 1200
fuzz:
	RUSTC_BOOTSTRAP=1 $(CARGO) fuzz run exports -- -max_total_time=$(FUZZ_SECONDS) -max_len=2048

mutants:
	sh tests/mutants.sh $(BUILD)/mutants
