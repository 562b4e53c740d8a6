/* What a solution in C or C++, and its marks, call in judge.c. */
#ifdef __cplusplus
extern "C" {
#endif
typedef long long puzzles_number;
typedef struct { int *items, count; } puzzles_list;  /* A number is a list of one. */
typedef puzzles_number (*puzzles_entry)(puzzles_list *given);
extern const puzzles_entry puzzles_copies[];
int puzzles_guess(int num);
__attribute__((noreturn)) void puzzles_halt(const char *cause);
int puzzles_at(int line);
int puzzles_step(void);
int puzzles_returning(void);
void puzzles_returned(void);
void puzzles_enter(const char *name);
void puzzles_leave(int is_unwinding);
void puzzles_name(const char *name);
void puzzles_put(const char *text);
void puzzles_put_number(puzzles_number value);
void puzzles_put_fraction(double value);
int puzzles_has_room(void);
void puzzles_put_plain(char kind, int size, const void *value, long bytes_in_array);
void *puzzles_block(void *start, unsigned long size);
void *puzzles_unset(void *start, unsigned long size);
void *puzzles_use(const char *name, const void *start, unsigned long size);
long puzzles_index(const void *start, long index, long size);
static inline long puzzles_within(int is_array, unsigned long count, long index) {
    if (is_array && (unsigned long)index >= count) puzzles_halt("index");
    return index;
}
#ifdef __cplusplus
}

#include <exception>
#include <stdexcept>
#include <type_traits>

template <class T> void puzzles_show(const T &value) {
    if constexpr (std::is_same_v<T, bool>) puzzles_put(value ? "true" : "false");
    else if constexpr (std::is_integral_v<T>) puzzles_put_number(value);
    else if constexpr (std::is_floating_point_v<T>) puzzles_put_fraction(value);
    else if constexpr (requires { value.first; value.second; })
        puzzles_show(value.first), puzzles_put(": "), puzzles_show(value.second);
    else if constexpr (std::is_array_v<T> || requires { value.begin() != value.end(); }) {
        constexpr bool is_map = requires { typename T::mapped_type; };
        int count = 0;
        puzzles_put(is_map ? "{" : "[");
        for (const auto &item : value) {
            puzzles_put(count ? ", " : "");
            if (++count > 16 || !puzzles_has_room()) { puzzles_put("..."); break; }
            puzzles_show(item);
        }
        puzzles_put(is_map ? "}" : "]");
    }
}

template <class T> struct puzzles_span {
    T *start;
    size_t count;
    puzzles_span(T *start, size_t count) : start(start), count(count) {}
    T *begin() const { return start; }
    T *end() const { return start + count; }
};
#define PUZZLES_SHOW_ARRAY(x) (puzzles_name(#x), puzzles_show(puzzles_span(&(x)[0], sizeof(x) / sizeof *(x))))

template <class T> T &&PUZZLES_RETURN(T &&value) {
    if (puzzles_returning()) puzzles_show(value), puzzles_returned();
    return static_cast<T &&>(value);
}

template <class T, class I> constexpr I PUZZLES_INDEX(const T &start, I index) {
    if (std::is_constant_evaluated()) return index;
    if constexpr (std::is_pointer_v<T>) puzzles_index(start, index, sizeof *start);
    else if constexpr (std::is_bounded_array_v<T>) puzzles_within(true, std::extent_v<T>, index);
#ifndef __GLIBCXX__
    else if constexpr (requires { start.begin() + index; start.size(); }) {
        constexpr bool has_an_end_mark = requires { start.c_str(); };
        if ((size_t)index >= start.size() + has_an_end_mark) puzzles_halt("index");
    }
#endif
    return index;
}

inline const void *puzzles_start(const void *start) { return start; }
template <class T> requires std::is_class_v<T> const void *puzzles_start(const T &) { return nullptr; }

/* Macros, since no template takes an array whose size is a variable. Only an array starts at its own address. */
#define PUZZLES_ARRAY_INDEX(x, ...) puzzles_within( \
    (const void *)&(x) == puzzles_start(x), sizeof(x) / sizeof((x)[0]), (__VA_ARGS__))
#define PUZZLES_UNSET(x) puzzles_unset((void *)&(x), __is_trivial(__typeof__(x)) ? sizeof(x) : 0)

