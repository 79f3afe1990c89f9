#include "widgets/shell/GameSession.h"

#include "core/vfs/Paths.h"
#include "widgets/shell/Analysis.h"
#include "widgets/shell/Shell.h"

#include <QGuiApplication>

namespace tw {

GameSession::GameSession(Shell& shell) : m_shell(shell)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &GameSession::startCheck);
    connect(&shell, &Shell::editorChanged, this, &GameSession::followEditor);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        connect(&canvas->editor().document(), &MapDocument::changed, this, &GameSession::checkSoon);
    });
    connect(&shell, &Shell::projectChanged, this, [this] {
        if (const Project& project = m_shell.project();
            !m_shell.editor() && m_current && !project.path.isEmpty() && !project.holds(m_current->path()))
            setCurrent(nullptr);
    });
    connect(&shell, &Shell::documentSaved, this, &GameSession::refresh);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            refresh();
    });
}

GameSession::Shared GameSession::documentAt(const QString& path) const
{
    const auto found = std::ranges::find_if(m_documents, [&](const Shared& each) {
        return each->path() == path || isSameFile(each->path(), path);
    });
    return found == m_documents.end() ? nullptr : *found;
}

GameSession::Shared GameSession::add(const SharedProfile& profile)
{
    Shared document = std::make_shared<ProfileDocument>(m_shell.store(), profile);
    m_documents.append(document);
    connect(document.get(), &Document::stateChanged, this, [this] {
        bindAll();
        setCurrent(m_current);
    });
    return document;
}

Result<GameSession::Shared> GameSession::openDocument(const QString& path)
{
    if (Shared known = documentAt(path))
        return known;
    const Result<SharedProfile> profile = GameProfile::open(path);
    return profile ? Result(add(*profile)) : profile.problem();
}

Result<GameSession::Shared> GameSession::documentFor(const QString& mapPath)
{
    if (mapPath.isEmpty() || isInArchive(mapPath))
        return Shared();
    // One that was only proposed is not on the disk, and one that the user opened need not lie above its
    // maps.
    for (const Shared& each : std::as_const(m_documents))
        if (!each->stamp().exists() && each->value()->holds(mapPath))
            return each;
    const Result<SharedProfile> found = findProfile(
        mapPath, profileFilesAbove(mapPath), [this](const QString& path) -> Result<SharedProfile> {
            const Result<Shared> document = openDocument(path);
            return document ? Result((*document)->value()) : document.problem();
        });
    if (!found)
        return found.problem();
    if (*found)
        return documentAt((*found)->path);
    return m_current && m_current->value()->holds(mapPath) ? m_current : nullptr;
}

void GameSession::bind(MapDocument& map)
{
    const Result<Shared> document = documentFor(map.path());
    const SharedProfile profile = document && *document ? (*document)->value() : nullptr;
    const MapProfile* own = map.map().profile.get();
    if (own ? own->game != profile || own->mapPath != map.path() : profile != nullptr)
        map.setProfile(profileFor(profile, map.path()));
}

void GameSession::bindAll()
{
    for (MapCanvas* canvas : m_shell.canvases())
        bind(canvas->editor().document());
}

void GameSession::followEditor()
{
    Result<Shared> document = m_current;
    if (MapEditor* editor = m_shell.editor()) {
        document = documentFor(editor->document().path());
        bind(editor->document());
    }
    std::optional<Problem> fault = document ? std::nullopt : std::optional(document.problem());
    // One that was spoilt on disk goes on as it was.
    if (document && *document && (*document)->isStaleOnDisk())
        if (const Result<SharedProfile> now = GameProfile::open((*document)->path()); !now)
            fault = now.problem();
    if (const Status linked = document && *document ? (*document)->followLinks() : Done{}; !linked)
        fault = linked.problem();
    const bool isOtherFault = std::exchange(m_fault, fault) != fault;
    setCurrent(document ? *document : nullptr);
    m_documents.removeIf([this](const Shared& each) {
        const auto usesIt = [&](const MapCanvas* canvas) {
            return canvas->editor().map().profile && canvas->editor().map().profile->game == each->value();
        };
        return each != m_current && !each->isModified() && std::ranges::none_of(m_shell.canvases(), usesIt);
    });
    if (isOtherFault)
        emit checked();
    // The tab that was closed may have had edits.
    checkSoon();
}

void GameSession::refresh()
{
    bindAll();
    followEditor();
}

