"""The headers that the online judge provides. Only those that the code needs are compiled."""

from collections.abc import Collection

_OF_C = "stdbool stdint stdlib stdio string limits math assert ctype"
_ALWAYS = "cstdlib climits cstdint cstring cstdio cassert"
_NAMES = {
    "algorithm": "min max minmax sort stable_sort reverse count count_if find find_if fill clamp "
    "lower_bound upper_bound binary_search partition_point min_element max_element for_each "
    "transform all_of any_of none_of next_permutation unique ranges",
    "array": "array",
    "bit": "popcount bit_width",
    "bitset": "bitset",
    "cmath": "abs fabs floor ceil round pow sqrt log log2",
    "deque": "deque",
    "functional": "function greater less hash",
    "iostream": "cin cout cerr endl ios ios_base ostream",
    "limits": "numeric_limits",
    "list": "list",
    "map": "map multimap",
    "memory": "unique_ptr shared_ptr make_unique make_shared",
    "numeric": "accumulate iota midpoint gcd reduce",
    "optional": "optional",
    "queue": "queue priority_queue",
    "random": "mt19937 mt19937_64 random_device",
    "ranges": "views ranges",
    "set": "set multiset",
    "sstream": "stringstream istringstream ostringstream",
    "stack": "stack",
    "string": "string to_string stoi",
    "tuple": "tuple tie make_tuple",
    "unordered_map": "unordered_map",
    "unordered_set": "unordered_set",
    "utility": "pair make_pair swap move exchange",
    "vector": "vector",
}
_RARER = "cctype cfloat chrono ctime fstream iomanip iterator span string_view thread variant"
_NEWEST = "expected flat_map flat_set format generator mdspan print ranges stacktrace uthash.h"


def is_on_the_judge(header: str) -> bool:
    """Of those that a compiler may lack."""
    return header in _NEWEST.split() or header.startswith(("ext/", "tr1/"))


def c_headers() -> list[str]:
    return [f"{name}.h" for name in _OF_C.split()]


def cpp_headers(words: Collection[str], every: bool) -> list[str]:
    needed = [header for header, names in _NAMES.items() if every or set(names.split()) & {*words}]
    return [*_ALWAYS.split(), *needed, *(_RARER.split() if every else ())]
