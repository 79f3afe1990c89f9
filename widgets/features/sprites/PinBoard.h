/// The sprite in hand, to touch up, over those that are pinned. Pins last from one run to the next.
#pragma once

#include "core/art/PinsDocument.h"
#include "widgets/canvas/PixelCanvas.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/sprites/Gallery.h"
#include "widgets/shell/Shell.h"

namespace tw {

class PinBoard : public QWidget {
public:
    /// `onSelection` is called when the user selects among the pins.
    PinBoard(Shell& shell, const std::function<void()>& onSelection);

    void addButtons(const QList<QAction*>& small, const QList<QAction*>& large);
    const QList<Pin>& pins() const { return m_document.value(); }
    QList<Pin> selectedPins() const;
    /// One from the gallery. Touching it up pins it.
    void hold(const std::optional<Pin>& sprite);
    void pin(const QList<Pin>& sprites);
    void unpinSelected();
    /// It paints on the sprite in hand as well.
    void showAlsoIn(PixelCanvas& canvas);
    Document& document() { return m_document; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    void showCaption();
    void touchUp(const QString& stepName);
    void showPins();

    Shell& m_shell;
    PinsDocument m_document;
    bool m_isLoaded = false;

    std::optional<Pin> m_held;
    Gallery* m_gallery;
    /// Its frames, in rows.
    Drawing m_drawing;
    QList<QRect> m_areas;
    Pen m_pen;
    QList<PixelCanvas*> m_canvases;
    QSpinBox* m_frame = spinBox(1, 1, 1);
    QLabel* m_caption = hintLabel();
};

} // namespace tw
