// What the parts of the compiler share. Private to this folder, the only one that includes Prism's headers.
#pragma once

#include <prism.h>
#include <setjmp.h>

#include "compiler/compiler.h"
#include "object/array.h"
#include "object/edition.h"
#include "object/hidden.h"
#include "object/string.h"

typedef const pm_node_t Node;
typedef int32_t Label;

// Names the fields of a node whose type is known: AS(call, node)->receiver.
#define AS(type, node) ((const pm_##type##_node_t *)(node))
#define NODE(node) ((Node *)(node))

// One source text.
typedef struct {
    VM *vm;
    const Source *source;
    pm_parser_t *parser;
    Symbol *symbols; // by Prism's constant id
    Encoding encoding;
    size_t checked_nodes; // for `defined?`
    Compilation result;
    jmp_buf give_up;
} Compiler;

// A construct that `break`, `next`, `redo`, `retry` or `return` must know about.
typedef struct Control {
    enum { CONTROL_LOOP, CONTROL_ENSURE, CONTROL_RESCUE_CLAUSE } kind;
    struct Control *outer;
    uint32_t region; // around the construct
    int32_t depth;   // of the stack at its start
    Label exit, next, again;
} Control;

// A jump within one frame, from some place to outside the controls that are around it.
typedef struct {
    const Control *target; // the innermost that it does not leave, or NULL
    bool leaves_frame;     // otherwise it goes to `label`, with `depth` values on the stack
    Label label;
    int32_t depth;
    bool keeps_value;       // as one more
    bool is_from_last_line; // as its exit event tells it
} Departure;

// One Code in the making.
typedef struct Unit {
    Compiler *compiler;
    VM *vm;
    Code *code;
    struct Unit *outer;
    Control *control;
    uint32_t region;
    int32_t depth;
    int32_t line;
    int32_t last_event_line;
    uint16_t pending_events;
    Node *last_statement; // of a method
    Node *silent, *loud;  // statements that some editions make exceptions of, when it comes to line events
    Label body;           // where `redo` in a block goes
    bool has_body;        // which it has not while its parameters are compiled
} Unit;

// A local variable as seen from a unit.
typedef struct {
    Code *code;
    int slot;
    int level;
} Variable;

// parse.c
void add_warning(Compiler *compiler, Value line);

// parser_stack.c
Node *parse_with_enough_stack(pm_parser_t *parser, const Source *source); // NULL if there is no memory for it

// emit.c
NORETURN void give_up(Unit *unit, Class *error_class, const char *message);
Symbol symbol_in_source(const Compiler *compiler, const uint8_t *text, size_t length, Encoding encoding);
Symbol name_of(Unit *unit, pm_constant_id_t id);
int32_t line_at(const Unit *unit, uint32_t offset);
void unit_begin(Unit *unit, Compiler *compiler, Unit *outer, Code *code, Node *node);
void unit_end(Unit *unit); // with a `leave`
void unit_declare(Unit *unit, const pm_constant_id_list_t *locals);
void check_nesting(Unit *unit);
void enter_node(Unit *unit, Node *node); // notes its line, and its line event if it starts a statement
void add_event(Unit *unit, Event event);

// The result is valid until the next operation is emitted.
Op *emit(Unit *unit, Opcode opcode);
Op *emit_varying(Unit *unit, Opcode opcode, int pops, int pushes);
Op *emit_named(Unit *unit, Opcode opcode, Symbol name);
void emit_object(Unit *unit, Value value);
Op *emit_call(Unit *unit, Opcode opcode, CallInfo call);
void emit_send(Unit *unit, Symbol name, int count);
void emit_core(Unit *unit);                              // the receiver for...
void emit_core_send(Unit *unit, Symbol name, int count); // ...an internal method
void emit_leave(Unit *unit);
void stay_on_last_line(Unit *unit); // that of the latest operation

