#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/token.h"
#include "core/program/identity.h"
#include "core/program/warning.h"
#include "core/system/path.h"
#include "interp/report.h"
#include "lifecycle/source.h"

static const char usage[] =
    "Usage: rubric-vm [OPTION...] [--] [FILE [ARGUMENT...]]\n"
    "\n"
    "Runs a Ruby program. Without FILE or -e, or if FILE is -, it is read from standard input.\n"
    "\n"
    "  -e CODE              a line of the program; may be repeated\n"
    "  -r LIBRARY           require LIBRARY first\n"
    "  -I FOLDER            put FOLDER at the front of $LOAD_PATH\n"
    "  -C FOLDER            change to FOLDER first\n"
    "  -c                   only check the syntax\n"
    "  -d, --debug          set $DEBUG and $VERBOSE\n"
    "  -w, -W[LEVEL]        warn more; LEVEL is 0 (never), 1 (the default) or 2 (as -w)\n"
    "  -W:[no-]CATEGORY     turn deprecated, experimental or performance warnings on or off\n"
    "  -v                   print the version, and then act as -w\n"
    "  --disable-gems       do not load RubyGems\n"
    "  --disable-rubyopt    ignore RUBYOPT\n"
    "  --backtrace-limit=N  show at most N callers of an error\n"
    "  --edition=EDITION    behave as 4.0 (the default), 3.4, 3.3, 3.2, 3.1 or classic\n"
    "  --gc=COLLECTOR       collect with generational (the default), mark-sweep or refcount\n"
    "  --gc-stress          collect at every opportunity, and verify the heap each time\n"
    "  --gc-verify          verify the heap at each collection, and poison what it frees\n"
    "  --seed=N             make the choices that the specification leaves open at random, repeatably\n"
    "  --replay=TOKEN       make them as in an outcome that 'rubric explore' found\n"
    "  --cue=NUMBER:LINE    in a replay, that signal arrives once LINE has been printed\n"
    "  --explain-exit       print each step of termination, and the rule that decides the status\n"
    "  --snapshots=FILE     write the program's objects around each collection to FILE, for `rubric heap`\n"
    "  --dump=insns         print the program's instructions instead of running it\n"
    "  --version, --help\n";

// A list of words that is being read, from the command line or from a line of text.
typedef struct {
    Options *options;
    char **next, **end;
    const char *place; // for messages; NULL for the command line itself
} Reader;

static NORETURN void free_and_exit(VM *vm, int status) {
    vm_free(vm);
    exit(status);
}

static NORETURN PRINTF(2, 3) void refuse(const Options *options, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("rubric-vm: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    free_and_exit(options->vm, EXIT_FAILURE);
}

static bool equals(const char *text, const char *other) { return strcmp(text, other) == 0; }

// The non-empty parts of `text`, as an Array of Strings.
static Array *split(VM *vm, const char *text, const char *separators) {
    Array *parts = array_new(vm);
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        array_push(vm, parts, string_new(vm, text, length));
        text += length;
    }
    return parts;
}

static void only_on_command_line(const Reader *reader, const char *option) {
    if (reader->place) refuse(reader->options, "invalid switch in %s: %s (RuntimeError)", reader->place, option);
}

// An option's value is the rest of its word, or else the next word.
static const char *take_value(Reader *reader, const char *rest, const char *option) {
    if (*rest) return rest;
    if (reader->next == reader->end) refuse(reader->options, "missing argument for %s", option);
    return *reader->next++;
}

// The value of `--name=VALUE` or `--name VALUE`, or NULL if the word is another option.
static const char *long_value(Reader *reader, const char *word, const char *name) {
    const char *rest = after_prefix(word, name);
    if (!rest || (*rest && *rest != '=')) return NULL;
    return *rest ? rest + 1 : take_value(reader, "", name);
}

// Relative folders are taken from `base`, or with nil left as they are.
static void add_folders(Options *options, const char *list, Value base) {
    VM *vm = options->vm;
    const Array *folders = split(vm, list, ":");
    for (size_t i = 0; i < folders->length; i++) {
        Value folder = folders->items[i];
        const char *text = as_string(folder)->bytes;
        if (base != NIL && *text != '~') folder = absolute_path(vm, as_string(base)->bytes, text);
        array_push(vm, options->program.load_path, folder);
    }
}

