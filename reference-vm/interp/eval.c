#include "interp/eval.h"

#include "interp/convert.h"
#include "interp/define.h"
#include "interp/enter.h"
#include "interp/error.h"
#include "interp/insn.h"
#include "interp/unwind.h"
#include "object/array.h"
#include "object/string.h"

static void visit_binding(Visitor *visitor, void *object) {
    visit_object(visitor, ((Binding *)object)->env);
    visit_value(visitor, ((Binding *)object)->path);
}

const DataType binding_type = {"binding", sizeof(Binding), visit_binding, NULL};

Binding *binding_new(VM *vm, Env *env, Value path, int32_t line) {
    Binding *binding = data_new(vm, vm->classes.binding, &binding_type);
    binding->env = env;
    binding->path = path;
    binding->line = line;
    return binding;
}

Binding *binding_of_frame(VM *vm, Frame *frame) {
    return binding_new(vm, scope_escape(vm, &frame->scope), frame->scope.code->path, frame_line(frame));
}

Cref *cref_for_file(VM *vm, Class *wrapper) {
    Cref *cref = cref_new(vm, vm->classes.object, NULL, false);
    if (wrapper) cref = cref_new(vm, wrapper, cref, false);
    cref->visibility = VISIBILITY_PRIVATE;
    return cref;
}

Binding *binding_for_top_level(VM *vm) {
    Code *code = code_new(vm, CODE_TOP, SYM("<main>"), NULL);
    code->path = mark_frozen(string_from_text(vm, "main"));
    return binding_new(vm, env_new(vm, code, NULL, vm->top_self, cref_for_file(vm, NULL)), code->path, 0);
}

static NORETURN void refuse_source(VM *vm, Class *klass, Value message, Value path) {
    Value error = error_new(vm, klass, message);
    field_set(vm, error, SYM("path"), path);
    raise_error(vm, error);
}

static Value make_regexp(VM *vm, void *row) {
    const Value *literal = ((Array *)row)->items;
    Value regexp = vm_call(vm, vm->core, SYM("__regexp"), ARGS(literal[LITERAL_SOURCE], literal[LITERAL_OPTIONS]));
    array_store(vm, as_array(literal[LITERAL_CELL]), 0, regexp);
    return regexp;
}

// A malformed one is a syntax error (init.compile-first). One that is not supported raises only if it is reached.
static void make_regexps(VM *vm, const Array *rows, Value path) {
    for (size_t i = 0; i < rows->length; i++) {
        Value reason = vm_protect(vm, make_regexp, as_array(rows->items[i])).reason;
        if (!reason || reason_is(vm, reason, vm->errors.not_implemented)) continue;
        if (!reason_is(vm, reason, vm->errors.regexp)) vm_unwind(vm, reason);
        int line = (int)as_fixnum(as_array(rows->items[i])->items[LITERAL_LINE]);
        const String *why = as_string(vm_to_s(vm, vm_keep(vm, reason)));
        refuse_source(vm, vm->errors.syntax, string_format(vm, "%s:%d: %s", as_string(path)->bytes, line, why->bytes),
                      path);
    }
}

Compilation vm_compile(VM *vm, Source source) {
    check_c_stack(vm);
    source.stack_limit = vm->context->stack_limit;
    source.marks_statements = vm->heap.refcount || vm->interpreter->statement_sink;
    Compilation compiled = compile_source(vm, &source);
    size_t kept = vm_kept(vm);
    bool is_traced = compiled.code && (vm->traced_events & EVENT_SCRIPT_COMPILED) && !source.is_builtin &&
                     (source.kind == CODE_EVAL || source.real_path != NIL);
    Value text = is_traced && source.kind == CODE_EVAL ? vm_keep(vm, string_new(vm, source.bytes, source.length)) : NIL;
    vm_keep(vm, compiled.code ? object_value(compiled.code) : compiled.message);
    vm_keep(vm, source.path);
    vm_keep(vm, compiled.regexps);
    if (vm_keep(vm, compiled.warnings) != NIL) {
        const Array *warnings = as_array(compiled.warnings);
        for (size_t i = 0; i < warnings->length; i++) emit_warning(vm, warnings->items[i], 0);
    }
    if (compiled.code && compiled.regexps != NIL) make_regexps(vm, as_array(compiled.regexps), source.path);
    if (is_traced) trace_fire(vm, EVENT_SCRIPT_COMPILED, ARRAY_OF(vm, object_value(compiled.code), text));
    vm_release(vm, kept);
    if (!compiled.code) refuse_source(vm, compiled.error_class, compiled.message, source.path);
    return compiled;
}

static void enter_from_c(VM *vm, Value self, FrameStart start) {
    check_c_stack(vm);
    start.slots = stack_top(vm->frame);
    start.slots[0] = self;
    enter_code(vm, 0, start);
}

Value run_file_code(VM *vm, Code *code, Value self, Cref *cref) {
    enter_from_c(vm, self, (FrameStart){.code = code, .cref = cref});
    return vm_execute(vm);
}

// What the evaluated code does to the default visibility ends with it.
static Cref *cref_for_eval(VM *vm, Scope *outer) {
    Cref *cref = cref_copy(vm, outer->cref);
    if (scope_is_method_body(outer)) {
        cref->visibility = VISIBILITY_PUBLIC;
        cref->module_function = false;
    }
    return cref;
}

static bool declares_variables(const Code *code) {
    for (size_t slot = 1; slot < code->locals.count; slot++) {
        if (code->locals.items[slot].name) return true;
    }
    return false;
}

Value run_in_binding(VM *vm, Code *code, Binding *binding, const BlockSetting *setting) {
    Scope *outer = &binding->env->scope;
    Cref *cref = setting ? setting->cref : NULL;
    if (!cref) cref = code->kind == CODE_EVAL ? cref_for_eval(vm, outer) : outer->cref;
    enter_from_c(vm, setting ? setting->self : scope_self(outer),
                 (FrameStart){.outer = outer, .code = code, .method = outer->method, .cref = cref});
    if ((declares_variables(code) || code->kind == CODE_MAIN) && !setting) {
        write_barrier(vm, binding);
        binding->env = scope_escape(vm, &vm->frame->scope);
    }
    return vm_execute(vm);
}

// The row's source is one `def`, which is compiled but not run. Its constants are those of its class.
void method_prepare(VM *vm, Method *method) {
    if (method->kind != METHOD_PRELUDE) return;
    const char *text = method->builtin->source;
    Compilation compiled = vm_compile(vm, (Source){.bytes = text,
                                                   .length = strlen(text),
                                                   .line = 1,
                                                   .is_builtin = true,
                                                   .is_prelude = true,
                                                   .path = mark_frozen(string_from_text(vm, "<internal:prelude>")),
                                                   .real_path = NIL});
    write_barrier(vm, method);
    EACH_ITEM (op, compiled.code->ops) {
        if (op_child(op)) method->code = op_child(op);
    }
    method->cref = cref_for_file(vm, module_behind(method->home));
    method->kind = METHOD_CODE;
}
