/// The main window. It holds what features share and arranges what they install, and knows none of them.
#pragma once

#include "core/editing/documents/DocumentStore.h"
#include "core/project/Project.h"
#include "widgets/shell/ActionTable.h"
#include "widgets/shell/DocumentTabs.h"
#include "widgets/shell/Inspection.h"
#include "widgets/shell/Workspace.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace tw {

class Analysis;
class GameSession;
class Pen;
class ReadAhead;

class Shell : public QMainWindow {
    Q_OBJECT

public:
    Shell(const Formats& formats, QSettings& settings);
    ~Shell() override;
    /// Call once every feature is installed.
    void finishSetUp();

    const Formats& formats() const { return m_formats; }
    QSettings& settings() const { return m_settings; }
    ActionTable& actions() { return m_actions; }
    Brush& brush() { return m_brush; }
    /// For pixels, as the brush is for tiles.
    Pen& pen() const { return *m_pen; }
    PictureCache& pictures() { return m_pictures; }
    /// Decodes what drawing the map needs, off the window's thread.
    void preparePictures(const Map& map);
    Analysis& analysis() const { return *m_analysis; }
    GameSession& game() const { return *m_game; }
    Inspection& inspection() { return m_inspection; }
    const std::shared_ptr<DocumentStore>& store() const { return m_store; }
    /// That of the current map, or with no map the one that the user opened. Its path is empty for none.
    const Project& project() const { return m_project; }
    /// One that the user has opened. It also applies to untitled maps, and to those in its folders.
    void setProject(Project project);

    Workspace& paintWorkspace() const { return *m_workspaces.first(); }
    /// Gets a tab beside the menus.
    Workspace& addWorkspace(const QString& id, const QString& title, QWidget* centre);
    /// One whose centre is the open maps, as Paint's is.
    Workspace& addMapWorkspace(const QString& id, const QString& title);
    /// Takes the place of those while the current tab is no map.
    Workspace& fileWorkspace() const { return *m_fileWorkspace; }
    /// Those with a tab.
    const QList<Workspace*>& workspaces() const { return m_workspaces; }
    void showWorkspace(Workspace& workspace)
    {
        m_switcher->setCurrentIndex(static_cast<int>(m_workspaces.indexOf(&workspace)));
    }
    /// The menu is in the bar only while that workspace is chosen.
    void tieMenuTo(Menu menu, Workspace& workspace);
    /// The one whose tab is chosen, even while the welcome page stands in for it.
    Workspace& chosenWorkspace() const { return *m_workspaces.at(m_switcher->currentIndex()); }
    /// That one, or the one for files that stands in for it.
    Workspace& workspaceInView() const;
    bool isShowing(const Workspace& workspace) const { return m_pages->currentWidget() == &workspace; }
    /// Takes the place of the workspaces that show maps while no map is open.
    void setWelcomePage(QWidget* page);
    /// An action that the welcome page offers.
    void addStarter(QAction* action) { m_starters.append(action); }
    const QList<QAction*>& starters() const { return m_starters; }

    /// Those of the current tab; null unless that is a map.
    MapCanvas* canvas() const { return m_tabs->currentCanvas(); }
    MapEditor* editor() const { return canvas() ? &canvas()->editor() : nullptr; }
    QList<MapCanvas*> canvases() const { return m_tabs->canvases(); }
    MapCanvas& addMap(LoadedMap loaded);
    void addUntitledMap(Map map)
    {
        addMap({std::move(map), {}, {}, {}}).editor().document().reloadLinkedFiles();
    }
    /// For a document other than a map, which the page owns. The Properties dock follows `editor`.
    void addTab(QWidget* page, Document& document, MapEditor* editor = nullptr);
    /// Null for none, and while another workspace is in view.
    QWidget* currentTab() const { return isInMapWorkspace() ? m_tabs->currentWidget() : nullptr; }
    DocumentTabs& tabs() const { return *m_tabs; }
    /// Null when that file has none.
    QWidget* tabOf(const QString& path) const { return m_tabs->pageOf(m_store->find(path)); }
    void showTab(QWidget& page);
    /// Returns false when the user chose to keep it open.
    bool closeTab(QWidget& page);
    /// Asked before a tab with changes closes; returning false keeps it open.
    void setCloseGuard(std::function<bool(Document&)> guard) { m_closeGuard = std::move(guard); }
    /// Asked before the window closes.
    void setQuitGuard(std::function<bool()> guard) { m_quitGuard = std::move(guard); }

    /// What Save, Undo and Redo act on: the document of the view that has the focus, or else the workspace's.
    /// Null for none.
    Document* currentDocument() const;
    /// For all but tabs. `document` may return null.
    void addDocumentView(QWidget& view, std::function<Document*()> document)
    {
        m_documentViews.append({&view, std::move(document)});
    }

    /// Brings back work other than a map after a crash.
    struct Restorer {
        /// As in `UnsavedWork`.
        QString kind;
        std::function<Status(const UnsavedWork&)> restore;
        /// The document whose content it replaces, if any.
        const Document* place = nullptr;
    };
    void addRestorer(Restorer restorer) { m_restorers.append(std::move(restorer)); }
    const QList<Restorer>& restorers() const { return m_restorers; }

