# The Makefile's rules for the C examples.

$(WORK)/examples/rows: STD := c89
$(WORK)/examples/%: examples/c/%.c $(STATIC) $(SETTINGS)
	$(COMPILE)

$(WORK)/examples/threads: examples/c/threads.c $(STATIC) $(SETTINGS)
	$(COMPILE) -fopenmp 2>/dev/null || \
	    { echo 'skipped: OpenMP, which this compiler lacks' && $(COMPILE) -Wno-unknown-pragmas; }
