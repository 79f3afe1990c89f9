# Everything to build with from conda-forge, on any Linux and without root. scripts/conda reads this.
name: tilewright
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx
  - cmake
  - ninja
  - pkg-config
  - ccache
  - mold
  - nodejs
  - qt6-main
  - qt6-multimedia
  - libgl-devel
  - cli11
  - pugixml
  - zlib
  - bzip2
  - giflib
  - libdeflate
  - zstd
  - lz4-c
  - liblzma-devel
  - libsndfile
  - libvorbis
  - libogg
  - soxr
  - libseccomp
