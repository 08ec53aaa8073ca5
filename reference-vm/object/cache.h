// Inline caches, and their invalidation by name.
//
// A filled cache is on the list of the method or constant name that it looked up. A change to that name empties them
// all, so a hit needs only one comparison. Keys are serial numbers, which unlike addresses are never reused; that is
// why a cache need not keep anything alive.
#pragma once

#include "object/vm.h"

typedef struct Cache {
    uint64_t key; // 0 when empty
    struct Cache *next;
    struct Cache **link; // what points to this cache, or NULL when it is on no list
} Cache;

typedef struct NameCaches {
    Cache *methods;
    Cache *constants;
    uint32_t method_version; // for the VM-wide method cache
} NameCaches;

// Backs the inline caches. A NULL method records that there is none.
typedef struct MethodCacheEntry {
    uint64_t serial;
    Symbol name;
    uint32_t version;
    Method *method;
    uint8_t visibility;
    bool is_refined;
} MethodCacheEntry;

enum { METHOD_CACHE_SIZE = 1024 };

void caches_init(VM *vm);
void caches_free(VM *vm);

// Lists point back into their heads, so heads live in blocks that never move.
enum { NAMES_PER_BLOCK = 128 };

NameCaches *caches_of(VM *vm, Symbol name);

// The same for a name that caches_of() has been asked about.
static inline NameCaches *known_caches(const VM *vm, Symbol name) {
    return &vm->name_caches.items[name / NAMES_PER_BLOCK][name % NAMES_PER_BLOCK];
}

void cache_fill(Cache *cache, Cache **list, uint64_t key);
void cache_empty(Cache *cache);

void invalidate_method_name(VM *vm, Symbol name);
void invalidate_constant_name(VM *vm, Symbol name);
