# How the Makefile builds C programs: the examples and the benchmark here, the tests in tests.mk.

# The build rewrites these only when they change, and the programs are then built again.
STATIC := $(BUILD)/libdungeon.a
SETTINGS := $(WORK)/settings
$(STATIC) $(SETTINGS): all
	@:
$(BUILD)/libdungeon.%: all
	@:

# A C program from the C files and archives among its prerequisites.
STD := c99
COMPILE = mkdir -p $(call quote,$(@D)) && \
    $(CC) -std=$(STD) -pedantic -Wall -Wextra -Iinclude $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
    $(call quote,$(filter %.c,$^) $(filter %.a,$^)) -o $(call quote,$@) $(LDLIBS)

# $(call link_shared,PATH) links the shared library, which lies at that path from the program.
link_shared = -L"$$BUILD" -ldungeon -Wl,-rpath,$(if $(IS_APPLE),@loader_path,'$$ORIGIN')/$1

$(WORK)/examples/rows: STD := c89
$(WORK)/examples/%: examples/c/%.c $(STATIC) $(SETTINGS)
	$(COMPILE)

$(WORK)/examples/threads: examples/c/threads.c $(STATIC) $(SETTINGS)
	$(COMPILE) -fopenmp 2>/dev/null || \
	    { echo 'skipped: OpenMP, which this compiler lacks' && $(COMPILE) -Wno-unknown-pragmas; }

# The baselines get their jumps aligned as the library does. Only gcc leaves that to its assembler.
IS_CLANG = $(findstring clang,$(shell $(CC) --version 2>/dev/null))
TO_ASSEMBLER := -Wa,
ALIGN_JUMPS = $(if $(IS_X86),$(if $(IS_CLANG),,$(TO_ASSEMBLER))-mbranches-within-32B-boundaries)
$(WORK)/bench: $(addprefix bench/,baselines.c bench.c early.c measure.c) $(wildcard bench/*.h) $(SETTINGS)
	$(COMPILE) -O3 $(ALIGN_JUMPS) $(call link_shared,..) -ldl

$(WORK)/scanf_reader: bench/scanf_reader.c $(SETTINGS)
	$(COMPILE) -O3
