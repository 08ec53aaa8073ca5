#include "interp/backtrace.h"

#include "interp/convert.h"
#include "interp/error.h"
#include "object/edition.h"

static void visit_location(Visitor *visitor, const Location *location) {
    visit_object(visitor, location->code);
    visit_object(visitor, location->method);
}

static void visit_location_object(Visitor *visitor, void *object) {
    visit_location(visitor, &((LocationObject *)object)->location);
}

const DataType location_type = {"location", sizeof(LocationObject), visit_location_object, NULL};

static void visit_backtrace(Visitor *visitor, void *object) {
    const Backtrace *backtrace = object;
    for (size_t i = 0; i < backtrace->count; i++) visit_location(visitor, &backtrace->locations[i]);
    visit_object(visitor, backtrace->outer);
}

static void release_backtrace(VM *vm, void *object) { free(((Backtrace *)object)->locations); }

static const DataType backtrace_type = {"backtrace", sizeof(Backtrace), visit_backtrace, release_backtrace};

static bool is_shown(Frame *frame) {
    return frame_is_ruby(frame) || (!frame_is_hidden(frame) && !(frame->scope.flags & FRAME_LEFT));
}

static Backtrace *backtrace_with_room(VM *vm, size_t room) {
    Backtrace *backtrace = data_new(vm, NULL, &backtrace_type);
    backtrace->locations = memory_resize(NULL, room, sizeof(Location));
    heap_note_buffer(&vm->heap, room * sizeof(Location));
    return backtrace;
}

// Has room for one more than it holds.
Backtrace *backtrace_take(VM *vm, Context *context, size_t skipped, size_t most) {
    size_t depth = context->root - context_frame(vm, context);
    Backtrace *backtrace = backtrace_with_room(vm, MINIMUM(depth, most) + 1);
    EACH_FRAME (frame, vm, context) {
        if (skipped == 0 && backtrace->count == most) break;
        if (!is_shown(frame)) continue;
        if (skipped > 0) {
            skipped--;
            continue;
        }
        const Frame *ruby = ruby_frame_from(context, frame);
        backtrace->locations[backtrace->count++] =
            (Location){ruby ? ruby->scope.code : NULL, frame->scope.method, ruby ? frame_line(ruby) : 0, ruby != frame};
    }
    return skipped > 0 ? NULL : backtrace;
}

// A position in a backtrace and those that it goes on with.
typedef struct {
    const Backtrace *part;
    size_t at;
} Cursor;

// Returns NULL at the end.
static const Location *next_location(Cursor *cursor) {
    if (cursor->at == cursor->part->count && cursor->part->outer)
        *cursor = (Cursor){cursor->part->outer, cursor->part->outer_first};
    return cursor->at < cursor->part->count ? &cursor->part->locations[cursor->at++] : NULL;
}

static size_t whole_count(const Backtrace *backtrace) {
    size_t count = backtrace->count;
    for (; backtrace->outer; backtrace = backtrace->outer) count += backtrace->outer->count - backtrace->outer_first;
    return count;
}

static bool is_same_location(const Location *one, const Location *other) {
    return one->code == other->code && one->method == other->method && one->line == other->line &&
           one->is_builtin == other->is_builtin;
}

void backtrace_share(VM *vm, Backtrace *backtrace, const Backtrace *other) {
    enum { FEWEST_SHARED = 100 };
    if (backtrace->count < FEWEST_SHARED) return;
    size_t others = whole_count(other), at = backtrace->count - MINIMUM(backtrace->count, others);
    Cursor cursor = {other, 0}, shared = {0};
    for (; others > backtrace->count; others--) next_location(&cursor);
    size_t own = at;
    for (; at < backtrace->count; at++) {
        if (!is_same_location(next_location(&cursor), &backtrace->locations[at])) own = at + 1;
        else if (own == at) shared = (Cursor){cursor.part, cursor.at - 1};
    }
    if (backtrace->count - own < FEWEST_SHARED) return;
    Location *fewer = memcpy(memory_resize(NULL, own, sizeof(Location)), backtrace->locations, own * sizeof(Location));
    write_barrier(vm, backtrace);
    free(backtrace->locations);
    *backtrace = (Backtrace){backtrace->data, fewer, own, shared.part, shared.at};
}

Backtrace *backtrace_entering(VM *vm, Code *code, Method *method) {
    Backtrace *backtrace = backtrace_here(vm);
    Location entered = {code, method, code->first_line, false};
    if (code->is_builtin) {
        if (!method || backtrace->count == 0) return backtrace;
        entered = (Location){backtrace->locations[0].code, method, backtrace->locations[0].line, true};
    }
    memmove(backtrace->locations + 1, backtrace->locations, backtrace->count++ * sizeof(Location));
    backtrace->locations[0] = entered;
    return backtrace;
}

Value location_path(VM *vm, const Location *location) {
    return location->code ? location->code->path : string_from_text(vm, "ruby");
}

