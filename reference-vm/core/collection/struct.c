// Struct and Data.
//
// Members are the first fields of an ordinary Instance, under names that programs cannot list, so their readers and
// writers are the same as an attribute's. The class holds a Layout, which its subclasses share.
#include <ctype.h>
#include <stdio.h>

#include "core/collection/collection.h"

typedef struct {
    Data data;
    Array *members;
    uint32_t shape;     // of a new instance
    Value keyword_init; // nil, true or false
    bool is_data;
} Layout;

static void visit_layout(Visitor *visitor, void *object) { visit_object(visitor, ((Layout *)object)->members); }
static const DataType layout_type = {"Struct", sizeof(Layout), visit_layout, NULL};

static const Layout *find_layout(VM *vm, Class *klass) {
    for (; klass; klass = klass->superclass) {
        Value layout = field_find(vm, object_value(klass), SYM("struct layout"));
        if (layout != UNDEFINED) return as_pointer(layout);
    }
    vm_raise(vm, vm->errors.type, "uninitialized struct");
}

static inline const Layout *class_layout(VM *vm, Class *klass) {
    if (UNLIKELY(!klass->record_layout)) klass->record_layout = find_layout(vm, klass);
    return klass->record_layout;
}

static const Layout *layout_of(VM *vm, Value self) { return class_layout(vm, class_of(vm, self)); }
const Array *members_of(VM *vm, Class *klass) { return class_layout(vm, klass)->members; }
static Value *values_of(Value self) { return instance_fields(as_instance(self)); }

static Symbol field_for(size_t position) {
    char name[32];
    return symbol_intern(name, snprintf(name, sizeof name, "member %zu", position));
}

static void add_fields(VM *vm, Value instance, size_t count) {
    for (size_t i = 0; i < count; i++) field_set(vm, instance, field_for(i), NIL);
}

static inline Value allocate_with(VM *vm, Class *klass, const Layout *layout) {
    size_t count = layout->members->length;
    Instance *instance = instance_with_room(vm, klass, klass->expected_fields);
    if (count > instance->object.extra) {
        add_fields(vm, object_value(instance), count);
    } else {
        for (size_t i = 0; i < count; i++) instance_fields(instance)[i] = NIL;
        instance->object.shape = layout->shape;
    }
    return object_value(instance);
}

static Value struct_allocate(VM *vm, Class *klass) { return allocate_with(vm, klass, class_layout(vm, klass)); }

// Returns -1 if there is no such member.
static int64_t position_of_name(const Layout *layout, Value name) {
    for (size_t i = 0; i < layout->members->length; i++) {
        if (layout->members->items[i] == name) return (int64_t)i;
    }
    return -1;
}

// A key is a name or an index.
static int64_t position_of(VM *vm, const Layout *layout, Value key) {
    if (is_symbol(key) || is_string(key) || layout->is_data)
        return position_of_name(layout, symbol_value(expect_symbol(vm, key)));
    int64_t index = expect_int64(vm, key);
    int64_t count = (int64_t)layout->members->length;
    return index >= count || index < -count ? -1 : index < 0 ? index + count : index;
}

// A Data takes only names, so it converts any other key to a String.
static Value key_for(VM *vm, const Layout *layout, Value key) {
    Value text = layout->is_data && !is_symbol(key) ? try_string(vm, key) : NIL;
    return text == NIL ? key : text;
}

static size_t expect_position(VM *vm, Value self, Value key) {
    const Layout *layout = layout_of(vm, self);
    bool is_name = is_symbol(key) || is_string(key);
    int64_t index = is_name ? 0 : expect_int64(vm, key);
    int64_t position = position_of(vm, layout, is_name ? key : integer_from_int64(vm, index));
    if (position >= 0) return position;
    if (is_name) {
        Symbol name = expect_symbol(vm, key);
        raise_name_error(vm, self, name, "no member '%s' in struct", symbol_text(name));
    }
    vm_raise(vm, vm->errors.index, "offset %ld too %s for struct(size:%u)", index, index < 0 ? "small" : "large",
             layout->members->length);
}

static void store_member(VM *vm, Value self, size_t position, Value value) {
    check_frozen(vm, self);
    write_barrier(vm, as_object(self));
    values_of(self)[position] = value;
}

