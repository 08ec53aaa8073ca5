#include "object/hash.h"

#include "object/class.h"
#include "object/string.h"

enum { BYTES_PER_PAIR = sizeof(Pair) + sizeof(uint32_t) }; // with its code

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

// There are twice as many buckets as there is room for pairs. Each is 0, or a tag above a pair's position plus one.
static inline bool has_buckets(const Hash *hash) { return hash->capacity > HASH_MOST_EMBEDDED; }
static inline uint32_t *buckets_of(const Hash *hash) { return hash_codes(hash) + hash->capacity; }
static inline uint32_t bucket_mask(const Hash *hash) { return hash->capacity * 2 - 1; }

static size_t bucket_bytes(uint32_t capacity) {
    return capacity > HASH_MOST_EMBEDDED ? sizeof(uint32_t) * capacity * 2 : 0;
}

// The bits of a bucket that a position does not need hold the rest of the pair's code, so that a search seldom reads a
// pair in vain.
static inline uint32_t bucket_tag(uint32_t code, uint32_t mask) { return code & ~mask; }

// Takes over the bucket of a deleted pair, or a key that came and went repeatedly would lengthen its own search.
static inline void link_pair(Hash *hash, uint32_t position, uint32_t code) {
    uint32_t *buckets = buckets_of(hash);
    uint32_t mask = bucket_mask(hash);
    uint32_t bucket = code & mask;
    bool none_deleted = hash->count == position;
    while (buckets[bucket] && (none_deleted || hash->pairs[(buckets[bucket] & mask) - 1].key != UNDEFINED))
        bucket = (bucket + 1) & mask;
    buckets[bucket] = bucket_tag(code, mask) | (position + 1);
}

ALWAYS_INLINE Pair *append_pair(Hash *hash, Pair pair, uint32_t code) {
    uint32_t position = hash->used++;
    Pair *place = &hash->pairs[position];
    hash_codes(hash)[position] = code;
    *place = pair;
    if (has_buckets(hash)) link_pair(hash, position, code);
    hash->count++;
    return place;
}

static void move_codes(Hash *hash, Pair *pairs, uint32_t capacity) {
    memmove(pairs + capacity, hash_codes(hash), hash->used * sizeof(uint32_t));
    hash->pairs = pairs;
    hash->capacity = capacity;
}

// Makes room for `capacity` pairs, a power of two, and for their buckets, which are left unset. The `used` pairs stay.
static void resize_buffer(VM *vm, Hash *hash, uint32_t capacity) {
    size_t bytes = (size_t)capacity * BYTES_PER_PAIR + bucket_bytes(capacity);
    bool has_buffer = hash->object.flags & OBJECT_OWNS_BUFFER;
    if (capacity < hash->capacity) move_codes(hash, hash->pairs, capacity);
    Pair *pairs = memory_resize(has_buffer ? hash->pairs : NULL, bytes, 1);
    if (has_buffer) hash->pairs = pairs;
    else memcpy(pairs, hash->pairs, hash->used * sizeof(Pair));
    move_codes(hash, pairs, capacity);
    heap_note_buffer(&vm->heap, bytes);
    hash->object.flags |= OBJECT_OWNS_BUFFER;
    heap_release_when_dead(hash);
}

static void drop_deleted_pairs(Hash *hash) {
    uint32_t *codes = hash_codes(hash);
    uint32_t kept = 0;
    EACH_PAIR (pair, hash) {
        codes[kept] = codes[pair - hash->pairs];
        hash->pairs[kept++] = *pair;
    }
    hash->used = kept;
    hash->first = 0;
}

// Makes room for at least `wanted` pairs, and drops the deleted ones.
static NEVER_INLINE void rebuild(VM *vm, Hash *hash, size_t wanted) {
    if (wanted > INT32_MAX / 2) memory_exhausted();
    uint32_t capacity = HASH_MOST_EMBEDDED;
    while (capacity < wanted) capacity *= 2;
    if (capacity > hash->capacity) resize_buffer(vm, hash, capacity); // before any change, since it can fail
    if (hash->count < hash->used) drop_deleted_pairs(hash);
    if (capacity < hash->capacity) resize_buffer(vm, hash, capacity);
    if (!has_buckets(hash)) return;
    memset(buckets_of(hash), 0, bucket_bytes(capacity));
    for (hash->count = 0; hash->count < hash->used; hash->count++)
        link_pair(hash, hash->count, hash_codes(hash)[hash->count]);
}

