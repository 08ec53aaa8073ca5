// Boost.Context declares these in a C++ header, but gives them C linkage.
#pragma once

#include <stddef.h>

typedef struct {
    void *resume_point;
    void *data;
} Transfer;

void *make_fcontext(void *top, size_t size, void (*start)(Transfer transfer));
Transfer jump_fcontext(void *resume_point, void *data);
