/// An open map: its current version, its history, and its ties to the files that it uses.
#pragma once

#include "core/editing/documents/Document.h"
#include "core/map/ChangeSet.h"

namespace tw {

class Edit;
class TilesetDocument;

/// Tilesets in files of their own belong to the store. An edit that changes one here is handed to its
/// document, and so shows in every map. The step remembers that change, and undoing it takes back that alone.
class MapDocument : public Document {
    Q_OBJECT

public:
    /// A map with no path is untitled.
    MapDocument(std::shared_ptr<DocumentStore> store, LoadedMap loaded);
    /// One that shares nothing with others.
    MapDocument(const Formats& formats, LoadedMap loaded);
    ~MapDocument() override;

    /// Its unsaved edits to tilesets go with it.
    void close() override;

    const Map& map() const { return m_map; }
    /// Also for unsaved edits to tilesets that were made from it.
    bool isModified() const override;
    void markUnsaved() override;
    /// In the middle of a stroke or a drag.
    bool isInEdit() const { return m_openEdit != nullptr; }
    /// Files that are missing or damaged.
    const Problems& linkProblems() const { return m_linkProblems; }
    /// What its import or the last save could not keep.
    const Problems& saveLosses() const { return m_saveLosses; }

    /// One whole `Edit`. When `change` fails, the map stays as it was.
    void change(const QString& name, const std::function<void(Map&)>& change);
    Status tryChange(const QString& name, const std::function<Status(Map&)>& change);
    /// Runs inside each change of cells, such as a stroke, but not those of `tryChange` nor those that
    /// resize the map or remove or renumber tilesets. It gets the map as it was before, and may add to what
    /// was done.
    using FollowUp = std::function<void(const Map& before, Map& map)>;
    void setFollowUp(FollowUp followUp) { m_followUp = std::move(followUp); }

    const HistorySteps& history() const override { return m_history; }
    /// Of the map's own content. It is never reused.
    int revision() const { return m_history.current().revision; }
    void goTo(int step) override;
    void finishEdit() override;

    QList<SaveFilter> saveFilters() const override;
    bool canSaveInPlace() const override;
    PendingSave prepareSave(const QString& path, int filter) override;
    QList<Document*> savedAlong(const QString& path) const override;

    PendingReload prepareReload() override;
    /// Whether the map's own content has unsaved changes, which a reload would lose.
    bool hasOwnChanges() const { return revision() != m_savedRevision; }
    /// The tilesets, templates and images that the map uses, found or not.
    QStringList linkedFiles() const;
    /// Of those, and of all else that was read for it.
    const FileStamps& stamps() const { return m_stamps; }
    bool hasStaleLinks() const;
    /// Reads those of them again that changed on disk, except tilesets with unsaved edits.
    void reloadLinkedFiles();

    /// Its own, or else the one that was offered; empty for none.
    QString projectPath() const;
    /// A project that the user has opened. It applies unless the map has one of its own in another folder.
    void offerProject(const QString& path);

    /// It is no edit. In the middle of a stroke, it applies once that ends.
    void setProfile(std::shared_ptr<const MapProfile> profile);

    /// In the middle of a stroke too.
    std::optional<UnsavedWork> unsavedWork() const override;
    /// For a document that was made from `work.opened()`.
    void recover(const UnsavedWork& work);

signals:
    void changed(const tw::ChangeSet& changes);
    /// Sent before `changed`, so that stale pixels can be dropped first.
    void linkedFilesChanged(const QStringList& paths);

protected:
    /// The version that an edit becomes in the history.
    virtual Map tidied(const Map& /*before*/, Map after) const { return after; }
    /// Becomes another file, with no history.
    void startOver(LoadedMap loaded);
    void reload(const LoadedMap& loaded);

private:
    friend class Edit;

    struct TilesetChange {
        std::shared_ptr<TilesetDocument> document;
        std::shared_ptr<const Tileset> before;
        std::shared_ptr<const Tileset> after;
    };

    struct Version {
        /// What it holds of other files may be out of date; `withCurrentFiles` mends that.
        Map map;
        int revision = 0;
        /// Of the step that led to it.
        QList<TilesetChange> tilesetChanges = {};
    };

    /// A sheet that waited for the map, and that a save has put beside it.
    struct MovedSheet {
        QString from;
        QString to;
        /// The last that knows it by its old path.
        int revision = 0;
    };

    void discardTilesetEdits();
    bool uses(const Map& map, const TilesetDocument& tileset) const;
    void show(Map map);
    void record(const QString& name);
    QList<TilesetChange> tilesetChangesOfEdit() const;
    /// Shows the history's current version.
    void settle();
    Map withCurrentFiles(Map map) const;
    /// Takes note of what a loader has read for the map.
    void adoptLinks(const Map& linked, const FileStamps& stamps);
    void followOtherFile();
    void followTemplates();
    void markSaved(const QString& path, int revision, const Problems& losses);
    void followMovedSheets(const Map& saved);
    bool isStale(const QString& path) const;
    CustomTypes currentTypes() const;

    History<Version> m_history;
    /// With an open edit, and without.
    Map m_map;
    Map m_committed;
    FollowUp m_followUp;
    Edit* m_openEdit = nullptr;
    bool m_reloadIsDue = false;
    /// It is changing tilesets itself, and shows the result afterwards.
    bool m_isPublishing = false;
    int m_lastRevision = 0;
    int m_savedRevision = 0;

    /// By the paths that the map has used for them.
    QHash<QString, std::shared_ptr<TilesetDocument>> m_tilesets;
    QMap<QString, ObjectTemplate> m_templates;
    /// Those of them that come from their open documents.
    QSet<QString> m_openTemplates;
    /// By the path of the image.
    QHash<QString, QSize> m_sheetSizes;
    QList<MovedSheet> m_movedSheets;
    CustomTypes m_types;
    std::shared_ptr<const MapProfile> m_profile;
    FileStamps m_stamps;
    QString m_offeredProject;
    Problems m_linkProblems;
    Problems m_saveLosses;
};

} // namespace tw
