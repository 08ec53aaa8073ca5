# Unit tests of the support and heap layers, which are linked with nothing above them. Included after vm.mk.
#
#   make test-units [FLAVOUR=asan] [UNIT_RUNNER='valgrind -q --error-exitcode=1'] [RUBRIC_SEED=N]

UNIT_PROGRAMS := $(patsubst reference-vm/%.c,$(OBJ)/%,$(wildcard reference-vm/tests/*.c))
UNIT_SUBJECTS := $(filter $(OBJ)/support/% $(OBJ)/heap/%,$(VM_OBJECTS))

.PHONY: test-units

test-units: $(UNIT_PROGRAMS)
	@for program in $^; do $(UNIT_RUNNER) $$program || exit; done

$(UNIT_PROGRAMS): %: %.o $(UNIT_SUBJECTS)
	@$(CC) $(VM_FLAGS) -no-pie $(LDFLAGS) $^ -lcmocka -lm -o $@

-include $(UNIT_PROGRAMS:=.d)