// Returns the keys that name no member, or NULL. `given`, unless NULL, gets true at the position of each other key.
static Array *store_keywords(VM *vm, Value self, const Layout *layout, const Hash *keywords, Array *given) {
    Array *unknown = NULL;
    EACH_PAIR (pair, keywords) {
        Value key = vm_keep(vm, pair->key);
        Value value = vm_keep(vm, pair->value);
        key = vm_keep(vm, key_for(vm, layout, key));
        int64_t position = position_of(vm, layout, key);
        if (position >= 0) {
            store_member(vm, self, position, value);
            if (given) given->items[position] = TRUE;
        } else {
            if (!unknown) unknown = as_array(vm_keep(vm, object_value(array_new(vm))));
            array_push(vm, unknown, key);
        }
    }
    return unknown;
}

static NORETURN void refuse_keywords(VM *vm, const char *problem, const Array *keys, bool inspected) {
    vm_keep(vm, object_value(keys));
    Value message =
        vm_keep(vm, string_format(vm, "%s keyword%s: ", problem, keys->length > 1 || !inspected ? "s" : ""));
    for (size_t i = 0; i < keys->length; i++) {
        if (i > 0) string_append_text(vm, as_string(message), ", ");
        append_piece(vm, as_string(message), inspected ? vm_inspect(vm, keys->items[i]) : vm_to_s(vm, keys->items[i]));
    }
    raise_error(vm, error_new(vm, vm->errors.argument, message));
}

static Value struct_initialize(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    const Layout *layout = layout_of(vm, self);
    bool by_keywords =
        layout->keyword_init == NIL ? args.keywords && args.count == 1 : layout->keyword_init == TRUE && args.count > 0;
    if (by_keywords && (args.count > 1 || !is_hash(args.at[0]))) raise_arity_error(vm, args.count, 0, 0);
    if (!by_keywords && (size_t)args.count > layout->members->length)
        vm_raise(vm, vm->errors.argument, "struct size differs");
    write_barrier(vm, as_object(self));
    for (size_t i = 0; i < layout->members->length; i++)
        values_of(self)[i] = by_keywords ? NIL : arg_or(args, (int)i, NIL);
    const Array *unknown = by_keywords ? store_keywords(vm, self, layout, as_hash(args.at[0]), NULL) : NULL;
    if (unknown) refuse_keywords(vm, "unknown", unknown, false);
    return NIL;
}

static Value data_initialize(VM *vm, Value self, Args args) {
    check_frozen(vm, self);
    const Layout *layout = layout_of(vm, self);
    const Array *members = layout->members;
    if (args.count > 1 || (args.count == 1 && !is_hash(args.at[0]))) raise_arity_error(vm, args.count, 0, 0);
    Array *given = as_array(vm_keep(vm, object_value(array_with_capacity(vm, members->length))));
    array_resize(vm, given, members->length);
    const Array *unknown = args.count == 1 ? store_keywords(vm, self, layout, as_hash(args.at[0]), given) : NULL;
    Array *missing = NULL;
    for (size_t i = 0; i < members->length; i++) {
        if (given->items[i] != NIL) continue;
        if (!missing) missing = array_new(vm);
        array_push(vm, missing, members->items[i]);
    }
    if (missing) refuse_keywords(vm, "missing", missing, true);
    object_freeze(self);
    if (unknown) refuse_keywords(vm, "unknown", unknown, true);
    return NIL;
}

static Hash *pairs_of(VM *vm, const Array *members, const Value *values, size_t count) {
    Hash *pairs = hash_with_capacity(vm, count);
    for (size_t i = 0; i < count; i++) hash_set(vm, pairs, members->items[i], values[i]);
    return pairs;
}

// Unless the class has its own `initialize`, a full list of values goes straight into the fields.
static Value struct_new(VM *vm, Value self, Args args) {
    Class *klass = as_class(self);
    if (klass->allocate != struct_allocate || klass->kind != KIND_CLASS) allocate_instance(vm, klass);
    const Layout *layout = class_layout(vm, klass);
    size_t count = layout->members->length;
    Value instance = allocate_with(vm, klass, layout);
    const Method *initialize = method_lookup(vm, klass, SYM("initialize")).method;
    bool is_builtin = initialize && initialize->builtin && !vm->traced_events &&
                      initialize->builtin->function == (layout->is_data ? data_initialize : struct_initialize);
    if (is_builtin && !args.keywords && (size_t)args.count == count && layout->keyword_init != TRUE) {
        for (size_t i = 0; i < count; i++) values_of(instance)[i] = args.at[i];
        return layout->is_data ? mark_frozen(instance) : instance;
    }
    Value keywords;
    if (layout->is_data && !(args.keywords && args.count == 1)) {
        if ((size_t)args.count > count) raise_arity_error(vm, args.count, 0, (int)count);
        keywords = vm_keep(vm, object_value(pairs_of(vm, layout->members, args.at, args.count)));
        args = (Args){&keywords, 1, true, args.block};
    }
    if (is_builtin) initialize->builtin->function(vm, vm_keep(vm, instance), args);
    else vm_call(vm, instance, SYM("initialize"), args);
    return instance;
}

