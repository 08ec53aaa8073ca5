#include "core/snapshot/census.h"

#include "interp/variable.h"
#include "lifecycle/finalizers.h"
#include "scheduler/scheduler.h"

// Named modules and `main` are places where a program keeps things, and are shown as roots.
static bool can_be_member(const VM *vm, Object *object) {
    if (is_internal_object(object) || object_value(object) == vm->top_self) return false;
    const Class *module = (Class *)object;
    return object->type != TYPE_CLASS || (!module->has_permanent_name && module->kind != KIND_SINGLETON);
}

static void search(Census *census, Object *object) {
    if (table_find(&census->seen, object_value(object))) return;
    table_insert(&census->seen, object_value(object));
    VECTOR_PUSH(census->waiting, object);
}

static void enrol(Census *census, Object *object) {
    if (census->members.count > MOST_OBJECTS) return;
    search(census, object);
    if (census_member(census, object) || !can_be_member(census->follower.vm, object)) return;
    Member *member = memory_zeroed(1, sizeof(Member));
    *member = (Member){.number = ++census->last_number, .line = census->line};
    table_insert(&census->members, object_value(object))->pointer = member;
}

static void expel(Census *census, TableEntry *entry) {
    free(entry->pointer);
    table_remove_entry(&census->members, entry);
}

// A reference without a name may lead on to names, as from a Proc to its variables or from a Queue to its items. Code
// and classes would lead on to the whole VM.
static void consider(Follower *follower, Object *target, Name name) {
    Census *census = (Census *)follower;
    if (name.is_foreign) return;
    if (name.kind != NAME_NONE) enrol(census, target);
    else if (target->type == TYPE_ENV || (target->klass && target->type != TYPE_CLASS)) search(census, target);
}

static void consider_finalizer(void *census, Value object, Value id, Value callable) {
    if (is_object(object)) enrol(census, as_object(object));
    if (is_object(callable)) enrol(census, as_object(callable));
}

static void search_onward(Census *census) {
    for (size_t i = 0; i < census->waiting.count; i++) {
        Object *object = census->waiting.items[i];
        if (object->type == TYPE_CLASS) follow_named_references(&census->follower, object);
        else follow_all_references(&census->follower, object);
    }
    census->waiting.count = 0;
}

bool census_take(Census *census, bool is_thorough) {
    VM *vm = census->follower.vm;
    follow_variables(&census->follower);
    search(census, (Object *)vm->classes.object);
    search(census, as_object(current_thread(vm)));
    search_onward(census);
    size_t in_use = 0;
    EACH_ENTRY (entry, &census->members) in_use += table_find(&census->seen, entry->key) != NULL;
    finalizers_each(vm, consider_finalizer, census);
    if (is_thorough) {
        EACH_ITEM (klass, vm->all_classes) search(census, (Object *)*klass);
        EACH_ENTRY (entry, &census->members) {
            search(census, as_object(entry->key));
            if (!can_be_member(vm, as_object(entry->key))) expel(census, entry); // a module that has got a name
        }
    }
    search_onward(census);
    table_free(&census->seen);
    census->all_are_in_use = in_use == census->members.count;
    return census->members.count <= MOST_OBJECTS;
}

static void note_present(Object *object, void *census) {
    Member *member = census_member(census, object);
    if (member) member->is_present = true;
}

size_t census_drop_freed(Census *census) {
    size_t before = census->members.count;
    EACH_ENTRY (entry, &census->members) ((Member *)entry->pointer)->is_present = false;
    heap_each_object(&census->follower.vm->heap, note_present, census);
    EACH_ENTRY (entry, &census->members) {
        if (!((Member *)entry->pointer)->is_present) expel(census, entry);
    }
    return before - census->members.count;
}

void census_init(Census *census, VM *vm, Value main_path) {
    *census = (Census){.follower = {vm, main_path, global_names(vm)->count, consider}};
}

void census_free(Census *census) {
    EACH_ENTRY (entry, &census->members) free(entry->pointer);
    table_free(&census->members);
    free(census->waiting.items);
}
