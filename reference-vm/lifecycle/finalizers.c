// The life of a finalizer, in the order of spec/finalizer.md. Comments name the rules.
//
//   defined --(its object is freed, or the program ends)--> pending --(the queue is run)--> gone
//
// An object's finalizers are kept in a record: a hidden Array of the object's id and then the callables. A record does
// not refer to its object, so it can outlive it, and moving it to the queue is all that the collector has to do.
#include "lifecycle/finalizers.h"

#include "heap/aging_table.h"
#include "heap/refcount.h"
#include "interp/convert.h"
#include "interp/error.h"
#include "interp/interrupt.h"
#include "interp/report.h"
#include "interp/unwind.h"
#include "lifecycle/ids.h"
#include "lifecycle/mortal_symbols.h"
#include "object/edition.h"
#include "object/hidden.h"
#include "scheduler/scheduler.h"

enum { RECORD_ID, RECORD_CALLABLES };

typedef struct Finalizers {
    AgingTable defined; // object -> record
    VECTOR(Array *) queue;
    size_t next;        // the records before this one have been taken from the queue
    size_t first_young; // and those before this one are old
    Value runner;       // the thread that is running the queue, or FALSE
} Finalizers;

// Defining finalizers

static Array *record_of(const VM *vm, Value object) { return table_pointer(&vm->finalizers->defined.table, object); }

static void add_callable(VM *vm, Value object, Value callable) {
    Array *record = record_of(vm, object);
    if (!record) {
        record = array_with_capacity(vm, RECORD_CALLABLES + 1);
        array_push(vm, record, object_id_of(vm, object)); // which holds a Symbol weakly
        hide(record);
        aging_table_touch(&vm->finalizers->defined, object)->pointer = record;
        heap_pin(record);
    }
    array_push(vm, record, callable); // finalizer.order-on-one-object
    if (!is_object(object)) return;
    as_object(object)->flags |= OBJECT_HAS_FINALIZER;
    heap_release_when_dead(as_object(object));
}

// To programs a Symbol that was made at run time is a frozen object.
static bool is_immediate(Value value) { return !is_object(value) && !is_mortal_symbol(value); }

// finalizer.frozen
static void check_not_frozen(VM *vm, Value object) {
    if (edition_has(vm, FINALIZERS_REFUSE_FROZEN_OBJECTS)) check_frozen(vm, object);
}

// finalizer.immediates, finalizer.callable, finalizer.private-call, finalizer.error-messages
static void check_definition(VM *vm, Value object, Value callable) {
    if (is_immediate(object)) {
        vm_raise(vm, vm->errors.argument, "cannot define finalizer for %s", class_text(vm, real_class_of(vm, object)));
    }
    check_not_frozen(vm, object);
    if (!vm_responds_to(vm, callable, SYM("call"), edition_has(vm, FINALIZER_CALL_MAY_BE_PRIVATE))) {
        vm_raise(vm, vm->errors.argument, "wrong type argument %s (should be callable)",
                 class_text(vm, real_class_of(vm, callable)));
    }
}

static bool is_bound_to(VM *vm, Value callable, Value object) {
    if (is_proc(callable)) {
        const Proc *proc = as_proc(callable);
        if (proc->kind == PROC_CODE) return scope_self(&proc->env->scope) == object;
        return proc->kind == PROC_METHOD && proc->target == object;
    }
    return is_kind_of(vm, callable, vm->classes.method) && vm_call(vm, callable, SYM("receiver"), NO_ARGS) == object;
}

// finalizer.duplicates
static Value find_equal_callable(VM *vm, Value object, Value callable) {
    const Array *record = record_of(vm, object);
    if (!record || !edition_has(vm, EQUAL_FINALIZERS_KEPT_ONCE)) return UNDEFINED;
    vm_keep(vm, object_value(record)); // `==` may undefine it
    for (size_t i = RECORD_CALLABLES; i < record->length; i++) {
        if (vm_equal(vm, record->items[i], callable)) return record->items[i];
    }
    return UNDEFINED;
}

// finalizer.define
Value finalizers_define(VM *vm, Value object, Value callable) {
    check_definition(vm, object, callable);
    if (is_bound_to(vm, callable, object)) {
        vm_warn(vm, "finalizer references object to be finalized"); // finalizer.self-reference-warning
    }
    Value earlier = find_equal_callable(vm, object, callable);
    if (earlier != UNDEFINED) return earlier;
    add_callable(vm, object, callable);
    return callable;
}

static void unregister(VM *vm, Value object) {
    table_remove(&vm->finalizers->defined.table, object);
    if (is_object(object)) as_object(object)->flags &= ~OBJECT_HAS_FINALIZER;
}

// finalizer.undefine, finalizer.released
void finalizers_undefine(VM *vm, Value object) {
    check_not_frozen(vm, object);
    Array *record = is_object(object) || is_symbol(object) ? record_of(vm, object) : NULL;
    if (!record) return;
    heap_unpin(&vm->heap, record);
    unregister(vm, object);
}

