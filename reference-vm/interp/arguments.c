// Binds a call's arguments to parameters, in place on the value stack.
#include "interp/backtrace.h"
#include "interp/convert.h"
#include "interp/enter.h"
#include "interp/error.h"
#include "object/array.h"
#include "object/edition.h"
#include "object/hash.h"
#include "object/string.h"

typedef struct {
    VM *vm;
    Call *call;
    Code *code;
    Method *method;
} Binder;

// The keywords that were passed: named values that wait above the parameters' slots, or a Hash.
typedef struct {
    const Array *names;
    Value *values;
    Hash *hash;
} Keywords;

void gather_keywords(VM *vm, Call *call) {
    if (!call->keyword_names) return;
    const Array *names = as_array(call->keyword_names);
    Value *values = call->base + 1 + call->count - names->length;
    Hash *hash = hash_with_capacity(vm, names->length);
    for (size_t i = 0; i < names->length; i++) hash_set(vm, hash, names->items[i], values[i]);
    values[0] = object_value(hash);
    call->count -= (int)names->length - 1;
    call->keyword_names = FALSE;
    call->has_keyword_hash = true;
}

// The error is reported from the line that defines the parameters.
static NORETURN void refuse(const Binder *binder, Value message) {
    Value error = error_new(binder->vm, binder->vm->errors.argument, message);
    error_set_locations(binder->vm, error, backtrace_entering(binder->vm, binder->code, binder->method));
    raise_error(binder->vm, error);
}

static NORETURN void refuse_keywords(const Binder *binder, const char *problem, Array *names) {
    VM *vm = binder->vm;
    vm_keep(vm, object_value(binder->code));
    vm_keep(vm, object_value(binder->method));
    refuse(binder, keywords_message(vm, problem, names));
}

// The required keywords that have no value in `slots`, or all of them.
static Array *missing_keywords(const Binder *binder, const Value *slots) {
    const Parameters *parameters = &binder->code->parameters;
    Array *names = array_new(binder->vm);
    for (int slot = keyword_slot(parameters); slot < keyword_rest_slot(parameters); slot++) {
        const Local *local = &binder->code->locals.items[slot];
        if (local->is_required_keyword && (!slots || slots[slot] == UNDEFINED))
            array_push(binder->vm, names, symbol_value(local->name));
    }
    return names;
}

static NORETURN void refuse_count(const Binder *binder, bool has_keywords) {
    VM *vm = binder->vm;
    const Parameters *parameters = &binder->code->parameters;
    int minimum = parameters->required + parameters->post;
    Value message =
        arity_message(vm, binder->call->count, minimum, parameters->rest ? MANY : minimum + parameters->optional);
    const Array *required = missing_keywords(binder, NULL);
    if (required->length > 0 && !has_keywords) {
        string_set_length(as_string(message), as_string(message)->length - 1);
        string_append_text(vm, as_string(message), required->length > 1 ? "; required keywords" : "; required keyword");
        for (size_t i = 0; i < required->length; i++)
            string_append_format(vm, as_string(message), "%c %s", i > 0 ? ',' : ':',
                                 symbol_text(as_symbol(required->items[i])));
        string_append_text(vm, as_string(message), ")");
    }
    refuse(binder, message);
}

// Keywords that the callee does not take as such become its last positional argument.
static Keywords take_keywords(const Binder *binder) {
    Call *call = binder->call;
    const Parameters *parameters = &binder->code->parameters;
    if (!has_keywords(call)) return (Keywords){0};
    if (parameters->refuses_keywords) refuse(binder, string_from_text(binder->vm, "no keywords accepted"));
    if (!parameters->keywords && !parameters->keyword_rest) {
        gather_keywords(binder->vm, call);
        if (parameters->ruby2_keywords) as_hash(call->base[call->count])->is_ruby2_keywords = true;
        return (Keywords){0};
    }
    if (call->has_keyword_hash) return (Keywords){.hash = as_hash(call->base[call->count--])};

    const Array *names = as_array(call->keyword_names);
    Value *waiting = call->base + MAXIMUM(call->count + 1, block_slot(parameters) + 1);
    check_value_stack(binder->vm, binder->vm->frame, waiting + names->length);
    call->count -= (int)names->length;
    for (size_t i = 0; i < names->length; i++) waiting[i] = call->base[1 + call->count + i];
    return (Keywords){.names = names, .values = waiting};
}

bool spreads_one_array(const VM *vm, const Parameters *parameters) {
    if (parameters->required + parameters->post == 0) return parameters->optional > 1;
    int named = parameters->required + parameters->optional + parameters->post;
    bool has_more = parameters->rest || ((parameters->keywords || parameters->keyword_rest) &&
                                         edition_has(vm, KEYWORDS_MAKE_PROC_SPREAD_ARRAY));
    return named > 1 || parameters->trailing_comma || (named == 1 && has_more);
}

