# The runner's targets. The top Makefile includes this file, and defines $(BUILD) and $(VM).

PREFIX ?= /usr/local
DIST ?= dist

RUNNER_PYTHON = '$(shell PYTHON='$(PYTHON)' ci/setup --python)'
RUNNER_HOME = $(DESTDIR)$(PREFIX)/lib/rubric

# $(call write_launcher,FILE,FOLDER THAT HOLDS THE PACKAGE, RELATIVE TO FILE)
write_launcher = sed -e "s|@PYTHON@|$(RUNNER_PYTHON)|" -e "s|@SOURCE@|$(2)|" runner/launcher.in \
	> '$(1)' && chmod 755 '$(1)'

.PHONY: test-runner fuzz-formats licences editions-page report package install

# Where Python may not write bytecode, as in many containers, every start would compile the runner.
$(BUILD)/bin/rubric: runner/launcher.in runner/runner.mk $(wildcard runner/src/rubric/*.py runner/src/rubric/*/*.py)
	@mkdir -p $(@D)
	@$(RUNNER_PYTHON) -m compileall -q runner/src/rubric
	@$(call write_launcher,$@,$$(realpath --relative-to=$(@D) runner/src))

test-runner:
	$(RUNNER_PYTHON) -m pytest --quiet runner/tests

# MINUTES is CPU time for each of the FORMATS, and each has two properties.
FORMATS ?= header expected baseline
MINUTES ?= 20
fuzz-formats: setup
	@for format in $(FORMATS); do \
	    RUBRIC_FUZZ_SECONDS=$$(($(MINUTES) * 30)) $(RUNNER_PYTHON) -m pytest --quiet --exitfirst \
	        runner/tests/test_properties.py -k test_$$format || exit; \
	done

# The licence texts of what the VM has linked in, which THIRD-PARTY.md lists.
LICENSED_PACKAGES := libpcre2-dev libgmp-dev libutf8proc-dev libxxhash-dev
LICENCES := $(addprefix $(BUILD)/licences/,prism boost $(LICENSED_PACKAGES) LGPL-3 GPL-3 GPL-2)
copy_licence = install -D -m 644 $(1) $@

licences: $(LICENCES)

$(BUILD)/licences/prism: | $(PRISM_LIBRARY)
	@$(call copy_licence,$(PRISM)/LICENSE.md)

$(BUILD)/licences/lib%:
	@$(call copy_licence,/usr/share/doc/$(@F)/copyright)

# Debian's file covers every source of Boost and takes 2 MB. Boost.Context is all under one licence.
$(BUILD)/licences/boost:
	@mkdir -p $(@D)
	@awk -v RS= '/^License: BSL-1.0/ { print; exit }' /usr/share/doc/libboost-context1*-dev/copyright > $@.new
	@test -s $@.new && mv $@.new $@

# GMP's copyright file only points to these.
$(addprefix $(BUILD)/licences/,LGPL-3 GPL-3 GPL-2):
	@$(call copy_licence,/usr/share/common-licenses/$(@F))

editions-page: $(BUILD)/bin/rubric
	$< editions --write docs/editions.md

report: $(BUILD)/bin/rubric
	$< report --output $(BUILD)/report $(wildcard $(BUILD)/results/*.json)

# The wheel is built from the sdist, which proves the sdist complete.
package:
	$(RUNNER_PYTHON) -m build --no-isolation --skip-dependency-check --outdir '$(DIST)'

# Lays out the package as the wheel does, with the suite and the VM inside it.
install: $(VM) licences
	rm -rf '$(RUNNER_HOME)/rubric'
	mkdir -p '$(DESTDIR)$(PREFIX)/bin' '$(RUNNER_HOME)/rubric/suite/bin'
	cp -R runner/src/rubric '$(RUNNER_HOME)'
	cp -R SPEC.md spec cases expected '$(RUNNER_HOME)/rubric/suite'
	cp -R $(BUILD)/licences '$(RUNNER_HOME)/rubric'
	cp THIRD-PARTY.md '$(RUNNER_HOME)/rubric/licences'
	find '$(RUNNER_HOME)/rubric' -name __pycache__ -prune -exec rm -r {} +
	$(RUNNER_PYTHON) -m compileall -q -s '$(DESTDIR)' -p / -x /suite/ '$(RUNNER_HOME)/rubric'
	install -m 755 $(VM) '$(RUNNER_HOME)/rubric/suite/bin/rubric-vm'
	ln -sf ../lib/rubric/rubric/suite/bin/rubric-vm '$(DESTDIR)$(PREFIX)/bin/rubric-vm'
	$(call write_launcher,$(DESTDIR)$(PREFIX)/bin/rubric,../lib/rubric)
