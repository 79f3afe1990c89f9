#include "core/render/PictureCache.h"

#include "core/base/Parallel.h"
#include "core/formats/MapImage.h"
#include "core/formats/Pictures.h"
#include "core/render/MapPicture.h"

#include <QGuiApplication>
#include <QPainter>

namespace tw {
namespace {

/// Null where the file is no map that can be drawn. Opening the map that uses it has reported why.
QImage drawMapImage(const QString& path, Problems& damaged)
{
    const Formats formats = Formats::installed();
    Result<LoadedMap> loaded = formats.isNative(path) ? openMapImage(formats, path) : Problem();
    if (!loaded)
        return {};
    // Commands that draw no text have no fonts.
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        forEachLayer(loaded->map.layers, [&](Layer& layer) {
            layer.objects.removeIf(
                [&](const MapObject& object) { return loaded->map.effective(object).shape == Shape::Text; });
        });
    }
    PictureCache pictures(formats.locations());
    Result<QImage> image = renderPicture(loaded->map, pictures, {.crop = true});
    damaged = pictures.damaged();
    if (!image)
        return {};
    image->convertTo(QImage::Format_ARGB32_Premultiplied);
    if (loaded->map.background.isValid()) {
        QPainter painter(&*image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image->rect(), loaded->map.background);
    }
    return *image;
}

QImage withoutColor(QImage image, const QColor& color)
{
    if (!color.isValid() || image.isNull())
        return image;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::replace(pixels, pixels + image.sizeInBytes() / 4, color.rgb(), QRgb{0});
    return image;
}

PictureCache::Key keyOf(const Picture& picture)
{
    return {picture.path, picture.embedded, picture.transparent.isValid() ? picture.transparent.rgb() : 0};
}

} // namespace

bool PictureCache::has(const Picture& picture) const
{
    return picture.isNull() || m_drafts.contains(picture.path) || m_images.contains(keyOf(picture));
}

void PictureCache::decode(const QList<Picture>& pictures, const Cancel& cancel)
{
    std::map<Key, Picture> distinct;
    for (const Picture& picture : pictures)
        if (!has(picture))
            distinct.try_emplace(keyOf(picture), picture);
    const std::vector<std::pair<Key, Picture>> lacking(distinct.begin(), distinct.end());
    std::vector<Decoded> results(lacking.size());
    forEachInParallel(lacking.size(), [&](std::size_t i) {
        PictureCache own(m_locations);
        if (!cancel.stop_requested())
            own.image(lacking[i].second);
        results[i] = own.decoded();
    });
    for (Decoded& result : results)
        adopt(std::move(result));
}

QImage PictureCache::image(const Picture& picture)
{
    if (picture.isNull())
        return {};
    if (const auto draft = m_drafts.find(picture.path); draft != m_drafts.end()) {
        QImage& keyed = (*draft)[keyOf(picture).transparent];
        if (keyed.isNull())
            keyed = withoutColor(draft->at(0), picture.transparent);
        return keyed;
    }
    const auto [entry, isNew] = m_images.try_emplace(keyOf(picture));
    if (isNew) {
        const FileStamp stamp = stampOf(picture.path);
        const Result<QImage> read = readPicture(m_locations, picture);
        if (read) {
            entry->second = *read;
            if (stamp.exists() && !m_stamps.contains(picture.path))
                m_stamps.insert(picture.path, stamp);
        } else if (measurePicture(m_locations, picture)) {
            m_damaged.insert(picture.path, read.problem());
        } else if (!picture.path.isEmpty() && read.problem().missingFile.isEmpty()) {
            Problems damaged;
            entry->second = withoutColor(drawMapImage(picture.path, damaged), picture.transparent);
            if (!damaged.isEmpty())
                m_damaged.insert(picture.path, damaged.first());
        }
    }
    return entry->second;
}

QImage PictureCache::tinted(const QImage& image, const QColor& tint)
{
    if (image.isNull() || tint.rgba() == QColor(Qt::white).rgba())
        return image;
    const std::pair key(image.cacheKey(), tint.rgba());
    if (const auto found = m_tinted.constFind(key); found != m_tinted.constEnd())
        return *found;

    constexpr qsizetype budget = qsizetype{256} << 20;
    m_tintedBytes += image.sizeInBytes();
    if (m_tintedBytes > budget) {
        m_tinted.clear();
        m_tintedBytes = image.sizeInBytes();
    }
    QImage result = image.copy();
    QPainter painter(&result);
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(result.rect(), QColor(tint.rgb()));
    // Multiplying made every pixel opaque.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.drawImage(0, 0, image);
    painter.fillRect(result.rect(), tint);
    painter.end();
    m_tinted.insert(key, result);
    return result;
}

void PictureCache::setDraft(const QString& path, const QImage& pixels, const QRect& changed)
{
    std::map<QRgb, QImage>& versions = m_drafts[path];
    versions.erase(versions.upper_bound(0), versions.end());
    QImage& draft = versions[0];
    if (draft.size() != pixels.size()) {
        draft = pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        return;
    }
    QPainter painter(&draft);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(changed.topLeft(), pixels.copy(changed).convertToFormat(draft.format()));
}

bool PictureCache::dropDraft(const QString& path)
{
    if (!m_drafts.remove(path))
        return false;
    forget(path);
    return true;
}

void PictureCache::adopt(Decoded decoded)
{
    m_images.merge(decoded.images);
    m_damaged.insert(decoded.damaged);
    for (auto stamp = decoded.stamps.cbegin(); stamp != decoded.stamps.cend(); ++stamp)
        if (!m_stamps.contains(stamp.key()))
            m_stamps.insert(stamp.key(), *stamp);
}

QStringList PictureCache::paths() const
{
    QStringList paths;
    for (const auto& [key, image] : m_images)
        paths.append(key.path);
    return paths;
}

void PictureCache::forget(const QString& path)
{
    for (auto entry = m_images.lower_bound({path, {}}); entry != m_images.end() && entry->first.path == path;)
        entry = m_images.erase(entry);
    m_damaged.remove(path);
    m_stamps.remove(path);
}

void PictureCache::forgetChanged(const QStringList& paths)
{
    for (const QString& path : paths)
        if (!m_stamps.contains(path) || m_stamps.value(path) != stampOf(path))
            forget(path);
}

void PictureCache::keepOnly(const QSet<QString>& paths)
{
    for (const QString& path : this->paths())
        if (!paths.contains(path))
            forget(path);
    m_tinted.clear();
    m_tintedBytes = 0;
}

} // namespace tw
