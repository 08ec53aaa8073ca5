#include "scheduler/isolation.h"

#include "interp/error.h"
#include "interp/variable.h"
#include "object/string.h"
#include "scheduler/thread.h"

// The globals of which each Ractor has its own. A Ractor that is not running keeps their values in its field `globals`.
static const struct {
    const char *name;
    const char *first_value; // a constant; without one it starts with its creator's value
} own_globals[] = {{"$stdin", "STDIN"}, {"$stdout", "STDOUT"}, {"$stderr", "STDERR"}, {"$DEBUG", NULL}};

// These hold nothing that Ractors could share: they belong to a frame or a thread, or are immutable.
static const char *const harmless_globals[] = {"$!", "$@", "$~", "$_",       "$&",  "$`",  "$'",  "$+",
                                               "$?", "$$", "$/", "$VERBOSE", "$-W", "$-a", "$-l", "$-p"};

typedef struct Ractors {
    Global *own[COUNT_OF(own_globals)];
    Global *harmless[COUNT_OF(harmless_globals)];
    Array *main_globals;
} Ractors;

Value current_ractor(const VM *vm) { return vm->scheduler->thread->ractor; }

// Shareability

void visit_references(VM *vm, Visitor *visitor, Value object) {
    const Instance *fields = fields_of(vm, object);
    if (fields) visit_values(visitor, instance_fields(fields), shape_of(vm, &fields->object)->count);
    const TypeInfo *type = &vm->types[as_object(object)->type];
    if (type->visit) type->visit(visitor, as_object(object));
}

// A search for anything mutable. It finds references as the collector does, so it needs to know no type.
typedef struct {
    Visitor visitor;
    Table seen; // also the queue of objects to look into
    bool has_failed;
} Search;

static void reach(Visitor *visitor, Object *object) {
    Search *search = (Search *)visitor;
    if (is_known_to_be_shareable(object)) return;
    // A hidden object is part of its holder, which refuses to change it once frozen.
    if (!(object->flags & (OBJECT_FROZEN | OBJECT_HIDDEN)) || object->type == TYPE_PROC) search->has_failed = true;
    else table_insert(&search->seen, object_value(object));
}

bool is_shareable(VM *vm, Value value) {
    if (!is_object(value) || is_known_to_be_shareable(as_object(value))) return true;
    Search search = {.visitor = {.reach = reach, .heap = &vm->heap}};
    visit_value(&search.visitor, value);
    for (uint32_t i = 0; i < search.seen.used && !search.has_failed; i++)
        visit_references(vm, &search.visitor, search.seen.entries[i].key);
    if (!search.has_failed) {
        EACH_ENTRY (entry, &search.seen) as_object(entry->key)->flags |= OBJECT_SHAREABLE;
    }
    table_free(&search.seen);
    return !search.has_failed;
}

// Starting and switching

// Inline caches know objects by their shape. This field gives a module one that no cache holds or ever will.
static void guard_fields(VM *vm, Value module) { field_set(vm, module, SYM("guarded"), TRUE); }

static void destroy_ractors(VM *vm) { free(vm->ractors); }

static Global *global_called(VM *vm, const char *name) { return global_named(vm, symbol_from_text(name))->variable; }

static void begin_isolation(VM *vm) {
    Ractors *ractors = vm->ractors = memory_zeroed(1, sizeof(Ractors));
    vm_add_subsystem(vm, (Subsystem){.destroy = destroy_ractors});
    for (size_t i = 0; i < COUNT_OF(own_globals); i++) ractors->own[i] = global_called(vm, own_globals[i].name);
    for (size_t i = 0; i < COUNT_OF(harmless_globals); i++)
        ractors->harmless[i] = global_called(vm, harmless_globals[i]);
    ractors->main_globals = hide(as_array(vm_pin(vm, object_value(array_new(vm)))));

    // From here on no cache may hold what has to be checked.
    for (Symbol name = 1; name <= symbol_last(); name++) invalidate_constant_name(vm, name);
    for (size_t i = 0; i < vm->all_classes.count; i++) guard_fields(vm, object_value(vm->all_classes.items[i]));
}

