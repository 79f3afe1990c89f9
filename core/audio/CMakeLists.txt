tilewright_library(audio MOC HEADERS gui LINKS tw_dsp tw_archives tw_meaning tw_documents Qt6::Multimedia
    PRIVATE PkgConfig::SNDFILE PkgConfig::SOXR tw_optional_ebur128)
tilewright_add_folders()
