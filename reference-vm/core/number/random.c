// Random: Matsumoto and Nishimura's Mersenne Twister (MT19937), seeded and drawn from as in CRuby, so that a seed gives
// the same numbers. Rare arguments are the prelude's.
#include <errno.h>
#include <sys/random.h>

#include "core/collection/range.h"
#include "core/number/numbers.h"
#include "scheduler/scheduler.h"

enum { WORDS = 624, LAG = 397 };

typedef struct {
    Data data;
    Value seed; // FALSE until it is seeded
    uint32_t *words;
    uint32_t used;
} Generator;

static void visit_generator(Visitor *visitor, void *object) { visit_value(visitor, ((Generator *)object)->seed); }
static void release_generator(VM *vm, void *object) { free(((Generator *)object)->words); }

static const DataType generator_type = {"random", sizeof(Generator), visit_generator, release_generator};

static Value generator_allocate(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &generator_type)); }

static uint32_t twisted(uint32_t word, uint32_t next, uint32_t lagged) {
    return lagged ^ ((word & 0x80000000) | (next & 0x7fffffff)) >> 1 ^ (-(next & 1) & 0x9908b0df);
}

static NEVER_INLINE void twist(Generator *generator) {
    uint32_t *words = generator->words;
    for (int i = 0; i < WORDS - LAG; i++) words[i] = twisted(words[i], words[i + 1], words[i + LAG]);
    for (int i = WORDS - LAG; i < WORDS - 1; i++) words[i] = twisted(words[i], words[i + 1], words[i + LAG - WORDS]);
    words[WORDS - 1] = twisted(words[WORDS - 1], words[0], words[LAG - 1]);
    generator->used = 0;
}

static inline uint32_t draw_word(Generator *generator) {
    if (UNLIKELY(generator->used == WORDS)) twist(generator);
    uint32_t word = generator->words[generator->used++];
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
}

static uint32_t word_at(mpz_srcptr number, size_t index) {
    return (uint32_t)(mpz_getlimbn(number, (mp_size_t)(index / 2)) >> index % 2 * 32);
}

static size_t word_count(Value integer) { return (bit_count(integer) + 31) / 32; }
static uint32_t folded(uint32_t word) { return word ^ word >> 30; }

static void mix_in_key(uint32_t *words, mpz_srcptr key, size_t length) {
    size_t keyed_steps = MAXIMUM(length, WORDS);
    for (size_t step = 0; step < keyed_steps + WORDS - 1; step++) {
        uint32_t at = step % (WORDS - 1) + 1;
        uint32_t before = folded(words[at - 1]);
        words[at] = step < keyed_steps ? (words[at] ^ before * 1664525) + word_at(key, step % length) + step % length
                                       : (words[at] ^ before * 1566083941) - at;
        if (at == WORDS - 1) words[0] = words[at];
    }
    words[0] = 0x80000000;
}

static void set_seed(VM *vm, Generator *generator, Value seed) {
    if (!generator->words) {
        generator->words = memory_zeroed(WORDS, sizeof(uint32_t));
        heap_note_buffer(&vm->heap, WORDS * sizeof(uint32_t));
    }
    write_barrier(vm, generator);
    generator->seed = seed;
    generator->used = WORDS;
    uint32_t *words = generator->words;
    size_t length = word_count(seed);
    words[0] = length == 1 ? word_at(VIEW(seed), 0) : 19650218;
    for (uint32_t i = 1; i < WORDS; i++) words[i] = 1812433253 * folded(words[i - 1]) + i;
    // A leading word of 1 only marks where a key with leading zeroes starts.
    if (length > 1) mix_in_key(words, VIEW(seed), length - (word_at(VIEW(seed), length - 1) == 1));
}

static void fill_from_system(VM *vm, char *bytes, size_t length) {
    if (choices_fill_random(vm, bytes, length)) return;
    for (size_t filled = 0; filled < length;) {
        ssize_t count = getrandom(bytes + filled, length - filled, 0);
        if (count < 0 && errno != EINTR) vm_raise(vm, vm->errors.runtime, "failed to get urandom");
        filled += MAXIMUM(count, 0);
    }
}

static Value random_new_seed(VM *vm, Value self, Args args) {
    mp_limb_t limbs[2];
    fill_from_system(vm, (char *)limbs, sizeof limbs);
    mpz_t seed;
    mpz_set(RESULT(vm), mpz_roinit_n(seed, limbs, COUNT_OF(limbs)));
    return take_result(vm);
}

// A Random is its own generator. Any other receiver, such as the class, stands for the default one.
static inline Generator *generator_of(VM *vm, Value self) {
    if (!is_data(self, &generator_type)) {
        if (UNLIKELY(!vm->numbers->default_random)) {
            vm->numbers->default_random = generator_allocate(vm, vm->classes.random);
            hide(as_object(vm->numbers->default_random));
        }
        self = vm->numbers->default_random;
    }
    Generator *generator = as_pointer(self);
    if (UNLIKELY(!generator->seed)) set_seed(vm, generator, random_new_seed(vm, self, NO_ARGS));
    return generator;
}

