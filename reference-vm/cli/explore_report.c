#include "cli/explore_report.h"

#include <inttypes.h>

#include "cli/token.h"

// In the order of their bits.
static const char *const gap_names[] = {"schedules",  "time",      "choices", "output",
                                        "unfinished", "processes", "random",  "unrepeatable"};
static const char *const end_names[] = {[END_EXIT] = "exit",       [END_SIGNAL] = "signal",   [END_STUCK] = "stuck",
                                        [END_ENDLESS] = "endless", [END_OVERDUE] = "overdue", [END_FLOOD] = "flood"};

// Text is in hexadecimal, since it need not be UTF-8.
static void print_text(const char *name, const char *bytes, size_t count) {
    static const char digits[] = "0123456789abcdef";
    printf("\"%s\":\"", name);
    for (size_t i = 0; i < count; i++) {
        putchar(digits[(unsigned char)bytes[i] >> 4]);
        putchar(digits[bytes[i] & 15]);
    }
    putchar('"');
}

static void print_finding(const Finding *finding) {
    const Result *result = &finding->result;
    printf("{\"end\":\"%s\",\"number\":%d,\"shortest\":%s,", end_names[result->end], result->number,
           finding->is_shortest ? "true" : "false");
    print_text("stdout", result->output.items, result->output.count);
    putchar(',');
    print_text("stderr", result->errors.items, result->errors.count);
    printf(",\"token\":\"");
    token_write(stdout, &finding->script);
    printf("\",\"story\":[");
    for (uint32_t i = 0; i < finding->script.length; i++) {
        const Scene *scene = &finding->scenes[i];
        printf("%s{\"kind\":\"%c\",\"thread\":%u,\"subject\":%u,\"line\":%d,", i > 0 ? "," : "",
               token_letter(finding->script.detours[i].choice), scene->thread, scene->subject, scene->line);
        print_text("path", scene->path, strlen(scene->path));
        putchar('}');
    }
    printf("]}");
}

void report_print(const Report *report) {
    printf("{\"schedules\":%" PRIu64 ",\"random_schedules\":%" PRIu64 ",\"seconds\":%.6f,", report->schedules,
           report->random_schedules, (double)(real_time() - report->started) / 1e9);
    printf("\"most_safepoints\":%d,\"most_output\":%d,\"gaps\":[", MOST_SAFEPOINTS, MOST_OUTPUT);
    const char *comma = "";
    for (size_t i = 0; i < COUNT_OF(gap_names); i++) {
        if (!(report->gaps >> i & 1)) continue;
        printf("%s\"%s\"", comma, gap_names[i]);
        comma = ",";
    }
    printf("],\"outcomes\":[");
    EACH_ENTRY (entry, &report->findings) {
        if (entry > report->findings.entries) putchar(',');
        print_finding(entry->pointer);
    }
    printf("]}\n");
}
