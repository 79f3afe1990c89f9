#include "widgets/shell/Session.h"

#include "core/editing/pixels/ImageDocument.h"
#include "core/vfs/Paths.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>

namespace tw {
namespace {

QString sessionKeyOf(const QString& projectPath)
{
    return "sessions/" +
           (projectPath.isEmpty()
                ? QString("last")
                : QString::fromLatin1(
                      QCryptographicHash::hash(projectPath.toUtf8(), QCryptographicHash::Sha1).toHex()));
}

/// Each of the first ones may switch a later one.
QStringList rememberedSwitches()
{
    return {"snap-objects-to-fine-grid",
            "snap-objects-to-grid",
            "snap-objects-to-pixels",
            "random-mode",
            "round-brush",
            "shape-fill-draws-ellipses",
            "automap-while-drawing"};
}

QJsonObject viewOf(MapCanvas& canvas)
{
    constexpr std::size_t mostKept = 1000;
    const MapEditor& editor = canvas.editor();
    const auto arrayOf = [](const QList<int>& ids) {
        QJsonArray array;
        std::ranges::copy(ids.mid(0, mostKept), std::back_inserter(array));
        return array;
    };
    QJsonArray cells;
    for (const CellRegion::Run run : editor.selectedCells().runs())
        if (editor.selectedCells().runs().size() <= mostKept)
            cells.append(QJsonArray{run.y, run.left, run.right});
    const QPointF centre = canvas.visibleArea().center();
    return {{"zoom", canvas.zoom()},
            {"x", centre.x()},
            {"y", centre.y()},
            {"layer", editor.currentLayer() ? editor.currentLayer()->id : 0},
            {"layers", arrayOf(editor.selectedLayers())},
            {"objects", arrayOf(editor.selectedObjects())},
            {"cells", cells}};
}

/// The map may have changed meanwhile.
void restoreView(MapCanvas& canvas, const QJsonObject& view)
{
    MapEditor& editor = canvas.editor();
    QList<LayerId> layers;
    for (const QJsonValue id : view["layers"].toArray())
        if (editor.map().layer(id.toInt()))
            layers.append(id.toInt());
    editor.selectLayers(view["layer"].toInt(), layers);
    QList<ObjectId> objects;
    for (const QJsonValue id : view["objects"].toArray())
        if (editor.map().object(id.toInt()))
            objects.append(id.toInt());
    editor.selectObjects(objects);
    std::vector<CellRegion::Run> runs;
    for (const QJsonValue run : view["cells"].toArray())
        if (run[1].toInt() < run[2].toInt())
            runs.push_back({run[0].toInt(), run[1].toInt(), run[2].toInt()});
    editor.selectCells(CellRegion(std::move(runs)).intersected(editor.map().usedArea()));
    // Once the window has given it its size.
    QTimer::singleShot(0, &canvas, [&canvas, view] {
        canvas.setZoom(view["zoom"].toDouble(1));
        canvas.centreOn({view["x"].toDouble(), view["y"].toDouble()});
    });
}

} // namespace

void saveSession(Shell& shell)
{
    const DocumentTabs& tabs = shell.tabs();
    std::map<QString, QJsonArray> tabsByProject{{{}, {}}, {shell.project().path, {}}};
    for (int index = 0; index < tabs.count(); ++index) {
        const QString path = tabs.documentOf(tabs.widget(index))->path();
        if (path.isEmpty() || extensionOf(path) == Project::extension)
            continue;
        auto* canvas = qobject_cast<MapCanvas*>(tabs.widget(index));
        QJsonObject tab = canvas ? viewOf(*canvas) : QJsonObject();
        tab["file"] = path;
        if (qobject_cast<const ImageDocument*>(tabs.documentOf(tabs.widget(index))))
            tab["pixels"] = true;
        tab["current"] = index == tabs.currentIndex();
        tabsByProject[{}].append(tab);
        if (const QString project = canvas ? canvas->editor().document().projectPath()
                                           : shell.formats().projects().projectOf(path);
            !project.isEmpty())
            tabsByProject[project].append(tab);
    }
    QJsonObject switches;
    for (const QString& id : rememberedSwitches())
        switches[id] = shell.actions().withId(id)->isChecked();
    for (const auto& [project, own] : tabsByProject) {
        const QJsonObject session{{"project", project.isEmpty() ? shell.project().path : project},
                                  {"tabs", own},
                                  {"switches", switches},
                                  {"brush", shell.brush().options().size}};
        shell.settings().setValue(sessionKeyOf(project),
                                  QString::fromUtf8(QJsonDocument(session).toJson(QJsonDocument::Compact)));
    }
}

bool restoreSession(Shell& shell, const QString& projectPath)
{
    const QJsonObject session =
        QJsonDocument::fromJson(shell.settings().value(sessionKeyOf(projectPath)).toString().toUtf8())
            .object();
    QStringList gone;
    const auto isThere = [&](const QString& path) {
        const bool exists = isInArchive(path) || stampOf(path).exists();
        if (!exists) {
            gone.append(fileNameOf(path));
            emit shell.problemFound({path, Tr::tr("was open last time, but is gone")});
        }
        return exists;
    };
    if (const QString path = session["project"].toString();
        projectPath.isEmpty() && !path.isEmpty() && isThere(path))
        if (const Result<Project> project = Project::open(path); shell.check(project))
            shell.setProject(*project);
    QPointer<QWidget> current;
    for (const QJsonValue tab : session["tabs"].toArray()) {
        const QString path = tab["file"].toString();
        if (shell.tabOf(path) || !isThere(path))
            continue;
        if (tab["pixels"].toBool())
            emit shell.pixelsWanted(path, {});
        else
            shell.openFile(path);
        if (auto* canvas = qobject_cast<MapCanvas*>(shell.tabOf(path)))
            restoreView(*canvas, tab.toObject());
        current = tab["current"].toBool() ? shell.tabOf(path) : current.get();
    }
    if (current)
        shell.showTab(*current);
    for (const QString& id : rememberedSwitches())
        if (QAction* action = shell.actions().withId(id);
            session["switches"][id].toBool(action->isChecked()) != action->isChecked())
            action->trigger();
    shell.brush().setSize(session["brush"].toInt(1));
    if (!gone.isEmpty())
        shell.notify(compose(Tr::tr("Gone since last time: %1."), gone.join(", ")), true);
    return !session["tabs"].toArray().isEmpty();
}

} // namespace tw
