// Numbers, strings, symbols, regexps, ranges, arrays and hashes.
#include "compiler/unit.h"

#include "object/instance.h"
#include "object/number.h"

enum { CHUNK = 64 }; // a long literal is built this many values at a time, to keep frames small

static Value integer_value(Unit *unit, const pm_integer_t *integer) {
    if (!integer->values) return fixnum_value(integer->negative ? -(int64_t)integer->value : integer->value);
    mpz_t number;
    mpz_init(number);
    mpz_import(number, integer->length, -1, sizeof integer->values[0], 0, 0, integer->values);
    if (integer->negative) mpz_neg(number, number);
    return integer_adopt(unit->vm, number);
}

_Static_assert((int)PM_STRING_FLAGS_FORCED_UTF8_ENCODING == (int)PM_SYMBOL_FLAGS_FORCED_UTF8_ENCODING &&
                   (int)PM_STRING_FLAGS_FORCED_BINARY_ENCODING == (int)PM_SYMBOL_FLAGS_FORCED_BINARY_ENCODING,
               "strings and symbols have the same flags for a forced encoding");

static Encoding encoding_for(const Unit *unit, pm_node_flags_t flags) {
    if (flags & PM_STRING_FLAGS_FORCED_UTF8_ENCODING) return ENCODING_UTF_8;
    return flags & PM_STRING_FLAGS_FORCED_BINARY_ENCODING ? ENCODING_BINARY : unit->compiler->encoding;
}

static Value frozen_text(Unit *unit, const pm_string_t *text, Encoding encoding) {
    Value string = string_encoded(unit->vm, (const char *)text->source, text->length, encoding);
    string_is_ascii(as_string(string)); // so that its copies know
    return mark_frozen(string);
}

Value string_literal(Unit *unit, Node *node) {
    return frozen_text(unit, &AS(string, node)->unescaped, encoding_for(unit, node->flags));
}

bool static_value(Unit *unit, Node *node, Value *value) {
    switch (node->type) {
    case PM_NIL_NODE: *value = NIL; return true;
    case PM_TRUE_NODE: *value = TRUE; return true;
    case PM_FALSE_NODE: *value = FALSE; return true;
    case PM_INTEGER_NODE: *value = integer_value(unit, &AS(integer, node)->value); return true;
    case PM_FLOAT_NODE: *value = float_value(unit->vm, AS(float, node)->value); return true;
    case PM_SOURCE_LINE_NODE: *value = fixnum_value(line_at(unit, node->location.start)); return true;
    case PM_SYMBOL_NODE: {
        const pm_string_t *text = &AS(symbol, node)->unescaped;
        const uint8_t *bytes = text->length > 0 ? text->source : (const uint8_t *)"";
        *value = symbol_value(symbol_in_source(unit->compiler, bytes, text->length, encoding_for(unit, node->flags)));
        return true;
    }
    default: return false;
    }
}

Once begin_once(Unit *unit) {
    Once once = {ARRAY_OF(unit->vm, NIL), new_label(unit)};
    hide(as_object(once.cell));
    emit(unit, OP_getonce)->value = once.cell;
    emit(unit, OP_dup);
    emit_jump(unit, OP_branchif, once.done);
    emit(unit, OP_pop);
    return once;
}

void end_once(Unit *unit, Once once) {
    emit(unit, OP_dup);
    emit(unit, OP_setonce)->value = once.cell;
    place_label(unit, once.done);
}

static void compile_joined(Unit *unit, Node *const *parts, size_t count) {
    int base = unit->depth;
    if (count == 0 || parts[0]->type != PM_STRING_NODE) { // the first part gives the encoding
        emit_object(unit, frozen_text(unit, &(pm_string_t){0}, unit->compiler->encoding));
    }
    size_t stride = 1; // so many parts at a time are joined by themselves, which keeps the stack short
    while (stride * CHUNK < count) stride *= CHUNK;
    for (size_t i = 0; i < count; i += stride) {
        Node *part = parts[i];
        if (stride > 1) {
            compile_joined(unit, parts + i, MINIMUM(stride, count - i));
        } else if (part->type == PM_STRING_NODE) {
            emit_object(unit, string_literal(unit, part));
        } else {
            compile_value(unit, part);
            emit(unit, OP_dup);
            emit(unit, OP_objtostring);
            emit(unit, OP_anytostring);
        }
    }
    emit_varying(unit, OP_concatstrings, unit->depth - base, 1);
}

static void compile_interpolation(Unit *unit, const pm_node_list_t *parts) {
    compile_joined(unit, (Node *const *)parts->nodes, parts->size);
}

static void compile_regexp_source(Unit *unit, const pm_string_t *text, int options, Once once) {
    Compilation *result = &unit->compiler->result;
    Value source = frozen_text(unit, text, unit->compiler->encoding);
    emit_object(unit, source);
    if (unit->compiler->source->is_builtin) return;
    if (result->regexps == NIL) result->regexps = object_value(hide(array_new(unit->vm)));
    Value row = ARRAY_OF(unit->vm, once.cell, source, fixnum_value(options), fixnum_value(unit->line));
    array_push(unit->vm, as_array(result->regexps), object_value(hide(as_array(row))));
}

