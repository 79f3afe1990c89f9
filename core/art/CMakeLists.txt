tilewright_library(art HEADERS gui LINKS tw_sprite tw_document PRIVATE GIF::GIF)
target_compile_definitions(tw_art PRIVATE TILEWRIGHT_LIB_FROM_BIN="${TILEWRIGHT_LIB_FROM_BIN}")