static bool copy_keeps_finalizers(VM *vm, Value original) {
    if (!edition_has(vm, COPIES_KEEP_FINALIZERS)) return false;
    const CoreClasses *classes = &vm->classes;
    bool is_code = is_proc(original) || is_kind_of(vm, original, classes->method) ||
                   is_kind_of(vm, original, classes->unbound_method) || is_kind_of(vm, original, classes->binding);
    return !is_code || edition_has(vm, CODE_OBJECT_COPIES_KEEP_FINALIZERS);
}

// finalizer.copies. Where `dup` of a String copies none, String has its own `dup`, which does not come here.
void finalizers_copy(VM *vm, Value copy, Value original) {
    if (!is_object(original) || !(as_object(original)->flags & OBJECT_HAS_FINALIZER)) return;
    if (copy == original || !copy_keeps_finalizers(vm, original)) return;
    const Array *record = record_of(vm, original);
    for (size_t i = RECORD_CALLABLES; i < record->length; i++) add_callable(vm, copy, record->items[i]);
}

// The collector's part

// finalizer.keeps-what-it-reaches. The objects themselves are not visited, and a minor collection skips old records.
static void visit_records(VM *vm, Visitor *visitor) {
    const Finalizers *finalizers = vm->finalizers;
    visit_value(visitor, finalizers->runner);
    if (visitor->skips_pinned) return;
    EACH_ENTRY_TO_COLLECT (entry, &finalizers->defined, &vm->heap) visit_object(visitor, entry->pointer);
    size_t first = vm->heap.in_minor ? MAXIMUM(finalizers->next, finalizers->first_young) : finalizers->next;
    for (size_t i = first; i < finalizers->queue.count; i++) visit_object(visitor, finalizers->queue.items[i]);
}

// A record leaves the registry as it joins the queue, so it joins only once (finalizer.runs-once).
static void make_pending(VM *vm, Value object) {
    VECTOR_PUSH(vm->finalizers->queue, record_of(vm, object));
    unregister(vm, object);
    request_interrupt(vm); // finalizer.runs-after-free
}

// Only a freed object comes here (finalizer.not-while-reachable). By the time that Ruby code runs again, nothing leads
// to it any more (finalizer.object-is-gone).
static void object_freed(VM *vm, Object *object) {
    if (object->flags & OBJECT_HAS_FINALIZER) make_pending(vm, object_value(object));
}

static bool has_old_record(const TableEntry *entry) { return heap_is_old(object_value(entry->pointer)); }

// Marking is over. A dead Symbol is not freed, so it has to be looked for.
static void settle_records(VM *vm) {
    Finalizers *finalizers = vm->finalizers;
    EACH_ENTRY_TO_COLLECT (entry, &finalizers->defined, &vm->heap) {
        if (is_symbol(entry->key) && !symbol_survives(vm, entry->key)) make_pending(vm, entry->key);
    }
    aging_table_settle(&finalizers->defined, has_old_record);
    size_t first = MAXIMUM(finalizers->next, finalizers->first_young);
    while (first < finalizers->queue.count && heap_is_old(object_value(finalizers->queue.items[first]))) first++;
    finalizers->first_young = first;
}

static void show_record(const Array *record, Value object, FinalizerCallback callback, void *data) {
    for (size_t i = RECORD_CALLABLES; i < record->length; i++)
        callback(data, object, record->items[RECORD_ID], record->items[i]);
}

void finalizers_each(const VM *vm, FinalizerCallback callback, void *data) {
    const Finalizers *finalizers = vm->finalizers;
    EACH_ENTRY (entry, &finalizers->defined.table) show_record(entry->pointer, entry->key, callback, data);
    for (size_t i = finalizers->next; i < finalizers->queue.count; i++)
        show_record(finalizers->queue.items[i], UNDEFINED, callback, data);
}

// Running finalizers

size_t finalizers_defined(const VM *vm) { return vm->finalizers->defined.table.count; }
size_t finalizers_pending(const VM *vm) { return vm->finalizers->queue.count - vm->finalizers->next; }

static bool ignores_its_argument(Value callable) {
    if (!is_proc(callable) || as_proc(callable)->kind != PROC_CODE) return false;
    const Parameters *parameters = &as_proc(callable)->code->parameters;
    return parameters->required + parameters->optional + parameters->rest + parameters->post == 0;
}

// Whether every pending record is one and the same Proc, which cannot tell for which object it runs.
static bool pending_are_alike(const Finalizers *finalizers) {
    enum { MOST_COMPARED = 4096 };
    if (finalizers->queue.count - finalizers->next > MOST_COMPARED) return false;
    Value callable = finalizers->queue.items[finalizers->next]->items[RECORD_CALLABLES];
    for (size_t i = finalizers->next; i < finalizers->queue.count; i++) {
        const Array *record = finalizers->queue.items[i];
        if (record->length != RECORD_CALLABLES + 1 || record->items[RECORD_CALLABLES] != callable) return false;
    }
    return ignores_its_argument(callable);
}

