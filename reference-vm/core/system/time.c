// The state of a Time and the calendar arithmetic. prelude/time.rb makes sense of arguments.
#include "core/system/time.h"
#include "scheduler/scheduler.h"

// The calendar repeats every 400 years. Counting from 1 March puts each leap day at the end of a year.
enum { DAYS_PER_CYCLE = 146097, DAYS_FROM_YEAR_ZERO = 719468 };

// Keeps the arithmetic below within 64 bits.
#define FARTHEST_SECONDS ((int64_t)1 << 61)

static void visit_time(Visitor *visitor, void *object) {
    const Time *time = object;
    visit_value(visitor, time->finer);
    visit_value(visitor, time->zone);
}

static const DataType time_type = {"Time", sizeof(Time), visit_time, NULL};

static int64_t days_from_civil(int64_t year, int month, int day) {
    year -= month <= 2;
    int64_t year_of_cycle = floored_remainder(year, 400);
    int day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return floored_quotient(year, 400) * DAYS_PER_CYCLE + year_of_cycle * 365 + year_of_cycle / 4 -
           year_of_cycle / 100 + day_of_year - DAYS_FROM_YEAR_ZERO;
}

static Civil civil_from_seconds(int64_t seconds) {
    int64_t days = floored_quotient(seconds, SECONDS_PER_DAY);
    int clock = (int)floored_remainder(seconds, SECONDS_PER_DAY);
    int day_of_cycle = (int)floored_remainder(days + DAYS_FROM_YEAR_ZERO, DAYS_PER_CYCLE);
    int year_of_cycle =
        (day_of_cycle - day_of_cycle / 1460 + day_of_cycle / 36524 - day_of_cycle / (DAYS_PER_CYCLE - 1)) / 365;
    int day_of_year = day_of_cycle - (365 * year_of_cycle + year_of_cycle / 4 - year_of_cycle / 100);
    int months_from_march = (5 * day_of_year + 2) / 153;
    Civil civil = {.month = (months_from_march + 2) % 12 + 1,
                   .day = day_of_year - (153 * months_from_march + 2) / 5 + 1,
                   .hour = clock / 3600,
                   .minute = clock / 60 % 60,
                   .second = clock % 60,
                   .weekday = (int)floored_remainder(days + 4, 7)};
    civil.year =
        floored_quotient(days + DAYS_FROM_YEAR_ZERO, DAYS_PER_CYCLE) * 400 + year_of_cycle + (civil.month <= 2);
    civil.year_day = (int)(days - days_from_civil(civil.year, 1, 1)) + 1;
    return civil;
}

static struct tm local_rules_at(int64_t seconds) {
    enum { FARTHEST_KNOWN_YEAR = 100000000 };
    const int64_t farthest = (int64_t)FARTHEST_KNOWN_YEAR * 365 * SECONDS_PER_DAY;
    time_t instant = MAXIMUM(MINIMUM(seconds, farthest), -farthest);
    struct tm rules = {.tm_zone = "UTC"};
    localtime_r(&instant, &rules);
    return rules;
}

static Value time_allocate(VM *vm, Class *klass) {
    Time *time = data_new(vm, klass, &time_type);
    time->zone = NIL;
    return object_value(time);
}

static Time *time_of(VM *vm, Value value) {
    Time *time = is_data(value, &time_type) ? as_pointer(value) : expect_data(vm, value, &time_type);
    if (!time->finer) vm_raise(vm, vm->errors.type, "uninitialized %s", class_text(vm, real_class_of(vm, value)));
    return time;
}

const Time *time_reading(VM *vm, Value value) {
    Time *time = time_of(vm, value);
    if (time->has_reading) return time;
    if (time->kind == ZONE_LOCAL) {
        struct tm rules = local_rules_at(time->seconds);
        time->offset = (int32_t)rules.tm_gmtoff;
        time->is_daylight = rules.tm_isdst > 0;
        write_barrier(vm, time);
        time->zone = string_from_ascii(vm, rules.tm_zone);
    }
    time->civil = civil_from_seconds(time->seconds + time->offset);
    time->has_reading = true;
    return time;
}

