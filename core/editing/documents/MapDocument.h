/// An open map: its current version, its history, and its ties to files on disk.
#pragma once

#include "core/editing/documents/History.h"
#include "core/editing/documents/MapSave.h"
#include "core/formats/MapLoader.h"
#include "core/map/ChangeSet.h"

#include <QObject>

namespace tw {

class Edit;

class MapDocument : public QObject {
    Q_OBJECT

public:
    /// A map with no path is untitled.
    MapDocument(const Formats& formats, LoadedMap loaded);

    const Map& map() const { return m_map; }
    const Formats& formats() const { return m_formats; }
    const QString& path() const { return m_path; }
    QString title() const;
    bool isModified() const { return m_history.current().revision != m_savedRevision; }
    /// In the middle of a stroke or a drag.
    bool isInEdit() const { return m_openEdit != nullptr; }
    /// For work that came from elsewhere than its file.
    void markUnsaved();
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

    const History& history() const { return m_history; }
    void undo();
    void redo();
    void goTo(int step);

    /// Those with files of their own.
    QList<TilesetRef> editedTilesets() const;
    const FileStamps& stamps() const { return m_stamps; }
    MapSave prepareSave(const QString& path);
    /// The files that `save` would replace although someone else has changed them since they were read.
    QStringList conflictsOf(const MapSave& save) const;
    void markSaved(const MapSave& save, const Problems& losses);

    /// The tilesets, templates and images that the map uses, found or not.
    QStringList linkedFiles() const;
    bool hasStaleLinks() const;
    /// Reads those of them again that changed on disk, except tilesets with unsaved edits.
    void reloadLinkedFiles();

    /// The classes of a project that the user has opened. They apply unless the map has a project of its own
    /// in another folder.
    void offerTypes(const QString& projectPath, const CustomTypes& types);
    /// Whether someone else has written to the map's own file.
    bool isStaleOnDisk() const;
    /// Takes what its file now holds, as a step that can be undone.
    void reload(LoadedMap loaded);

signals:
    void changed(const tw::ChangeSet& changes);
    /// The history, the path or the problems.
    void stateChanged();
    /// Sent before `changed`, so that stale pixels can be dropped first.
    void linkedFilesChanged(const QStringList& paths);

private:
    friend class Edit;

    void finishEdit();
    ChangeSet show(Map map);
    void record(const QString& name);
    void afterStep(const Map& before, const ChangeSet& changes);
    bool isEdited(const TilesetRef& ref) const;
    bool isStale(const QString& path) const;
    CustomTypes currentTypes() const;

    const Formats& m_formats;
    History m_history;
    Map m_map;
    FollowUp m_followUp;
    Edit* m_openEdit = nullptr;
    bool m_reloadIsDue = false;
    QString m_path;
    int m_savedRevision = 0;
    FileStamps m_stamps;
    /// Each tileset file as it is on disk.
    QHash<QString, std::shared_ptr<const Tileset>> m_savedTilesets;
    QString m_offeredProject;
    CustomTypes m_offeredTypes;
    Problems m_linkProblems;
    Problems m_saveLosses;
};

} // namespace tw
