#include "core/archives/LoopTags.h"

#include "core/archives/OggPages.h"
#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace tw {
namespace {

/// The tags of a file, of which the first of each name counts.
class LoopTags {
public:
    /// Names are compared by their letters and digits, so LOOP_START, Loop-Start and LOOPSTART are one.
    void add(const QString& name, const QString& value)
    {
        static const QRegularExpression punctuation("[^A-Z0-9]");
        const QString key = name.toUpper().remove(punctuation);
        if (key == "COMMENT" || key == "DESCRIPTION")
            addPairsIn(value);
        else if (!m_values.contains(key))
            m_values.insert(key, value.trimmed());
    }

    /// Tools that know no other tag write NAME=VALUE into the comment.
    void addPairsIn(const QString& comment)
    {
        static const QRegularExpression pair(R"((LOOP[\w-]{0,16}) *= *([\d:.]+))",
                                             QRegularExpression::CaseInsensitiveOption);
        for (const QRegularExpressionMatch& match : pair.globalMatch(comment))
            add(match.captured(1), match.captured(2));
    }

    void addLoop(qint64 start, qint64 end)
    {
        if (!m_stated)
            m_stated = {start, end};
    }

    /// Its start and its end, which is 0 for the end of the sound.
    std::optional<std::pair<qint64, qint64>> loop(int rate) const
    {
        std::optional<qint64> start = frameOf({"LOOPSTART", "LOOPBEGIN", "LOOPPOINT", "XIPHCUELOOPSTART",
                                               "UM3STREAMLOOPPOINTSTART", "LOOPS", "LOOP"},
                                              rate);
        if (const std::optional<qint64> milliseconds = frameOf({"LOOPMS"}, rate); milliseconds && !start)
            start = *milliseconds * rate / 1000;
        const qint64 length = frameOf({"LOOPLENGTH", "LOOPLEN"}, rate).value_or(0);
        const qint64 end = frameOf({"LOOPEND", "XIPHCUELOOPEND", "LOOPE"}, rate).value_or(0);
        if (start || length > 0 || end > 0)
            return std::pair(start.value_or(0), length > 0 ? start.value_or(0) + length : end);
        return m_stated;
    }

private:
    /// A count of frames, or a time such as 1:02.5 or 62.5.
    static std::optional<qint64> frameIn(const QString& text, int rate)
    {
        double value = 0;
        for (const QString& part : text.split(u':')) {
            const std::optional<double> number = toNumber(part);
            if (!number || *number < 0)
                return std::nullopt;
            value = value * 60 + *number;
        }
        if (text.contains(u':') || text.contains(u'.'))
            value *= rate;
        return value < 1e12 ? std::optional<qint64>(std::llround(value)) : std::nullopt;
    }

    std::optional<qint64> frameOf(const QStringList& names, int rate) const
    {
        for (const QString& name : names)
            if (const std::optional<qint64> frame = frameIn(m_values.value(name), rate))
                return frame;
        return std::nullopt;
    }

