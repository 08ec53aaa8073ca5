// A script as a word that is safe in a shell: `r1`, and then `-KINDSTEP.OPTION` for each detour, as in `r1-c7.1-p12.1`.
#pragma once

#include <stdio.h>

#include "scheduler/guide.h"

bool token_read(const char *token, Script *script); // false if it is malformed
void token_write(FILE *file, const Script *script);
char token_letter(Choice choice);
