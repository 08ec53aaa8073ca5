# libFuzzer targets for the reference VM. Included after vm.mk; docs/fuzz.md describes them.
#
#   make fuzz-vm [TARGET=regexp] [MINUTES=20]

FUZZ := reference-vm/tests/fuzz
FUZZER := $(BUILD)/bin/rubric-vm-fuzzer
FUZZ_CC ?= clang
FUZZ_WRAPPED := _exit _Exit malloc calloc realloc reallocarray
FUZZ_OBJECTS := $(patsubst reference-vm/%.c,$(OBJ)/%.o,$(wildcard $(FUZZ)/*.c))

# Tracing comparisons would cost time, only to find the words that the seeds and the dictionary hold already.
ifeq ($(FLAVOUR),fuzz)
VM_FLAGS += -O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all \
    -fno-sanitize-coverage=trace-cmp,indirect-calls
endif

.PHONY: fuzz-vm

fuzz-vm:
	@ci/setup --all
	@$(MAKE) $(JOBS) $(FUZZER) FLAVOUR=fuzz CC='$(FUZZ_CC)'
	@python3 -B $(FUZZ)/fuzz.py $(FUZZER) $(BUILD)/fuzzing --minutes $(or $(MINUTES),20) $(TARGET)

$(FUZZER): $(filter-out $(OBJ)/cli/%,$(VM_OBJECTS)) $(FUZZ_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(VM_FLAGS) -fsanitize=fuzzer -no-pie $(FUZZ_WRAPPED:%=-Wl,--wrap=%) $(LDFLAGS) $^ $(VM_LIBRARIES) -o $@.new && mv $@.new $@

-include $(FUZZ_OBJECTS:.o=.d)
