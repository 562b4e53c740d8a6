/* Runs a job's cases and reports events, as checker/protocol.py describes. */
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

typedef long long number;
typedef struct { number wanted, expected, most_guesses, most_steps; } Limits;
typedef struct { Limits *limits; number count, *values; } Case;
typedef struct { const char *name; int line; char *variables; } Call;

extern number (*const puzzles_copies[])(int *values, int count);

static struct {
    number is_search, record_from, record_to, case_ms, file_ms;
    number most_repeats, most_reported, most_printed, most_calls_sent, cases, values_a_second;
} *job;
static number *copies, copy_count;
static Case *cases, *current;
static FILE *events;
static jmp_buf way_out;
static clock_t case_started;

enum { DEEPEST = 600000, LONGEST_VALUE = 80, BLOCKS = 16, UNSET = 0xA5 };
static Call calls[DEEPEST + 1];
static struct { const void *start; unsigned long size; } blocks[BLOCKS];
static number guesses[1000], steps, asked, repeats, in_range, printed_in_all;
static int depth, line, guess_count, has_guessed, latest_guess, followed, failed, next_block;
static const char *cause, *detail = "";
static char text[4096];
static size_t text_length, value_start;

/* Reading and writing. */

static number *numbers(number *count) {
    number length, *read;
    if (fread(&length, sizeof length, 1, stdin) != 1) _Exit(1);
    read = malloc(length * sizeof *read + 1);
    if (fread(read, sizeof *read, length, stdin) != (size_t)length) _Exit(1);
    if (count) *count = length;
    return read;
}

static void end_event(const char *ending) {
    fprintf(events, "%s\n", ending);
    fflush(events);
}

static void send_printed(int always) {
    static char printed[1 << 14];
    fflush(stdout);
    if (lseek(1, 0, SEEK_CUR) <= 0) return;
    lseek(1, 0, SEEK_SET);
    int length = read(1, printed, job->most_printed);
    if (always || printed_in_all < job->most_printed) {
        fputs("[\"printed\",\"", events);
        for (int i = 0; i < length; i++) {
            unsigned char sign = printed[i];
            fprintf(events, sign < ' ' || sign == '"' || sign == '\\' ? "\\u%04x" : "%c", sign);
        }
        end_event("\"]");
        printed_in_all += length;
    }
    lseek(1, 0, SEEK_SET);
    ftruncate(1, 0);
}

static void report(number answer, int is_right) {
    send_printed(followed || !(failed || is_right));
    if (followed) fprintf(events, "[\"counted\",%lld]\n", steps);
    if (cause) fprintf(events, "[\"halted\",\"%s\",%d,\"%s\",[", cause, line, detail);
    else if (job->is_search) fprintf(events, "[\"returned\",\"%lld\",%lld,[", answer, answer);
    else fprintf(events, "[\"returned\",\"%s\",%lld,[", answer ? "true" : "false", answer);
    for (int i = 0; i < guess_count; i++) fprintf(events, i ? ",%lld" : "%lld", guesses[i]);
    fprintf(events, "],%lld", asked);
    end_event("]");
}

static void report_step(const char *returned) {
    fputs("[\"step\",[", events);
    for (int i = depth; i > 0 && i > depth - job->most_calls_sent; i--)
        fprintf(events, "%s[\"%s\",%d,[%s]]", i < depth ? "," : "", calls[i].name, calls[i].line,
                calls[i].variables ? calls[i].variables : "");
    fprintf(events, "],%d,%d,", depth, guess_count);
    fprintf(events, has_guessed ? "%d," : "null,", latest_guess);
    fprintf(events, returned ? "\"%s\"" : "null", returned);
    end_event("]");
    has_guessed = 0;
}

/* Ending a call. */

__attribute__((noreturn)) static void give_up(const char *why) {
    cause = why;
    if (!copy_count) report(0, 0);
    if (!copy_count && current) end_event("[\"done\"]");
    _Exit(0);
}

__attribute__((noreturn)) void puzzles_halt(const char *why) {
    int ends_the_job = !strncmp(why, "time", 4) || !strcmp(why, "memory");
    if (!current || (ends_the_job && !copy_count)) give_up(why);
    cause = why;
    longjmp(way_out, 1);
}

static void on_crash(int signal_number) { give_up(signal_number == SIGFPE ? "division" : "crash"); }

