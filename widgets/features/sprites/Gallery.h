/// A grid of animated sprites that makes only those in view, so that it can be endless.
#pragma once

#include "core/art/Pins.h"

#include <QAbstractScrollArea>
#include <QDragEnterEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QTimer>

namespace tw {

class Gallery : public QAbstractScrollArea {
public:
    static constexpr int endless = 2'000'000;

    struct Listeners {
        std::function<void()> onSelection;
        /// A double click, Enter or Space.
        std::function<void()> onActivated;
        /// With it, files can be dropped here.
        std::function<void(const QString&)> onDropped = {};
    };

    Gallery(const QString& name, QString hint, int slotSide, Listeners listeners);

    void showSprites(int count, std::function<Pin(int)> make, bool keepsPlace = false);
    /// Until it shows other sprites: a quicker way to what is seen of each.
    void previewBy(std::function<Artwork(int)> preview) { m_preview = std::move(preview); }
    /// In the order that they were clicked.
    const QList<int>& selected() const { return m_selected; }
    void select(const QList<int>& indexes);
    Pin at(int index) const { return m_make(index); }
    QRect rectOf(int index) const;
    /// How many sprites it holds in memory.
    qsizetype heldCount() const { return m_made.size(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->mimeData()->hasUrls()); }
    void dragMoveEvent(QDragMoveEvent* event) override { event->accept(); }
    void dropEvent(QDropEvent* event) override;

private:
    int columns() const { return std::max(1, viewport()->width() / m_slot); }
    void layOut();

    QString m_hint;
    int m_slot;
    Listeners m_listeners;
    int m_count = 0;
    std::function<Pin(int)> m_make;
    std::function<Artwork(int)> m_preview;
    QHash<int, Artwork> m_made;
    QList<int> m_selected;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace tw
