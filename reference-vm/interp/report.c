#include "interp/report.h"

#include <stdio.h>
#include <unistd.h>

#include "interp/convert.h"
#include "interp/unwind.h"
#include "interp/variable.h"
#include "object/hidden.h"

#define BOLD "\033[1m"
#define UNDERLINED "\033[1;4m"
#define PLAIN "\033[m"

// A stack overflow is shown by the two ends of its backtrace.
enum { OVERFLOW_HEAD = 8, OVERFLOW_TAIL = 4, OVERFLOW_SHOWN_WHOLE = 18 };

typedef struct {
    VM *vm;
    String *text;
    ReportStyle style;
} Report;

static void put(const Report *report, const char *text) { string_append_text(report->vm, report->text, text); }
static void put_escape(const Report *report, const char *escape) { put(report, report->style.highlight ? escape : ""); }

static void put_string(const Report *report, Value string) {
    string_append(report->vm, report->text, as_string(string)->bytes, as_string(string)->length);
}

static void end_line(const Report *report) {
    const String *text = report->text;
    if (text->length > 0 && text->bytes[text->length - 1] != '\n') put(report, "\n");
}

static void put_underlined(const Report *report, const char *text) {
    put_escape(report, UNDERLINED);
    put(report, text);
    put_escape(report, PLAIN);
}

// Escapes do not span lines, so that a pager can show any line alone.
static void put_bold_lines(const Report *report, const char *at, const char *end) {
    while (at < end) {
        const char *stop = memchr(at, '\n', end - at) ?: end;
        if (stop > at) {
            put_escape(report, BOLD);
            string_append(report->vm, report->text, at, stop - at);
            put_escape(report, PLAIN);
        }
        if (stop < end) put(report, "\n");
        at = stop + 1;
    }
}

Value error_decorated_message(VM *vm, Value error, Value message, bool highlight) {
    const Report report = {vm, string_with_capacity(vm, 64), {.highlight = highlight}};
    Class *klass = real_class_of(vm, error);
    const char *name = class_text(vm, klass);
    if (message == NIL || as_string(message)->length == 0) {
        put_underlined(&report, klass == vm->errors.runtime ? "unhandled exception" : name);
        return object_value(report.text);
    }
    const char *start = as_string(message)->bytes;
    const char *end = start + as_string(message)->length;
    const char *first_end = memchr(start, '\n', end - start) ?: end;
    bool is_named = name[0] != '#';
    report.text->encoding = string_is_ascii(as_string(message)) ? ENCODING_UTF_8 : as_string(message)->encoding;
    put_escape(&report, BOLD);
    string_append(vm, report.text, start, first_end - start);
    if (is_named) {
        put(&report, " (");
        put_underlined(&report, name);
        put_escape(&report, BOLD);
        put(&report, ")");
    }
    put_escape(&report, PLAIN);
    if (first_end + 1 < end || !is_named) put_bold_lines(&report, first_end, end);
    return object_value(report.text);
}

typedef struct {
    Value error;
    Symbol name;
    Args args;
} Question;

static Value put_question(VM *vm, void *data) {
    const Question *question = data;
    Value answer = vm_try_call(vm, question->error, question->name, question->args);
    if (answer == UNDEFINED) return NIL;
    return question->name == SYM("backtrace") ? try_array(vm, answer) : try_string(vm, answer);
}

// An exception whose own methods fail is still reported, without what they would have said.
static Value ask(VM *vm, Value error, Symbol name, Args args) {
    Outcome outcome = vm_protect(vm, put_question, &(Question){error, name, args});
    if (is_jump(outcome.reason)) vm_unwind(vm, outcome.reason);
    return vm_keep(vm, outcome.value);
}

static Value detailed_message(const Report *report, Value error) {
    VM *vm = report->vm;
    Hash *keywords = report->style.keywords ? hash_copy(vm, as_hash(report->style.keywords)) : hash_new(vm);
    hash_set(vm, keywords, symbol_value(SYM("highlight")), boolean_value(report->style.highlight));
    return ask(vm, error, SYM("detailed_message"), (Args){(Value[]){object_value(keywords)}, 1, true, FALSE});
}

static void put_place(const Report *report, Value lines) {
    VM *vm = report->vm;
    Value place = lines == NIL ? NIL : array_at(as_array(lines), 0);
    if (!is_string(place)) {
        const Backtrace *here = backtrace_take(vm, vm->context, 0, 1);
        place = here->count > 0 ? location_to_s(vm, here->locations) : global_read(vm, global_named(vm, SYM("$0")));
    }
    if (!is_string(place)) return;
    put_string(report, place);
    put(report, ": ");
}

static void put_headline(const Report *report, Value error, Value lines, Value message) {
    put_place(report, lines);
    if (message != NIL && as_string(message)->length > 0) put_string(report, message);
    else put_underlined(report, class_text(report->vm, real_class_of(report->vm, error)));
    end_line(report);
}

