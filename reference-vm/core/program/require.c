// Kernel#require, #require_relative and #load: running the file or embedded library that feature.c has found.
#include <sys/stat.h>

#include "core/program/feature.h"
#include "core/reflection/reflection.h"
#include "core/system/path.h"
#include "interp/eval.h"
#include "lifecycle/source.h"

static NORETURN void raise_load_error(VM *vm, const char *problem, Value path) {
    Value error = error_new(vm, vm->errors.load, string_format(vm, "%s -- %s", problem, as_string(path)->bytes));
    field_set(vm, error, SYM("@path"), path);
    raise_error(vm, error);
}

// A FIFO can keep its reader waiting, and an IO lets traps and other threads run meanwhile.
static Value text_of_file(VM *vm, Value path) {
    struct stat status;
    if (stat(as_string(path)->bytes, &status) != 0 || !S_ISFIFO(status.st_mode))
        return read_source(vm, as_string(path)->bytes);
    Value text = vm_call(vm, object_value(vm->classes.file), SYM("binread"), ARGS(path));
    return string_copy(vm, expect_string(vm, text));
}

// init.file-locals, init.one-top-self, init.wrapped-self
static void run_file(VM *vm, Value path, Value real_path, Class *wrapper) {
    Value text = vm_keep(vm, text_of_file(vm, path));
    if (text == NIL) raise_load_error(vm, strerror(errno), path);
    hide(as_pointer(text));
    Source source = {.bytes = as_string(text)->bytes,
                     .length = as_string(text)->length,
                     .path = path,
                     .real_path = real_path,
                     .line = 1,
                     .kind = CODE_TOP};
    Value self = vm->top_self;
    if (wrapper) {
        self = vm_keep(vm, vm_call(vm, self, SYM("clone"), NO_ARGS));
        class_include(vm, singleton_class_of(vm, self), wrapper);
    }
    Code *code = vm_compile(vm, source).code;
    run_file_code(vm, code, self, cref_for_file(vm, wrapper));
}

static Value run_library_code(VM *vm, void *data) {
    const EmbeddedLibrary *library = data;
    Source source = {.bytes = library->source,
                     .length = strlen(library->source),
                     .path = mark_frozen(string_format(vm, "<internal:%s>", library->name)),
                     .real_path = NIL,
                     .line = 1,
                     .kind = CODE_TOP,
                     .is_builtin = true};
    Code *code = vm_compile(vm, source).code;
    run_file_code(vm, code, vm->top_self, cref_for_file(vm, NULL));
    table_insert(&vm->loader->libraries_run, (uintptr_t)library);
    return NIL;
}

// It runs once even if the program forgets the feature, since the core library may have needed it first.
void library_run(VM *vm, const EmbeddedLibrary *library) {
    size_t kept = vm_kept(vm);
    Load load = {.path = vm_keep(vm, string_from_text(vm, library->name)), .autoload = NIL};
    if (wait_for_load(vm, load) && !table_find(&vm->loader->libraries_run, (uintptr_t)library))
        run_as_load(vm, load, run_library_code, (void *)library);
    vm_release(vm, kept);
}

static Value run_feature(VM *vm, void *data) {
    const Feature *feature = data;
    run_file(vm, feature->name, feature->real_path, NULL);
    feature_record(vm, feature->name, feature->real_path);
    return TRUE;
}

static Value kernel_gem(VM *vm, Value self, Args args) {
    return vm_call(vm, constant_get(vm, vm->classes.object, SYM("Gem")), SYM("activate"), args);
}

// RubyGems is not read until Gem is used, or `require` fails to find something.
static void enable_gems(VM *vm) {
    static const Builtin builtins[] = {{"gem", kernel_gem, ARITY(1, MANY), PRIVATE}, {0}};
    if (vm->loader->has_gems) return;
    vm->loader->has_gems = true;
    autoload_library(vm, vm->classes.object, "Gem", "rubygems.rb");
    define_builtins(vm, vm->classes.kernel, builtins);
}

static bool activate_gem_with(VM *vm, Value name) {
    if (!vm->loader->has_gems || !(getenv("GEM_HOME") || getenv("GEM_PATH"))) return false;
    return is_truthy(vm_call(vm, constant_get(vm, vm->classes.object, SYM("Gem")), SYM("try_activate"), ARGS(name)));
}

// init.built-in-features. These have no code to run. Returns NULL for any other name.
static const char *built_in_feature(const String *name) {
    static const char *const features[] = {"enc/encdb.so", "enc/trans/transdb.so", "rubygems.rb"};
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        bool fits = name->length == strlen(features[i]) || name->length == strcspn(features[i], ".");
        if (fits && memcmp(name->bytes, features[i], name->length) == 0) return features[i];
    }
    return NULL;
}

static Value provide(VM *vm, Value feature) {
    if (feature_is_recorded(vm, feature)) return FALSE;
    feature_record(vm, feature, feature);
    return TRUE;
}

static Value require(VM *vm, String *name) {
    const char *built_in = built_in_feature(name);
    if (built_in && strcmp(built_in, "rubygems.rb") == 0) enable_gems(vm);
    if (built_in) return provide(vm, string_format(vm, "<built-in>/%s", built_in));

    Feature feature = feature_find(vm, name);
    if (feature.kind == FEATURE_MISSING && activate_gem_with(vm, object_value(name))) feature = feature_find(vm, name);
    switch (feature.kind) {
    case FEATURE_MISSING: raise_load_error(vm, "cannot load such file", object_value(name));
    case FEATURE_EXTENSION:
        vm_raise(vm, vm->errors.load, "C extensions are not supported -- %s", as_string(feature.name)->bytes);
    case FEATURE_LOADED: return FALSE;
    case FEATURE_EMBEDDED: library_run(vm, feature.library); return provide(vm, feature.name);
    case FEATURE_FILE: break;
    }
    Load load = {.path = feature.real_path, .autoload = NIL};
    if (!load_under_way(vm, load)) return run_as_load(vm, load, run_feature, &feature);
    if (wait_for_load(vm, load)) return require(vm, name); // the other thread may have failed
    vm_warn_verbose(vm, "loading in progress, circular require considered harmful - %s",
                    as_string(feature.name)->bytes);
    return FALSE;
}

