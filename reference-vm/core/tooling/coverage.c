// Counts the lines that run in files compiled from now on. lib/coverage.rb makes Coverage of this.
#include "core/core.h"
#include "lifecycle/tracing.h"

// The hook's handler is a Hash from each file's Code to its counts, with nil for the lines that hold no statement.
// A program can reach both through each_object, and put anything in them.
static void note_statements(VM *vm, const Code *code, Array *counts) {
    EACH_ITEM (op, code->ops) {
        if ((op->events & EVENT_LINE) && op->line > 0) array_store(vm, counts, op->line - 1, fixnum_value(0));
        if (op_child(op)) note_statements(vm, op_child(op), counts);
    }
}

static void add_file(VM *vm, Hash *files, const Code *code) {
    if (code->kind == CODE_EVAL) return;
    Array *counts = array_new(vm);
    array_resize(vm, counts, code->line_count);
    note_statements(vm, code, counts);
    hash_set(vm, files, code->path, object_value(counts));
}

static void count_line(VM *vm, const Hook *hook, const Occurrence *occurrence) {
    Hash *files = as_hash(hook->handler);
    if (occurrence->event == EVENT_SCRIPT_COMPILED) {
        add_file(vm, files, as_pointer(as_array(occurrence->value)->items[0]));
        return;
    }
    const Code *code = occurrence->frame->scope.code;
    Value counts = code->real_path == NIL ? UNDEFINED : hash_get(vm, files, code->path);
    Value count = is_array(counts) && !is_frozen(counts) ? array_at(as_array(counts), occurrence->line - 1) : NIL;
    if (is_fixnum(count)) array_store(vm, as_array(counts), occurrence->line - 1, fixnum_value(as_fixnum(count) + 1));
}

// __cover(files, counts_lines). nil for the files stops it all.
static Value kernel_cover(VM *vm, Value self, Args args) {
    tracing_remove_all(vm, HOOK_COVERAGE, NIL);
    if (args.at[0] == NIL) return NIL;
    uint32_t events = EVENT_SCRIPT_COMPILED | (is_truthy(args.at[1]) ? EVENT_LINE : 0);
    tracing_add(
        vm, (Hook){.kind = HOOK_COVERAGE, .events = events, .run = count_line, .handler = args.at[0], .thread = NIL});
    return NIL;
}

static const Builtin kernel_builtins[] = {
    {"__cover", kernel_cover, ARITY(2, 2)},
    {0},
};

void coverage_init(VM *vm) { define_builtins(vm, vm->classes.kernel, kernel_builtins); }
