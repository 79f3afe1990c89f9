/// The images that are being edited. Maps show them as they are under the pen, and save them along.
#pragma once

#include "core/editing/pixels/ImageDocument.h"
#include "widgets/shell/Shell.h"

#include <QPointer>

#include <list>

namespace tw {

class OpenImages : public QObject {
    Q_OBJECT

public:
    using Shared = std::shared_ptr<ImageDocument>;

    explicit OpenImages(Shell& shell);

    Shell& shell() const { return m_shell; }
    /// The one that is open already, if there is one.
    Result<Shared> open(const QString& path);
    /// With an empty path, one that is untitled.
    Shared add(const QString& path, const FileStamp& stamp, const StoredImage& image);

signals:
    /// It has unsaved changes that the user wants to keep, and no map uses it any longer.
    void tabWanted(const tw::OpenImages::Shared& image);

private:
    struct Entry {
        Shared image;
        /// As the open maps spell its path.
        QStringList spellings = {};
        QString spelledFor = {};
        /// The map that it was last painted in, which may have gone on to a copy of it.
        QPointer<Document> paintedIn = {};
    };

    Entry* entryOf(const ImageDocument* image);
    static QStringList spellingsIn(const QList<Document*>& documents, const QString& path);
    void respell(Entry& entry);
    void showInMaps(const Entry& entry, const QRect& changed);
    void dropDrafts(const QStringList& paths);
    void saveWith(Document& document);
    void closeUnused();

    Shell& m_shell;
    std::list<Entry> m_entries;
    QStringList m_savedAlong;
};

} // namespace tw
