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
typedef struct { number wanted, highest, pick, most_guesses, most_steps, size; } About;
typedef struct { number count, *items; } Numbers;
typedef struct { int *items, count; } List;
enum { MOST_ARGUMENTS = 8 };
typedef struct { About *about; Numbers accepted, arguments[MOST_ARGUMENTS]; } Case;
typedef struct { const char *name; int line; char *variables; } Call;

extern number (*const puzzles_copies[])(List *given);

/* What stands for an answer that is no number. */
#define NOTHING (-(1LL << 62))
#define NOT_A_NUMBER (NOTHING + 1)
#define IS_FALSE (NOTHING + 2)
#define IS_TRUE (NOTHING + 3)

static struct {
    number wants_truth, record_from, record_to, case_ms, file_ms;
    number most_repeats, most_reported, most_printed, most_calls_sent, cases, values_a_second, arguments;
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

/* A count of -1 means the same as in the last case. */
static Numbers read_numbers(void) {
    Numbers read = {0, NULL};
    if (fread(&read.count, sizeof read.count, 1, stdin) != 1) _Exit(1);
    if (read.count < 0) return read;
    read.items = malloc(read.count * sizeof *read.items + 1);
    if (fread(read.items, sizeof *read.items, read.count, stdin) != (size_t)read.count) _Exit(1);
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
    static const char *words[] = {"void", "?", "false", "true"};
    send_printed(followed || !(failed || is_right));
    if (followed) fprintf(events, "[\"counted\",%lld]\n", steps);
    if (cause) fprintf(events, "[\"halted\",\"%s\",%d,\"%s\",[", cause, line, detail);
    else if (job->wants_truth && answer != NOTHING) fprintf(events, "[\"returned\",\"%s\",%lld,[", words[2 + answer], answer);
    else if (answer <= IS_TRUE) fprintf(events, "[\"returned\",\"%s\",%lld,[", words[answer - NOTHING], answer);
    else fprintf(events, "[\"returned\",\"%lld\",%lld,[", answer, answer);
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
    int is_in_range = 1 <= num && num <= current->about->highest, is_new = 1;
    for (int i = 0; i < guess_count; i++) is_new &= guesses[i] != num;
    if (!is_new && ++repeats > job->most_repeats) puzzles_halt("repeats");
    if (is_new) {
        if (is_in_range && in_range++ == current->about->most_guesses) puzzles_halt("too many");
        if (is_in_range || guess_count < job->most_reported) guesses[guess_count++] = num;
        repeats = 0;
    }
    has_guessed = 1, latest_guess = num, asked++;
    return (current->about->pick > num) - (current->about->pick < num);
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
    steps++;
    if (current && steps == current->about->most_steps) puzzles_halt("steps");
    if (steps % 1024 == 0) {
        clock_t now = clock();
        if ((now - case_started) * 1000.0 / CLOCKS_PER_SEC > (current ? job->case_ms : job->file_ms))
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
    if (depth == DEEPEST || (current && depth > 10000 + 6 * current->about->size)) puzzles_halt("depth");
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

static void call(number copy, List *given, number *answer) {
    for (int i = 0; i < job->arguments; i++) {
        Numbers argument = current->arguments[i];
        if (argument.count && argument.items[0] > 2147483647) puzzles_halt("too large");
        for (int k = 0; k < argument.count; k++) given[i].items[k] = argument.items[k];
    }
    unset_the_stack();
    *answer = puzzles_copies[copy](given);
    if (job->wants_truth && *answer != NOTHING) *answer = *answer == IS_TRUE;
}

static int is_right(number copy, Case *each, number *answer) {
    List given[MOST_ARGUMENTS];
    current = each, cause = NULL, detail = "an exception";
    depth = line = guess_count = has_guessed = steps = asked = repeats = in_range = 0;
    for (int i = 0; i < job->arguments; i++) {
        size_t size = (given[i].count = each->arguments[i].count) * sizeof(int);
        /* A size of 0 would mean that it is unknown, and 1 holds no item either. */
        given[i].items = puzzles_block(malloc(size + sizeof(int)), size + !size);
    }
    case_started = clock();
    if (!setjmp(way_out)) call(copy, given, answer);
    for (int i = 0; i < job->arguments; i++) free(puzzles_block(given[i].items, 0));
    for (number *ends = each->accepted.items; ends < each->accepted.items + each->accepted.count; ends += 2)
        if (ends[0] <= *answer && *answer <= ends[1]) return !cause;
    return 0;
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
    job = (void *)read_numbers().items;
    Numbers wanted_copies = read_numbers();
    copies = wanted_copies.items, copy_count = wanted_copies.count;
    cases = malloc(job->cases * sizeof *cases);
    for (Case *each = cases; each < cases + job->cases; each++) {
        each->about = (About *)read_numbers().items;
        each->accepted = read_numbers();
        for (int i = 0; i < job->arguments; i++)
            if ((each->arguments[i] = read_numbers()).count < 0) each->arguments[i] = each[-1].arguments[i];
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
        if (failed && !cases[i].about->wanted) continue;
        followed = job->record_to > 0 && i == job->cases - 1;
        fprintf(events, "%d", i);
        end_event("");
        job->file_ms += 1000 * cases[i].about->size / job->values_a_second;
        int right = is_right(0, cases + i, &answer);
        report(answer, right);
        failed |= !right;
    }
    end_event("[\"done\"]");
    _Exit(0);
}