Hash *hash_with_capacity(VM *vm, size_t capacity) {
    size_t room = capacity <= HASH_MOST_EMBEDDED ? MAXIMUM(capacity, 2) : 0;
    Hash *hash = heap_allocate(&vm->heap, TYPE_HASH, vm->classes.hash, sizeof(Hash) + room * BYTES_PER_PAIR);
    memset(&hash->pairs, 0, sizeof(Hash) - sizeof(Object));
    hash->pairs = hash->embedded;
    hash->capacity = room;
    hash->fallback = NIL;
    if (capacity > room) rebuild(vm, hash, capacity);
    return hash;
}

Value hash_allocate(VM *vm, Class *klass) {
    Hash *hash = hash_new(vm);
    hash->object.klass = klass;
    return object_value(hash);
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
ALWAYS_INLINE Pair *find_identical(const Hash *hash, Value key, uint32_t code) {
    if (!has_buckets(hash)) {
        for (Pair *pair = hash->pairs; pair < hash->pairs + hash->used; pair++) {
            if (pair->key == key) return pair;
        }
        return NULL;
    }
    const uint32_t *buckets = buckets_of(hash);
    uint32_t mask = bucket_mask(hash);
    for (uint32_t bucket = code & mask; buckets[bucket]; bucket = (bucket + 1) & mask) {
        uint32_t ordinal = buckets[bucket] ^ bucket_tag(code, mask);
        if (ordinal <= mask && hash->pairs[ordinal - 1].key == key) return &hash->pairs[ordinal - 1];
    }
    return NULL;
}

// The position of the next pair that may have this code, or one that is not in use. `step` counts the search's probes.
ALWAYS_INLINE uint32_t next_candidate(const Hash *hash, uint32_t code, uint32_t *step) {
    if (!has_buckets(hash)) {
        while (*step < hash->used && hash_codes(hash)[*step] != code) ++*step;
        return (*step)++;
    }
    for (uint32_t mask = bucket_mask(hash);;) {
        uint32_t bucket = buckets_of(hash)[(code + (*step)++) & mask];
        if (!bucket || (bucket & ~mask) == bucket_tag(code, mask)) return (bucket & mask) - 1;
    }
}

static Pair *find_string(const Hash *hash, String *key, uint32_t code) {
    for (uint32_t step = 0, position; (position = next_candidate(hash, code, &step)) < hash->used;) {
        Value other = hash->pairs[position].key;
        if (other == object_value(key) || (is_string(other) && string_equal(key, as_string(other))))
            return &hash->pairs[position];
    }
    return NULL;
}

static Pair *find_equal(VM *vm, Hash *hash, Value key, uint32_t code) {
    for (uint32_t step = 0, position; (position = next_candidate(hash, code, &step)) < hash->used;) {
        Pair *pair = &hash->pairs[position];
        Value other = pair->key;
        if (other == UNDEFINED || hash_codes(hash)[position] != code) continue;
        if (other == key) return pair;
        bool equal = vm->upcalls.eql(vm, key, other);
        bool undisturbed = position < hash->used && pair == &hash->pairs[position] && pair->key == other;
        if (!undisturbed) step = 0; // eql? changed the hash: start again
        else if (equal) return pair;
    }
    return NULL;
}

ALWAYS_INLINE Pair *find(VM *vm, Hash *hash, Value key, uint32_t *code) {
    if (!is_object(key) || hash->by_identity) return find_identical(hash, key, *code = hash_word(identity_hash(key)));
    *code = hash_code_of(vm, key);
    return is_plain_string(vm, key) ? find_string(hash, as_string(key), *code) : find_equal(vm, hash, key, *code);
}

Pair *hash_find(VM *vm, Hash *hash, Value key) {
    uint32_t code;
    return hash->count > 0 ? find(vm, hash, key, &code) : NULL;
}

Value hash_get(VM *vm, Hash *hash, Value key) {
    uint32_t code;
    const Pair *pair = hash->count > 0 ? find(vm, hash, key, &code) : NULL;
    return pair ? pair->value : UNDEFINED;
}

ALWAYS_INLINE Pair *add(VM *vm, Hash *hash, Pair pair, uint32_t code) {
    if (UNLIKELY(hash->iterations > 0))
        vm->upcalls.raise(vm, vm->errors.runtime, "can't add a new key into hash during iteration");
    if (UNLIKELY(hash->used == hash->capacity)) rebuild(vm, hash, (size_t)hash->count + hash->count / 2 + 1);
    exchange_barrier(vm, hash, NIL, pair.key);
    exchange_barrier(vm, hash, NIL, pair.value);
    return append_pair(hash, pair, code);
}

Pair *hash_find_or_add(VM *vm, Hash *hash, Value key, Value value) {
    uint32_t code;
    Pair *pair = find(vm, hash, key, &code);
    write_barrier(vm, hash);
    return pair ? pair : add(vm, hash, (Pair){key, value}, code);
}

inline Value hash_key_to_store(VM *vm, const Hash *hash, Value key) {
    bool could_change = !is_frozen(key) && real_class_of(vm, key) == vm->classes.string && !hash->by_identity;
    return could_change ? mark_frozen(string_copy(vm, as_string(key))) : key;
}

void hash_set(VM *vm, Hash *hash, Value key, Value value) {
    uint32_t code;
    Pair *pair = find(vm, hash, key, &code);
    if (pair) {
        exchange_barrier(vm, hash, pair->value, value);
        pair->value = value;
        return;
    }
    add(vm, hash, (Pair){hash_key_to_store(vm, hash, key), value}, code);
}

void hash_delete_pair(VM *vm, Hash *hash, Pair *pair) {
    exchange_barrier(vm, hash, pair->key, NIL);
    exchange_barrier(vm, hash, pair->value, NIL);
    pair->key = UNDEFINED;
    pair->value = fixnum_value(pair - hash->pairs + 1);
    hash->count--;
    while (hash->first < hash->used && hash->pairs[hash->first].key == UNDEFINED) hash->first++;
}

// The next walk crosses the same gap in one step, so walks take time in proportion to what is left.
uint32_t hash_skip_deleted(const Hash *hash, uint32_t position) {
    Pair *gap = &hash->pairs[position];
    while (position < hash->used && hash->pairs[position].key == UNDEFINED)
        position = as_fixnum(hash->pairs[position].value);
    gap->value = fixnum_value(position);
    return position;
}

Value hash_delete(VM *vm, Hash *hash, Value key) {
    Pair *pair = hash_find(vm, hash, key);
    if (!pair) return UNDEFINED;
    Value value = pair->value;
    hash_delete_pair(vm, hash, pair);
    return value;
}

void hash_clear(VM *vm, Hash *hash) {
    write_barrier(vm, hash);
    hash->used = hash->count = hash->first = 0;
    if (has_buckets(hash)) rebuild(vm, hash, 0);
}

void hash_replace(VM *vm, Hash *hash, const Hash *source) {
    if (hash == source) return;
    hash_clear(vm, hash);
    hash->by_identity = source->by_identity;
    if (has_buckets(source) && source->count == source->used && source->count > source->capacity / 4) {
        resize_buffer(vm, hash, source->capacity);
        memcpy(hash->pairs, source->pairs, source->used * sizeof(Pair));
        memcpy(hash_codes(hash), hash_codes(source), source->used * sizeof(uint32_t));
        memcpy(buckets_of(hash), buckets_of(source), bucket_bytes(source->capacity));
        hash->used = hash->count = source->count;
        return;
    }
    if (source->count > hash->capacity) rebuild(vm, hash, source->count);
    EACH_PAIR (pair, source) append_pair(hash, *pair, hash_codes(source)[pair - source->pairs]);
}

Hash *hash_copy(VM *vm, const Hash *source) {
    Hash *hash = hash_with_capacity(vm, source->count <= HASH_MOST_EMBEDDED ? source->count : 0);
    hash_replace(vm, hash, source);
    return hash;
}
