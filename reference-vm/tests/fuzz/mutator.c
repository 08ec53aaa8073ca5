// Changes Ruby programs by words and by lines. A change of bytes would nearly always make a syntax error, and so test
// only Prism. Nothing is compiled here, so that a fault of the compiler's is met in the sandbox.
#include <stdio.h>

#include "compiler/well_formed.h"
#include "core/text/character.h"
#include "scheduler/guide.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_ATTEMPTS = 20, MOST_LINES = 6, LONGEST_TEXT = 16 << 10 };

typedef struct {
    char bytes[LONGEST_TEXT];
    size_t length;
} Draft;

typedef struct {
    size_t start, end;
} Part;

// clang-format off
static const char *const values[] = {
    "nil", "true", "false", "self", "0", "1", "-1", "2.5", "0.0/0", "(2**31)", "(2**62)", "(-2**63)", "(2**64)", "1r", "2i",
    "''", "'a'", "\"é\\xff\"", "('ab'*200)", ":a", "[]", "[1,[2]]", "[*1..40]", "{}", "{a: 1}", "(1..)", "(..-1)", "/(a)|/",
    "proc{}", "->(a,b=1,*c,d:2,**e,&f){}", "binding", "Object", "BasicObject.new", "Class.new", "Module.new", "$!", "$~",
    "@a", "@@a", "$a", "A", "it", "_1", "super", "yield", "break", "next", "redo", "retry", "return", "raise", "GC.start",
    "Fiber.yield", "Thread.pass", "Thread.current", "caller", "method(:p)", "*a", "**a", "&a", "...",
};

// What goes before and after a word or some lines.
static const char *const surroundings[][2] = {
    {"(", ")"}, {"[", "]"}, {"[*(", ")]"}, {"{a: (", ")}"}, {"\"#{", "}\""}, {"defined?((", "))"}, {"(a=(", "))"},
    {"(a,(b,*),c=(", "))"}, {"(a&.b||=(", "))"}, {"(a[*b]+=(", "))"}, {"((", ") in [a,*]|{a:})"}, {"((", ")=>[*,1,*a])"},
    {"((", ") rescue $!)"}, {"((", ")&&a)"}, {"(1 if (", ")..(a))"}, {"(", ").class"}, {"(", ").class.allocate"},
    {"(", ").dup"}, {"(", ").freeze"}, {"(", ").singleton_class"}, {"begin;", ";ensure;p;end"}, {"begin;p;ensure;", ";end"},
    {"begin;raise;rescue=>a;", ";end"}, {"begin;", ";end while false"}, {"for a,b in [1,2] do ", ";end"},
    {"case 1;when 2,3,1;", ";end"}, {"2.times{|a,(b,c),d=a|", "}"}, {"->{", "}.()"}, {"loop{", ";break}"}, {"catch{", "}"},
    {"(def a(b=1,*c,d:b,&e);", ";end;a{})"}, {"(def self.b(...);", ";end;b(1,a:2))"}, {"(class A;", ";end)"},
    {"(class<<self;", ";end)"}, {"Class.new{", "}"}, {"1.instance_eval{", "}"}, {"eval(%q`", "`)"}, {"at_exit{", "}"},
    {"Fiber.new{", "}.resume"}, {"Thread.new{", "}.join"}, {"Ractor.new{", "}.value"}, {"Enumerator.new{", "}.next"},
    {"TracePoint.new{it.inspect;it.binding}.enable{", "}"}, {"TracePoint.new{", "}.enable{p}"},
    {"(ObjectSpace.define_finalizer(+'',proc{", "});GC.start)"}, {"[2,1].sort{", "}"},
};
// clang-format on

static uint64_t random_state;
static size_t pick(size_t count) { return random_below(&random_state, count); }