// __regexp gets Ruby's option bits: 1 for i, 2 for x, 4 for m, 16 for a fixed encoding and 32 for n.
static void compile_regexp(Unit *unit, Node *node, const pm_string_t *text, const pm_node_list_t *parts) {
    pm_node_flags_t flags = node->flags;
    if (flags & (PM_REGULAR_EXPRESSION_FLAGS_EUC_JP | PM_REGULAR_EXPRESSION_FLAGS_WINDOWS_31J)) {
        emit_core(unit);
        emit_object(unit, symbol_value(SYM("a regexp in EUC-JP or Windows-31J")));
        emit_core_send(unit, SYM("__unsupported"), 1);
        return;
    }
    int options = (flags & PM_REGULAR_EXPRESSION_FLAGS_IGNORE_CASE ? 1 : 0) |
                  (flags & PM_REGULAR_EXPRESSION_FLAGS_EXTENDED ? 2 : 0) |
                  (flags & PM_REGULAR_EXPRESSION_FLAGS_MULTI_LINE ? 4 : 0) |
                  (flags & PM_REGULAR_EXPRESSION_FLAGS_UTF_8 ? 16 : 0) |
                  (flags & PM_REGULAR_EXPRESSION_FLAGS_ASCII_8BIT ? 32 : 0);
    bool is_constant = text || (flags & PM_REGULAR_EXPRESSION_FLAGS_ONCE);
    Once once = is_constant ? begin_once(unit) : (Once){0};
    emit_core(unit);
    if (text) compile_regexp_source(unit, text, options, once);
    else compile_interpolation(unit, parts);
    emit_object(unit, fixnum_value(options));
    emit_core_send(unit, SYM("__regexp"), 2);
    if (is_constant) end_once(unit, once);
}

static void match_last_line(Unit *unit) {
    emit_named(unit, OP_getglobal, SYM("$_"));
    emit_send(unit, SYM("=~"), 1);
}

static bool is_fixed_bound(Node *node) { return !node || node->type == PM_INTEGER_NODE || node->type == PM_NIL_NODE; }

static void compile_range(Unit *unit, const pm_range_node_t *node) {
    bool is_constant = is_fixed_bound(node->left) && is_fixed_bound(node->right);
    Once once = is_constant ? begin_once(unit) : (Once){0};
    emit_core(unit);
    compile_value(unit, node->left);
    compile_value(unit, node->right);
    emit_object(unit, boolean_value(node->base.flags & PM_RANGE_FLAGS_EXCLUDE_END));
    emit_core_send(unit, SYM("__range"), 3);
    if (is_constant) end_once(unit, once);
}

static void compile_exact_number(Unit *unit, Node *node) {
    Once once = begin_once(unit);
    emit_core(unit);
    if (node->type == PM_RATIONAL_NODE) {
        emit_object(unit, integer_value(unit, &AS(rational, node)->numerator));
        emit_object(unit, integer_value(unit, &AS(rational, node)->denominator));
        emit_core_send(unit, SYM("__rational"), 2);
    } else {
        compile_value(unit, AS(imaginary, node)->numeric);
        emit_core_send(unit, SYM("__imaginary"), 1);
    }
    end_once(unit, once);
}

void compile_splat_operand(Unit *unit, Node *splat) {
    if (splat->type != PM_SPLAT_NODE) emit_get_variable(unit, find_forwarded(unit, rest_slot));
    else if (AS(splat, splat)->expression) compile_value(unit, AS(splat, splat)->expression);
    else emit_get_variable(unit, find_variable(unit, SYM("*")));
}

static bool is_splat(Node *node) { return node->type == PM_SPLAT_NODE || node->type == PM_FORWARDING_ARGUMENTS_NODE; }

void compile_array(Unit *unit, Node *const *elements, size_t count) {
    size_t at = 0;
    for (; at < count && at < CHUNK && !is_splat(elements[at]) && elements[at]->type != PM_KEYWORD_HASH_NODE; at++) {
        compile_value(unit, elements[at]);
    }
    emit_varying(unit, OP_newarray, (int)at, 1);
    for (; at < count; at++) {
        if (is_splat(elements[at])) {
            compile_splat_operand(unit, elements[at]);
            emit(unit, OP_concattoarray);
        } else {
            compile_value(unit, elements[at]);
            emit(unit, OP_pushtoarray)->a = elements[at]->type == PM_KEYWORD_HASH_NODE;
        }
    }
}

static size_t compile_pairs(Unit *unit, const pm_node_list_t *elements, size_t at) {
    int base = unit->depth;
    for (; at < elements->size && unit->depth - base < CHUNK && elements->nodes[at]->type == PM_ASSOC_NODE; at++) {
        const pm_assoc_node_t *pair = AS(assoc, elements->nodes[at]);
        if (pair->key->type == PM_STRING_NODE)
            emit_object(unit, string_literal(unit, pair->key)); // would be copied and frozen anyway
        else compile_value(unit, pair->key);
        compile_value(unit, pair->value);
    }
    emit_varying(unit, OP_newhash, unit->depth - base, 1);
    return at;
}