static const Code *labelled_code(const Code *code) {
    while (!code->label && code->parent) code = code->parent;
    return code;
}

static Symbol base_label(const Location *location) {
    if (location->is_builtin) return location->method->original_name;
    Symbol label = labelled_code(location->code)->label;
    return label ? label : SYM("<main>");
}

Value location_base_label(VM *vm, const Location *location) { return string_from_symbol(vm, base_label(location)); }

static void append_owner(VM *vm, String *label, const Location *location) {
    const Method *method = location->method;
    if (!method || !edition_has(vm, LABELS_NAME_THE_OWNER)) return;
    if (!location->is_builtin && method->code != labelled_code(location->code)) return;
    Class *owner = module_behind(method->home);
    if (owner->has_permanent_name)
        string_append_format(vm, label, "%s%c", class_text(vm, owner), owner == method->home ? '#' : '.');
}

Value location_label(VM *vm, const Location *location) {
    String *label = string_with_capacity(vm, 48);
    int levels = 0;
    for (const Code *code = location->code; !location->is_builtin && code && !code->label; code = code->parent)
        levels += code->kind == CODE_BLOCK;
    if (levels == 1) string_append_text(vm, label, "block in ");
    if (levels > 1) string_append_format(vm, label, "block (%d levels) in ", levels);
    append_owner(vm, label, location);
    string_append_text(vm, label, symbol_text(base_label(location)));
    return object_value(label);
}

Value location_to_s(VM *vm, const Location *location) {
    Value text = string_copy(vm, as_string(location_path(vm, location)));
    if (location->line != 0) string_append_format(vm, as_string(text), ":%d", location->line);
    string_append_format(vm, as_string(text), ":in %s%s'", open_quote(vm),
                         as_string(location_label(vm, location))->bytes);
    return text;
}

Value backtrace_lines(VM *vm, const Backtrace *backtrace) {
    Array *lines = array_with_capacity(vm, whole_count(backtrace));
    Cursor cursor = {backtrace, 0};
    for (const Location *location; (location = next_location(&cursor));)
        array_push(vm, lines, location_to_s(vm, location));
    return object_value(lines);
}

Value backtrace_objects(VM *vm, const Backtrace *backtrace) {
    Array *objects = array_with_capacity(vm, whole_count(backtrace));
    Cursor cursor = {backtrace, 0};
    for (const Location *location; (location = next_location(&cursor));) {
        LocationObject *object = data_new(vm, vm->classes.location, &location_type);
        object->location = *location;
        array_push(vm, objects, object_value(object));
    }
    return object_value(objects);
}

Backtrace *backtrace_of_objects(VM *vm, const Value *objects, size_t count) {
    Backtrace *backtrace = backtrace_with_room(vm, count + 1);
    for (size_t i = 0; i < count; i++) backtrace->locations[i] = ((LocationObject *)as_pointer(objects[i]))->location;
    backtrace->count = count;
    return backtrace;
}

static FrameRange frame_range_of_range(VM *vm, Value range) {
    Value first = vm_call(vm, range, SYM("begin"), NO_ARGS);
    FrameRange frames = {first == NIL ? 0 : expect_int64(vm, first), -1, true};
    Value end = vm_call(vm, range, SYM("end"), NO_ARGS);
    if (end == NIL) return frames;
    frames.end = expect_int64(vm, end);
    frames.includes_end = !is_truthy(vm_call(vm, range, SYM("exclude_end?"), NO_ARGS));
    return frames;
}

FrameRange frame_range_from(VM *vm, const Value *arguments, int count, int64_t start) {
    bool has_length = count > 1 && arguments[1] != NIL;
    if (count > 0 && !has_length && is_kind_of(vm, arguments[0], vm->classes.range))
        return frame_range_of_range(vm, arguments[0]);
    if (count > 0) start = expect_int64(vm, arguments[0]);
    if (start < 0) vm_raise(vm, vm->errors.argument, "negative level (%ld)", start);
    int64_t length = has_length ? expect_int64(vm, arguments[1]) : INT64_MAX;
    if (length < 0) vm_raise(vm, vm->errors.argument, "negative size (%ld)", length);
    return (FrameRange){start, start + MINIMUM(length, INT64_MAX - start), false};
}

Backtrace *backtrace_of_range(VM *vm, Context *context, size_t hidden, FrameRange range) {
    if (range.first < 0 || range.end < 0) {
        int64_t depth = -(int64_t)hidden;
        EACH_FRAME (frame, vm, context) depth += is_shown(frame);
        if (range.first < 0) range.first += depth;
        if (range.end < 0) range.end += depth;
        if (range.first < 0) return NULL;
    }
    size_t length = range.end < range.first ? 0 : (size_t)(range.end - range.first) + range.includes_end;
    return backtrace_take(vm, context, hidden + range.first, length);
}
