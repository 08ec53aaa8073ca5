#include "scheduler/isolation.h"

#include "interp/error.h"
#include "interp/variable.h"
#include "object/hash.h"
#include "object/string.h"
#include "scheduler/thread.h"

Value current_ractor(const VM *vm) { return vm->scheduler->thread->ractor; }

void raise_isolation_error(VM *vm, const char *format, ...) {
    String *message = string_with_capacity(vm, 96);
    va_list arguments;
    va_start(arguments, format);
    string_append_format_list(vm, message, format, arguments);
    va_end(arguments);
    vm_keep(vm, object_value(message));
    Class *error = as_class(constant_get(vm, vm->classes.ractor, SYM("IsolationError")));
    raise_error(vm, error_new(vm, error, object_value(message)));
}

// A search for anything mutable. It finds references as the collector does, so it needs to know no type.
typedef struct {
    Visitor visitor;
    Table seen; // also the queue of objects to look into
    bool has_failed;
} Search;

static void reach(Visitor *visitor, Object *object) {
    Search *search = (Search *)visitor;
    if (!object->klass || object->type == TYPE_CLASS || (object->flags & OBJECT_SHAREABLE)) return;
    if (object->type == TYPE_FLOAT || object->type == TYPE_BIGINT) return;
    if (!(object->flags & OBJECT_FROZEN) || object->type == TYPE_PROC) search->has_failed = true;
    else table_insert(&search->seen, object_value(object));
}

bool is_shareable(VM *vm, Value value) {
    Search search = {.visitor = {.reach = reach, .heap = &vm->heap}};
    visit_value(&search.visitor, value);
    for (uint32_t i = 0; i < search.seen.used && !search.has_failed; i++) {
        Value object = search.seen.entries[i].key;
        const Instance *fields = fields_of(vm, object);
        if (fields) visit_values(&search.visitor, fields->fields, shape_of(vm, &fields->object)->count);
        const TypeInfo *type = &vm->types[as_object(object)->type];
        if (type->visit) type->visit(&search.visitor, as_object(object));
    }
    if (!search.has_failed) {
        EACH_ENTRY (entry, &search.seen) as_object(entry->key)->flags |= OBJECT_SHAREABLE;
    }
    table_free(&search.seen);
    return !search.has_failed;
}
