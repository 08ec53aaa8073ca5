#include "object/number.h"

static void release_bigint(VM *vm, Object *object) { mpz_clear(((Bigint *)object)->number); }

const TypeInfo bigint_type = {NULL, release_bigint};

Value float_on_heap(VM *vm, double number) {
    Float *boxed = heap_allocate(&vm->heap, TYPE_FLOAT, vm->classes.float_class, sizeof(Float));
    boxed->object.flags = OBJECT_FROZEN;
    boxed->number = number;
    return object_value(boxed);
}

enum { MOST_EMBEDDED_LIMBS = 28 };

static Bigint *bigint_new(VM *vm, size_t embedded_limbs) {
    size_t size = sizeof(Bigint) + embedded_limbs * sizeof(mp_limb_t);
    Bigint *bigint = heap_allocate(&vm->heap, TYPE_BIGINT, vm->classes.integer, size);
    bigint->object.flags = OBJECT_FROZEN;
    return bigint;
}

static Value integer_from_limbs(VM *vm, const mp_limb_t *limbs, size_t count, bool is_negative) {
    if (count == 0) return fixnum_value(0);
    if (count == 1 && limbs[0] <= (uint64_t)FIXNUM_MAX + is_negative)
        return fixnum_value(is_negative ? -(int64_t)limbs[0] : (int64_t)limbs[0]);
    Bigint *bigint = bigint_new(vm, count);
    mp_limb_t *embedded = memcpy(bigint + 1, limbs, count * sizeof(mp_limb_t));
    const mpz_t view = MPZ_ROINIT_N(embedded, is_negative ? -(int)count : (int)count);
    bigint->number[0] = view[0];
    return object_value(bigint);
}

Value integer_take(VM *vm, mpz_t number) {
    size_t count = mpz_size(number);
    if (count <= MOST_EMBEDDED_LIMBS) return integer_from_limbs(vm, number->_mp_d, count, mpz_sgn(number) < 0);
    Bigint *bigint = bigint_new(vm, 0);
    bigint->number[0] = number[0];
    mpz_init(number);
    heap_release_when_dead(bigint);
    heap_note_buffer(&vm->heap, bigint->number->_mp_alloc * sizeof(mp_limb_t));
    return object_value(bigint);
}

Value integer_adopt(VM *vm, mpz_t number) {
    Value integer = integer_take(vm, number);
    mpz_clear(number);
    return integer;
}

Value integer_from_int128(VM *vm, __int128 number) {
    __uint128_t magnitude = number < 0 ? -(__uint128_t)number : (__uint128_t)number;
    const mp_limb_t limbs[] = {(mp_limb_t)magnitude, (mp_limb_t)(magnitude >> 64)};
    return integer_from_limbs(vm, limbs, limbs[1] ? 2 : 1, number < 0);
}

Value integer_from_int64(VM *vm, int64_t number) {
    return fits_fixnum(number) ? fixnum_value(number) : integer_from_int128(vm, number);
}

Value integer_from_uint64(VM *vm, uint64_t number) { return integer_from_int128(vm, number); }
