/// The Pixels workspace, where tiles are painted as they lie on the map, and the actions for images.
#include "core/editing/pixels/TilePenTool.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/PixelEditor.h"
#include "widgets/features/Features.h"
#include "widgets/features/pixels/ImageTab.h"
#include "widgets/features/pixels/OtherEditor.h"

namespace tw {
namespace {

/// The tile that was last touched on the map, enlarged. Save and Undo act on its image.
class TileDock : public PixelEditor {
public:
    TileDock(OpenImages& images, Workspace& workspace)
        : PixelEditor(images.shell(), Tr::tr("Tile"), false), m_images(images), m_shell(images.shell()),
          m_tool(m_shell.pen(), [this](const TileInstance& tile, bool paints) { return open(tile, paints); })
    {
        m_caption->setAccessibleName(Tr::tr("Image of the tile"));
        m_caption->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        m_caption->setMargin(4);
        toolBar().addWidget(m_caption);
        setShowsOneFrame(true);
        m_shell.addDocumentView(workspace, [this] { return m_image.data(); });
        connect(&m_shell, &Shell::workspaceChanged, this, [this, &workspace] {
            if (m_shell.isShowing(workspace))
                m_shell.lendTool({&m_tool,
                                  Tr::tr("Zoom in and paint on any tile: all its copies follow. The right "
                                         "button erases, and Ctrl picks a colour."),
                                  true});
        });
        connect(&m_shell, &Shell::editorChanged, this, [this] { hold(nullptr); });
        connect(&m_shell, &Shell::mapChanged, this, [this] {
            if (m_image && !m_shell.editor()->document().linkedFiles().contains(m_path))
                hold(nullptr);
        });
        connect(m_shell.store().get(), &DocumentStore::stateChanged, this, &TileDock::showCaption);
        showCaption();
    }

private:
    Result<Drawing*> open(const TileInstance& tile, bool paints)
    {
        m_path = TileArt::pictureOf(tile.tile).path;
        if (m_path.isEmpty())
            return Problem{
                {}, Tr::tr("This tile's image lies inside the map. Use Save Tileset As to give it a file.")};
        const Result<OpenImages::Shared> image = m_images.open(m_path);
        if (!image)
            return Problem{{}, image.problem().text()};
        hold(image->get());
        canvas().setFrames(FrameLayout::of(*tile.tile.owner));
        canvas().showFrame(tile.art.part);
        if (const std::optional<Problem> problem = m_image->whyReadOnly(); problem && paints)
            return Problem{{}, Problem{m_image->title(), problem->cause}.text()};
        return &m_image->drawing();
    }

    void hold(ImageDocument* image)
    {
        m_image = image;
        canvas().setDrawing(image ? &image->drawing() : nullptr);
        showCaption();
        m_shell.actions().refresh();
    }

    void showCaption()
    {
        m_caption->setWordWrap(!m_image);
        m_caption->setText(!m_image ? Tr::tr("The tile that you paint on shows here, enlarged. Ctrl+click "
                                             "shows one without painting.")
                           : m_image->isModified() ? compose(Tr::tr("%1 (unsaved)"), m_image->title())
                                                   : m_image->title());
    }

