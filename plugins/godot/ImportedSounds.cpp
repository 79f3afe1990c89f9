#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "plugins/godot/ImportedAssets.h"
#include "plugins/godot/Qoa.h"
#include "plugins/godot/Resource.h"

#include <QScopeGuard>

#include <ogg/ogg.h>

namespace tw {
namespace {

/// IMA ADPCM without blocks: two samples in each byte, the low half first, and the channels' bytes in turn.
QByteArray pcmOfAdpcm(const QByteArray& data, int channels)
{
    static constexpr std::array steps{
        7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
        31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
        130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
        544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
        2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
        9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    const qsizetype frames = data.size() / channels * 2;
    QByteArray samples(frames * channels * 2, Qt::Uninitialized);
    for (int channel = 0; channel < channels; ++channel) {
        int level = 0;
        int index = 0;
        for (qsizetype i = 0; i < frames; ++i) {
            const int code = static_cast<uchar>(data[i / 2 * channels + channel]) >> (i % 2 * 4) & 15;
            int change = steps[index] >> 3;
            for (int bit = 0; bit < 3; ++bit)
                change += (code >> bit & 1) * (steps[index] >> (2 - bit));
            level = std::clamp(level + (code < 8 ? change : -change), -32768, 32767);
            index = std::clamp<int>(index + (code % 8 < 4 ? -1 : code % 4 * 2 + 2), 0, steps.size() - 1);
            qToLittleEndian(static_cast<qint16>(level), samples.data() + (i * channels + channel) * 2);
        }
    }
    return samples;
}

QByteArray wavOfSample(const QVariantMap& sample)
{
    enum SampleFormat { Signed8, Signed16, ImaAdpcm, Qoa };
    const int format = sample.value("format").toInt();
    QByteArray data = sample.value("data").toByteArray();
    if (format == Qoa)
        return wavOfQoa(data);
    const int channels = sample.value("stereo").toBool() ? 2 : 1;
    if (format == ImaAdpcm)
        data = pcmOfAdpcm(data, channels);
    else if (format != Signed8 && format != Signed16)
        throw Malformed{compose(Tr::tr("its compression method %1 is not supported"), format)};
    if (format == Signed8)
        std::ranges::transform(data, data.begin(),
                               [](char level) { return static_cast<char>(level ^ 0x80); });
    const int rate = std::clamp(sample.value("mix_rate", 44100).toInt(), 0, 1 << 24);
    return wavBytes(pcmFormat(channels, rate, format == Signed8 ? 8 : 16), data);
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

QVariantMap packetsOfOgg(const QByteArray& file, int rate)
{
    ogg_sync_state sync{};
    ogg_stream_state stream{};
    const auto ending = qScopeGuard([&] {
        ogg_stream_clear(&stream);
        ogg_sync_clear(&sync);
    });
    char* buffer = ogg_sync_buffer(&sync, static_cast<long>(file.size()));
    if (!buffer || ogg_stream_init(
                       &stream, qFromLittleEndian<qint32>(file.mid(14, 4).leftJustified(4).constData())) != 0)
        throw std::bad_alloc();
    std::ranges::copy(file, buffer);
    ogg_sync_wrote(&sync, static_cast<long>(file.size()));
    QVariantList pages;
    QVariantList ends;
    for (ogg_page page; ogg_sync_pageout(&sync, &page) == 1;) {
        if (ogg_stream_pagein(&stream, &page) != 0)
            throw Malformed{Tr::tr("needs an Ogg file that holds one sound")};
        QVariantList packets;
        for (ogg_packet packet; ogg_stream_packetout(&stream, &packet) == 1;)
            packets.append(QByteArray(reinterpret_cast<char*>(packet.packet), packet.bytes));
        if (!packets.isEmpty()) {
            pages.append(QVariant(packets));
            ends.append(qint64{ogg_page_granulepos(&page)});
        }
    }
    return {{"packet_data", pages}, {"granule_positions", ends}, {"sampling_rate", static_cast<float>(rate)}};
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
    return Asset{.description = compose(Tr::tr("%1 sound"), QStringLiteral("Godot")),
                 .sound = sound,
                 .inner = isSample ? Asset::Inner()
                                   : Asset::Inner{kind == "audiostreammp3" ? "mp3" : "ogg", sound}};
}

std::optional<QByteArray> godotSoundLike(const QByteArray& old, const Replacement& sound)
{
    const QByteArray kind = resourceClassOf(old);
    if (kind == "AudioStreamOGGVorbis")
        return resourceWith(old, {{"data", sound.asVorbis()}});
    if (kind == "AudioStreamOggVorbis")
        return resourceWith(old, packetsOfOgg(sound.asVorbis(), sound.rate));
    if (kind == "AudioStreamMP3") {
        if (!sound.file.startsWith("ID3") && !sound.file.startsWith('\xFF'))
            throw Malformed{Tr::tr("needs an MP3 file")};
        return resourceWith(old, {{"data", sound.file}});
    }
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
