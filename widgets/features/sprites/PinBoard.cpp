#include "widgets/features/sprites/PinBoard.h"

#include "core/editing/documents/UserFolders.h"
#include "widgets/controls/ColorButton.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Labels.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace tw {

PinBoard::PinBoard(Shell& shell, const std::function<void()>& onSelection)
    : m_shell(shell), m_document(shell.store(), lenderFolder() + "/pinned")
{
    const auto follow = [this, onSelection] {
        if (!m_gallery->selected().isEmpty()) {
            onSelection();
            m_held = selectedPins().last();
            present();
        }
        m_shell.actions().refresh();
    };
    m_gallery = new Gallery(Tr::tr("Pinned sprites"), Tr::tr("Double-click a sprite to pin it here."), 56,
                            {follow, [] {}});
    m_editor = new PixelEditor(
        Tr::tr("Pixels"), [this] { touchUp(); }, [this](QRgb color) { m_color->setColor(color); });
    m_editor->setToolTip(
        plainToolTip(Tr::tr("Paint to touch up. The right button erases, and Ctrl picks a colour.")));
    m_color = new ColorButton(Tr::tr("Colour"), Qt::white,
                              [this](const QColor& color) { m_editor->setColor(color.rgb()); });
    auto* mirrors = new QCheckBox(Tr::tr("Mirror"));
    mirrors->setChecked(true);
    m_frame->setAccessibleName(Tr::tr("Frame"));
    m_frame->setToolTip(Tr::tr("Frame"));
    m_frame->setWrapping(true);
    m_frame->setPrefix(Tr::tr("Frame") + u' ');
    m_caption->setAccessibleName(Tr::tr("Abilities"));
    m_caption->setFixedHeight(fontMetrics().lineSpacing() * 3);
    connect(mirrors, &QCheckBox::toggled, m_editor, &PixelEditor::setMirrors);
    connect(m_frame, &QSpinBox::valueChanged, this, &PinBoard::present);

    connect(&m_document, &PinsDocument::changed, this, &PinBoard::showPins);
    connect(&m_document, &PinsDocument::notStored, this,
            [this](const Problem& problem) { m_shell.check(problem); });
    shell.addDocumentView(*this, [this] { return &m_document; });

    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{m_color, mirrors, m_frame})
        row->addWidget(control);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_editor, 3);
    column->addLayout(row);
    column->addWidget(m_caption);
    column->addWidget(m_gallery, 2);
    present();
}

void PinBoard::addButtons(const QList<QAction*>& small, const QList<QAction*>& large)
{
    layout()->addWidget(dockButtons(small));
    for (QAction* action : large)
        layout()->addWidget(actionButton(action));
}

void PinBoard::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_isLoaded, true))
        return;
    for (const Problem& problem : m_document.load())
        emit m_shell.problemFound(problem);
}

QList<Pin> PinBoard::selectedPins() const
{
    QList<Pin> selected;
    for (const int index : m_gallery->selected())
        selected.append(pins()[index]);
    return selected;
}

void PinBoard::hold(const std::optional<Pin>& sprite)
{
    m_held = sprite;
    m_gallery->select({});
    present();
}

void PinBoard::present()
{
    m_frame->setMaximum(m_held ? static_cast<int>(m_held->artwork.frames.size()) : 1);
    m_editor->setImage(m_held ? m_held->artwork.frames[m_frame->value() - 1] : QImage());
    QStringList abilities;
    for (const Property& property : m_held ? m_held->artwork.properties : Properties())
        abilities.append(property.name + u' ' + property.value);
    m_caption->setText(m_held ? m_held->artwork.name + u'\n' + abilities.join(", ")
                              : Tr::tr("Select a sprite to see its abilities and to touch it up."));
}

void PinBoard::showPins()
{
    const bool holdsPin = m_held && !m_held->path.isEmpty();
    m_gallery->showSprites(
        static_cast<int>(pins().size()), [all = pins()](int index) { return all[index]; }, true);
    if (holdsPin) {
        m_held = selectedPins().isEmpty() ? std::nullopt : std::optional(selectedPins().last());
        present();
    }
    m_shell.actions().refresh();
}

void PinBoard::pin(const QList<Pin>& sprites)
{
    QList<Pin> all = pins();
    for (const Pin& sprite : sprites)
        if (std::ranges::none_of(all,
                                 [&](const Pin& pin) { return pin.artwork.frames == sprite.artwork.frames; }))
            all.append(sprite);
    m_document.setPins(Tr::tr("Pin"), all);
}

void PinBoard::unpinSelected()
{
    QList<Pin> kept;
    for (int index = 0; index < pins().size(); ++index)
        if (!m_gallery->selected().contains(index))
            kept.append(pins()[index]);
    hold({});
    m_document.setPins(Tr::tr("Unpin"), kept);
}

void PinBoard::touchUp()
{
    QList<Pin> all = pins();
    const int index =
        m_gallery->selected().isEmpty() ? static_cast<int>(all.size()) : m_gallery->selected().last();
    if (index == all.size())
        all.append({m_held->artwork, m_held->genome});
    all[index].artwork.frames[m_frame->value() - 1] = m_editor->image();
    m_document.setPins(Tr::tr("Pixels"), all);
    m_gallery->select({index});
}

} // namespace tw
