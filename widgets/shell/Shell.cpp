#include "widgets/shell/Shell.h"

#include "core/base/Cancelled.h"
#include "core/editing/edits/References.h"
#include "core/editing/pixels/Pen.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Theme.h"
#include "widgets/controls/Waiting.h"
#include "widgets/shell/Analysis.h"
#include "widgets/shell/GameSession.h"
#include "widgets/shell/ReadAhead.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QStatusBar>
#include <QStyle>
#include <QUrl>

namespace tw {
namespace {

bool belongsTo(const Project& project, const MapDocument& document)
{
    return document.path().isEmpty() || project.holds(document.path());
}

QStringList filesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

Shell::Shell(const Formats& formats, QSettings& settings)
    : m_formats(formats), m_settings(settings), m_actions(*menuBar()),
      m_store(std::make_shared<DocumentStore>(formats)), m_pen(new Pen(this)), m_tabs(new DocumentTabs),
      m_pages(new QStackedWidget), m_switcher(new QTabBar), m_status(plainLabel()),
      m_analysis(std::make_unique<Analysis>(*this)), m_game(std::make_unique<GameSession>(*this))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_switcher->setAccessibleName(Tr::tr("Workspaces"));
    m_switcher->setDrawBase(false);
    m_switcher->setUsesScrollButtons(false);
    m_switcher->setFocusPolicy(Qt::NoFocus);
    m_switcher->setObjectName("workspaces");
    // A menu bar that the system draws, as on macOS, holds no widgets.
    if (menuBar()->isNativeMenuBar()) {
        QToolBar* row = addToolBar(m_switcher->accessibleName());
        row->setMovable(false);
        row->addWidget(m_switcher);
    } else {
        menuBar()->setCornerWidget(m_switcher);
    }
    m_mapWorkspaces.append(&addWorkspace("paint", Tr::tr("Paint"), m_tabs));
    m_fileWorkspace = new Workspace("file", paintWorkspace().shareCentre());
    setCentralWidget(m_pages);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(m_status, 1);
    statusBar()->setSizeGripEnabled(false);
    m_noteTimer.setSingleShot(true);

    connect(&m_noteTimer, &QTimer::timeout, this, [this] { showStatus(m_hint, "hint"); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &Shell::switchEditor);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closeTab(*m_tabs->widget(index)); });
    connect(m_switcher, &QTabBar::currentChanged, this, &Shell::switchPage);
    for (const QTabBar* bar : {m_switcher, m_tabs->tabBar()})
        connect(bar, &QTabBar::tabBarClicked, this, finishTyping);
    connect(&m_brush, &Brush::changed, this, &Shell::refresh);
    connect(m_store.get(), &DocumentStore::stateChanged, this, &Shell::refresh);
}

Shell::~Shell()
{
    // Children use the members, which would otherwise go first.
    blockSignals(true);
    for (Document* document : m_store->documents())
        document->blockSignals(true);
    m_tabs->disconnect(this);
    m_connections.reset();
    m_inspection.blockSignals(true);
    m_game->blockSignals(true);
    for (const Workspace* workspace : m_workspaces + QList{m_fileWorkspace})
        if (!workspace->parent())
            delete workspace;
    delete m_pages;
}

void Shell::finishSetUp()
{
    if (!restoreGeometry(m_settings.value("layout/window").toByteArray()))
        resize(QSize(1400, 880).boundedTo(screen()->availableSize() - QSize(0, 32)));

    applyTheme(*this, chosenTheme(m_settings));
    switchEditor();
    for (const Problem& problem : m_formats.problems())
        emit problemFound(problem);
}

Workspace& Shell::addWorkspace(const QString& id, const QString& title, QWidget* centre)
{
    m_workspaces.append(new Workspace(id, centre));

    m_workspaces.last()->setWindowTitle(title);
    m_switcher->addTab(title);
    return *m_workspaces.last();
}

Workspace& Shell::addMapWorkspace(const QString& id, const QString& title)
{
    m_mapWorkspaces.append(&addWorkspace(id, title, paintWorkspace().shareCentre()));
    return *m_mapWorkspaces.last();
}

