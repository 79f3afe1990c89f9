# Every tilewright_LANGUAGE.ts here is compiled and installed. `cmake --build build/release --target
# translations` collects the texts into build/release/translations/tilewright.ts, the start of a new one,
# and brings the existing ones up to date. The English one holds only the plural forms.

file(GLOB languages CONFIGURE_DEPENDS tilewright_*.ts)
get_property(sources GLOBAL PROPERTY TILEWRIGHT_SOURCES)
set(english ${CMAKE_CURRENT_SOURCE_DIR}/tilewright_en.ts)
set(foreign ${languages})
list(REMOVE_ITEM foreign ${english})
set(collect -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${sources})
add_custom_target(translations
    COMMAND Qt6::lupdate ${collect} -ts ${CMAKE_CURRENT_BINARY_DIR}/tilewright.ts ${foreign}
    COMMAND Qt6::lupdate ${collect} -pluralonly -ts ${english}
    VERBATIM)

if(languages)
    set_source_files_properties(${languages} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/${TILEWRIGHT_DATA_DIR}/translations)
    qt_add_translation(compiled ${languages})
    add_custom_target(compiled-translations ALL DEPENDS ${compiled})
    install(FILES ${compiled} DESTINATION ${TILEWRIGHT_DATA_DIR}/translations)
endif()
