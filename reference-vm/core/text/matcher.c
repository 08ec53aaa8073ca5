// Compiles and runs patterns on PCRE2. A program is interpreted until it has done enough work to pay for machine code.
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <time.h>

#include "core/text/dialect.h"
#include "support/checkers.h"

enum {
    CACHED_PATTERNS = 64,
    WORK_PER_SEARCH = 256, // in bytes of subject
    WORK_BEFORE_JIT = 12 * WORK_PER_SEARCH,
    SMALLEST_JIT_STACK = 64 << 10,
    LARGEST_JIT_STACK = 256 << 20,
    FIRST_TIMED_BYTES = 64 << 20, // that may be read before the clock is, if each step reads all of the subject
    FEWEST_FIRST_STEPS = 100,
    MOST_FIRST_STEPS = 10000,
    PLACES_PER_READING = 32, // of the clock
    SHALLOW_LEVELS = 250,    // of groups: for so many, both of PCRE2's compilers fit in STACK_SPARE_BYTES
    STACK_BYTES_PER_LEVEL = 1024,
    LONGEST_SOURCE_SHOWN = 60,
};

struct Matcher {
    Pattern *recent[CACHED_PATTERNS]; // so that an interpolated literal in a loop is compiled once
    double timeout;
    double deadline; // of the search under way, or 0 for none
    size_t places;   // at which it has tried to match
    // These are made when they are first needed.
    pcre2_compile_context *compile_context;
    pcre2_match_context *match_context;
    pcre2_match_data *results;
    size_t result_capacity;
    pcre2_jit_stack *stack;
};

static void visit_pattern(Visitor *visitor, void *object) {
    const Pattern *pattern = object;
    visit_object(visitor, pattern->source);
    visit_object(visitor, pattern->starts);
    visit_object(visitor, pattern->names);
    visit_object(visitor, pattern->owners);
}

static void release_pattern(VM *vm, void *object) {
    const Pattern *pattern = object;
    for (Alphabet alphabet = 0; alphabet < ALPHABET_COUNT; alphabet++) {
        for (ProgramKind kind = 0; kind < PROGRAM_KIND_COUNT; kind++)
            pcre2_code_free(pattern->programs[alphabet][kind].code);
    }
}

static const DataType pattern_type = {"pattern", sizeof(Pattern), visit_pattern, release_pattern};

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline void start_search(struct Matcher *matcher, const Regexp *regexp) {
    double timeout = regexp->timeout > 0 ? regexp->timeout : matcher->timeout;
    matcher->deadline = UNLIKELY(timeout > 0) ? seconds_now() + timeout : 0;
    matcher->places = 0;
}

static bool is_late_for_next_place(struct Matcher *matcher) {
    return ++matcher->places % PLACES_PER_READING == 0 && seconds_now() > matcher->deadline;
}

static int stop_if_late(pcre2_callout_block *block, void *matcher) {
    return is_late_for_next_place(matcher) ? PCRE2_ERROR_MATCHLIMIT : 0;
}

static void make_contexts(struct Matcher *matcher) {
    if (!matcher->match_context) matcher->match_context = pcre2_match_context_create(NULL);
    if (!matcher->match_context || !(matcher->compile_context = pcre2_compile_context_create(NULL))) memory_exhausted();
    pcre2_set_newline(matcher->compile_context, PCRE2_NEWLINE_LF);
    pcre2_set_bsr(matcher->compile_context, PCRE2_BSR_UNICODE);
    pcre2_set_compile_extra_options(matcher->compile_context, PCRE2_EXTRA_ALLOW_LOOKAROUND_BSK);
    pcre2_set_match_limit(matcher->match_context, UINT32_MAX);
    pcre2_set_depth_limit(matcher->match_context, UINT32_MAX);
    pcre2_set_callout(matcher->match_context, stop_if_late, matcher);
}

static pcre2_code *compile(VM *vm, const String *text, uint32_t options, uint32_t most_levels, int *error) {
    struct Matcher *matcher = vm->text->matcher;
    if (!matcher->compile_context) make_contexts(matcher);
    pcre2_set_parens_nest_limit(matcher->compile_context, most_levels);
    size_t where;
    options |= PCRE2_MULTILINE | PCRE2_DOTALL | PCRE2_DUPNAMES | PCRE2_NO_UTF_CHECK;
    return pcre2_compile((PCRE2_SPTR)text->bytes, text->length, options, error, &where, matcher->compile_context);
}