void compile_hash(Unit *unit, const pm_node_list_t *elements, bool as_keywords) {
    for (size_t at = compile_pairs(unit, elements, 0); at < elements->size;) {
        Node *element = elements->nodes[at];
        if (element->type == PM_ASSOC_NODE) {
            at = compile_pairs(unit, elements, at);
        } else {
            if (AS(assoc_splat, element)->value) compile_value(unit, AS(assoc_splat, element)->value);
            else emit_get_variable(unit, find_variable(unit, SYM("**")));
            at++;
        }
        emit(unit, OP_mergehash)->a = as_keywords && elements->size == 1;
    }
}

static void compile_string(Unit *unit, Node *node, Value string) {
    bool frozen = node->flags & PM_STRING_FLAGS_FROZEN;
    if (frozen) string = string_intern(unit->vm, as_string(string));
    else hide(as_object(string));
    emit(unit, frozen ? OP_putobject : OP_putstring)->value = string;
}

// False unless they are all plain text.
static bool join_parts(Unit *unit, const pm_node_list_t *parts, String *whole) {
    for (size_t i = 0; i < parts->size; i++) {
        Node *part = parts->nodes[i];
        bool is_joined = part->type == PM_INTERPOLATED_STRING_NODE
                             ? join_parts(unit, &AS(interpolated_string, part)->parts, whole)
                             : part->type == PM_STRING_NODE &&
                                   string_try_concat(unit->vm, whole, as_string(string_literal(unit, part)));
        if (!is_joined) return false;
    }
    return true;
}

// Adjacent literals and the lines of a `<<~` come in parts too, and `frozen_string_literal` applies to those.
static void compile_parts(Unit *unit, Node *node) {
    const pm_node_list_t *parts = &AS(interpolated_string, node)->parts;
    if (node->flags & PM_INTERPOLATED_STRING_NODE_FLAGS_FROZEN) {
        String *whole = as_string(string_encoded(unit->vm, "", 0, unit->compiler->encoding));
        if (join_parts(unit, parts, whole)) {
            emit_object(unit, string_intern(unit->vm, as_string(mark_frozen(object_value(whole)))));
            return;
        }
    }
    compile_interpolation(unit, parts);
}

bool compile_literal(Unit *unit, Node *node) {
    Value value;
    switch (node->type) {
    case PM_STRING_NODE: compile_string(unit, node, string_literal(unit, node)); break;
    case PM_SOURCE_FILE_NODE:
        compile_string(unit, node, mark_frozen(string_copy(unit->vm, as_string(unit->code->path))));
        break;
    case PM_INTERPOLATED_STRING_NODE: compile_parts(unit, node); break;
    case PM_INTERPOLATED_SYMBOL_NODE:
        emit_core(unit);
        compile_interpolation(unit, &AS(interpolated_symbol, node)->parts);
        emit_core_send(unit, SYM("__intern"), 1);
        break;
    case PM_X_STRING_NODE:
    case PM_INTERPOLATED_X_STRING_NODE:
        emit(unit, OP_putself);
        if (node->type == PM_X_STRING_NODE)
            emit_object(unit, frozen_text(unit, &AS(x_string, node)->unescaped, encoding_for(unit, node->flags)));
        else compile_interpolation(unit, &AS(interpolated_x_string, node)->parts);
        emit_send(unit, SYM("`"), 1);
        break;
    case PM_REGULAR_EXPRESSION_NODE: compile_regexp(unit, node, &AS(regular_expression, node)->unescaped, NULL); break;
    case PM_INTERPOLATED_REGULAR_EXPRESSION_NODE:
        compile_regexp(unit, node, NULL, &AS(interpolated_regular_expression, node)->parts);
        break;
    case PM_MATCH_LAST_LINE_NODE:
        compile_regexp(unit, node, &AS(match_last_line, node)->unescaped, NULL);
        match_last_line(unit);
        break;
    case PM_INTERPOLATED_MATCH_LAST_LINE_NODE:
        compile_regexp(unit, node, NULL, &AS(interpolated_match_last_line, node)->parts);
        match_last_line(unit);
        break;
    case PM_SOURCE_ENCODING_NODE:
        emit_core(unit);
        emit_object(unit, fixnum_value(unit->compiler->encoding));
        emit_core_send(unit, SYM("__encoding"), 1);
        break;
    case PM_RATIONAL_NODE:
    case PM_IMAGINARY_NODE: compile_exact_number(unit, node); break;
    case PM_RANGE_NODE: compile_range(unit, AS(range, node)); break;
    case PM_ARRAY_NODE:
        compile_array(unit, (Node *const *)AS(array, node)->elements.nodes, AS(array, node)->elements.size);
        break;
    case PM_HASH_NODE: compile_hash(unit, &AS(hash, node)->elements, false); break;
    case PM_KEYWORD_HASH_NODE: compile_hash(unit, &AS(keyword_hash, node)->elements, false); break;
    default:
        if (!static_value(unit, node, &value)) return false;
        emit_object(unit, value);
    }
    return true;
}
