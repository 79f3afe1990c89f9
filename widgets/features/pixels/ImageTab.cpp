#include "widgets/features/pixels/ImageTab.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/NewTilesetDialog.h"
#include "widgets/dialogs/PixelEditor.h"
#include "widgets/dialogs/Saving.h"

namespace tw {
namespace {

class ImageTab : public PixelEditor {
public:
    ImageTab(Shell& shell, OpenImages::Shared image)
        : PixelEditor(shell, Tr::tr("Image"), true), m_image(std::move(image))
    {
        canvas().setDrawing(&m_image->drawing());
        if (const std::optional<FrameLayout> frames = framesInOpenMaps(shell, m_image->path()))
            canvas().setFrames(*frames);
        else
            addFrameControls(shell);
        toolBar().addAction(shell.actions().withId("open-in-another-editor"));
    }

private:
    /// For an image that no tileset cuts.
    void addFrameControls(Shell& shell)
    {
        const QSize whole = m_image->drawing().image().size();
        const bool isStrip = whole.width() % whole.height() == 0;
        QSpinBox* width = spinBox(1, 1 << 15, isStrip ? whole.height() : whole.width());
        QSpinBox* height = spinBox(1, 1 << 15, whole.height());
        width->setAccessibleName(Tr::tr("Frame width"));
        height->setAccessibleName(Tr::tr("Frame height"));
        toolBar().addWidget(plainLabel(Tr::tr("Frame") + u' '));
        const auto cut = [this, width, height] { canvas().setFrames({{width->value(), height->value()}}); };
        for (QSpinBox* side : {width, height}) {
            side->setToolTip(side->accessibleName());
            side->setKeyboardTracking(false);
            toolBar().addWidget(side);
            connect(side, &QSpinBox::valueChanged, this, cut);
        }
        QAction* repeat = toolBar().addAction(icon("plus-lg"), Tr::tr("Add Frame"), this, [this] {
            const QRect frame = canvas().frame();
            m_image->drawing().replace(Tr::tr("Add Frame"),
                                       withFrameRepeated(m_image->drawing().image(), frame));
            canvas().showFrame(frame.translated(frame.width(), 0));
        });
        connect(&canvas(), &PixelCanvas::frameChanged, repeat, [this, repeat] {
            repeat->setEnabled(canvas().drawing() &&
                               canvas().frame().height() == canvas().drawing()->image().height());
        });
        QAction* use = toolBar().addAction(icon("grid-3x3-gap"), Tr::tr("Use as Tileset…"), this,
                                           [this, &shell] { useAsTileset(shell); });
        labelButtons(toolBar(), {repeat, use});
        cut();
    }

    void useAsTileset(Shell& shell)
    {
        if ((m_image->isModified() || m_image->path().isEmpty()) && !saveDocument(shell, *m_image))
            return;
        const std::optional<TilesetRef> tileset =
            askForNewTileset(shell, shell, m_image->path(), canvas().frame().size());
        if (!tileset)
            return;
        if (!shell.canvases().isEmpty())
            shell.showTab(*shell.canvases().last());
        shell.showWorkspace(shell.paintWorkspace());
        emit shell.tilesetOffered(*tileset);
    }

    OpenImages::Shared m_image;
};

} // namespace

std::optional<FrameLayout> framesInOpenMaps(Shell& shell, const QString& path)
{
    for (const Document* document : shell.store()->documents())
        if (const auto* map = qobject_cast<const MapDocument*>(document); map && !path.isEmpty())
            for (const TilesetRef& ref : map->map().tilesets)
                if (ref.tileset && ref.tileset->picture.path == path)
                    return FrameLayout::of(ref);
    return std::nullopt;
}

void showImageTab(Shell& shell, const OpenImages::Shared& image, const QRect& frame)
{
    auto* tab = dynamic_cast<ImageTab*>(shell.tabs().pageOf(image.get()));
    if (tab)
        shell.showTab(*tab);
    else
        shell.addTab(tab = new ImageTab(shell, image), *image);
    if (!frame.isNull()) {
        tab->canvas().showFrame(frame);
        tab->setShowsOneFrame(true);
    }
    if (const std::optional<Problem> problem = image->whyReadOnly())
        shell.notify(Problem{image->title(), problem->cause}.text(), true);
}

} // namespace tw
