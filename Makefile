# Needs GNU make, cargo and a C compiler. The scripts in packaging/ do most of the work.

define HELP
make              Builds the shared and the static library, in build/
make run          Solves a small dungeon. GRID=FILE solves your own, and CAP=N caps health.
make install      Installs the last build under PREFIX. make uninstall removes it.
make wasm         Builds dungeon.wasm
make npm          Builds the npm package, as build/dungeon-VERSION.tgz
make dist         Writes a source archive and a binary archive to build/dist/
make clean        Removes the files that these targets wrote

make test         Runs the tests of the library, the C++ header, the command and the examples
make test-python  Installs the Python package in a virtual environment, and tests it
make test-js      Builds dungeon.wasm, and tests the JavaScript module in Node
make lint         Runs the formatters, linters and type checkers that are installed
make check        Runs make lint, and then make test
make fmt          Formats the source
make header       Generates include/dungeon.h
make bench        Times the library against the usual loops. make bench-shapes times more grids,
                  and make bench-command times the command.
make fuzz         Fuzzes the library. make fuzz-reader fuzzes the command's reader.
make mutants      Runs mutation testing, which checks that the tests notice changes to the source

docs/linking.md lists the variables.
endef

.PHONY: all help run install uninstall wasm npm dist clean
.PHONY: lint check fmt mutants header
.DELETE_ON_ERROR:
# Two goals must not build in one folder at the same time. Cargo already uses every core.
.NOTPARALLEL:

include packaging/variables.mk

# Always run cargo, which tracks what is out of date.
all:
	@sh packaging/build.sh

help:
	@$(info $(HELP)):

ifeq ($(GRID),)
run: $(WORK)/examples/draw
	@$(call quote,$<) $${CAP:+"$$CAP"}
else
run:
	@$(RUN_CARGO) build $(CLI_FLAGS)
	@$(RUN_CARGO) run -q $(CLI_FLAGS) -- --cap "$${CAP:-0}" -- "$$GRID"
endif

# These targets do not depend on `all`, because sudo may not find cargo.
install: $(filter all,$(MAKECMDGOALS))
install uninstall:
	sh packaging/install.sh $@

wasm:
	@BUILD="$$WORK/wasm" TARGET=wasm32-unknown-unknown sh packaging/build.sh
	cp "$$WORK/wasm/dungeon.wasm" "$$BUILD"

npm: wasm
	@sh packaging/npm.sh

dist: all
	@sh packaging/dist.sh

clean:
	sh packaging/clean.sh

lint:
	sh scripts/lint.sh

check: lint test

fmt:
	sh scripts/format.sh

mutants:
	sh scripts/mutants.sh "$$WORK/mutants"

header:
	@mkdir -p "$$WORK"
	$(RUN_CARGO) run -q --locked --example header >"$$WORK/dungeon.h"
	cp "$$WORK/dungeon.h" include/dungeon.h

# The rest serves the C programs of the included files.

# build.sh rewrites these files only when they change, which makes the programs rebuild.
STATIC := $(BUILD)/libdungeon.a
SETTINGS := $(WORK)/settings
$(STATIC) $(SETTINGS): all
	@:
$(BUILD)/libdungeon.%: all
	@:

# Compiles a C program from the C files and archives among its prerequisites.
STD := c99
COMPILE = mkdir -p $(call quote,$(@D)) && \
    $(CC) -std=$(STD) -pedantic -Wall -Wextra -Iinclude $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
    $(call quote,$(filter %.c,$^) $(filter %.a,$^)) -o $(call quote,$@) $(LDLIBS)

# $(call link_shared,PATH) links the shared library. PATH is its folder, relative to the program.
link_shared = -L"$$BUILD" -ldungeon -Wl,-rpath,$(if $(IS_APPLE),@loader_path,'$$ORIGIN')/$1

include bench/bench.mk examples/examples.mk tests/tests.mk
