# The runner's targets. The top Makefile includes this file, and defines $(BUILD) and $(VM).

PREFIX ?= /usr/local
DIST ?= dist

RUNNER_PYTHON = $(shell PYTHON='$(PYTHON)' ci/setup --python)
RUNNER_HOME = $(DESTDIR)$(PREFIX)/lib/rubric

# $(call write_launcher,FILE,FOLDER THAT HOLDS THE PACKAGE, RELATIVE TO FILE)
write_launcher = sed -e 's|@PYTHON@|$(RUNNER_PYTHON)|' -e "s|@SOURCE@|$(2)|" runner/launcher.in \
	> '$(1)' && chmod 755 '$(1)'

.PHONY: test-runner lint-python editions-page report package install install-runner

$(BUILD)/bin/rubric: runner/launcher.in runner/runner.mk
	@mkdir -p $(@D)
	@$(call write_launcher,$@,$$(realpath --relative-to=$(@D) runner/src))

test-runner:
	$(RUNNER_PYTHON) -m pytest --quiet runner/tests

lint-python:
	ci/lint python

editions-page: $(BUILD)/bin/rubric
	$< editions --write docs/editions.md

report: $(BUILD)/bin/rubric
	$< report --output $(BUILD)/report $(wildcard $(BUILD)/results/*.json)

# The wheel is built from the sdist, which proves the sdist complete.
package:
	$(RUNNER_PYTHON) -m build --no-isolation --skip-dependency-check --outdir '$(DIST)'

install: install-runner

# Lays out the package as the wheel does, with the suite and the VM inside it.
install-runner: $(VM)
	rm -rf '$(RUNNER_HOME)/rubric'
	mkdir -p '$(DESTDIR)$(PREFIX)/bin' '$(RUNNER_HOME)/rubric/suite/bin'
	cp -R runner/src/rubric '$(RUNNER_HOME)'
	cp -R SPEC.md spec cases expected '$(RUNNER_HOME)/rubric/suite'
	find '$(RUNNER_HOME)/rubric' -name __pycache__ -prune -exec rm -r {} +
	$(RUNNER_PYTHON) -m compileall -q -s '$(DESTDIR)' -p / -x /suite/ '$(RUNNER_HOME)/rubric'
	install -m 755 $(VM) '$(RUNNER_HOME)/rubric/suite/bin/rubric-vm'
	ln -sf ../lib/rubric/rubric/suite/bin/rubric-vm '$(DESTDIR)$(PREFIX)/bin/rubric-vm'
	$(call write_launcher,$(DESTDIR)$(PREFIX)/bin/rubric,../lib/rubric)
