// The state that the number classes share, and GMP's memory.
#include "core/number/numbers.h"

// GMP's own allocator aborts when memory runs out. Ours raises, which at worst leaks the temporaries of one operation.
static void *allocate_limbs(size_t size) { return memory_resize(NULL, size, 1); }
static void *resize_limbs(void *limbs, size_t old_size, size_t size) { return memory_resize(limbs, size, 1); }

static void visit_numbers(VM *vm, Visitor *visitor) { visit_value(visitor, vm->numbers->default_random); }

static void destroy_numbers(VM *vm) {
    mpz_clears(RESULT(vm), SECOND_RESULT(vm), NULL);
    free(vm->numbers->powers_of_ten);
    free(vm->numbers);
}

void numbers_init(VM *vm) {
    mp_set_memory_functions(allocate_limbs, resize_limbs, NULL);
    vm->numbers = memory_zeroed(1, sizeof(Numbers));
    mpz_inits(RESULT(vm), SECOND_RESULT(vm), NULL);
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_numbers, .destroy = destroy_numbers});
}