static void put_callers(const Report *report, Value error, const Array *lines) {
    VM *vm = report->vm;
    int64_t count = (int64_t)lines->length;
    int64_t limit = backtrace_limit(vm);
    int64_t gap_start = 0;
    int64_t gap = 0;
    if (limit >= 0 && count > limit + 2) {
        gap_start = limit + 1;
        gap = count - gap_start;
    } else if (real_class_of(vm, error) == vm->errors.system_stack && count > OVERFLOW_SHOWN_WHOLE) {
        gap_start = OVERFLOW_HEAD + 1;
        gap = count - gap_start - OVERFLOW_TAIL;
    }
    int width = snprintf(NULL, 0, "%ld", count - 1);
    for (int64_t shown = 1; shown < count; shown++) {
        if (shown == gap_start) {
            string_append_format(vm, report->text, "\t ... %ld levels...\n", gap);
            shown += gap - 1;
            continue;
        }
        int64_t index = report->style.bottom_first ? count - shown : shown;
        if (!is_string(lines->items[index])) continue;
        put(report, "\t");
        if (report->style.bottom_first) string_append_format(vm, report->text, "%*ld: ", width, index);
        put(report, "from ");
        put_string(report, lines->items[index]);
        put(report, "\n");
    }
}

static void put_error(const Report *report, Value error) {
    Value lines = ask(report->vm, error, SYM("backtrace"), NO_ARGS);
    Value message = detailed_message(report, error);
    if (!report->style.bottom_first) put_headline(report, error, lines, message);
    if (lines != NIL) put_callers(report, error, as_array(lines));
    if (report->style.bottom_first) put_headline(report, error, lines, message);
}

// The exception and then its causes.
static const Array *chain_of(VM *vm, Value error, Value omitted) {
    Array *chain = hide(as_pointer(vm_keep(vm, object_value(array_new(vm)))));
    do {
        array_push(vm, chain, error);
        error = field_get(vm, error, SYM("cause"));
    } while (error != NIL && error != omitted);
    return chain;
}

Value error_full_message(VM *vm, Value error, ReportStyle style) {
    const Report report = {vm, string_with_capacity(vm, 256), style};
    vm_keep(vm, object_value(report.text));
    if (style.bottom_first) {
        put_escape(&report, BOLD);
        put(&report, "Traceback");
        put_escape(&report, PLAIN);
        put(&report, " (most recent call last):\n");
    }
    const Array *chain = chain_of(vm, error, style.omitted);
    for (size_t i = 0; i < chain->length; i++)
        put_error(&report, chain->items[style.bottom_first ? chain->length - 1 - i : i]);
    return object_value(report.text);
}

static Value write_report(VM *vm, void *data) {
    const Value *errors = data;
    ReportStyle style = {.highlight = stderr_is_terminal(vm), .omitted = errors[1]};
    write_to_stderr(vm, error_full_message(vm, errors[0], style));
    return NIL;
}

void report_error_omitting(VM *vm, Value error, Value cause) {
    size_t kept = vm_kept(vm);
    vm_protect(vm, write_report, (Value[]){vm_keep(vm, error), vm_keep(vm, cause)});
    heap_collect_if_wanted(&vm->heap); // handlers that only raise pass no safepoint
    vm_release(vm, kept);
}

static Value current_stderr(VM *vm) { return global_read(vm, global_named(vm, SYM("$stderr"))); }

static bool stderr_is_original(VM *vm) {
    const Constant *original = constant_own(vm->classes.object, SYM("STDERR"));
    return original && original->value == current_stderr(vm);
}

static Value call_write(VM *vm, void *text) {
    return vm_call(vm, current_stderr(vm), SYM("write"), ARGS(object_value(text)));
}

// The process's own standard error may be full, closed or broken, and there is nowhere to say so (exit.broken-pipe).
void write_to_stderr(VM *vm, Value text) {
    if (current_stderr(vm) == NIL) {
        fputs(as_string(text)->bytes, stderr);
        return;
    }
    bool may_fail = stderr_is_original(vm);
    Value reason = vm_protect(vm, call_write, as_string(text)).reason;
    bool has_failed = reason_is(vm, reason, vm->errors.system_call) || reason_is(vm, reason, vm->errors.io);
    if (reason && !(may_fail && has_failed)) vm_unwind(vm, reason);
}

bool stderr_is_terminal(VM *vm) { return stderr_is_original(vm) && isatty(STDERR_FILENO); }

int64_t backtrace_limit(VM *vm) {
    Value limit = field_get(vm, vm->core, SYM("backtrace_limit"));
    return limit == NIL ? -1 : as_fixnum(limit);
}

void backtrace_set_limit(VM *vm, int64_t limit) {
    field_set(vm, vm->core, SYM("backtrace_limit"), fixnum_value(limit));
}
