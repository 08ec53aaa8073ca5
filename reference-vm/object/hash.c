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

static inline uint32_t bucket_mask(const Hash *hash) { return hash->capacity * 2 - 1; }

// The bits of a bucket that a position does not need hold more of the pair's code, so that a search seldom reads a
// pair in vain.
static inline uint32_t bucket_tag(uint64_t code, uint32_t mask) { return (uint32_t)(code >> 32) & ~mask; }

// Takes over the bucket of a deleted pair, or a key that came and went repeatedly would lengthen its own search.
static inline void link_pair(Hash *hash, uint32_t position) {
    uint32_t mask = bucket_mask(hash);
    uint64_t code = hash->pairs[position].code;
    uint32_t bucket = code & mask;
    while (hash->buckets[bucket] &&
           (hash->count == position || hash->pairs[(hash->buckets[bucket] & mask) - 1].key != UNDEFINED))
        bucket = (bucket + 1) & mask;
    hash->buckets[bucket] = bucket_tag(code, mask) | (position + 1);
}

static inline void append_pair(Hash *hash, Pair pair) {
    hash->pairs[hash->used] = pair;
    if (hash->buckets) link_pair(hash, hash->used);
    hash->used++;
    hash->count++;
}

static size_t bucket_bytes(uint32_t capacity) {
    return capacity > MOST_WITHOUT_BUCKETS ? sizeof(uint32_t) * capacity * 2 : 0;
}

// Makes room for `capacity` pairs, a power of two, and for their buckets, which are left unset. The `used` pairs stay.
static void resize_buffer(VM *vm, Hash *hash, uint32_t capacity) {
    size_t bytes = capacity * sizeof(Pair) + bucket_bytes(capacity);
    bool has_buffer = hash->object.flags & OBJECT_OWNS_BUFFER;
    Pair *pairs = memory_resize(has_buffer ? hash->pairs : NULL, bytes, 1);
    if (!has_buffer) memcpy(pairs, hash->pairs, hash->used * sizeof(Pair));
    heap_note_buffer(&vm->heap, bytes);
    hash->pairs = pairs;
    hash->buckets = bucket_bytes(capacity) ? (uint32_t *)(pairs + capacity) : NULL;
    hash->capacity = capacity;
    hash->object.flags |= OBJECT_OWNS_BUFFER;
    heap_release_when_dead(hash);
}

// Makes room for at least `wanted` pairs, and drops the deleted ones.
static void rebuild(VM *vm, Hash *hash, size_t wanted) {
    if (wanted > INT32_MAX / 2) memory_exhausted();
    uint32_t capacity = MOST_WITHOUT_BUCKETS;
    while (capacity < wanted) capacity *= 2;
    if (capacity > hash->capacity) resize_buffer(vm, hash, capacity); // before any change, since it can fail
    if (hash->count < hash->used) {
        Pair *out = hash->pairs;
        EACH_PAIR (pair, hash) *out++ = *pair;
    }
    uint32_t count = hash->used = hash->count;
    if (capacity < hash->capacity) resize_buffer(vm, hash, capacity);
    hash->first = 0;
    if (!hash->buckets) return;
    memset(hash->buckets, 0, bucket_bytes(capacity));
    for (hash->count = 0; hash->count < count; hash->count++) link_pair(hash, hash->count);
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
    uint32_t mask = bucket_mask(hash);
    for (uint32_t bucket = code & mask; hash->buckets[bucket]; bucket = (bucket + 1) & mask) {
        uint32_t ordinal = hash->buckets[bucket] ^ bucket_tag(code, mask);
        if (ordinal <= mask && hash->pairs[ordinal - 1].key == key) return &hash->pairs[ordinal - 1];
    }
    return NULL;
}

static Pair *find_equal(VM *vm, Hash *hash, Value key, uint64_t code) {
    for (uint32_t step = 0;; step++) {
        uint32_t position = step;
        if (hash->buckets) {
            uint32_t mask = bucket_mask(hash);
            uint32_t bucket = hash->buckets[(code + step) & mask];
            if (bucket && (bucket & ~mask) != bucket_tag(code, mask)) continue;
            position = (bucket & mask) - 1;
        }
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

inline Value hash_key_to_store(VM *vm, const Hash *hash, Value key) {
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
    hash->by_identity = source->by_identity;
    if (source->buckets && source->count == source->used && source->count > source->capacity / 4) {
        resize_buffer(vm, hash, source->capacity);
        memcpy(hash->pairs, source->pairs, source->used * sizeof(Pair));
        memcpy(hash->buckets, source->buckets, bucket_bytes(source->capacity));
        hash->used = hash->count = source->count;
        return;
    }
    if (source->count > hash->capacity) rebuild(vm, hash, source->count);
    EACH_PAIR (pair, source) append_pair(hash, *pair);
}

Hash *hash_copy(VM *vm, const Hash *source) {
    Hash *hash = hash_with_capacity(vm, source->count <= MOST_WITHOUT_BUCKETS ? source->count : 0);
    hash_replace(vm, hash, source);
    return hash;
}
