/// The sprite in hand, to touch up, over those that are pinned. Pins last from one run to the next.
#pragma once

#include "widgets/controls/ColorButton.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/sprites/Gallery.h"
#include "widgets/features/sprites/PixelEditor.h"
#include "widgets/shell/Shell.h"

namespace tw {

class PinBoard : public QWidget {
public:
    /// `onSelection` is called when the user selects among the pins.
    PinBoard(Shell& shell, const std::function<void()>& onSelection);

    void addButtons(const QList<QAction*>& small, const QList<QAction*>& large);
    const QList<Pin>& pins() const { return m_pins; }
    QList<Pin> selectedPins() const;
    /// One from the gallery. Touching it up pins it.
    void hold(const std::optional<Pin>& sprite);
    void pin(const QList<Pin>& sprites);
    void unpinSelected();
    bool canUndo() const { return !m_history.isEmpty(); }
    void undo();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    void touchUp();
    /// Makes the folder hold these pins, and remembers the last ones for `undo`.
    void setPins(QList<Pin> pins);

    Shell& m_shell;
    QString m_folder;
    bool m_isLoaded = false;
    QList<Pin> m_pins;
    QList<QList<Pin>> m_history;
    std::optional<Pin> m_held;
    Gallery* m_gallery;
    PixelEditor* m_editor;
    ColorButton* m_color;
    QSpinBox* m_frame = spinBox(1, 1, 1);
    QLabel* m_caption = hintLabel();
};

} // namespace tw
