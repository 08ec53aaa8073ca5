// Values: one tagged word each.
//
//   ...xxxxxxx1  a 63-bit integer (fixnum)
//   ...xxxxxx10  a double of ordinary magnitude (flonum)
//   ...00001100  a symbol
//   ...00011100  a block that still lives in its caller's frame; never seen by a program
//   ...xxxxx000  a pointer to an object, or FALSE
#pragma once

#include "support/common.h"

typedef uint64_t Value;
typedef uint32_t Symbol; // 0 is no symbol
typedef struct Class Class;

#define FALSE ((Value)0x00)
#define NIL ((Value)0x04)
#define TRUE ((Value)0x14)
#define UNDEFINED ((Value)0x24) // "no value", for the VM's own use

enum { SYMBOL_TAG = 0x0c, FRAME_BLOCK_TAG = 0x1c };

typedef enum {
    TYPE_FREE,
    TYPE_STRING,
    TYPE_ARRAY,
    TYPE_HASH,
    TYPE_FLOAT,
    TYPE_BIGINT,
    // The VM's own objects, which have no class.
    TYPE_METHOD,
    TYPE_CREF,
    TYPE_CODE,
    TYPE_ENV,
    TYPE_JUMP,
    // These start with an Instance, so they hold their own instance variables.
    TYPE_INSTANCE,
    TYPE_CLASS,
    TYPE_PROC,
    TYPE_DATA,
    TYPE_COUNT
} Type;

enum {
    OBJECT_FROZEN = 1 << 0,
    OBJECT_HAS_ID = 1 << 1,
    OBJECT_HAS_FINALIZER = 1 << 2,
    OBJECT_HAS_SIDE_FIELDS = 1 << 3, // its instance variables are in the VM's side table
    OBJECT_OWNS_BUFFER = 1 << 4,     // its contents have outgrown the object and are in malloc's memory
    OBJECT_HIDDEN = 1 << 5,          // each_object skips it
    OBJECT_SHAREABLE = 1 << 6,
};

typedef struct Object {
    uint8_t type;
    uint8_t gc; // the collector's
    uint8_t flags;
    uint8_t extra;  // the embedded room of an Array or an Instance; a String's own flags
    uint32_t shape; // of an Instance; an Array keeps its length here
    Class *klass;
} Object;

static inline bool is_truthy(Value value) { return (value & ~NIL) != 0; }
static inline Value boolean_value(bool truth) { return truth ? TRUE : FALSE; }

static inline bool is_object(Value value) { return (value & 7) == 0 && value != FALSE; }
static inline void *as_pointer(Value value) { return (void *)value; }
static inline Object *as_object(Value value) { return as_pointer(value); }
static inline Value object_value(const void *object) { return (Value)object; }
static inline Value object_or_nil(const void *object) { return object ? object_value(object) : NIL; }
static inline bool has_type(Value value, Type type) { return is_object(value) && as_object(value)->type == type; }

#define FIXNUM_MAX (INT64_MAX >> 1)
#define FIXNUM_MIN (INT64_MIN >> 1)

static inline bool is_fixnum(Value value) { return value & 1; }
static inline bool both_fixnums(Value left, Value right) { return left & right & 1; }
static inline bool fits_fixnum(int64_t number) { return number >= FIXNUM_MIN && number <= FIXNUM_MAX; }
static inline int64_t as_fixnum(Value value) { return (int64_t)value >> 1; }
static inline Value fixnum_value(int64_t number) { return (Value)number << 1 | 1; }

static inline bool is_symbol(Value value) { return (value & 0xff) == SYMBOL_TAG; }
static inline Symbol as_symbol(Value value) { return (Symbol)(value >> 8); }
static inline Value symbol_value(Symbol symbol) { return (Value)symbol << 8 | SYMBOL_TAG; }

// Doubles from 2**-255 to 2**257 have exponents that start 011 or 100. Adding the bias turns both into 10x, and a
// rotation brings that 10 down to be the tag. The smallest such double gives up its place to +0.0.
#define FLONUM_BIAS ((uint64_t)1 << 60)
#define FLONUM_ZERO ((Value)2)

static inline bool is_flonum(Value value) { return (value & 3) == 2; }
static inline bool both_flonums(Value left, Value right) { return (((left ^ 2) | (right ^ 2)) & 3) == 0; }

static inline double as_flonum(Value value) {
    if (UNLIKELY(value == FLONUM_ZERO)) return 0.0;
    uint64_t bits = (value >> 3 | value << 61) - FLONUM_BIAS;
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static inline bool flonum_encode(double number, Value *value) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    uint64_t biased = bits + FLONUM_BIAS;
    *value = biased << 3 | biased >> 61;
    if (LIKELY(is_flonum(*value) && *value != FLONUM_ZERO)) return true;
    *value = FLONUM_ZERO;
    return bits == 0;
}
