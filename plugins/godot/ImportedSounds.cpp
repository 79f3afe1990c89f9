#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "plugins/godot/ImportedAssets.h"
#include "plugins/godot/Qoa.h"
#include "plugins/godot/Resource.h"

#include <QScopeGuard>

#include <ogg/ogg.h>

namespace tw {
namespace {

QByteArray wavOfSample(const QVariantMap& sample)
{
    enum SampleFormat { Signed8, Signed16, ImaAdpcm, Qoa };
    const int format = sample.value("format").toInt();
    QByteArray data = sample.value("data").toByteArray();
    if (format == Qoa)
        return wavOfQoa(data);
    if (format != Signed8 && format != Signed16)
        throw Malformed{compose(Tr::tr("its compression method %1 is not supported"),
                                format == ImaAdpcm ? QStringLiteral("IMA ADPCM") : toText(format))};
    if (format == Signed8)
        std::ranges::transform(data, data.begin(),
                               [](char level) { return static_cast<char>(level ^ 0x80); });
    const int rate = std::clamp(sample.value("mix_rate", 44100).toInt(), 0, 1 << 24);
    return wavBytes(pcmFormat(sample.value("stereo").toBool() ? 2 : 1, rate, format == Signed8 ? 8 : 16),
                    data);
}

/// Godot 4 keeps the packets of each page, and the place in the sound at which the page ends.
QByteArray oggOfPackets(const QVariantList& pages, const QVariantList& ends)
{
    ogg_stream_state stream{};
    if (ogg_stream_init(&stream, 1) != 0)
        throw std::bad_alloc();
    const auto ending = qScopeGuard([&] { ogg_stream_clear(&stream); });
    QByteArray file;
    for (qsizetype number = 0; number < pages.size(); ++number) {
        const QVariantList packets = pages[number].toList();
        for (qsizetype i = 0; i < packets.size(); ++i) {
            QByteArray bytes = packets[i].toByteArray();
            const bool endsPage = i + 1 == packets.size();
            ogg_packet packet{};
            packet.packet = reinterpret_cast<uchar*>(bytes.data());
            packet.bytes = static_cast<long>(bytes.size());
            packet.e_o_s = endsPage && number + 1 == pages.size() ? 1 : 0;
            packet.granulepos = endsPage ? ends.value(number).toLongLong() : -1;
            ogg_stream_packetin(&stream, &packet);
        }
        for (ogg_page page; ogg_stream_flush_fill(&stream, &page, 1 << 16) != 0;)
            file.append(reinterpret_cast<char*>(page.header), page.header_len)
                .append(reinterpret_cast<char*>(page.body), page.body_len);
    }
    return file;
}

} // namespace

std::optional<Asset> godotSound(const QByteArray& file)
{
    const QByteArray kind = resourceClassOf(file).toLower();
    const bool isSample = kind == "audiostreamsample" || kind == "audiostreamwav";
    if (!isSample && kind != "audiostreamoggvorbis" && kind != "audiostreammp3")
        return std::nullopt;
    const QVariantMap stored = resourceProperties(file);
    const QByteArray sound =
        isSample ? wavOfSample(stored)
        : stored.contains("packet_data")
            ? oggOfPackets(stored["packet_data"].toList(), stored["granule_positions"].toList())
            : stored["data"].toByteArray();
    return Asset{.description = compose(Tr::tr("%1 sound"), QStringLiteral("Godot")), .sound = sound};
}

std::optional<QByteArray> godotSoundLike(const QByteArray& old, const Replacement& sound)
{
    const QByteArray kind = resourceClassOf(old);
    if (kind == "AudioStreamOGGVorbis" && sound.file.startsWith("OggS") &&
        sound.file.mid(28, 7) == "\1vorbis")
        return resourceLike(old,
                            {{"data", sound.file}, {"loop", resourceProperties(old).value("loop").toBool()}});
    if (kind != "AudioStreamSample" && kind != "AudioStreamWAV")
        return std::nullopt;
    if (sound.channels > 2)
        throw Malformed{Tr::tr("needs a sound of one or two channels")};
    QByteArray data(std::ssize(sound.samples) * 2, Qt::Uninitialized);
    qToLittleEndian<qint16>(sound.samples.data(), std::ssize(sound.samples), data.data());
    return resourceLike(old, {{"data", data},
                              {"format", 1},
                              {"mix_rate", sound.rate},
                              {"stereo", sound.channels == 2},
                              {"loop_mode", resourceProperties(old).value("loop_mode").toInt()},
                              {"loop_end", static_cast<int>(std::ssize(sound.samples) / sound.channels)}});
}

} // namespace tw
