// Instructions as they are executed. Private to the interpreter.
//
// A Code is lowered to these when it first runs. They address frame slots directly, have one size, and can be rewritten
// in place: to suit what a cache has learned, to stop at trace events, or to give up a shortcut.
#pragma once

#include "insns.gen.h"
#include "interp/trace.h"

enum { MOST_DIRECT_KEYWORDS = 7 };

typedef struct CallSite {
    Cache cache; // keyed by the receiver's class
    Method *method;
    CallInfo call;
    int32_t direct_count;                        // of its arguments, or -1 if they have keywords or a splat
    uint16_t base;                               // the receiver's slot
    uint16_t levels;                             // from a `yield` out to its method
    uint32_t shape;                              // of the last receiver of a reader or writer...
    uint32_t position;                           // ...and where its field was
    uint64_t super_from;                         // the serial of the method that `super` was called in
    bool has_protected;                          // some method that it has cached is
    uint8_t keyword_count;                       // of those that go straight to the cached method's slots...
    uint8_t keyword_slots[MOST_DIRECT_KEYWORDS]; // ...and those slots
    Table others;                // serial -> Method, for classes after the first; valid while the cache is filled
    struct CallSite *initialize; // of `new`
} CallSite;

typedef struct {
    Cache cache; // keyed by the cref, or by the module before `::`
    Value value;
} ConstantSite;

// The field was at `position` in objects of shape `before`. A write that added it left shape `after`.
typedef struct {
    uint32_t before, after;
} ShapeCache;

enum { SLOT_CONSTANT = -1 }; // in place of an operand's slot: it is in Insn.value

struct Insn {
    intptr_t handler; // what dispatch goes to: the code for `op`, or for `trace` when events are wanted
    uint16_t op;
    int16_t result, first, second; // slots
    union {
        Value value;
        Code *code;
        int64_t number;
        int16_t third;
        struct {
            Symbol name;
            uint32_t position;
        };
    };
    union {
        CallSite *site;
        ConstantSite *constant;
        struct GlobalName *global;
        Insn *target;
        ShapeCache shapes;
        const Op *source;
    };
};

// What is seldom needed about an instruction.
typedef struct {
    CallSite *site;
    int32_t line;
    int32_t event_line;
    uint32_t region;
    uint32_t unset; // of the first 32 stack slots, those whose values are still in a local or a constant
    uint16_t depth; // of the stack before it runs
    uint16_t events;
    uint16_t op;             // as lowered
    uint8_t operator_number; // one more than its row in operators.c, or 0
} InsnInfo;

typedef struct Lowered {
    InsnInfo *info;
    uint32_t count;
    uint32_t *labels; // positions in Code.insns
    uint32_t entry;   // the instruction with the entry event; those before it set parameters
} Lowered;

enum { ENTRY_EVENTS = EVENT_CLASS | EVENT_CALL | EVENT_B_CALL };

// A statement has ended where the next one starts, or where its method, block or class body is left.
enum { STATEMENT_ENDS = EVENT_STATEMENT | EVENT_RETURN | EVENT_B_RETURN | EVENT_END };

static inline InsnInfo *insn_info(const Code *code, const Insn *insn) {
    return &code->lowered->info[insn - code->insns];
}
static inline InsnInfo *frame_info(const Frame *frame) { return insn_info(frame->scope.code, frame->pc); }
static inline bool slot_is_unset(const InsnInfo *info, uint32_t index) {
    return index < 32 && (info->unset >> index & 1);
}

typedef struct Interpreter {
    Context main_context;
    VECTOR(Code *) lowered;       // weak
    uint64_t redefined_operators; // a bit for each row
    uint32_t armed_events; // those that code has been rewritten for: the traced ones, and any that were a moment ago
    bool hash_default_is_redefined;
    bool to_proc_is_redefined; // for Symbol
    Table globals;             // name -> GlobalName
    VECTOR(struct Global *) global_storage;
    void (*trace_sink)(VM *vm, const TraceEvent *event);
    void (*interrupt_sink)(VM *vm);
    void (*statement_sink)(VM *vm);
    void (*settling_sink)(VM *vm);
} Interpreter;

// lower.c
void code_lower(VM *vm, Code *code);
void code_release_lowered(Code *code);

// operators.c. Returns 0 unless an instruction can stand in for the call, and then its operator number.
unsigned operator_for(const CallInfo *call, InsnOp *op);

// handler.c
typedef struct {
    uint16_t constant, branch_if, branch_unless; // variants, or 0
} InsnVariants;

extern const InsnVariants insn_variants[INSN_COUNT];

void choose_handler(const Code *code, uint32_t at, uint32_t stops);
void insn_rewrite(VM *vm, const Code *code, Insn *insn, InsnOp op);

// rewrite.c
uint32_t events_to_stop_at(const VM *vm);
void code_reset(VM *vm, const Code *code); // makes each instruction what the traced events and redefinitions allow
void all_code_reset(VM *vm);
void arm_traced_events(VM *vm);  // when they have changed
void disarm_idle_events(VM *vm); // at each interrupt point

static inline bool is_armed_for_builtins(const VM *vm) {
    return vm->interpreter->armed_events & (EVENT_C_CALL | EVENT_C_RETURN);
}

// interpret.c
intptr_t insn_handler(InsnOp op);
Value interpret(VM *vm); // returns UNDEFINED to start unwinding

// site.c. These return FRAME_PUSHED or the result.
Value call_from_site(VM *vm, Insn *insn);
Value super_from_site(VM *vm, Insn *insn);
Value yield_from_site(VM *vm, Insn *insn, Value block);
void site_release(CallSite *site);

static inline bool may_call_protected(const VM *vm, const Method *method) {
    return is_kind_of(vm, scope_self(&vm->frame->scope), method->owner);
}

// The method that the site has cached for a class, or NULL.
ALWAYS_INLINE Method *site_method(const CallSite *site, uint64_t serial) {
    if (site->cache.key == serial) return site->method;
    return site->cache.key ? table_pointer(&site->others, serial) : NULL;
}

// variable_site.c
Value read_instance_variable(VM *vm, Insn *insn, Value self);
void write_instance_variable(VM *vm, Insn *insn, Value self, Value value);
Value read_constant(VM *vm, Insn *insn, Cref *cref);
Value read_scoped_constant(VM *vm, Insn *insn, Value module);

// compound.c
void expand_array(VM *vm, Value source, Value *out, int before, int after);
Value hash_from_slots(VM *vm, const Value *slots, int count);
void merge_keywords(VM *vm, Value hash, Value other, bool keeps_identity);
Value concat_strings(VM *vm, const Value *parts, int count);

// predicate.c
bool check_match(VM *vm, Value subject, Value pattern, int flags);
bool check_defined(VM *vm, DefinedKind kind, Symbol name, Value subject);

// unwind.c
Value throw_reason(VM *vm, ThrowKind kind, Value value);

// trace.c. Returns the frame's value if the instruction leaves it, and otherwise UNDEFINED.
Value fire_insn_events(VM *vm, const Insn *insn);