// A proc with several parameters that is given one Array takes its elements. Returns where the arguments are now.
static const Value *spread_one_array(const Binder *binder) {
    VM *vm = binder->vm;
    Call *call = binder->call;
    Value array = call->base[1];
    if (!is_array(array)) {
        Frame *holder = push_native_frame(vm, NULL, call->base, 2, call->block);
        array = try_array(vm, array);
        vm->frame = frame_caller(holder);
    }
    if (array == NIL) return call->base + 1;
    call->count = (int)as_array(array)->length;
    return as_array(array)->items;
}

// `given` may be the slots themselves. An optional parameter that gets no value is UNDEFINED until its default is set.
static void bind_positional(const Binder *binder, const Value *given) {
    const Parameters *parameters = &binder->code->parameters;
    Value *slots = binder->call->base;
    int count = binder->call->count;
    int required = MINIMUM(count, parameters->required);
    int post = MINIMUM(count - required, parameters->post);
    int optional = MINIMUM(count - required - post, parameters->optional);
    int leading = required + optional;
    int rest = parameters->rest ? count - leading - post : 0;

    Value rest_array = parameters->rest ? array_from(binder->vm, given + leading, rest) : NIL;
    if (post > 0) memmove(slots + post_slot(parameters), given + leading + rest, post * sizeof(Value));
    for (int i = 0; i < leading; i++) slots[1 + i] = given[i];
    for (int i = required; i < parameters->required; i++) slots[1 + i] = NIL;
    for (int i = optional; i < parameters->optional; i++) slots[1 + parameters->required + i] = UNDEFINED;
    for (int i = post; i < parameters->post; i++) slots[post_slot(parameters) + i] = NIL;
    if (parameters->rest) slots[rest_slot(parameters)] = rest_array;
}

static bool bind_keyword(const Binder *binder, Value name, Value value) {
    const Parameters *parameters = &binder->code->parameters;
    for (int slot = keyword_slot(parameters); slot < keyword_rest_slot(parameters); slot++) {
        if (symbol_value(binder->code->locals.items[slot].name) != name) continue;
        binder->call->base[slot] = value;
        return true;
    }
    return false;
}

static void bind_keywords(const Binder *binder, Keywords keywords) {
    VM *vm = binder->vm;
    const Parameters *parameters = &binder->code->parameters;
    Value *slots = binder->call->base;
    for (int slot = keyword_slot(parameters); slot < keyword_rest_slot(parameters); slot++) slots[slot] = UNDEFINED;

    Hash *others = keywords.hash;
    if (others) {
        EACH_PAIR (pair, others) {
            if (bind_keyword(binder, pair->key, pair->value)) hash_delete_pair(vm, others, pair);
        }
    }
    for (size_t i = 0; keywords.names && i < keywords.names->length; i++) {
        if (bind_keyword(binder, keywords.names->items[i], keywords.values[i])) continue;
        if (!others) others = hash_new(vm);
        hash_set(vm, others, keywords.names->items[i], keywords.values[i]);
    }
    for (int slot = keyword_slot(parameters); slot < keyword_rest_slot(parameters); slot++) {
        if (slots[slot] == UNDEFINED && binder->code->locals.items[slot].is_required_keyword) {
            refuse_keywords(binder, "missing", missing_keywords(binder, slots));
        }
    }
    if (parameters->keyword_rest) {
        if (!others) others = hash_new(vm);
        others->is_ruby2_keywords = false;
        slots[keyword_rest_slot(parameters)] = object_value(others);
    } else if (others && others->count > 0) {
        Array *unknown = array_new(vm);
        EACH_PAIR (pair, others) array_push(vm, unknown, pair->key);
        refuse_keywords(binder, "unknown", unknown);
    }
}

int bind_arguments(VM *vm, Call *call, Code *code, Method *method, bool loosely) {
    if (code->parameters.packs) {
        gather_keywords(vm, call);
        return pack_arguments(vm, call->base, call->count);
    }
    const Binder binder = {vm, call, code, method};
    const Parameters *parameters = &code->parameters;
    int before_rest = rest_slot(parameters) - 1;
    if (parameters->rest && code->as_method.spare && call->count > MAXIMUM(before_rest, loosely) &&
        !has_keywords(call)) {
        call->base[1 + before_rest] = array_from(vm, call->base + 1 + before_rest, call->count - before_rest);
        return 1 + before_rest; // the rest is all that needs binding
    }
    check_value_stack(vm, vm->frame, call->base + block_slot(parameters) + 1);

    bool had_keywords = has_keywords(call);
    Keywords keywords = take_keywords(&binder);
    const Value *given = call->base + 1;
    int minimum = parameters->required + parameters->post;
    if (loosely) {
        if (call->count == 1 && !had_keywords && spreads_one_array(vm, parameters)) given = spread_one_array(&binder);
    } else if (call->count < minimum || (call->count > minimum + parameters->optional && !parameters->rest)) {
        refuse_count(&binder, keywords.names || keywords.hash);
    }
    bind_positional(&binder, given);
    if (parameters->keywords || parameters->keyword_rest) bind_keywords(&binder, keywords);
    return block_slot(parameters) - 1;
}
