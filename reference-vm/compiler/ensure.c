// `ensure`, and the jumps that pass through it.
//
// A clause is compiled once, however many ways lead through it, since copies within copies would multiply. While it
// runs, the stack says how to go on:
//
//   the value | a flag for each kind of departure, at most one of them true | the reason for unwinding, or nil
//
// All jumps into a clause go forward. A backward one is a safepoint, where an interrupt could skip the clause.
#include "compiler/unit.h"

// Of `break`, `next`, `redo`, `retry` and two kinds of `return`, each from the clause's line or an earlier one.
enum { MOST_PASSAGES = 12, NO_PASSAGE = -1 };

typedef struct {
    Departure departure;
    int32_t last_event_line; // where it began
    Label entrance;
} Passage;

typedef struct {
    Control control; // first, so that depart() can find the rest
    int32_t line;    // of the clause's first event
    int count;
    Passage passages[MOST_PASSAGES];
} Ensure;

static bool is_same_departure(const Departure *one, const Departure *other) {
    return one->leaves_frame == other->leaves_frame && one->label == other->label &&
           one->is_from_last_line == other->is_from_last_line;
}

static Label entrance_for(Unit *unit, Ensure *ensure, Departure departure) {
    Passage *passage = ensure->passages;
    for (; passage < ensure->passages + ensure->count; passage++) {
        bool fires_alike = (passage->last_event_line == ensure->line) == (unit->last_event_line == ensure->line);
        if (fires_alike && is_same_departure(&passage->departure, &departure)) return passage->entrance;
    }
    ensure->count++;
    *passage = (Passage){departure, unit->last_event_line, new_label(unit)};
    return passage->entrance;
}

static void enter_clause(Unit *unit, Ensure *ensure, Departure departure) {
    uint32_t region = unit->region;
    if (unit->pending_events) emit(unit, OP_nop);
    unit->region = ensure->control.region;
    if (unit->depth == ensure->control.depth) emit(unit, OP_putnil);
    emit_slide_to(unit, ensure->control.depth);
    emit_jump(unit, OP_jump, entrance_for(unit, ensure, departure));
    unit->region = region;
}

void depart(Unit *unit, Departure departure) {
    Control *control = unit->control;
    while (control != departure.target && control->kind != CONTROL_ENSURE) control = control->outer;
    if (control != departure.target) {
        enter_clause(unit, (Ensure *)control, departure);
    } else if (departure.leaves_frame) {
        if (departure.is_from_last_line) unit->line = unit->code->last_line;
        emit_leave(unit);
    } else {
        if (departure.keeps_value) emit_slide_to(unit, departure.depth);
        else if (unit->pending_events) emit(unit, OP_nop);
        emit_drop_to(unit, departure.depth + departure.keeps_value);
        emit_jump(unit, OP_jump, departure.label);
    }
}

static void emit_flags(Unit *unit, const Ensure *ensure, int taken) {
    for (int i = 0; i < ensure->count; i++) emit_object(unit, boolean_value(i == taken));
}

// The protected code has just left its value on the stack.
static void compile_entrances(Unit *unit, const Ensure *ensure, Label handler) {
    int depth = ensure->control.depth;
    Label clause = new_label(unit);
    emit_flags(unit, ensure, NO_PASSAGE);
    emit(unit, OP_putnil);
    for (int i = 0; i < ensure->count; i++) {
        emit_jump(unit, OP_jump, clause);
        place_label_at_depth(unit, ensure->passages[i].entrance, depth + 1);
        // The clause fires no event if it shares a line with the end of the protected code, which this jump skipped.
        if (unit->last_event_line == ensure->line && ensure->passages[i].last_event_line != ensure->line) {
            unit->line = ensure->line;
            add_event(unit, EVENT_LINE);
        }
        emit_flags(unit, ensure, i);
        emit(unit, OP_putnil);
    }
    emit_jump(unit, OP_jump, clause);
    place_label_at_depth(unit, handler, depth + 1);
    emit_flags(unit, ensure, NO_PASSAGE);
    emit_copy(unit, depth);
    place_label(unit, clause);
}

// Falls through with the value, unless the stack says otherwise.
static void compile_exits(Unit *unit, const Ensure *ensure) {
    int depth = ensure->control.depth;
    int32_t line = unit->line, last_event_line = unit->last_event_line;
    Label calm = new_label(unit);
    emit(unit, OP_dup);
    emit_jump(unit, OP_branchnil, calm);
    emit(unit, OP_throw)->a = THROW_AGAIN;
    place_label_at_depth(unit, calm, depth + ensure->count + 2);
    emit(unit, OP_pop);
    for (int i = ensure->count - 1; i >= 0; i--) {
        Label other = new_label(unit);
        emit_jump(unit, OP_branchunless, other);
        emit_drop_to(unit, depth + 1);
        unit->last_event_line = ensure->passages[i].last_event_line;
        depart(unit, ensure->passages[i].departure);
        unit->line = line;
        place_label_at_depth(unit, other, depth + 1 + i);
        emit(unit, OP_nop); // on the clause's line, for stay_on_last_line()
    }
    unit->last_event_line = last_event_line;
}

// NULL if they compile to nothing.
static Node *first_effect(const Unit *unit, const pm_statements_node_t *statements) {
    for (size_t i = 0; statements && i < statements->body.size; i++) {
        Node *statement = statements->body.nodes[i];
        if (!has_no_effect(statement) || edition_has(unit->vm, EVERY_STATEMENT_FIRES_LINE)) return statement;
    }
    return NULL;
}

// A `begin` fires no line event of its own.
static int32_t first_event_line(const Unit *unit, Node *statement) {
    while (statement && statement->type == PM_BEGIN_NODE)
        statement = first_effect(unit, AS(begin, statement)->statements);
    return statement ? line_at(unit, statement->location.start) : INT32_MAX;
}

void compile_begin(Unit *unit, const pm_begin_node_t *node, bool used) {
    Node *first = node->ensure_clause ? first_effect(unit, node->ensure_clause->statements) : NULL;
    if (!first) {
        compile_rescued(unit, node, used);
        return;
    }
    Ensure ensure = {{CONTROL_ENSURE, unit->control, unit->region, .depth = unit->depth},
                     .line = first_event_line(unit, first)};
    Label handler = new_label(unit);
    open_region(unit, REGION_ENSURE, ensure.control.depth, handler);
    unit->control = &ensure.control;
    compile_rescued(unit, node, used);
    if (unit->pending_events) emit(unit, OP_nop);
    unit->control = ensure.control.outer;
    unit->region = ensure.control.region;
    if (!used) emit(unit, OP_putnil);

    compile_entrances(unit, &ensure, handler);
    open_region(unit, REGION_HANDLING, unit->depth - 1, 0);
    compile(unit, NODE(node->ensure_clause->statements), false);
    if (unit->pending_events) emit(unit, OP_nop);
    stay_on_last_line(unit); // tracing.exit-line
    unit->region = ensure.control.region;
    compile_exits(unit, &ensure);
    if (!used) emit(unit, OP_pop);
}
