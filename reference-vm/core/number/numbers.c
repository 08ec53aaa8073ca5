// The state that the number classes share, and GMP's memory.
#include "core/number/numbers.h"

static VM *gmp_user; // GMP passes its allocator no context

// GMP's own allocator aborts when memory runs out, and this one raises. The operation that it cuts short may have freed
// its result's limbs already, so the results start afresh. That and the operation's temporaries can leak.
static void *resize_limbs(void *limbs, size_t old_size, size_t size) {
    void *resized = realloc(limbs, size);
    if (resized) return resized;
    mpz_inits(RESULT(gmp_user), SECOND_RESULT(gmp_user), NULL);
    memory_exhausted();
}

static void *allocate_limbs(size_t size) { return resize_limbs(NULL, 0, size); }

static void visit_numbers(VM *vm, Visitor *visitor) { visit_value(visitor, vm->numbers->default_random); }

static void destroy_numbers(VM *vm) {
    mpz_clears(RESULT(vm), SECOND_RESULT(vm), NULL);
    free(vm->numbers->powers_of_ten);
    free(vm->numbers);
}

void numbers_init(VM *vm) {
    gmp_user = vm;
    mp_set_memory_functions(allocate_limbs, resize_limbs, NULL);
    vm->numbers = memory_zeroed(1, sizeof(Numbers));
    mpz_inits(RESULT(vm), SECOND_RESULT(vm), NULL);
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_numbers, .destroy = destroy_numbers});
}