/* The compiler's checks call these, so no sanitizer library is needed. */
typedef struct { const char *file; unsigned line; } Place;
#define ON_CHECK(check, why) \
    void __ubsan_handle_##check##_abort(Place *place, void *left, void *right) { line = place->line; puzzles_halt(why); }
ON_CHECK(add_overflow, "overflow")
ON_CHECK(sub_overflow, "overflow")
ON_CHECK(mul_overflow, "overflow")
ON_CHECK(negate_overflow, "overflow")
ON_CHECK(divrem_overflow, right ? "overflow" : "division")
ON_CHECK(out_of_bounds, "index")

/* What the solution and its marks call. */

int puzzles_guess(int num) {
    if (!current) return 0;
    int is_in_range = 1 <= num && num <= current->values[0], is_new = 1;
    for (int i = 0; i < guess_count; i++) is_new &= guesses[i] != num;
    if (!is_new && ++repeats > job->most_repeats) puzzles_halt("repeats");
    if (is_new) {
        if (is_in_range && in_range++ == current->limits->most_guesses) puzzles_halt("too many");
        if (is_in_range || guess_count < job->most_reported) guesses[guess_count++] = num;
        repeats = 0;
    }
    has_guessed = 1, latest_guess = num, asked++;
    return (current->values[1] > num) - (current->values[1] < num);
}

/* Memory with no value yet holds a pattern, so that every run of the code is the same. */
void *puzzles_unset(void *start, unsigned long size) { return start ? memset(start, UNSET, size) : start; }

static int is_unset(const void *start, unsigned long size) {
    for (unsigned long i = 0; i < size; i++)
        if (((const unsigned char *)start)[i] != UNSET) return 0;
    return size > 0;
}

void *puzzles_use(const char *name, const void *start, unsigned long size) {
    if (is_unset(start, size)) detail = name, puzzles_halt("unset");
    return (void *)start;
}

static void unset_the_stack(void) {
    char below[4096];
    puzzles_unset(below, sizeof below);
}

static void keep_variables(char *variables) {
    free(calls[depth].variables);
    calls[depth].variables = variables;
}

/* Counts a step, and says whether it is one to report. */
int puzzles_at(int number) {
    calls[depth].line = line = number;
    if (++steps % 1024 == 0) {
        clock_t now = clock();
        int is_spent = current && copy_count && steps > current->limits->most_steps;
        if (is_spent || (now - case_started) * 1000.0 / CLOCKS_PER_SEC > (current ? job->case_ms : job->file_ms))
            puzzles_halt("time");
        if (!copy_count && now * 1000.0 / CLOCKS_PER_SEC > job->file_ms) puzzles_halt("time in all");
    }
    if (!followed) return 0;
    text[text_length = value_start = 0] = 0;
    if (job->record_from < steps && steps <= job->record_to) return 1;
    keep_variables(NULL);
    return has_guessed = 0;
}

void puzzles_put(const char *more) {
    if (text_length + strlen(more) < sizeof text - 64) text_length += sprintf(text + text_length, "%s", more);
}

void puzzles_name(const char *name) {
    if (text_length > sizeof text / 2) {
        value_start = text_length = sizeof text;  /* The rest are left out. */
        return;
    }
    puzzles_put(text_length ? "\"],[\"" : "[\"");
    puzzles_put(name);
    puzzles_put("\",\"");
    value_start = text_length;
}

int puzzles_has_room(void) { return text_length - value_start < LONGEST_VALUE; }

void puzzles_put_number(number value) {
    char digits[24];
    sprintf(digits, "%lld", value);
    puzzles_put(value == (int)0xA5A5A5A5 || is_unset(&value, sizeof value) ? "?" : digits);
}

void puzzles_put_fraction(double value) {
    char digits[32];
    sprintf(digits, "%g", value);
    puzzles_put(digits);
}

int puzzles_step(void) {
    if (*text) strcat(text, "\"]");
    keep_variables(strdup(text));
    report_step(NULL);
    return 1;
}

int puzzles_returning(void) { return puzzles_at(calls[depth].line); }

void puzzles_returned(void) { report_step(text); }

void puzzles_enter(const char *name) {
    if (depth == DEEPEST || (current && depth > 10000 + 6 * current->count)) puzzles_halt("depth");
    calls[++depth].name = name;
    keep_variables(NULL);
}

void puzzles_leave(int is_unwinding) {
    if (--depth && !is_unwinding) line = calls[depth].line;
}

