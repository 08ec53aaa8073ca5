// Putting values together for literals and interpolation, and taking them apart for multiple assignment.
#include "interp/convert.h"
#include "interp/insn.h"
#include "object/edition.h"

void expand_array(VM *vm, Value source, Value *out, int before, int after) {
    Value array = is_array(source) ? source : try_array(vm, source);
    const Value *items = array == NIL ? &source : as_array(array)->items;
    int64_t count = array == NIL ? 1 : (int64_t)as_array(array)->length;
    for (int i = 0; i < before; i++) out[i] = i < count ? items[i] : NIL;
    if (after < 0) return;
    int64_t rest = MAXIMUM(count - before - after, 0);
    out[before] = array_from(vm, items + MINIMUM(before, count), rest);
    for (int i = 0; i < after; i++) out[before + 1 + i] = before + rest + i < count ? items[before + rest + i] : NIL;
}

Value hash_from_slots(VM *vm, const Value *slots, int count) {
    size_t kept = vm_kept(vm);
    Value hash = vm_keep(vm, object_value(count > 0 ? hash_with_capacity(vm, count / 2) : hash_new(vm)));
    for (int i = 0; i < count; i += 2) hash_set(vm, as_hash(hash), slots[i], slots[i + 1]);
    vm_release(vm, kept);
    return hash;
}

void merge_keywords(VM *vm, Value hash, Value other, bool keeps_identity) {
    if (other == NIL && (as_hash(hash)->count == 0 || edition_has(vm, DOUBLE_SPLAT_TAKES_NIL))) return;
    size_t kept = vm_kept(vm);
    const Hash *source = expect_hash(vm, other);
    if (as_hash(hash)->count == 0 && (keeps_identity || !source->by_identity)) {
        hash_replace(vm, as_hash(hash), source);
    } else {
        EACH_PAIR (pair, source) hash_set(vm, as_hash(hash), pair->key, vm_keep(vm, pair->value));
    }
    vm_release(vm, kept);
}

// The first part is a String. The others may also be fixnums and symbols.
Value concat_strings(VM *vm, const Value *parts, int count) {
    size_t length = 0;
    for (int i = 0; i < count; i++) length += is_string(parts[i]) ? as_string(parts[i])->length : 8;
    String *joined = string_with_capacity(vm, length);
    joined->encoding = as_string(parts[0])->encoding;
    for (int i = 0; i < count; i++) {
        if (is_fixnum(parts[i])) {
            string_append_integer(vm, joined, as_fixnum(parts[i]));
            continue;
        }
        Value part = is_symbol(parts[i]) ? string_from_symbol(vm, as_symbol(parts[i])) : parts[i];
        if (!string_try_concat(vm, joined, as_string(part)))
            vm_call(vm, object_value(joined), SYM("<<"), ARGS(part)); // which says why not
    }
    return object_value(joined);
}
