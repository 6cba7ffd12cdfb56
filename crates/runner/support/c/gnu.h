/* Ends our <bits/stdc++.h>. The other libraries have a `__gcd` that refuses signed numbers, or none. */
#if !defined(__GLIBCXX__) && !defined(__gcd)
namespace std {
template <class T> T coach_gcd(T a, T b) { return b ? coach_gcd<T>(b, a % b) : a; }
template <class T> int __lg(T n) { return n > 1 ? 1 + __lg<T>(n / 2) : 0; }
}
#define __gcd coach_gcd
#endif
