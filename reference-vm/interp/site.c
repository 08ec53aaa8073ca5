// Call sites: the general way to make a call from Ruby code, which also fills the site's cache and picks the
// instruction that will do the same faster next time.
#include "interp/convert.h"
#include "interp/enter.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "object/array.h"
#include "object/edition.h"
#include "object/hash.h"
#include "object/hidden.h"
#include "scheduler/isolation.h"

enum { MOST_OTHER_CLASSES = 64 }; // then a site starts afresh, since classes may come and go

void site_release(CallSite *site) {
    if (site->initialize) site_release(site->initialize);
    cache_empty(&site->cache);
    table_free(&site->others);
    free(site);
}

// Puts the elements of the splatted Array in its place. Under ruby2_keywords, the last may be keywords in disguise.
static void spread_splat(VM *vm, Call *call) {
    Value keywords = call->has_keyword_hash ? call->base[call->count--] : FALSE;
    const Array *array = as_array(call->base[call->count--]);
    check_value_stack(vm, vm->frame, call->base + call->count + array->length + 2);
    for (size_t i = 0; i < array->length; i++) call->base[++call->count] = array->items[i];

    Value last = call->base[call->count];
    if (!keywords && array->length > 0 && is_hash(last) && as_hash(last)->is_ruby2_keywords) {
        keywords = object_value(hash_copy(vm, as_hash(last)));
        as_hash(keywords)->is_ruby2_keywords = edition_has(vm, SPLAT_KEEPS_RUBY2_KEYWORDS_FLAG);
        call->count--;
    }
    call->has_keyword_hash = keywords != FALSE;
    if (keywords) call->base[++call->count] = keywords;
}

static Value active_refinements(const VM *vm) { return vm->frame->scope.cref->refinements; }

// The body of `&:name` where refinements are in use. Its self is an Array of the name and those refinements.
static Value call_refined_symbol(VM *vm, Value self, Args args) {
    if (args.count == 0) vm_raise(vm, vm->errors.argument, "no receiver given");
    Symbol name = as_symbol(as_array(self)->items[0]);
    Lookup found = method_lookup_refined(vm, class_of(vm, args.at[0]), name, as_array(self)->items[1]);
    if (found.method && found.visibility == VISIBILITY_PUBLIC)
        return vm_call_method(vm, args.at[0], found.method, args_from(args, 1));
    return vm_call_public(vm, args.at[0], name, args_from(args, 1));
}

static bool may_be_refined(Value active, Symbol name) {
    for (size_t i = 1; i < as_array(active)->length; i++) {
        const Class *target = as_class(as_array(active)->items[i])->refined;
        if (!target || table_find(&target->refined_names, name)) return true;
    }
    return false;
}

static Value convert_under_refinements(VM *vm, Value operand) {
    static const Builtin row = {"", call_refined_symbol, ARITY(0, MANY)};
    Value active = active_refinements(vm);
    Method *to_proc = method_lookup_refined(vm, class_of(vm, operand), SYM("to_proc"), active).method;
    if (to_proc && to_proc->owner->refined) return convert_to_block(vm, vm_call_method(vm, operand, to_proc, NO_ARGS));
    Value block = convert_to_block(vm, operand);
    if (!is_symbol(block) || !may_be_refined(active, as_symbol(block))) return block;

    Method *body = method_new(vm, METHOD_BUILTIN, as_symbol(block), VISIBILITY_INTERNAL);
    body->builtin = &row;
    body->owner = body->home = vm->classes.symbol;
    Value bound = ARRAY_OF(vm, block, active);
    hide(as_object(bound));
    return proc_for_method(vm, bound, body);
}

ALWAYS_INLINE Value block_from_operand(VM *vm, Value operand) {
    if (operand == NIL) return FALSE;
    if (is_frame_block(operand) || is_proc(operand)) return operand;
    return active_refinements(vm) == NIL ? convert_to_block(vm, operand) : convert_under_refinements(vm, operand);
}