static double draw_fraction(Generator *generator, bool may_be_one) {
    uint64_t high = draw_word(generator);
    uint64_t low = draw_word(generator);
    uint64_t steps = may_be_one ? (uint64_t)((__uint128_t)(high << 32 | low) * (((uint64_t)1 << 53) + 1) >> 64)
                                : high >> 5 << 26 | low >> 6;
    return (double)(int64_t)steps * 0x1p-53;
}

// Both draw the words from the top down, and start again as soon as the number is bound to be too large.
static int64_t draw_small(Generator *generator, uint64_t most) {
    if (most == 0) return 0;
    uint64_t mask = UINT64_MAX >> __builtin_clzl(most);
    for (;;) {
        uint64_t number = most > UINT32_MAX ? (uint64_t)draw_word(generator) << 32 & mask : 0;
        if (number <= most && (number |= draw_word(generator) & mask) <= most) return (int64_t)number;
    }
}

static Value draw_bigint(VM *vm, Generator *generator, Value most) {
    size_t length = word_count(most);
    mp_size_t size = (mp_size_t)limb_count(most);
    mp_limb_t *limbs = mpz_limbs_write(RESULT(vm), size);
    uint32_t mask = UINT32_MAX >> __builtin_clz(word_at(VIEW(most), length - 1));
    for (int order = 1; order > 0;) {
        memset(limbs, 0, size * sizeof(mp_limb_t));
        order = 0;
        for (size_t i = length; i-- > 0 && order <= 0;) {
            uint32_t word = draw_word(generator) & (i == length - 1 ? mask : UINT32_MAX);
            if (order == 0) order = ORDER(word, word_at(VIEW(most), i));
            limbs[i / 2] |= (mp_limb_t)word << i % 2 * 32;
        }
    }
    mpz_limbs_finish(RESULT(vm), size);
    return take_result(vm);
}

// __at_most(most) draws an Integer from 0 to `most`, and __fraction(may_be_one) a Float.
static Value random_at_most(VM *vm, Value self, Args args) {
    Generator *generator = generator_of(vm, self);
    Value most = convert_to_integer(vm, args.at[0]);
    if (integer_sign(most) < 0) return NIL;
    return is_fixnum(most) ? fixnum_value(draw_small(generator, as_fixnum(most))) : draw_bigint(vm, generator, most);
}

// __draws(size, count): an index below `size`, then one below `size - 1`, and so on.
static Value random_draws(VM *vm, Value self, Args args) {
    Generator *generator = generator_of(vm, self);
    size_t count = as_fixnum(args.at[1]);
    Array *draws = array_with_capacity(vm, count);
    for (size_t i = 0; i < count; i++)
        draws->items[i] = fixnum_value(draw_small(generator, as_fixnum(args.at[0]) - 1 - i));
    draws->length = count;
    return object_value(draws);
}

// __shuffle(array), which is not frozen.
static Value random_shuffle(VM *vm, Value self, Args args) {
    Generator *generator = generator_of(vm, self);
    Array *array = as_array(args.at[0]);
    array_unshare(vm, array);
    write_barrier(vm, array);
    for (size_t count = array->length; count > 1; count--) {
        Value *drawn = &array->items[draw_small(generator, count - 1)];
        Value item = *drawn;
        *drawn = array->items[count - 1];
        array->items[count - 1] = item;
    }
    return args.at[0];
}

static Value random_fraction(VM *vm, Value self, Args args) {
    return float_value(vm, draw_fraction(generator_of(vm, self), is_truthy(args.at[0])));
}

// Gives UNDEFINED unless the range has numbers in it, and its bounds are two fixnums or two ordinary Floats.
static Value draw_within(VM *vm, Generator *generator, const Range *range) {
    if (both_fixnums(range->begin, range->end)) {
        int64_t most = as_fixnum(range->end) - as_fixnum(range->begin) - range->excludes_end;
        if (most >= 0) return fixnum_value(as_fixnum(range->begin) + draw_small(generator, most));
    } else if (both_flonums(range->begin, range->end)) {
        double first = as_flonum(range->begin);
        double span = as_flonum(range->end) - first;
        if (span > 0) return float_value(vm, first + draw_fraction(generator, !range->excludes_end) * span);
    }
    return UNDEFINED;
}

static inline Value draw(VM *vm, Value self, Args args, Symbol otherwise) {
    Generator *generator = generator_of(vm, self);
    if (args.count == 0) return float_value(vm, draw_fraction(generator, false));
    Value limit = args.at[0];
    if (is_fixnum(limit) && as_fixnum(limit) > 0) return fixnum_value(draw_small(generator, as_fixnum(limit) - 1));
    Value number = is_range(limit) ? draw_within(vm, generator, as_range(limit)) : UNDEFINED;
    return number != UNDEFINED ? number : vm_call(vm, self, otherwise, ARGS(limit));
}

