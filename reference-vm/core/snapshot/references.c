#include "core/snapshot/references.h"

#include "core/collection/collection.h"
#include "interp/variable.h"
#include "scheduler/fiber.h"

static void follow(Follower *follower, Value target, Name name) {
    if (is_object(target)) follower->follow(follower, as_object(target), name);
}

bool is_main_file(const Follower *follower, Value path) {
    return is_string(path) && string_equal(as_string(path), as_string(follower->main_path));
}

static void follow_locals(Follower *follower, const Scope *scope) {
    const Code *code = scope->code;
    if (code->is_builtin) return;
    bool is_foreign = !is_main_file(follower, code->path);
    for (size_t slot = 0; slot < code->locals.count; slot++) {
        Symbol symbol = code->locals.items[slot].name;
        if (slot > 0 && !symbol) continue;
        follow(follower, scope->slots[slot], (Name){NAME_LOCAL, symbol, .scope = code, .is_foreign = is_foreign});
    }
}

static void follow_frames(Follower *follower, const Context *context) {
    EACH_FRAME (frame, follower->vm, context) {
        const Scope *scope = &frame->scope;
        if (!scope->code) continue;
        follow_locals(follower, scope);
        if (scope->outer) follow(follower, object_or_nil(scope_env(scope->outer)), (Name){0});
    }
}

void follow_variables(Follower *follower) {
    VM *vm = follower->vm;
    follow_frames(follower, vm->context);
    if (vm->context != main_context(vm)) follow_frames(follower, main_context(vm));
    size_t position = 0;
    EACH_ENTRY (entry, global_names(vm)) {
        const GlobalName *global = entry->pointer;
        bool is_foreign = position++ < follower->builtin_globals;
        follow(follower, global->variable->value, (Name){NAME_GLOBAL, global->name, .is_foreign = is_foreign});
    }
}

Symbol visible_field_name(VM *vm, const Instance *instance, uint32_t position) {
    Symbol name = shape_name_at(shape_of(vm, &instance->object), position);
    if (!name || symbol_text(name)[0] == '@') return name;
    if (strncmp(symbol_text(name), "member ", strlen("member ")) != 0) return 0; // as Struct and Data name theirs
    return as_symbol(members_of(vm, instance->object.klass)->items[position]);
}

static void follow_fields(Follower *follower, const Instance *instance) {
    for (uint32_t i = 0; instance && i < shape_of(follower->vm, &instance->object)->count; i++) {
        Symbol symbol = visible_field_name(follower->vm, instance, i);
        if (symbol) follow(follower, instance_fields(instance)[i], (Name){NAME_FIELD, .symbol = symbol});
    }
}

static void follow_module(Follower *follower, const Class *module) {
    EACH_ENTRY (entry, &module->class_variables)
        follow(follower, entry->word, (Name){NAME_FIELD, .symbol = entry->key});
    EACH_ENTRY (entry, &module->constants) {
        const Constant *constant = entry->pointer;
        follow(follower, constant->value,
               (Name){NAME_CONSTANT, entry->key, .is_foreign = !is_main_file(follower, constant->file)});
    }
}

void follow_named_references(Follower *follower, Object *holder) {
    VM *vm = follower->vm;
    Value value = object_value(holder);
    follow_fields(follower, fields_of(vm, value));
    if (is_array(value)) {
        for (size_t i = 0; i < as_array(value)->length; i++)
            follow(follower, as_array(value)->items[i], (Name){NAME_ELEMENT, .key = fixnum_value((int64_t)i)});
    } else if (is_hash(value)) {
        EACH_PAIR (pair, as_hash(value)) {
            follow(follower, pair->key, (Name){.kind = NAME_KEY});
            follow(follower, pair->value, (Name){NAME_ELEMENT, .key = pair->key});
        }
    } else if (is_module(value)) {
        follow_module(follower, as_class(value));
    } else if (holder->type == TYPE_ENV) {
        const Env *env = (Env *)holder;
        if (!env->frame) follow_locals(follower, &env->scope); // until then they are the frame's
    } else if (is_data(value, &fiber_type)) {
        const Fiber *fiber = (Fiber *)holder;
        if (fiber->context == &fiber->own_context && fiber->context != vm->context)
            follow_frames(follower, fiber->context);
    }
}

typedef struct {
    Visitor visitor;
    Follower *follower;
} Adapter;

static void follow_unnamed(Visitor *visitor, Object *object) {
    follow(((Adapter *)visitor)->follower, object_value(object), (Name){0});
}

static Adapter adapter_for(Follower *follower) {
    return (Adapter){{.reach = follow_unnamed, .heap = &follower->vm->heap}, follower};
}

void follow_all_roots(Follower *follower) {
    follow_variables(follower);
    Adapter adapter = adapter_for(follower);
    follower->vm->heap.client.visit_roots(&adapter.visitor);
}

void follow_all_references(Follower *follower, Object *holder) {
    follow_named_references(follower, holder);
    Adapter adapter = adapter_for(follower);
    follower->vm->heap.client.visit(&adapter.visitor, holder);
}
