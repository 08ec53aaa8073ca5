// Finds the file that a name stands for, and knows which are loaded.
#include "core/program/feature.h"

#include <sys/stat.h>
#include <unistd.h>

#include "core/system/path.h"
#include "lifecycle/source.h"

static bool ends_with(const String *text, const char *suffix) {
    size_t length = strlen(suffix);
    return text->length >= length && strcmp(text->bytes + text->length - length, suffix) == 0;
}

static Value expanded_path(VM *vm, const char *path) {
    const char *home = getenv("HOME");
    bool is_at_home = home && path[0] == '~' && (path[1] == '/' || path[1] == '\0');
    return is_at_home ? absolute_path(vm, home, path + 1 + strspn(path + 1, "/")) : absolute_path(vm, NULL, path);
}

// Such a name is not looked for on the load path.
static bool is_anchored(const char *name) {
    return *name == '/' || after_prefix(name, "~/") || after_prefix(name, "./") || after_prefix(name, "../");
}

static bool is_loadable(VM *vm, Value path) {
    struct stat status;
    const char *text = as_string(path)->bytes;
    return stat(text, &status) == 0 && !S_ISDIR(status.st_mode) && access(text, R_OK) == 0;
}

static const Array *absolute_load_path(VM *vm) {
    const Array *load_path = vm->loader->load_path;
    Array *entries = keep_hidden(vm, array_with_capacity(vm, load_path->length));
    for (size_t i = 0; i < load_path->length; i++) {
        Value entry = load_path->items[i];
        bool is_absolute = is_string(entry) && as_string(entry)->bytes[0] == '/';
        array_push(vm, entries, is_absolute ? entry : expanded_path(vm, expect_path(vm, entry)->bytes));
    }
    return entries;
}

static bool are_same_strings(const Array *some, const Array *others) {
    for (size_t i = 0; i < some->length && some->length == others->length; i++) {
        if (!string_equal(as_string(some->items[i]), as_string(others->items[i]))) return false;
    }
    return some->length == others->length;
}

static void refresh_folders(VM *vm) {
    Loader *loader = vm->loader;
    const Array *entries = absolute_load_path(vm);
    if (are_same_strings(entries, loader->resolved_entries)) return;
    loader->resolved_entries = hide(array_with_capacity(vm, entries->length));
    loader->folders = hide(array_with_capacity(vm, entries->length));
    loader->known_loaded = hide(hash_new(vm));
    for (size_t i = 0; i < entries->length; i++) {
        Value entry = mark_frozen(string_copy(vm, as_string(entries->items[i])));
        Value real = real_path_of(vm, as_string(entry)->bytes);
        array_push(vm, loader->resolved_entries, entry);
        array_push(vm, loader->folders, real != NIL ? real : entry);
    }
}

// The folders in which to look for the name. An anchored one has a single candidate, whose folder is nil.
static const Array *folders_for(VM *vm, const String *name) {
    if (is_anchored(name->bytes)) return as_array(ARRAY_OF(vm, NIL));
    refresh_folders(vm);
    return vm->loader->folders;
}

static Value path_in(VM *vm, Value folder, const char *name) {
    return folder == NIL ? expanded_path(vm, name) : absolute_path(vm, as_string(folder)->bytes, name);
}

// The first of the folders in which `test` holds for the name, or UNDEFINED.
static Value folder_where(VM *vm, const Array *folders, const char *name, bool (*test)(VM *vm, Value path)) {
    for (size_t i = 0; i < folders->length; i++) {
        if (test(vm, path_in(vm, folders->items[i], name))) return folders->items[i];
    }
    return UNDEFINED;
}

static void refresh_index(VM *vm) {
    Loader *loader = vm->loader;
    const Array *features = loader->features;
    const Array *indexed = loader->indexed_features;
    if (indexed->length == features->length &&
        memcmp(indexed->items, features->items, features->length * sizeof(Value)) == 0)
        return;
    loader->indexed_features = hide(as_array(array_from(vm, features->items, features->length)));
    loader->known_loaded = hide(hash_new(vm));
    loader->feature_index = hide(hash_with_capacity(vm, features->length));
    for (size_t i = 0; i < features->length; i++) {
        if (!is_string(features->items[i])) continue;
        const String *feature = as_string(features->items[i]);
        hash_set(vm, loader->feature_index, mark_frozen(string_new(vm, feature->bytes, feature->length)), TRUE);
    }
}

static bool is_indexed(VM *vm, Value name) { return hash_find(vm, vm->loader->feature_index, name); }

bool feature_is_recorded(VM *vm, Value name) {
    refresh_index(vm);
    return is_indexed(vm, name);
}

