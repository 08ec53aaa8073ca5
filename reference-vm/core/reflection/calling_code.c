// The code that called the running builtin: finding it, and the methods of Kernel that tell about it.
#include "core/reflection/reflection.h"

Frame *calling_frame(const VM *vm) {
    EACH_FRAME (frame, vm, vm->context) {
        if (frame->scope.code && !frame->scope.code->is_prelude) return frame;
    }
    return NULL;
}

Lookup lookup_for_caller(VM *vm, Class *klass, Symbol name) {
    const Scope *caller = &frame_caller(vm->frame)->scope;
    return method_lookup_refined(vm, klass, name, caller->code ? caller->cref->refinements : NIL);
}

static Value kernel_block_given(VM *vm, Value self, Args args) {
    Frame *caller = frame_caller(vm->frame);
    return boolean_value(caller->scope.code && scope_home(&caller->scope)->block);
}

static const Method *calling_method(const VM *vm) {
    const Frame *frame = calling_frame(vm);
    return frame ? frame->scope.method : NULL;
}

static Value kernel_method_name(VM *vm, Value self, Args args) {
    return calling_method(vm) ? symbol_value(calling_method(vm)->original_name) : NIL;
}

static Value kernel_callee_name(VM *vm, Value self, Args args) {
    return calling_method(vm) ? symbol_value(calling_method(vm)->name) : NIL;
}

// Evaluated code has a file only if it was given the name of one.
Value calling_file(const VM *vm) {
    const Frame *frame = ruby_frame(vm);
    if (!frame) return NIL;
    const Code *code = frame->scope.code;
    if (code->real_path != NIL) return code->real_path;
    const char *path = as_string(code->path)->bytes;
    return strcmp(path, "(eval)") == 0 || after_prefix(path, "(eval at ") ? NIL : code->path;
}

static Value kernel_directory(VM *vm, Value self, Args args) {
    Value file = calling_file(vm);
    if (file == NIL) return NIL;
    const String *path = as_string(file);
    const char *slash = memrchr(path->bytes, '/', path->length);
    return slash ? string_new(vm, path->bytes, MAXIMUM(slash - path->bytes, 1)) : string_from_text(vm, ".");
}

static const Builtin kernel_builtins[] = {
    {"block_given?", kernel_block_given, ARITY(0, 0), MODULE_FUNCTION},
    {"__method__", kernel_method_name, ARITY(0, 0), MODULE_FUNCTION},
    {"__dir__", kernel_directory, ARITY(0, 0), MODULE_FUNCTION},
    {"__callee__", kernel_callee_name, ARITY(0, 0), MODULE_FUNCTION},
    {0},
};

void calling_code_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
