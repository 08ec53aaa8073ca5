// The methods that instructions stand in for. No such instruction checks whether its method was redefined: when one is,
// all lowered code is rewritten to call it.
#include "interp/insn.h"

enum { INTEGER = 1, FLOAT = 2, STRING = 4, ARRAY = 8, HASH = 16, SYMBOL = 32, SINGLETONS = 64 }; // nil, true and false
enum { NUMBERS = INTEGER | FLOAT, IMMEDIATES = NUMBERS | SYMBOL | SINGLETONS };

// With the receivers that they do it for.
static const struct {
    const char *name;
    int count;
    InsnOp op;
    int receivers;
    bool only_for_literals;
} operators[] = {
    {"+", 1, INSN_add, NUMBERS, false},
    {"-", 1, INSN_subtract, NUMBERS, false},
    {"*", 1, INSN_multiply, NUMBERS, false},
    {"/", 1, INSN_divide, NUMBERS, false},
    {"%", 1, INSN_modulo, INTEGER, false},
    {"-@", 0, INSN_negate, NUMBERS, false},
    {"<", 1, INSN_less, NUMBERS, false},
    {"<=", 1, INSN_less_or_equal, NUMBERS, false},
    {">", 1, INSN_greater, NUMBERS, false},
    {">=", 1, INSN_greater_or_equal, NUMBERS, false},
    {"<=>", 1, INSN_compare, NUMBERS, false},
    {"==", 1, INSN_equal, IMMEDIATES | STRING, false},
    {"!=", 1, INSN_not_equal, IMMEDIATES | STRING, false},
    {"===", 1, INSN_equal, IMMEDIATES | STRING, false},
    {"&", 1, INSN_bit_and, INTEGER, false},
    {"|", 1, INSN_bit_or, INTEGER, false},
    {"^", 1, INSN_bit_xor, INTEGER, false},
    {"<<", 1, INSN_shift_left, INTEGER | ARRAY | STRING, false},
    {">>", 1, INSN_shift_right, INTEGER, false},
    {"[]", 1, INSN_index, ARRAY | HASH, false},
    {"[]=", 2, INSN_set_index, ARRAY | HASH, false},
    {"size", 0, INSN_length, ARRAY | HASH, false},
    {"length", 0, INSN_length, ARRAY | HASH, false},
    {"__size", 0, INSN_length, 0, false}, // the prelude's
    {"__at", 1, INSN_index, 0, false},
    {"empty?", 0, INSN_is_empty, ARRAY | HASH | STRING, false},
    {"zero?", 0, INSN_is_zero, INTEGER, false},
    {"succ", 0, INSN_successor, INTEGER, false},
    {"!", 0, INSN_not, IMMEDIATES, false},
    {"nil?", 0, INSN_is_nil, IMMEDIATES, false},
    {"freeze", 0, INSN_freeze_literal, STRING, true},
    {"to_s", 0, INSN_to_string, INTEGER | SYMBOL, true},
    {"max", 0, INSN_extreme, ARRAY, true},
    {"min", 0, INSN_extreme, ARRAY, true},
};

static Symbol operator_names[COUNT_OF(operators)];

unsigned operator_for(const CallInfo *call, InsnOp *op) {
    if (call->block || call->keywords || (call->flags & (CALL_SPLAT | CALL_KEYWORD_SPLAT | CALL_BLOCK_ARGUMENT)))
        return 0;
    for (size_t row = 0; row < COUNT_OF(operators); row++) {
        if (operator_names[row] != call->name || operators[row].count != call->count) continue;
        *op = operators[row].op;
        return !operators[row].only_for_literals || (call->flags & CALL_FOR_LITERAL) ? row + 1 : 0;
    }
    return 0;
}

typedef struct {
    Class *klass;
    int bit;
} Receiver;

enum { RECEIVER_COUNT = 9 };

static Receiver receiver_at(const VM *vm, size_t index) {
    const CoreClasses *all = &vm->classes;
    const Receiver receivers[RECEIVER_COUNT] = {
        {all->integer, INTEGER},
        {all->float_class, FLOAT},
        {all->string, STRING},
        {all->array, ARRAY},
        {all->hash, HASH},
        {all->symbol, SYMBOL},
        {all->nil, SINGLETONS},
        {all->true_class, SINGLETONS},
        {all->false_class, SINGLETONS},
    };
    return receivers[index];
}

static bool is_original(VM *vm, Class *klass, Symbol name) {
    Lookup found = method_lookup(vm, klass, name);
    const Method *method = found.method;
    return method && method->builtin && method->original_name == name && found.visibility == VISIBILITY_PUBLIC &&
           !found.is_refined;
}

static bool is_intact(VM *vm, size_t row, Symbol name) {
    for (size_t i = 0; i < RECEIVER_COUNT; i++) {
        Receiver receiver = receiver_at(vm, i);
        if ((operators[row].receivers & receiver.bit) && !is_original(vm, receiver.klass, name)) return false;
    }
    return true;
}

// `!=` and `===` are defined in terms of `==`, and `max` and `min` in terms of `<=>`.
static bool is_spoiled(VM *vm, size_t row, Symbol name) {
    InsnOp op = operators[row].op;
    if (name == SYM("<=>") && op == INSN_extreme) return true;
    bool depends = operator_names[row] == name || (name == SYM("==") && (op == INSN_equal || op == INSN_not_equal));
    return depends && !is_intact(vm, row, name);
}

static void optimized_method_changed(VM *vm, Symbol name) {
    if (name == SYM("<=>")) vm->order_is_redefined = true;
    if (name == SYM("default")) vm->interpreter->hash_default_is_redefined = !is_original(vm, vm->classes.hash, name);
    if (name == SYM("to_proc")) vm->interpreter->to_proc_is_redefined = !is_original(vm, vm->classes.symbol, name);
    uint64_t before = vm->interpreter->redefined_operators;
    for (size_t row = 0; row < COUNT_OF(operators); row++) {
        if (is_spoiled(vm, row, name)) vm->interpreter->redefined_operators |= (uint64_t)1 << row;
    }
    if (vm->interpreter->redefined_operators != before) all_code_reset(vm);
}

void interpreter_watch_core(VM *vm) {
    for (size_t row = 0; row < COUNT_OF(operators); row++) operator_names[row] = symbol_from_text(operators[row].name);
    for (size_t i = 0; i < RECEIVER_COUNT; i++) {
        EACH_ANCESTOR (ancestor, receiver_at(vm, i).klass) ancestor->is_optimized = true;
    }
    vm->upcalls.optimized_method_changed = optimized_method_changed;
}
