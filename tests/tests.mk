# The test targets of the Makefile. CASES names files of cases for the harness.

.PHONY: test test-rust test-command test-harness test-host test-examples test-cpp
.PHONY: test-python test-js fuzz fuzz-reader

test: test-rust test-command test-harness test-host test-examples test-cpp

test-rust:
	$(RUN_CARGO) test --locked

test-command:
	$(RUN_CARGO) test $(CLI_FLAGS)

TESTS := $(WORK)/tests
SUPPORT := tests/support.c tests/oracle.c tests/support.h include/dungeon.h $(SETTINGS)
HARNESS := $(wildcard tests/harness/*) $(SUPPORT)

$(TESTS)/harness-%: STD := c89
$(TESTS)/harness-static: $(HARNESS) $(STATIC)
	$(COMPILE) -Wno-long-long
$(TESTS)/harness-shared: $(HARNESS)
	$(COMPILE) -Wno-long-long $(call link_shared,../..)

$(TESTS)/abi: STD := c11
$(TESTS)/abi: tests/abi.c include/dungeon.h $(SETTINGS)
	$(COMPILE) $(call link_shared,../..)

test-harness: $(TESTS)/harness-static $(TESTS)/harness-shared $(TESTS)/abi
	"$$WORK/tests/harness-static" $(CASES)
	"$$WORK/tests/harness-shared" $(CASES)

$(TESTS)/stack: STD := c11
$(TESTS)/%: tests/host/%.c $(SUPPORT)
	$(COMPILE) -D_DEFAULT_SOURCE -pthread $(call link_shared,../..)
$(TESTS)/out_of_memory: tests/host/out_of_memory.c $(SUPPORT) $(STATIC)
	$(COMPILE) -fno-builtin -Wl,--wrap=malloc,--wrap=free
# This test links statically. Otherwise the program would keep the shared library loaded.
$(TESTS)/unload: tests/host/unload.c $(SUPPORT) $(STATIC)
	$(COMPILE) -pthread -ldl

# Every file in tests/host is a program, whose argument is the shared library's path.
HOST_TESTS := $(basename $(notdir $(wildcard tests/host/*.c)))
ifeq ($(shell uname -s),Linux)
test-host: $(addprefix $(TESTS)/,$(HOST_TESTS))
	sh tests/symbols.sh "$$BUILD/libdungeon.so" "$$BUILD/libdungeon.a"
	@for name in $(HOST_TESTS); do \
	    echo "tests/host/$$name.c" && "$$WORK/tests/$$name" "$$BUILD/libdungeon.so" || exit; \
	done
else
test-host:
	@echo 'skipped: the tests in tests/host, which need Linux'
endif

test-examples: $(addprefix $(WORK)/examples/,draw min_hp rows stream threads)
	sh tests/examples.sh "$$WORK/examples" "$$BUILD/libdungeon.a"

test-cpp: $(STATIC)
	sh tests/cpp/run.sh "$$BUILD/libdungeon.a"

# These two are not part of `make test`, which needs only Rust, make and a C compiler.
PYTHON ?= python3
test-python:
	$(PYTHON) -m venv "$$WORK/python"
	CARGO_TARGET_DIR=$$(cd "$$WORK" && pwd)/python-cargo "$$WORK/python/bin/python" -m pip install -q \
	    --disable-pip-version-check '.[plot]' pandas polars pyarrow scipy xarray
	"$$WORK/python/bin/python" -B -m unittest discover python/tests

test-js: wasm
	DUNGEON_WASM="$$BUILD/dungeon.wasm" node --test js/tests/*.test.js

# The fuzz targets need cargo-fuzz. RUSTC_BOOTSTRAP enables the sanitizer, which is a nightly
# feature.
FUZZ_SECONDS ?= 1200
run_fuzzer = mkdir -p "$$WORK/corpus/$1" && RUSTC_BOOTSTRAP=1 \
    $(RUN_CARGO) fuzz run $1 "$$WORK/corpus/$1" -- -max_total_time=$(FUZZ_SECONDS)
fuzz:
	$(call run_fuzzer,exports) -max_len=512 -len_control=0
fuzz-reader:
	$(call run_fuzzer,reader) -max_len=200 -dict=fuzz/reader.dict
