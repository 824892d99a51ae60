# Needs GNU make, cargo and a C compiler. docs/linking.md lists the variables. The scripts in
# packaging/ do the work, and get the settings through the environment, so that no path needs quoting.

PREFIX ?= /usr/local
LIBDIR ?= lib
BUILD ?= $(or $(call path,CARGO_TARGET_DIR),build)
CARGO ?= cargo
CFLAGS ?= -O2
ifdef CROSS
CC := $(CROSS)gcc
LD := $(CROSS)ld
AR := $(CROSS)ar
OBJCOPY := $(CROSS)objcopy
endif

# The path in the variable $1. A $ in it is just a character, unless it starts $(, ${ or $$.
OPEN := (
is_make_text = $(or $(findstring $$$(OPEN),$1),$(findstring $${,$1),$(findstring $$$$,$1))
starts = $(findstring ^^$1,^^$2)
at_home = $(if $(call starts,~/,$1),$(subst ^^~,$(value HOME),^^$1),$1)
path = $(call at_home,$(if $(call is_make_text,$(value $1)),$($1),$(value $1)))
$(foreach name,PREFIX DESTDIR BUILD GRID,$(eval override $(name) := $$(call path,$(name))))
override PREFIX := $(if $(PREFIX),$(if $(call starts,/,$(PREFIX)),,$(if $(DESTDIR),,$(CURDIR))/))$(PREFIX)
override LIBDIR := $(call path,LIBDIR)
override LDFLAGS := $(LDFLAGS)
export PREFIX LIBDIR DESTDIR BUILD GRID CAP CARGO CARGOFLAGS TARGET CROSS SONAME
export CC LD AR OBJCOPY CFLAGS CPPFLAGS LDFLAGS LDLIBS

# Make cannot have these in the name of a target.
UNSAFE := : ; % $$ * ? [ \ | = ( ) \#
ifneq ($(words x$(BUILD)x)$(call starts,-,$(BUILD))$(strip $(foreach c,$(UNSAFE),$(findstring $c,$(BUILD))))$(if $(BUILD),,empty),1)
$(error make cannot build in '$(BUILD)'. Set BUILD to a folder with no space and none of $(UNSAFE))
endif

.PHONY: all static wasm run bench bench-shapes header dist install uninstall clean
.DELETE_ON_ERROR:

# Cargo knows best what is out of date, so it is always asked.
all:
	@sh packaging/build.sh
static: all
$(BUILD)/libdungeon.%: all
	@:
BUILT := $(BUILD)/dungeon-build.txt
STATIC := $(BUILD)/libdungeon.a
$(BUILT) $(STATIC): all
	@:

# $(call VARIANT,FOLDER,SETTINGS) builds the library again, in that folder of the build.
VARIANT = sh packaging/own.sh claim '$1/*' && BUILD="$$BUILD/$1" $2 sh packaging/build.sh

wasm:
	@$(call VARIANT,wasm,TARGET=wasm32-unknown-unknown)
	@sh packaging/own.sh claim dungeon.wasm
	cp "$$BUILD/wasm/dungeon.wasm" "$$BUILD"

header:
	sh packaging/build.sh header

dist: all
	@sh packaging/dist.sh

install: $(filter all static,$(MAKECMDGOALS))
install uninstall:
	sh packaging/install.sh $@

clean:
	sh packaging/own.sh clean

# A C program from the C files and archives among its prerequisites.
STD := c99
quote = $(foreach file,$1,'$(subst ','\'',$(file))')
CLAIM = @sh packaging/own.sh claim $1
COMPILE = $(CC) -std=$(STD) -pedantic -Wall -Wextra -Iinclude $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
    $(call quote,$(filter %.c,$^) $(filter %.a,$^)) -o $(call quote,$@) $(LDLIBS)
IS_APPLE = $(findstring apple,$(or $(TARGET),$(CARGO_BUILD_TARGET),$(shell $(CC) -dumpmachine 2>/dev/null)))
LINK_SHARED = -L"$$BUILD" -ldungeon -Wl,-rpath,$(if $(IS_APPLE),@loader_path,'$$ORIGIN')/$1

$(BUILD)/examples/draw: examples/c/read_grid.c examples/c/read_grid.h
$(BUILD)/examples/rows: STD := c89
$(BUILD)/examples/%: examples/c/%.c $(STATIC) $(BUILT)
	$(CLAIM) examples/$*
	$(COMPILE)

$(BUILD)/examples/threads: examples/c/threads.c $(STATIC) $(BUILT)
	$(CLAIM) examples/threads
	$(COMPILE) -fopenmp 2>/dev/null || \
	    { echo 'skipped: OpenMP, which this compiler lacks' && $(COMPILE) -Wno-unknown-pragmas; }

run: $(BUILD)/examples/draw
	@"$$BUILD/examples/draw" $${CAP:+--cap "$$CAP"} $${GRID:+-- "$$GRID"}

$(BUILD)/bench: $(wildcard bench/*.[ch]) $(BUILT)
	$(CLAIM) bench
	$(COMPILE) -O3 $(call LINK_SHARED,.) -ldl

BENCH_VARIANTS = $(if $(filter x86_64 amd64 i%86,$(shell uname -m)),no-avx2) portable
bench: $(BUILD)/bench
	@$(foreach name,$(BENCH_VARIANTS),$(call VARIANT,$(name),CARGOFLAGS="$$CARGOFLAGS --features=$(name)") &&) :
	@"$$BUILD/bench" $(BENCH_VARIANTS:%="$$BUILD"/%/libdungeon.$(if $(IS_APPLE),dylib,so))

bench-shapes: $(BUILD)/bench
	@"$$BUILD/bench" shapes

include tests/tests.mk
