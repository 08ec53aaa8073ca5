#include "object/hash.h"

#include "object/class.h"
#include "object/string.h"

enum { MOST_WITHOUT_BUCKETS = 8 };

static void visit_hash(Visitor *visitor, Object *object) {
    const Hash *hash = (Hash *)object;
    visit_value(visitor, hash->fallback);
    visitor->work += (size_t)hash->used * 2;
    EACH_PAIR (pair, hash) {
        visit_value(visitor, pair->key);
        visit_value(visitor, pair->value);
    }
}

static void release_hash(VM *vm, Object *object) {
    if (object->flags & OBJECT_OWNS_BUFFER) free(((Hash *)object)->pairs);
}

const TypeInfo hash_type = {visit_hash, release_hash};

// Takes over the bucket of a deleted pair, or a key that came and went repeatedly would lengthen its own search.
static inline void link_pair(Hash *hash, uint32_t position) {
    uint32_t mask = hash->capacity * 2 - 1;
    uint32_t bucket = hash->pairs[position].code & mask;
    while (hash->buckets[bucket] &&
           (hash->count == position || hash->pairs[hash->buckets[bucket] - 1].key != UNDEFINED))
        bucket = (bucket + 1) & mask;
    hash->buckets[bucket] = position + 1;
}

static inline void append_pair(Hash *hash, Pair pair) {
    hash->pairs[hash->used] = pair;
    if (hash->buckets) link_pair(hash, hash->used);
    hash->used++;
    hash->count++;
}

// Moves the pairs to a buffer with room for at least `wanted`, and drops the deleted ones.
static void rebuild(VM *vm, Hash *hash, size_t wanted) {
    if (wanted > INT32_MAX / 2) memory_exhausted();
    uint32_t capacity = MOST_WITHOUT_BUCKETS;
    while (capacity < wanted) capacity *= 2;
    size_t bucket_bytes = capacity > MOST_WITHOUT_BUCKETS ? sizeof(uint32_t) * capacity * 2 : 0;
    Pair *pairs = memory_resize(NULL, capacity * sizeof(Pair) + bucket_bytes, 1);
    heap_note_buffer(&vm->heap, capacity * sizeof(Pair) + bucket_bytes);

    Hash before = *hash;
    hash->pairs = pairs;
    hash->buckets = bucket_bytes ? memset(pairs + capacity, 0, bucket_bytes) : NULL;
    hash->capacity = capacity;
    hash->used = hash->count = hash->first = 0;
    EACH_PAIR (pair, &before) append_pair(hash, *pair);
    release_hash(vm, &before.object);
    hash->object.flags |= OBJECT_OWNS_BUFFER;
    heap_release_when_dead(hash);
}

Hash *hash_with_capacity(VM *vm, size_t capacity) {
    size_t room = capacity <= MOST_WITHOUT_BUCKETS ? MAXIMUM(capacity + capacity % 2, 2) : 0;
    Hash *hash = heap_allocate(&vm->heap, TYPE_HASH, vm->classes.hash, sizeof(Hash) + room * sizeof(Pair));
    *hash = (Hash){.object = hash->object, .pairs = hash->embedded, .capacity = room, .fallback = NIL};
    if (capacity > room) rebuild(vm, hash, capacity);
    return hash;
}

Value hash_allocate(VM *vm, Class *klass) {
    Hash *hash = hash_new(vm);
    hash->object.klass = klass;
    return object_value(hash);
}

static inline bool is_plain_string(const VM *vm, Value value) {
    return is_object(value) && as_object(value)->klass == vm->classes.string;
}

static inline Value identity_hash(Value value) { return hash_word(value) | 1; }
static inline Value content_hash(const String *string) { return hash_bytes(string->bytes, string->length) | 1; }

Value hash_method_result(VM *vm, Value value) {
    return is_string(value) ? content_hash(as_string(value)) : identity_hash(value);
}

uint64_t hash_code_of(VM *vm, Value key) {
    if (!is_object(key)) return hash_word(identity_hash(key));
    if (is_plain_string(vm, key)) return hash_word(content_hash(as_string(key)));
    return vm->upcalls.hash(vm, key);
}

// Finds a key that only it can equal.
static inline Pair *find_identical(const Hash *hash, Value key, uint64_t code) {
    if (!hash->buckets) {
        for (Pair *pair = hash->pairs; pair < hash->pairs + hash->used; pair++) {
            if (pair->key == key) return pair;
        }
        return NULL;
    }
    uint32_t mask = hash->capacity * 2 - 1;
    for (uint32_t bucket = code & mask; hash->buckets[bucket]; bucket = (bucket + 1) & mask) {
        Pair *pair = &hash->pairs[hash->buckets[bucket] - 1];
        if (pair->key == key) return pair;
    }
    return NULL;
}