// finalizer.order-across-objects: any record may go next.
static Array *take_pending(VM *vm) {
    Finalizers *finalizers = vm->finalizers;
    Array **waiting = &finalizers->queue.items[finalizers->next];
    bool order_matters = !choices_are_guided(vm) || !pending_are_alike(finalizers);
    size_t chosen = order_matters ? choose(vm, CHOICE_NEXT_FINALIZER, finalizers_pending(vm)) : 0;
    Array *record = waiting[chosen];
    waiting[chosen] = waiting[0];
    if (++finalizers->next == finalizers->queue.count) {
        finalizers->queue.count = finalizers->next = finalizers->first_young = 0;
    }
    return record;
}

typedef struct {
    Value callable;
    Value id;
    Value error;
} Invocation;

// finalizer.argument, finalizer.ordinary-code
static Value invoke(VM *vm, void *data) {
    const Invocation *invocation = data;
    return vm_call(vm, invocation->callable, SYM("call"), ARGS(invocation->id));
}

// finalizer.error-warning
static Value report_failure(VM *vm, void *data) {
    const Invocation *invocation = data;
    vm_warn(vm, "Exception in finalizer %s", inspect_text(vm, invocation->callable));
    report_error(vm, invocation->error);
    return NIL;
}

// finalizer.errors-discarded: nothing unwinds out of here, not even a failure to report a failure.
static void run_record(VM *vm, Array *record) {
    size_t kept = vm_kept(vm);
    vm_keep(vm, object_value(record));
    heap_unpin(&vm->heap, record);
    for (size_t i = RECORD_CALLABLES; i < record->length; i++) {
        Invocation invocation = {.callable = record->items[i], .id = record->items[RECORD_ID]};
        Value reason = vm_protect(vm, invoke, &invocation).reason;
        if (!reason || is_jump(reason) || vm->verbose == NIL || !edition_has(vm, FINALIZER_ERRORS_WARN)) continue;
        invocation.error = vm_keep(vm, reason);
        vm_protect(vm, report_failure, &invocation);
    }
    vm_release(vm, kept); // finalizer.released
}

// Runs the queue on the current thread and fiber, under whatever locks they hold (finalizer.collecting-thread,
// finalizer.held-locks). Records that join it meanwhile are run too.
static Value run_queue(VM *vm, void *unused) {
    vm->finalizers->runner = current_thread(vm);
    while (finalizers_pending(vm) > 0) run_record(vm, take_pending(vm));
    vm->finalizers->runner = FALSE;
    return NIL;
}

// finalizer.one-at-a-time. A thread that `fork` left behind will never finish its run, and does not count.
static bool may_start_running(const VM *vm) {
    Value runner = vm->finalizers->runner;
    return finalizers_pending(vm) > 0 && (!runner || !thread_is_alive(runner));
}

// finalizer.start-runs-pending
void finalizers_run_pending(VM *vm) {
    if (may_start_running(vm)) run_shielded(vm, run_queue, NULL);
}

// finalizer.after-allocation. The interrupted code could be in the middle of anything, as it is for a signal handler,
// so the same restriction applies (finalizer.locking).
static void run_at_interrupt_point(VM *vm) {
    if (!may_start_running(vm)) return;
    if (edition_has(vm, DEFERRED_FINALIZERS_CANNOT_LOCK)) run_in_trap_context(vm, run_queue, NULL);
    else run_queue(vm, NULL);
}

static Value run_between_statements(VM *vm, void *unused) {
    run_at_interrupt_point(vm);
    return NIL;
}

// Under reference counting, an object is finalized by the end of the statement that drops it. So no settling may be
// skipped while any object has a finalizer.
static void end_statement(VM *vm) {
    if (vm->finalizers->defined.table.count > 0) heap_settle(&vm->heap);
    else heap_settle_if_cheap(&vm->heap);
    if (may_start_running(vm)) run_shielded(vm, run_between_statements, NULL);
}

// finalizer.at-exit. Nothing is freed first, so the objects are intact. A finalizer that is defined meanwhile runs in
// the next round, and it is too late to remove one of this round (finalizer.changes-at-exit). The frames that held
// a `$!` are all gone (termination.finalizer-error-info).
void finalizers_run_at_exit(VM *vm) {
    const Table *defined = &vm->finalizers->defined.table;
    do {
        EACH_ENTRY (entry, defined) make_pending(vm, entry->key);
        run_shielded(vm, run_queue, NULL);
    } while (defined->count > 0);
}

static void destroy_finalizers(VM *vm) {
    aging_table_free(&vm->finalizers->defined);
    free(vm->finalizers->queue.items);
    free(vm->finalizers);
}

void finalizers_init(VM *vm) {
    vm->finalizers = memory_zeroed(1, sizeof(Finalizers));
    vm_add_subsystem(vm, (Subsystem){visit_records, settle_records, object_freed, destroy_finalizers});
    scheduler_set_finalizer_hook(vm, run_at_interrupt_point);
    settling_set_handler(vm, end_statement);
}