    OpenImages& m_images;
    Shell& m_shell;
    TilePenTool m_tool;
    QPointer<ImageDocument> m_image;
    /// As the map spells it.
    QString m_path;
    QLabel* m_caption = hintLabel();
};

void addPenActions(Shell& shell, Workspace& workspace)
{
    using Tool = PenOptions::Tool;
    Pen& pen = shell.pen();
    // In the other workspaces of a map, these keys choose its tools.
    const auto isInUse = [&shell, &workspace] {
        return shell.isShowing(workspace) || (shell.pen().isInUse() && !shell.hasMap()());
    };
    const auto tool = [&](Tool which, const char* id, const QString& text, const char* key, const char* icon,
                          const QString& hint = {}) {
        return Action{id,   text,    [&pen, which] { pen.set(&PenOptions::tool, which); },  key,
                      icon, isInUse, [&pen, which] { return pen.options().tool == which; }, hint};
    };
    const auto mirror = [&](bool PenOptions::*option, const char* id, const QString& text, const char* icon) {
        return Action{id,
                      text,
                      [&pen, option] { pen.set(option, !(pen.options().*option)); },
                      {},
                      icon,
                      isInUse,
                      [&pen, option] { return pen.options().*option; }};
    };
    shell.actions().add(
        Menu::Tools,
        {tool(Tool::Pencil, "pencil", Tr::tr("Pencil"), "B", "pencil"),
         tool(Tool::Eraser, "erase-pixels", Tr::tr("Erase Pixels"), "E", "eraser"),
         tool(Tool::Fill, "fill-pixels", Tr::tr("Fill Pixels"), "F", "paint-bucket",
              Tr::tr("It stays within the tile or frame.")),
         tool(Tool::Line, "line", Tr::tr("Line"), "L", "slash-lg"),
         tool(Tool::Picker, "pick-colour", Tr::tr("Pick Colour"), "I", "eyedropper"),
         tool(Tool::Select, "select-pixels", Tr::tr("Select Pixels"), "R", "plus-square-dotted",
              Tr::tr("Drag on the enlarged picture, and drag the selection to move it. On the map it chooses "
                     "a tile.")),
         mirror(&PenOptions::mirrorsAcross, "mirror-pen-left-and-right", Tr::tr("Mirror Pen Left and Right"),
                "symmetry-vertical"),
         mirror(&PenOptions::mirrorsDown, "mirror-pen-top-and-bottom", Tr::tr("Mirror Pen Top and Bottom"),
                "symmetry-horizontal")},
        Tr::tr("Pixels"));
    QObject::connect(
        &pen, &Pen::changed, &shell, [&shell] { shell.actions().refresh(); }, Qt::QueuedConnection);
}

void newImage(OpenImages& images)
{
    Shell& shell = images.shell();
    const QSize usual = shell.editor() ? shell.editor()->map().tileSize : QSize(32, 32);
    FormDialog dialog(shell, Tr::tr("New Image"), Tr::tr("Create"));
    QSpinBox* width = spinBox(1, 8192, usual.width(), " px");
    QSpinBox* height = spinBox(1, 8192, usual.height(), " px");
    dialog.form().addRow(Tr::tr("Width"), width);
    dialog.form().addRow(Tr::tr("Height"), height);
    if (dialog.exec() != QDialog::Accepted)
        return;
    QImage pixels(width->value(), height->value(), QImage::Format_ARGB32);
    pixels.fill(0U);
    showImageTab(shell, images.add({}, {}, {pixels}));
}

Status restoreImage(OpenImages& images, const UnsavedWork& work)
{
    // Its file may be gone.
    const Result<OpenImages::Shared> onDisk = images.open(work.file.path);
    const OpenImages::Shared image = onDisk ? *onDisk : images.add({}, {}, {});
    Status recovered = image->recover(work);
    if (recovered)
        showImageTab(images.shell(), image);
    else if (!onDisk)
        image->close();
    return recovered;
}

void addImageActions(OpenImages& images)
{
    Shell& shell = images.shell();
    const auto edit = [&images, &shell](const QString& path, const QRect& frame) {
        if (const Result<OpenImages::Shared> image = images.open(path))
            showImageTab(shell, *image, frame);
        else
            shell.reportUnopened(image.problem());
    };
    QObject::connect(&shell, &Shell::pixelsWanted, &images, edit);
    QObject::connect(&images, &OpenImages::tabWanted, &shell,
                     [&shell](const OpenImages::Shared& image) { showImageTab(shell, image); });
    shell.addRestorer(
        {ImageDocument::kind, [&images](const UnsavedWork& work) { return restoreImage(images, work); }});
    const auto choose = [&shell, edit] {
        if (const QString path =
                askWhatToOpen(shell, Tr::tr("Edit Image"), fileFilter(Tr::tr("Images"), pictureExtensions()));
            !path.isEmpty())
            edit(path, {});
    };
    shell.actions().add(
        Menu::Tools,
        {{.id = "new-image",
          .text = Tr::tr("New Image…"),
          .run = [&images] { newImage(images); },
          .icon = "plus-lg"},
         {.id = "edit-image", .text = Tr::tr("Edit Image…"), .run = choose},
         {.id = "open-in-another-editor",
          .text = Tr::tr("Open in Another Editor"),
          .run = [&shell] { openInOtherEditor(shell, *shell.currentDocument()); },
          .icon = "box-arrow-up",
          .isEnabled = [&shell] { return qobject_cast<ImageDocument*>(shell.currentDocument()) != nullptr; },
          .needs = Tr::tr("Click a tile in the Pixels workspace first.")},
         {.id = "choose-other-editor",
          .text = Tr::tr("Choose Other Editor…"),
          .run = [&shell] { chooseOtherEditor(shell); }}},
        Tr::tr("Pixels"));
}

} // namespace

void installPixels(Shell& shell)
{
    Workspace& workspace = shell.addMapWorkspace("pixels", Tr::tr("Pixels"));
    addPenActions(shell, workspace);
    auto& images = *new OpenImages(shell);
    addImageActions(images);
    workspace.addDock(makeDock("tile", Tr::tr("Tile"), new TileDock(images, workspace)),
                      Qt::RightDockWidgetArea, 7, 340);
    workspace.addDock(shell.paintWorkspace().shareDock("layers"), Qt::RightDockWidgetArea, 3, 340);
    QToolBar& bar = workspace.toolBar();
    for (const char* id : {"save", "undo", "redo"})
        bar.addAction(shell.actions().withId(id));
    bar.addSeparator();
    addPenControls(shell, bar);
    const QList<QAction*> labelled{shell.actions().withId("new-image"),
                                   shell.actions().withId("open-in-another-editor")};
    bar.addActions(labelled);
    labelButtons(bar, labelled);
}

} // namespace tw
