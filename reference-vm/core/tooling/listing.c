#include "core/tooling/listing.h"

#include "core/core.h"

enum { OPERAND_COLUMN = 44, LINE_COLUMN = 70 };

static const char *const op_names[] = {
#define OP(name, pops, pushes) #name,
#include "compiler/ops.def"
#undef OP
};

typedef struct {
    VM *vm;
    const Code *code;
    String *text;
    const Array *offsets; // of each operation, in words; NULL while they are being measured
    int offset;
    int caches;
    int32_t line;    // the last one printed
    const Op *noted; // the last operation whose events were printed
} Listing;

const char *code_label(VM *vm, const Code *code) {
    return as_string(location_label(vm, &(Location){.code = (Code *)code}))->bytes;
}

static void pad_to(Listing *listing, size_t start, size_t column) {
    do string_append_text(listing->vm, listing->text, " ");
    while (listing->text->length - start < column);
}

static void print_events(Listing *listing, unsigned events) {
    static const char *const marks[] = {"Li", "Cl", "En", "Ca", "Re", "Cc", "Cr", "", "Bc", "Br", "", "", "", "", "Rs"};
    string_append_text(listing->vm, listing->text, "[");
    for (size_t bit = 0; bit < COUNT_OF(marks); bit++) {
        if (events >> bit & 1) string_append_text(listing->vm, listing->text, marks[bit]);
    }
    string_append_text(listing->vm, listing->text, "]");
}

// One line. An instruction takes a word for itself and one for each operand.
static void print_instruction(Listing *listing, const Op *op, const char *name, int operand_count, Value operands) {
    VM *vm = listing->vm;
    size_t start = listing->text->length;
    unsigned events = listing->noted == op ? 0 : op->events & ~EVENT_STATEMENT;
    string_append_format(vm, listing->text, "%04d %s", listing->offset, name);
    if (operand_count > 0) {
        pad_to(listing, start, OPERAND_COLUMN);
        string_append(vm, listing->text, as_string(operands)->bytes, as_string(operands)->length);
    }
    if (op->line != listing->line) pad_to(listing, start, LINE_COLUMN);
    else if (events && operand_count == 0) pad_to(listing, start, OPERAND_COLUMN);
    if (op->line != listing->line) string_append_format(vm, listing->text, "(%4d)", op->line);
    if (events) print_events(listing, events);
    string_append_text(vm, listing->text, "\n");
    listing->line = op->line;
    listing->noted = op;
    listing->offset += 1 + operand_count;
}

#define PRINT(name, count, ...) print_instruction(listing, op, name, count, string_format(listing->vm, __VA_ARGS__))

static int label_offset(const Listing *listing, int label) {
    return listing->offsets ? (int)as_fixnum(listing->offsets->items[listing->code->labels.items[label]]) : 0;
}

static void print_spelled_out_path(Listing *listing, const Op *op, const Array *names) {
    bool is_absolute = names->items[0] == NIL;
    int cache = listing->caches++;
    int end = listing->offset + 3 + (is_absolute ? 3 : 0) + 4 * ((int)names->length - is_absolute) + 2;
    PRINT("opt_getinlinecache", 2, "%d, <is:%d>", end, cache);
    if (is_absolute) {
        print_instruction(listing, op, "pop", 0, NIL);
        PRINT("putobject", 1, "Object");
    }
    for (size_t i = is_absolute; i < names->length; i++) {
        PRINT("putobject", 1, "%s", i == is_absolute ? "true" : "false");
        PRINT("getconstant", 1, ":%s", symbol_text(as_symbol(names->items[i])));
    }
    PRINT("opt_setinlinecache", 1, "<is:%d>", cache);
}

static void print_constant_path(Listing *listing, const Op *op) {
    const Array *names = as_array(op->value);
    if (edition_has(listing->vm, LISTING_SPELLS_OUT_CONSTANT_CACHE)) {
        print_spelled_out_path(listing, op, names);
        return;
    }
    String *path = string_with_capacity(listing->vm, 32);
    for (size_t i = 0; i < names->length; i++) {
        string_append_format(listing->vm, path, "%s%s", i > 0 ? "::" : "",
                             names->items[i] == NIL ? "" : symbol_text(as_symbol(names->items[i])));
    }
    PRINT(op_names[op->opcode], 1, "<ic:%d %s>", listing->caches++, path->bytes);
}

static void print_call(Listing *listing, const Op *op) {
    static const char *const flags[] = {"ARGS_SPLAT", "KW_SPLAT", "ARGS_BLOCKARG", "FCALL", "VCALL", "SUPER", "ZSUPER"};
    VM *vm = listing->vm;
    const CallInfo *call = op->call;
    const char *keywords = call->keywords ? inspect_text(vm, call->keywords) : NULL;
    String *info = as_string(string_from_text(vm, "<calldata!"));
    if (call->name) string_append_format(vm, info, "mid:%s, ", symbol_text(call->name));
    string_append_format(vm, info, "argc:%d", call->count);
    if (keywords) string_append_format(vm, info, ", kw:%s", keywords);
    const char *separator = ", ";
    for (size_t bit = 0; bit < COUNT_OF(flags); bit++) {
        if (!(call->flags >> bit & 1)) continue;
        string_append_format(vm, info, "%s%s", separator, flags[bit]);
        separator = "|";
    }
    PRINT(op_names[op->opcode], 2, "%s>, %s", info->bytes, call->block ? code_label(vm, call->block) : "nil");
}

