# make            builds build/bin/rubric-vm and build/bin/rubric
# make check      runs the suite on the reference VM, or with RUBY=COMMAND on another Ruby
# make test       runs every quick test
#
# README.md lists the longer jobs.

BUILD := build
MAKEFLAGS += --no-print-directory
JOBS := $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
RUBRIC := $(BUILD)/bin/rubric

.PHONY: all setup vm programs check test stress clean

all: setup
	@$(MAKE) $(JOBS) programs

include reference-vm/vm.mk
include runner/runner.mk

setup:
	@ci/setup

vm: $(VM)
programs: $(VM) $(RUBRIC)

# RUBY counts only from the command line: some environments export a variable of that name.
check: all
	@$(RUBRIC) run $(if $(filter command line,$(origin RUBY)),--ruby '$(RUBY)')

test: all
	@$(MAKE) test-runner

clean:
	rm -rf $(BUILD) dist
