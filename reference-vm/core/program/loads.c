// The loads that are under way, which make a thread wait for a file that another is running.
#include "core/program/feature.h"

static void end_load(VM *vm, uint64_t serial) {
    Loader *loader = vm->loader;
    size_t kept = 0;
    EACH_ITEM (load, loader->loads) {
        if (load->serial != serial) loader->loads.items[kept++] = *load;
    }
    loader->loads.count = kept;
    wake_all(vm, &loader->waiting);
}

Value run_as_load(VM *vm, Load load, Value (*body)(VM *vm, void *data), void *data) {
    load.serial = vm_next_serial(vm);
    load.thread = current_thread(vm);
    VECTOR_PUSH(vm->loader->loads, load);
    Outcome outcome = vm_protect(vm, body, data);
    end_load(vm, load.serial);
    if (outcome.reason) vm_unwind(vm, outcome.reason);
    return outcome.value;
}

static bool is_same_name(Value name, Value other) {
    return is_string(name) && is_string(other) && string_equal(as_string(name), as_string(other));
}

// A thread that `fork` left behind never ends its loads.
const Load *load_under_way(VM *vm, Load like) {
    EACH_ITEM (load, vm->loader->loads) {
        bool is_alike = is_same_name(load->path, like.path) || is_same_name(load->autoload, like.autoload);
        if (is_alike && (load->thread == current_thread(vm) || thread_is_alive(load->thread))) return load;
    }
    return NULL;
}

bool wait_for_load(VM *vm, Load like) {
    for (const Load *load; (load = load_under_way(vm, like));) {
        if (load->thread == current_thread(vm)) return false;
        wait_in(vm, &vm->loader->waiting, NO_DEADLINE);
    }
    return true;
}

// handler.wrapped-extent
Class *load_wrapper(VM *vm) {
    Class *wrapper = NULL;
    EACH_ITEM (load, vm->loader->loads) {
        if (load->thread == current_thread(vm)) wrapper = load->wrapper;
    }
    return wrapper;
}