template <class T> constexpr T &&PUZZLES_USE(const char *name, T &&value) {
    if constexpr (std::is_scalar_v<std::remove_reference_t<T>>)
        if (!std::is_constant_evaluated()) puzzles_use(name, (const void *)&value, sizeof value);
    return static_cast<T &&>(value);
}

void *operator new[](size_t size) { return puzzles_unset(puzzles_block(malloc(size + !size), size), size); }
void operator delete[](void *old) noexcept { free(puzzles_block(old, 0)); }

struct puzzles_call {
    puzzles_call(const char *name) { puzzles_enter(name); }
    ~puzzles_call() { puzzles_leave(std::uncaught_exceptions()); }
};

template <class T> puzzles_number puzzles_answer(const T &value, puzzles_number nothing, puzzles_number other) {
    if constexpr (std::is_arithmetic_v<T>) return value;
    else if constexpr (requires { value.has_value(); }) return value ? puzzles_answer(*value, nothing, other) : nothing;
    else return other;
}

template <puzzles_entry entry> puzzles_number puzzles_catching(puzzles_list *given) {
    const char *cause = "raised";
    try { return entry(given); }
    catch (const std::out_of_range &) { cause = "index"; }
    catch (const std::bad_alloc &) { cause = "memory"; }
    catch (...) {}
    puzzles_halt(cause);
}

#ifdef __GLIBCXX__
namespace std {
void __glibcxx_assert_fail(const char *, int, const char *, const char *) noexcept { puzzles_halt("index"); }
}
#endif

#define PUZZLES_ENTER(name) puzzles_call puzzles_this_call(name)
#define PUZZLES_ENTRY(entry) puzzles_catching<entry>
using namespace std;

#else

#define PUZZLES_KIND(x) _Generic((x), _Bool: 'b', short: 'i', int: 'i', long: 'i', long long: 'i', \
    unsigned: 'u', unsigned long: 'u', double: 'f', int *: 'I', const int *: 'I', default: '?')
#define PUZZLES_IS_ARRAY(x) !__builtin_types_compatible_p(__typeof__(x), __typeof__((void)0, (x)))
#define puzzles_show(x) puzzles_put_plain(PUZZLES_KIND(x), sizeof(x), &(x), PUZZLES_IS_ARRAY(x) ? sizeof(x) : 0)
#define PUZZLES_SHOW_ARRAY PUZZLES_SHOW
#define PUZZLES_RETURN(...) ({ __auto_type puzzles_value = (__VA_ARGS__); \
    if (puzzles_returning()) puzzles_show(puzzles_value), puzzles_returned(); puzzles_value; })

static void puzzles_left(char *call) { puzzles_leave(0); }
#define PUZZLES_ENTER(name) __attribute__((cleanup(puzzles_left))) char puzzles_call = (puzzles_enter(name), 0)
#define PUZZLES_ENTRY(entry) entry
#define PUZZLES_INDEX(start, ...) puzzles_index(start, \
    puzzles_within(PUZZLES_IS_ARRAY(start), sizeof(start) / sizeof *(start), (__VA_ARGS__)), sizeof *(start))
#define PUZZLES_UNSET(x) puzzles_unset((void *)&(x), sizeof(x))
#define PUZZLES_USE(name, ...) (*(__typeof__(&(__VA_ARGS__)))puzzles_use( \
    name, &(__VA_ARGS__), PUZZLES_IS_ARRAY((__VA_ARGS__)) ? 0 : sizeof(__VA_ARGS__)))

/* The sizes of blocks are noted, so that an index past the end is caught. */
static void *puzzles_malloc(size_t size) { return puzzles_unset(puzzles_block(malloc(size), size), size); }
static void *puzzles_calloc(size_t count, size_t size) { return puzzles_block(calloc(count, size), count * size); }
static void *puzzles_realloc(void *old, size_t size) { return puzzles_block(realloc(puzzles_block(old, 0), size), size); }
static void puzzles_free(void *old) { free(puzzles_block(old, 0)); }
#define malloc puzzles_malloc
#define calloc puzzles_calloc
#define realloc puzzles_realloc
#define free puzzles_free

#endif

#define PUZZLES_UNSET_NUMBER 0xA5A5A5A5A5A5A5A5
#define PUZZLES_RETURN_TRUTH(...) PUZZLES_RETURN((bool)(__VA_ARGS__))
#define PUZZLES_SHOW(x) (puzzles_name(#x), puzzles_show(x))
static int guess(int num) { return puzzles_guess(num); }
