# It needs no Qt.
tilewright_library(generators)
# Fused multiplications would round differently from one processor to the next.
if(NOT MSVC)
    target_compile_options(tw_generators PRIVATE -ffp-contract=off -fno-math-errno)
endif()
