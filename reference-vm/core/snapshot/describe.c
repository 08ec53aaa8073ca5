#include "core/snapshot/describe.h"

#include <inttypes.h>

enum { LONGEST_STRING = 24, LONGEST_NAME = 48, MOST_FIELDS = 3 };

// A byte that is not part of a character becomes a lone surrogate, from U+DC80 up.
static void write_text(FILE *out, const char *bytes, size_t length, size_t longest) {
    size_t at = 0;
    for (size_t count = 0; at < length && count < longest; count++) {
        unsigned char byte = bytes[at];
        size_t needed = 1;
        if (byte < ' ' || byte == '"' || byte == '\\') {
            fprintf(out, "\\u%04x", byte);
        } else if (byte < 0x80 || utf8_prefix_length(bytes + at, length - at, &needed) == needed) {
            fwrite(bytes + at, 1, needed, out);
        } else {
            fprintf(out, "\\udc%02x", byte);
            needed = 1;
        }
        at += needed;
    }
    if (at < length) fputs("\\u2026", out);
}

static void write_symbol(FILE *out, Symbol symbol) {
    write_text(out, symbol_text(symbol), symbol_name(symbol)->length, LONGEST_NAME);
}

static void write_module(FILE *out, const Class *module) {
    if (!is_string(module->name)) fputs("(anonymous)", out);
    else write_text(out, as_string(module->name)->bytes, as_string(module->name)->length, LONGEST_NAME);
}

static void write_value(FILE *out, VM *vm, Value value) {
    if (is_fixnum(value)) {
        fprintf(out, "%" PRId64, as_fixnum(value));
    } else if (is_flonum(value)) {
        fprintf(out, "%g", as_flonum(value));
    } else if (is_symbol(value)) {
        fputc(':', out);
        write_symbol(out, as_symbol(value));
    } else if (is_string(value)) {
        fputs("\\\"", out);
        write_text(out, as_string(value)->bytes, as_string(value)->length, LONGEST_STRING);
        fputs("\\\"", out);
    } else if (is_object(value)) {
        describe_class(out, vm, as_object(value));
    } else {
        fputs(value == TRUE ? "true" : value == FALSE ? "false" : "nil", out);
    }
}

void describe_class(FILE *out, VM *vm, Object *object) { write_module(out, real_class_of(vm, object_value(object))); }

// Fields that hold objects are drawn as arrows, and nil says little.
static void write_immediate_fields(FILE *out, VM *vm, const Instance *instance) {
    size_t written = 0;
    for (uint32_t i = 0; i < shape_of(vm, &instance->object)->count && written < MOST_FIELDS; i++) {
        Symbol name = visible_field_name(vm, instance, i);
        Value value = instance_fields(instance)[i];
        if (!name || is_object(value) || value == NIL) continue;
        if (written++ > 0) fputc(' ', out);
        write_symbol(out, name);
        fputc('=', out);
        write_value(out, vm, value);
    }
}

static void write_count(FILE *out, size_t count, const char *noun) {
    fprintf(out, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

void describe_contents(FILE *out, VM *vm, Object *object) {
    Value value = object_value(object);
    if (is_string(value)) write_value(out, vm, value);
    else if (is_array(value)) write_count(out, as_array(value)->length, "item");
    else if (is_hash(value)) write_count(out, as_hash(value)->count, "pair");
    else if (is_proc(value) && as_proc(value)->code && !as_proc(value)->code->is_builtin)
        fprintf(out, "line %" PRId32, as_proc(value)->code->first_line);
    else if (is_instance(value)) write_immediate_fields(out, vm, as_instance(value));
}

void describe_name(FILE *out, VM *vm, Name name) {
    if (name.symbol) {
        write_symbol(out, name.symbol);
    } else if (name.kind == NAME_ELEMENT) {
        fputc('[', out);
        write_value(out, vm, name.key);
        fputc(']', out);
    } else if (name.kind != NAME_NONE) {
        fputs(name.kind == NAME_KEY ? "key" : "self", out);
    }
}

static void write_scope(FILE *out, const Code *code) {
    if (code->kind == CODE_BLOCK) fputs("block in ", out);
    while (!code->label && code->parent) code = code->parent;
    if (code->label) write_symbol(out, code->label);
}

void describe_place(FILE *out, VM *vm, Name name, Object *holder) {
    if (name.kind == NAME_LOCAL) write_scope(out, name.scope);
    else if (!holder) return;
    else if (object_value(holder) == vm->top_self) fputs("main", out);
    else if (holder->type == TYPE_CLASS) write_module(out, (Class *)holder);
    else describe_class(out, vm, holder);
}
