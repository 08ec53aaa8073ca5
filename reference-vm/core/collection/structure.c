// Hashing and comparing collections by their contents, which may nest and may contain themselves.
//
// Contents that only the core library has a say in are walked here without a call, so an Array or a Struct is a cheap
// key. The guard against recursion is needed only once a program's own method must be asked.
#include "core/collection/collection.h"
#include "core/collection/range.h"

enum { DEEPEST_UNGUARDED = 3 };

typedef struct {
    const Value *items;
    size_t count;
} Contents;

// Of an Array, a Range or a Struct. They can move during a call into Ruby.
static Contents contents_of(VM *vm, Value value) {
    if (is_array(value)) return (Contents){as_array(value)->items, as_array(value)->length};
    if (is_range(value)) return (Contents){&as_range(value)->begin, 2};
    return (Contents){instance_fields(as_instance(value)), members_of(vm, as_object(value)->klass)->length};
}

static Hash *table_of(Value value) { return is_hash(value) ? as_hash(value) : set_table(value); }

static BuiltinFunction function_of(const Method *method) {
    return method && method->kind == METHOD_BUILTIN ? method->builtin->function : NULL;
}

static bool is_leaf(const Method *method) { return function_of(method) && method->builtin->is_leaf; }

// Whatever has a cycle in it gets one fixed hash, since `eql?` cannot tell a cycle from an unrolling of it. The walk
// finds one as Brent's algorithm does: it would go down for ever, and so comes again to where it was at some power of
// two.
typedef struct {
    VM *vm;
    unsigned depth;
    Value landmark;
    bool gave_up;
} Hasher;

static uint64_t mix(uint64_t state, uint64_t word) { return hash_word(state + word) + 1; }
static Value hash_contents(Hasher *hasher, Value value);

static Value ask_for_hash(VM *vm, Value value, Value unused) {
    size_t kept = vm_kept(vm);
    Value code = convert_to_integer(vm, vm_call(vm, vm_keep(vm, value), SYM("hash"), NO_ARGS));
    vm_release(vm, kept);
    return is_fixnum(code) ? code : hash_word(mpz_get_ui(as_bigint(code)->number)) | 1;
}

// What the value's `hash` method returns, as a fixnum.
static Value hash_of(Hasher *hasher, Value value) {
    VM *vm = hasher->vm;
    if (!is_object(value) || is_plain_string(vm, value)) return hash_method_result(vm, value);
    const Method *method = method_lookup(vm, as_object(value)->klass, SYM("hash")).method;
    if (function_of(method) == collection_hash) return hash_contents(hasher, value);
    if (is_leaf(method) && method->original_name == SYM("hash")) return method->builtin->function(vm, value, NO_ARGS);
    if (hasher->depth == 0) return ask_for_hash(vm, value, NIL);
    Value code = guard_recursion(vm, SYM("hash"), value, NIL, ask_for_hash);
    if (code == UNDEFINED) hasher->gave_up = true;
    return code;
}

// A sum, because the order of pairs does not matter.
static uint64_t hash_pairs(Hasher *hasher, const Hash *table) {
    uint64_t sum = table->count;
    EACH_PAIR (pair, table) {
        uint64_t key_code = hash_codes(table)[pair - table->pairs];
        sum += mix(hash_word(key_code), hash_of(hasher, pair->value));
        if (hasher->gave_up) return 0;
    }
    return sum;
}

static uint64_t hash_items(Hasher *hasher, Value value) {
    Contents contents = contents_of(hasher->vm, value);
    uint64_t state = is_array(value)   ? contents.count
                     : is_range(value) ? as_range(value)->excludes_end
                                       : real_class_of(hasher->vm, value)->serial;
    for (size_t i = 0; i < contents.count && !hasher->gave_up; i++) {
        Value item = contents.items[i];
        state = mix(state, hash_of(hasher, item));
        if (is_object(item)) contents = contents_of(hasher->vm, value);
    }
    return state;
}

static Value hash_contents(Hasher *hasher, Value value) {
    enum { LONG_ARRAY = 256 };
    VM *vm = hasher->vm;
    if (value == hasher->landmark) hasher->gave_up = true;
    if (hasher->gave_up) return fixnum_value(0);
    check_c_stack(vm);
    size_t kept = vm_kept(vm);
    const Hash *table = table_of(vm_keep(vm, value));
    if (hasher->depth > 1 || (is_array(value) && as_array(value)->length > LONG_ARRAY)) builtin_step(vm);
    Value landmark = hasher->landmark;
    if ((hasher->depth & (hasher->depth + 1)) == 0) hasher->landmark = value;
    hasher->depth++;
    uint64_t code = table ? hash_pairs(hasher, table) : hash_items(hasher, value);
    hasher->depth--;
    hasher->landmark = landmark;
    vm_release(vm, kept);
    return hasher->gave_up ? fixnum_value(0) : mix(code, as_object(value)->type) | 1;
}

Value collection_hash(VM *vm, Value self, Args args) { return hash_contents(&(Hasher){.vm = vm}, self); }
static uint64_t code_of_key(VM *vm, Value key) { return hash_word(hash_of(&(Hasher){.vm = vm}, key)); }

typedef enum { DIFFERENT, SAME, MUST_ASK } Verdict;
enum { FEWEST_COMPARED_AT_ONCE = 8 };

static Symbol name_of(Equality equality) { return equality == BY_EQL ? SYM("eql?") : SYM("=="); }
static Verdict verdict_of(bool same) { return same ? SAME : DIFFERENT; }

