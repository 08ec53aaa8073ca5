// Time#strftime.
#include <ctype.h>

#include "core/system/time.h"

// What comes between `%` and the conversion letter.
typedef struct {
    char padding; // '0', ' ', or 0 for the conversion's own
    bool is_unpadded, is_upper, swaps_case;
    int width; // or 0
    int colons;
} Flags;

typedef struct {
    VM *vm;
    const Time *time;
    String *out;
    Flags flags;
} Formatter;

static const char *const day_names[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
static const char *const month_names[] = {"January", "February", "March",     "April",   "May",      "June",
                                          "July",    "August",   "September", "October", "November", "December"};

static void format_time(VM *vm, const Time *time, String *out, const char *format, const char *end);

static void put_repeated(const Formatter *formatter, char byte, int64_t count) {
    for (; count > 0; count--) string_append(formatter->vm, formatter->out, &byte, 1);
}

// The magnitude is separate from its sign, which may be "", because an offset can be "-00".
static void put_signed(const Formatter *formatter, const char *sign, uint64_t magnitude, int width, char padding) {
    int length = (int)strlen(sign) + 1;
    for (uint64_t rest = magnitude; rest >= 10; rest /= 10) length++;
    if (padding == ' ') put_repeated(formatter, ' ', width - length);
    string_append_text(formatter->vm, formatter->out, sign);
    if (padding == '0') put_repeated(formatter, '0', width - length);
    string_append_integer(formatter->vm, formatter->out, (int64_t)magnitude);
}

static void put_number(const Formatter *formatter, int64_t number, int width, char padding) {
    const Flags *flags = &formatter->flags;
    width = flags->is_unpadded ? 0 : flags->width ? flags->width : width;
    put_signed(formatter, number < 0 ? "-" : "", llabs(number), width,
               (char)(flags->padding ? flags->padding : padding));
}

// `swapped` is how the flag `#` changes the case, if it does.
static void put_text(const Formatter *formatter, const char *text, size_t length, int (*swapped)(int)) {
    const Flags *flags = &formatter->flags;
    if (!flags->is_unpadded && length > 0)
        put_repeated(formatter, flags->padding == '0' ? '0' : ' ', flags->width - (int64_t)length);
    int (*change)(int) = flags->swaps_case && swapped ? swapped : flags->is_upper ? toupper : NULL;
    for (size_t i = 0; i < length; i++) put_repeated(formatter, (char)(change ? change((uint8_t)text[i]) : text[i]), 1);
}

static void put_name(const Formatter *formatter, const char *name, bool is_short) {
    put_text(formatter, name, is_short ? 3 : strlen(name), toupper);
}

static void put_combination(Formatter *formatter, const char *format) {
    String *text = string_with_capacity(formatter->vm, 32);
    format_time(formatter->vm, formatter->time, text, format, format + strlen(format));
    formatter->flags.is_unpadded = false;
    put_text(formatter, text->bytes, text->length, NULL);
}

static void put_fraction(const Formatter *formatter, int digits) {
    VM *vm = formatter->vm;
    if (formatter->flags.width) digits = formatter->flags.width;
    int leading = formatter->time->nanoseconds;
    for (int dropped = digits; dropped < 9; dropped++) leading /= 10;
    put_signed(formatter, "", leading, MINIMUM(digits, 9), '0');
    if (digits <= 9) return;
    Value rest = vm_call(vm, object_value(formatter->time), SYM("__finer_digits"), ARGS(fixnum_value(digits - 9)));
    string_append_text(vm, formatter->out, expect_text(vm, rest));
}

static void put_offset(const Formatter *formatter) {
    const Flags *flags = &formatter->flags;
    int offset = abs(formatter->time->offset);
    int parts = flags->colons < 2 ? 1 : flags->colons == 2 || offset % 60 ? 2 : offset % 3600 != 0;
    int tail = flags->colons == 0 ? 2 : 3 * parts;
    bool is_negative = formatter->time->offset < 0 || (flags->is_unpadded && formatter->time->kind == ZONE_UTC);
    put_signed(formatter, is_negative ? "-" : "+", offset / 3600, MAXIMUM(flags->width - tail, 3),
               flags->padding == ' ' ? ' ' : '0');
    if (parts > 0) put_signed(formatter, flags->colons ? ":" : "", offset / 60 % 60, flags->colons ? 3 : 2, '0');
    if (parts > 1) put_signed(formatter, ":", offset % 60, 3, '0');
}

static void put_zone(const Formatter *formatter) {
    VM *vm = formatter->vm;
    Value zone = formatter->time->zone;
    if (zone == NIL) return;
    const String *name = expect_string(
        vm, is_string(zone) ? zone : vm_call(vm, object_value(formatter->time), SYM("__abbreviation"), NO_ARGS));
    put_text(formatter, name->bytes, name->length, tolower);
}

// An ISO 8601 week belongs to the year that has its Thursday.
static int iso_week(const Civil *civil, int64_t *year) {
    int thursday = civil->year_day - (civil->weekday + 6) % 7 + 3;
    int length = 365 + is_leap_year(civil->year);
    *year = civil->year + (thursday > length) - (thursday < 1);
    if (thursday > length) return 1;
    if (thursday < 1) thursday += 365 + is_leap_year(*year);
    return (thursday + 6) / 7;
}

// Returns false for a letter that is no conversion.
static bool convert(Formatter *formatter, char letter) {
    const Civil *civil = &formatter->time->civil;
    int64_t iso_year;
    int week = iso_week(civil, &iso_year);
    int clock_hour = (civil->hour + 11) % 12 + 1;
    switch (letter) {
    case 'Y': put_number(formatter, civil->year, civil->year < 0 ? 5 : 4, '0'); break;
    case 'G': put_number(formatter, iso_year, iso_year < 0 ? 5 : 4, '0'); break;
    case 'C': put_number(formatter, floored_quotient(civil->year, 100), 2, '0'); break;
    case 'y': put_number(formatter, floored_remainder(civil->year, 100), 2, '0'); break;
    case 'g': put_number(formatter, floored_remainder(iso_year, 100), 2, '0'); break;
    case 'm': put_number(formatter, civil->month, 2, '0'); break;
    case 'd': put_number(formatter, civil->day, 2, '0'); break;
    case 'e': put_number(formatter, civil->day, 2, ' '); break;
    case 'j': put_number(formatter, civil->year_day, 3, '0'); break;
    case 'H': put_number(formatter, civil->hour, 2, '0'); break;
    case 'k': put_number(formatter, civil->hour, 2, ' '); break;
    case 'I': put_number(formatter, clock_hour, 2, '0'); break;
    case 'l': put_number(formatter, clock_hour, 2, ' '); break;
    case 'M': put_number(formatter, civil->minute, 2, '0'); break;
    case 'S': put_number(formatter, civil->second, 2, '0'); break;
    case 's': put_number(formatter, formatter->time->seconds, 1, '0'); break;
    case 'u': put_number(formatter, (civil->weekday + 6) % 7 + 1, 1, '0'); break;
    case 'w': put_number(formatter, civil->weekday, 1, '0'); break;
    case 'U': put_number(formatter, (civil->year_day + 6 - civil->weekday) / 7, 2, '0'); break;
    case 'W': put_number(formatter, (civil->year_day + 6 - (civil->weekday + 6) % 7) / 7, 2, '0'); break;
    case 'V': put_number(formatter, week, 2, '0'); break;
    case 'L': put_fraction(formatter, 3); break;
    case 'N': put_fraction(formatter, 9); break;
    case 'A':
    case 'a': put_name(formatter, day_names[civil->weekday], letter == 'a'); break;
    case 'B':
    case 'b':
    case 'h': put_name(formatter, month_names[civil->month - 1], letter != 'B'); break;
    case 'p': put_text(formatter, civil->hour < 12 ? "AM" : "PM", 2, tolower); break;
    case 'P': put_text(formatter, civil->hour < 12 ? "am" : "pm", 2, toupper); break;
    case 'n': put_text(formatter, "\n", 1, NULL); break;
    case 't': put_text(formatter, "\t", 1, NULL); break;
    case '%': put_text(formatter, "%", 1, NULL); break;
    case 'z': put_offset(formatter); break;
    case 'Z': put_zone(formatter); break;
    case 'c': put_combination(formatter, "%a %b %e %H:%M:%S %Y"); break;
    case 'D':
    case 'x': put_combination(formatter, "%m/%d/%y"); break;
    case 'F': put_combination(formatter, "%Y-%m-%d"); break;
    case 'T':
    case 'X': put_combination(formatter, "%H:%M:%S"); break;
    case 'R': put_combination(formatter, "%H:%M"); break;
    case 'r': put_combination(formatter, "%I:%M:%S %p"); break;
    case 'v': put_combination(formatter, "%e-%^b-%Y"); break;
    default: return false;
    }
    return true;
}

// Returns where the conversion letter is.
static const char *parse_flags(VM *vm, const char *cursor, Flags *flags) {
    enum { WIDEST = 1 << 20 };
    for (;; cursor++) {
        if (*cursor == '-') flags->is_unpadded = true;
        else if (*cursor == '^') flags->is_upper = true;
        else if (*cursor == '#') flags->swaps_case = true;
        else if (*cursor == '_') flags->padding = ' ';
        else if (*cursor == '0') flags->padding = '0';
        else break;
    }
    for (; isdigit((uint8_t)*cursor); cursor++) {
        flags->width = flags->width * 10 + *cursor - '0';
        if (flags->width > WIDEST) raise_errno(vm, ERANGE, NULL, NULL);
    }
    size_t colons = strspn(cursor, ":");
    if (colons <= 3 && cursor[colons] == 'z') cursor += flags->colons = (int)colons;
    // These two ask for a locale's own forms, and there is only one locale.
    const char *modifiable = *cursor == 'E' ? "cCxXyY" : *cursor == 'O' ? "deHkIlmMSuUVwWy" : NULL;
    return modifiable && cursor[1] && strchr(modifiable, cursor[1]) ? cursor + 1 : cursor;
}

static void format_time(VM *vm, const Time *time, String *out, const char *format, const char *end) {
    for (const char *percent; (percent = memchr(format, '%', end - format));) {
        string_append(vm, out, format, percent - format);
        Formatter formatter = {.vm = vm, .time = time_reading(vm, object_value(time)), .out = out};
        format = parse_flags(vm, percent + 1, &formatter.flags);
        if (convert(&formatter, *format)) format++;
        else string_append(vm, out, percent, format - percent);
    }
    string_append(vm, out, format, end - format);
}

static Value time_strftime(VM *vm, Value self, Args args) {
    // A copy, because a timezone object's methods could change the original.
    const String *format = keep_hidden(vm, as_string(string_copy(vm, expect_string(vm, args.at[0]))));
    String *out = as_string(vm_keep(vm, object_value(string_with_capacity(vm, 48))));
    out->encoding = format->encoding;
    format_time(vm, time_reading(vm, self), out, format->bytes, format->bytes + format->length);
    return object_value(out);
}

static const Builtin time_builtins[] = {
    {"strftime", time_strftime, ARITY(1, 1)},
    {"__format", time_strftime, ARITY(1, 1)},
    {0},
};

void strftime_init(VM *vm) { define_builtins(vm, vm->classes.time, time_builtins); }
