// Lexical scopes of class bodies.
#include "object/class.h"

static void visit_cref(Visitor *visitor, Object *object) {
    const Cref *cref = (Cref *)object;
    visit_object(visitor, cref->klass);
    visit_object(visitor, cref->outer);
    visit_value(visitor, cref->singleton_of);
    visit_value(visitor, cref->refinements);
}

const TypeInfo cref_type = {visit_cref, NULL};

Cref *cref_new(VM *vm, Class *klass, Cref *outer, bool from_block) {
    Cref *cref = object_new(vm, TYPE_CREF, NULL, sizeof(Cref));
    cref->klass = klass;
    cref->outer = outer;
    cref->serial = from_block && outer ? outer->serial : vm_next_serial(vm);
    cref->refinements = outer ? outer->refinements : NIL;
    cref->from_block = from_block;
    return cref;
}

Cref *cref_copy(VM *vm, const Cref *cref) {
    Cref *copy = object_new(vm, TYPE_CREF, NULL, sizeof(Cref));
    memcpy(&copy->object + 1, &cref->object + 1, sizeof(Cref) - sizeof(Object));
    return copy;
}
