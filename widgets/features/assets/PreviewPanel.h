/// The dock that shows the current entry in the way that suits it, or as bytes.
#pragma once

#include "core/archives/Preview.h"
#include "widgets/controls/LatestJob.h"
#include "widgets/features/assets/PictureView.h"
#include "widgets/features/assets/SoundView.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QToolBar>

namespace tw {

class PreviewPanel : public QWidget {
public:
    /// `onShown` is called whenever the preview has changed.
    PreviewPanel(const Formats& formats, const QSettings& settings, std::function<void()> onShown);

    /// With a null archive it shows a hint.
    void show(const SharedArchive& archive, int entry, const QList<SharedArchive>& others);

    void setButtons(const QList<QAction*>& actions);

    /// Null while there is none, or it is still being made.
    const EntryPreview* preview() const { return m_preview ? &*m_preview : nullptr; }
    /// Of a Fez level, the side that is shown.
    int side() const { return std::max(0, m_side->currentIndex()); }
    void togglePlaying() { m_sound->togglePlaying(); }

private:
    void present();

    const Formats& m_formats;
    std::function<void()> m_onShown;
    std::optional<EntryPreview> m_preview;
    QLabel* m_title;
    QLabel* m_description;
    QLabel* m_hint;
    QComboBox* m_side = new QComboBox;
    QAction* m_showsBytes;
    QToolBar* m_buttons;
    QStackedWidget* m_pages = new QStackedWidget;
    PictureView* m_picture = new PictureView;
    SoundView* m_sound;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    LatestJob m_job;
};

} // namespace tw
