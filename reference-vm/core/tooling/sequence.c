#include "core/tooling/sequence.h"

#include "core/core.h"
#include "core/reflection/reflection.h"
#include "core/tooling/listing.h"
#include "interp/eval.h"

typedef struct {
    Data data;
    Code *code;
} Sequence;

static void visit_sequence(Visitor *visitor, void *object) { visit_object(visitor, ((Sequence *)object)->code); }

static const DataType sequence_type = {"RubyVM::InstructionSequence", sizeof(Sequence), visit_sequence, NULL};

static Code *code_of(Value self) { return ((Sequence *)as_pointer(self))->code; }

Value sequence_for(VM *vm, Code *code) {
    Sequence *sequence = data_new(vm, vm->classes.sequence, &sequence_type);
    sequence->code = code;
    return object_value(sequence);
}

Code *code_behind(VM *vm, Value value) {
    if (is_data(value, &sequence_type)) return code_of(value);
    while (!is_proc(value) || !as_proc(value)->code) {
        const Method *method = is_proc(value) ? as_proc(value)->method : method_object_body(value);
        if (!method || method->builtin) return NULL;
        if (method->kind != METHOD_PROC) return method->code;
        value = method->proc;
    }
    return as_proc(value)->code->is_builtin ? NULL : as_proc(value)->code;
}

static Value path_argument(VM *vm, Value path, Value absent) {
    return path == NIL ? absent : vm_keep(vm, mark_frozen(string_copy(vm, expect_string(vm, path))));
}

static Value compile_as(VM *vm, Value text, Source source, Symbol label) {
    const String *string = expect_string(vm, text);
    source.bytes = string->bytes;
    source.length = string->length;
    Code *code = vm_compile(vm, source).code;
    code->label = label;
    return sequence_for(vm, code);
}

// RubyVM::InstructionSequence.compile(source, file = "<compiled>", path = nil, line = 1, options = nil)
static Value sequence_compile(VM *vm, Value self, Args args) {
    Source source = {.kind = CODE_TOP, .line = arg_or(args, 3, NIL) == NIL ? 1 : expect_int(vm, args.at[3])};
    source.path = path_argument(vm, arg_or(args, 1, NIL), vm_keep(vm, mark_frozen(string_from_text(vm, "<compiled>"))));
    source.real_path = path_argument(vm, arg_or(args, 2, NIL), NIL);
    Value text = is_kind_of(vm, args.at[0], vm->classes.io) ? vm_keep(vm, vm_call(vm, args.at[0], SYM("read"), NO_ARGS))
                                                            : args.at[0];
    return compile_as(vm, text, source, SYM("<compiled>"));
}

static Value sequence_compile_file(VM *vm, Value self, Args args) {
    Value file = object_value(vm->classes.file);
    Source source = {
        .kind = CODE_TOP, .line = 1, .path = path_argument(vm, vm_call(vm, file, SYM("path"), ARGS(args.at[0])), NIL)};
    source.real_path = path_argument(vm, vm_call(vm, file, SYM("realpath"), ARGS(source.path)), NIL);
    return compile_as(vm, vm_keep(vm, vm_call(vm, file, SYM("binread"), ARGS(source.path))), source, SYM("<main>"));
}

static Value sequence_of(VM *vm, Value self, Args args) {
    Code *code = code_behind(vm, args.at[0]);
    return code ? sequence_for(vm, code) : NIL;
}

static Value sequence_disasm_of(VM *vm, Value self, Args args) {
    const Code *code = code_behind(vm, args.at[0]);
    return code ? code_listing(vm, code) : NIL;
}

static Value sequence_eval(VM *vm, Value self, Args args) {
    if (code_of(self)->kind != CODE_TOP)
        vm_raise(vm, vm->errors.type, "only the code of a whole program can be evaluated");
    return run_file_code(vm, code_of(self), vm->top_self, cref_for_file(vm, NULL));
}

static Value sequence_each_child(VM *vm, Value self, Args args) {
    EACH_ITEM (op, code_of(self)->ops) {
        if (op_child(op)) vm_yield(vm, args.block, sequence_for(vm, op_child(op)));
    }
    return self;
}

static Value sequence_disasm(VM *vm, Value self, Args args) { return code_listing(vm, code_of(self)); }
static Value sequence_label(VM *vm, Value self, Args args) {
    return string_from_text(vm, code_label(vm, code_of(self)));
}
static Value sequence_base_label(VM *vm, Value self, Args args) {
    return location_base_label(vm, &(Location){.code = code_of(self)});
}
static Value sequence_path(VM *vm, Value self, Args args) { return code_of(self)->path; }
static Value sequence_absolute_path(VM *vm, Value self, Args args) { return code_of(self)->real_path; }
static Value sequence_first_lineno(VM *vm, Value self, Args args) { return fixnum_value(code_of(self)->first_line); }

static Value sequence_inspect(VM *vm, Value self, Args args) {
    const Code *code = code_of(self);
    return string_format(vm, "<RubyVM::InstructionSequence:%s@%s:%d>", code_label(vm, code),
                         as_string(code->path)->bytes, code->first_line);
}

static Value sequence_serialize(VM *vm, Value self, Args args) {
    raise_unsupported(vm, "serializing an instruction sequence");
}

static const Builtin sequence_builtins[] = {
    {"compile", sequence_compile, ARITY(1, 5), SINGLETON},
    {"new", sequence_compile, ARITY(1, 5), SINGLETON},
    {"compile_file", sequence_compile_file, ARITY(1, 2), SINGLETON},
    {"of", sequence_of, ARITY(1, 1), SINGLETON},
    {"disasm", sequence_disasm_of, ARITY(1, 1), SINGLETON},
    {"disassemble", sequence_disasm_of, ARITY(1, 1), SINGLETON},
    {"eval", sequence_eval, ARITY(0, 0)},
    {"each_child", sequence_each_child, ARITY(0, 0)},
    {"disasm", sequence_disasm, ARITY(0, 0)},
    {"disassemble", sequence_disasm, ARITY(0, 0)},
    {"label", sequence_label, ARITY(0, 0)},
    {"base_label", sequence_base_label, ARITY(0, 0)},
    {"path", sequence_path, ARITY(0, 0)},
    {"absolute_path", sequence_absolute_path, ARITY(0, 0)},
    {"first_lineno", sequence_first_lineno, ARITY(0, 0)},
    {"inspect", sequence_inspect, ARITY(0, 0)},
    {"to_a", sequence_serialize, ARITY(0, 0)},
    {"to_binary", sequence_serialize, ARITY(0, 1)},
    {0},
};

void sequence_init(VM *vm) {
    Class *ruby_vm = define_class(vm, vm->classes.object, "RubyVM", vm->classes.object);
    vm->classes.sequence = define_class(vm, ruby_vm, "InstructionSequence", vm->classes.object);
    ruby_vm->allocate = vm->classes.sequence->allocate = NULL;
    define_builtins(vm, vm->classes.sequence, sequence_builtins);
}
