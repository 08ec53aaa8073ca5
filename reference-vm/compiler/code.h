// Compiled code: one sequence of stack operations for each file, class body, method and block.
#pragma once

#include "object/vm.h"

typedef enum {
#define OP(name, pops, pushes) OP_##name,
#include "compiler/ops.def"
#undef OP
} Opcode;

typedef enum {
    EVENT_LINE = 1 << 0,
    EVENT_CLASS = 1 << 1,
    EVENT_END = 1 << 2,
    EVENT_CALL = 1 << 3,
    EVENT_RETURN = 1 << 4,
    EVENT_C_CALL = 1 << 5,
    EVENT_C_RETURN = 1 << 6,
    EVENT_RAISE = 1 << 7,
    EVENT_B_CALL = 1 << 8,
    EVENT_B_RETURN = 1 << 9,
    EVENT_THREAD_BEGIN = 1 << 10,
    EVENT_THREAD_END = 1 << 11,
    EVENT_FIBER_SWITCH = 1 << 12,
    EVENT_SCRIPT_COMPILED = 1 << 13,
    EVENT_RESCUE = 1 << 14,
    EVENT_STATEMENT = 1 << 15, // not for tracers: reference counting settles here, and only then is it compiled in
} Event;

typedef enum { SPECIAL_CORE = 1, SPECIAL_CONSTANT_BASE = 3 } SpecialObject;
typedef enum { THROW_AGAIN, THROW_RETURN, THROW_BREAK } ThrowKind;
enum { DEFINE_CLASS, DEFINE_SINGLETON, DEFINE_MODULE, DEFINE_KIND_MASK = 7, DEFINE_SCOPED = 8, DEFINE_SUPERCLASS = 16 };
enum { MATCH_RESCUE = 1, MATCH_ANY_OF = 2, MATCH_TRUTH = 4 }; // MATCH_TRUTH: a `when` with no subject

typedef enum {
    DEFINED_INSTANCE_VARIABLE,
    DEFINED_GLOBAL,
    DEFINED_CLASS_VARIABLE,
    DEFINED_CONSTANT,
    DEFINED_SCOPED_CONSTANT,
    DEFINED_FUNCTION,
    DEFINED_METHOD,
    DEFINED_YIELD,
    DEFINED_SUPER,
} DefinedKind;

// Why a pattern did not match.
typedef enum {
    MISMATCH_VALUE,
    MISMATCH_GUARD,
    MISMATCH_NO_DECONSTRUCT,
    MISMATCH_NO_DECONSTRUCT_KEYS,
    MISMATCH_LENGTH,
    MISMATCH_TOO_SHORT,
    MISMATCH_NOT_FOUND,
    MISMATCH_KEY,
    MISMATCH_NOT_EMPTY,
    MISMATCH_MORE_KEYS,
} Mismatch;

enum {
    CALL_SPLAT = 1 << 0,          // the last positional argument is an Array of arguments
    CALL_KEYWORD_SPLAT = 1 << 1,  // the last argument is a fresh Hash of keywords
    CALL_BLOCK_ARGUMENT = 1 << 2, // `&value` follows the arguments
    CALL_FUNCTION = 1 << 3,       // no receiver, or `self`: private methods can be called
    CALL_VARIABLE = 1 << 4,       // a bare name, which might have been meant as a variable
    CALL_SUPER = 1 << 5,
    CALL_IMPLICIT_SUPER = 1 << 6,
    CALL_FOR_LITERAL = 1 << 7, // the `to_s` of an interpolated value, or the `freeze` of a string literal
    CALL_ON_BLOCK = 1 << 8,    // the receiver is a block parameter that may not be a Proc yet
};

typedef struct {
    Symbol name;
    uint16_t count; // of arguments on the stack, keyword values included
    uint16_t flags;
    Value keywords; // an Array that names the last arguments, or FALSE
    Code *block;
} CallInfo;

typedef struct {
    uint8_t opcode;
    uint16_t events; // fire just before it runs
    int32_t line;
    uint32_t region;
    int32_t depth; // of the stack before it runs
    int32_t pops, pushes;
    union {
        int32_t a, copies, is_keywords, before, flags, kind, otherwise; // ops.def says which an operation has
    };
    union {
        int32_t b, after;
    };
    Value value;
    union {
        Code *code;
        CallInfo *call;
    };
} Op;