bool engine_has_property(VM *vm, const char *name) {
    int error;
    pcre2_code *code = compile(vm, as_string(string_format(vm, "\\p{%s}", name)), 0, SHALLOW_LEVELS, &error);
    bool is_known = code;
    pcre2_code_free(code);
    return is_known;
}

static NORETURN void raise_beyond_engine(VM *vm, const Pattern *pattern, const char *why) {
    String *shown =
        as_string(substring(vm, pattern->source, 0, skip_characters(pattern->source, 0, LONGEST_SOURCE_SHOWN)));
    if (shown->length < pattern->source->length) string_append_text(vm, shown, "...");
    String *what = as_string(string_from_text(vm, "the regexp "));
    append_regexp_literal(vm, what, shown, pattern->options);
    string_append_format(vm, what, " (%s)", why);
    raise_unsupported(vm, what->bytes);
}

// For an error of compiling or of matching.
static NORETURN void raise_engine_error(VM *vm, const Pattern *pattern, int error) {
    char why[128];
    switch (error) {
    case PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH: raise_bad_pattern(vm, pattern, "invalid pattern in look-behind");
    case PCRE2_ERROR_TOO_MANY_CONDITION_BRANCHES: raise_bad_pattern(vm, pattern, "invalid condition pattern");
    case PCRE2_ERROR_RECURSELOOP: raise_bad_pattern(vm, pattern, "never ending recursion");
    case PCRE2_ERROR_PARENTHESES_NEST_TOO_DEEP: raise_stack_overflow(vm);
    case PCRE2_ERROR_HEAP_FAILED:
    case PCRE2_ERROR_HEAPLIMIT:
    case PCRE2_ERROR_NOMEMORY: memory_exhausted();
    case PCRE2_ERROR_PATTERN_TOO_LARGE:
        raise_beyond_engine(vm, pattern, "too large: PCRE2 has room for about 32,000 plain characters");
    case PCRE2_ERROR_QUERY_BARJX_NEST_TOO_DEEP:
        raise_beyond_engine(vm, pattern, "groups are nested too deeply for PCRE2");
    default: pcre2_get_error_message(error, (PCRE2_UCHAR *)why, sizeof why); raise_beyond_engine(vm, pattern, why);
    }
}

static uint32_t levels_that_fit(const VM *vm) {
    ptrdiff_t room = (const char *)__builtin_frame_address(0) - vm->context->stack_limit;
    return MAXIMUM(room, 0) / STACK_BYTES_PER_LEVEL;
}

static NEVER_INLINE void compile_program(VM *vm, Pattern *pattern, Alphabet alphabet, ProgramKind kind) {
    Program *program = &pattern->programs[alphabet][kind];
    const String *text = dialect_translate(vm, pattern, alphabet);
    if (kind == PROGRAM_TIMED) text = as_string(string_format(vm, "(?C)(?:%s)", text->bytes));
    int error;
    uint32_t options = (alphabet == ALPHABET_UTF_8 ? PCRE2_UTF : 0) | (kind == PROGRAM_ANCHORED ? PCRE2_ANCHORED : 0);
    program->code = compile(vm, text, options, SHALLOW_LEVELS, &error);
    if (!program->code && error == PCRE2_ERROR_PARENTHESES_NEST_TOO_DEEP) {
        program->code = compile(vm, text, options, levels_that_fit(vm), &error);
        if (program->code) program->work = WORK_BEFORE_JIT; // so never: a later search may have less stack left
    }
    if (!program->code) raise_engine_error(vm, pattern, error);
    if (kind == PROGRAM_ANCHORED) pcre2_pattern_info(program->code, PCRE2_INFO_FIRSTBITMAP, &program->first_bytes);
    heap_note_buffer(&vm->heap, text->length * 8);

    struct Matcher *matcher = vm->text->matcher;
    if (pattern->owners->length < matcher->result_capacity) return;
    pcre2_match_data *larger = pcre2_match_data_create(pattern->owners->length + 16, NULL);
    if (!larger) memory_exhausted();
    pcre2_match_data_free(matcher->results);
    matcher->results = larger;
    matcher->result_capacity = pcre2_get_ovector_count(larger);
}

static Alphabet alphabet_of(Encoding encoding) {
    return encoding == ENCODING_UTF_8        ? ALPHABET_UTF_8
           : encoding == ENCODING_ISO_8859_1 ? ALPHABET_LATIN_1
                                             : ALPHABET_BYTES;
}

