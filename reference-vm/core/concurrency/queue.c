// Queue and SizedQueue.
#include "core/concurrency/concurrency.h"

typedef struct {
    Data data;
    Array *items; // NULL until it is initialized
    size_t capacity;
    bool is_closed;
    WaitList takers;
    WaitList givers;
} Queue;

static void visit_queue(Visitor *visitor, void *object) { visit_object(visitor, ((Queue *)object)->items); }

static const DataType queue_type = {"queue", sizeof(Queue), visit_queue, NULL};

static Value allocate_queue(VM *vm, Class *klass) { return object_value(data_new(vm, klass, &queue_type)); }

static Queue *initialized_queue(VM *vm, Value self) {
    Queue *queue = as_pointer(self);
    if (!queue->items) vm_raise(vm, vm->errors.type, "%s not initialized", inspect_text(vm, self));
    return queue;
}

static void set_up(VM *vm, Queue *queue, size_t capacity) {
    write_barrier(vm, queue);
    queue->items = hide(array_new(vm));
    queue->capacity = capacity;
}

static Value queue_initialize(VM *vm, Value self, Args args) {
    Queue *queue = as_pointer(self);
    set_up(vm, queue, SIZE_MAX);
    if (args.count == 0) return self;
    const Array *items = as_array(convert_with(vm, args.at[0], is_array, "Array", SYM("to_a"), true));
    array_append(vm, queue->items, items->items, items->length);
    return self;
}

static size_t expect_capacity(VM *vm, Value value) {
    int64_t capacity = expect_int64(vm, value);
    if (capacity <= 0) vm_raise(vm, vm->errors.argument, "queue size must be positive");
    return capacity;
}

static Value sized_initialize(VM *vm, Value self, Args args) {
    set_up(vm, as_pointer(self), expect_capacity(vm, args.at[0]));
    return self;
}

// How long a `pop` or a `push` may wait.
typedef struct {
    bool is_forbidden;
    bool has_run_out;
    Deadline deadline;
} Patience;

// From `non_block = false, timeout: nil`, which follow `required` other arguments.
static Patience take_patience(VM *vm, Args args, int required) {
    if (args.count == required && !args.keywords) return (Patience){.deadline = NO_DEADLINE};
    Value timeout;
    take_keywords_named(vm, &args, 1, (const Symbol[]){SYM("timeout")}, &timeout);
    if (args.count < required || args.count > required + 1) raise_arity_error(vm, args.count, required, required + 1);
    Patience patience = {.is_forbidden = is_truthy(arg_or(args, required, FALSE)), .deadline = NO_DEADLINE};
    if (timeout == UNDEFINED || timeout == NIL) return patience;
    if (patience.is_forbidden) vm_raise(vm, vm->errors.argument, "can't set a timeout if non_block is enabled");
    double seconds = expect_seconds(vm, timeout);
    return (Patience){.has_run_out = seconds == 0, .deadline = deadline_after(seconds)};
}

static Value queue_pop(VM *vm, Value self, Args args) {
    Queue *queue = initialized_queue(vm, self);
    Patience patience = take_patience(vm, args, 0);
    while (queue->items->length == 0) {
        if (patience.is_forbidden) vm_raise(vm, vm->errors.thread, "queue empty");
        if (queue->is_closed || patience.has_run_out) return NIL;
        patience.has_run_out = !wait_in(vm, &queue->takers, patience.deadline);
    }
    Value item = queue->items->items[0];
    array_drop_first(vm, queue->items, 1);
    if (queue->items->length < queue->capacity) wake_one(vm, &queue->givers);
    return item;
}

static void check_open(VM *vm, const Queue *queue) {
    if (queue->is_closed) vm_raise(vm, vm->errors.closed_queue, "queue closed");
}

static Value queue_push(VM *vm, Value self, Args args) {
    Queue *queue = initialized_queue(vm, self);
    check_open(vm, queue);
    array_push(vm, queue->items, args.at[0]);
    wake_one(vm, &queue->takers);
    return self;
}

static Value sized_push(VM *vm, Value self, Args args) {
    Queue *queue = initialized_queue(vm, self);
    Patience patience = take_patience(vm, args, 1);
    while (queue->items->length >= queue->capacity && !queue->is_closed) {
        if (patience.is_forbidden) vm_raise(vm, vm->errors.thread, "queue full");
        if (patience.has_run_out) return NIL;
        patience.has_run_out = !wait_in(vm, &queue->givers, patience.deadline);
    }
    return queue_push(vm, self, args);
}

static Value queue_close(VM *vm, Value self, Args args) {
    Queue *queue = as_pointer(self);
    queue->is_closed = true;
    wake_all(vm, &queue->takers);
    wake_all(vm, &queue->givers);
    return self;
}

static Value queue_clear(VM *vm, Value self, Args args) {
    Queue *queue = initialized_queue(vm, self);
    array_drop_first(vm, queue->items, queue->items->length);
    wake_all(vm, &queue->givers);
    return self;
}

static Value queue_is_closed(VM *vm, Value self, Args args) {
    return boolean_value(((Queue *)as_pointer(self))->is_closed);
}

static Value queue_length(VM *vm, Value self, Args args) {
    return fixnum_value((int64_t)initialized_queue(vm, self)->items->length);
}

static Value queue_is_empty(VM *vm, Value self, Args args) {
    return boolean_value(initialized_queue(vm, self)->items->length == 0);
}

static Value queue_count_waiting(VM *vm, Value self, Args args) {
    const Queue *queue = as_pointer(self);
    return fixnum_value((int64_t)(queue->takers.count + queue->givers.count));
}

static Value sized_max(VM *vm, Value self, Args args) {
    return integer_from_uint64(vm, initialized_queue(vm, self)->capacity);
}

static Value sized_set_max(VM *vm, Value self, Args args) {
    Queue *queue = initialized_queue(vm, self);
    queue->capacity = expect_capacity(vm, args.at[0]);
    wake_all(vm, &queue->givers);
    return args.at[0];
}

static const Builtin queue_builtins[] = {
    {"initialize", queue_initialize, ARITY(0, 1), PRIVATE},
    {"push", queue_push, ARITY(1, 1)},
    {"enq", queue_push, ARITY(1, 1)},
    {"<<", queue_push, ARITY(1, 1)},
    {"pop", queue_pop, ARITY(0, MANY)},
    {"deq", queue_pop, ARITY(0, MANY)},
    {"shift", queue_pop, ARITY(0, MANY)},
    {"close", queue_close, ARITY(0, 0)},
    {"closed?", queue_is_closed, ARITY(0, 0), LEAF},
    {"clear", queue_clear, ARITY(0, 0)},
    {"length", queue_length, ARITY(0, 0)},
    {"size", queue_length, ARITY(0, 0)},
    {"empty?", queue_is_empty, ARITY(0, 0)},
    {"num_waiting", queue_count_waiting, ARITY(0, 0), LEAF},
    {0},
};

static const Builtin sized_builtins[] = {
    {"initialize", sized_initialize, ARITY(1, 1), PRIVATE},
    {"push", sized_push, ARITY(1, MANY)},
    {"enq", sized_push, ARITY(1, MANY)},
    {"<<", sized_push, ARITY(1, MANY)},
    {"max", sized_max, ARITY(0, 0)},
    {"max=", sized_set_max, ARITY(1, 1)},
    {0},
};

void queue_init(VM *vm) {
    vm->classes.queue = define_thread_class(vm, "Queue", vm->classes.object, allocate_queue, queue_builtins);
    define_thread_class(vm, "SizedQueue", vm->classes.queue, allocate_queue, sized_builtins);
}
