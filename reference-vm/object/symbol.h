// Symbols: interned names. They are immediate values, shared by the whole process.
//
// One that only `to_sym` has made is collectible: once nothing refers to it, its name is freed and its number is used
// again. lifecycle/mortal_symbols.c looks for the references. All the others are kept for good.
//
// The VM's own names that start with two underscores, and do not end with them, are internal. A program that spells one
// gets another symbol, so it can neither call nor replace the method of that name.
#pragma once

#include "heap/value.h"

typedef struct {
    uint32_t length;
    uint8_t encoding; // an Encoding; US-ASCII whenever the name is
    bool dynamic;     // made only from strings at run time; no code mentions it
    bool is_internal;
    bool is_collectible;
    bool is_marked;
    char text[]; // ends with a NUL
} SymbolName;

// For the VM's own names, which are in UTF-8.
Symbol symbol_intern(const char *text, size_t length);
Symbol symbol_from_text(const char *text);

// For a program's.
Symbol symbol_intern_encoded(const char *text, size_t length, uint8_t encoding, bool dynamic);
Symbol symbol_for_programs(Symbol symbol); // itself, unless it is internal

const SymbolName *symbol_name(Symbol symbol);
Symbol symbol_last(void);
bool symbol_exists(Symbol symbol); // for the numbers up to that one

Symbol symbol_intern_collectible(const char *text, size_t length, uint8_t encoding);
size_t collectible_symbol_count(void);
void symbol_mark(Symbol symbol);
void symbols_sweep(void); // frees the collectible ones that were not marked since the last sweep

static inline const char *symbol_text(Symbol symbol) { return symbol_name(symbol)->text; }

// The symbol for a string literal, interned the first time that this place is reached.
#define SYM(literal)                                                                         \
    (__extension__({                                                                         \
        static Symbol cached_;                                                               \
        LIKELY(cached_) ? cached_ : (cached_ = symbol_intern(literal, sizeof(literal) - 1)); \
    }))
