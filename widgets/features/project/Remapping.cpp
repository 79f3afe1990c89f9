#include "widgets/features/project/Remapping.h"

#include "core/archives/Preview.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/project/Remap.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/project/FileChanges.h"

#include <QCheckBox>
#include <QPixmap>
#include <QPushButton>

namespace tw {
namespace {

QLabel* remapPicture(const Shell& shell, const Map& map, const QString& name)
{
    auto* label = new QLabel;
    label->setAccessibleName(name);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumSize(340, 260);
    label->setPixmap(
        QPixmap::fromImage(pictureOfMap(shell.formats(), map, 680).scaled(340, 340, Qt::KeepAspectRatio)));
    return label;
}

class Remapper : public QObject {
public:
    explicit Remapper(FileChanges& changes) : QObject(&changes), m_changes(changes), m_shell(changes.shell())
    {
        connect(&m_shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            MapDocument& document = canvas->editor().document();
            connect(&document, &MapDocument::linkedFilesChanged, this, &Remapper::notice,
                    Qt::QueuedConnection);
            connect(&document, &MapDocument::stateChanged, this, &Remapper::remember);
            QTimer::singleShot(100, this, &Remapper::remember);
        });
        m_shell.actions().add(
            Menu::Map,
            {{.id = "remap-tileset",
              .text = Tr::tr("Remap Tileset…"),
              .run = [this] { offer(); },
              .isEnabled = m_shell.hasMap(),
              .hint = Tr::tr("Follows tiles to their new places after a tileset's image has changed.")}});
    }

private:
    QList<TilesetRef> sheets() const
    {
        QList<TilesetRef> refs = m_shell.editor() ? m_shell.editor()->map().tilesets : QList<TilesetRef>();
        refs.removeIf([](const TilesetRef& ref) {
            return !ref.tileset || ref.tileset->picture.path.isEmpty() || !ref.sheetSize.isValid();
        });
        return refs;
    }

    /// A remap, or taking one back, changes what the ids stand for, and the record with it.
    static QString keyOf(const TilesetRef& ref)
    {
        return compose("%1 %2 %3", ref.tileset->picture.path, RemapRecord::of(*ref.tileset).to,
                       ref.grid().width);
    }

    /// The pixels that the map's ids stand for.
    void remember()
    {
        for (const TilesetRef& ref : sheets())
            if (!m_known.contains(keyOf(ref)) && ref.tileset->gridOf(ref.sheetSize).width == ref.grid().width)
                m_known[keyOf(ref)] = m_shell.pictures().image(ref.tileset->picture);
    }

    RemapImages imagesOf(const TilesetRef& ref) const
    {
        const Picture& picture = ref.tileset->picture;
        return {picture.path, m_shell.pictures().image(picture), m_known.value(keyOf(ref))};
    }

    static bool haveTilesMoved(const TilesetRef& ref, const RemapImages& images)
    {
        const Result<Remap> remap = Remap::find(ref, images);
        return !remap || remap->moves.movedCount() > 0 ||
               ref.tileset->gridOf(images.now.size()).width != ref.grid().width;
    }

    /// An image that has changed while a map of it was open.
    std::optional<RemapImages> seenChange()
    {
        for (const TilesetRef& ref : sheets()) {
            const RemapImages images = imagesOf(ref);
            if (images.now.isNull() || images.now.cacheKey() == images.old.cacheKey())
                continue;
            if (haveTilesMoved(ref, images))
                return images;
            m_known[keyOf(ref)] = images.now;
        }
        return std::nullopt;
    }

    /// Or else one that git knows otherwise, or whose old version the user has.
    std::optional<RemapImages> anyChange()
    {
        if (std::optional<RemapImages> seen = seenChange())
            return seen;
        for (const TilesetRef& ref : sheets()) {
            RemapImages images = imagesOf(ref);
            images.old = {};
            if (!images.now.isNull() && haveTilesMoved(ref, images))
                return images;
        }
        if (sheets().isEmpty() ||
            ask(m_shell, Tr::tr("No tile has moved in the images of this map's tilesets."),
                Tr::tr("If one changed before the map was opened, choose its old version."),
                {Tr::tr("Choose Old Image…"), Tr::tr("Close")}) != 0)
            return std::nullopt;
        const std::optional<QImage> old = askForOldImage();
        if (!old)
            return std::nullopt;
        std::optional<RemapImages> best;
        int mostShared = 0;
        for (const TilesetRef& ref : sheets()) {
            const QImage now = imagesOf(ref).now;
            const int shared =
                TileSheet::whole(*ref.tileset, *old).sharedWith(TileSheet::whole(*ref.tileset, now));
            if (shared > mostShared) {
                mostShared = shared;
                best = {ref.tileset->picture.path, now, *old};
            }
        }
        if (!best)
            m_shell.notify(Tr::tr("None of this map's tilesets has the tiles of that image."), true);
        return best;
    }

