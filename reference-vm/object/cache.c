#include "object/cache.h"

void caches_init(VM *vm) { vm->method_cache = memory_zeroed(METHOD_CACHE_SIZE, sizeof(MethodCacheEntry)); }

void caches_free(VM *vm) {
    EACH_ITEM (block, vm->name_caches) free(*block);
    free(vm->name_caches.items);
    free(vm->method_cache);
}

NameCaches *caches_of(VM *vm, Symbol name) {
    while (UNLIKELY(name / NAMES_PER_BLOCK >= vm->name_caches.count)) VECTOR_PUSH(vm->name_caches, NULL);
    NameCaches **block = &vm->name_caches.items[name / NAMES_PER_BLOCK];
    if (UNLIKELY(!*block)) *block = memory_zeroed(NAMES_PER_BLOCK, sizeof(NameCaches)); // most symbols name nothing
    return known_caches(vm, name);
}

void cache_empty(Cache *cache) {
    if (cache->link) {
        *cache->link = cache->next;
        if (cache->next) cache->next->link = cache->link;
    }
    *cache = (Cache){0};
}

void cache_fill(Cache *cache, Cache **list, uint64_t key) {
    cache_empty(cache);
    *cache = (Cache){key, *list, list};
    if (cache->next) cache->next->link = &cache->next;
    *list = cache;
}

void invalidate_method_name(VM *vm, Symbol name) {
    NameCaches *caches = caches_of(vm, name);
    caches->method_version++;
    while (caches->methods) cache_empty(caches->methods);
}

void invalidate_constant_name(VM *vm, Symbol name) {
    NameCaches *caches = caches_of(vm, name);
    while (caches->constants) cache_empty(caches->constants);
}
