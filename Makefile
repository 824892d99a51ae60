# Needs GNU make, cargo and a C compiler. docs/linking.md lists the variables.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
BUILD ?= $(or $(CARGO_TARGET_DIR),build)
CARGO ?= cargo
CFLAGS ?= -O2
OBJCOPY ?= $(CROSS)objcopy
ifdef CROSS
CC := $(CROSS)gcc
LD := $(CROSS)ld
AR := $(CROSS)ar
endif

SYSTEM := $(shell uname -s)
VERSION := $(firstword $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml))
MAJOR := $(firstword $(subst ., ,$(VERSION)))
EXPORT_PATTERN := s/^[a-z].*[ *]\(dungeon_[a-z0-9_]*\)(.*/\1/p
EXPORTS := $(shell sed -n '$(EXPORT_PATTERN)' include/dungeon.h)
SOURCES := Cargo.toml Cargo.lock build.rs cbindgen.toml $(wildcard src/*.rs src/*/*.rs)
CARGO_OUT := $(BUILD)/cargo/$(TARGET:%=%/)release

ifeq ($(SYSTEM),Darwin)
LINK_NAME := libdungeon.dylib
SONAME ?= libdungeon.$(MAJOR).dylib
REAL_NAME := libdungeon.$(VERSION).dylib
NAME_FLAG := -Wl,-install_name,@rpath/$(SONAME)
else
LINK_NAME := libdungeon.so
SONAME ?= libdungeon.so.$(MAJOR)
REAL_NAME := libdungeon.so.$(VERSION)
NAME_FLAG := $(if $(findstring windows,$(TARGET)),,-Wl,-soname,$(SONAME))
endif
SHARED := $(BUILD)/$(REAL_NAME)
STATIC := $(BUILD)/libdungeon.a

.PHONY: all static run bench bench-shapes header install uninstall clean
.DELETE_ON_ERROR:

all: $(SHARED) $(STATIC)
static: $(STATIC)

# Make decides when cargo runs, so that `sudo make install` after `make` does not need it.
$(CARGO_OUT)/libdungeon.a: $(SOURCES)
	$(CARGO) rustc --lib --release --locked --target-dir $(BUILD)/cargo $(TARGET:%=--target %) \
	    $(CARGOFLAGS) -- $(NAME_FLAG:%=-C link-arg=%) $(if $(CROSS),-C linker=$(CC))
	touch $@

$(SHARED): $(CARGO_OUT)/libdungeon.a
	rm -f $@
	cp $(CARGO_OUT)/$(LINK_NAME) $@
	$(foreach name,$(filter-out $(REAL_NAME),$(SONAME) $(LINK_NAME)),ln -sf $(REAL_NAME) $(BUILD)/$(name) &&) true

# Cargo's archive also defines names from libm and libgcc. Sealing leaves only the header's.
$(STATIC): $(CARGO_OUT)/libdungeon.a include/dungeon.h
ifeq ($(SYSTEM),Darwin)
	$(LD) -r -arch $(shell uname -m) $(EXPORTS:%=-u _%) -exported_symbol '_dungeon_*' $< -o $(BUILD)/dungeon.o
else
	$(LD) -r --gc-sections $(if $(findstring windows,$(TARGET)),,--force-group-allocation) \
	    $(EXPORTS:%=-u %) $< -o $(BUILD)/dungeon.o
	$(OBJCOPY) -w -G 'dungeon_*' -R .llvmbc -R .llvmcmd --strip-unneeded $(BUILD)/dungeon.o
endif
	rm -f $@
	$(AR) rcs $@ $(BUILD)/dungeon.o

header: $(CARGO_OUT)/libdungeon.a
	cp "$$(ls -t $(CARGO_OUT)/build/dungeon-*/out/dungeon.h | head -n 1)" include/dungeon.h

install: all
install uninstall:
	DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' LIBDIR='$(LIBDIR)' BUILD='$(BUILD)' VERSION=$(VERSION) \
	    REAL_NAME=$(REAL_NAME) SONAME=$(SONAME) LINK_NAME=$(LINK_NAME) sh packaging/install.sh $@

clean:
	rm -rf $(BUILD)

# A C program from the C files and archives among its prerequisites.
STD := c99
COMPILE = mkdir -p $(@D) && $(CC) -std=$(STD) -pedantic -Wall -Wextra -Werror $(CFLAGS) -Iinclude \
    $(filter %.c,$^) $(filter %.a,$^) -o $@ $(LDFLAGS)
LINK_SHARED = -L$(BUILD) -ldungeon -Wl,-rpath,$(abspath $(BUILD))
OPENMP = $(shell echo 'int main(void) { return 0; }' | $(CC) -fopenmp -xc - -o $@ 2>&- && echo -fopenmp)

$(BUILD)/examples/%: examples/c/%.c $(STATIC)
	$(COMPILE)

$(BUILD)/examples/threads: examples/c/threads.c $(STATIC)
	$(COMPILE) $(or $(shell mkdir -p $(@D))$(OPENMP),-Wno-unknown-pragmas && echo 'skipped: OpenMP, which $(CC) lacks')

run: $(BUILD)/examples/draw
	@$<

$(BUILD)/bench: bench/bench.c bench/baselines.c bench/baselines.h $(SHARED)
	$(COMPILE) -O3 $(LINK_SHARED)

bench: $(BUILD)/bench
	@$(MAKE) -s $(BUILD)/portable/bench BUILD=$(BUILD)/portable CARGOFLAGS=--features=portable
	@$(BUILD)/bench && echo && $(BUILD)/portable/bench

bench-shapes: $(BUILD)/bench
	@$< shapes

include tests/tests.mk
