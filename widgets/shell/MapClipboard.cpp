#include "widgets/shell/MapClipboard.h"

#include "core/editing/edits/PropertyRows.h"
#include "core/editing/tools/Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tw {
namespace {

QString mimeTypeOf(ClipKind kind)
{
    constexpr std::array types{"text/tmx", "application/x-tilewright-layers",
                               "application/x-tilewright-properties"};
    return types[static_cast<std::size_t>(kind)];
}

} // namespace

bool copyToClipboard(Shell& shell, const std::optional<Map>& clip, ClipKind kind)
{
    const Result<QByteArray> bytes = clip ? clipToTmx(shell.formats(), *clip)
                                          : Problem{{}, Tr::tr("The selection holds nothing on this layer.")};
    if (!bytes)
        return shell.check(bytes.problem());
    auto* data = new QMimeData;
    data->setData(mimeTypeOf(kind), *bytes);
    if (kind == ClipKind::Properties)
        data->setText(clip->properties.front().value);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

bool clipboardHolds(ClipKind kind)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(mimeTypeOf(kind));
}

Result<Map> clipOnClipboard(const Shell& shell, ClipKind kind)
{
    if (!clipboardHolds(kind))
        return Problem{{},
                       kind == ClipKind::Properties
                           ? Tr::tr("The clipboard holds no properties. Click the map to paste there.")
                           : Tr::tr("The clipboard holds no tiles or objects.")};
    return clipFromTmx(shell.formats(), QGuiApplication::clipboard()->mimeData()->data(mimeTypeOf(kind)));
}

void pasteProperties(Shell& shell)
{
    const Result<Map> clip = clipOnClipboard(shell, ClipKind::Properties);
    if (!shell.check(clip) || clip->properties.empty() || !shell.inspection().editor())
        return;
    MapEditor& editor = *shell.inspection().editor();
    const QString name = clip->properties.front().name;
    const bool replaces = findProperty(propertiesOf(editor.map(), editor.inspected()), name) != nullptr;
    const QList<PropertyOwner> owners = editor.owners();
    if (shell.check(editor.document().tryChange(
            Tr::tr("Paste"), [&](Map& map) { return putPropertyRows(map, owners, clip->properties); })))
        shell.notify(clip->properties.size() > 1
                         ? Tr::tr("Pasted %n properties.", nullptr, std::ssize(clip->properties))
                         : compose(replaces ? Tr::tr("Pasted the property \"%1\" over the one of that name.")
                                            : Tr::tr("Pasted the property \"%1\"."),
                                   name));
}

void pasteIntoMap(Shell& shell, bool inPlace)
{
    if (clipboardHolds(ClipKind::Properties)) {
        pasteProperties(shell);
        return;
    }
    MapEditor& editor = *shell.editor();
    const ClipKind kind = clipboardHolds(ClipKind::Layers) ? ClipKind::Layers : ClipKind::Selection;
    const Result<Map> clip = clipOnClipboard(shell, kind);
    if (!shell.check(clip))
        return;
    if (kind == ClipKind::Layers) {
        shell.check(pasteLayers(editor, *clip));
        return;
    }

    const std::optional<Pointer> pointer = shell.canvas()->pointer();
    const QPointF point = pointer ? pointer->position : shell.canvas()->visibleArea().center();
    if (!shell.check(paste(editor, *clip, inPlace ? std::nullopt : std::optional(point))))
        return;
    if (!inPlace && holdsTiles(*clip)) {
        // A selection would confine the painting.
        editor.selectCells({});
        emit shell.stampWanted();
        shell.notify(Tr::tr("The copied tiles are now the stamp. Click to place them."));
    }
}

} // namespace tw