static Value set_instant(VM *vm, Value value, struct timespec instant, Value finer) {
    if (instant.tv_sec > FARTHEST_SECONDS || instant.tv_sec < -FARTHEST_SECONDS)
        vm_raise(vm, vm->errors.range, "out of Time range");
    Time *time = as_pointer(value);
    write_barrier(vm, time);
    time->seconds = instant.tv_sec;
    time->nanoseconds = (int32_t)instant.tv_nsec;
    time->finer = finer;
    time->has_reading = false;
    return value;
}

Value time_from_timespec(VM *vm, struct timespec instant) {
    return set_instant(vm, time_allocate(vm, vm->classes.time), instant, fixnum_value(0));
}

struct timespec expect_timespec(VM *vm, Value value) {
    if (!is_data(value, &time_type)) value = vm_call(vm, object_value(vm->classes.time), SYM("at"), ARGS(value));
    const Time *time = time_of(vm, value);
    return (struct timespec){time->seconds, time->nanoseconds};
}

static Value time_set_now(VM *vm, Value self, Args args) {
    struct timespec now;
    clock_read(CLOCK_REALTIME, &now);
    return set_instant(vm, self, now, fixnum_value(0));
}

// __set_instant(seconds, nanoseconds, finer)
static Value time_set_instant(VM *vm, Value self, Args args) {
    enum { NANOSECONDS = 1000000000 };
    struct timespec instant = {is_fixnum(args.at[0]) ? as_fixnum(args.at[0]) : INT64_MAX, expect_int64(vm, args.at[1])};
    if (instant.tv_nsec < 0 || instant.tv_nsec >= NANOSECONDS)
        vm_raise(vm, vm->errors.argument, "subsecx out of range");
    return set_instant(vm, self, instant, args.at[2]);
}

// __set_zone(nil for local time, :utc, or an offset; a timezone object or nil)
static Value time_set_zone(VM *vm, Value self, Args args) {
    Time *time = time_of(vm, self);
    check_frozen(vm, self);
    if (is_fixnum(args.at[0]) && labs(as_fixnum(args.at[0])) >= SECONDS_PER_DAY)
        vm_raise(vm, vm->errors.argument, "utc_offset out of range");
    write_barrier(vm, time);
    time->kind = args.at[0] == NIL ? ZONE_LOCAL : is_fixnum(args.at[0]) ? ZONE_FIXED : ZONE_UTC;
    time->offset = time->kind == ZONE_FIXED ? (int32_t)as_fixnum(args.at[0]) : 0;
    time->zone = time->kind == ZONE_UTC ? string_from_ascii(vm, "UTC") : args.at[1];
    time->is_daylight = time->has_reading = false;
    return self;
}

static Value time_initialize_copy(VM *vm, Value self, Args args) {
    const Time *source = time_of(vm, args.at[0]);
    Time *time = as_pointer(self);
    check_frozen(vm, self);
    if (time->finer) vm_raise(vm, vm->errors.type, "already initialized %s", class_text(vm, real_class_of(vm, self)));
    write_barrier(vm, time);
    Data own = time->data;
    *time = *source;
    time->data = own;
    return self;
}

// Time.__seconds_at(year, month, day): when that day starts in UTC
static Value time_seconds_at(VM *vm, Value self, Args args) {
    int64_t year = expect_int64(vm, args.at[0]);
    const int64_t farthest = FARTHEST_SECONDS / SECONDS_PER_DAY / 366;
    if (year > farthest || year < -farthest) vm_raise(vm, vm->errors.range, "out of Time range");
    return fixnum_value(days_from_civil(year, expect_int(vm, args.at[1]), expect_int(vm, args.at[2])) *
                        SECONDS_PER_DAY);
}

static Value time_local_offset(VM *vm, Value self, Args args) {
    return fixnum_value(local_rules_at(expect_int64(vm, args.at[0])).tm_gmtoff);
}