ALWAYS_INLINE void prepare_call(VM *vm, const CallSite *site, Call *call) {
    const CallInfo *info = &site->call;
    *call = (Call){.base = vm->frame->scope.slots + site->base,
                   .count = info->count,
                   .keyword_names = info->keywords,
                   .block = info->block ? frame_block(vm->frame) : FALSE};
    if (info->flags & CALL_BLOCK_ARGUMENT) call->block = block_from_operand(vm, call->base[call->count + 1]);
    if (LIKELY(!(info->flags & (CALL_SPLAT | CALL_KEYWORD_SPLAT)))) return;
    call->has_keyword_hash = info->flags & CALL_KEYWORD_SPLAT;
    if (info->flags & CALL_SPLAT) spread_splat(vm, call);
    if (call->has_keyword_hash && as_hash(call->base[call->count])->count == 0) {
        call->has_keyword_hash = false;
        call->count--;
    }
}

// `send` with a plain name, which is looked up as if it were written at the site.
static Value enter_named(VM *vm, Call *call, Method *send) {
    Value first = call->count > 0 && !call->keyword_names ? call->base[1] : NIL;
    if (call->keyword_names && call->count > (int)as_array(call->keyword_names)->length) first = call->base[1];
    if (!is_symbol(first) && !is_string(first)) return enter_method(vm, call, send);
    if (traces_builtins(vm) && edition_has(vm, SEND_AND_CALL_FIRE_EVENTS)) return enter_method(vm, call, send);

    Symbol name = is_symbol(first) ? as_symbol(first) : string_to_symbol(as_string(first));
    for (int slot = 1; slot < call->count; slot++) call->base[slot] = call->base[slot + 1];
    call->count--;
    Lookup found = method_lookup_refined(vm, class_of(vm, call->base[0]), name, active_refinements(vm));
    if (!found.method) return enter_missing(vm, call, name, MISSING_FUNCTION);
    return enter_method(vm, call, found.method);
}

static void remember(VM *vm, CallSite *site, const Class *klass, Method *method, Symbol name) {
    if (!site->cache.key || site->others.count == MOST_OTHER_CLASSES) table_free(&site->others);
    if (site->cache.key) {
        table_insert(&site->others, klass->serial)->pointer = method;
    } else {
        cache_fill(&site->cache, &caches_of(vm, name)->methods, klass->serial);
        site->method = method;
    }
}

// Notes where each keyword goes, if the method takes them all by name and needs no other.
static bool learn_keywords(CallSite *site, const Code *code) {
    const Array *names = as_array(site->call.keywords);
    const Parameters *parameters = &code->parameters;
    int positional = site->call.count - (int)names->length;
    if (names->length > MOST_DIRECT_KEYWORDS || keyword_rest_slot(parameters) > UINT8_MAX || parameters->post > 0)
        return false;
    if (positional < parameters->required || positional > parameters->required + parameters->optional) return false;
    unsigned found = 0; // a bit for each of the names
    for (int slot = keyword_slot(parameters); slot < keyword_rest_slot(parameters); slot++) {
        const Local *keyword = &code->locals.items[slot];
        size_t at = 0;
        while (at < names->length && names->items[at] != symbol_value(keyword->name)) at++;
        if (at == names->length && keyword->is_required_keyword) return false;
        if (at == names->length) continue;
        if (found >> at & 1) return false; // a name that starts with `_` may be declared twice
        site->keyword_slots[at] = slot;
        found |= 1U << at;
    }
    site->keyword_count = __builtin_popcount(found);
    return site->keyword_count == names->length;
}

static bool is_direct(VM *vm, CallSite *site, Method *method) {
    method_prepare(vm, method);
    if (method->kind != METHOD_CODE) return false;
    if (!method->code->insns) code_lower(vm, method->code);
    return site->call.keywords ? learn_keywords(site, method->code)
                               : range_has(method->code->as_method, site->direct_count);
}