static void add_line(Options *options, const char *line) {
    Program *program = &options->program;
    if (!program->is_inline) program->text = string_from_text(options->vm, "");
    program->is_inline = true;
    string_append_format(options->vm, as_string(program->text), "%s\n", line);
}

// init.warning-categories. The command line is read first, and has the last word (init.environment).
static void switch_warnings(const Reader *reader, WarningCategory category, bool is_on) {
    bool *is_settled = &reader->options->settled_categories[category];
    if (reader->place && *is_settled) return;
    *is_settled = !reader->place;
    warning_category_switch(reader->options->vm, category, is_on);
}

static void set_verbose(const Reader *reader, Value verbose) {
    Options *options = reader->options;
    if (reader->place && options->has_warning_level) return;
    options->has_warning_level = !reader->place;
    options->vm->verbose = verbose;
}

// init.warning-level
static void set_warning_level(const Reader *reader, int level) {
    set_verbose(reader, level == 0 ? NIL : boolean_value(level > 1));
    switch_warnings(reader, WARNING_DEPRECATED, level > 1);
    if (level != 1) switch_warnings(reader, WARNING_EXPERIMENTAL, level > 1);
}

static void set_warning_category(const Reader *reader, const char *setting) {
    const char *name = after_prefix(setting, "no-") ?: setting;
    WarningCategory category = warning_category_named(name);
    if (category == NO_WARNING_CATEGORY) fprintf(stderr, "rubric-vm: warning: unknown warning category: '%s'\n", name);
    else switch_warnings(reader, category, name == setting);
}

// One word of short options, such as the `wIlib` of `-wIlib`.
static void read_letters(Reader *reader, const char *letters) {
    Options *options = reader->options;
    VM *vm = options->vm;
    while (*letters) {
        const char option[] = {'-', *letters++, '\0'};
        if (strchr("ceCh", option[1])) only_on_command_line(reader, option);
        switch (option[1]) {
        case 'e': add_line(options, take_value(reader, letters, option)); return;
        case 'I': add_folders(options, take_value(reader, letters, option), real_path_of(vm, ".")); return;
        case 'r':
            array_push(vm, options->program.libraries, string_from_text(vm, take_value(reader, letters, option)));
            return;
        case 'C':
            letters = take_value(reader, letters, option);
            options->guidance.stays_in_folder = true;
            if (chdir(letters) != 0) refuse(options, "Can't chdir to %s (fatal)", letters);
            return;
        case 'W':
            if (*letters == ':') {
                set_warning_category(reader, letters + 1);
                return;
            }
            set_warning_level(reader, isdigit((unsigned char)*letters) ? *letters++ - '0' : 2);
            break;
        case 'v': options->prints_version = true; // fall through
        case 'w': set_warning_level(reader, 2); break;
        case 'c': options->program.action = ACTION_CHECK_SYNTAX; break;
        case 'd':
            options->is_debugging = true;
            vm->verbose = TRUE;
            break;
        case 'h': fputs(usage, stdout); free_and_exit(vm, EXIT_SUCCESS);
        default:
            if (strchr("0aEFiKlnpsSUxXy", option[1])) refuse(options, "ruby's option %s is not built", option);
            refuse(options, "invalid option %s  (-h will show valid options)", option);
        }
    }
}

// CRuby's other features, such as did_you_mean, do not exist here, so they can be disabled but not enabled.
static void switch_features(Options *options, const char *list, bool is_on) {
    const Array *features = split(options->vm, list, ", ");
    for (size_t i = 0; i < features->length; i++) {
        const char *name = as_string(features->items[i])->bytes;
        bool is_all = equals(name, "all") && !is_on;
        bool is_gems = equals(name, "gems") || equals(name, "gem");
        if (is_all || is_gems) options->program.with_gems = is_on;
        if (is_all || equals(name, "rubyopt")) options->reads_rubyopt = is_on;
        if (is_on && !is_gems && !equals(name, "rubyopt")) refuse(options, "--enable=%s is not built", name);
    }
}

static int64_t read_number(const Options *options, const char *text, int64_t least, const char *option) {
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < least || !fits_fixnum(number))
        refuse(options, "%s needs a whole number from %ld to 2**62 - 1, not '%s'", option, least, text);
    return number;
}