typedef enum {
    REGION_RESCUE,
    REGION_ENSURE,
    REGION_HANDLING, // a rescue or ensure clause: what it handles is on the stack, and is `$!` if it is an exception
} RegionKind;

// The catch table. Regions nest, and each operation names its innermost one. Region 0 is the whole sequence.
typedef struct {
    RegionKind kind;
    uint32_t outer;
    int32_t depth;   // the handler starts with this many values on the stack, and then the reason for unwinding
    int32_t handler; // a label
} Region;

// Parameters take the slots after self, in the order of these fields.
typedef struct {
    uint16_t required, optional;
    bool rest;
    uint16_t post, keywords;
    bool keyword_rest, block;

    bool refuses_keywords; // **nil
    bool trailing_comma;   // |a,|
    bool block_is_read;    // otherwise the block parameter is only passed on, called or tested, and needs no Proc
    bool ruby2_keywords;
    bool packs; // `|item, *__all|` in builtin code; see prelude/README.md
} Parameters;

static inline int rest_slot(const Parameters *all) { return 1 + all->required + all->optional; }
static inline int post_slot(const Parameters *all) { return rest_slot(all) + all->rest; }
static inline int keyword_slot(const Parameters *all) { return post_slot(all) + all->post; }
static inline int keyword_rest_slot(const Parameters *all) { return keyword_slot(all) + all->keywords; }
static inline int block_slot(const Parameters *all) { return keyword_rest_slot(all) + all->keyword_rest; }

typedef struct {
    Symbol name; // 0 for self and for slots that the compiler made up
    bool is_required_keyword;
    bool is_set_by_block;
    enum __attribute__((packed)) { NO_DEFAULT, DEFAULT_TO_COMPILE, DEFAULT_COMPILED } default_value;
} Local;

typedef enum { CODE_TOP, CODE_MAIN, CODE_EVAL, CODE_CLASS, CODE_METHOD, CODE_BLOCK } CodeKind;

// From `fewest` to `fewest + spare - 1`, so all zeroes is no count at all.
typedef struct {
    uint32_t fewest, spare;
} CountRange;

static inline bool range_has(CountRange range, int count) { return (uint32_t)count - range.fewest < range.spare; }

enum { CODE_MOST_SLOTS = 30000 }; // locals and stack together

struct Code {
    Object object;

    // The interpreter's, set when the code first runs.
    struct Insn *insns;
    Value *fresh_locals; // what each holds until it is set: UNDEFINED for a parameter that may be left out, or nil
    CountRange as_method, as_proc; // with so many plain arguments, a call needs no binding
    uint32_t slot_count;
    struct Lowered *lowered;

    VECTOR(Local) locals; // slot 0 is self
    Parameters parameters;
    CodeKind kind;
    bool is_builtin; // of the prelude or of lib/, which pass for C in backtraces and traces
    bool is_prelude;
    Symbol label; // `name`, `<class:Name>`, `<main>`; 0 for a block
    Code *parent; // the code around it
    Value path;
    Value real_path; // NIL for eval and -e
    int32_t first_line, first_column, last_line, last_column;
    uint32_t line_count; // of the whole source, in its outermost code

    VECTOR(Op) ops;
    VECTOR(uint32_t) labels; // positions in ops
    VECTOR(Region) regions;
    int32_t deepest;
};

Code *code_new(VM *vm, CodeKind kind, Symbol label, Code *parent);
void code_visit(Visitor *visitor, Object *object);
void code_release(Code *code);

// Whether it can use the variables of its parent.
static inline bool code_sees_parent(const Code *code) {
    return code->parent && (code->kind == CODE_BLOCK || code->kind == CODE_EVAL || code->kind == CODE_MAIN);
}

// The method, class body or file that a block or an eval belongs to.
static inline Code *code_home(Code *code) {
    while (code_sees_parent(code)) code = code->parent;
    return code;
}

int code_find_local(const Code *code, Symbol name); // the slot, or 0
int code_add_local(Code *code, Symbol name);
bool is_local_name(Symbol name); // as opposed to `*`, `&` and the like

static inline bool op_is_call(const Op *op) {
    return op->opcode == OP_send || op->opcode == OP_invokesuper || op->opcode == OP_invokeblock;
}

// The body that the operation defines or passes as a block, or NULL.
static inline Code *op_child(const Op *op) { return op_is_call(op) ? op->call->block : op->code; }

// The event that leaving the code fires, or 0.
Event code_exit_event(const Code *code);