static bool learn_field(VM *vm, CallSite *site, Value receiver) {
    if (has_guarded_fields(vm, receiver)) return false;
    if (!is_instance(receiver) || site->direct_count != (site->method->kind == METHOD_WRITER)) return false;
    int32_t position = cacheable_position(vm, as_object(receiver), site->method->field);
    site->shape = as_object(receiver)->shape;
    site->position = position;
    return position >= 0;
}

// BasicObject#initialize does nothing, so it need not be called.
static bool learn_initialize(VM *vm, CallSite *site, Class *klass) {
    Method *initialize = method_lookup(vm, klass, SYM("initialize")).method;
    if (!initialize || klass->allocate != instance_allocate || klass->kind != KIND_CLASS) return false;
    bool is_empty = initialize->builtin && initialize->home == vm->classes.basic_object &&
                    initialize->original_name == SYM("initialize") && site->direct_count == 0;
    if (!(is_empty && !is_armed_for_builtins(vm)) && !is_direct(vm, site, initialize)) return false;
    if (!site->initialize) site->initialize = memory_zeroed(1, sizeof(CallSite));
    cache_empty(&site->initialize->cache);
    remember(vm, site->initialize, klass, initialize, SYM("initialize"));
    return true;
}

static InsnOp fastest_send(VM *vm, CallSite *site, Value receiver) {
    Method *method = site->method;
    if (site->call.flags & (CALL_SPLAT | CALL_KEYWORD_SPLAT | CALL_BLOCK_ARGUMENT)) return INSN_send_varied;
    switch (method->kind) {
    case METHOD_BUILTIN:
        if (!builtin_takes(method->builtin, site->direct_count)) return INSN_send_varied;
        return method->builtin->is_leaf && !is_armed_for_builtins(vm) ? INSN_send_leaf : INSN_send_builtin;
    case METHOD_READER:
        return !is_armed_for_builtins(vm) && learn_field(vm, site, receiver) ? INSN_send_reader : INSN_send_varied;
    case METHOD_WRITER:
        return !is_armed_for_builtins(vm) && learn_field(vm, site, receiver) ? INSN_send_writer : INSN_send_varied;
    case METHOD_PROC_CALL:
        return !is_armed_for_builtins(vm) && site->direct_count >= 0 ? INSN_send_call : INSN_send_varied;
    case METHOD_PROC: return INSN_send_defined;
    case METHOD_NEW: return learn_initialize(vm, site, as_class(receiver)) ? INSN_send_new : INSN_send_varied;
    default:
        return !is_direct(vm, site, method) ? INSN_send_varied
               : site->call.keywords        ? INSN_send_keywords
                                            : INSN_send_code;
    }
}

// A site suits itself to its first class. It ends up as send_varied when nothing quicker will do, and stays so until
// its cache is filled anew.
static void specialize(VM *vm, Insn *insn, Value receiver) {
    const Code *code = vm->frame->scope.code;
    CallSite *site = insn->site;
    if (insn_info(code, insn)->op != INSN_send) return;
    InsnOp op = insn->op;
    if (site->has_protected) op = INSN_send_protected;
    else if (class_of(vm, receiver)->serial == site->cache.key) op = fastest_send(vm, site, receiver);
    else if (op == INSN_send) op = INSN_send_varied;
    if (op != insn->op) insn_rewrite(vm, code, insn, op);
}

static bool is_visible(VM *vm, const CallSite *site, Lookup found) {
    switch (found.visibility) {
    case VISIBILITY_PUBLIC:
    case VISIBILITY_INTERNAL: return true;
    case VISIBILITY_PRIVATE: return site->call.flags & CALL_FUNCTION;
    case VISIBILITY_PROTECTED: break;
    }
    return (site->call.flags & CALL_FUNCTION) || may_call_protected(vm, found.method);
}

