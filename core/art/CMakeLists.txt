tilewright_library(art MOC HEADERS gui LINKS tw_generators tw_documents tw_render PRIVATE GIF::GIF)
target_compile_definitions(tw_art PRIVATE TILEWRIGHT_LIB_FROM_BIN="${TILEWRIGHT_LIB_FROM_BIN}")
tilewright_add_folders()
