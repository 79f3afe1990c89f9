/// Small files in Aseprite's format, written from its specification.
#pragma once

#include <QColor>
#include <QList>
#include <QSize>

namespace tw::test {

struct TagOfFrames {
    QByteArray name;
    quint16 first = 0;
    quint16 last = 0;
};

/// Each frame is filled with its colour.
inline QByteArray asepriteFile(QSize size, const QList<QRgb>& frames, const QList<TagOfFrames>& tags)
{
    const auto words = [](std::initializer_list<qsizetype> values, int zeros = 0) {
        QByteArray bytes;
        for (const qsizetype value : values)
            bytes.append(static_cast<char>(value)).append(static_cast<char>(value >> 8));
        return bytes.append(zeros, '\0');
    };
    const auto sized = [&](const QByteArray& body) {
        return words({body.size() + 4, (body.size() + 4) >> 16}) + body;
    };
    QByteArray tagChunk = words({0x2018, tags.size()}, 8);
    for (const TagOfFrames& tag : tags)
        tagChunk += words({tag.first, tag.last}, 13) + words({tag.name.size()}) + tag.name;
    QByteArray file = words({0xA5E0, frames.size(), size.width(), size.height(), 32}, 114);
    for (qsizetype i = 0; i < frames.size(); ++i) {
        const QRgb color = frames[i];
        const QByteArray pixel = words({qRed(color) | qGreen(color) << 8, qBlue(color) | qAlpha(color) << 8});
        const QByteArray cel = words({0x2005, 0, 0, 0}) + '\xFF' + words({0, 0}, 5) +
                               words({size.width(), size.height()}) +
                               pixel.repeated(qsizetype{size.width()} * size.height());
        const QByteArray start = i == 0 ? sized(words({0x2004, 1}, 16)) + sized(tagChunk) : QByteArray();
        file += sized(words({0xF1FA, i == 0 ? 3 : 1, 100}, 6) + start + sized(cel));
    }
    return sized(file);
}

} // namespace tw::test