static void replace(Draft *draft, Part part, const char *text, size_t length) {
    static char copy[LONGEST_TEXT]; // `text` may be part of the draft
    if (draft->length + length > LONGEST_TEXT) return;
    memcpy(copy, text, length);
    memmove(draft->bytes + part.start + length, draft->bytes + part.end, draft->length - part.end);
    memcpy(draft->bytes + part.start, copy, length);
    draft->length += length - (part.end - part.start);
}

static void replace_by_text(Draft *draft, Part part, const char *text) { replace(draft, part, text, strlen(text)); }
static bool is_in_word(char byte) { return is_ascii_alphanumeric(byte) || (byte && strchr("_@$?!:", byte)); }

static Part some_word(const char *text, size_t length) {
    size_t start = pick(length + 1);
    while (start < length && !is_in_word(text[start])) start++;
    size_t end = start;
    while (start > 0 && is_in_word(text[start - 1])) start--;
    while (end < length && is_in_word(text[end])) end++;
    return (Part){start, end};
}

// With the newline that ends the last of them.
static Part some_lines(const char *text, size_t length, size_t count) {
    size_t start = pick(length + 1);
    while (start > 0 && text[start - 1] != '\n') start--;
    size_t end = start;
    while (end < length && count > 0) count -= text[end++] == '\n';
    return (Part){start, end};
}

static void surround(Draft *draft, Part part) {
    const char *const *pair = surroundings[pick(COUNT_OF(surroundings))];
    part.end -= part.end > part.start && draft->bytes[part.end - 1] == '\n';
    replace_by_text(draft, (Part){part.end, part.end}, pair[1]);
    replace_by_text(draft, (Part){part.start, part.start}, pair[0]);
}

static void borrow(Draft *draft, const char *donor, size_t length) {
    bool takes_word = pick(2);
    Part from = takes_word ? some_word(donor, length) : some_lines(donor, length, 1 + pick(MOST_LINES));
    Part to = takes_word ? some_word(draft->bytes, draft->length) : some_lines(draft->bytes, draft->length, 0);
    replace(draft, to, donor + from.start, from.end - from.start);
}

static void change(Draft *draft) {
    Part word = some_word(draft->bytes, draft->length), after = {word.end, word.end};
    Part lines = some_lines(draft->bytes, draft->length, 1 + pick(1 + pick(MOST_LINES)));
    Symbol symbol = 1 + pick(symbol_last()); // most are names of the core library's methods and classes
    const char *name = symbol_exists(symbol) ? symbol_text(symbol) : "a";
    const char *value = values[pick(COUNT_OF(values))];
    char call[256];
    snprintf(call, sizeof call, pick(2) ? ".%s" : pick(2) ? ".%s(%s)" : ".%s{%s}", name, value);
    switch (pick(9)) {
    case 0: replace_by_text(draft, word, name); break;
    case 1:
    case 2: replace_by_text(draft, word, value); break;
    case 3: replace_by_text(draft, after, call); break;
    case 4: surround(draft, word); break;
    case 5: surround(draft, lines); break;
    case 6: replace_by_text(draft, lines, ""); break;
    case 7: borrow(draft, draft->bytes, draft->length); break;
    default: draft->length = LLVMFuzzerMutate((uint8_t *)draft->bytes, draft->length, draft->length + 16);
    }
}

size_t program_vary(Bytes source, Bytes donor, char *result, size_t capacity, unsigned seed) {
    static Draft draft;
    random_state = seed;
    capacity = MINIMUM(capacity, LONGEST_TEXT / 2);
    bool must_parse = pick(MOST_ATTEMPTS) > 0;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        draft.length = MINIMUM(source.length, capacity);
        memcpy(draft.bytes, source.at, draft.length);
        if (donor.at) borrow(&draft, donor.at, donor.length);
        else change(&draft);
        draft.length = MINIMUM(draft.length, capacity);
        if (!must_parse || source_is_well_formed(draft.bytes, draft.length)) break;
    }
    memcpy(result, draft.bytes, draft.length);
    return draft.length;
}