// Stack positions count from the bottom, so they stay valid while more is pushed.
void emit_copy(Unit *unit, int position);
void emit_drop_to(Unit *unit, int depth);
void emit_slide_to(Unit *unit, int position); // the top value ends up there, with nothing above it

Label new_label(Unit *unit);
void place_label(Unit *unit, Label label);
void place_label_at_depth(Unit *unit, Label label, int depth); // for a label that is only jumped to
void emit_jump(Unit *unit, Opcode opcode, Label label);
uint32_t open_region(Unit *unit, RegionKind kind, int depth, Label handler); // returns the region around it

static inline bool has_it_parameter(const Unit *unit) {
    return unit->code->is_builtin || edition_has(unit->vm, IT_PARAMETER);
}

Variable find_variable(Unit *unit, Symbol name);
Variable find_forwarded(Unit *unit, int (*slot_of)(const Parameters *)); // a part of `...`
void emit_get_variable(Unit *unit, Variable variable);
void emit_peek_variable(Unit *unit, Variable variable); // a block parameter need not become a Proc for this
void emit_set_variable(Unit *unit, Variable variable);

// expression.c. A missing node is nil. `used` says whether a value is to be left on the stack.
void compile(Unit *unit, Node *node, bool used);
static inline void compile_value(Unit *unit, Node *node) { compile(unit, node, true); }
void compile_constant_base(Unit *unit, Node *parent); // of `Parent::Name`, or of `::Name` if there is none
void compile_constant(Unit *unit, Symbol name);

bool has_no_effect(Node *node);

// literal.c
bool static_value(Unit *unit, Node *node, Value *value);
Value string_literal(Unit *unit, Node *node); // frozen
bool compile_literal(Unit *unit, Node *node); // false if it is none
void compile_array(Unit *unit, Node *const *elements, size_t count);
void compile_hash(Unit *unit, const pm_node_list_t *elements, bool as_keywords);
void compile_splat_operand(Unit *unit, Node *splat);

// Between these two goes code that yields a truthy value, and runs only until it has done so once.
typedef struct {
    Value cell;
    Label done;
} Once;
Once begin_once(Unit *unit);
void end_once(Unit *unit, Once once);

// control.c
bool compile_control(Unit *unit, Node *node, bool used); // false if it is none

// ensure.c
void compile_begin(Unit *unit, const pm_begin_node_t *node, bool used);
void depart(Unit *unit, Departure departure); // runs the ensure clauses on its way

// rescue.c
void compile_rescued(Unit *unit, const pm_begin_node_t *node, bool used); // all of it but its ensure clause
void compile_rescue_modifier(Unit *unit, const pm_rescue_modifier_node_t *node, bool used);

// pattern.c
void compile_case_match(Unit *unit, const pm_case_match_node_t *node, bool used);
void compile_one_line_match(Unit *unit, Node *subject, Node *pattern, bool is_required);

// call.c
CallInfo compile_arguments(Unit *unit, Node *const *arguments, size_t count, Node *block);
void compile_call(Unit *unit, const pm_call_node_t *node, bool used);
void compile_call_on_top(Unit *unit, const pm_call_node_t *node); // the receiver is already on the stack
void compile_super(Unit *unit, Node *node);
void compile_yield(Unit *unit, const pm_yield_node_t *node);
int levels_to_home(const Unit *unit);

// assign.c
bool compile_assignment(Unit *unit, Node *node, bool used); // false if it is none
bool is_assignment(Unit *unit, Node *node);
void compile_attribute_write(Unit *unit, const pm_call_node_t *node);
void assign_top(Unit *unit, Node *target); // pops the value
bool is_multiple_target(Node *node);

// definition.c
Code *compile_program(Compiler *compiler, const pm_program_node_t *node);
Code *compile_block(Unit *unit, Node *node);     // of a block, a lambda, `for` or `END`
bool compile_definition(Unit *unit, Node *node); // false if it is none

// defined.c
void compile_defined(Unit *unit, Node *node);
void emit_defined(Unit *unit, DefinedKind kind, Symbol name); // pops the receiver or module, if the kind has one