void isolation_prepare(VM *vm, Value ractor) {
    if (!any_ractor_started(vm)) begin_isolation(vm);
    Array *values = hide(array_new(vm));
    for (size_t i = 0; i < COUNT_OF(own_globals); i++) {
        const char *name = own_globals[i].first_value;
        const Constant *first = name ? constant_own(vm->classes.object, symbol_from_text(name)) : NULL;
        array_push(vm, values, first && first->value != UNDEFINED ? first->value : vm->ractors->own[i]->value);
    }
    field_set(vm, ractor, SYM("globals"), object_value(values));
}

static Array *globals_of(const VM *vm, Value ractor) {
    return ractor == NIL ? vm->ractors->main_globals : as_array(field_get(vm, ractor, SYM("globals")));
}

void isolation_switch(VM *vm, Value from, Value to) {
    for (size_t i = 0; i < COUNT_OF(own_globals); i++) {
        array_store(vm, globals_of(vm, from), i, vm->ractors->own[i]->value);
        vm->ractors->own[i]->value = globals_of(vm, to)->items[i];
    }
}

// The checks

static bool is_restricted(const VM *vm) {
    const Code *code = vm->frame->scope.code;
    return current_ractor(vm) != NIL && !(code && code->is_builtin);
}

static Class *isolation_error(VM *vm) {
    return as_class(field_get(vm, object_value(vm->classes.ractor), SYM("isolation_error")));
}

void isolate_global(VM *vm, const GlobalName *global) {
    if (!is_restricted(vm)) return;
    for (size_t i = 0; i < COUNT_OF(own_globals); i++) {
        if (global->variable == vm->ractors->own[i]) return;
    }
    for (size_t i = 0; i < COUNT_OF(harmless_globals); i++) {
        if (global->variable == vm->ractors->harmless[i]) return;
    }
    vm_raise(vm, isolation_error(vm), "can not access global variable %s from non-main Ractor",
             symbol_text(global->name));
}

void isolate_constant_read(VM *vm, Class *owner, Symbol name, Value value) {
    if (!is_restricted(vm) || is_shareable(vm, value)) return;
    vm_raise(vm, isolation_error(vm), "can not access non-shareable objects in constant %s::%s by non-main Ractor.",
             class_text(vm, owner), symbol_text(name));
}

void isolate_constant_write(VM *vm, Value value) {
    if (!is_restricted(vm) || is_shareable(vm, value)) return;
    vm_raise(vm, isolation_error(vm), "can not set constants with non-shareable objects by non-main Ractors");
}

void isolate_class_variable(VM *vm, Class *klass, Symbol name) {
    if (!is_restricted(vm)) return;
    vm_raise(vm, isolation_error(vm), "can not access class variables from non-main Ractors (%s from %s)",
             symbol_text(name), class_text(vm, klass));
}

void claim_method_body(VM *vm, Value proc) {
    if (outside_main_ractor(vm) && !is_shareable(vm, proc)) field_set(vm, proc, SYM("ractor"), current_ractor(vm));
}

void isolate_method_body(VM *vm, Value proc) {
    const Code *code = as_proc(proc)->code;
    if (!code || code->is_builtin || field_get(vm, proc, SYM("ractor")) == current_ractor(vm)) return;
    if (!is_shareable(vm, proc))
        vm_raise(vm, vm->errors.runtime, "defined with an un-shareable Proc in a different Ractor");
}

Value guarded_field_get(VM *vm, Value module, Symbol name) {
    Value value = field_get(vm, module, name);
    if (!is_restricted(vm) || is_shareable(vm, value)) return value;
    vm_raise(
        vm, isolation_error(vm),
        "can not get unshareable values from instance variables of classes/modules from non-main Ractors (%s from %s)",
        symbol_text(name), class_text(vm, as_class(module)));
}

void guarded_field_set(VM *vm, Value module, Symbol name, Value value) {
    if (is_restricted(vm))
        vm_raise(vm, isolation_error(vm), "can not set instance variables of classes/modules by non-main Ractors");
    guard_fields(vm, module);
    field_set(vm, module, name, value);
}
