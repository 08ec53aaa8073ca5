// Hashes as storage: pairs in insertion order, with buckets once there are too many to search in a line.
//
// A key that is not a plain string or an immediate is hashed and compared by Ruby methods, so a lookup can call into
// Ruby. The caller keeps the hash and the value alive meanwhile. Nothing here checks whether a hash is frozen.
#pragma once

#include "object/vm.h"

typedef struct {
    Value key;   // UNDEFINED once deleted
    Value value; // and then a later position, as a fixnum: none of the pairs in between is left
} Pair;

typedef struct {
    Object object;
    Pair *pairs;   // followed by the codes of their keys, and then by any buckets
    uint32_t used; // pairs written, deleted ones included
    uint32_t count;
    uint32_t capacity;
    uint32_t first;      // no pair before this one is left
    uint32_t iterations; // under way; while there are any, no key can be added, so no pair moves
    bool by_identity;
    bool has_default_proc;
    bool is_ruby2_keywords;
    Value fallback; // the default value or proc
    Pair embedded[];
} Hash;

enum { HASH_MOST_EMBEDDED = 8 }; // and as many can do without buckets

extern const TypeInfo hash_type;

static inline bool is_hash(Value value) { return has_type(value, TYPE_HASH); }
static inline Hash *as_hash(Value value) { return as_pointer(value); }

static inline uint32_t *hash_codes(const Hash *hash) { return (uint32_t *)(hash->pairs + hash->capacity); }

Hash *hash_with_capacity(VM *vm, size_t capacity);
static inline Hash *hash_new(VM *vm) { return hash_with_capacity(vm, 4); }
Value hash_allocate(VM *vm, Class *klass);

// The pair is valid until the hash next changes.
Pair *hash_find(VM *vm, Hash *hash, Value key);
Value hash_get(VM *vm, Hash *hash, Value key); // UNDEFINED if it is absent

// A new key that is an unfrozen String is stored as a frozen copy.
void hash_set(VM *vm, Hash *hash, Value key, Value value);
Value hash_key_to_store(VM *vm, const Hash *hash, Value key);

// The key's pair, which is added with `value` if there is none. The key is stored as it is.
Pair *hash_find_or_add(VM *vm, Hash *hash, Value key, Value value);

Value hash_delete(VM *vm, Hash *hash, Value key); // returns the value, or UNDEFINED
void hash_delete_pair(VM *vm, Hash *hash, Pair *pair);
void hash_clear(VM *vm, Hash *hash);

// These take the pairs and the way of comparing keys, but not the default. They call no Ruby method.
void hash_replace(VM *vm, Hash *hash, const Hash *source);
Hash *hash_copy(VM *vm, const Hash *source);

// What the builtin `hash` method returns for a String, an immediate, or an object that equals only itself.
Value hash_method_result(VM *vm, Value value);

// The code under which a hash that compares by value files the key: hash_word() of what its `hash` method returns.
uint64_t hash_code_of(VM *vm, Value key);

uint32_t hash_skip_deleted(const Hash *hash, uint32_t position);

// The first position from this one on that has a pair, or one that is not in use.
static inline uint32_t hash_next_position(const Hash *hash, uint32_t position) {
    return position >= hash->used || LIKELY(hash->pairs[position].key != UNDEFINED) ? position
                                                                                    : hash_skip_deleted(hash, position);
}

// Points `pair` at each pair. The body may change the hash or call Ruby, but must not use `pair` after that.
#define EACH_PAIR(pair, hash)                                                                       \
    for (uint32_t at_ = (hash)->first; (at_ = hash_next_position(hash, at_)) < (hash)->used; at_++) \
        for (Pair *pair = &(hash)->pairs[at_]; pair; (pair) = NULL)