Pattern *pattern_for(VM *vm, String *source, int options) {
    Pattern **recent =
        &vm->text->matcher->recent[(hash_bytes(source->bytes, source->length) + options) % CACHED_PATTERNS];
    Pattern *pattern = *recent;
    if (pattern && pattern->given_options == options && pattern->given_encoding == source->encoding &&
        string_equal(pattern->source, source))
        return pattern;

    pattern = data_new(vm, vm->classes.basic_object, &pattern_type);
    pattern->data.instance.object.flags |= OBJECT_HIDDEN | OBJECT_FROZEN | OBJECT_SHAREABLE;
    pattern->source = as_string(mark_frozen(string_copy(vm, source)));
    pattern->given_options = options;
    pattern->given_encoding = source->encoding;
    dialect_analyse(vm, pattern);
    compile_program(vm, pattern, alphabet_of(pattern->source->encoding), PROGRAM_FREE);
    return *recent = pattern;
}

static Alphabet alphabet_for_high_bytes(VM *vm, const Pattern *pattern, String *subject) {
    check_valid(vm, subject);
    if ((pattern->options & REGEXP_FIXED_ENCODING) && pattern->source->encoding != subject->encoding) {
        vm_raise(vm, encoding_error(vm, "CompatibilityError"),
                 "incompatible encoding regexp match (%s regexp with %s string)",
                 encoding_label(vm, pattern->source->encoding), encoding_label(vm, subject->encoding));
    }
    return alphabet_of(subject->encoding);
}

static inline int execute(struct Matcher *matcher, const Program *program, const char *bytes, size_t length,
                          size_t offset) {
    PCRE2_SPTR subject = (PCRE2_SPTR)bytes;
    while (program->is_native) {
        int result =
            pcre2_jit_match(program->code, subject, length, offset, 0, matcher->results, matcher->match_context);
        if (LIKELY(result != PCRE2_ERROR_JIT_STACKLIMIT)) return result;
        if (matcher->stack || !(matcher->stack = pcre2_jit_stack_create(SMALLEST_JIT_STACK, LARGEST_JIT_STACK, NULL)))
            break;
        pcre2_jit_stack_assign(matcher->match_context, NULL, matcher->stack);
    }
    return pcre2_match(program->code, subject, length, offset, PCRE2_NO_UTF_CHECK | PCRE2_NO_JIT, matcher->results,
                       matcher->match_context);
}

// PCRE2 limits the steps at each place and not time, so the search starts again with twice as many while time remains.
static int execute_timed(VM *vm, const Program *program, const char *bytes, size_t length, size_t offset) {
    struct Matcher *matcher = vm->text->matcher;
    int result = PCRE2_ERROR_MATCHLIMIT;
    uint64_t first = MAXIMUM(MINIMUM(FIRST_TIMED_BYTES / (length + 1), MOST_FIRST_STEPS), FEWEST_FIRST_STEPS);
    for (uint64_t steps = first; result == PCRE2_ERROR_MATCHLIMIT && steps <= UINT32_MAX; steps *= 2) {
        if (steps == first ? is_late_for_next_place(matcher) : seconds_now() > matcher->deadline) break;
        pcre2_set_match_limit(matcher->match_context, steps);
        result = execute(matcher, program, bytes, length, offset);
    }
    pcre2_set_match_limit(matcher->match_context, UINT32_MAX);
    if (result != PCRE2_ERROR_MATCHLIMIT) return result;
    vm_raise(vm, expect_module(vm, constant_get(vm, vm->classes.regexp, SYM("TimeoutError"))), "regexp match timeout");
}

// Returns how many of PCRE2's groups are filled in, which is 0 for no match. The first `cut` bytes are out of sight.
static size_t run(VM *vm, const Regexp *regexp, String *subject, size_t cut, size_t offset, bool is_anchored) {
    struct Matcher *matcher = vm->text->matcher;
    Pattern *pattern = regexp->pattern;
    if (UNLIKELY(!pattern)) pattern_of(vm, object_value(regexp));
    Alphabet alphabet = string_is_ascii(subject) ? alphabet_of(pattern->source->encoding)
                                                 : alphabet_for_high_bytes(vm, pattern, subject);
    if (alphabet == ALPHABET_UTF_8) check_boundary(vm, subject, offset); // PCRE2 is told not to check
    bool is_timed = matcher->deadline > 0;
    ProgramKind kind = is_anchored ? PROGRAM_ANCHORED : is_timed ? PROGRAM_TIMED : PROGRAM_FREE;
    Program *program = &pattern->programs[alphabet][kind];
    if (UNLIKELY(!program->code)) compile_program(vm, pattern, alphabet, kind);
    uint8_t first = subject->bytes[offset]; // most of a lexer's attempts end here
    if (program->first_bytes && !(program->first_bytes[first / 8] >> first % 8 & 1)) return 0;
    if (UNLIKELY(program->work < WORK_BEFORE_JIT)) {
        program->work += WORK_PER_SEARCH + (is_anchored ? 0 : MINIMUM(subject->length - offset, WORK_BEFORE_JIT));
        // The machine code reads whole blocks past the end of a subject, which is safe but which Valgrind reports.
        if (program->work >= WORK_BEFORE_JIT && !RUNNING_ON_VALGRIND)
            program->is_native = pcre2_jit_compile(program->code, PCRE2_JIT_COMPLETE) == 0;
    }
    const char *bytes = subject->bytes + cut;
    int result = is_timed ? execute_timed(vm, program, bytes, subject->length - cut, offset - cut)
                          : execute(matcher, program, bytes, subject->length - cut, offset - cut);
    if (UNLIKELY(result < PCRE2_ERROR_NOMATCH)) raise_engine_error(vm, pattern, result);
    return result < 0 ? 0 : result;
}

