/// An open file of any kind: its history, and its ties to the disk.
#pragma once

#include "core/base/Progress.h"
#include "core/editing/documents/History.h"
#include "core/editing/documents/UnsavedWork.h"

#include <QObject>

namespace tw {

class DocumentStore;

/// A choice of format in a dialog that saves.
struct SaveFilter {
    QString name;
    /// The first is added to a name that has none.
    QStringList extensions;
};

class Document : public QObject {
    Q_OBJECT

public:
    /// A snapshot, so that the user can go on while a worker writes it.
    struct PendingSave {
        /// On any thread. Returns what the format could not hold.
        std::function<Result<Problems>(FileBatch&, Progress&)> write;
        /// On the document's, once the batch is committed.
        std::function<void(const Problems& losses)> finish;
    };
    /// Reads the file on any thread, and returns what takes it into the document on that one's own.
    using PendingReload = std::function<Result<std::function<void()>>(const Cancel&)>;

    ~Document() override;

    DocumentStore& store() const { return *m_store; }
    const Formats& formats() const;
    /// The one document of its file: itself, unless it only stands in for that.
    virtual Document& file() { return *this; }
    /// Empty for one that has never been saved.
    const QString& path() const { return m_path; }
    virtual QString title() const;
    /// What a dialog that saves it starts with: a name or a path, without an extension.
    virtual QString proposedName() const;
    /// Leaves the store at once, for an owner that deletes it later.
    virtual void close();
    virtual bool isModified() const = 0;
    /// For work that came from elsewhere than its file, or whose file is gone.
    virtual void markUnsaved() = 0;

    virtual const HistorySteps& history() const = 0;
    virtual void goTo(int step) = 0;
    /// Commits an edit that is still open.
    virtual void finishEdit() {}
    void undo();
    void redo();

    /// Its own format comes first. None for one that can only be saved in place.
    virtual QList<SaveFilter> saveFilters() const = 0;
    /// False where a save has to ask for a name.
    virtual bool canSaveInPlace() const;
    /// `filter` is an index into `saveFilters`.
    virtual PendingSave prepareSave(const QString& path, int filter) = 0;
    /// Other documents that were edited from this one, and are saved with it when it goes to `path`.
    virtual QList<Document*> savedAlong(const QString& /*path*/) const { return {}; }

    /// Whether someone else has written to its file since it was read or saved.
    virtual bool isStaleOnDisk() const;
    bool isGoneFromDisk() const;
    const FileStamp& stamp() const { return m_stamp; }
    virtual PendingReload prepareReload() = 0;
    /// Its file has been copied, and the copy is the one that counts from now on.
    void moveToCopy(const QString& path);

    /// What a recovery file needs to bring it back; nothing while all of it is saved.
    virtual std::optional<UnsavedWork> unsavedWork() const = 0;

signals:
    /// The history, the path, or whether it is modified.
    void stateChanged();

protected:
    Document(std::shared_ptr<DocumentStore> store, QString path, FileStamp stamp);

    void tieTo(const QString& path, const FileStamp& stamp);
    /// With the stamp that the file has now.
    void tieTo(const QString& path);

private:
    std::shared_ptr<DocumentStore> m_store;
    QString m_path;
    FileStamp m_stamp;
};

} // namespace tw
