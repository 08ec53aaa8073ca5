# make            builds build/bin/rubric-vm and build/bin/rubric
# make check      runs the suite on the reference VM, or with RUBY=COMMAND on another Ruby
# make test       runs every quick test
#
# README.md lists the longer jobs.

BUILD := build
MAKEFLAGS += --no-print-directory
JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
RUBRIC := $(BUILD)/bin/rubric
EDITIONS := 4.0 3.4 3.3 3.2 3.1 classic
CRUBY = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/rubric/ruby-4.0.6/bin/ruby

.PHONY: all setup vm programs check test test-editions test-ruby test-switch test-libraries stress valgrind bench docs clean

all: setup
	@$(MAKE) $(JOBS) programs

include reference-vm/vm.mk
-include reference-vm/tests/tests.mk
-include reference-vm/tests/hardening/hardening.mk
-include reference-vm/tests/fuzz/fuzz.mk
include runner/runner.mk
include ci/explore.mk
include ci/mutation.mk

setup:
	@ci/setup

vm: $(VM)
programs: $(VM) $(RUBRIC)

# RUBY counts only from the command line: some environments export a variable of that name.
check: all
	@$(RUBRIC) run $(if $(filter command line,$(origin RUBY)),--ruby '$(RUBY)')

test: all
	@$(MAKE) test-units test-ruby test-hardening test-editions test-collectors test-switch test-runner

test-editions: programs
	@for edition in $(EDITIONS); do $(RUBRIC) run --edition $$edition || exit; done

test-ruby: $(VM)
	@reference-vm/tests/run-ruby-tests $(VM)
	@reference-vm/tests/run-ruby-tests $(VM) --gc-stress

test-switch: $(RUBRIC)
	@$(MAKE) $(JOBS) vm FLAVOUR=switch
	@$(RUBRIC) run --ruby $(VM)-switch

test-libraries: all
	@ci/install-tools rubies
	@reference-vm/tests/libraries/compare $(VM) '$(CRUBY)'

stress: all
	@$(RUBRIC) run --gc-stress
	@$(RUN_ON_ANY_COLLECTOR) --ruby '$(VM) --gc=refcount' --gc-stress

# Memcheck takes about half a second a case. CASES= (empty) runs them all.
CASES ?= --smoke
valgrind: all
	@$(RUBRIC) run --valgrind $(CASES)

bench: all
	@ci/install-tools rubies
	@$(RUNNER_PYTHON) reference-vm/bench/bench.py --vm $(VM) --cruby '$(CRUBY)' --chart $(BUILD)/speed.svg $(GROUPS)

docs: editions-page
	@python3 reference-vm/tools/generate_insns.py reference reference-vm/interp/insns.def > docs/instructions.md

clean:
	rm -rf $(BUILD) dist
