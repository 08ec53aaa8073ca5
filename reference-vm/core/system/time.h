// Time: an instant, and the way it reads on a clock in some zone.
#pragma once

#include <time.h>

#include "core/system/system.h"

enum { NANOSECONDS_PER_SECOND = 1000000000, SECONDS_PER_DAY = 86400 };

// A reading in the proleptic Gregorian calendar.
typedef struct {
    int64_t year;
    int month, day, hour, minute, second;
    int weekday;  // 0 is Sunday
    int year_day; // from 1
} Civil;

typedef struct {
    Data data;
    int64_t seconds; // since the epoch
    int32_t nanoseconds;
    int32_t offset; // seconds ahead of UTC
    Value finer;    // what is left of a nanosecond: 0 or a Rational; FALSE until it is initialized
    Value zone;     // an abbreviation, a timezone object or nil
    enum { ZONE_LOCAL, ZONE_UTC, ZONE_FIXED } kind;
    bool is_daylight;
    bool has_reading; // `civil` is up to date, and so are a local time's `offset`, `zone` and `is_daylight`
    Civil civil;
} Time;

// The Time, with its reading brought up to date.
const Time *time_reading(VM *vm, Value value);

Value time_from_timespec(VM *vm, struct timespec instant);
struct timespec expect_timespec(VM *vm, Value value); // of a Time or a number of seconds

static inline bool is_leap_year(int64_t year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