static Value time_compare(VM *vm, Value self, Args args) {
    if (!is_data(args.at[0], &time_type)) return vm_call(vm, self, SYM("__compare_reversed"), args);
    const Time *time = time_of(vm, self);
    const Time *other = time_of(vm, args.at[0]);
    int64_t difference =
        time->seconds != other->seconds ? time->seconds - other->seconds : time->nanoseconds - other->nanoseconds;
    if (difference == 0 && time->finer != other->finer) return vm_call(vm, time->finer, SYM("<=>"), ARGS(other->finer));
    return fixnum_value(ORDER(difference, 0));
}

static bool has_timezone(const Time *time) { return time->zone != NIL && !is_string(time->zone); }

// Whole seconds are added here, and anything else by the prelude's `slow`.
static Value add_seconds(VM *vm, Value self, Args args, int sign, Symbol slow) {
    const Time *time = time_of(vm, self);
    if (!is_fixnum(args.at[0]) || has_timezone(time)) return vm_call(vm, self, slow, args);
    Value sum = time_initialize_copy(vm, time_allocate(vm, vm->classes.time), ARGS(self));
    return set_instant(vm, sum, (struct timespec){time->seconds + sign * as_fixnum(args.at[0]), time->nanoseconds},
                       time->finer);
}

static Value time_plus(VM *vm, Value self, Args args) { return add_seconds(vm, self, args, 1, SYM("__plus")); }

static Value time_minus(VM *vm, Value self, Args args) {
    enum { EXACT_SECONDS = 9000000 }; // as nanoseconds, they fit the 53 bits of a double
    if (!is_data(args.at[0], &time_type)) return add_seconds(vm, self, args, -1, SYM("__minus"));
    const Time *time = time_of(vm, self);
    const Time *other = time_of(vm, args.at[0]);
    int64_t seconds = time->seconds - other->seconds;
    if (time->finer != other->finer || llabs(seconds) > EXACT_SECONDS) return vm_call(vm, self, SYM("__minus"), args);
    return float_value(vm, (double)(seconds * NANOSECONDS_PER_SECOND + time->nanoseconds - other->nanoseconds) / 1e9);
}

// As in CRuby, the count of nanoseconds is rounded before it is divided.
static Value time_to_f(VM *vm, Value self, Args args) {
    const Time *time = time_of(vm, self);
    if (time->finer == fixnum_value(0) && time->nanoseconds == 0) return float_value(vm, (double)time->seconds);
    if (time->finer != fixnum_value(0) || llabs(time->seconds) >= INT64_MAX / NANOSECONDS_PER_SECOND)
        return vm_call(vm, vm_call(vm, self, SYM("to_r"), NO_ARGS), SYM("to_f"), NO_ARGS);
    return float_value(vm, (double)(time->seconds * NANOSECONDS_PER_SECOND + time->nanoseconds) / 1e9);
}

// Time.__plain_seconds(year, month, day, hour, minute, second) -> as a reading in UTC, if all are everyday Integers
static Value time_plain_seconds(VM *vm, Value self, Args args) {
    static const int least[] = {0, 1, 1, 0, 0, 0};
    static const int most[] = {9999, 12, 31, 23, 59, 59};
    int fields[COUNT_OF(least)];
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        Value field = args.at[i] == NIL && i > 0 ? fixnum_value(least[i]) : args.at[i];
        if (!is_fixnum(field) || as_fixnum(field) < least[i] || as_fixnum(field) > most[i]) return NIL;
        fields[i] = (int)as_fixnum(field);
    }
    int clock = (fields[3] * 60 + fields[4]) * 60 + fields[5];
    return fixnum_value(days_from_civil(fields[0], fields[1], fields[2]) * SECONDS_PER_DAY + clock);
}

static Value time_zone(VM *vm, Value self, Args args) {
    Value zone = time_reading(vm, self)->zone;
    return is_string(zone) ? string_copy(vm, as_string(zone)) : zone;
}

#define READER(name, source, answer)                          \
    static Value time_##name(VM *vm, Value self, Args args) { \
        const Time *time = source(vm, self);                  \
        return answer;                                        \
    }

