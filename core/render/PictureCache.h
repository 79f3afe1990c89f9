/// The pixels of the pictures that maps refer to, each decoded once.
#pragma once

#include "core/base/Cancel.h"
#include "core/formats/Locations.h"
#include "core/map/Picture.h"

#include <QHash>
#include <QImage>
#include <QSet>

#include <map>

namespace tw {

/// For one thread. A copy shares the pixels, so a worker takes a copy.
class PictureCache {
public:
    struct Key {
        QString path;
        QByteArray embedded;
        QRgb transparent = 0;

        friend bool operator<(const Key& a, const Key& b)
        {
            return std::tie(a.path, a.embedded, a.transparent) < std::tie(b.path, b.embedded, b.transparent);
        }
    };

    /// All that it has read.
    struct Decoded {
        std::map<Key, QImage> images;
        QHash<QString, Problem> damaged;
        QHash<QString, FileStamp> stamps;
    };

    explicit PictureCache(const Locations& locations) : m_locations(locations) {}

    const Locations& locations() const { return m_locations; }
    /// Null when the picture cannot be read.
    QImage image(const Picture& picture);
    /// Whether `image` would return at once.
    bool has(const Picture& picture) const;
    /// Reads those that it lacks, on every core.
    void decode(const QList<Picture>& pictures, const Cancel& cancel = {});
    /// Multiplied by `tint`, as Tiled tints layers.
    QImage tinted(const QImage& image, const QColor& tint);

    /// Pixels that are being edited take the place of their file's, until it is dropped. Only `changed` is
    /// read, unless the draft is new or has another size.
    void setDraft(const QString& path, const QImage& pixels, const QRect& changed);
    /// Returns whether there was one.
    bool dropDraft(const QString& path);

    Decoded decoded() const { return {m_images, m_damaged, m_stamps}; }
    /// Takes over what a worker's copy has read.
    void adopt(Decoded decoded);
    /// Reads the file again when it is next needed.
    void forget(const QString& path);
    /// Those of them that are no longer as they were read.
    void forgetChanged(const QStringList& paths);
    /// Frees all others, and those that have no file.
    void keepOnly(const QSet<QString>& paths);
    /// Of the files that have been asked for.
    QStringList paths() const;
    /// Files whose header is sound but whose pixels turned out to be damaged.
    Problems damaged() const { return m_damaged.values(); }

private:
    const Locations& m_locations;
    std::map<Key, QImage> m_images;
    /// By path, and by the colour that is taken out, which is 0 for the draft itself.
    QHash<QString, std::map<QRgb, QImage>> m_drafts;
    QHash<std::pair<qint64, QRgb>, QImage> m_tinted;
    qsizetype m_tintedBytes = 0;
    QHash<QString, Problem> m_damaged;
    /// Of the plain image files among them.
    QHash<QString, FileStamp> m_stamps;
};

} // namespace tw