    /// For actions: whether a map is in view, and a function that runs on the current one.
    std::function<bool()> hasMap() const;
    std::function<bool()> whenMap(std::function<bool(MapEditor&)> test) const;
    std::function<void()> onMap(std::function<void(MapEditor&)> run) const;

    /// A feature's own tool, which takes the place of the one in hand until that is chosen again.
    struct LentTool {
        Tool* tool = nullptr;
        QString hint;
        /// The map shows only its art, and the keys of the usual tools are the pen's.
        bool paintsPixels = false;
    };
    const LentTool& lentTool() const { return m_lentTool; }
    void lendTool(LentTool tool);

    /// An opener returns whether the file was its kind. The one added last is asked first.
    void addOpener(std::function<bool(const QString&)> opener) { m_openers.prepend(std::move(opener)); }
    void openFile(const QString& path);
    /// Off the window's thread, with a dialog if that takes long.
    Result<LoadedMap> loadMap(const QString& path);
    /// Begins what `loadMap` will be asked for.
    void readAhead(const QString& path);
    /// The latest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    /// Says why a file did not open, unless the user cancelled.
    void reportUnopened(const Problem& problem);
    /// Where file dialogs start: beside the current map, or else in the project, or where the last one was.
    QString currentFolder() const;

    /// A passing note in the status bar.
    void notify(const QString& text, bool isProblem = false);
    /// Notifies the user if the result is a problem, and returns whether it was not.
    template <class T>
    bool check(const Result<T>& result)
    {
        if (!result)
            notify(result.problem().text(), true);
        return static_cast<bool>(result);
    }
    /// Always false.
    bool check(const Problem& problem) { return check(Status(problem)); }
    /// What the status bar says when there is no note. A new one ends the note, unless it `waits`.
    void setHint(const QString& text, bool waits = false);

signals:
    /// The tab changed. Everything that shows the current map starts over.
    void editorChanged();
    // These three are about the current map only.
    void mapChanged(const tw::ChangeSet& changes);
    void selectionChanged();
    void documentStateChanged();
    void mapAdded(tw::MapCanvas* canvas);
    /// Empty for one that was never saved.
    void tabClosed(const QString& path);
    /// The window is about to close.
    void quitting();
    void aboutToSave(tw::Document* document);
    void documentSaved(tw::Document* document);
    /// The user has chosen something to paint with, so a tool that paints should be in hand.
    void stampWanted();
    /// For the current map, or with none open for a new one.
    void tilesetOffered(const tw::TilesetRef& tileset);
    /// A tile of the current map, to be shown in the Tilesets dock and taken in hand.
    void tileWanted(int tileset, int tile);
    /// An image for the pixel editor, and the part of it to begin with, which may be null.
    void pixelsWanted(const QString& path, const QRect& frame);
    /// Locations of sounds that the user wants in the mixer.
    void soundsOffered(const QStringList& locations);
    /// Of another version into the current map, given the paths of the two others.
    void mergeWanted(const QString& base, const QString& theirs);
    void projectChanged();
    void workspaceChanged();
    void lentToolChanged();
    /// For problems that belong to no open map. Features send it too.
    void problemFound(const tw::Problem& problem);
    void problemGone(const tw::Problem& problem);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void switchEditor();
    void followProject();
    void freeUnusedPictures();
    void switchPage();
    bool isInMapWorkspace() const;
    void refresh();
    void showStatus(const QString& text, const char* role);

    const Formats& m_formats;
    QSettings& m_settings;
    ActionTable m_actions;
    std::shared_ptr<DocumentStore> m_store;
    Project m_project;
    /// The one that the user opened, until a map of another game is.
    Project m_chosenProject;
    /// Of the map that `m_project` was found for.
    QString m_followedPath;
    Brush m_brush;
    Pen* m_pen;
    PictureCache m_pictures{m_formats.locations()};
    DocumentTabs* m_tabs;
    QStackedWidget* m_pages;
    QTabBar* m_switcher;
    QList<Workspace*> m_workspaces;
    QList<Workspace*> m_mapWorkspaces;
    Workspace* m_fileWorkspace = nullptr;
    Inspection m_inspection;
    LentTool m_lentTool;
    QList<QAction*> m_starters;
    QList<std::pair<QWidget*, std::function<Document*()>>> m_documentViews;
    QList<Restorer> m_restorers;
    std::function<bool()> m_quitGuard;
    QWidget* m_welcome = nullptr;
    QLabel* m_status;
    QString m_hint;
    QTimer m_noteTimer;
    /// Owns the connections to the current map.
    std::unique_ptr<QObject> m_connections;
    std::function<bool(Document&)> m_closeGuard;
    QList<std::function<bool(const QString&)>> m_openers;
    std::unique_ptr<ReadAhead> m_readAhead;
    std::unique_ptr<Analysis> m_analysis;
    std::unique_ptr<GameSession> m_game;
};

} // namespace tw
