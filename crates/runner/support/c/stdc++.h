// Stands in for GCC's <bits/stdc++.h>, which the judge has and Apple's and Microsoft's compilers lack.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus >= 201703L || _MSVC_LANG >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L || _MSVC_LANG >= 202002L
#if __has_include(<ranges>) && __has_include(<span>)
#include <bit>
#include <ranges>
#include <span>
#endif
#endif

// GCC's own helpers. The other libraries have a `__gcd` that refuses signed numbers, or none.
#ifndef __GLIBCXX__
namespace std {
template <class T> T coach_gcd(T a, T b) { return b ? coach_gcd<T>(b, a % b) : a; }
template <class T> int __lg(T n) { return n > 1 ? 1 + __lg<T>(n / 2) : 0; }
}
#define __gcd coach_gcd
#endif