// In a lookaround, \K can put the start after the end, or before the offset, from where `gsub` would never get on.
static Group whole_match(VM *vm, size_t cut, size_t offset) {
    const size_t *ends = pcre2_get_ovector_pointer(vm->text->matcher->results);
    return (Group){MAXIMUM(offset, cut + MINIMUM(ends[0], ends[1])), cut + ends[1]};
}

Group regexp_locate(VM *vm, Value regexp, String *subject, size_t offset, int how) {
    size_t cut = how & SEARCH_CUT ? offset : 0;
    start_search(vm->text->matcher, as_regexp(regexp));
    if (!run(vm, as_regexp(regexp), subject, cut, offset, how & SEARCH_ANCHORED)) return NO_GROUP;
    return whole_match(vm, cut, offset);
}

Match *regexp_search(VM *vm, Value regexp, String *subject, size_t offset, int how) {
    if ((how & SEARCH_BACKWARD) && pattern_of(vm, regexp)->has_search_anchor)
        raise_unsupported(vm, "searching backward with \\G");
    size_t cut = how & SEARCH_CUT ? offset : 0;
    size_t filled;
    start_search(vm->text->matcher, as_regexp(regexp));
    while (!(filled = run(vm, as_regexp(regexp), subject, cut, offset, how & (SEARCH_ANCHORED | SEARCH_BACKWARD)))) {
        if (!(how & SEARCH_BACKWARD) || offset == 0) return NULL;
        offset = character_start(subject, offset - 1);
    }
    const Pattern *pattern = as_regexp(regexp)->pattern;
    const size_t *ends = pcre2_get_ovector_pointer(vm->text->matcher->results);
    Match *match = match_new(vm, regexp, how & SEARCH_OFFSETS_ONLY ? NULL : subject, pattern->starts->length + 1);
    match->groups[0] = whole_match(vm, cut, offset);
    for (size_t copy = 1; copy < filled; copy++) {
        Group *group = &match->groups[as_fixnum(pattern->owners->items[copy - 1])];
        size_t start = ends[2 * copy], end = ends[2 * copy + 1];
        // Of the copies of a group, the one that got furthest captured last.
        if (start != PCRE2_UNSET && (group->start == GROUP_UNSET || cut + end >= group->end))
            *group = (Group){cut + start, cut + end};
    }
    return match;
}

Match *pattern_search(VM *vm, Value pattern, String *subject, size_t offset) {
    if (!is_string(pattern)) return regexp_search(vm, pattern, subject, offset, 0);
    String *part = as_string(pattern);
    common_encoding(vm, subject, part);
    size_t start = string_find(subject, part, offset);
    if (start == NOT_FOUND) return NULL;
    Match *match = match_new(vm, pattern, subject, 1);
    match->groups[0] = (Group){start, start + part->length};
    return match;
}

double *default_regexp_timeout(VM *vm) { return &vm->text->matcher->timeout; }

static void visit_matcher(VM *vm, Visitor *visitor) {
    for (size_t i = 0; i < CACHED_PATTERNS; i++) visit_object(visitor, vm->text->matcher->recent[i]);
}

static void free_matcher(VM *vm) {
    struct Matcher *matcher = vm->text->matcher;
    pcre2_compile_context_free(matcher->compile_context);
    pcre2_match_context_free(matcher->match_context);
    pcre2_match_data_free(matcher->results);
    pcre2_jit_stack_free(matcher->stack);
    free(matcher);
}

void matcher_init(VM *vm) {
    vm->text->matcher = memory_zeroed(1, sizeof(struct Matcher));
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_matcher, .destroy = free_matcher});
}