static void print_local(Listing *listing, const Op *op) {
    const Code *code = listing->code;
    for (int level = 0; level < op->b; level++) code = code->parent;
    Symbol name = code->locals.items[op->a].name;
    PRINT(op_names[op->opcode], 2, "%s@%d, %d", name ? symbol_text(name) : "?", op->a - 1, op->b);
}

static void print_op(Listing *listing, const Op *op) {
    VM *vm = listing->vm;
    const char *name = op_names[op->opcode];
    switch (op->opcode) {
    case OP_opt_getconstant_path: print_constant_path(listing, op); break;
    case OP_send:
    case OP_invokesuper:
    case OP_invokeblock: print_call(listing, op); break;
    case OP_getlocal:
    case OP_setlocal:
    case OP_checkgiven: print_local(listing, op); break;
    case OP_defineclass:
        PRINT(name, 3, ":%s, %s, %d", symbol_text(as_symbol(op->value)), code_label(vm, op->code), op->a);
        break;
    case OP_definemethod:
    case OP_definesmethod:
        PRINT(name, 2, ":%s, %s", symbol_text(as_symbol(op->value)), code_label(vm, op->code));
        break;
    case OP_jump:
    case OP_branchif:
    case OP_branchunless:
    case OP_branchnil: PRINT(name, 1, "%d", label_offset(listing, op->a)); break;
    case OP_opt_case_dispatch: PRINT(name, 2, "<cdhash>, %d", label_offset(listing, op->a)); break;
    case OP_adjuststack:
    case OP_newarray:
    case OP_newhash:
    case OP_concatstrings: PRINT(name, 1, "%d", op->pops); break;
    case OP_putspecialobject:
    case OP_topn:
    case OP_setn:
    case OP_splatarray:
    case OP_checkmatch:
    case OP_throw: PRINT(name, 1, "%d", op->a); break;
    case OP_expandarray: PRINT(name, 2, "%d, %d", op->a, op->b); break;
    case OP_getonce:
    case OP_setonce: PRINT(name, 1, "<once>"); break;
    default:
        if (op->value || op->opcode == OP_putobject) PRINT(name, 1, "%s", inspect_text(vm, op->value));
        else print_instruction(listing, op, name, 0, NIL);
    }
}

static bool has_catch_table(const Code *code) { return code->regions.count > 1; }

static void print_header(const Listing *listing) {
    VM *vm = listing->vm;
    const Code *code = listing->code;
    string_append_format(vm, listing->text, "== disasm: #<ISeq:%s@%s:%d (%d,%d)-(%d,%d)>", code_label(vm, code),
                         as_string(code->path)->bytes, code->first_line, code->first_line, code->first_column,
                         code->last_line, code->last_column);
    if (edition_has(vm, LISTING_NOTES_CATCH_TABLE)) {
        static const char *const answers[2][2] = {{"false", "true"}, {"FALSE", "TRUE"}};
        string_append_format(vm, listing->text, " (catch: %s)",
                             answers[edition_has(vm, LISTING_SHOUTS_CATCH_TABLE)][has_catch_table(code)]);
    }
    string_append_text(vm, listing->text, "\n");
}

static bool is_inside(const Code *code, const Op *op, uint32_t region) {
    uint32_t at = op->region;
    while (at != 0 && at != region) at = code->regions.items[at].outer;
    return at == region;
}

// A region has a row for each run of operations that it covers.
static void print_catch_table(const Listing *listing) {
    const Code *code = listing->code;
    const Value *offsets = listing->offsets->items;
    string_append_text(listing->vm, listing->text, "== catch table\n");
    for (uint32_t at = code->regions.count - 1; at > 0; at--) {
        const Region *region = &code->regions.items[at];
        for (size_t end = 0; region->kind != REGION_HANDLING && end < code->ops.count; end++) {
            size_t start = end;
            while (end < code->ops.count && is_inside(code, &code->ops.items[end], at)) end++;
            if (end == start) continue;
            string_append_format(listing->vm, listing->text,
                                 "| catch type: %s st: %04ld ed: %04ld sp: %04d cont: %04d\n",
                                 region->kind == REGION_RESCUE ? "rescue" : "ensure", as_fixnum(offsets[start]),
                                 as_fixnum(offsets[end]), region->depth, label_offset(listing, region->handler));
        }
    }
    string_append_text(listing->vm, listing->text,
                       "|------------------------------------------------------------------------\n");
}

static String *kept_string(VM *vm) { return as_string(vm_keep(vm, string_new(vm, "", 0))); }

// Jumps can go forward, so a first printing only measures.
static void print_code(VM *vm, const Code *code, String *text) {
    size_t kept = vm_kept(vm);
    Array *offsets = as_array(vm_keep(vm, object_value(array_new(vm))));
    Listing draft = {.vm = vm, .code = code, .text = kept_string(vm)};
    EACH_ITEM (op, code->ops) {
        array_push(vm, offsets, fixnum_value(draft.offset));
        print_op(&draft, op);
    }
    array_push(vm, offsets, fixnum_value(draft.offset));

    Listing listing = {.vm = vm, .code = code, .text = text, .offsets = offsets, .line = INT32_MIN};
    print_header(&listing);
    if (has_catch_table(code)) print_catch_table(&listing);
    EACH_ITEM (op, code->ops) print_op(&listing, op);
    vm_release(vm, kept);

    EACH_ITEM (op, code->ops) {
        if (!op_child(op)) continue;
        string_append_text(vm, text, "\n");
        print_code(vm, op_child(op), text);
    }
}

Value code_listing(VM *vm, const Code *code) {
    String *text = kept_string(vm);
    print_code(vm, code, text);
    return object_value(text);
}
