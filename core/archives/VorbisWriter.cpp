#include "core/archives/VorbisWriter.h"

#include "core/base/Parallel.h"

#include <vorbis/vorbisenc.h>

namespace tw {
namespace {

struct VorbisPacket {
    ogg_packet facts;
    std::vector<unsigned char> bytes;
};

class VorbisEncoder {
public:
    VorbisEncoder() { vorbis_info_init(&m_info); }
    ~VorbisEncoder()
    {
        vorbis_block_clear(&m_block);
        vorbis_dsp_clear(&m_dsp);
        vorbis_info_clear(&m_info);
    }
    Q_DISABLE_COPY_MOVE(VorbisEncoder)

    bool start(int rate, int channels)
    {
        constexpr float quality = 0.7F;
        return vorbis_encode_init_vbr(&m_info, channels, rate, quality) == 0 &&
               vorbis_analysis_init(&m_dsp, &m_info) == 0 && vorbis_block_init(&m_dsp, &m_block) == 0;
    }

    void addHeadersTo(ogg_stream_state& stream, const QByteArrayList& comments)
    {
        vorbis_comment comment;
        vorbis_comment_init(&comment);
        for (const QByteArray& each : comments)
            vorbis_comment_add(&comment, each.constData());
        std::array<ogg_packet, 3> headers{};
        vorbis_analysis_headerout(&m_dsp, &comment, headers.data(), &headers[1], &headers[2]);
        for (ogg_packet& header : headers)
            ogg_stream_packetin(&stream, &header);
        vorbis_comment_clear(&comment);
    }

    /// The packets whose numbers have that parity.
    std::vector<VorbisPacket> encode(std::span<const qint16> samples, int parity)
    {
        // After each block, libvorbis moves all that still waits, so it gets little at a time.
        const std::size_t atOnce = std::size_t{1024} * m_info.channels;
        std::vector<VorbisPacket> packets;
        do {
            const std::span<const qint16> part = samples.first(std::min(atOnce, samples.size()));
            samples = samples.subspan(part.size());
            hear(part);
            while (vorbis_analysis_blockout(&m_dsp, &m_block) == 1)
                if (ogg_packet packet{};
                    m_block.sequence % 2 == parity && vorbis_analysis(&m_block, &packet) == 0)
                    packets.push_back({packet, {packet.packet, packet.packet + packet.bytes}});
        } while (!samples.empty());
        return packets;
    }

private:
    void hear(std::span<const qint16> samples)
    {
        const int frames = static_cast<int>(samples.size()) / m_info.channels;
        float** planes = frames > 0 ? vorbis_analysis_buffer(&m_dsp, frames) : nullptr;
        for (int channel = 0; channel < m_info.channels; ++channel)
            for (int frame = 0; frame < frames; ++frame)
                planes[channel][frame] =
                    static_cast<float>(samples[frame * m_info.channels + channel]) / 32768;
        vorbis_analysis_wrote(&m_dsp, frames);
    }

    vorbis_info m_info{};
    vorbis_dsp_state m_dsp{};
    vorbis_block m_block{};
};

} // namespace

struct VorbisWriter::State {
    std::array<VorbisEncoder, 2> encoders;
    ogg_stream_state stream{};
    /// Heard, and not yet encoded.
    std::vector<qint16> waiting;
};

VorbisWriter::VorbisWriter(QIODevice& device) : m_device(device), m_state(std::make_unique<State>())
{
    // Not a random one, so that the same mix gives the same bytes.
    constexpr int serialNumber = 0x54574F47;
    ogg_stream_init(&m_state->stream, serialNumber);
}

VorbisWriter::~VorbisWriter()
{
    ogg_stream_clear(&m_state->stream);
}

std::unique_ptr<VorbisWriter> VorbisWriter::create(QIODevice& device, int rate, int channels,
                                                   const QByteArrayList& comments)
{
    std::unique_ptr<VorbisWriter> writer(new VorbisWriter(device));
    for (VorbisEncoder& encoder : writer->m_state->encoders)
        if (!encoder.start(rate, channels))
            return nullptr;
    writer->m_state->encoders.front().addHeadersTo(writer->m_state->stream, comments);
    writer->writePages(true);
    return writer;
}

void VorbisWriter::add(std::span<const qint16> samples)
{
    // The encoders wait for each other at the end of each turn, so turns are long.
    constexpr std::size_t turn = 1 << 20;
    std::vector<qint16>& waiting = m_state->waiting;
    waiting.insert(waiting.end(), samples.begin(), samples.end());
    if (waiting.size() >= turn || (samples.empty() && !waiting.empty())) {
        encode(waiting);
        waiting.clear();
    }
    if (samples.empty()) {
        encode({});
        writePages(true);
    }
}

void VorbisWriter::encode(std::span<const qint16> samples)
{
    std::array<std::vector<VorbisPacket>, 2> packets;
    forEachInParallel(packets.size(), [&](std::size_t i) {
        packets[i] = m_state->encoders[i].encode(samples, static_cast<int>(i));
    });
    std::vector<VorbisPacket> all;
    std::ranges::merge(
        packets[0], packets[1], std::back_inserter(all),
        [](const VorbisPacket& a, const VorbisPacket& b) { return a.facts.packetno < b.facts.packetno; });
    for (VorbisPacket& packet : all) {
        packet.facts.packet = packet.bytes.data();
        ogg_stream_packetin(&m_state->stream, &packet.facts);
        writePages(false);
    }
}

void VorbisWriter::writePages(bool isFlushed)
{
    for (ogg_page page; (isFlushed ? ogg_stream_flush : ogg_stream_pageout)(&m_state->stream, &page) != 0;)
        m_device.write(QByteArray(reinterpret_cast<const char*>(page.header), page.header_len)
                           .append(reinterpret_cast<const char*>(page.body), page.body_len));
}

} // namespace tw
