// Thread: starting, waiting, status and settings.
#include "scheduler/thread.h"

#include <unistd.h>

#include "core/concurrency/concurrency.h"

enum { HIGHEST_PRIORITY = 3 };

static Thread *as_thread(Value value) { return as_pointer(value); }
static bool is_dead(const VM *vm, Value thread) {
    return !thread_is_alive(thread) || thread_counts_as_dead(vm->scheduler, as_thread(thread));
}

// Starting

static void start(VM *vm, Thread *thread, Args args) {
    Value group = vm->scheduler->thread->group;
    if (group != NIL && is_frozen(group))
        vm_raise(vm, vm->errors.thread, "can't start a new thread (frozen thread group)");
    thread_start(vm, thread, args);
}

static Value thread_new(VM *vm, Value self, Args args) {
    if (vm->scheduler->refuses_threads) vm_raise(vm, vm->errors.thread, "can't alloc thread");
    Value thread = object_value(thread_allocate(vm, as_class(self)));
    vm_call(vm, thread, SYM("initialize"), args);
    if (as_thread(thread)->state == THREAD_UNINITIALIZED)
        vm_raise(vm, vm->errors.thread, "uninitialized thread - check %s%s#initialize'", open_quote(vm),
                 class_text(vm, as_class(self)));
    return thread;
}

static Value thread_initialize(VM *vm, Value self, Args args) {
    if (!args.block) vm_raise(vm, vm->errors.thread, "must be called with a block");
    if (as_thread(self)->state != THREAD_UNINITIALIZED) vm_raise(vm, vm->errors.thread, "already initialized thread");
    start(vm, as_thread(self), args);
    return self;
}

static Value thread_fork(VM *vm, Value self, Args args) {
    args.block = vm_keep(vm, expect_block(vm, args));
    Value thread = vm_keep(vm, object_value(thread_allocate(vm, as_class(self))));
    start(vm, as_thread(thread), args);
    return thread;
}

static Value thread_current(VM *vm, Value self, Args args) { return current_thread(vm); }

static Value thread_get_main(VM *vm, Value self, Args args) {
    return object_value(thread_main_of(vm, vm->scheduler->thread));
}

static Value thread_list(VM *vm, Value self, Args args) {
    Array *list = array_new(vm);
    EACH_ENTRY (entry, &vm->scheduler->threads) {
        if (as_thread(entry->key)->ractor == vm->scheduler->thread->ractor && !is_dead(vm, entry->key))
            array_push(vm, list, entry->key);
    }
    return object_value(list);
}

// Waiting

static Value thread_pass(VM *vm, Value self, Args args) {
    scheduler_pass(vm);
    return NIL;
}

static Value thread_stop(VM *vm, Value self, Args args) {
    if (vm->scheduler->threads.count == 1)
        vm_raise(vm, vm->errors.thread, "stopping only thread\n\tnote: use sleep to stop forever");
    thread_sleep(vm, NO_DEADLINE, WAIT_FOR_THREAD);
    return NIL;
}

static Value thread_wakeup(VM *vm, Value self, Args args) {
    if (is_dead(vm, self)) vm_raise(vm, vm->errors.thread, "killed thread");
    thread_wake_up(vm, as_thread(self));
    return self;
}

static Value thread_run(VM *vm, Value self, Args args) {
    thread_wakeup(vm, self, args);
    scheduler_pass(vm);
    return self;
}

static Value thread_join(VM *vm, Value self, Args args) {
    Thread *thread = as_thread(self);
    Value timeout = arg_or(args, 0, NIL);
    Deadline deadline = timeout == NIL ? NO_DEADLINE : deadline_after(expect_seconds(vm, timeout));
    if (thread == vm->scheduler->thread) vm_raise(vm, vm->errors.thread, "Target thread must not be current thread");
    if (thread == thread_main_of(vm, vm->scheduler->thread))
        vm_raise(vm, vm->errors.thread, "Target thread must not be main thread");
    for (bool has_time = true; has_time && thread_is_alive(self);) has_time = wait_in(vm, &thread->joiners, deadline);
    if (thread_is_alive(self)) return NIL;
    if (thread->error) raise_error(vm, thread->error);
    return self;
}

static Value thread_value(VM *vm, Value self, Args args) {
    thread_join(vm, self, NO_ARGS);
    return as_thread(self)->value;
}

// Status

