// Symbol. More of the methods that it borrows from String are in the prelude.
#include "core/text/text.h"

static bool is_one_of(const char *text, const char *const *choices) {
    while (*choices && strcmp(*choices, text) != 0) choices++;
    return *choices;
}

// Returns `text` itself if no identifier starts there.
static const char *skip_identifier(const char *text) {
    if (is_ascii_digit(*text)) return text;
    while (is_ascii_alphanumeric(*text) || *text == '_' || *text & 0x80) text++;
    return text;
}

static bool is_identifier(const char *text) { return *text && !*skip_identifier(text); }

static bool is_one_word_character(const char *text) {
    if (!is_ascii_alphanumeric(*text) && *text != '_' && !(*text & 0x80)) return false;
    while ((*++text & 0xc0) == 0x80) continue;
    return !*text;
}

static bool is_global_name(const char *text) {
    if (text[0] && !text[1] && strchr("~*$?!@/\\;,.=:<>\"&`'+0", text[0])) return true;
    if (text[0] == '-') return is_one_word_character(text + 1);
    return is_identifier(text) || (text[0] && text[0] != '0' && !text[strspn(text, "0123456789")]);
}

static bool is_method_name(const char *text, const char *suffixes) {
    const char *end = skip_identifier(text);
    return end > text && (!end[0] || (strchr(suffixes, end[0]) && !end[1]));
}

static bool is_legible(const SymbolName *name, Encoding shown) {
    if (name->encoding != ENCODING_US_ASCII && name->encoding != shown) return false;
    for (size_t at = 0; at < name->length;) {
        Character character = decode_character(name->text + at, name->length - at, name->encoding);
        if (!character.is_valid || !is_printable(name->encoding, character.code)) return false;
        at += character.length;
    }
    return true;
}

static bool needs_no_quotes(const char *text) {
    static const char *const operators[] = {"+",  "-",  "*",  "/",   "%",  "**", "+@",  "-@", "~",  "!",
                                            "!=", "!~", "==", "===", "=~", "<",  "<=",  ">",  ">=", "<=>",
                                            "<<", ">>", "&",  "|",   "^",  "[]", "[]=", "`",  NULL};
    if (text[0] == '$') return is_global_name(text + 1);
    if (text[0] == '@') return is_identifier(text + (text[1] == '@' ? 2 : 1));
    return is_method_name(text, "?!=") || is_one_of(text, operators);
}

bool symbol_is_plain_label(Symbol symbol) {
    return is_legible(symbol_name(symbol), ENCODING_UTF_8) && is_method_name(symbol_text(symbol), "?!");
}

static Value symbol_inspect(VM *vm, Value self, Args args) {
    Symbol symbol = as_symbol(self);
    const SymbolName *name = symbol_name(symbol);
    String *text = as_string(string_from_symbol(vm, symbol));
    if (!is_legible(name, inspect_encoding(vm)) || !needs_no_quotes(name->text))
        text = as_string(string_inspect(vm, text));
    String *inspected = string_like(vm, text, text->length + 1);
    string_append_byte(vm, inspected, ':');
    string_append(vm, inspected, text->bytes, text->length);
    return object_value(inspected);
}

// The name as a String that is not in the heap, for functions that only read.
static String view_of(Value symbol) {
    const SymbolName *name = symbol_name(as_symbol(symbol));
    return (String){.bytes = (char *)name->text, .length = name->length, .encoding = name->encoding};
}

static Value symbol_to_s(VM *vm, Value self, Args args) { return string_from_symbol(vm, as_symbol(self)); }
static Value symbol_to_sym(VM *vm, Value self, Args args) { return self; }
static Value symbol_to_proc(VM *vm, Value self, Args args) { return block_to_proc(vm, self); }
static Value symbol_is_equal(VM *vm, Value self, Args args) { return boolean_value(self == args.at[0]); }

static Value symbol_frozen_name(VM *vm, Value self, Args args) {
    String view = view_of(self);
    return string_intern(vm, &view);
}

static Value symbol_length(VM *vm, Value self, Args args) {
    String view = view_of(self);
    return fixnum_value((int64_t)character_count(vm, &view));
}

int symbol_compare(Symbol symbol, Symbol other) {
    String left = view_of(symbol_value(symbol)), right = view_of(symbol_value(other));
    return string_compare(&left, &right);
}

static Value symbol_order(VM *vm, Value self, Args args) {
    return is_symbol(args.at[0]) ? fixnum_value(symbol_compare(as_symbol(self), as_symbol(args.at[0]))) : NIL;
}

// Calls String's method of the same name on the symbol's name.
static Value symbol_ask_name(VM *vm, Value self, Args args) {
    return vm_call(vm, string_from_symbol(vm, as_symbol(self)), vm->frame->scope.method->original_name, args);
}

static Value symbol_all(VM *vm, Value self, Args args) {
    Array *all = array_with_capacity(vm, symbol_last());
    for (Symbol symbol = 1; symbol <= symbol_last(); symbol++) {
        if (symbol_exists(symbol) && !symbol_name(symbol)->is_internal) array_push(vm, all, symbol_value(symbol));
    }
    return object_value(all);
}

static const Builtin symbol_builtins[] = {
    {"new", SINGLETON, UNDEFINE},
    {"all_symbols", symbol_all, ARITY(0, 0), SINGLETON},
    {"inspect", symbol_inspect, ARITY(0, 0)},
    {"to_s", symbol_to_s, ARITY(0, 0), LEAF},
    {"id2name", symbol_to_s, ARITY(0, 0), LEAF},
    {"__text", symbol_to_s, ARITY(0, 0), LEAF},
    {"name", symbol_frozen_name, ARITY(0, 0), LEAF},
    {"length", symbol_length, ARITY(0, 0), LEAF},
    {"size", symbol_length, ARITY(0, 0), LEAF},
    {"to_sym", symbol_to_sym, ARITY(0, 0), LEAF},
    {"intern", symbol_to_sym, ARITY(0, 0), LEAF},
    {"start_with?", symbol_ask_name, ARITY(0, MANY)},
    {"end_with?", symbol_ask_name, ARITY(0, MANY)},
    {"match", symbol_ask_name, ARITY(0, MANY)},
    {"match?", symbol_ask_name, ARITY(0, MANY)},
    {"=~", symbol_ask_name, ARITY(1, 1)},
    {"[]", symbol_ask_name, ARITY(0, MANY)},
    {"slice", symbol_ask_name, ARITY(0, MANY)},
    {"to_proc", symbol_to_proc, ARITY(0, 0), LEAF},
    {"==", symbol_is_equal, ARITY(1, 1), LEAF},
    {"===", symbol_is_equal, ARITY(1, 1), LEAF},
    {"<=>", symbol_order, ARITY(1, 1), LEAF},
    {0},
};

void symbol_init(VM *vm) { define_builtins(vm, vm->classes.symbol, symbol_builtins); }
