tilewright_shared_library(base LINKS Qt6::Gui)
target_compile_definitions(tw_base PRIVATE TILEWRIGHT_DATA_FROM_BIN="${TILEWRIGHT_DATA_FROM_BIN}")
