# These annotations are needed only to compile the library. Nothing in it has to be kept.
-dontwarn org.immutables.value.**
-dontwarn org.jspecify.annotations.**