static void choose_collector(const Options *options, const char *name) {
    if (heap_select_collector(&options->vm->heap, name)) return;
    refuse(options, "unknown collector '%s' (choose generational, mark-sweep or refcount)", name);
}

static void read_token(Options *options, const char *token) {
    if (!token_read(token, &options->guidance.script))
        refuse(options, "--replay needs a token from 'rubric explore', not '%s'", token);
    options->replays = true;
}

static void read_cue(Options *options, const char *text) {
    Cues *cues = &options->guidance.cues;
    char *end;
    long number = strtol(text, &end, 10);
    if (number < 1 || number >= NSIG || *end != ':' || cues->count == MOST_CUES)
        refuse(options, "--cue needs a signal's NUMBER:LINE, and may be given %d times", MOST_CUES);
    cues->items[cues->count].signal = (int)number;
    cues->items[cues->count++].marker = end + 1;
}

// For `rubric explore`, which is what people use.
static void read_limits(Options *options, const char *list) {
    Limits *limits = &options->guidance.limits;
    uint64_t *const fields[] = {&limits->preemptions, &limits->collections, &limits->schedules, &limits->milliseconds,
                                &limits->seed};
    const Array *numbers = split(options->vm, list, ",");
    if (numbers->length != COUNT_OF(fields))
        refuse(options, "--explore needs PREEMPTIONS,COLLECTIONS,SCHEDULES,MILLISECONDS,SEED; use 'rubric explore'");
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = read_number(options, as_string(numbers->items[i])->bytes, 0, "--explore");
    limits->milliseconds = MINIMUM(limits->milliseconds, INT32_MAX);
    options->explores = true;
}

static void read_long_option(Reader *reader, const char *word) {
    Options *options = reader->options;
    VM *vm = options->vm;
    const char *value;
    if ((value = long_value(reader, word, "--edition"))) {
        if (!edition_select(vm, value))
            refuse(options, "unknown edition '%s' (choose 4.0, 3.4, 3.3, 3.2, 3.1 or classic)", value);
    } else if ((value = long_value(reader, word, "--gc"))) {
        choose_collector(options, value);
    } else if (equals(word, "--gc-verify")) {
        vm->heap.verify = true;
    } else if (equals(word, "--gc-stress")) {
        vm->heap.verify = true;
        heap_set_stress(&vm->heap, true);
    } else if ((value = long_value(reader, word, "--seed"))) {
        options->seed = read_number(options, value, 0, "--seed");
        options->has_seed = true;
    } else if ((value = long_value(reader, word, "--replay"))) {
        only_on_command_line(reader, "--replay");
        read_token(options, value);
    } else if ((value = long_value(reader, word, "--cue"))) {
        only_on_command_line(reader, "--cue");
        read_cue(options, value);
    } else if ((value = long_value(reader, word, "--explore"))) {
        only_on_command_line(reader, "--explore");
        read_limits(options, value);
    } else if ((value = long_value(reader, word, "--snapshots"))) {
        only_on_command_line(reader, "--snapshots");
        options->snapshot_path = value;
    } else if ((value = long_value(reader, word, "--dump"))) {
        only_on_command_line(reader, "--dump");
        if (!equals(value, "insns")) refuse(options, "--dump=%s is not built (only --dump=insns is)", value);
        options->program.action = ACTION_DUMP_INSTRUCTIONS;
    } else if ((value = long_value(reader, word, "--backtrace-limit"))) {
        int64_t limit = read_number(options, value, -1, "--backtrace-limit");
        if (!reader->place || backtrace_limit(vm) < 0) backtrace_set_limit(vm, limit);
    } else if ((value = after_prefix(word, "--disable-") ?: long_value(reader, word, "--disable"))) {
        switch_features(options, value, false);
    } else if ((value = after_prefix(word, "--enable-") ?: long_value(reader, word, "--enable"))) {
        switch_features(options, value, true);
    } else if (equals(word, "--explain-exit")) {
        options->explains_exit = true;
    } else if (equals(word, "--version")) {
        only_on_command_line(reader, word);
        options->prints_version = options->stops_after_version = true;
    } else if (equals(word, "--verbose")) {
        set_verbose(reader, TRUE);
    } else if (equals(word, "--debug")) {
        read_letters(reader, "d");
    } else if (equals(word, "--help")) {
        read_letters(reader, "h");
    } else {
        refuse(options, "invalid option %s  (-h will show valid options)", word); // init.unknown-option
    }
}

