// Runs Prism and turns its diagnostics into messages.
#include "compiler/unit.h"

#include <strings.h>

#include "support/memory.h"

static uint8_t forwarding_bit(Symbol name) {
    if (name == SYM("*")) return PM_OPTIONS_SCOPE_FORWARDING_POSITIONALS;
    if (name == SYM("**")) return PM_OPTIONS_SCOPE_FORWARDING_KEYWORDS;
    if (name == SYM("&")) return PM_OPTIONS_SCOPE_FORWARDING_BLOCK;
    return name == SYM("...") ? PM_OPTIONS_SCOPE_FORWARDING_ALL : 0;
}

// Variables are resolved by name, so Prism gets all the outer ones as one scope, and an empty one for the new code.
static void describe_outer_scopes(pm_options_t *options, const Source *source) {
    VECTOR(Symbol) names = {0};
    uint8_t forwarding = 0;
    for (const Code *code = source->parent; code; code = code_sees_parent(code) ? code->parent : NULL) {
        EACH_ITEM (local, code->locals) {
            if (is_local_name(local->name)) VECTOR_PUSH(names, local->name);
            else forwarding |= forwarding_bit(local->name);
        }
    }
    if (source->kind == CODE_EVAL || names.count > 0) {
        pm_options_scopes_init(options, 2);
        pm_options_scope_t *scope = pm_options_scope_mut(options, 0);
        pm_options_scope_init(scope, names.count);
        pm_options_scope_forwarding_set(scope, forwarding);
        for (size_t i = 0; i < names.count; i++) {
            const SymbolName *name = symbol_name(names.items[i]);
            pm_string_init(pm_options_scope_local_mut(scope, i), (const uint8_t *)name->text, name->length);
        }
        pm_options_scope_init(pm_options_scope_mut(options, 1), 0);
    }
    free(names.items);
}

static bool is_shebang_of(const char *command, const char *line, const char *end) {
    const char *newline = memchr(line, '\n', end - line) ?: end;
    return newline - line > 2 && memcmp(line, "#!", 2) == 0 && memmem(line, newline - line, command, strlen(command));
}

// If a main script starts with another program's #! line, Prism skips to one of ruby's, and fails if there is none.
static bool is_ruby_script(const Source *source) {
    const char *line = source->bytes, *end = line + source->length;
    if (!is_shebang_of("", line, end) || is_shebang_of("rubric-vm", line, end)) return false;
    while (!is_shebang_of("ruby", line, end) && (line = memchr(line, '\n', end - line))) line++;
    return line;
}

// Prism looks for an encoding on the second line only if the first is a #! line with "ruby" in it.
static const uint8_t *bytes_to_parse(VM *vm, const Source *source) {
    if (!is_shebang_of("rubric-vm", source->bytes, source->bytes + source->length))
        return (const uint8_t *)source->bytes;
    String *copy = as_string(string_new(vm, source->bytes, source->length));
    hide(copy);
    memcpy(memmem(copy->bytes, copy->length, "rubric-vm", strlen("rubric-vm")), "ruby     ", strlen("rubric-vm"));
    return (const uint8_t *)copy->bytes;
}

static pm_options_t *options_for(const Source *source) {
    pm_options_t *options = pm_options_new();
    pm_options_version_set(options, "4.0", 3);
    pm_options_filepath_set(options, as_string(source->path)->bytes);
    pm_options_line_set(options, source->line);
    if (source->encoding) pm_options_encoding_set(options, source->encoding);
    if (source->is_command_line) pm_options_command_line_set(options, PM_OPTIONS_COMMAND_LINE_E);
    pm_options_main_script_set(options,
                               source->kind == CODE_MAIN && !source->is_command_line && is_ruby_script(source));
    describe_outer_scopes(options, source);
    return options;
}

// Prism draws the source line under each error, so its report can grow as the square of the source.
enum { MOST_ERRORS_DRAWN = 200 };

static int32_t line_of_diagnostic(const Compiler *compiler, const pm_diagnostic_t *diagnostic) {
    return pm_line_offset_list_line_column(pm_parser_line_offsets(compiler->parser),
                                           pm_diagnostic_location(diagnostic).start, compiler->source->line)
        .line;
}

static void report_first_error(Compiler *compiler) {
    const pm_diagnostic_t *error = pm_parser_errors_first(compiler->parser);
    compiler->result.error_class = compiler->vm->errors.syntax;
    compiler->result.message = string_format(
        compiler->vm, "%s:%d: syntax errors found: %s (and %zu more)", as_string(compiler->source->path)->bytes,
        line_of_diagnostic(compiler, error), pm_diagnostic_message(error), pm_parser_errors_size(compiler->parser) - 1);
}