void GameSession::setCurrent(Shared document)
{
    const bool isOther = document != m_current;
    m_current = std::move(document);
    const SharedProfile profile = m_current ? m_current->value() : nullptr;
    if (std::exchange(m_checked, profile) == profile)
        return;
    m_job.cancel();
    m_isChecking = false;
    if (isOther)
        m_check.reset();
    startCheck();
    emit profileChanged();
    emit checked();
}

Status GameSession::open(const QString& path)
{
    const Result<Shared> document = openDocument(path);
    if (!document)
        return document.problem();
    setCurrent(*document);
    bindAll();
    return Done{};
}

Status GameSession::adopt(const SourceFile& file, bool isRecovered)
{
    const Result<SharedProfile> profile = GameProfile::read(file);
    if (!profile)
        return profile.problem();
    const Result<Shared> known =
        stampOf(file.path).exists() ? openDocument(file.path) : documentAt(file.path);
    const bool isNew = !known || !*known;
    const Shared document = isNew ? add(*profile) : *known;
    // An earlier proposal for some of those maps, which was never saved, gives way.
    const bool hasReplaced =
        !isRecovered && m_current && m_current != document && !m_current->stamp().exists() &&
        std::ranges::any_of(m_current->value()->mapFiles(),
                            [&](const QString& path) { return (*profile)->holds(path); });
    if (hasReplaced)
        m_documents.removeOne(m_current);
    setCurrent(document);
    return isNew || isRecovered ? document->recover(file)
                                : document->replace(Tr::tr("Set Up This Game"), file.bytes);
}

QHash<QString, Map> GameSession::openMaps() const
{
    QHash<QString, Map> open;
    for (const MapCanvas* canvas : m_shell.canvases())
        open.insert(canvas->editor().document().path(), canvas->editor().map());
    return open;
}

void GameSession::checkSoon()
{
    if (m_current && !m_pause.isActive())
        m_pause.start();
}

void GameSession::startCheck()
{
    m_isDue = m_isChecking;
    if (!m_checked)
        m_maps = {};
    if (m_isChecking || !m_checked)
        return;
    m_isChecking = true;
    QHash<QString, GameMaps::OpenMap> open;
    for (const MapCanvas* canvas : m_shell.canvases())
        open.insert(canvas->editor().document().path(),
                    {canvas->editor().map(), m_shell.analysis().lastLevelOf(canvas->editor())});
    using Answer = std::pair<GameMaps, std::shared_ptr<const GameCheck>>;
    m_job.start(
        [before = Answer(m_maps, m_check), profile = m_checked, open, shared = m_shell.store()->loader(),
         &locations = m_shell.formats().locations()](const Cancel& cancel) {
            auto [maps, check] = before;
            MapLoader loader = shared;
            loader.setCancel(cancel);
            Progress progress{cancel};
            if (!maps.update(profile, loader, locations, open, progress))
                return Answer();
            const bool isSame =
                check && check->graph.sharedProfile() == profile && check->graph.maps() == maps.summaries();
            return Answer(
                maps, isSame ? check : std::make_shared<const GameCheck>(profile, maps.summaries(), cancel));
        },
        [this](const Answer& answer) {
            m_maps = answer.first;
            m_isChecking = false;
            if (std::exchange(m_check, answer.second) != answer.second)
                emit checked();
            if (m_isDue)
                checkSoon();
        });
}

bool GameSession::showPlace(const QString& path, std::optional<Cell> cell, ObjectId object)
{
    m_shell.openFile(path);
    MapCanvas* canvas = m_shell.canvas();
    if (!canvas || canvas != m_shell.tabOf(path))
        return false;
    emit placeWanted();
    MapEditor& editor = canvas->editor();
    canvas->setFocus();
    if (!cell)
        return true;
    // A cell has to be large enough to be found and dragged.
    canvas->setZoom(std::max(canvas->zoom(), std::ceil(24.0 / editor.map().tileSize.width() * 4) / 4));
    canvas->centreOn(editor.geometry().projection().centre(*cell));
    if (const Layer* layer = editor.map().layerOfObject(object)) {
        editor.selectLayers(layer->id);
        editor.selectObjects({object});
    }
    return true;
}

void GameSession::showLanding(const GameCheck& game, const Warp& warp)
{
    if (warp.to == Warp::noMap)
        m_shell.notify(compose(warp.fault ? Tr::tr("There is no map \"%1\".")
                                          : Tr::tr("\"%1\" is outside the game's maps."),
                               warp.target),
                       warp.fault.has_value());
    else
        showPlace(game.graph.maps()[warp.to]->path, warp.landing);
}

} // namespace tw
