/// An image under the pen. Its owner keeps the history.
#pragma once

#include <QImage>
#include <QObject>

#include <optional>

namespace tw {

/// Its image is `QImage::Format_ARGB32`, or `Format_Indexed8`, which it then stays.
class Drawing : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const QImage& image() const { return m_image; }
    /// Whether something has been painted since the last `commit`.
    bool isInStroke() const { return !m_touched.isNull(); }
    /// For a change from elsewhere, such as an undo.
    void reset(const QImage& image);

    /// What a pixel of that colour holds. A palette gains the colour, or gives its nearest when it is full;
    /// nothing where that would make transparent opaque.
    std::optional<uint> valueOf(QRgb color);
    /// Outside the image it does nothing.
    void put(QPoint pixel, uint value);
    /// Makes that part as it is in an earlier version.
    void restore(const QImage& version, const QRect& area);
    /// Takes back all that was painted since the last `commit`.
    void revert() { restore(m_committed, m_touched); }
    /// Tells the views what has been painted since they were last told.
    void show();
    void commit(const QString& stepName);
    /// As one step.
    void replace(const QString& stepName, const QImage& image);

signals:
    /// Null where the size has changed.
    void changed(const QRect& area);
    /// Not for a step that changed nothing.
    void committed(const QString& stepName);

private:
    QImage m_image;
    QImage m_committed;
    QRect m_touched;
    QRect m_unshown;
};

/// An indexed image's palette, in its order. Of another, the `most` commonest colours of that area, by hue
/// and brightness.
QList<QRgb> swatchesOf(const QImage& image, const QRect& area, int most);

} // namespace tw
