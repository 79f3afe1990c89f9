tilewright_library(audio MOC HEADERS gui LINKS tw_dsp tw_assets tw_survey Qt6::Multimedia
    PRIVATE PkgConfig::SNDFILE PkgConfig::SOXR PkgConfig::EBUR128)