void Shell::setProject(Project project)
{
    m_project = m_chosenProject = std::move(project);
    if (!m_project.path.isEmpty())
        addRecentFile(m_project.path);
    for (MapCanvas* each : canvases())
        if (MapDocument& document = each->editor().document();
            m_project.path.isEmpty() || belongsTo(m_project, document))
            document.offerProject(m_project.path);
    emit projectChanged();
    refresh();
}

void Shell::followProject()
{
    QString path = m_chosenProject.path;
    m_followedPath.clear();
    if (editor()) {
        MapDocument& document = editor()->document();
        m_followedPath = document.path();
        // It has been saved outside the project that it was started in.
        if (document.projectPath() == m_project.path && !belongsTo(m_project, document))
            document.offerProject({});
        path = document.projectPath();
    } else if (const Document* other = m_tabs->documentOf(m_tabs->currentWidget());
               other && !m_chosenProject.holds(other->path())) {
        path = m_formats.projects().projectOf(other->path());
    }
    if (isInArchive(path))
        path.clear();
    if (path == m_project.path)
        return;
    const Result<Project> project = path.isEmpty() ? Project() : Project::open(path);
    m_project = project ? *project : Project();
    if (!project)
        reportUnopened(project.problem());
    emit projectChanged();
}

Document* Shell::currentDocument() const
{
    const QWidget* focus = QApplication::focusWidget();
    if (!focus || !qobject_cast<QDockWidget*>(focus->window()))
        focus = focusWidget();
    Document* inView = nullptr;
    for (const auto& [view, document] : m_documentViews) {
        if (!view->isVisible() || !workspaceInView().isAncestorOf(view))
            continue;
        inView = document();
        if (inView && view->isAncestorOf(focus))
            return inView;
    }
    return isInMapWorkspace() ? m_tabs->documentOf(currentTab()) : inView;
}

void Shell::tieMenuTo(Menu menu, Workspace& workspace)
{
    connect(this, &Shell::workspaceChanged, this, [this, menu, &workspace] {
        m_actions.menu(menu).menuAction()->setVisible(&chosenWorkspace() == &workspace);
    });
}

bool Shell::isInMapWorkspace() const
{
    return m_mapWorkspaces.contains(&chosenWorkspace());
}

Workspace& Shell::workspaceInView() const
{
    return currentTab() && !canvas() ? *m_fileWorkspace : chosenWorkspace();
}

void Shell::lendTool(LentTool tool)
{
    m_lentTool = std::move(tool);
    emit lentToolChanged();
    m_actions.refresh();
}

void Shell::setWelcomePage(QWidget* page)
{
    // Scrolled, so that it does not keep the window from fitting a small screen.
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(page);
    m_pages->addWidget(m_welcome = area);
}

void Shell::switchPage()
{
    // A workspace joins the window when it is first needed, so that the start does not wait for all to be
    // styled.
    Workspace& chosen = workspaceInView();
    const bool showsWelcome = isInMapWorkspace() && !currentTab() && m_welcome;
    const bool joins = !showsWelcome && m_pages->indexOf(&chosen) < 0;
    if (joins) {
        m_pages->addWidget(&chosen);
        chosen.resize(m_pages->size());
    }
    m_pages->setCurrentWidget(showsWelcome ? m_welcome : &chosen);
    // Only now has it its size and the contents that it shares, to which docks are fitted.
    if (joins)
        chosen.restoreLayout(m_settings);
    if (currentTab())
        currentTab()->setFocus();
    emit workspaceChanged();
    refresh();
}

void Shell::showTab(QWidget& page)
{
    m_tabs->setCurrentWidget(&page);
    if (!isInMapWorkspace())
        showWorkspace(paintWorkspace());
}

