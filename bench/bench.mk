# The benchmark targets of the Makefile.

.PHONY: bench bench-shapes bench-command

IS_X86 = $(filter x86_64 amd64 i%86,$(shell uname -m))
BENCH_VARIANTS = $(if $(IS_X86),no-avx2) portable

# Each variant is the library built with one extra feature, and has its own column in the output.
bench: $(WORK)/bench $(WORK)/bench-cpp
	@for name in $(BENCH_VARIANTS); do \
	    BUILD="$$WORK/$$name" CARGOFLAGS="$$CARGOFLAGS --features=$$name" sh packaging/build.sh || exit; \
	done
	@"$$WORK/bench" $(BENCH_VARIANTS:%="$$WORK"/%/libdungeon.$(if $(IS_APPLE),dylib,so))
	@echo && "$$WORK/bench-cpp"

bench-shapes: $(WORK)/bench
	@"$$WORK/bench" shapes $${BESIDE:+"$$BESIDE"}

bench-command: $(WORK)/scanf_reader
	@$(RUN_CARGO) build $(CLI_FLAGS)
	@python3 bench/command.py "$$WORK/cargo/release/dungeon" "$$WORK/scanf_reader"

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
