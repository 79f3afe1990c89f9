#include "widgets/features/assets/PreviewPanel.h"

#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

#include <QFontDatabase>

namespace tw {

using Kind = EntryPreview::Kind;

PreviewPanel::PreviewPanel(const Formats& formats, const QSettings& settings, std::function<void()> onShown)
    : m_formats(formats), m_onShown(std::move(onShown)), m_title(plainLabel()), m_description(hintLabel()),
      m_hint(hintLabel()), m_showsBytes(new QAction(icon("file-binary"), Tr::tr("Hex"), this)),
      m_buttons(dockButtons({m_showsBytes})), m_sound(new SoundView(settings))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_description->setAccessibleName(Tr::tr("Description"));
    m_hint->setAlignment(Qt::AlignCenter);
    m_side->setAccessibleName(Tr::tr("Side"));
    m_side->addItems({Tr::tr("From the front"), Tr::tr("From the right"), Tr::tr("From the back"),
                      Tr::tr("From the left")});
    m_showsBytes->setCheckable(true);

    m_text->setAccessibleName(Tr::tr("Text"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (QWidget* page : std::initializer_list<QWidget*>{m_hint, m_picture, m_sound, m_text})
        m_pages->addWidget(page);
    auto* top = new QWidget;
    fillWith(*top, {m_title, m_description, m_side});
    top->layout()->setContentsMargins(10, 0, 10, 8);
    top->layout()->setSpacing(3);
    fillWith(*this, {top, m_pages, m_buttons});
    static_cast<QBoxLayout*>(layout())->setStretchFactor(m_pages, 1);

    connect(m_showsBytes, &QAction::toggled, this, &PreviewPanel::present);
    connect(m_side, &QComboBox::currentIndexChanged, this, &PreviewPanel::present);
    m_hint->setText(Tr::tr("Select an entry to see or hear it."));
    m_side->hide();
}

void PreviewPanel::setButtons(const QList<QAction*>& actions)
{
    m_buttons->insertActions(m_showsBytes, actions);
    labelButtons(*m_buttons, actions);
}

void PreviewPanel::show(const SharedArchive& archive, int entry, const QList<SharedArchive>& others)
{
    m_job.cancel();
    m_preview.reset();
    m_title->setText(archive ? printable(archive->entries()[entry].shownPath()) : QString());
    if (!archive) {
        present();
        return;
    }
    // What was shown stays until the next is ready, so that stepping through entries does not flicker.
    m_onShown();
    m_job.start([&formats = m_formats, archive, entry,
                 others](const Cancel&) { return previewOf(formats, archive, entry, others); },
                [this](const EntryPreview& preview) {
                    m_preview = preview;
                    present();
                });
}

void PreviewPanel::present()
{
    const Kind kind = m_preview && !m_showsBytes->isChecked() ? m_preview->kind : Kind::Bytes;
    m_description->setText(m_preview ? printable(m_preview->description) : QString());
    m_side->setVisible(kind == Kind::Map && m_preview->asset.views.size() > 1);
    m_sound->show(kind == Kind::Sound ? m_preview->sound : nullptr);
    m_picture->showPicture({});
    if (!m_preview || kind == Kind::Archive) {
        m_hint->setText(m_preview ? Tr::tr("Double-click it to look inside.")
                                  : Tr::tr("Select an entry to see or hear it."));
        m_pages->setCurrentWidget(m_hint);
    } else if (kind == Kind::Bytes || kind == Kind::Text || kind == Kind::Tileset) {
        constexpr int shownBytes = 16 << 10;
        m_text->setPlainText(kind != Kind::Bytes ? m_preview->text
                                                 : hexDump(m_preview->start.left(shownBytes)));
        m_pages->setCurrentWidget(m_text);
    } else if (kind == Kind::Sound) {
        m_pages->setCurrentWidget(m_sound);
    } else {
        const Asset& asset = m_preview->asset;
        if (kind == Kind::Model)
            m_picture->showModel(asset.model);
        else if (kind == Kind::Map)
            m_picture->showPicture(
                pictureOfMap(m_formats, asset.views[side() % asset.views.size()].map, 1024));
        else
            m_picture->showPicture(asset.image, asset.frames, asset.origin.value_or(QPoint()));
        m_pages->setCurrentWidget(m_picture);
    }
    m_onShown();
}

} // namespace tw
