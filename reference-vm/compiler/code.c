#include "compiler/code.h"

#include <ctype.h>

#include "object/instance.h"

Code *code_new(VM *vm, CodeKind kind, Symbol label, Code *parent) {
    Code *code = object_new(vm, TYPE_CODE, NULL, sizeof(Code));
    heap_release_when_dead(code);
    code->kind = kind;
    code->label = label;
    code->parent = parent;
    code->path = parent ? parent->path : NIL;
    code->real_path = parent ? parent->real_path : NIL;
    code_add_local(code, 0);
    VECTOR_PUSH(code->regions, (Region){0});
    return code;
}

void code_visit(Visitor *visitor, Object *object) {
    const Code *code = (Code *)object;
    visit_object(visitor, code->parent);
    visit_value(visitor, code->path);
    visit_value(visitor, code->real_path);
    visitor->work += code->ops.count;
    EACH_ITEM (op, code->ops) {
        visit_value(visitor, op->value);
        visit_object(visitor, op_child(op));
        if (op_is_call(op)) visit_value(visitor, op->call->keywords);
    }
}

void code_release(Code *code) {
    EACH_ITEM (op, code->ops) {
        if (op_is_call(op)) free(op->call);
    }
    free(code->ops.items);
    free(code->labels.items);
    free(code->regions.items);
    free(code->locals.items);
}

int code_find_local(const Code *code, Symbol name) {
    for (size_t slot = 1; slot < code->locals.count; slot++) {
        if (code->locals.items[slot].name == name) return (int)slot;
    }
    return 0;
}

int code_add_local(Code *code, Symbol name) {
    VECTOR_PUSH(code->locals, (Local){.name = name});
    return (int)code->locals.count - 1;
}

bool is_local_name(Symbol name) {
    unsigned char first = name ? symbol_text(name)[0] : 0;
    return first == '_' || isalpha(first) || first >= 0x80;
}

Event code_exit_event(const Code *code) {
    switch (code->kind) {
    case CODE_METHOD: return code->is_builtin ? EVENT_C_RETURN : EVENT_RETURN;
    case CODE_BLOCK: return code->is_builtin ? 0 : EVENT_B_RETURN;
    case CODE_CLASS: return code->is_builtin ? 0 : EVENT_END;
    default: return 0;
    }
}