void feature_record(VM *vm, Value name, Value real_path) {
    Loader *loader = vm->loader;
    if (is_frozen(object_value(loader->features)))
        vm_raise(vm, vm->errors.runtime, "$LOADED_FEATURES is frozen; cannot append feature");
    refresh_index(vm);
    array_push(vm, loader->features, mark_frozen(name));
    array_push(vm, loader->indexed_features, name);
    hash_set(vm, loader->feature_index, name, TRUE);
    hash_set(vm, loader->real_paths, real_path, name);
}

const EmbeddedLibrary *embedded_library(const char *name) {
    for (const EmbeddedLibrary *library = embedded_libraries; library->name; library++) {
        if (strcmp(library->name, name) == 0) return library;
    }
    return NULL;
}

// CRuby's own version of an embedded library is built on its C extensions, so the embedded one is preferred to it.
static bool is_of_cruby(VM *vm, Value folder) {
    return is_loadable(vm, path_in(vm, folder, "rubygems.rb")) || is_loadable(vm, path_in(vm, folder, "rbconfig.rb"));
}

static Feature file_feature(VM *vm, FeatureKind kind, Value path) {
    Value real_path = real_path_of(vm, as_string(path)->bytes);
    if (real_path == NIL) real_path = path;
    Value recorded = hash_get(vm, vm->loader->real_paths, real_path);
    if (recorded != UNDEFINED && is_indexed(vm, recorded)) kind = FEATURE_LOADED;
    return (Feature){kind, vm_keep(vm, mark_frozen(path)), vm_keep(vm, real_path), NULL};
}

static Feature find_with_suffix(VM *vm, const Array *folders, const char *stem, const char *suffix) {
    Value name = vm_keep(vm, string_format(vm, "%s%s", stem, suffix));
    const char *text = as_string(name)->bytes;
    if (is_indexed(vm, name)) return (Feature){FEATURE_LOADED, name, name, NULL};
    Value folder = folder_where(vm, folders, text, is_indexed);
    if (folder != UNDEFINED) return file_feature(vm, FEATURE_LOADED, path_in(vm, folder, text));

    bool is_source = strcmp(suffix, ".rb") == 0;
    const EmbeddedLibrary *library = embedded_library(as_string(string_format(vm, "%s.rb", stem))->bytes);
    folder = folder_where(vm, folders, text, is_loadable);
    if (library && (folder == UNDEFINED || !is_source || is_of_cruby(vm, folder)))
        return (Feature){FEATURE_EMBEDDED, name, name, library};
    if (folder == UNDEFINED) return (Feature){FEATURE_MISSING, name, name, NULL};
    return file_feature(vm, is_source ? FEATURE_FILE : FEATURE_EXTENSION, path_in(vm, folder, text));
}

// Source anywhere on the load path comes before an extension.
static Feature find_in(VM *vm, const Array *folders, Value whole) {
    const String *name = as_string(whole);
    if (ends_with(name, ".rb") || ends_with(name, ".so")) {
        size_t stem = name->length - strlen(".rb");
        return find_with_suffix(vm, folders, as_string(string_new(vm, name->bytes, stem))->bytes, name->bytes + stem);
    }
    Feature feature = find_with_suffix(vm, folders, name->bytes, ".rb");
    if (feature.kind == FEATURE_MISSING) feature = find_with_suffix(vm, folders, name->bytes, ".so");
    if (feature.kind == FEATURE_MISSING && is_indexed(vm, whole)) feature.kind = FEATURE_LOADED;
    return feature;
}

// Programs often require, inside a method, what they have long had.
Feature feature_find(VM *vm, const String *name) {
    const Array *folders = folders_for(vm, name);
    refresh_index(vm);
    Value key = mark_frozen(string_new(vm, name->bytes, name->length));
    Value known = hash_get(vm, vm->loader->known_loaded, key);
    if (known != UNDEFINED) return (Feature){FEATURE_LOADED, vm_keep(vm, known), known, NULL};
    Feature feature = find_in(vm, folders, key);
    bool is_same_everywhere = name->bytes[0] == '/' || !is_anchored(name->bytes);
    if (feature.kind == FEATURE_LOADED && is_same_everywhere) hash_set(vm, vm->loader->known_loaded, key, feature.name);
    return feature;
}

Value file_to_load(VM *vm, const String *name) {
    Value folder = folder_where(vm, folders_for(vm, name), name->bytes, is_loadable);
    Value path = folder == UNDEFINED ? string_copy(vm, name) : path_in(vm, folder, name->bytes);
    return is_loadable(vm, path) ? vm_keep(vm, mark_frozen(path)) : NIL;
}
