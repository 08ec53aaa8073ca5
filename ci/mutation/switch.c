#include "switch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { CPU_SECONDS = 1 };

int mutant_chosen = -1;
unsigned char *mutant_reached;

// A shared mapping is written however the process ends, and by its forks too.
static void log_reach_in(const char *path) {
    int descriptor = open(path, O_RDWR);
    mutant_reached = mmap(NULL, lseek(descriptor, 0, SEEK_END), PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (mutant_reached == MAP_FAILED) {
        perror(path);
        abort();
    }
    close(descriptor);
}

__attribute__((constructor)) static void choose_mutant(void) {
    const char *number = getenv("RUBRIC_MUTANT");
    const char *reach = getenv("RUBRIC_REACH");
    if (number) mutant_chosen = atoi(number);
    if (reach) log_reach_in(reach);

    // Unlike a limit on wall time, this stops an endless loop at the same point however busy the machine is.
    setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS, CPU_SECONDS});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}