static const char *status_text(const VM *vm, Value self, bool in_detail) {
    const Thread *thread = as_thread(self);
    if (is_dead(vm, self)) return "dead";
    if (thread->state != THREAD_BLOCKED) return thread->is_dying ? "aborting" : "run";
    return in_detail && thread->can_deadlock && thread->deadline == NO_DEADLINE ? "sleep_forever" : "sleep";
}

static Value thread_status(VM *vm, Value self, Args args) {
    if (is_dead(vm, self)) return as_thread(self)->error ? NIL : FALSE;
    return string_from_text(vm, status_text(vm, self, false));
}

static Value thread_alive(VM *vm, Value self, Args args) { return boolean_value(!is_dead(vm, self)); }

static Value thread_is_stopped(VM *vm, Value self, Args args) {
    return boolean_value(is_dead(vm, self) || as_thread(self)->state == THREAD_BLOCKED);
}

String *describe_thread_or_fiber(VM *vm, Value self, Value name, Value block) {
    String *text = unclosed_description(vm, self);
    if (name != NIL) {
        string_append_text(vm, text, "@");
        string_try_concat(vm, text, as_string(name));
    }
    const Code *code = block_code(block);
    if (code && !code->is_builtin)
        string_append_format(vm, text, " %s:%d", as_string(code->path)->bytes, code->first_line);
    return text;
}

static Value thread_to_s(VM *vm, Value self, Args args) {
    const Thread *thread = as_thread(self);
    String *text = describe_thread_or_fiber(vm, self, thread->name, thread->root ? thread->root->block : FALSE);
    string_append_format(vm, text, " %s>", status_text(vm, self, true));
    if (string_is_ascii(text)) text->encoding = ENCODING_BINARY;
    return object_value(text);
}

// All threads share the process's own.
static Value thread_native_id(VM *vm, Value self, Args args) {
    return is_dead(vm, self) ? NIL : fixnum_value(getpid());
}

Backtrace *fiber_backtrace(VM *vm, Value fiber, Args args) {
    FrameRange range = frame_range_from(vm, args.at, args.count, 0);
    Context *context = fiber == NIL ? NULL : ((Fiber *)as_pointer(fiber))->context;
    return context ? backtrace_of_range(vm, context, 0, range) : NULL;
}

static Backtrace *take_backtrace(VM *vm, Value self, Args args) {
    return fiber_backtrace(vm, is_dead(vm, self) ? NIL : vm_keep(vm, object_value(as_thread(self)->fiber)), args);
}

static Value thread_backtrace(VM *vm, Value self, Args args) {
    const Backtrace *backtrace = take_backtrace(vm, self, args);
    return backtrace ? backtrace_lines(vm, backtrace) : NIL;
}

static Value thread_backtrace_locations(VM *vm, Value self, Args args) {
    const Backtrace *backtrace = take_backtrace(vm, self, args);
    return backtrace ? backtrace_objects(vm, backtrace) : NIL;
}

// Settings

static Value thread_name(VM *vm, Value self, Args args) { return as_thread(self)->name; }

static Value thread_set_name(VM *vm, Value self, Args args) {
    Value name = args.at[0];
    if (name != NIL) {
        const String *text = expect_string(vm, name);
        expect_text(vm, object_value(text));
        name = mark_frozen(string_copy(vm, text));
    }
    write_barrier(vm, as_thread(self));
    return as_thread(self)->name = name;
}

static Value thread_priority(VM *vm, Value self, Args args) { return fixnum_value(as_thread(self)->priority); }

// Each step doubles the length of the thread's turns.
static Value thread_set_priority(VM *vm, Value self, Args args) {
    int priority = expect_int(vm, args.at[0]);
    as_thread(self)->priority = (int8_t)MAXIMUM(-HIGHEST_PRIORITY, MINIMUM(priority, HIGHEST_PRIORITY));
    return thread_priority(vm, self, args);
}

static Value thread_group(VM *vm, Value self, Args args) { return as_thread(self)->group; }

static Value thread_set_group(VM *vm, Value self, Args args) {
    write_barrier(vm, as_thread(self));
    return as_thread(self)->group = args.at[0];
}

#define SWITCH_ACCESSORS(name, place)                                                 \
    static Value name(VM *vm, Value self, Args args) { return boolean_value(place); } \
    static Value set_##name(VM *vm, Value self, Args args) {                          \
        (place) = is_truthy(args.at[0]);                                              \
        return args.at[0];                                                            \
    }