/* C's values, which do not know their own sizes. */

static unsigned long size_of(const void *start) {
    for (int i = 0; i < BLOCKS; i++)
        if (blocks[i].start == start) return blocks[i].size;
    return 0;
}

/* A size of 0 forgets it. Only the latest few are known. */
void *puzzles_block(void *start, unsigned long size) {
    for (int i = 0; i < BLOCKS; i++)
        if (blocks[i].start == start) blocks[i].start = NULL, blocks[i].size = 0;
    if (size && !start) puzzles_halt("memory");
    if (size) blocks[next_block].start = start, blocks[next_block].size = size;
    next_block = (next_block + (size > 0)) % BLOCKS;
    return start;
}

long puzzles_index(const void *start, long index, long size) {
    unsigned long known = size_of(start);
    if (!start) puzzles_halt("null");
    if (known && (index < 0 || (index + 1) * size > (long)known)) puzzles_halt("index");
    return index;
}

void puzzles_put_plain(char kind, int size, const void *value, long bytes_in_array) {
    if (kind == 'b') puzzles_put(*(const _Bool *)value ? "true" : "false");
    if (kind == 'f') puzzles_put_fraction(*(const double *)value);
    if (kind == 'i') puzzles_put_number(size == 2 ? *(short *)value : size == 4 ? *(int *)value : *(number *)value);
    if (kind == 'u') puzzles_put_number(size == 4 ? *(unsigned *)value : *(number *)value);
    if (kind != 'I') return;
    const int *items = bytes_in_array ? value : *(const int *const *)value;
    long count = (bytes_in_array ? bytes_in_array : (long)size_of(items)) / sizeof *items;
    for (int i = 0; i < count && i <= 16; i++) {
        puzzles_put(i ? ", " : "[");
        if (i < 16) puzzles_put_number(items[i]);
    }
    puzzles_put(count > 16 ? "...]" : count ? "]" : "");
}

/* The job. */

static int is_right(number copy, Case *given, number *answer) {
    int *values = malloc(given->count * sizeof *values);
    for (number i = 0; i < given->count; i++) values[i] = given->values[i];
    current = given, cause = NULL, detail = "an exception";
    depth = line = guess_count = has_guessed = steps = asked = repeats = in_range = 0;
    case_started = clock();
    if (!setjmp(way_out)) {
        if (given->values[0] > 2147483647) puzzles_halt("too large");
        puzzles_block(values, given->count * sizeof *values);
        unset_the_stack();
        *answer = puzzles_copies[copy](values, given->count);
    }
    free(puzzles_block(values, 0));
    return !cause && *answer == given->limits->expected;
}

/* Before the solution's own static variables are set up. */
__attribute__((constructor(101))) static void receive(void) {
#ifdef _WIN32
    setmode(0, O_BINARY);
#else
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = 120 << 20;
    setrlimit(RLIMIT_STACK, &stack);
    signal(SIGXFSZ, SIG_IGN);
#endif
    job = (void *)numbers(NULL);
    copies = numbers(&copy_count);
    cases = malloc(job->cases * sizeof *cases);
    for (Case *each = cases; each < cases + job->cases; each++) {
        each->limits = (Limits *)numbers(NULL);
        each->values = numbers(&each->count);
    }
    events = fdopen(dup(1), "w");
    int printed = open("printed", O_RDWR | O_CREAT, 0600);
    dup2(printed, 1), dup2(printed, 2), close(0);
    signal(SIGSEGV, on_crash), signal(SIGABRT, on_crash), signal(SIGILL, on_crash), signal(SIGFPE, on_crash);
    end_event("[\"started\"]");
}

int main(void) {
    number answer = 0;
    for (number i = 0; i < copy_count; i++) {
        int right = 0;
        while (right < job->cases && is_right(copies[i], cases + right, &answer)) right++;
        fprintf(events, "[\"reached\",%d", right);
        end_event("]");
    }
    if (copy_count) _Exit(0);
    send_printed(1);
    for (int i = 0; i < job->cases; i++) {
        if (failed && !cases[i].limits->wanted) continue;
        followed = job->record_to > 0 && i == job->cases - 1;
        fprintf(events, "%d", i);
        end_event("");
        job->file_ms += 1000 * cases[i].count / job->values_a_second;
        int right = is_right(0, cases + i, &answer);
        report(answer, right);
        failed |= !right;
    }
    end_event("[\"done\"]");
    _Exit(0);
}
