#include "core/prelude.h"

// Only the last part of the path may be missing, and then the section says what to make it.
static Class *class_at(VM *vm, const char *path, const PreludeSection *section) {
    Class *outer = vm->classes.object;
    for (;;) {
        size_t length = strcspn(path, ":");
        const Constant *constant = constant_own(outer, symbol_intern(path, length));
        if (!constant && (path[length] || !section)) panic("the prelude names %s before it exists", path);
        if (!constant && section->is_module) return define_module(vm, outer, path);
        if (!constant)
            return define_class(vm, outer, path,
                                section->superclass ? class_at(vm, section->superclass, NULL) : vm->classes.object);
        outer = as_class(constant->value);
        if (!path[length]) return outer;
        path += length + strlen("::");
    }
}

void prelude_init(VM *vm) {
    for (const PreludeSection *section = prelude_sections; section->name; section++) {
        Class *klass = class_at(vm, section->name, section);
        if (section->included) class_include(vm, klass, class_at(vm, section->included, NULL));
        define_builtins(vm, klass, section->rows);
    }
}