static Pair *find_equal(VM *vm, Hash *hash, Value key, uint64_t code) {
    for (uint32_t step = 0;; step++) {
        uint32_t position = hash->buckets ? hash->buckets[(code + step) & (hash->capacity * 2 - 1)] - 1 : step;
        if (position >= hash->used) return NULL;
        Pair *pair = &hash->pairs[position];
        Value other = pair->key;
        if (pair->code != code || other == UNDEFINED) continue;
        if (other == key) return pair;
        if (is_plain_string(vm, key)) {
            if (is_string(other) && string_equal(as_string(key), as_string(other))) return pair;
            continue;
        }
        bool equal = vm->upcalls.eql(vm, key, other);
        bool undisturbed = position < hash->used && pair == &hash->pairs[position] && pair->key == other;
        if (!undisturbed) step = UINT32_MAX; // eql? changed the hash: start again
        else if (equal) return pair;
    }
}

static inline Pair *find(VM *vm, Hash *hash, Value key, uint64_t *code) {
    if (!is_object(key) || hash->by_identity) return find_identical(hash, key, *code = hash_word(identity_hash(key)));
    *code = hash_code_of(vm, key);
    return find_equal(vm, hash, key, *code);
}

Pair *hash_find(VM *vm, Hash *hash, Value key) {
    uint64_t code;
    return hash->count > 0 ? find(vm, hash, key, &code) : NULL;
}

Value hash_get(VM *vm, Hash *hash, Value key) {
    const Pair *pair = hash_find(vm, hash, key);
    return pair ? pair->value : UNDEFINED;
}

static inline Pair *add(VM *vm, Hash *hash, Pair pair) {
    if (hash->iterations > 0)
        vm->upcalls.raise(vm, vm->errors.runtime, "can't add a new key into hash during iteration");
    if (hash->used == hash->capacity) rebuild(vm, hash, (size_t)hash->count + hash->count / 2 + 1);
    exchange_barrier(vm, hash, NIL, pair.key);
    exchange_barrier(vm, hash, NIL, pair.value);
    append_pair(hash, pair);
    return &hash->pairs[hash->used - 1];
}

Pair *hash_find_or_add(VM *vm, Hash *hash, Value key, Value value) {
    uint64_t code;
    Pair *pair = find(vm, hash, key, &code);
    write_barrier(vm, hash);
    return pair ? pair : add(vm, hash, (Pair){key, value, code});
}

Value hash_key_to_store(VM *vm, const Hash *hash, Value key) {
    bool could_change = !is_frozen(key) && real_class_of(vm, key) == vm->classes.string && !hash->by_identity;
    return could_change ? mark_frozen(string_copy(vm, as_string(key))) : key;
}

void hash_set(VM *vm, Hash *hash, Value key, Value value) {
    uint64_t code;
    Pair *pair = find(vm, hash, key, &code);
    if (pair) {
        exchange_barrier(vm, hash, pair->value, value);
        pair->value = value;
        return;
    }
    add(vm, hash, (Pair){hash_key_to_store(vm, hash, key), value, code});
}

void hash_delete_pair(VM *vm, Hash *hash, Pair *pair) {
    exchange_barrier(vm, hash, pair->key, NIL);
    exchange_barrier(vm, hash, pair->value, NIL);
    pair->key = UNDEFINED;
    hash->count--;
    while (hash->first < hash->used && hash->pairs[hash->first].key == UNDEFINED) hash->first++;
}

Value hash_delete(VM *vm, Hash *hash, Value key) {
    Pair *pair = hash_find(vm, hash, key);
    if (!pair) return UNDEFINED;
    hash_delete_pair(vm, hash, pair);
    return pair->value;
}

void hash_clear(VM *vm, Hash *hash) {
    write_barrier(vm, hash);
    hash->used = hash->count = hash->first = 0;
    if (hash->buckets) rebuild(vm, hash, 0);
}

void hash_replace(VM *vm, Hash *hash, const Hash *source) {
    if (hash == source) return;
    hash_clear(vm, hash);
    if (source->count > hash->capacity) rebuild(vm, hash, source->count);
    hash->by_identity = source->by_identity;
    EACH_PAIR (pair, source) append_pair(hash, *pair);
}

Hash *hash_copy(VM *vm, const Hash *source) {
    Hash *hash = hash_with_capacity(vm, source->count);
    hash_replace(vm, hash, source);
    return hash;
}