static Value struct_initialize_copy(VM *vm, Value self, Args args) {
    if (self == args.at[0]) return self;
    check_frozen(vm, self);
    if (real_class_of(vm, self) != real_class_of(vm, args.at[0]))
        vm_raise(vm, vm->errors.type, "initialize_copy should take same class object");
    const Layout *layout = layout_of(vm, self);
    for (size_t i = 0; i < layout->members->length; i++) store_member(vm, self, i, values_of(args.at[0])[i]);
    return layout->is_data ? object_freeze(self) : self;
}

static Value copy_of_members(VM *vm, const Layout *layout) {
    return array_from(vm, layout->members->items, layout->members->length);
}

static Value class_members(VM *vm, Value self, Args args) {
    return copy_of_members(vm, class_layout(vm, as_class(self)));
}
static Value class_keyword_init(VM *vm, Value self, Args args) {
    return class_layout(vm, as_class(self))->keyword_init;
}

static Value class_inspect(VM *vm, Value self, Args args) {
    return string_format(vm, "%s%s", class_text(vm, as_class(self)),
                         class_keyword_init(vm, self, args) == TRUE ? "(keyword_init: true)" : "");
}

static Value struct_members(VM *vm, Value self, Args args) { return copy_of_members(vm, layout_of(vm, self)); }
static Value struct_size(VM *vm, Value self, Args args) { return size_value(layout_of(vm, self)->members->length); }

static Value struct_values(VM *vm, Value self, Args args) {
    return array_from(vm, values_of(self), layout_of(vm, self)->members->length);
}

static Value struct_to_h(VM *vm, Value self, Args args) {
    const Array *members = layout_of(vm, self)->members;
    Value pairs = object_value(pairs_of(vm, members, values_of(self), members->length));
    return args.block ? vm_call(vm, pairs, SYM("to_h"), args) : pairs;
}

static Value struct_get(VM *vm, Value self, Args args) {
    size_t position = expect_position(vm, self, args.at[0]);
    return values_of(self)[position];
}

static Value struct_set(VM *vm, Value self, Args args) {
    store_member(vm, self, expect_position(vm, self, args.at[0]), args.at[1]);
    return args.at[1];
}

static Value struct_dig(VM *vm, Value self, Args args) {
    int64_t position = position_of(vm, layout_of(vm, self), args.at[0]);
    return dig_further(vm, position < 0 ? NIL : values_of(self)[position], args_from(args, 1));
}

static Value struct_deconstruct_keys(VM *vm, Value self, Args args) {
    if (args.at[0] == NIL) return struct_to_h(vm, self, NO_ARGS);
    if (!is_array(args.at[0]))
        vm_raise(vm, vm->errors.type, "wrong argument type %s (expected Array or nil)",
                 class_text(vm, real_class_of(vm, args.at[0])));
    const Layout *layout = layout_of(vm, self);
    const Array *keys = as_array(args.at[0]);
    Value found = vm_keep(vm, object_value(hash_new(vm)));
    for (size_t i = 0; i < keys->length && keys->length <= layout->members->length; i++) {
        Value key = vm_keep(vm, key_for(vm, layout, keys->items[i]));
        int64_t position = position_of(vm, layout, key);
        if (position < 0) break;
        hash_set(vm, as_hash(found), key, vm_keep(vm, values_of(self)[position]));
    }
    return found;
}

static Value data_with(VM *vm, Value self, Args args) {
    if (args.count > args.keywords) raise_arity_error(vm, args.count, 0, 0);
    if (args.count == 0) return self;
    Value keywords = vm_keep(vm, struct_to_h(vm, self, NO_ARGS));
    EACH_PAIR (pair, as_hash(args.at[0])) {
        Value key = is_string(pair->key) ? symbol_value(expect_symbol(vm, pair->key)) : pair->key;
        hash_set(vm, as_hash(keywords), key, vm_keep(vm, pair->value));
    }
    return struct_new(vm, object_value(real_class_of(vm, self)), (Args){&keywords, 1, true, FALSE});
}