static NEVER_INLINE Value look_up_and_call(VM *vm, Insn *insn, Call *call, Class *klass) {
    CallSite *site = insn->site;
    uint16_t flags = site->call.flags;
    Lookup found = method_lookup_refined(vm, klass, site->call.name, active_refinements(vm));
    Method *method = found.method;
    bool calls_proc = method && method->kind == METHOD_PROC_CALL && found.visibility == VISIBILITY_PUBLIC;
    if (is_frame_block(call->base[0]) && !calls_proc) call->base[0] = block_to_proc(vm, call->base[0]);
    if (!method || !is_visible(vm, site, found)) {
        Missing absent = flags & CALL_VARIABLE   ? MISSING_NAME
                         : flags & CALL_FUNCTION ? MISSING_FUNCTION
                                                 : MISSING_METHOD;
        return enter_missing(vm, call, site->call.name, method ? missing_for(found.visibility) : absent);
    }
    // The cache knows nothing of the caller's refinements, and an operator does not check the caller's self.
    bool is_protected = found.visibility == VISIBILITY_PROTECTED && !(flags & CALL_FUNCTION);
    bool depends_on_caller = (is_protected && frame_info(vm->frame)->op != INSN_send) ||
                             (found.is_refined && !vm->frame->scope.code->is_builtin);
    if (!depends_on_caller && (calls_proc || !(flags & CALL_ON_BLOCK))) {
        site->has_protected |= is_protected;
        remember(vm, site, klass, method, site->call.name);
        specialize(vm, insn, call->base[0]);
    }
    return method->kind == METHOD_SEND ? enter_named(vm, call, method) : enter_method(vm, call, method);
}

Value call_from_site(VM *vm, Insn *insn) {
    CallSite *site = insn->site;
    Call call;
    prepare_call(vm, site, &call);
    Class *klass = class_of(vm, call.base[0]);
    Method *method = site_method(site, klass->serial);
    if (!method || (site->has_protected && !may_call_protected(vm, method)))
        return look_up_and_call(vm, insn, &call, klass);
    if (insn->op != INSN_send_varied) specialize(vm, insn, call.base[0]);
    return method->kind == METHOD_SEND ? enter_named(vm, &call, method) : enter_method(vm, &call, method);
}

static void check_super(VM *vm, const CallSite *site, Value self) {
    Scope *scope = &vm->frame->scope;
    Class *home = scope->method->home;
    if (home->kind != KIND_MODULE && !is_kind_of(vm, self, home)) {
        vm_raise(vm, vm->errors.type, "self has wrong type to call super in this context: %s (expected %s)",
                 class_text(vm, real_class_of(vm, self)), class_text(vm, home));
    }
    if ((site->call.flags & CALL_IMPLICIT_SUPER) && scope->method->kind == METHOD_PROC) {
        vm_raise(vm, vm->errors.runtime,
                 "implicit argument passing of super from method defined by define_method() is not "
                 "supported. Specify all arguments explicitly.");
    }
}

Value super_from_site(VM *vm, Insn *insn) {
    CallSite *site = insn->site;
    const Method *current = vm->frame->scope.method;
    if (!current) vm_raise(vm, vm->errors.no_method, "super called outside of method");
    Call call;
    prepare_call(vm, site, &call);
    Class *klass = class_of(vm, call.base[0]);
    if (site->super_from != current->serial) cache_empty(&site->cache);
    Method *method = site_method(site, klass->serial);
    if (!method) {
        check_super(vm, site, call.base[0]);
        method = method_lookup_super(vm, klass, current).method;
        if (!method) return enter_missing(vm, &call, current->original_name, MISSING_SUPER);
        site->super_from = current->serial;
        remember(vm, site, klass, method, current->original_name);
    }
    return enter_method(vm, &call, method);
}

Value yield_from_site(VM *vm, Insn *insn, Value block) {
    if (!block) raise_no_block(vm);
    Call call;
    prepare_call(vm, insn->site, &call);
    return enter_block(vm, &call, block, NULL);
}
