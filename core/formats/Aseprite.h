/// Aseprite's own files. They are read, and never written.
#pragma once

#include "core/formats/ColorBlending.h"
#include "core/vfs/Binary.h"

#include <QImage>
#include <QMap>

namespace tw {

/// All but `isOne` throws `Malformed`. Pixels are unpacked when a frame is drawn.
class Aseprite {
public:
    struct Tag {
        QString name;
        int first = 0;
        int last = 0;
        /// As in its JSON: forward, reverse, pingpong or pingpong_reverse.
        QString direction;
        int repeat = 0;
        QString data = {};
    };
    struct Slice {
        QString name;
        /// By the frame from which each holds. An empty one hides it.
        QMap<int, QRect> areas = {};
        QString data = {};

        QRect areaIn(int frame) const
        {
            return areas.upperBound(frame) == areas.begin() ? QRect() : *std::prev(areas.upperBound(frame));
        }
    };

    static bool isOne(QByteArrayView bytes)
    {
        return bytes.size() >= 128 && bytes.sliced(4, 2) == QByteArrayView("\xE0\xA5");
    }
    explicit Aseprite(const QByteArray& bytes);

    QSize size() const { return m_size; }
    int frameCount() const { return static_cast<int>(m_frames.size()); }
    int millisecondsOf(int frame) const { return m_frames[frame].milliseconds; }
    const QList<Tag>& tags() const { return m_tags; }
    const QList<Slice>& slices() const { return m_slices; }

    /// Its visible layers together.
    QImage frame(int number) const;
    /// All frames side by side.
    QImage strip() const;

private:
    struct SpriteLayer {
        bool isShown = true;
        bool isBackground = false;
        bool isGroup = false;
        int depth = 0;
        PixelBlend mode = PixelBlend::Normal;
        int opacity = 255;
        qint64 tileset = 0;
    };
    struct Cel {
        enum Kind { Raw, Linked, Packed, Tiles };

        QPoint place;
        int opacity = 255;
        int kind = Raw;
        int order = 0;
        QByteArray body = {};
    };
    struct Frame {
        int milliseconds = 0;
        /// By layer.
        QMap<int, Cel> cels = {};
        QList<QRgb> palette = {};
    };
    struct Tiles {
        QSize size;
        qint64 count = 0;
        QByteArray packed = {};
    };
    class Painter;

    void readChunk(int kind, ByteReader& reader);
    void readLayer(ByteReader& reader);
    void readCel(ByteReader& reader);
    void readPalette(ByteReader& reader);
    void readOldPalette(ByteReader& reader, int most);
    void readTags(ByteReader& reader);
    void readSlice(ByteReader& reader);
    void readTiles(ByteReader& reader);
    void readUserData(ByteReader& reader);

    QSize m_size;
    int m_bytesPerPixel = 4;
    quint32 m_flags = 0;
    int m_clearIndex = 0;
    QList<SpriteLayer> m_layers;
    QList<Frame> m_frames;
    QMap<qint64, Tiles> m_tilesets;
    QList<Tag> m_tags;
    QList<Slice> m_slices;
    bool m_hasNewPalette = false;
    /// Whom the next user data is for.
    int m_lastChunk = 0;
    qsizetype m_nextTag = 0;
};

} // namespace tw
