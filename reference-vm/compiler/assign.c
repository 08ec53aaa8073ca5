// Assignment in all its forms. Each kind of target is prepared (its receiver and indexes go on the stack, once), and
// can then be read and written any number of times.
#include "compiler/unit.h"

typedef enum {
    TARGET_LOCAL,
    TARGET_INSTANCE,
    TARGET_CLASS,
    TARGET_GLOBAL,
    TARGET_CONSTANT,
    TARGET_SCOPED,
    TARGET_CALL
} TargetKind;

typedef struct {
    TargetKind kind;
    Symbol name;   // of a call: the writer
    Symbol reader; // of a call
    Node *receiver;
    Node *const *indexes;
    size_t index_count;
    pm_node_flags_t flags; // of a call
    int base;              // where its operands are on the stack
    CallInfo call;
} Target;

typedef struct {
    enum { ASSIGN_NONE, ASSIGN_TARGET, ASSIGN_PLAIN, ASSIGN_AND, ASSIGN_OR, ASSIGN_OPERATOR } form;
    Target target;
    Node *value;
    Symbol operator_name;
} Assignment;

// Prism has five nodes for each kind of variable, with fields of the same names.
#define VARIABLE_CASES(TYPE, type, kind)                                                                              \
    case PM_##TYPE##_TARGET_NODE: return variable(unit, ASSIGN_TARGET, kind, AS(type##_target, node)->name, NULL, 0); \
    case PM_##TYPE##_WRITE_NODE:                                                                                      \
        return variable(unit, ASSIGN_PLAIN, kind, AS(type##_write, node)->name, AS(type##_write, node)->value, 0);    \
    case PM_##TYPE##_AND_WRITE_NODE:                                                                                  \
        return variable(unit, ASSIGN_AND, kind, AS(type##_and_write, node)->name, AS(type##_and_write, node)->value,  \
                        0);                                                                                           \
    case PM_##TYPE##_OR_WRITE_NODE:                                                                                   \
        return variable(unit, ASSIGN_OR, kind, AS(type##_or_write, node)->name, AS(type##_or_write, node)->value, 0); \
    case PM_##TYPE##_OPERATOR_WRITE_NODE:                                                                             \
        return variable(unit, ASSIGN_OPERATOR, kind, AS(type##_operator_write, node)->name,                           \
                        AS(type##_operator_write, node)->value, AS(type##_operator_write, node)->binary_operator)

#define SCOPED(form, write, operator_id) \
    scoped(unit, form, (write)->target->parent, (write)->target->name, (write)->value, operator_id)
#define ATTRIBUTE(form, write, operator_id) \
    attribute(unit, form, node, (write)->receiver, (write)->read_name, (write)->write_name, (write)->value, operator_id)
#define ELEMENT(form, write, operator_id) \
    element(unit, form, node, (write)->receiver, (write)->arguments, (write)->value, operator_id)

static Assignment variable(Unit *unit, int form, TargetKind kind, pm_constant_id_t name, Node *value,
                           pm_constant_id_t operator_id) {
    return (Assignment){form,
                        {.kind = kind, .name = name ? name_of(unit, name) : 0},
                        value,
                        operator_id ? name_of(unit, operator_id) : 0};
}

static Assignment scoped(Unit *unit, int form, Node *parent, pm_constant_id_t name, Node *value,
                         pm_constant_id_t operator_id) {
    Assignment assignment = variable(unit, form, TARGET_SCOPED, name, value, operator_id);
    assignment.target.receiver = parent;
    return assignment;
}

static Assignment attribute(Unit *unit, int form, Node *node, Node *receiver, pm_constant_id_t reader,
                            pm_constant_id_t writer, Node *value, pm_constant_id_t operator_id) {
    Assignment assignment = variable(unit, form, TARGET_CALL, writer, value, operator_id);
    assignment.target.receiver = receiver;
    assignment.target.reader = reader ? name_of(unit, reader) : 0;
    assignment.target.flags = node->flags;
    return assignment;
}

static Assignment element(Unit *unit, int form, Node *node, Node *receiver, const pm_arguments_node_t *indexes,
                          Node *value, pm_constant_id_t operator_id) {
    Assignment assignment = attribute(unit, form, node, receiver, 0, 0, value, operator_id);
    assignment.target.name = SYM("[]=");
    assignment.target.reader = SYM("[]");
    assignment.target.indexes = indexes ? (Node *const *)indexes->arguments.nodes : NULL;
    assignment.target.index_count = indexes ? indexes->arguments.size : 0;
    return assignment;
}

static Assignment describe(Unit *unit, Node *node) {
    switch (node->type) {
        VARIABLE_CASES(LOCAL_VARIABLE, local_variable, TARGET_LOCAL);
        VARIABLE_CASES(INSTANCE_VARIABLE, instance_variable, TARGET_INSTANCE);
        VARIABLE_CASES(CLASS_VARIABLE, class_variable, TARGET_CLASS);
        VARIABLE_CASES(GLOBAL_VARIABLE, global_variable, TARGET_GLOBAL);
        VARIABLE_CASES(CONSTANT, constant, TARGET_CONSTANT);
    case PM_REQUIRED_PARAMETER_NODE:
        return variable(unit, ASSIGN_TARGET, TARGET_LOCAL, AS(required_parameter, node)->name, NULL, 0);
    case PM_CONSTANT_PATH_TARGET_NODE:
        return scoped(unit, ASSIGN_TARGET, AS(constant_path_target, node)->parent, AS(constant_path_target, node)->name,
                      NULL, 0);
    case PM_CONSTANT_PATH_WRITE_NODE: return SCOPED(ASSIGN_PLAIN, AS(constant_path_write, node), 0);
    case PM_CONSTANT_PATH_AND_WRITE_NODE: return SCOPED(ASSIGN_AND, AS(constant_path_and_write, node), 0);
    case PM_CONSTANT_PATH_OR_WRITE_NODE: return SCOPED(ASSIGN_OR, AS(constant_path_or_write, node), 0);
    case PM_CONSTANT_PATH_OPERATOR_WRITE_NODE:
        return SCOPED(ASSIGN_OPERATOR, AS(constant_path_operator_write, node),
                      AS(constant_path_operator_write, node)->binary_operator);
    case PM_CALL_TARGET_NODE:
        return attribute(unit, ASSIGN_TARGET, node, AS(call_target, node)->receiver, 0, AS(call_target, node)->name,
                         NULL, 0);
    case PM_CALL_AND_WRITE_NODE: return ATTRIBUTE(ASSIGN_AND, AS(call_and_write, node), 0);
    case PM_CALL_OR_WRITE_NODE: return ATTRIBUTE(ASSIGN_OR, AS(call_or_write, node), 0);
    case PM_CALL_OPERATOR_WRITE_NODE:
        return ATTRIBUTE(ASSIGN_OPERATOR, AS(call_operator_write, node),
                         AS(call_operator_write, node)->binary_operator);
    case PM_INDEX_TARGET_NODE:
        return element(unit, ASSIGN_TARGET, node, AS(index_target, node)->receiver, AS(index_target, node)->arguments,
                       NULL, 0);
    case PM_INDEX_AND_WRITE_NODE: return ELEMENT(ASSIGN_AND, AS(index_and_write, node), 0);
    case PM_INDEX_OR_WRITE_NODE: return ELEMENT(ASSIGN_OR, AS(index_or_write, node), 0);
    case PM_INDEX_OPERATOR_WRITE_NODE:
        return ELEMENT(ASSIGN_OPERATOR, AS(index_operator_write, node),
                       AS(index_operator_write, node)->binary_operator);
    default: return (Assignment){.form = ASSIGN_NONE};
    }
}

bool is_assignment(Unit *unit, Node *node) {
    return node->type == PM_MULTI_WRITE_NODE || describe(unit, node).form != ASSIGN_NONE;
}

static bool skips_nil(const Target *target) { return target->flags & PM_CALL_NODE_FLAGS_SAFE_NAVIGATION; }

static void prepare(Unit *unit, Target *target) {
    target->base = unit->depth;
    if (target->kind == TARGET_SCOPED) compile_constant_base(unit, target->receiver);
    if (target->kind != TARGET_CALL) return;
    compile_value(unit, target->receiver);
    target->call = compile_arguments(unit, target->indexes, target->index_count, NULL);
    if (target->receiver->type == PM_SELF_NODE) target->call.flags |= CALL_FUNCTION;
}

static CallInfo copy_operands(Unit *unit, const Target *target, Symbol name) {
    for (int i = 0; i <= target->call.count; i++) emit_copy(unit, target->base + i);
    CallInfo call = target->call;
    call.name = name;
    return call;
}

static void read_target(Unit *unit, const Target *target, bool warns_if_unset) {
    switch (target->kind) {
    case TARGET_LOCAL: emit_get_variable(unit, find_variable(unit, target->name)); break;
    case TARGET_INSTANCE: emit_named(unit, OP_getinstancevariable, target->name); break;
    case TARGET_CLASS: emit_named(unit, OP_getclassvariable, target->name); break;
    case TARGET_GLOBAL: emit_named(unit, OP_getglobal, target->name)->a = warns_if_unset; break;
    case TARGET_CONSTANT: compile_constant(unit, target->name); break;
    case TARGET_SCOPED:
        emit_copy(unit, target->base);
        emit_named(unit, OP_getconstant, target->name);
        break;
    case TARGET_CALL: emit_call(unit, OP_send, copy_operands(unit, target, target->reader)); break;
    }
}

// Pops the value.
static void write_target(Unit *unit, const Target *target) {
    int value = unit->depth - 1;
    switch (target->kind) {
    case TARGET_LOCAL: emit_set_variable(unit, find_variable(unit, target->name)); break;
    case TARGET_INSTANCE: emit_named(unit, OP_setinstancevariable, target->name); break;
    case TARGET_CLASS: emit_named(unit, OP_setclassvariable, target->name); break;
    case TARGET_GLOBAL: emit_named(unit, OP_setglobal, target->name); break;
    case TARGET_CONSTANT:
    case TARGET_SCOPED:
        if (target->kind == TARGET_SCOPED) emit_copy(unit, target->base);
        else emit(unit, OP_putspecialobject)->a = SPECIAL_CONSTANT_BASE;
        emit_named(unit, OP_setconstant, target->name);
        break;
    case TARGET_CALL: {
        CallInfo call = copy_operands(unit, target, target->name);
        if (call.flags & CALL_SPLAT) emit(unit, OP_splatarray)->a = true;
        emit_copy(unit, value);
        if (call.flags & CALL_SPLAT) emit(unit, OP_pushtoarray);
        else call.count++;
        emit_call(unit, OP_send, call);
        emit_drop_to(unit, value);
        break;
    }
    }
}

// `||=` treats a constant or class variable that does not exist as nil.
static void jump_unless_defined(Unit *unit, const Target *target, Label label) {
    if (target->kind == TARGET_SCOPED) {
        emit_copy(unit, target->base);
        emit_defined(unit, DEFINED_SCOPED_CONSTANT, target->name);
    } else if (target->kind == TARGET_CONSTANT || target->kind == TARGET_CLASS) {
        emit_defined(unit, target->kind == TARGET_CLASS ? DEFINED_CLASS_VARIABLE : DEFINED_CONSTANT, target->name);
    } else {
        return;
    }
    emit_jump(unit, OP_branchunless, label);
}

// Every way out leaves the stack as it found it, plus the value if that is used.
static void compile_single(Unit *unit, Assignment *assignment, bool used) {
    Target *target = &assignment->target;
    prepare(unit, target);
    int prepared = unit->depth;
    Label kept = new_label(unit);
    Label skipped = new_label(unit);
    bool short_circuits = assignment->form == ASSIGN_AND || assignment->form == ASSIGN_OR;
    if (skips_nil(target)) {
        emit_copy(unit, target->base);
        emit_jump(unit, OP_branchnil, skipped);
    }
    if (short_circuits) {
        Label assign = new_label(unit);
        if (assignment->form == ASSIGN_OR) jump_unless_defined(unit, target, assign);
        read_target(unit, target, assignment->form == ASSIGN_AND);
        if (used) emit(unit, OP_dup);
        emit_jump(unit, assignment->form == ASSIGN_OR ? OP_branchif : OP_branchunless, kept);
        emit_drop_to(unit, prepared);
        place_label(unit, assign);
    }
    if (assignment->form == ASSIGN_OPERATOR) read_target(unit, target, true);
    compile_value(unit, assignment->value);
    if (assignment->form == ASSIGN_OPERATOR)
        emit_call(unit, OP_send, (CallInfo){.name = assignment->operator_name, .count = 1});

    if (used && target->kind != TARGET_LOCAL) emit(unit, OP_dup);
    write_target(unit, target);
    if (used && target->kind == TARGET_LOCAL) read_target(unit, target, true);
    if (short_circuits) place_label(unit, kept);
    if (used) emit_slide_to(unit, target->base);
    if (skips_nil(target)) place_label(unit, skipped); // the nil receiver is the value
    emit_drop_to(unit, target->base + used);
}

void compile_attribute_write(Unit *unit, const pm_call_node_t *node) {
    const pm_node_list_t *arguments = &node->arguments->arguments;
    Assignment assignment = attribute(unit, ASSIGN_PLAIN, NODE(node), node->receiver, 0, node->name,
                                      arguments->nodes[arguments->size - 1], 0);
    assignment.target.indexes = (Node *const *)arguments->nodes;
    assignment.target.index_count = arguments->size - 1;
    compile_single(unit, &assignment, true);
}

// The left side of a multiple assignment, or a parenthesized part of it.
typedef struct {
    const pm_node_list_t *lefts, *rights;
    Node *rest;
} Pattern;

static Pattern pattern_of(Node *node) {
    static const pm_node_list_t none;
    if (node->type == PM_SPLAT_NODE) return (Pattern){&none, &none, node}; // `for *all in`
    if (node->type == PM_MULTI_WRITE_NODE)
        return (Pattern){&AS(multi_write, node)->lefts, &AS(multi_write, node)->rights, AS(multi_write, node)->rest};
    return (Pattern){&AS(multi_target, node)->lefts, &AS(multi_target, node)->rights, AS(multi_target, node)->rest};
}

static size_t part_count(Pattern pattern) {
    return pattern.lefts->size + (pattern.rest != NULL) + pattern.rights->size;
}

// NULL for a `*` with no name.
static Node *part_at(Pattern pattern, size_t index) {
    if (index < pattern.lefts->size) return pattern.lefts->nodes[index];
    if (index > pattern.lefts->size) return pattern.rights->nodes[index - pattern.lefts->size - 1];
    return pattern.rest->type == PM_SPLAT_NODE ? AS(splat, pattern.rest)->expression : NULL;
}

bool is_multiple_target(Node *node) {
    return node->type == PM_MULTI_TARGET_NODE || node->type == PM_MULTI_WRITE_NODE || node->type == PM_SPLAT_NODE;
}

// Receivers and indexes are evaluated from left to right, before the right side. The targets wait in a String, which
// the collector frees even if compilation is given up.
static void prepare_all(Unit *unit, Node *node, String *targets) {
    check_nesting(unit);
    if (!is_multiple_target(node)) {
        Target target = describe(unit, node).target;
        prepare(unit, &target);
        string_append(unit->vm, targets, (const char *)&target, sizeof target);
        return;
    }
    Pattern pattern = pattern_of(node);
    for (size_t i = 0; i < part_count(pattern); i++) {
        if (part_at(pattern, i)) prepare_all(unit, part_at(pattern, i), targets);
    }
}

static void write_all(Unit *unit, Node *node, const char **targets);

// Pops one value for each part.
static void write_parts(Unit *unit, Pattern pattern, const char **targets) {
    int base = unit->depth - (int)part_count(pattern);
    for (size_t i = 0; i < part_count(pattern); i++) {
        if (!part_at(pattern, i)) continue;
        if (i + 1 < part_count(pattern)) emit_copy(unit, base + (int)i);
        write_all(unit, part_at(pattern, i), targets);
    }
    emit_drop_to(unit, base);
}

// Pops the value.
static void write_all(Unit *unit, Node *node, const char **targets) {
    check_nesting(unit);
    if (is_multiple_target(node)) {
        Pattern pattern = pattern_of(node);
        Op *expand = emit_varying(unit, OP_expandarray, 1, (int)part_count(pattern));
        expand->a = (int32_t)pattern.lefts->size;
        expand->b = pattern.rest ? (int32_t)pattern.rights->size : -1;
        write_parts(unit, pattern, targets);
        return;
    }
    Target target;
    memcpy(&target, *targets, sizeof target);
    *targets += sizeof target;
    Label skipped = new_label(unit);
    if (skips_nil(&target)) {
        emit_copy(unit, target.base);
        emit_jump(unit, OP_branchnil, skipped);
        emit(unit, OP_dup);
    }
    write_target(unit, &target);
    if (skips_nil(&target)) {
        place_label(unit, skipped);
        emit(unit, OP_pop);
    }
}

static const char *prepared_targets(Unit *unit, Node *node) {
    String *targets = string_with_capacity(unit->vm, sizeof(Target));
    hide(targets);
    prepare_all(unit, node, targets);
    return targets->bytes;
}

void assign_top(Unit *unit, Node *target) {
    int value = unit->depth - 1;
    const char *targets = prepared_targets(unit, target);
    if (unit->depth > value + 1) emit_copy(unit, value);
    write_all(unit, target, &targets);
    emit_drop_to(unit, value);
}

// `a, b = b, a` needs no Array.
static bool pairs_off(Pattern pattern, Node *value) {
    return !pattern.rest && value->type == PM_ARRAY_NODE && !(value->flags & PM_ARRAY_NODE_FLAGS_CONTAINS_SPLAT) &&
           AS(array, value)->elements.size == pattern.lefts->size &&
           AS(array, value)->elements.nodes[pattern.lefts->size - 1]->type != PM_KEYWORD_HASH_NODE;
}

static void compile_multiple(Unit *unit, Node *node, bool used) {
    int base = unit->depth;
    Node *value = AS(multi_write, node)->value;
    const char *targets = prepared_targets(unit, node);
    if (!used && pairs_off(pattern_of(node), value)) {
        for (size_t i = 0; i < AS(array, value)->elements.size; i++)
            compile_value(unit, AS(array, value)->elements.nodes[i]);
        write_parts(unit, pattern_of(node), &targets);
    } else {
        compile_value(unit, value);
        if (used) emit(unit, OP_dup);
        write_all(unit, node, &targets);
        if (used) emit_slide_to(unit, base);
    }
    emit_drop_to(unit, base + used);
}

bool compile_assignment(Unit *unit, Node *node, bool used) {
    if (node->type == PM_MULTI_WRITE_NODE) {
        compile_multiple(unit, node, used);
        return true;
    }
    Assignment assignment = describe(unit, node);
    if (assignment.form != ASSIGN_NONE) compile_single(unit, &assignment, used);
    return assignment.form != ASSIGN_NONE;
}
