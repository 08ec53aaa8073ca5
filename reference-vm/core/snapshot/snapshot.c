#include "core/snapshot/snapshot.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "core/snapshot/graph.h"
#include "core/system/system.h"
#include "heap/observer.h"
#include "heap/refcount.h"
#include "lifecycle/tracing.h"

enum { MOST_COLLECTIONS = 50 };

// A line of the file, which is written whole or not at all.
typedef struct {
    char *bytes;
    size_t length;
} Record;

typedef struct {
    HeapObserver observer;
    Census census;
    int descriptor;
    pid_t process; // a forked child writes nothing
    Record before; // kept until the collection is over
    int32_t line;  // of that snapshot
    size_t collections;
} Recorder;

static Recorder *recorder_of(const VM *vm) { return (Recorder *)vm->heap.observer; }
static VM *vm_of(const Recorder *recorder) { return recorder->census.follower.vm; }
static bool is_recording(const Recorder *recorder) { return recorder->process == getpid(); }

static NORETURN void end_program(VM *vm) {
    streams_flush_stdout(vm);
    _exit(EXIT_FAILURE);
}

static NORETURN void fail_to_write(VM *vm) {
    perror("rubric-vm: cannot write heap snapshots");
    end_program(vm);
}

static void discard(Record *record) {
    free(record->bytes);
    *record = (Record){0};
}

static void emit(const Recorder *recorder, Record *record) {
    if (dprintf(recorder->descriptor, "%s\n", record->bytes) < 0) fail_to_write(vm_of(recorder));
    discard(record);
}

static NORETURN void stop_at_limit(const Recorder *recorder, const char *what, int most) {
    dprintf(recorder->descriptor, "{\"limit\":\"%s\",\"most\":%d,\"line\":%" PRId32 "}\n", what, most,
            recorder->census.line);
    fprintf(stderr, "rubric-vm: stopped: heap snapshots show at most %d %s\n", most, what);
    end_program(vm_of(recorder));
}

static void take_census(Recorder *recorder, bool is_thorough) {
    if (!census_take(&recorder->census, is_thorough)) stop_at_limit(recorder, "objects", MOST_OBJECTS);
}

// The line of the main file that is running, in `frame` or a caller; 0 if there is none.
static int32_t line_from(const Recorder *recorder, const Frame *frame) {
    for (; frame < vm_of(recorder)->context->root; frame++) {
        if (frame_is_ruby(frame) && is_main_file(&recorder->census.follower, frame->scope.code->path))
            return frame_line(frame);
    }
    return 0;
}

static void write_collection(FILE *out, const Heap *heap, const Collection *collection) {
    static const char *const causes[] = {[CAUSE_OBJECTS] = "allocation",
                                         [CAUSE_BUFFERS] = "allocation",
                                         [CAUSE_STRESS] = "stress",
                                         [CAUSE_REQUEST] = "request"};
    fprintf(out, ",\"cause\":\"%s\",\"collection\":", causes[collection->cause]);
    if (heap->refcount) fprintf(out, "\"cycles to generation %d\"", heap->refcount->latest_generation);
    else fputs(collection->major_reason ? "\"major\"" : "\"minor\"", out);
}

static Record snapshot(const Recorder *recorder, const char *moment, int32_t line, const Collection *collection) {
    VM *vm = vm_of(recorder);
    Record record = {0};
    FILE *out = open_memstream(&record.bytes, &record.length);
    if (!out) memory_exhausted_fatally();
    fprintf(out, "{\"moment\":\"%s\",\"line\":%" PRId32, moment, line);
    if (collection) write_collection(out, &vm->heap, collection);
    if (!graph_write(out, &recorder->census)) stop_at_limit(recorder, "references", MOST_REFERENCES);
    fputc('}', out);
    if (fclose(out) != 0) memory_exhausted_fatally();
    return record;
}

static void before_collection(HeapObserver *observer, bool is_settling) {
    Recorder *recorder = (Recorder *)observer;
    if (!is_recording(recorder)) return;
    if (is_settling) {
        take_census(recorder, false);
        if (recorder->census.all_are_in_use) return; // so it can free none of them
    }
    take_census(recorder, true);
    // A settling comes as the next statement starts, but it is about the one that has ended.
    recorder->line = is_settling ? recorder->census.line : line_from(recorder, vm_of(recorder)->frame);
    recorder->before = snapshot(recorder, "before", recorder->line, NULL);
}

static void after_collection(HeapObserver *observer, const Collection *collection) {
    Recorder *recorder = (Recorder *)observer;
    if (!recorder->before.bytes) return;
    // Reference counting does much that does not concern the program, from the time that the VM starts.
    const Heap *heap = &vm_of(recorder)->heap;
    bool is_worth_showing =
        collection && (!heap->refcount || collection->cause == CAUSE_REQUEST || recorder->census.members.count > 0);
    if (census_drop_freed(&recorder->census) == 0 && !is_worth_showing) {
        discard(&recorder->before);
        return;
    }
    if (++recorder->collections > MOST_COLLECTIONS) stop_at_limit(recorder, "collections", MOST_COLLECTIONS);
    Record after = snapshot(recorder, "after", recorder->line, collection);
    emit(recorder, &recorder->before);
    emit(recorder, &after);
}

// What is found at an event was made by the line that ran before it.
static void on_event(VM *vm, const Hook *hook, const Occurrence *occurrence) {
    Recorder *recorder = recorder_of(vm);
    if (!is_main_file(&recorder->census.follower, occurrence_path(occurrence)) || !is_recording(recorder)) return;
    take_census(recorder, false);
    bool is_leaving = occurrence->event & (EVENT_RETURN | EVENT_B_RETURN | EVENT_END);
    int32_t line = is_leaving ? line_from(recorder, frame_caller(occurrence->frame)) : occurrence->line;
    if (line) recorder->census.line = line;
}

static void destroy_recorder(VM *vm) {
    Recorder *recorder = recorder_of(vm);
    census_free(&recorder->census);
    free(recorder);
}

Value run_program_with_snapshots(VM *vm, const Program *program, const char *path) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) fail_to_write(vm);
    Recorder *recorder = memory_zeroed(1, sizeof(Recorder));
    *recorder =
        (Recorder){.observer = {before_collection, after_collection}, .descriptor = descriptor, .process = getpid()};
    census_init(&recorder->census, vm, program->name);
    vm->heap.observer = &recorder->observer;
    vm_add_subsystem(vm, (Subsystem){.destroy = destroy_recorder});
    uint32_t events = EVENT_LINE | EVENT_CALL | EVENT_RETURN | EVENT_B_CALL | EVENT_B_RETURN | EVENT_END;
    tracing_add(vm, (Hook){.kind = HOOK_SNAPSHOTS, .events = events, .run = on_event, .handler = NIL, .thread = NIL});

    Value reason = run_program(vm, program);

    if (is_recording(recorder)) {
        take_census(recorder, true);
        Record end = snapshot(recorder, "end", 0, NULL);
        emit(recorder, &end);
    }
    return reason;
}
