// Call sites: the general way to make a call from Ruby code, which also fills the site's cache and picks the
// instruction that will do the same faster next time.
#include "interp/convert.h"
#include "interp/enter.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "object/array.h"
#include "object/hash.h"

void site_release(CallSite *site) {
    if (site->initialize) site_release(site->initialize);
    cache_empty(&site->cache);
    free(site->others);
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
        call->count--;
    }
    call->has_keyword_hash = keywords != FALSE;
    if (keywords) call->base[++call->count] = keywords;
}

static Call prepare_call(VM *vm, const Insn *insn) {
    const CallInfo *info = &insn->site->call;
    Call call = {.base = vm->frame->scope.slots + insn->site->base,
                 .count = info->count,
                 .keyword_names = info->keywords,
                 .has_keyword_hash = info->flags & CALL_KEYWORD_SPLAT,
                 .block = info->block ? frame_block(vm->frame) : FALSE};
    if (info->flags & CALL_BLOCK_ARGUMENT) call.block = convert_to_block(vm, call.base[call.count + 1]);
    if (info->flags & CALL_SPLAT) spread_splat(vm, &call);
    if (call.has_keyword_hash && as_hash(call.base[call.count])->count == 0) {
        call.has_keyword_hash = false;
        call.count--;
    }
    return call;
}

static void remember(VM *vm, CallSite *site, const Class *klass, Method *method, Symbol name) {
    if (!site->cache.key) {
        if (site->others) *site->others = (OtherClasses){0};
        cache_fill(&site->cache, &caches_of(vm, name)->methods, klass->serial);
        site->method = method;
        return;
    }
    if (!site->others) site->others = memory_zeroed(1, sizeof(OtherClasses));
    uint32_t at = site->others->next++ % COUNT_OF(site->others->entries);
    site->others->entries[at].key = klass->serial;
    site->others->entries[at].method = method;
}

static bool is_direct(VM *vm, const CallSite *site, Method *method) {
    if (method->kind == METHOD_PRELUDE) method_prepare(vm, method);
    if (method->kind != METHOD_CODE) return false;
    if (!method->code->insns) code_lower(vm, method->code);
    return method->code->direct_count == site->direct_count;
}

static bool learn_field(VM *vm, CallSite *site, Value receiver) {
    if (!is_instance(receiver) || site->direct_count != (site->method->kind == METHOD_WRITER)) return false;
    int32_t position = shape_position(shape_of(vm, as_object(receiver)), site->method->field);
    site->shape = as_object(receiver)->shape;
    site->position = position;
    return position >= 0;
}

// BasicObject#initialize does nothing, so it need not be called.
static bool learn_initialize(VM *vm, CallSite *site, Class *klass) {
    Method *initialize = method_lookup(vm, klass, SYM("initialize")).method;
    if (!initialize || klass->allocate != instance_allocate || klass->kind != KIND_CLASS) return false;
    bool is_empty = initialize->builtin && initialize->home == vm->classes.basic_object && site->direct_count == 0;
    if (!(is_empty && !traces_builtins(vm)) && !is_direct(vm, site, initialize)) return false;
    if (!site->initialize) site->initialize = memory_zeroed(1, sizeof(CallSite));
    cache_empty(&site->initialize->cache);
    remember(vm, site->initialize, klass, initialize, SYM("initialize"));
    return true;
}

static InsnOp fastest_send(VM *vm, CallSite *site, Value receiver) {
    Method *method = site->method;
    if (site->others && site->others->next > 0) return INSN_send_varied;
    switch (method->kind) {
    case METHOD_BUILTIN:
        if (!builtin_takes(method->builtin, site->direct_count)) return INSN_send;
        return can_skip_frame(vm, method) ? INSN_send_leaf : INSN_send_builtin;
    case METHOD_READER: return !traces_builtins(vm) && learn_field(vm, site, receiver) ? INSN_send_reader : INSN_send;
    case METHOD_WRITER: return !traces_builtins(vm) && learn_field(vm, site, receiver) ? INSN_send_writer : INSN_send;
    case METHOD_NEW: return learn_initialize(vm, site, as_class(receiver)) ? INSN_send_new : INSN_send;
    default: return is_direct(vm, site, method) ? INSN_send_code : INSN_send;
    }
}

static void specialize(VM *vm, Insn *insn, Value receiver) {
    CallSite *site = insn->site;
    const Code *code = vm->frame->scope.code;
    if (insn->op == INSN_send_varied || insn_info(code, insn)->op != INSN_send) return;
    InsnOp op = fastest_send(vm, site, receiver);
    if (op != insn->op) insn_rewrite(vm, code, insn, op);
}

static bool is_visible(VM *vm, const CallSite *site, Lookup found) {
    switch (found.visibility) {
    case VISIBILITY_PUBLIC: return true;
    case VISIBILITY_INTERNAL: return site->call.flags & CALL_INTERNAL;
    case VISIBILITY_PRIVATE: return site->call.flags & CALL_FUNCTION;
    case VISIBILITY_PROTECTED: break;
    }
    return (site->call.flags & CALL_FUNCTION) || is_kind_of(vm, scope_self(&vm->frame->scope), found.method->owner);
}

Value call_from_site(VM *vm, Insn *insn) {
    CallSite *site = insn->site;
    Call call = prepare_call(vm, insn);
    Class *klass = class_of(vm, call.base[0]);
    Method *method = site_method(site, klass->serial);
    if (!method) {
        Lookup found = method_lookup(vm, klass, site->call.name);
        if (is_frame_block(call.base[0]) &&
            (!found.method || found.method->kind != METHOD_PROC_CALL || found.visibility)) {
            call.base[0] = block_to_proc(vm, call.base[0]);
        }
        if (!found.method || !is_visible(vm, site, found)) {
            Missing absent = site->call.flags & CALL_VARIABLE   ? MISSING_NAME
                             : site->call.flags & CALL_FUNCTION ? MISSING_FUNCTION
                                                                : MISSING_METHOD;
            return enter_missing(vm, &call, site->call.name, found.method ? missing_for(found.visibility) : absent);
        }
        method = found.method;
        // Whether a protected method can be called depends on the caller's self, which the cache knows nothing of.
        bool depends_on_self = found.visibility == VISIBILITY_PROTECTED && !(site->call.flags & CALL_FUNCTION);
        if (depends_on_self || ((site->call.flags & CALL_ON_BLOCK) && method->kind != METHOD_PROC_CALL))
            return enter_method(vm, &call, method);
        remember(vm, site, klass, method, site->call.name);
    }
    if (site->direct_count >= 0) specialize(vm, insn, call.base[0]);
    return enter_method(vm, &call, method);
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
    if (!current) vm_raise(vm, vm->errors.runtime, "super called outside of method");
    Call call = prepare_call(vm, insn);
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
    Call call = prepare_call(vm, insn);
    return enter_block(vm, &call, block, NULL);
}
