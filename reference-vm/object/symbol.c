#include "object/symbol.h"

#include "object/string.h"

static VECTOR(SymbolName *) names; // symbol N is at N - 1
static Symbol *buckets;
static size_t bucket_count;

static SymbolName freed_name = {.dynamic = true};
static VECTOR(Symbol) freed;
static size_t collectible_count;

static Symbol *bucket_for(const char *text, size_t length, uint8_t encoding, bool is_internal) {
    size_t mask = bucket_count - 1;
    for (size_t at = hash_bytes(text, length) & mask;; at = (at + 1) & mask) {
        if (!buckets[at]) return &buckets[at];
        const SymbolName *name = symbol_name(buckets[at]);
        if (name->length == length && name->encoding == encoding && name->is_internal == is_internal &&
            memcmp(name->text, text, length) == 0)
            return &buckets[at];
    }
}

static void fill_buckets(void) {
    for (Symbol symbol = 1; symbol <= names.count; symbol++) {
        const SymbolName *name = symbol_name(symbol);
        if (name != &freed_name) *bucket_for(name->text, name->length, name->encoding, name->is_internal) = symbol;
    }
}

static void grow_buckets(void) {
    size_t count = MAXIMUM(bucket_count * 4, 2048);
    Symbol *grown = memory_zeroed(count, sizeof(Symbol));
    free(buckets);
    buckets = grown;
    bucket_count = count;
    fill_buckets();
}

static Symbol intern(const char *text, size_t length, uint8_t encoding, bool is_internal) {
    if (names.count * 2 >= bucket_count) grow_buckets();
    if (bytes_are_ascii(text, length)) encoding = ENCODING_US_ASCII;
    else if (encoding == ENCODING_US_ASCII) encoding = ENCODING_BINARY;
    Symbol *bucket = bucket_for(text, length, encoding, is_internal);
    if (*bucket) return *bucket;

    SymbolName *name = memory_resize(NULL, sizeof(SymbolName) + length + 1, 1);
    *name = (SymbolName){
        .length = length, .encoding = encoding, .dynamic = true, .is_internal = is_internal, .is_collectible = true};
    memcpy(name->text, text, length);
    name->text[length] = '\0';
    if (freed.count == 0) VECTOR_PUSH(names, name);
    *bucket = freed.count > 0 ? freed.items[--freed.count] : names.count;
    names.items[*bucket - 1] = name;
    collectible_count++;
    return *bucket;
}

static Symbol keep_for_good(Symbol symbol, bool dynamic) {
    SymbolName *name = names.items[symbol - 1];
    name->dynamic &= dynamic;
    collectible_count -= name->is_collectible;
    name->is_collectible = false;
    return symbol;
}

Symbol symbol_intern_collectible(const char *text, size_t length, uint8_t encoding) {
    return intern(text, length, encoding, false);
}

Symbol symbol_intern_encoded(const char *text, size_t length, uint8_t encoding, bool dynamic) {
    return keep_for_good(intern(text, length, encoding, false), dynamic);
}

Symbol symbol_intern(const char *text, size_t length) {
    bool is_internal = length > 2 && memcmp(text, "__", 2) == 0 && memcmp(text + length - 2, "__", 2) != 0;
    return keep_for_good(intern(text, length, ENCODING_UTF_8, is_internal), false);
}

Symbol symbol_for_programs(Symbol symbol) {
    const SymbolName *name = symbol_name(symbol);
    return name->is_internal ? symbol_intern_encoded(name->text, name->length, name->encoding, false) : symbol;
}

Symbol symbol_from_text(const char *text) { return symbol_intern(text, strlen(text)); }
const SymbolName *symbol_name(Symbol symbol) { return names.items[symbol - 1]; }
Symbol symbol_last(void) { return names.count; }
bool symbol_exists(Symbol symbol) { return symbol_name(symbol) != &freed_name; }

size_t collectible_symbol_count(void) { return collectible_count; }
void symbol_mark(Symbol symbol) { names.items[symbol - 1]->is_marked = true; }

void symbols_sweep(void) {
    size_t before = collectible_count;
    for (Symbol symbol = 1; symbol <= names.count; symbol++) {
        SymbolName *name = names.items[symbol - 1];
        bool is_dead = name->is_collectible && !name->is_marked;
        name->is_marked = false;
        if (!is_dead) continue;
        free(name);
        names.items[symbol - 1] = &freed_name;
        VECTOR_PUSH(freed, symbol);
        collectible_count--;
    }
    if (collectible_count == before) return;
    memset(buckets, 0, bucket_count * sizeof(Symbol));
    fill_buckets();
}
