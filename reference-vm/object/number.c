#include "object/number.h"

static void release_bigint(VM *vm, Object *object) { mpz_clear(((Bigint *)object)->number); }

const TypeInfo bigint_type = {NULL, release_bigint};

Value float_on_heap(VM *vm, double number) {
    Float *boxed = heap_allocate(&vm->heap, TYPE_FLOAT, vm->classes.float_class, sizeof(Float));
    boxed->object.flags = OBJECT_FROZEN;
    boxed->number = number;
    return object_value(boxed);
}

Value integer_adopt(VM *vm, mpz_t number) {
    if (mpz_fits_slong_p(number) && fits_fixnum(mpz_get_si(number))) {
        Value fixnum = fixnum_value(mpz_get_si(number));
        mpz_clear(number);
        return fixnum;
    }
    Bigint *bigint = heap_allocate(&vm->heap, TYPE_BIGINT, vm->classes.integer, sizeof(Bigint));
    bigint->object.flags = OBJECT_FROZEN;
    bigint->number[0] = number[0];
    heap_release_when_dead(bigint);
    heap_note_buffer(&vm->heap, mpz_size(number) * sizeof(mp_limb_t));
    return object_value(bigint);
}

Value integer_from_int64(VM *vm, int64_t number) {
    if (fits_fixnum(number)) return fixnum_value(number);
    mpz_t big;
    mpz_init_set_si(big, number);
    return integer_adopt(vm, big);
}

Value integer_from_uint64(VM *vm, uint64_t number) {
    if (number <= FIXNUM_MAX) return fixnum_value((int64_t)number);
    mpz_t big;
    mpz_init_set_ui(big, number);
    return integer_adopt(vm, big);
}
