#include "widgets/features/sprites/PinBoard.h"

#include "core/art/generators/Poses.h"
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
    auto* canvas = new PixelCanvas(Tr::tr("Pixels"), m_pen);
    canvas->setToolTip(
        plainToolTip(Tr::tr("Paint to touch up. The right button erases, and Ctrl picks a colour.")));
    canvas->setShowsOneFrame(true);
    canvas->setFocusPolicy(Qt::TabFocus);
    auto* color = new ColorButton(Tr::tr("Colour"), Qt::white,
                                  [this](const QColor& chosen) { m_pen.take(chosen.rgb()); });
    auto* mirrors = new QCheckBox(Tr::tr("Mirror"));

    m_frame->setAccessibleName(Tr::tr("Frame"));
    m_frame->setToolTip(Tr::tr("Frame"));
    m_frame->setWrapping(true);
    m_frame->setPrefix(Tr::tr("Frame") + u' ');
    m_caption->setAccessibleName(Tr::tr("Abilities"));
    m_caption->setFixedHeight(fontMetrics().lineSpacing() * 3);
    connect(mirrors, &QCheckBox::toggled, this,
            [this](bool isOn) { m_pen.set(&PenOptions::mirrorsAcross, isOn); });
    connect(&m_pen, &Pen::changed, this, [this, color, mirrors] {
        color->setColor(QColor::fromRgba(m_pen.options().color));
        mirrors->setChecked(m_pen.options().mirrorsAcross);
        // It has no buttons to take the pencil again with.
        m_pen.set(&PenOptions::tool, PenOptions::Tool::Pencil);
    });
    connect(m_frame, &QSpinBox::valueChanged, this, [this](int number) {
        for (PixelCanvas* each : std::as_const(m_canvases))
            if (each->frame() != m_areas.value(number - 1))
                each->showFrame(m_areas.value(number - 1));
        showCaption();
    });
    connect(&m_drawing, &Drawing::committed, this, &PinBoard::touchUp);

    connect(&m_document, &PinsDocument::changed, this, &PinBoard::showPins);
    connect(&m_document, &PinsDocument::notStored, this,
            [this](const Problem& problem) { m_shell.check(problem); });
    shell.addDocumentView(*this, [this] { return &m_document; });

    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{color, mirrors, m_frame})
        row->addWidget(control);
    auto* column = new QVBoxLayout(this);
    column->addWidget(canvas, 3);
    column->addLayout(row);
    column->addWidget(m_caption);
    column->addWidget(m_gallery, 2);
    showAlsoIn(*canvas);
}

void PinBoard::showAlsoIn(PixelCanvas& canvas)
{
    m_canvases.append(&canvas);
    present();
    connect(&canvas, &PixelCanvas::frameChanged, this, [this, &canvas] {
        if (const qsizetype index = m_areas.indexOf(canvas.frame()); index >= 0)
            m_frame->setValue(static_cast<int>(index) + 1);
    });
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
    if (sprite && (!m_held || m_held->artwork.clips.isEmpty() != sprite->artwork.clips.isEmpty()))
        m_pen.set(&PenOptions::mirrorsAcross, sprite->artwork.clips.isEmpty());
    m_held = sprite;
    m_gallery->select({});
    present();
}

void PinBoard::present()
{
    const Artwork artwork = m_held ? m_held->artwork : Artwork();
    const auto count = static_cast<int>(artwork.frames.size());
    const int columns = std::min(count, sprite::framesOfAllPoses);
    FrameLayout layout;
    for (const QImage& frame : artwork.frames)
        layout.size = layout.size.expandedTo(frame.size());
    QImage sheet =
        count == 0 ? QImage()
                   : QImage(columns * layout.size.width(),
                            (count + columns - 1) / columns * layout.size.height(), QImage::Format_ARGB32);
    sheet.fill(0U);
    QList<QRect> areas;
    for (int i = 0; i < count; ++i) {
        areas.append(
            {QPoint(i % columns * layout.size.width(), i / columns * layout.size.height()), layout.size});
        putIntoSheet(artwork.frames[i].convertToFormat(sheet.format()), sheet, areas.last());
    }
    for (const Artwork::Clip& clip : artwork.clips)
        layout.animations.append(areas.mid(clip.first, clip.count));
    // Meanwhile the canvases' frames do not set the number.
    m_areas.clear();
    const QSignalBlocker blocker(m_frame);
    m_frame->setMaximum(std::max(1, count));
    m_drawing.reset(sheet);
    for (PixelCanvas* canvas : std::as_const(m_canvases)) {
        canvas->setDrawing(count == 0 ? nullptr : &m_drawing);
        canvas->setFrames(layout);
        canvas->showFrame(areas.value(m_frame->value() - 1));
    }
    m_areas = areas;
    showCaption();
}

void PinBoard::showCaption()
{
    if (!m_held)
        return m_caption->setText(Tr::tr("Select a sprite to see its abilities and to touch it up."));
    QString title = m_held->artwork.name;
    for (const Artwork::Clip& clip : std::as_const(m_held->artwork.clips))
        if (m_frame->value() > clip.first && m_frame->value() <= clip.first + clip.count)
            title += ", " + clip.name;
    QStringList abilities;
    for (const Property& property : std::as_const(m_held->artwork.properties))
        abilities.append(property.name + u' ' + property.value);
    m_caption->setText(title + u'\n' +
                       (m_held->artwork.className == "start" ? Tr::tr("Placed on a map, it is the player.")
                                                             : abilities.join(", ")));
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

void PinBoard::touchUp(const QString& stepName)
{
    QList<Pin> all = pins();
    const int index =
        m_gallery->selected().isEmpty() ? static_cast<int>(all.size()) : m_gallery->selected().last();
    if (index == all.size())
        all.append({m_held->artwork, m_held->genome});
    for (qsizetype frame = 0; frame < m_areas.size(); ++frame)
        all[index].artwork.frames[frame] = m_drawing.image().copy(m_areas[frame]);
    m_document.setPins(stepName, all);
    m_gallery->select({index});
}

} // namespace tw
