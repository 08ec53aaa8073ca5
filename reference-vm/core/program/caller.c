// Kernel#caller, Kernel#caller_locations and Thread::Backtrace::Location.
#include "core/core.h"
#include "interp/report.h"

// The running builtin is left out, so level 0 is the frame that called it.
static Backtrace *callers(VM *vm, Args args) {
    FrameRange range = frame_range_from(vm, args.at, args.count, 1);
    return backtrace_of_range(vm, vm->context, !frame_is_hidden(vm->frame), range);
}

static Value kernel_caller(VM *vm, Value self, Args args) {
    const Backtrace *backtrace = callers(vm, args);
    return backtrace ? backtrace_lines(vm, backtrace) : NIL;
}

static Value kernel_caller_locations(VM *vm, Value self, Args args) {
    const Backtrace *backtrace = callers(vm, args);
    return backtrace ? backtrace_objects(vm, backtrace) : NIL;
}

static const Builtin kernel_builtins[] = {
    {"caller", kernel_caller, ARITY(0, 2), MODULE_FUNCTION},
    {"caller_locations", kernel_caller_locations, ARITY(0, 2), MODULE_FUNCTION},
    {0},
};

static Value thread_each_caller_location(VM *vm, Value self, Args args) {
    take_keywords_named(vm, &args, 0, NULL, NULL);
    if (!args.block) raise_local_jump(vm, "no block given", SYM("noreason"), NIL);
    Value locations = vm_keep(vm, kernel_caller_locations(vm, self, args));
    for (size_t i = 0; locations != NIL && i < as_array(locations)->length; i++)
        vm_yield(vm, args.block, as_array(locations)->items[i]);
    return NIL;
}

static const Builtin thread_builtins[] = {
    {"each_caller_location", thread_each_caller_location, ARITY(0, 2), SINGLETON},
    {0},
};

static Value backtrace_class_limit(VM *vm, Value self, Args args) { return fixnum_value(backtrace_limit(vm)); }

static const Builtin backtrace_builtins[] = {
    {"limit", backtrace_class_limit, ARITY(0, 0), SINGLETON, LEAF},
    {0},
};

static const Location *location_of(Value self) { return &((LocationObject *)as_pointer(self))->location; }

static Value location_get_path(VM *vm, Value self, Args args) { return location_path(vm, location_of(self)); }
static Value location_get_lineno(VM *vm, Value self, Args args) { return fixnum_value(location_of(self)->line); }
static Value location_get_label(VM *vm, Value self, Args args) { return location_label(vm, location_of(self)); }
static Value location_get_base_label(VM *vm, Value self, Args args) {
    return location_base_label(vm, location_of(self));
}
static Value location_describe(VM *vm, Value self, Args args) { return location_to_s(vm, location_of(self)); }
static Value location_inspect(VM *vm, Value self, Args args) {
    return vm_inspect(vm, location_describe(vm, self, args));
}

static Value location_get_absolute_path(VM *vm, Value self, Args args) {
    const Code *code = location_of(self)->code;
    return code ? code->real_path : NIL;
}

static const Builtin location_builtins[] = {
    {"new", SINGLETON, UNDEFINE},
    {"path", location_get_path, ARITY(0, 0), LEAF},
    {"absolute_path", location_get_absolute_path, ARITY(0, 0), LEAF},
    {"lineno", location_get_lineno, ARITY(0, 0), LEAF},
    {"label", location_get_label, ARITY(0, 0)},
    {"base_label", location_get_base_label, ARITY(0, 0)},
    {"to_s", location_describe, ARITY(0, 0)},
    {"inspect", location_inspect, ARITY(0, 0)},
    {0},
};

void caller_init(VM *vm) {
    CoreClasses *classes = &vm->classes;
    classes->thread = define_class(vm, classes->object, "Thread", classes->object); // thread_init() does the rest
    Class *backtrace = define_class(vm, classes->thread, "Backtrace", classes->object);
    classes->location = define_class(vm, backtrace, "Location", classes->object);
    backtrace->allocate = classes->location->allocate = NULL;
    define_builtins(vm, classes->kernel, kernel_builtins);
    define_builtins(vm, classes->thread, thread_builtins);
    define_builtins(vm, backtrace, backtrace_builtins);
    define_builtins(vm, classes->location, location_builtins);
}
