# Programs that try to crash the VM. Included after vm.mk; _harness.rb says how to run one job.
#
#   make hardening        everything
#   make test-hardening   a sample

HARDENING := reference-vm/tests/hardening

# With these glibc overwrites the buffers that the VM frees, as --gc-verify does its objects.
POISONED_MALLOC := MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0

.PHONY: hardening test-hardening

test-hardening: HARDENING_FLAGS := --sample

hardening test-hardening: $(VM)
	@$(POISONED_MALLOC) $(VM) --gc-verify $(HARDENING)/callbacks.rb $(HARDENING_FLAGS)
	@for part in receivers redefinitions sizes depth output growth; do \
	    $(VM) $(HARDENING)/$$part.rb $(HARDENING_FLAGS) || exit; \
	done