READER(to_i, time_of, fixnum_value(time->seconds))
READER(nsec, time_of, fixnum_value(time->nanoseconds))
READER(usec, time_of, fixnum_value(time->nanoseconds / 1000))
READER(finer, time_of, time->finer)
READER(is_utc, time_of, boolean_value(time->kind == ZONE_UTC))
READER(is_local, time_of, boolean_value(time->kind == ZONE_LOCAL))
READER(timezone, time_of, has_timezone(time) ? time->zone : NIL)
READER(year, time_reading, fixnum_value(time->civil.year))
READER(month, time_reading, fixnum_value(time->civil.month))
READER(day, time_reading, fixnum_value(time->civil.day))
READER(hour, time_reading, fixnum_value(time->civil.hour))
READER(min, time_reading, fixnum_value(time->civil.minute))
READER(sec, time_reading, fixnum_value(time->civil.second))
READER(wday, time_reading, fixnum_value(time->civil.weekday))
READER(yday, time_reading, fixnum_value(time->civil.year_day))
READER(offset, time_reading, fixnum_value(time->offset))
READER(is_daylight, time_reading, boolean_value(time->is_daylight))

static const Builtin time_builtins[] = {
    {"initialize_copy", time_initialize_copy, ARITY(1, 1), PRIVATE},
    {"<=>", time_compare, ARITY(1, 1)},
    {"+", time_plus, ARITY(1, 1)},
    {"-", time_minus, ARITY(1, 1)},
    {"to_f", time_to_f, ARITY(0, 0)},
    {"to_i", time_to_i, ARITY(0, 0)},
    {"tv_sec", time_to_i, ARITY(0, 0)},
    {"nsec", time_nsec, ARITY(0, 0)},
    {"tv_nsec", time_nsec, ARITY(0, 0)},
    {"usec", time_usec, ARITY(0, 0)},
    {"tv_usec", time_usec, ARITY(0, 0)},
    {"utc?", time_is_utc, ARITY(0, 0)},
    {"gmt?", time_is_utc, ARITY(0, 0)},
    {"year", time_year, ARITY(0, 0)},
    {"month", time_month, ARITY(0, 0)},
    {"mon", time_month, ARITY(0, 0)},
    {"day", time_day, ARITY(0, 0)},
    {"mday", time_day, ARITY(0, 0)},
    {"hour", time_hour, ARITY(0, 0)},
    {"min", time_min, ARITY(0, 0)},
    {"sec", time_sec, ARITY(0, 0)},
    {"wday", time_wday, ARITY(0, 0)},
    {"yday", time_yday, ARITY(0, 0)},
    {"utc_offset", time_offset, ARITY(0, 0)},
    {"gmt_offset", time_offset, ARITY(0, 0)},
    {"gmtoff", time_offset, ARITY(0, 0)},
    {"zone", time_zone, ARITY(0, 0)},
    {"__plain_seconds", time_plain_seconds, ARITY(6, 6), SINGLETON},
    {"__seconds_at", time_seconds_at, ARITY(3, 3), SINGLETON},
    {"__local_offset", time_local_offset, ARITY(1, 1), SINGLETON},
    {"__set_now", time_set_now, ARITY(0, 0)},
    {"__set_instant", time_set_instant, ARITY(3, 3)},
    {"__set_zone", time_set_zone, ARITY(2, 2)},
    {"__copy", time_initialize_copy, ARITY(1, 1)},
    {"__finer", time_finer, ARITY(0, 0)},
    {"__local?", time_is_local, ARITY(0, 0)},
    {"__timezone", time_timezone, ARITY(0, 0)},
    {"__daylight?", time_is_daylight, ARITY(0, 0)},
    {0},
};

void time_init(VM *vm) {
    vm->classes.time = define_class(vm, vm->classes.object, "Time", vm->classes.object);
    vm->classes.time->allocate = time_allocate;
    define_builtins(vm, vm->classes.time, time_builtins);
}
