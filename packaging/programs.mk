# Rules for C programs: the examples and the benchmark. tests/tests.mk uses them for the tests.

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

$(WORK)/examples/rows: STD := c89
$(WORK)/examples/%: examples/c/%.c $(STATIC) $(SETTINGS)
	$(COMPILE)

$(WORK)/examples/threads: examples/c/threads.c $(STATIC) $(SETTINGS)
	$(COMPILE) -fopenmp 2>/dev/null || \
	    { echo 'skipped: OpenMP, which this compiler lacks' && $(COMPILE) -Wno-unknown-pragmas; }

# Aligns the baselines' jumps like the library's. gcc passes this option to its assembler.
IS_CLANG = $(findstring clang,$(shell $(CC) --version 2>/dev/null))
TO_ASSEMBLER := -Wa,
ALIGN_JUMPS = $(if $(IS_X86),$(if $(IS_CLANG),,$(TO_ASSEMBLER))-mbranches-within-32B-boundaries)
$(WORK)/bench: $(addprefix bench/,baselines.c bench.c early.c inputs.c measure.c) \
    $(wildcard bench/*.h) $(SETTINGS)
	$(COMPILE) -O3 $(ALIGN_JUMPS) $(call link_shared,..) -ldl

$(WORK)/bench-cpp: bench/cpp.cpp bench/loops.hpp include/dungeon.hpp $(SETTINGS)
	$(CXX) -std=c++17 -pedantic -Wall -Wextra -Iinclude $(CXXFLAGS) -O3 $(ALIGN_JUMPS) $(LDFLAGS) $< \
	    -o $(call quote,$@) $(call link_shared,..)

$(WORK)/scanf_reader: bench/scanf_reader.c $(SETTINGS)
	$(COMPILE) -O3
