// Finds Prism enough stack. It recurses without asking, and cannot be stopped part of the way.
#include <sys/mman.h>

#include "compiler/unit.h"
#include "support/checkers.h"
#include "support/fcontext.h"

// Prism counts the levels of expressions and patterns, up to the PRISM_DEPTH_MAXIMUM of vm.mk. Other nesting, such as
// that of parameters, is bounded only by the length of the source, since each level takes at least a byte.
enum { MOST_COUNTED_LEVELS = 1000, BYTES_PER_COUNTED_LEVEL = 1024, BYTES_PER_LEVEL = 192, BYTES_TO_SPARE = 128 << 10 };

static size_t stack_needed(size_t length) {
    return MINIMUM(length, MOST_COUNTED_LEVELS) * BYTES_PER_COUNTED_LEVEL + length * BYTES_PER_LEVEL;
}

static void parse_and_switch_back(Transfer transfer) { jump_fcontext(transfer.resume_point, pm_parse(transfer.data)); }

Node *parse_with_enough_stack(pm_parser_t *parser, const Source *source) {
    size_t needed = stack_needed(source->length);
    if ((uintptr_t)__builtin_frame_address(0) > (uintptr_t)source->stack_limit + needed) return pm_parse(parser);
    size_t size = needed + BYTES_TO_SPARE;
    char *stack =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (stack == MAP_FAILED) return NULL;
    unsigned valgrind_id = VALGRIND_STACK_REGISTER(stack, stack + size);
    Node *tree = jump_fcontext(make_fcontext(stack + size, size, parse_and_switch_back), parser).data;
    VALGRIND_STACK_DEREGISTER(valgrind_id);
    forget_abandoned_frames(stack, size);
    munmap(stack, size);
    return tree;
}
