# The Makefile's variables. The scripts read them from the environment, so no path needs quoting.

# $(call path,NAME) returns the path in that variable. A leading ~/ is the home folder. A $ is
# literal, unless it starts $(, ${ or $$.
OPEN := (
starts = $(findstring ^^$1,^^$2)
is_make_text = $(or $(findstring $$$(OPEN),$1),$(findstring $${,$1),$(findstring $$$$,$1))
at_home = $(if $(call starts,~/,$1),$(subst ^^~,$(value HOME),^^$1),$1)
path = $(call at_home,$(if $(call is_make_text,$(value $1)),$($1),$(value $1)))

# $(call quote,FILES) quotes each file for the shell.
quote = $(foreach file,$1,'$(subst ','\'',$(file))')

# $(call either,NAME,name) picks the lowercase GNU variable if the command line sets only that one.
is_given = $(filter command,$(origin $1))
either = $(if $(and $(call is_given,$2),$(if $(call is_given,$1),,yes)),$2,$1)

PREFIX ?= /usr/local
LIBDIR ?= lib
includedir = include
prefix = $(PREFIX)
exec_prefix = $(prefix)
override DESTDIR := $(call path,DESTDIR)
override PREFIX := $(call path,$(call either,PREFIX,prefix))
ifeq ($(if $(PREFIX),$(call starts,/,$(PREFIX)),empty),)
# A relative prefix starts at the current folder, or at DESTDIR if that is set.
override PREFIX := $(if $(DESTDIR),,$(CURDIR))/$(PREFIX)
endif
override prefix := $(PREFIX)
override LIBDIR := $(call path,$(call either,LIBDIR,libdir))
override includedir := $(call path,includedir)

DEFAULT_BUILD = $(or $(call path,CARGO_TARGET_DIR),build)
BUILD ?= $(DEFAULT_BUILD)
# Conda's compilers export BUILD as the host triple. Ignore that value.
ifeq ($(origin BUILD) $(value BUILD),environment $(CONDA_TOOLCHAIN_BUILD))
BUILD = $(DEFAULT_BUILD)
endif
override BUILD := $(call path,BUILD)

# A make target's name cannot contain a space or any of these characters.
UNSAFE := : ; % $$ * ? [ \ | = ( ) \#
BUILD_FAULTS := $(foreach character,$(UNSAFE),$(findstring $(character),$(BUILD))) \
    $(word 2,x$(BUILD)x) $(call starts,-,$(BUILD)) $(if $(BUILD),,empty)
ifneq ($(strip $(BUILD_FAULTS)),)
$(error make cannot build in '$(BUILD)'. Set BUILD to a folder with no space and none of $(UNSAFE))
endif

# The work folder holds every output except the libraries and the packages. packaging/settings.sh
# uses the same name.
override WORK := $(BUILD)/dungeon-make-files

CARGO ?= cargo
CFLAGS ?= -O2
ifdef CROSS
CC := $(CROSS)gcc
LD := $(CROSS)ld
AR := $(CROSS)ar
OBJCOPY := $(CROSS)objcopy
endif
override GRID := $(call path,GRID)
override BESIDE := $(call path,BESIDE)
override LDFLAGS := $(LDFLAGS)

export PREFIX LIBDIR includedir DESTDIR BUILD WORK GRID CAP BESIDE
export CARGO CARGOFLAGS TARGET CROSS SONAME CC CXX LD AR OBJCOPY CFLAGS CXXFLAGS CPPFLAGS LDFLAGS LDLIBS

RUN_CARGO := sh packaging/cargo.sh
CLI_FLAGS := --release --locked -p dungeon-cli

IS_APPLE = $(findstring apple,$(or $(TARGET),$(CARGO_BUILD_TARGET),$(shell $(CC) -dumpmachine 2>/dev/null)))