static bool is_identifier(const SymbolName *name) {
    for (size_t i = 0; i < name->length; i++) {
        uint8_t byte = name->text[i];
        if (!isalpha(byte) && byte != '_' && byte < 0x80 && (i == 0 || !isdigit(byte))) return false;
    }
    return name->length > 0;
}

static Value list_members(VM *vm, Value self, Value unused) {
    Value text = vm_keep(vm, string_from_text(vm, ""));
    const Array *members = layout_of(vm, self)->members;
    for (size_t i = 0; i < members->length; i++) {
        Symbol name = as_symbol(members->items[i]);
        if (i > 0) string_append_text(vm, as_string(text), ", ");
        if (is_identifier(symbol_name(name))) append_piece(vm, as_string(text), string_from_symbol(vm, name));
        else append_inspected(vm, as_string(text), members->items[i]);
        string_append_text(vm, as_string(text), "=");
        append_inspected(vm, as_string(text), values_of(self)[i]);
    }
    return text;
}

static Value struct_inspect(VM *vm, Value self, Args args) {
    Value listed = guard_recursion(vm, SYM("inspect"), self, NIL, list_members);
    const char *kind = layout_of(vm, self)->is_data ? "data" : "struct";
    const char *name = class_text(vm, real_class_of(vm, self));
    if (listed == UNDEFINED) return string_format(vm, "#<%s %s:...>", kind, name);
    bool is_named = name[0] != '#';
    Value text =
        string_format(vm, "#<%s %s%s", kind, is_named ? name : "", is_named && as_string(listed)->length ? " " : "");
    append_piece(vm, as_string(text), listed);
    string_append_text(vm, as_string(text), ">");
    return text;
}

static const Builtin made_class_builtins[] = {
    {"new", struct_new, ARITY(0, MANY), SINGLETON},
    {"[]", struct_new, ARITY(0, MANY), SINGLETON},
    {"members", class_members, ARITY(0, 0), SINGLETON},
    {"inspect", class_inspect, ARITY(0, 0), SINGLETON},
    {0},
};

static const Builtin made_struct_builtins[] = {{"keyword_init?", class_keyword_init, ARITY(0, 0), SINGLETON}, {0}};
static const Builtin made_data_builtins[] = {{"define", UNDEFINE, SINGLETON}, {0}};

static Layout *layout_new(VM *vm, Args names, bool is_data) {
    Layout *layout = keep_hidden(vm, data_new(vm, vm->classes.object, &layout_type));
    layout->members = hide(array_with_capacity(vm, names.count));
    layout->keyword_init = NIL;
    layout->is_data = is_data;
    for (int i = 0; i < names.count; i++) {
        Symbol name = expect_symbol(vm, names.at[i]);
        const SymbolName *text = symbol_name(name);
        if (is_data && text->length > 0 && text->text[text->length - 1] == '=')
            vm_raise(vm, vm->errors.argument, "invalid data member: %s", text->text);
        if (position_of_name(layout, symbol_value(name)) >= 0)
            vm_raise(vm, vm->errors.argument, "duplicate member: %s", text->text);
        array_push(vm, layout->members, symbol_value(name));
    }
    Instance *model = instance_with_room(vm, NULL, 1);
    add_fields(vm, object_value(model), names.count);
    layout->shape = model->object.shape;
    return layout;
}

static void define_accessor(VM *vm, Class *klass, MethodKind kind, Symbol name, size_t position) {
    Method *method = method_new(vm, kind, name, VISIBILITY_PUBLIC);
    method->field = field_for(position);
    method_define(vm, klass, method);
}

// The layout is in place before any hook can see the class and make an instance of it.
static Class *class_with_layout(VM *vm, Value superclass, const Layout *layout) {
    Class *klass = class_new(vm, as_class(superclass));
    field_set(vm, vm_keep(vm, object_value(klass)), SYM("struct layout"), object_value(layout));
    klass->allocate = struct_allocate;
    class_expect_fields(klass, layout->members->length);
    return klass;
}

static Value finish_class(VM *vm, Class *klass, const Layout *layout, Value block) {
    Value made = object_value(klass);
    define_builtins(vm, klass, made_class_builtins);
    define_builtins(vm, klass, layout->is_data ? made_data_builtins : made_struct_builtins);
    for (size_t i = 0; i < layout->members->length; i++) {
        Symbol name = as_symbol(layout->members->items[i]);
        define_accessor(vm, klass, METHOD_READER, name, i);
        if (layout->is_data) continue;
        String *writer = as_string(string_from_symbol(vm, name));
        string_append_text(vm, writer, "=");
        define_accessor(vm, klass, METHOD_WRITER, string_to_symbol(writer), i);
    }
    vm_call(vm, object_value(klass->superclass), SYM("inherited"), ARGS(made));
    if (block) vm_call(vm, made, SYM("class_eval"), args_with_block(NO_ARGS, block));
    return made;
}

