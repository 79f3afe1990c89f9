# Like core/sight, it needs no Qt.
tilewright_library(sprite)
# Fused multiplications would round differently from one processor to the next.
if(NOT MSVC)
    target_compile_options(tw_sprite PRIVATE -ffp-contract=off -fno-math-errno)
endif()
