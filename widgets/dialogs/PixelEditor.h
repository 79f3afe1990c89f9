/// The editor for tiles and sprites alike: a canvas with its tools, frames and colours.
#pragma once

#include "widgets/canvas/PixelCanvas.h"
#include "widgets/shell/Shell.h"

namespace tw {

class PixelEditor : public QWidget {
public:
    /// Without `hasTools`, it counts on a tool bar nearby that has them.
    PixelEditor(Shell& shell, const QString& name, bool hasTools);

    PixelCanvas& canvas() const { return *m_canvas; }
    /// For its owner's own buttons.
    QToolBar& toolBar() const { return *m_top; }
    void setShowsOneFrame(bool showsOne) { m_oneFrame->setChecked(showsOne); }

protected:
    void showEvent(QShowEvent* /*event*/) override { countAsUser(true); }
    void hideEvent(QHideEvent* /*event*/) override { countAsUser(false); }

private:
    void countAsUser(bool isUser);
    QToolBar* makeViewButtons();

    Pen& m_pen;
    PixelCanvas* m_canvas;
    QToolBar* m_top;
    QAction* m_oneFrame = nullptr;
    bool m_isUser = false;
};

/// The pen's tools, size, mirrors and colour.
void addPenControls(Shell& shell, QToolBar& bar);

} // namespace tw
