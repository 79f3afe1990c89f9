/// Writes Ogg Vorbis on two cores.
#pragma once

#include <QIODevice>

#include <memory>
#include <span>

namespace tw {

/// Two encoders hear the whole sound, and so cut it into the same blocks, and each packs every other block.
class VorbisWriter {
public:
    /// Null where Vorbis has no mode for that rate. A failed write is left to the device to remember.
    static std::unique_ptr<VorbisWriter> create(QIODevice& device, int rate, int channels,
                                                const QByteArrayList& comments = {});
    ~VorbisWriter();

    /// With the channels of a frame side by side. None end the sound.
    void add(std::span<const qint16> samples);

private:
    struct State;
    explicit VorbisWriter(QIODevice& device);
    void encode(std::span<const qint16> samples);
    void writePages(bool isFlushed);

    QIODevice& m_device;
    std::unique_ptr<State> m_state;
};

} // namespace tw