static void report_errors(Compiler *compiler) {
    VM *vm = compiler->vm;
    pm_buffer_t *buffer = pm_buffer_new();
    pm_error_level_t level = pm_errors_format(compiler->parser, buffer, PM_ERRORS_FORMAT_PLAIN);
    compiler->result.message = string_new(vm, pm_buffer_value(buffer), pm_buffer_length(buffer));
    compiler->result.error_class = level == PM_ERROR_LEVEL_SYNTAX     ? vm->errors.syntax
                                   : level == PM_ERROR_LEVEL_ARGUMENT ? vm->errors.argument
                                                                      : vm->errors.load;
    pm_buffer_free(buffer);
}

void add_warning(Compiler *compiler, Value line) {
    if (compiler->result.warnings == NIL) compiler->result.warnings = object_value(array_new(compiler->vm));
    array_push(compiler->vm, as_array(compiler->result.warnings), line);
}

static void report_warnings(Compiler *compiler) {
    VM *vm = compiler->vm;
    const Source *source = compiler->source;
    if (vm->verbose == NIL || source->is_builtin) return;
    for (const pm_diagnostic_t *warning = pm_parser_warnings_first(compiler->parser); warning;
         warning = pm_diagnostic_next(warning)) {
        if (pm_diagnostic_warning_level(warning) == PM_WARNING_LEVEL_VERBOSE && vm->verbose != TRUE) continue;
        add_warning(compiler, string_format(vm, "%s:%d: warning: %s\n", as_string(source->path)->bytes,
                                            line_of_diagnostic(compiler, warning), pm_diagnostic_message(warning)));
    }
}

static bool settle_encoding(Compiler *compiler) {
    static const char *const names[] = {[ENCODING_UTF_8] = "UTF-8",
                                        [ENCODING_US_ASCII] = "US-ASCII",
                                        [ENCODING_BINARY] = "ASCII-8BIT",
                                        [ENCODING_ISO_8859_1] = "ISO-8859-1"};
    const char *name = pm_parser_encoding_name(compiler->parser);
    for (compiler->encoding = 0; compiler->encoding < COUNT_OF(names); compiler->encoding++) {
        if (strcasecmp(name, names[compiler->encoding]) == 0) return true;
    }
    compiler->result.error_class = compiler->vm->errors.not_implemented;
    compiler->result.message = string_format(compiler->vm, "the source encoding %s is not supported", name);
    return false;
}

static int64_t data_offset(const Compiler *compiler) {
    const pm_location_t *data = pm_parser_data_loc(compiler->parser);
    if (!data || data->length == 0) return -1;
    const char *newline = memchr(compiler->source->bytes + data->start, '\n', data->length);
    return newline ? newline + 1 - compiler->source->bytes : (int64_t)compiler->source->length;
}

static NEVER_INLINE void compile_tree(Compiler *compiler, Node *tree) {
    if (setjmp(compiler->give_up) == 0) compiler->result.code = compile_program(compiler, AS(program, tree));
}

// Prism aborts when an allocation fails, so the most that it may need, stack included, is asked for first.
enum { PARSER_BYTES = 64 << 10, PARSER_BYTES_PER_BYTE = 320 };

Compilation compile_source(VM *vm, const Source *source) {
    memory_expect(PARSER_BYTES + source->length * PARSER_BYTES_PER_BYTE);
    pm_options_t *options = options_for(source);
    pm_arena_t *arena = pm_arena_new();
    Compiler compiler = {.vm = vm, .source = source, .result = {.message = NIL, .warnings = NIL, .regexps = NIL}};
    compiler.parser = pm_parser_new(arena, bytes_to_parse(vm, source), source->length, options);
    Node *tree = parse_with_enough_stack(compiler.parser, source);

    report_warnings(&compiler);
    if (!tree) {
        compiler.result.error_class = vm->errors.no_memory;
        compiler.result.message = string_from_text(vm, "failed to allocate memory");
    } else if (pm_parser_errors_size(compiler.parser) > MOST_ERRORS_DRAWN) {
        report_first_error(&compiler);
    } else if (pm_parser_errors_size(compiler.parser) > 0) {
        report_errors(&compiler);
    } else if (settle_encoding(&compiler)) {
        compiler.symbols = memory_zeroed(pm_parser_constants_size(compiler.parser) + 1, sizeof(Symbol));
        compiler.result.data_offset = data_offset(&compiler);
        compile_tree(&compiler, tree);
        heap_note_buffer(&vm->heap, source->length * 16); // roughly what its operations take
    }
    free(compiler.symbols);
    pm_parser_free(compiler.parser);
    pm_arena_free(arena);
    pm_options_free(options);
    return compiler.result;
}