void Shell::preparePictures(const Map& map)
{
    QStringList files;
    PictureCache fresh = m_pictures;
    waitUntilDone(*this, Tr::tr("Reading images"), [&](Progress& progress) {
        files = referencedFiles(map);
        fresh.forgetChanged(files);
        fresh.decode(picturesDrawnBy(map), progress.cancel);
    });
    m_pictures.forgetChanged(files);
    m_pictures.adopt(fresh.decoded());
}

void Shell::freeUnusedPictures()
{
    QSet<QString> used;
    for (const Document* document : m_store->documents())
        if (const auto* map = qobject_cast<const MapDocument*>(document))
            for (const QString& path : map->linkedFiles())
                used.insert(path);
    m_pictures.keepOnly(used);
}

MapCanvas& Shell::addMap(LoadedMap loaded)
{
    preparePictures(loaded.map);
    auto* added = new MapCanvas(std::make_unique<MapEditor>(m_store, std::move(loaded), m_brush, m_pictures),
                                m_pictures);
    MapDocument& document = added->editor().document();
    if (!belongsTo(m_chosenProject, document))
        m_chosenProject = {};
    if (belongsTo(m_project, document))
        document.offerProject(m_project.path);
    else if (belongsTo(m_chosenProject, document))
        document.offerProject(m_chosenProject.path);
    connect(added, &MapCanvas::refused, this, [this](const QString& reason) { notify(reason, true); });
    setEditCommands(*added, {.areTheMaps = true});
    addTab(added, document, &added->editor());
    emit mapAdded(added);
    return *added;
}

void Shell::addTab(QWidget* page, Document& document, MapEditor* editor)
{
    finishTyping();
    m_tabs->add(page, document, editor);
    if (!document.path().isEmpty())
        addRecentFile(document.path());
    showTab(*page);
}

bool Shell::closeTab(QWidget& page)
{
    finishTyping();
    Document& document = *m_tabs->documentOf(&page);
    if (document.isModified() && m_closeGuard) {
        showTab(page);
        if (!m_closeGuard(document))
            return false;
    }
    // First, so that the next tab does not see what was discarded.
    const QString path = document.path();
    document.close();
    m_tabs->remove(page);
    page.deleteLater();
    freeUnusedPictures();
    emit tabClosed(path);
    return true;
}

void Shell::switchEditor()
{
    m_connections = std::make_unique<QObject>();
    if (MapEditor* current = editor()) {
        connect(current, &MapEditor::changed, m_connections.get(),
                [this](const ChangeSet& changes) { emit mapChanged(changes); });
        connect(current, &MapEditor::selectionChanged, m_connections.get(), [this] {
            emit selectionChanged();
            refresh();
        });
        connect(&current->document(), &MapDocument::stateChanged, m_connections.get(), [this] {
            if (editor()->document().path() != m_followedPath)
                followProject();
            emit documentStateChanged();
            refresh();
        });
    }
    followProject();
    m_inspection.setTab(m_tabs->editorOf(m_tabs->currentWidget()));
    emit editorChanged();
    switchPage();
}

void Shell::refresh()
{
    const QString name = QCoreApplication::applicationName();
    const Document* document = m_tabs->documentOf(m_tabs->currentWidget());
    setWindowTitle(document ? compose(Tr::tr("%1[*] - %2"), document->title().replace("[*]", "[*][*]"), name)
                            : name);
    // Such as the image of a tile that is being painted.
    const Document* part = isInMapWorkspace() ? currentDocument() : nullptr;
    setWindowModified(document && (document->isModified() || (part && part->isModified())));
    m_actions.refresh();
}

std::function<bool()> Shell::hasMap() const
{
    return [this] { return editor() && isInMapWorkspace(); };
}

std::function<bool()> Shell::whenMap(std::function<bool(MapEditor&)> test) const
{
    return [this, test = std::move(test)] { return hasMap()() && test(*editor()); };
}

std::function<void()> Shell::onMap(std::function<void(MapEditor&)> run) const
{
    return [this, run = std::move(run)] {
        if (editor())
            run(*editor());
    };
}

void Shell::openFile(const QString& path)
{
    for (const auto& opener : std::as_const(m_openers))
        if (opener(absolutePath(path)))
            return;
}

