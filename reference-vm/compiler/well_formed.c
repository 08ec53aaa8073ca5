#include "compiler/well_formed.h"

#include <prism.h>

bool source_is_well_formed(const char *bytes, size_t length) {
    pm_arena_t *arena = pm_arena_new();
    pm_parser_t *parser = pm_parser_new(arena, (const uint8_t *)bytes, length, NULL);
    pm_parse(parser);
    bool has_no_error = pm_parser_errors_size(parser) == 0;
    pm_parser_free(parser);
    pm_arena_free(arena);
    return has_no_error;
}
