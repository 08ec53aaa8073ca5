#include "object/edition.h"

// In the order of their bits.
static const struct {
    const char *name;
    const char *ruby_version;
} editions[] = {
    {"4.0", "4.0.6"}, {"3.4", "3.4.8"}, {"3.3", "3.3.6"}, {"3.2", "3.2.2"}, {"3.1", "3.1.2"}, {"classic", "3.2.2"},
};

bool edition_select(VM *vm, const char *name) {
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        if (strcmp(editions[i].name, name) != 0) continue;
        vm->edition = i;
        vm->heap.promotes_at_once = edition_has(vm, OLD_AFTER_ONE_COLLECTION);
        vm->heap.old_promote_referents = edition_has(vm, OLD_OBJECTS_PROMOTE_THEIR_REFERENTS);
        vm->heap.buffers_bring_major = edition_has(vm, BUFFERS_BRING_MAJOR_COLLECTION);
        return true;
    }
    return false;
}

const char *edition_name(const VM *vm) { return editions[vm->edition].name; }
const char *edition_ruby_version(const VM *vm) { return editions[vm->edition].ruby_version; }