static Value kernel_require(VM *vm, Value self, Args args) { return require(vm, expect_path(vm, args.at[0])); }

static Value kernel_require_relative(VM *vm, Value self, Args args) {
    const String *name = expect_path(vm, args.at[0]);
    Value base = calling_file(vm);
    const char *file = base == NIL ? NULL : as_string(base)->bytes;
    if (!file || strcmp(file, "-") == 0 || strcmp(file, "-e") == 0)
        vm_raise(vm, vm->errors.load, "cannot infer basepath");
    Value folder = absolute_path(vm, as_string(absolute_path(vm, NULL, file))->bytes, "..");
    return require(vm, as_string(vm_keep(vm, absolute_path(vm, as_string(folder)->bytes, name->bytes))));
}

static Value run_loaded_file(VM *vm, void *path) {
    run_file(vm, object_value(path), vm_keep(vm, real_path_of(vm, ((String *)path)->bytes)), load_wrapper(vm));
    return TRUE;
}

static Value kernel_load(VM *vm, Value self, Args args) {
    String *name = expect_path(vm, args.at[0]);
    Value path = file_to_load(vm, name);
    if (path == NIL) raise_load_error(vm, "cannot load such file", object_value(name));
    Value wrap = arg_or(args, 1, FALSE);
    Class *wrapper = NULL;
    if (is_truthy(wrap)) wrapper = is_module(wrap) && !is_class(wrap) ? as_class(wrap) : module_new(vm);
    if (wrapper && wrapper->refined) vm_raise(vm, vm->errors.argument, "refinement module is not allowed");
    return run_as_load(vm, (Load){.path = NIL, .autoload = NIL, .wrapper = wrapper}, run_loaded_file, as_pointer(path));
}

static const Builtin kernel_builtins[] = {
    {"require", kernel_require, ARITY(1, 1), MODULE_FUNCTION},
    {"require_relative", kernel_require_relative, ARITY(1, 1), MODULE_FUNCTION},
    {"load", kernel_load, ARITY(1, 2), MODULE_FUNCTION},
    {0},
};

static Value load_path_resolve_feature_path(VM *vm, Value self, Args args) {
    Feature feature = feature_find(vm, expect_path(vm, args.at[0]));
    if (feature.kind == FEATURE_MISSING) return NIL;
    const String *path = as_string(feature.name);
    return ARRAY_OF(vm, symbol_value(symbol_from_text(strrchr(path->bytes, '.') + 1)), string_copy(vm, path));
}

static const Builtin load_path_builtins[] = {
    {"resolve_feature_path", load_path_resolve_feature_path, ARITY(1, 1)},
    {0},
};

static void visit_loader(VM *vm, Visitor *visitor) {
    const Loader *loader = vm->loader;
    const void *tables[] = {loader->load_path,  loader->features,     loader->indexed_features, loader->feature_index,
                            loader->real_paths, loader->known_loaded, loader->resolved_entries, loader->folders};
    for (size_t i = 0; i < COUNT_OF(tables); i++) visit_object(visitor, tables[i]);
    EACH_ITEM (load, loader->loads) {
        visit_values(visitor, (Value[]){load->thread, load->path, load->autoload, object_or_nil(load->wrapper)}, 4);
    }
}

static void destroy_loader(VM *vm) {
    table_free(&vm->loader->libraries_run);
    free(vm->loader->loads.items);
    free(vm->loader);
}

void require_init(VM *vm) {
    Loader *loader = vm->loader = memory_zeroed(1, sizeof(Loader));
    *loader = (Loader){.load_path = array_new(vm),
                       .resolved_entries = hide(array_new(vm)),
                       .folders = hide(array_new(vm)),
                       .features = array_new(vm),
                       .indexed_features = hide(array_new(vm)),
                       .feature_index = hide(hash_new(vm)),
                       .real_paths = hide(hash_new(vm)),
                       .known_loaded = hide(hash_new(vm))};
    vm_add_subsystem(vm, (Subsystem){.visit_roots = visit_loader, .destroy = destroy_loader});

    // Once libraries, and now part of the core.
    static const char *const absorbed[] = {"enumerator.so", "thread.rb",  "fiber.so",
                                           "rational.so",   "complex.so", "ruby2_keywords.rb"};
    for (size_t i = 0; i < COUNT_OF(absorbed); i++)
        array_push(vm, loader->features, mark_frozen(string_from_text(vm, absorbed[i])));

    define_builtins(vm, vm->classes.kernel, kernel_builtins);
    define_builtins(vm, singleton_class_ensure(vm, object_value(loader->load_path)), load_path_builtins);
    define_global(vm, "$:", object_value(loader->load_path), NULL, global_refuse_write);
    global_alias(vm, SYM("$LOAD_PATH"), SYM("$:"));
    global_alias(vm, SYM("$-I"), SYM("$:"));
    define_global(vm, "$\"", object_value(loader->features), NULL, global_refuse_write);
    global_alias(vm, SYM("$LOADED_FEATURES"), SYM("$\""));
}
