# Builds the reference VM. Included by the top Makefile.
#
#   FLAVOUR=release  optimized (the default)     FLAVOUR=debug       quick to build, for gdb
#   FLAVOUR=asan     ASan and UBSan              FLAVOUR=switch      release, with switch dispatch
#   FLAVOUR=clang    release, built by clang     FLAVOUR=clang-asan  asan, built by clang
#
# `make vms` builds a flavour with both kinds of dispatch. Only the dispatch loop is compiled twice.

FLAVOUR ?= release
BASE_FLAVOUR := $(patsubst switch,release,$(FLAVOUR))
OBJ := $(BUILD)/$(BASE_FLAVOUR)
GEN := $(BUILD)/gen
GOTO_VM := $(BUILD)/bin/rubric-vm$(addprefix -,$(filter-out release,$(BASE_FLAVOUR)))
SWITCH_VM := $(GOTO_VM)-switch
VM := $(if $(filter switch,$(FLAVOUR)),$(SWITCH_VM),$(GOTO_VM))

CLANG ?= clang
ifneq ($(filter clang%,$(FLAVOUR)),)
override CC := $(CLANG)
endif

PRISM := $(BUILD)/prism
PRISM_LIBRARY := $(PRISM)/build/libprism.a

# Vectorized, structs of two words pass through the stack in a way that stalls the processor.
FLAGS_release := -O2 -fno-tree-slp-vectorize
FLAGS_debug := -Og -g
FLAGS_asan := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_clang := $(FLAGS_release)
FLAGS_clang-asan := $(FLAGS_asan) -gline-tables-only

VM_INCLUDES := -iquote reference-vm -iquote $(GEN) -isystem $(PRISM)/include -D_GNU_SOURCE
VM_FLAGS := -std=gnu11 -Wall -Wextra -Werror -Wno-unused-parameter -Wno-psabi -fno-strict-aliasing -fno-pie $(FLAGS_$(BASE_FLAVOUR)) $(CFLAGS)

# Archives, because loading shared libraries would take longer than all the rest of start-up.
VM_LIBRARIES := $(PRISM_LIBRARY) -l:libpcre2-8.a -l:libgmp.a -l:libutf8proc.a -l:libboost_context.a -lm

VM_SOURCES := $(filter-out reference-vm/tests/%,$(wildcard reference-vm/*/*.c reference-vm/*/*/*.c))
VM_OBJECTS := $(VM_SOURCES:reference-vm/%.c=$(OBJ)/%.o) $(OBJ)/prelude.gen.o
VM_GENERATED := $(GEN)/insns.gen.h $(GEN)/insns.gen.inc

.PHONY: vms
vms: $(GOTO_VM) $(SWITCH_VM)

$(GOTO_VM): $(VM_OBJECTS)
$(SWITCH_VM): $(VM_OBJECTS:%/interpret.o=%/interpret-switch.o)
$(GOTO_VM) $(SWITCH_VM): $(PRISM_LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(VM_FLAGS) -no-pie -Wl,-z,noseparate-code $(LDFLAGS) $(filter %.o,$^) $(VM_LIBRARIES) -o $@.new && mv $@.new $@

$(OBJ)/%-switch.o: reference-vm/%.c | $(VM_GENERATED) $(PRISM_LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(VM_INCLUDES) $(VM_FLAGS) -DRUBRIC_SWITCH_DISPATCH -MMD -MP -c $< -o $@

$(OBJ)/%.o: reference-vm/%.c | $(VM_GENERATED) $(PRISM_LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(VM_INCLUDES) $(VM_FLAGS) -MMD -MP -c $< -o $@

$(OBJ)/prelude.gen.o: $(GEN)/prelude.gen.c
	@mkdir -p $(@D)
	@$(CC) $(VM_INCLUDES) $(VM_FLAGS) -MMD -MP -c $< -o $@

# Left alone, gcc merges the jumps that end the instructions, and the processor predicts them worse.
ifeq ($(findstring clang,$(CC)),)
$(OBJ)/interp/interpret.o: VM_FLAGS += -fno-gcse -fno-crossjumping -fno-tree-vectorize -fcf-protection=none
endif

# With all of its checks inline, clang takes minutes over the dispatch loop. gcc's build keeps them all.
ifeq ($(FLAVOUR),clang-asan)
$(OBJ)/interp/interpret.o $(OBJ)/interp/interpret-switch.o: VM_FLAGS += \
    -fno-sanitize=null,alignment,pointer-overflow,object-size -mllvm -asan-instrumentation-with-call-threshold=0
endif

$(GEN)/insns.gen.h $(GEN)/insns.gen.inc: reference-vm/interp/insns.def reference-vm/tools/generate_insns.py
	@mkdir -p $(@D)
	@python3 reference-vm/tools/generate_insns.py $(if $(filter %.h,$@),header,bodies) $< > $@

$(GEN)/prelude.gen.c: $(wildcard reference-vm/prelude reference-vm/prelude/*.rb reference-vm/lib reference-vm/lib/*.rb reference-vm/lib/*/*.rb) reference-vm/tools/generate_prelude.py
	@mkdir -p $(@D)
	@python3 reference-vm/tools/generate_prelude.py reference-vm > $@

# Parsing recurses, and must fit in what a fiber's stack has to spare.
$(PRISM_LIBRARY):
	@reference-vm/tools/fetch-prism $(PRISM)
	@CPPFLAGS='-DPRISM_EXCLUDE_SERIALIZATION -DPRISM_EXCLUDE_JSON -DPRISM_EXCLUDE_PRETTYPRINT -DPRISM_DEPTH_MAXIMUM=1000 -DNDEBUG' \
	    CFLAGS='-g0 -Wno-error' $(MAKE) -s -C $(PRISM) static SOEXT=so MAKEOVERRIDES= CC='$(CC)' > /dev/null

-include $(VM_OBJECTS:.o=.d) $(OBJ)/interp/interpret-switch.d
