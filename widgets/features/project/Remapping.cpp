/// Offers to renumber the maps when a tileset's image has been rearranged.
#include "core/assets/Preview.h"
#include "core/document/TilesetEdits.h"
#include "core/project/Remap.h"
#include "core/vfs/Paths.h"
#include "widgets/features/project/ProjectParts.h"
#include "widgets/shell/Dialogs.h"
#include "widgets/shell/Parts.h"

#include <QPixmap>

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
            Document& document = canvas->editor().document();
            connect(&document, &Document::linkedFilesChanged, this, &Remapper::notice, Qt::QueuedConnection);
            connect(&document, &Document::stateChanged, this, &Remapper::remember);
            QTimer::singleShot(100, this, &Remapper::remember);
        });
        m_shell.actions().add(
            Menu::Map, {{Tr::tr("Remap Tileset…"),
                         [this] { offer(); },
                         {},
                         {},
                         m_shell.hasMap(),
                         {},
                         Tr::tr("Follows tiles to their new places after a tileset's image has changed.")}});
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

    /// The pixels that the map's ids stand for.
    void remember()
    {
        for (const TilesetRef& ref : sheets())
            if (const Picture& picture = ref.tileset->picture;
                !m_known.contains(picture.path) &&
                ref.tileset->gridOf(ref.sheetSize).width == ref.grid().width)
                m_known[picture.path] = m_shell.pictures().image(picture);
    }

    std::optional<Remap> pending()
    {
        for (const TilesetRef& ref : sheets()) {
            const QImage now = m_shell.pictures().image(ref.tileset->picture);
            const QImage old = m_known.value(ref.tileset->picture.path);
            if (now.isNull() || now.cacheKey() == old.cacheKey())
                continue;
            if (const Remap remap = Remap::find(ref, old, now);
                remap.movedCount() > 0 || ref.tileset->gridOf(now.size()).width != ref.grid().width)
                return remap;
            m_known[ref.tileset->picture.path] = now;
        }
        return std::nullopt;
    }

    void notice()
    {
        if (const std::optional<Remap> remap = pending())
            emit m_shell.problemFound({remap->tileset.tileset->picture.path,
                                       Tr::tr("its tiles have moved; Map > Remap Tileset follows them")});
    }

    void offer()
    {
        const std::optional<Remap> remap = pending();
        if (!remap)
            return m_shell.notify(Tr::tr("No tile has moved in the images of this map's tilesets."));
        Document& document = m_shell.editor()->document();
        const auto change = [&](const QString& path, Content& content) { remap->apply(path, content); };
        const bool isEmbedded = remap->tileset.path.isEmpty();
        QStringList paths = m_changes.files() << remap->tileset.path;
        paths.removeDuplicates();
        const Result<Rewrite> rewrite = isEmbedded ? Rewrite() : m_changes.plan(paths, change);
        if (!rewrite)
            return m_shell.notify(rewrite.problem().text(), true);
        Content after = document.map();
        change({}, after);
        Map shown = std::get<Map>(after);
        for (int i = 0; i < shown.tilesets.size() && !isEmbedded; ++i)
            if (shown.tilesets.at(i).path == remap->tileset.path)
                changeTileset(shown, i, [&](Tileset& tileset) { tileset.setSheetSize(remap->sheetSize); });

        FormDialog dialog(m_shell, Tr::tr("Remap Tileset"), Tr::tr("Remap"));
        dialog.form().addRow(pairOf(remapPicture(m_shell, document.map(), Tr::tr("Now")), "→",
                                    remapPicture(m_shell, shown, Tr::tr("After remapping"))));
        QStringList names;
        for (const QString& path : isEmbedded ? QStringList{document.title()} : rewrite->paths())
            names.append(fileNameOf(path));
        dialog.setNote(compose(Tr::tr("Tiles of \"%1\" that get a new number: %2. Those that are gone, and "
                                      "will be erased: %3.\nThis changes: %4"),
                               remap->tileset.name(), remap->movedCount(),
                               std::ranges::count(remap->newIds, -1), names.join(", ")),
                       false);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const auto adopt = [&](Map& map) {
            map = std::get<Map>(after);
            return Done{};
        };
        if (!m_shell.check(isEmbedded ? document.tryChange(Tr::tr("Remap Tileset"), adopt)
                                      : m_changes.apply(*rewrite)))
            return;
        m_known[remap->tileset.tileset->picture.path] =
            m_shell.pictures().image(remap->tileset.tileset->picture);
        if (isEmbedded)
            document.reloadLinkedFiles();
    }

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
