// The state that the number classes share, and GMP's memory.
#include "core/number/numbers.h"

#include "support/memory.h"

// GMP passes its allocator no context.
static VM *gmp_user;
static Table big_blocks;

enum { SMALLEST_BLOCK_TRACKED = 32 << 10 };

static void spare_limbs(Object *object, void *abandoned) {
    if (object->type == TYPE_BIGINT) table_remove(abandoned, (uintptr_t)((Bigint *)object)->number->_mp_d);
}

// GMP's manual leaves unwinding from an allocator undefined. Its source keeps no state between calls, so all that an
// operation leaves behind is its temporaries, and a result whose limbs may be freed already. So the results start
// afresh, and each big block that no Integer owns is freed. No other mpz_t lives across a call into Ruby.
static NORETURN void abandon_operation(VM *vm) {
    mpz_inits(RESULT(vm), SECOND_RESULT(vm), NULL);
    memory_forbid_unwinding(true);
    Table abandoned = {0};
    EACH_ENTRY (block, &big_blocks) table_insert(&abandoned, block->key);
    heap_each_object(&vm->heap, spare_limbs, &abandoned);
    EACH_ENTRY (block, &abandoned) {
        table_remove(&big_blocks, block->key);
        free((void *)block->key);
    }
    table_free(&abandoned);
    memory_forbid_unwinding(false);
    memory_exhausted();
}

static void *resize_limbs(void *limbs, size_t old_size, size_t size) {
    TableEntry *tracked = old_size >= SMALLEST_BLOCK_TRACKED ? table_find(&big_blocks, (uintptr_t)limbs) : NULL;
    void *resized = realloc(limbs, size);
    if (!resized) abandon_operation(gmp_user);
    if (tracked) table_remove_entry(&big_blocks, tracked);
    if (size < SMALLEST_BLOCK_TRACKED) return resized;
    memory_forbid_unwinding(true);
    table_insert(&big_blocks, (uintptr_t)resized);
    memory_forbid_unwinding(false);
    return resized;
}

static void *allocate_limbs(size_t size) { return resize_limbs(NULL, 0, size); }

static void free_limbs(void *limbs, size_t size) {
    if (size >= SMALLEST_BLOCK_TRACKED) table_remove(&big_blocks, (uintptr_t)limbs);
    free(limbs);
}

static void visit_numbers(VM *vm, Visitor *visitor) { visit_value(visitor, vm->numbers->default_random); }

static void destroy_numbers(VM *vm) {
    mpz_clears(RESULT(vm), SECOND_RESULT(vm), NULL);
    table_free(&big_blocks);
    free(vm->numbers->powers_of_ten);
    free(vm->numbers);
}

void numbers_init(VM *vm) {
    gmp_user = vm;
    mp_set_memory_functions(allocate_limbs, resize_limbs, free_limbs);
    vm->numbers = memory_zeroed(1, sizeof(Numbers));
    mpz_inits(RESULT(vm), SECOND_RESULT(vm), NULL);
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_numbers, .destroy = destroy_numbers});
}
