# `make mutation`: see docs/mutation.md. The top Makefile includes this file after the VM's and the runner's.

MUTATED := $(addprefix lifecycle/,startup source termination handlers outcome finalizers ids tracing occurrence) \
    $(addprefix core/tooling/,tracer trace_point trace_point_readers) \
    $(addprefix interp/,trace define_class operators rewrite) $(addprefix object/,mixin cache method)
MUTATED_SOURCES := $(MUTATED:%=reference-vm/%.c)

MUTATION := $(BUILD)/mutation
MUTANT_OBJECTS := $(MUTATED:%=$(MUTATION)/%.o) $(MUTATION)/switch.o
MUTANT_FLAGS = $(VM_INCLUDES) $(VM_FLAGS) -w -include ci/mutation/switch.h
MUTATE = PYTHONPATH=ci:runner/src $(RUNNER_PYTHON) -m mutation --folder $(MUTATION) $(MUTATED_SOURCES:%=--source %)

.PHONY: mutation test-mutation

test: test-mutation

test-mutation:
	$(RUNNER_PYTHON) -m pytest --quiet ci/mutation

mutation: setup
	@$(MAKE) $(JOBS) $(MUTATION)/rubric-vm
	@$(MUTATE) $(MUTATION_OPTIONS)

$(MUTATED:%=$(MUTATION)/%.c) &: $(MUTATED_SOURCES) ci/mutation/sites.py ci/mutation.mk
	@$(MUTATE) --rewrite

# The original object stands for the headers that the source includes.
$(MUTATION)/%.o: $(MUTATION)/%.c $(OBJ)/%.o ci/mutation/switch.h
	@$(CC) $(MUTANT_FLAGS) -c $< -o $@

$(MUTATION)/switch.o: ci/mutation/switch.c ci/mutation/switch.h
	@mkdir -p $(@D)
	@$(CC) $(VM_INCLUDES) $(VM_FLAGS) -c $< -o $@

$(MUTATION)/rubric-vm: $(MUTANT_OBJECTS) $(filter-out $(MUTATED:%=$(OBJ)/%.o),$(VM_OBJECTS))
	@$(CC) $(VM_FLAGS) -no-pie $(LDFLAGS) $^ $(VM_LIBRARIES) -o $@
