# Unit tests of the support and heap layers, which are linked with nothing above them, and the suite under each
# collector. Included after vm.mk.
#
#   make test-units [FLAVOUR=asan] [UNIT_RUNNER='valgrind -q --error-exitcode=1'] [RUBRIC_SEED=N]
#   make test-collectors

UNIT_PROGRAMS := $(patsubst reference-vm/%.c,$(OBJ)/%,$(wildcard reference-vm/tests/*.c))
UNIT_SUBJECTS := $(filter $(OBJ)/support/% $(OBJ)/heap/%,$(VM_OBJECTS))

.PHONY: test-units test-collectors

test-units: $(UNIT_PROGRAMS)
	@for program in $^; do $(UNIT_RUNNER) $$program || exit; done

$(UNIT_PROGRAMS): %: %.o $(UNIT_SUBJECTS)
	@$(CC) $(VM_FLAGS) -no-pie $(LDFLAGS) $^ -lcmocka -lm -o $@

-include $(UNIT_PROGRAMS:=.d)

# Cases of level cruby are left out: some of them show CRuby's generations, which only the default collector has.
COLLECTORS := generational mark-sweep refcount
RUN_ON_ANY_COLLECTOR = $(RUBRIC) run --config reference-vm/tests/any-collector.toml

test-collectors: $(VM) $(RUBRIC)
	@for collector in $(COLLECTORS); do $(RUN_ON_ANY_COLLECTOR) --ruby "$(VM) --gc=$$collector" || exit; done
	@$(RUN_ON_ANY_COLLECTOR) --ruby "$(VM) --gc=refcount" --gc-stress --smoke
	@reference-vm/tests/run-ruby-tests $(VM) --gc=refcount
	@$(VM) --gc=refcount --gc-stress reference-vm/tests/ruby/refcount.rb
