/* Included before the plain build. GCC has this warning in `-Wall`, and refuses Clang's flag for it. */
#ifdef __clang__
#pragma clang diagnostic warning "-Wconditional-uninitialized"
#endif
