#include "widgets/features/sight/SightState.h"

#include "core/editing/edits/ObjectEdits.h"

namespace tw {

SightState::SightState(Shell& shell, Workspace& workspace)
    : QObject(&workspace), m_shell(shell), m_workspace(workspace)
{
    for (const auto signal : {&Shell::editorChanged, &Shell::workspaceChanged})
        connect(&shell, signal, this, [this] {
            loadSheet();
            analyse();
            emit changed();
        });
    connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
        if (changes.mapSettings || changes.tilesets)
            loadSheet();
        analyse();
    });
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        connect(&canvas->editor(), &QObject::destroyed, this,
                [this](QObject* editor) { m_views.erase(editor); });
    });
}

void SightState::loadSheet()
{
    if (!isActive())
        return;
    const Result<QImage> sheet = fogSheetOf(m_shell.editor()->map(), m_shell.pictures());
    m_sheet = sheet ? *sheet : classicFogSheet();
    m_sheetProblems = sheet ? Problems() : Problems{sheet.problem()};
}

void SightState::analyse()
{
    if (!isActive()) {
        m_job.cancel();
        return;
    }
    using Answer = std::pair<std::shared_ptr<const Visibility>, QString>;
    m_job.start(
        [last = view().visibility, map = m_shell.editor()->map(), shared = m_shell.pictures(),
         trails = view().trails](const Cancel& cancel) {
            auto visibility = last ? std::make_shared<Visibility>(*last) : std::make_shared<Visibility>();
            PictureCache pictures = shared;
            const Status status = visibility->update(map, pictures, trails, cancel);
            return status ? Answer{visibility, {}} : Answer{nullptr, status.problem().cause};
        },
        [this](const Answer& answer) {
            std::tie(view().visibility, view().failure) = answer;
            emit changed();
        });
}

QString SightState::team()
{
    const QStringList teams = visibility() ? visibility()->teams() : QStringList();
    return teams.contains(view().team) ? view().team : teams.value(0);
}

void SightState::setOption(const QString& name, const QVariant& value)
{
    m_shell.settings().setValue("sight/" + name, value);
    emit changed();
}

Problems SightState::problems()
{
    return visibility() ? m_sheetProblems + visibility()->problems() : Problems();
}

bool SightState::walkSelection(Cell step)
{
    MapEditor& editor = *m_shell.editor();
    const std::shared_ptr<const Visibility> known = view().visibility;
    if (!known)
        return false;
    // From the map itself, since the survey may be a step behind the keys.
    std::vector<Viewer> viewers = Actors::of(editor.map(), m_shell.pictures()).viewers;
    std::erase_if(viewers,
                  [&](const Viewer& viewer) { return !editor.selectedObjects().contains(viewer.id); });
    const BitGrid& walls = known->meaningGrid().blocksMove();
    editor.document().change(Tr::tr("Walk"), [&](Map& map) {
        for (const Viewer& viewer : viewers) {
            if (walls.isSolid(viewer.cell + step) && !walls.isSolid(viewer.cell))
                continue;
            view().trails[viewer.id].push_back(viewer.cell);
            moveObjects(map, {viewer.id}, editor.geometry().projection().objectShift(step));
            if (!viewer.cone.isFull())
                putProperty(map.object(viewer.id)->properties, {"facing", "float",
                                                                toText(step.y != 0  ? 90 * step.y
                                                                       : step.x > 0 ? 0
                                                                                    : 180)});
        }
    });
    return !viewers.empty();
}

} // namespace tw