static Symbol free_constant(VM *vm, Value owner, Value wanted) {
    Symbol name = string_to_symbol(expect_string(vm, wanted));
    uint8_t first = symbol_text(name)[0];
    if (!is_identifier(symbol_name(name)) || !(isupper(first) || first >= 0x80))
        raise_name_error(vm, owner, name, "identifier %s needs to be constant", symbol_text(name));
    if (constant_own(as_class(owner), name)) {
        vm_warn(vm, "redefining constant %s::%s", class_text(vm, as_class(owner)), symbol_text(name));
        vm_call(vm, owner, SYM("remove_const"), ARGS(symbol_value(name)));
    }
    return name;
}

static Value struct_define(VM *vm, Value self, Args args) {
    Value keyword_init;
    take_keywords_named(vm, &args, 1, (Symbol[]){SYM("keyword_init")}, &keyword_init);
    bool has_name = args.count > 0 && !is_symbol(args.at[0]);
    Layout *layout = layout_new(vm, args_from(args, has_name), false);
    if (keyword_init != UNDEFINED && keyword_init != NIL) layout->keyword_init = boolean_value(is_truthy(keyword_init));
    Symbol name = has_name && args.at[0] != NIL ? free_constant(vm, self, args.at[0]) : 0;
    Class *klass = class_with_layout(vm, self, layout);
    if (name) constant_set(vm, as_class(self), name, object_value(klass));
    return finish_class(vm, klass, layout, args.block);
}

static Value data_define(VM *vm, Value self, Args args) {
    const Layout *layout = layout_new(vm, args, true);
    return finish_class(vm, class_with_layout(vm, self, layout), layout, args.block);
}

static const Builtin shared_builtins[] = {
    {"initialize_copy", struct_initialize_copy, ARITY(1, 1), PRIVATE},
    {"members", struct_members, ARITY(0, 0)},
    {"deconstruct", struct_values, ARITY(0, 0)},
    {"deconstruct_keys", struct_deconstruct_keys, ARITY(1, 1)},
    {"to_h", struct_to_h, ARITY(0, 0)},
    {"==", collection_equal, ARITY(1, 1)},
    {"eql?", collection_eql, ARITY(1, 1)},
    {"hash", collection_hash, ARITY(0, 0)},
    {"inspect", struct_inspect, ARITY(0, 0)},
    {"to_s", struct_inspect, ARITY(0, 0)},
    {0},
};

static const Builtin struct_builtins[] = {
    {"new", struct_define, ARITY(0, MANY), SINGLETON},
    {"initialize", struct_initialize, ARITY(0, MANY), PRIVATE},
    {"size", struct_size, ARITY(0, 0)},
    {"length", struct_size, ARITY(0, 0)},
    {"to_a", struct_values, ARITY(0, 0)},
    {"values", struct_values, ARITY(0, 0)},
    {"[]", struct_get, ARITY(1, 1)},
    {"[]=", struct_set, ARITY(2, 2)},
    {"dig", struct_dig, ARITY(1, MANY)},
    {"__members", struct_members, ARITY(0, 0)},
    {"__values", struct_values, ARITY(0, 0)},
    {"__size", struct_size, ARITY(0, 0)},
    {"__at", struct_get, ARITY(1, 1)},
    {0},
};

static const Builtin data_builtins[] = {
    {"new", UNDEFINE, SINGLETON},
    {"define", data_define, ARITY(0, MANY), SINGLETON},
    {"initialize", data_initialize, ARITY(0, MANY), PRIVATE},
    {"with", data_with, ARITY(0, MANY)},
    {0},
};

static Class *define_base(VM *vm, const char *name, const Builtin *rows) {
    Class *klass = define_class(vm, vm->classes.object, name, vm->classes.object);
    klass->allocate = NULL;
    define_builtins(vm, klass, shared_builtins);
    define_builtins(vm, klass, rows);
    return klass;
}

void struct_init(VM *vm) {
    vm->classes.struct_class = define_base(vm, "Struct", struct_builtins);
    class_include(vm, vm->classes.struct_class, vm->classes.enumerable);
    vm->classes.data = define_base(vm, "Data", data_builtins);
}