void Shell::readAhead(const QString& path)
{
    m_readAhead = std::make_unique<ReadAhead>(m_formats, path);
}

Result<LoadedMap> Shell::loadMap(const QString& path)
{
    const std::unique_ptr<ReadAhead> begun = std::move(m_readAhead);
    // It knows nothing of tilesets that were edited meanwhile, as by a recovery.
    const bool isOfUse = begun && m_tabs->count() == 0;
    MapLoader loader = m_store->loader();
    std::optional<ReadAhead::Read> read;
    Result<LoadedMap> loaded =
        waitFor(*this, compose(Tr::tr("Opening %1"), fileNameOf(path)), [&](const Cancel& cancel) {
            read = isOfUse ? begun->take(path, cancel) : std::nullopt;
            loader.setCancel(cancel);
            return read ? std::move(read->map) : loader.open(path);
        });
    if (read)
        m_pictures.adopt(std::move(read->pictures));
    return loaded;
}

QStringList Shell::recentFiles() const
{
    return m_settings.value("files/recent").toStringList();
}

void Shell::addRecentFile(const QString& path)
{
    constexpr int mostRecent = 16;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    m_settings.setValue("files/recent", recent.mid(0, mostRecent));
}

void Shell::reportUnopened(const Problem& problem)
{
    if (isCancelled(problem))
        return;
    emit problemFound({problem.file, compose(Tr::tr("not opened: %1"), problem.cause), problem.line});
    notify(compose(Tr::tr("%1 could not be opened."), fileNameOf(problem.file)) + u' ' +
               Problem{fileNameOf(problem.file), problem.cause, problem.line}.text(),
           true);
}

QString Shell::currentFolder() const
{
    const Document* document = m_tabs->documentOf(m_tabs->currentWidget());
    if (const QString path = document ? document->path() : QString(); !path.isEmpty() && !isInArchive(path))
        return folderOf(path);
    const QString last = m_settings.value("files/folder", QDir::currentPath()).toString();
    return m_project.path.isEmpty() || m_project.holds(last + "/map") ? last : folderOf(m_project.path);
}

void Shell::showStatus(const QString& text, const char* role)
{
    m_status->setText(text);
    setRole(*m_status, role);
}

void Shell::notify(const QString& text, bool isProblem)
{
    showStatus(printable(text), isProblem ? "problem" : "note");
    m_noteTimer.start(isProblem ? 8000 : 4000);
}

void Shell::setHint(const QString& text, bool waits)
{
    if (std::exchange(m_hint, text) == text || (waits && m_noteTimer.isActive()))
        return;
    m_noteTimer.stop();
    showStatus(text, "hint");
}

bool Shell::event(QEvent* event)
{
    // The status bar has its own line, which Qt's would cover.
    return event->type() == QEvent::StatusTip || QMainWindow::event(event);
}

void Shell::keyPressEvent(QKeyEvent* event)
{
    if (const QString why = hasMap()() ? m_actions.whyNot(event->keyCombination()) : QString();
        !why.isEmpty())
        notify(why);
    QMainWindow::keyPressEvent(event);
}

void Shell::closeEvent(QCloseEvent* event)
{
    finishTyping();
    event->setAccepted(!m_quitGuard || m_quitGuard());
    if (!event->isAccepted())
        return;
    emit quitting();
    m_settings.setValue("layout/window", saveGeometry());
    for (const Workspace* workspace : m_workspaces + QList{m_fileWorkspace})
        if (m_pages->indexOf(workspace) >= 0)
            workspace->saveLayout(m_settings);
}

void Shell::dragEnterEvent(QDragEnterEvent* event)
{
    if ((!event->source() || event->source()->objectName() == "project-files") &&
        !filesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void Shell::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // Later, so that a dialog does not hold up the program that the files were dragged from.
    QTimer::singleShot(0, this, [this, paths = filesIn(*event->mimeData())] {
        for (const QString& path : paths)
            openFile(path);
    });
}

} // namespace tw
