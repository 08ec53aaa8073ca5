#include "object/symbol.h"

#include "object/string.h"

static VECTOR(SymbolName *) names; // symbol N is at N - 1
static Symbol *buckets;
static size_t bucket_count;

static Symbol *bucket_for(const char *text, size_t length, uint8_t encoding) {
    size_t mask = bucket_count - 1;
    for (size_t at = hash_bytes(text, length) & mask;; at = (at + 1) & mask) {
        if (!buckets[at]) return &buckets[at];
        const SymbolName *name = symbol_name(buckets[at]);
        if (name->length == length && name->encoding == encoding && memcmp(name->text, text, length) == 0)
            return &buckets[at];
    }
}

static void grow_buckets(void) {
    size_t count = MAXIMUM(bucket_count * 4, 2048);
    Symbol *grown = memory_zeroed(count, sizeof(Symbol));
    free(buckets);
    buckets = grown;
    bucket_count = count;
    for (Symbol symbol = 1; symbol <= names.count; symbol++) {
        const SymbolName *name = symbol_name(symbol);
        *bucket_for(name->text, name->length, name->encoding) = symbol;
    }
}

Symbol symbol_intern_encoded(const char *text, size_t length, uint8_t encoding, bool dynamic) {
    if (names.count * 2 >= bucket_count) grow_buckets();
    if (bytes_are_ascii(text, length)) encoding = ENCODING_US_ASCII;
    Symbol *bucket = bucket_for(text, length, encoding);
    if (*bucket) {
        names.items[*bucket - 1]->dynamic &= dynamic;
        return *bucket;
    }

    SymbolName *name = memory_resize(NULL, sizeof(SymbolName) + length + 1, 1);
    name->length = length;
    name->encoding = encoding;
    name->dynamic = dynamic;
    memcpy(name->text, text, length);
    name->text[length] = '\0';
    VECTOR_PUSH(names, name);
    return *bucket = names.count;
}

Symbol symbol_intern(const char *text, size_t length) {
    return symbol_intern_encoded(text, length, ENCODING_UTF_8, false);
}
Symbol symbol_from_text(const char *text) { return symbol_intern(text, strlen(text)); }
const SymbolName *symbol_name(Symbol symbol) { return names.items[symbol - 1]; }
Symbol symbol_last(void) { return names.count; }
