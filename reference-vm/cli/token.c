#include "cli/token.h"

#include <ctype.h>
#include <inttypes.h>

// It goes up whenever steps come to be numbered differently.
static const char version[] = "r1";

static const char letters[] = {
    [CHOICE_NEXT_THREAD] = 't', [CHOICE_AFTER_YIELD] = 'y',    [CHOICE_PREEMPT] = 'p',
    [CHOICE_COLLECT_NOW] = 'c', [CHOICE_NEXT_FINALIZER] = 'f', [CHOICE_SIGNAL_NOW] = 's',
};

char token_letter(Choice choice) { return letters[choice]; }

// Returns 0 for anything but a number from 1 to `most`.
static uint64_t read_count(const char **text, uint64_t most) {
    if (!isdigit((unsigned char)**text)) return 0;
    char *end;
    uint64_t number = strtoull(*text, &end, 10);
    *text = end;
    return number <= most ? number : 0;
}

bool token_read(const char *token, Script *script) {
    if (strncmp(token, version, strlen(version)) != 0) return false;
    token += strlen(version);
    script->length = 0;
    for (uint64_t last_step = 0; *token;) {
        const char *letter = token[0] == '-' && token[1] ? memchr(letters, token[1], sizeof letters) : NULL;
        if (!letter || script->length == MOST_DETOURS) return false;
        token += 2;
        uint64_t step = read_count(&token, INT64_MAX);
        if (step <= last_step || *token++ != '.') return false;
        uint32_t option = read_count(&token, UINT32_MAX);
        if (option == 0) return false;
        script->detours[script->length++] = (Detour){step, (Choice)(letter - letters), option};
        last_step = step;
    }
    return true;
}

void token_write(FILE *file, const Script *script) {
    fputs(version, file);
    for (const Detour *detour = script->detours; detour < script->detours + script->length; detour++)
        fprintf(file, "-%c%" PRIu64 ".%" PRIu32, letters[detour->choice], detour->step, detour->option);
}