    QHash<QString, QString> m_values;
    /// By other means than named tags.
    std::optional<std::pair<qint64, qint64>> m_stated;
};

/// Longer ones hold pictures or lyrics.
constexpr qint64 longestTag = 4096;

void readVorbisComments(ByteReader reader, LoopTags& tags)
{
    reader.skip(reader.u32());
    for (quint32 count = reader.u32(); count > 0; --count) {
        const qint64 length = reader.u32();
        const QString comment = QString::fromUtf8(reader.view(std::min(length, longestTag)));
        reader.skip(std::max<qint64>(0, length - longestTag));
        tags.add(comment.section(u'=', 0, 0), comment.section(u'=', 1));
    }
}

qint64 bigEndianNumber(QByteArrayView bytes, int bitsPerByte)
{
    qint64 number = 0;
    for (const char byte : bytes)
        number = number << bitsPerByte | static_cast<uchar>(byte);
    return number;
}

void readFlacTags(const Bytes& file, qint64 start, LoopTags& tags)
{
    constexpr int commentBlock = 4;
    ByteReader reader(file, start + 4);
    for (bool isLast = false; !isLast;) {
        const int kind = reader.u8();
        const qint64 length = bigEndianNumber(reader.view(3), 8);
        if ((kind & 0x7F) == commentBlock)
            return readVorbisComments(ByteReader(reader.bytes(length)), tags);
        reader.skip(length);
        isLast = (kind & 0x80) != 0;
    }
}

/// Reads the frames TXXX of ID3 2.3 and 2.4, and returns where the tag ends.
qint64 readId3Tags(ByteReader reader, LoopTags& tags)
{
    const QByteArray header = reader.bytes(10);
    const qint64 end = reader.position() + bigEndianNumber(header.last(4), 7);
    while (header[3] >= 3 && reader.position() + 10 < end) {
        const QByteArray frame = reader.bytes(10);
        const qint64 length = bigEndianNumber(frame.sliced(4, 4), header[3] == 3 ? 8 : 7);
        if (frame[0] == 0)
            break;
        if (!frame.startsWith("TXXX") || length == 0 || length > longestTag) {
            reader.skip(length);
            continue;
        }
        const int encoding = reader.u8();
        QStringDecoder decoder(encoding == 1   ? QStringDecoder::Utf16
                               : encoding == 2 ? QStringDecoder::Utf16BE
                                               : QStringDecoder::Utf8);
        QString text = decoder(reader.view(length - 1));
        text.remove(QChar::ByteOrderMark);
        tags.add(text.section(QChar(), 0, 0), text.section(QChar(), 1, 1));
    }
    return end;
}

/// Where each chunk's body lies, by its name. Those inside lists count too.
QHash<QByteArray, Bytes> riffChunksOf(const Bytes& file)
{
    constexpr int mostChunks = 4096;
    QHash<QByteArray, Bytes> chunks;
    ByteReader reader(file, 12);
    for (int count = 0; count < mostChunks && reader.remaining() >= 8; ++count) {
        const QByteArray name = reader.bytes(4).toLower();
        const qint64 length = reader.u32();
        if (!chunks.contains(name) && length <= reader.remaining())
            chunks.insert(name, sliceOf(file, reader.position(), length));
        reader.skip(name == "list" ? 4 : length + length % 2);
    }
    return chunks;
}

/// Quake and Source loop from a cue point, for the length of its region if it has one. More than two points
/// mark something else.
void readCuePoints(ByteReader cues, const Bytes& region, LoopTags& tags)
{
    const quint32 count = cues.u32();
    if (count != 1 && count != 2)
        return;
    const auto nextPoint = [&]() -> qint64 {
        cues.skip(20);
        return cues.u32();
    };
    const qint64 first = nextPoint();
    if (count == 2) {
        const qint64 second = nextPoint();
        tags.addLoop(std::min(first, second), std::max(first, second));
        return;
    }
    const qint64 length = region ? ByteReader(region, 4).u32() : 0;
    tags.addLoop(first, length > 0 ? first + length : 0);
}

void readWavTags(const Bytes& file, LoopTags& tags)
{
    const QHash<QByteArray, Bytes> chunks = riffChunksOf(file);
    if (const Bytes sampler = chunks.value("smpl"); sampler && ByteReader(sampler, 28).u32() > 0) {
        ByteReader loop(sampler, 44);
        const qint64 first = loop.u32();
        const qint64 last = loop.u32();
        tags.addLoop(first, last + 1);
    }
    if (const Bytes comment = chunks.value("icmt"))
        tags.addPairsIn(QString::fromUtf8(comment->start(longestTag)));
    if (const Bytes id3 = chunks.value("id3 "))
        readId3Tags(ByteReader(id3), tags);
    if (const Bytes cues = chunks.value("cue "))
        readCuePoints(ByteReader(cues), chunks.value("ltxt"), tags);
}

void readTags(const Bytes& file, LoopTags& tags)
{
    const qint64 start = file->start(3) == "ID3" ? readId3Tags(ByteReader(file), tags) : 0;
    const QByteArray signature = file->read(start, 4);
    if (signature == "fLaC") {
        readFlacTags(file, start, tags);
    } else if (signature == "RIFF") {
        readWavTags(file, tags);
    } else if (signature == "OggS") {
        const QByteArray packet = oggCommentPacket(*file);
        const QByteArray name = packet.startsWith("OpusTags") ? "OpusTags" : "\3vorbis";
        readVorbisComments(ByteReader(packet.mid(name.size())), tags);
    }
}

} // namespace

std::optional<FrameRange> taggedLoopOf(const Bytes& file, const SoundFacts& facts)
{
    LoopTags tags;
    std::ignore = guarded({}, [&] {
        readTags(file, tags);
        return Done{};
    });
    const std::optional<std::pair<qint64, qint64>> loop = tags.loop(facts.rate);
    if (!loop)
        return std::nullopt;
    const auto [start, statedEnd] = *loop;
    const qint64 end = statedEnd == 0 ? facts.frames : std::min(statedEnd, facts.frames);
    return start < end ? std::optional(FrameRange{start, end - start}) : std::nullopt;
}

} // namespace tw