// Stops at the first word that is not an option.
static void read_options(Reader *reader) {
    while (reader->next < reader->end && (*reader->next)[0] == '-' && (*reader->next)[1]) {
        const char *word = *reader->next++;
        if (equals(word, "--")) return;
        if (word[1] == '-') read_long_option(reader, word);
        else read_letters(reader, word + 1);
    }
}

static void read_options_in(Options *options, const char *text, const char *place) {
    const Array *parts = split(options->vm, text, " \t\r\n");
    // The heap holds the list, so that refusing an option leaks nothing.
    char **words = (char **)array_with_capacity(options->vm, parts->length)->items;
    for (size_t i = 0; i < parts->length; i++) words[i] = as_string(parts->items[i])->bytes;
    read_options(&(Reader){options, words, words + parts->length, place});
}

// The line at `text` from the name of this Ruby on, if it is a `#!` line that has the name. Otherwise NULL.
static const char *ruby_command_in(VM *vm, const char *text) {
    if (!after_prefix(text, "#!")) return NULL;
    const char *line = as_string(string_new(vm, text, strcspn(text, "\n")))->bytes;
    return strstr(line, "ruby") ?: strstr(line, "rubric-vm");
}

// A script for another interpreter may hold a Ruby program, which starts at a later `#!` line.
static void read_shebang(Options *options) {
    const char *text = as_string(options->program.text)->bytes;
    if (!after_prefix(text, "#!")) return;
    const char *command = ruby_command_in(options->vm, text);
    while (!command && (text = strchr(text, '\n'))) command = ruby_command_in(options->vm, ++text);
    const char *switches = command ? strstr(command, " -") : NULL;
    if (switches) read_options_in(options, switches, "the #! line");
}

// init.inline-program, init.stdin-program, init.main-file-missing
static void read_main_file(Options *options, Reader *reader) {
    VM *vm = options->vm;
    Program *program = &options->program;
    const char *name = "-e";
    if (!program->is_inline) name = reader->next < reader->end ? *reader->next++ : "-";
    program->name = mark_frozen(string_from_text(vm, name));
    if (program->is_inline) return;
    program->text = read_source(vm, equals(name, "-") ? NULL : name);
    if (program->text == NIL) refuse(options, "%s -- %s (LoadError)", strerror(errno), name);
    if (!equals(name, "-")) program->real_path = real_path_of(vm, name);
    read_shebang(options);
}

static Array *pinned_array(VM *vm) { return as_array(vm_pin(vm, object_value(hide(array_new(vm))))); }

Options options_read(VM *vm, int count, char **words) {
    Options options = {.vm = vm, .reads_rubyopt = true};
    Program *program = &options.program;
    *program = (Program){.real_path = NIL,
                         .with_gems = true,
                         .arguments = pinned_array(vm),
                         .load_path = pinned_array(vm),
                         .libraries = pinned_array(vm)};
    Reader reader = {&options, words + (count > 0), words + count, NULL};
    read_options(&reader);

    // init.environment
    if (options.reads_rubyopt) read_options_in(&options, getenv("RUBYOPT") ?: "", "RUBYOPT");
    add_folders(&options, getenv("RUBYLIB") ?: "", NIL);

    if (options.prints_version) {
        dprintf(STDOUT_FILENO, "%s\n", as_string(engine_description(vm))->bytes);
        if (options.stops_after_version || (!program->is_inline && reader.next == reader.end))
            free_and_exit(vm, EXIT_SUCCESS);
    }
    read_main_file(&options, &reader);
    if (options.has_seed + options.replays + options.explores > 1)
        refuse(&options, "give only one of --seed, --replay and --explore");
    if (options.guidance.cues.count > 0 && !options.replays && !options.explores)
        refuse(&options, "--cue needs --replay");
    vm_pin(vm, program->name);
    vm_pin(vm, program->real_path);
    hide(as_pointer(vm_pin(vm, program->text)));

    // init.arguments, init.arguments-frozen
    while (reader.next < reader.end)
        array_push(vm, program->arguments, mark_frozen(string_from_text(vm, *reader.next++)));
    return options;
}