static bool are_same_kind(VM *vm, Value value, Value other) {
    if (is_array(value)) return is_array(other);
    if (is_hash(value)) return is_hash(other);
    if (is_range(value)) return is_range(other) && as_range(value)->excludes_end == as_range(other)->excludes_end;
    return real_class_of(vm, value) == real_class_of(vm, other);
}

static Verdict judge(VM *vm, Value value, Value other, Equality equality, int depth);

static Verdict judge_contents(VM *vm, Value value, Value other, Equality equality, int depth) {
    if (is_hash(value)) return as_hash(value)->count == as_hash(other)->count ? MUST_ASK : DIFFERENT;
    Contents left = contents_of(vm, value);
    Contents right = contents_of(vm, other);
    if (left.count != right.count) return DIFFERENT;
    if (left.items == right.items) return SAME;
    if (left.count >= FEWEST_COMPARED_AT_ONCE && memcmp(left.items, right.items, left.count * sizeof(Value)) == 0)
        return SAME;
    for (size_t i = 0; i < left.count; i++) {
        Verdict verdict =
            left.items[i] == right.items[i] ? SAME : judge(vm, left.items[i], right.items[i], equality, depth + 1);
        if (verdict != SAME) return verdict;
    }
    return SAME;
}

// Decides without calling Ruby, if it can. The values are not identical.
static Verdict judge(VM *vm, Value value, Value other, Equality equality, int depth) {
    if (!is_object(value)) {
        bool is_number = is_fixnum(value) || is_flonum(value);
        bool same_type = both_fixnums(value, other) || both_flonums(value, other);
        return !is_number || same_type || equality == BY_EQL ? DIFFERENT : MUST_ASK;
    }
    if (is_plain_string(vm, value) && is_string(other))
        return verdict_of(string_equal(as_string(value), as_string(other)));
    const Method *method = method_lookup(vm, as_object(value)->klass, name_of(equality)).method;
    if (is_leaf(method) && method->original_name == name_of(equality))
        return verdict_of(is_truthy(method->builtin->function(vm, value, ARGS(other))));
    if (function_of(method) != (equality == BY_EQL ? collection_eql : collection_equal)) return MUST_ASK;
    if (depth == DEEPEST_UNGUARDED || !are_same_kind(vm, value, other)) return MUST_ASK;
    return judge_contents(vm, value, other, equality, depth);
}

bool values_match(VM *vm, Value value, Value other, Equality equality) {
    Verdict verdict = value == other ? SAME : judge(vm, value, other, equality, 0);
    return verdict == MUST_ASK ? is_truthy(vm_call(vm, value, name_of(equality), ARGS(other))) : verdict == SAME;
}

static bool keys_match(VM *vm, Value key, Value other) { return values_match(vm, key, other, BY_EQL); }

static bool ask_pairs(VM *vm, Hash *hash, Hash *other, Equality equality) {
    if (hash->count > 0 && hash->by_identity != other->by_identity) return false;
    size_t kept = vm_kept(vm);
    EACH_PAIR (pair, hash) {
        Value value = vm_keep(vm, pair->value);
        Value twin = hash_get(vm, other, pair->key);
        if (twin == UNDEFINED || !values_match(vm, value, twin, equality)) return false;
        vm_release(vm, kept);
    }
    return true;
}

static bool ask_contents(VM *vm, Value value, Value other, Equality equality) {
    if (is_hash(value)) return ask_pairs(vm, as_hash(value), as_hash(other), equality);
    for (size_t i = 0;; i++) {
        builtin_step(vm);
        Contents left = contents_of(vm, value);
        Contents right = contents_of(vm, other);
        if (left.count != right.count || i >= left.count) return left.count == right.count;
        if (!values_match(vm, left.items[i], right.items[i], equality)) return false;
    }
}

static Value ask_equal(VM *vm, Value value, Value other) {
    return boolean_value(ask_contents(vm, value, other, BY_EQUAL));
}

static Value ask_eql(VM *vm, Value value, Value other) { return boolean_value(ask_contents(vm, value, other, BY_EQL)); }

// A comparison that comes back to where it started has found no difference.
static bool contents_match(VM *vm, Value value, Value other, Equality equality) {
    Verdict verdict = value == other ? SAME : judge_contents(vm, value, other, equality, 0);
    if (verdict != MUST_ASK) return verdict == SAME;
    return guard_recursion(vm, name_of(equality), value, other, equality == BY_EQL ? ask_eql : ask_equal) != FALSE;
}

// An object that passes for an Array or a Hash is asked for its own view.
static Value collections_match(VM *vm, Value self, Value other, Equality equality) {
    if (are_same_kind(vm, self, other)) return boolean_value(contents_match(vm, self, other, equality));
    Symbol conversion = is_hash(self) ? SYM("to_hash") : is_array(self) && equality == BY_EQUAL ? SYM("to_ary") : 0;
    return boolean_value(conversion && vm_responds_to(vm, other, conversion, false) &&
                         values_match(vm, other, self, equality));
}

Value collection_equal(VM *vm, Value self, Args args) { return collections_match(vm, self, args.at[0], BY_EQUAL); }
Value collection_eql(VM *vm, Value self, Args args) { return collections_match(vm, self, args.at[0], BY_EQL); }

void structure_init(VM *vm) {
    vm->upcalls.hash = code_of_key;
    vm->upcalls.eql = keys_match;
}
