#include "widgets/features/sight/SightState.h"

#include "core/editing/edits/ObjectEdits.h"
#include "widgets/shell/Analysis.h"

namespace tw {

namespace {

Previews previewsFor(const SightState::View& view, const Level& level)
{
    Previews previews = view.previews;
    const CellSpace& space = level.meaningGrid().space();
    std::optional<sight::Point> point = view.pointer;
    if (const std::optional<Cell> likely = point ? std::nullopt : likelyStartOf(level))
        point = space.centreOf(*likely);
    if (point && view.followsPointer != false) {
        previews.following = {{Previews::id, space.cellAt(*point)}, {Previews::id, *point}};
        previews.alwaysFollows = view.followsPointer.has_value();
    }
    return previews;
}

} // namespace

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
        m_shell.analysis().withdraw(*this);
        return;
    }
    m_shell.analysis().request(
        *this,
        [this, asked = view()](const Analysis::Snapshot& snapshot, PictureCache& pictures,
                               const Cancel& cancel) -> std::function<void()> {
            std::shared_ptr<Visibility> visibility;
            Status status = Problem{{}, snapshot.failure};
            if (snapshot.level) {
                visibility = asked.visibility ? std::make_shared<Visibility>(*asked.visibility)
                                              : std::make_shared<Visibility>();
                status = visibility->follow(snapshot.level->meaningGrid(), pictures,
                                            previewsFor(asked, *snapshot.level), cancel);
            }
            return [this, visibility, status] {
                view().visibility = status ? visibility : nullptr;
                view().failure = status ? QString() : status.problem().cause;
                emit changed();
            };
        });
}

bool SightState::followsPointer()
{
    const Visibility* known = visibility();
    return view().followsPointer.value_or(known && !known->hasOwnActors());
}

void SightState::followPointer(QPointF position)
{
    if (!visibility() || !followsPointer())
        return;
    // In a wall they would show nothing, so they wait outside it.
    const MeaningGrid& grid = visibility()->meaningGrid();
    const sight::Point point = grid.space().pointAt(position);
    if (grid.blocksSight().isSolid(grid.space().cellAt(point)))
        return;
    view().pointer = point;
    analyse();
}

void SightState::pin(const Pointer& pointer)
{
    const CellSpace space(m_shell.editor()->map());
    const sight::Point point = space.pointAt(pointer.position);
    const Cell cell = space.cellAt(point);
    Previews& pins = view().previews;
    const bool isRemoved =
        std::erase_if(pins.viewers, [&](const Viewer& each) { return each.cell == cell; }) +
            std::erase_if(pins.lights, [&](const Light& each) { return space.cellAt(each.point) == cell; }) >
        0;
    if (!isRemoved && pointer.button == Qt::RightButton)
        pins.lights.push_back({Previews::id, point});
    else if (!isRemoved)
        pins.viewers.push_back({Previews::id, cell});
    analyse();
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
            view().previews.trails[viewer.id].push_back(viewer.cell);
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