SWITCH_ACCESSORS(thread_reports, as_thread(self)->reports_errors)
SWITCH_ACCESSORS(thread_aborts, as_thread(self)->aborts_on_error)
SWITCH_ACCESSORS(all_report, vm->scheduler->reports_errors)
SWITCH_ACCESSORS(all_abort, vm->scheduler->aborts_on_error)
SWITCH_ACCESSORS(ignores_deadlock, vm->scheduler->ignores_deadlock)

static const Builtin thread_builtins[] = {
    {"new", thread_new, ARITY(0, MANY), SINGLETON},
    {"start", thread_fork, ARITY(0, MANY), SINGLETON},
    {"fork", thread_fork, ARITY(0, MANY), SINGLETON},
    {"current", thread_current, ARITY(0, 0), SINGLETON, LEAF},
    {"main", thread_get_main, ARITY(0, 0), SINGLETON, LEAF},
    {"list", thread_list, ARITY(0, 0), SINGLETON},
    {"pass", thread_pass, ARITY(0, 0), SINGLETON},
    {"stop", thread_stop, ARITY(0, 0), SINGLETON},
    {"report_on_exception", all_report, ARITY(0, 0), SINGLETON, LEAF},
    {"report_on_exception=", set_all_report, ARITY(1, 1), SINGLETON, LEAF},
    {"abort_on_exception", all_abort, ARITY(0, 0), SINGLETON, LEAF},
    {"abort_on_exception=", set_all_abort, ARITY(1, 1), SINGLETON, LEAF},
    {"ignore_deadlock", ignores_deadlock, ARITY(0, 0), SINGLETON, LEAF},
    {"ignore_deadlock=", set_ignores_deadlock, ARITY(1, 1), SINGLETON, LEAF},
    {"initialize", thread_initialize, ARITY(0, MANY), PRIVATE},
    {"join", thread_join, ARITY(0, 1)},
    {"value", thread_value, ARITY(0, 0)},
    {"wakeup", thread_wakeup, ARITY(0, 0)},
    {"run", thread_run, ARITY(0, 0)},
    {"status", thread_status, ARITY(0, 0)},
    {"alive?", thread_alive, ARITY(0, 0), LEAF},
    {"stop?", thread_is_stopped, ARITY(0, 0), LEAF},
    {"to_s", thread_to_s, ARITY(0, 0)},
    {"inspect", thread_to_s, ARITY(0, 0)},
    {"backtrace", thread_backtrace, ARITY(0, 2)},
    {"backtrace_locations", thread_backtrace_locations, ARITY(0, 2)},
    {"native_thread_id", thread_native_id, ARITY(0, 0), LEAF},
    {"name", thread_name, ARITY(0, 0), LEAF},
    {"name=", thread_set_name, ARITY(1, 1)},
    {"priority", thread_priority, ARITY(0, 0), LEAF},
    {"priority=", thread_set_priority, ARITY(1, 1)},
    {"group", thread_group, ARITY(0, 0), LEAF},
    {"report_on_exception", thread_reports, ARITY(0, 0), LEAF},
    {"report_on_exception=", set_thread_reports, ARITY(1, 1), LEAF},
    {"abort_on_exception", thread_aborts, ARITY(0, 0), LEAF},
    {"abort_on_exception=", set_thread_aborts, ARITY(1, 1), LEAF},
    {"__move_to", thread_set_group, ARITY(1, 1), LEAF},
    {"__title", thread_to_s, ARITY(0, 0)},
    {0},
};

static Value allocate_fiber(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &fiber_type)); }

Class *define_thread_class(VM *vm, const char *name, Class *superclass, Allocator allocate, const Builtin *rows) {
    Class *klass = define_class(vm, vm->classes.thread, name, superclass);
    klass->allocate = allocate;
    define_builtins(vm, klass, rows);
    define_constant(vm, vm->classes.object, name, object_value(klass));
    return klass;
}

// The scheduler needs both classes, for the main thread and its root fiber.
void thread_init(VM *vm) {
    vm->classes.thread->allocate = NULL;
    vm->classes.fiber = define_class(vm, vm->classes.object, "Fiber", vm->classes.object);
    vm->classes.fiber->allocate = allocate_fiber;
    define_builtins(vm, vm->classes.thread, thread_builtins);
    scheduler_init(vm);
}