    std::optional<QImage> askForOldImage()
    {
        const QString path = askWhatToOpen(m_shell, Tr::tr("Choose the Image as It Was"),
                                           fileFilter(Tr::tr("Images"), pictureExtensions()));
        if (path.isEmpty())
            return std::nullopt;
        const Result<QImage> image = readPicture(m_shell.formats().locations(), {path});
        return m_shell.check(image) ? std::optional(*image) : std::nullopt;
    }

    void notice()
    {
        if (const std::optional<RemapImages> images = seenChange())
            emit m_shell.problemFound(
                {images->path, Tr::tr("its tiles have moved; Map > Remap Tileset follows them")});
    }

    void offer()
    {
        std::optional<RemapImages> images = anyChange();
        while (images && offerWith(*images) == anotherImage)
            if (const std::optional<QImage> old = askForOldImage())
                images->old = *old;
    }

    /// Returns the dialog's result.
    int offerWith(const RemapImages& images)
    {
        QStringList files;
        for (const TilesetRef& ref : sheets())
            if (!ref.path.isEmpty())
                files.append(ref.path);
        QList<MapDocument*> untitled;
        for (const MapCanvas* canvas : m_shell.canvases()) {
            MapDocument& document = canvas->editor().document();
            if (m_shell.formats().isNative(document.path()) && !isInArchive(document.path()))
                files.append(document.path());
            else
                untitled.append(&document);
        }
        Result<RemapPlan> plan = waitWithProgress(m_shell, Tr::tr("Reading files"), [&](Progress& progress) {
            return planRemap(m_shell.formats(), files, images, progress);
        });
        if (!m_shell.check(plan))
            return QDialog::Rejected;
        QList<Map> untitledMaps;
        for (const MapDocument* document : std::as_const(untitled)) {
            Content content = document->map();
            if (!m_shell.check(plan->include(m_shell.formats(), images, document->title(), content)))
                return QDialog::Rejected;
            untitledMaps.append(std::get<Map>(content));
        }
        const int answer = confirm(*plan, images);
        if (answer != QDialog::Accepted || !m_shell.check(m_changes.apply(plan->rewrite)))
            return answer;
        for (qsizetype i = 0; i < untitled.size(); ++i) {
            // First, so that what the remap wrote to the tilesets does not count as this map's edit.
            untitled[i]->reloadLinkedFiles();
            m_shell.check(untitled[i]->tryChange(Tr::tr("Remap Tileset"), [&](Map& map) {
                map = untitledMaps[i];
                return Done{};
            }));
        }
        return answer;
    }

    int confirm(const RemapPlan& plan, const RemapImages& images)
    {
        const Map& now = m_shell.editor()->map();
        Content after = now;
        m_shell.check(RemapPlan(plan).include(m_shell.formats(), images, {}, after));
        Map& shown = std::get<Map>(after);
        for (int i = 0; i < shown.tilesets.size(); ++i)
            if (const auto& own = shown.tilesets.at(i).tileset; own && own->picture.path == images.path)
                changeTileset(shown, i, [&](Tileset& tileset) { tileset.setSheetSize(images.now.size()); });

        FormDialog dialog(m_shell, Tr::tr("Remap Tileset"), Tr::tr("Remap"));
        dialog.form().addRow(pairOf(remapPicture(m_shell, now, Tr::tr("Now")), "→",
                                    remapPicture(m_shell, shown, Tr::tr("After remapping"))));
        auto* choosesOld = new QPushButton(Tr::tr("Choose Old Image…"));
        choosesOld->setAutoDefault(false);
        connect(choosesOld, &QPushButton::clicked, &dialog, [&dialog] { dialog.done(anotherImage); });
        dialog.form().addRow(choosesOld);
        QStringList names;
        for (const QString& path : plan.rewrite.paths())
            names.append(fileNameOf(path));
        QStringList lines = plan.summary();
        if (!names.isEmpty())
            lines.append(compose(Tr::tr("This changes: %1"), names.join(", ")));
        if (!plan.erased.isEmpty()) {
            lines.append(plan.losses());
            auto* erases = new QCheckBox(Tr::tr("Erase the tiles that are gone"));
            dialog.form().addRow(erases);
            connect(erases, &QCheckBox::toggled, &dialog,
                    [&dialog, lines](bool isTicked) { dialog.setNote(lines.join(u'\n'), !isTicked); });
        }
        dialog.setNote(lines.join(u'\n'), !plan.erased.isEmpty());
        return dialog.exec();
    }

    static constexpr int anotherImage = QDialog::Accepted + 1;

    FileChanges& m_changes;
    Shell& m_shell;
    QHash<QString, QImage> m_known;
};

} // namespace

void installRemapping(FileChanges& changes)
{
    new Remapper(changes);
}

} // namespace tw