static Value random_rand(VM *vm, Value self, Args args) {
    if (args.count > 0 && is_flonum(args.at[0]) && as_flonum(args.at[0]) > 0)
        return float_value(vm, as_flonum(args.at[0]) * draw_fraction(generator_of(vm, self), false));
    return draw(vm, self, args, SYM("__strictly_within"));
}

static Value kernel_rand(VM *vm, Value self, Args args) {
    return draw(vm, object_value(vm->classes.random), args, SYM("__leniently_within"));
}

static String *blank_bytes(VM *vm, Value count) {
    int64_t length = expect_int64(vm, count);
    if (length < 0) vm_raise(vm, vm->errors.argument, "negative string size (or size too big)");
    String *bytes = string_with_capacity(vm, length);
    bytes->encoding = ENCODING_BINARY;
    string_set_length(bytes, length);
    return bytes;
}

static Value random_bytes(VM *vm, Value self, Args args) {
    String *bytes = blank_bytes(vm, args.at[0]);
    Generator *generator = generator_of(vm, self);
    uint32_t word = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        word = i % 4 == 0 ? draw_word(generator) : word >> 8;
        bytes->bytes[i] = (char)word;
    }
    return object_value(bytes);
}

static Value random_urandom(VM *vm, Value self, Args args) {
    String *bytes = blank_bytes(vm, args.at[0]);
    fill_from_system(vm, bytes->bytes, bytes->length);
    return object_value(bytes);
}

static Value seed_argument(VM *vm, Args args) {
    return args.count > 0 ? convert_to_integer(vm, args.at[0]) : random_new_seed(vm, NIL, NO_ARGS);
}

static Value random_initialize(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    set_seed(vm, expect_data(vm, self, &generator_type), seed_argument(vm, args));
    return self;
}

static Value random_srand(VM *vm, Value self, Args args) {
    Value seed = seed_argument(vm, args);
    Generator *generator = generator_of(vm, NIL);
    Value previous = generator->seed;
    set_seed(vm, generator, seed);
    return previous;
}

static Value random_seed(VM *vm, Value self, Args args) { return generator_of(vm, self)->seed; }

// [state, left, seed], as CRuby marshals them: `left` is one more than the number of unused words.
static Value random_dump(VM *vm, Value self, Args args) {
    Generator *generator = generator_of(vm, self);
    mpz_import(RESULT(vm), WORDS, -1, sizeof(uint32_t), 0, 0, generator->words);
    Value state = take_result(vm);
    return ARRAY_OF(vm, state, fixnum_value(WORDS + 1 - generator->used), generator->seed);
}

static Value random_restore(VM *vm, Value self, Args args) {
    Generator *generator = expect_data(vm, self, &generator_type);
    check_frozen(vm, self);
    Value state = vm_keep(vm, convert_to_integer(vm, args.at[0]));
    int left = expect_int(vm, args.at[1]);
    if (left < 1 || left > WORDS) vm_raise(vm, vm->errors.argument, "wrong value");
    set_seed(vm, generator, convert_to_integer(vm, args.at[2]));
    for (size_t i = 0; i < WORDS; i++) generator->words[i] = word_at(VIEW(state), i);
    generator->used = WORDS + 1 - left;
    return self;
}

// Instances and the class both have these.
static const Builtin drawing_builtins[] = {
    {"rand", random_rand, ARITY(0, 1)},           {"bytes", random_bytes, ARITY(1, 1)},
    {"seed", random_seed, ARITY(0, 0)},           {"__at_most", random_at_most, ARITY(1, 1)},
    {"__fraction", random_fraction, ARITY(1, 1)}, {"__shuffle", random_shuffle, ARITY(1, 1)},
    {"__draws", random_draws, ARITY(2, 2)},       {0},
};

static const Builtin random_builtins[] = {
    {"initialize", random_initialize, ARITY(0, 1), PRIVATE},
    {"__dump", random_dump, ARITY(0, 0)},
    {"__restore", random_restore, ARITY(3, 3)},
    {"new_seed", random_new_seed, ARITY(0, 0), SINGLETON},
    {"srand", random_srand, ARITY(0, 1), SINGLETON},
    {"urandom", random_urandom, ARITY(1, 1), SINGLETON},
    {0},
};

static const Builtin kernel_builtins[] = {
    {"rand", kernel_rand, ARITY(0, 1), MODULE_FUNCTION},
    {"srand", random_srand, ARITY(0, 1), MODULE_FUNCTION},
    {0},
};

void random_init(VM *vm) {
    Class *random = vm->classes.random = define_class(vm, vm->classes.object, "Random", vm->classes.object);
    random->allocate = generator_allocate;
    define_builtins(vm, random, random_builtins);
    Class *formatter = define_module(vm, random, "Formatter");
    Class *drawers[] = {random, singleton_class_of(vm, object_value(random))};
    for (size_t i = 0; i < COUNT_OF(drawers); i++) {
        class_include(vm, drawers[i], formatter);
        define_builtins(vm, drawers[i], drawing_builtins);
    }
    define_builtins(vm, vm->classes.kernel, kernel_builtins);
}
