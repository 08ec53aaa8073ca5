# Tries to crash the VM; see docs/hardening.md. Included after vm.mk and tests.mk.
#
#   make hardening [FULL=1] [RUN_OPTIONS=-j1]   every part; one that fails does not stop the others
#   make hardening-PART
#   make test-hardening                         a sample

HARDENING := reference-vm/tests/hardening
HARDENING_PROGRAMS := receivers redefinitions meddling sizes depth memory output interrupts growth
HARDENING_PARTS := stress asan callbacks $(HARDENING_PROGRAMS) churn memcheck

.PHONY: hardening test-hardening checked-build $(HARDENING_PARTS:%=hardening-%)

hardening: all
	@ci/setup --all
	@$(MAKE) -j1 --keep-going $(HARDENING_PARTS:%=hardening-%)

test-hardening: programs
	@$(MAKE) -j1 SAMPLE=--sample $(addprefix hardening-,$(filter-out asan,$(HARDENING_PARTS)))

$(HARDENING_PROGRAMS:%=hardening-%): hardening-%: $(VM)
	@$(VM) $(HARDENING)/$*.rb $(SAMPLE)

# With these settings glibc overwrites the buffers that the VM frees, as --gc-verify does its objects.
hardening-callbacks: $(VM)
	@MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 $(VM) --gc-verify $(HARDENING)/callbacks.rb $(SAMPLE)

hardening-churn: $(VM)
	@for collector in $(if $(SAMPLE),generational,$(COLLECTORS)); do \
	    $(VM) --gc=$$collector $(HARDENING)/churn.rb $(if $(SAMPLE),--sample,$(if $(FULL),3600,30)) || exit; \
	done

# The memory checkers

PLANTED := $(OBJ)/tests/hardening/planted
MATRIX = $(VM) $(HARDENING)/matrix.rb $(BUILD) $(@:hardening-%=%) $(SAMPLE) $(if $(FULL),--full) $(RUN_OPTIONS)
build_flavours = for flavour in $(1); do $(MAKE) $(JOBS) checked-build FLAVOUR=$$flavour || exit; done

checked-build: vms $(PLANTED)

$(PLANTED): $(PLANTED).o $(OBJ)/scheduler/stack.o $(UNIT_SUBJECTS)
	@$(CC) $(VM_FLAGS) -no-pie $(LDFLAGS) $^ -lcmocka $(VM_LIBRARIES) -o $@

-include $(PLANTED).d

hardening-stress: programs
	@+$(call build_flavours,release $(if $(SAMPLE),,clang))
	@$(MATRIX)

hardening-asan: programs
	@+$(call build_flavours,asan clang-asan)
	@$(MATRIX)
	@reference-vm/tests/run-ruby-tests $(VM)-asan

hardening-memcheck: programs $(BUILD)/bare/libc.so.6
	@+$(call build_flavours,release $(if $(SAMPLE),,clang))
	@LD_LIBRARY_PATH='$(abspath $(BUILD)/bare)' $(MATRIX)

# Memcheck would spend a fifth of its time unpacking the C library's debug information. It cannot find that of this copy.
$(BUILD)/bare/libc.so.6: $(VM)
	@mkdir -p $(@D)
	@objcopy -R .note.gnu.build-id -R .gnu_debuglink "$$($(CC) -print-file-name=libc.so.6)" $@
