/// The plugin that plays tracker modules through, with libopenmpt.
#include "core/base/Lacking.h"
#include "core/formats/AssetDecoder.h"
#include "core/vfs/Binary.h"
#include "core/vfs/FileTypes.h"

#ifndef TILEWRIGHT_LACKS_OPENMPT
#include <libopenmpt/libopenmpt.h>
#endif

namespace tw {
namespace {

#ifdef TILEWRIGHT_LACKS_OPENMPT
std::optional<Asset> played(const QByteArray& /*file*/)
{
    throw Malformed{builtWithout("libopenmpt")};
}
#else
std::optional<Asset> played(const QByteArray& file)
{
    constexpr int rate = 44100;
    constexpr int mostMinutes = 30;
    // Other files are called .mod too.
    if (openmpt_probe_file_header(OPENMPT_PROBE_FILE_HEADER_FLAGS_DEFAULT, file.constData(), file.size(),
                                  file.size(), openmpt_log_func_silent, nullptr, nullptr, nullptr, nullptr,
                                  nullptr) != OPENMPT_PROBE_FILE_HEADER_RESULT_SUCCESS)
        return std::nullopt;
    const std::unique_ptr<openmpt_module, decltype(&openmpt_module_destroy)> song(
        openmpt_module_create_from_memory2(file.constData(), file.size(), openmpt_log_func_silent, nullptr,
                                           nullptr, nullptr, nullptr, nullptr, nullptr),
        openmpt_module_destroy);
    if (!song)
        throw Malformed{Tr::tr("the module is damaged")};
    const double seconds = openmpt_module_get_duration_seconds(song.get());
    if (!(seconds <= mostMinutes * 60))
        throw Malformed{compose(Tr::tr("it plays for longer than the limit of %1 minutes"), mostMinutes)};
    // Dither is random, and converting twice should give one result.
    openmpt_module_ctl_set_integer(song.get(), "dither", 0);
    QByteArray samples(static_cast<qsizetype>((seconds + 1) * rate) * 4, Qt::Uninitialized);
    auto* levels = reinterpret_cast<qint16*>(samples.data());
    const auto frames = static_cast<qsizetype>(
        openmpt_module_read_interleaved_stereo(song.get(), rate, samples.size() / 4, levels));
    qToLittleEndian<qint16>(levels, frames * 2, levels);
    samples.truncate(frames * 4);
    return Asset{.description = Tr::tr("Tracker module"), .sound = wavBytes(pcmFormat(2, rate, 16), samples)};
}
#endif

} // namespace

class TrackerDecoder : public QObject, public AssetDecoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ASSET_DECODER_IID)
    Q_INTERFACES(tw::AssetDecoder)

public:
    std::optional<Asset> decode(const AssetFile& file) const override
    {
        const bool isInWad = file.type == "doom-music" && typeOfBytes(file.bytes) == "data";
        return isInWad || trackerTypes().contains(file.type) ? played(file.bytes) : std::nullopt;
    }
};

} // namespace tw

#include "TrackerDecoder.moc"
