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
    : m_shell(shell), m_folder(lenderFolder() + "/pinned")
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
    Problems problems;
    m_pins = readPins(m_folder, problems);
    setPins(m_pins);
    m_history.clear();
    for (const Problem& problem : std::as_const(problems))
        emit m_shell.problemFound(problem);
}

QList<Pin> PinBoard::selectedPins() const
{
    QList<Pin> pins;
    for (const int index : m_gallery->selected())
        pins.append(m_pins[index]);
    return pins;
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

void PinBoard::setPins(QList<Pin> pins)
{
    QMap<QString, QList<QImage>> stored;
    for (const Pin& old : std::as_const(m_pins))
        stored[old.path] = old.artwork.frames;
    for (Pin& pin : pins)
        if (stored.take(pin.path) != pin.artwork.frames)
            m_shell.check(storePin(pin, m_folder));
    for (const QString& path : stored.keys())
        QFile::remove(path);
    m_history.append(std::exchange(m_pins, pins));
    m_gallery->showSprites(
        static_cast<int>(m_pins.size()), [this](int index) { return m_pins[index]; }, true);
    m_shell.actions().refresh();
}

void PinBoard::pin(const QList<Pin>& sprites)
{
    QList<Pin> pins = m_pins;
    for (const Pin& sprite : sprites)
        if (std::ranges::none_of(pins,
                                 [&](const Pin& pin) { return pin.artwork.frames == sprite.artwork.frames; }))
            pins.append(sprite);
    setPins(pins);
}

void PinBoard::unpinSelected()
{
    QList<Pin> kept;
    for (int index = 0; index < m_pins.size(); ++index)
        if (!m_gallery->selected().contains(index))
            kept.append(m_pins[index]);
    hold({});
    setPins(kept);
}

void PinBoard::touchUp()
{
    QList<Pin> pins = m_pins;
    const int index =
        m_gallery->selected().isEmpty() ? static_cast<int>(pins.size()) : m_gallery->selected().last();
    if (index == pins.size())
        pins.append({m_held->artwork, m_held->genome});
    pins[index].artwork.frames[m_frame->value() - 1] = m_editor->image();
    setPins(pins);
    m_gallery->select({index});
}

void PinBoard::undo()
{
    setPins(m_history.takeLast());
    m_history.removeLast();
    m_held = selectedPins().isEmpty() ? std::nullopt : std::optional(selectedPins().last());
    present();
}

} // namespace tw
