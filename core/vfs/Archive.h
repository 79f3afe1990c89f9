/// A file that holds other files. Its entries are known by their index, since names may repeat.
#pragma once

#include "core/vfs/Binary.h"

#include <QHash>

#include <mutex>

namespace tw {

struct ArchiveEntry {
    /// As stored, and the bytes that it was decoded from where they are not plain ASCII.
    QString name;
    QByteArray storedName = {};
    /// The name with "/" between folders. It may still hold anything, such as "..".
    QString path = {};
    qint64 size = 0;
    qint64 packedSize = 0;
    qint64 offset = 0;
    /// Set where only the entry's place in the archive tells what it is, such as "doom-flat".
    const char* type = nullptr;
    /// Why the directory alone shows that this entry cannot be read.
    QString fault = {};
    /// Of a file that was added from the disk.
    bool isExecutable = false;
    /// The path that modders know it by, where that is another: "flats/FLOOR0_1" for a lump of Doom, or the
    /// one that it had before Godot imported it.
    QString alias = {};

    const QString& shownPath() const { return alias.isEmpty() ? path : alias; }
    /// Whether its alias only puts it into a folder, as for a lump.
    bool isSortedIntoFolder() const { return alias.endsWith(u'/' + path); }
    bool isImported() const { return !alias.isEmpty() && !isSortedIntoFolder(); }

    /// Valid UTF-8 is taken as such, and any other name as `fallback`. Backslashes separate folders.
    static ArchiveEntry named(const QByteArray& stored, const char* fallback);
    QByteArray nameBytes() const { return storedName.isEmpty() ? name.toUtf8() : storedName; }
};

/// Immutable once opened, and safe to read from several threads. Reading throws `Malformed`.
class Archive {
public:
    struct Traits {
        /// The id of its format, such as "zip".
        QString format;
        /// Names lack extensions, which then follow from the content.
        bool isNameless = false;
        /// Of two entries with one name, the game uses the later.
        bool lastNameWins = false;
        /// Its file is a program, which writing the archive there would destroy.
        bool liesInProgram = false;
        /// It holds only what was changed, for the game to load over the original.
        bool isPatch = false;
    };
    /// Where an entry of an edited archive came from.
    struct Origin {
        const Archive* archive = nullptr;
        int index = 0;
        /// Of its content.
        bool isUntouched = false;
        bool isRenamed = false;

        bool isChanged() const { return !isUntouched || isRenamed; }
    };

    Archive(QString path, Traits traits, Bytes bytes)
        : m_path(std::move(path)), m_traits(std::move(traits)), m_bytes(std::move(bytes))
    {
    }
    virtual ~Archive() = default;

    const QString& path() const { return m_path; }
    const Traits& traits() const { return m_traits; }
    const Bytes& bytes() const { return m_bytes; }
    const std::vector<ArchiveEntry>& entries() const { return m_entries; }
    int count() const { return static_cast<int>(m_entries.size()); }
    /// "game.pak!/folder/entry"
    QString locationOf(int index) const { return m_path + "!/" + m_entries[index].path; }

    /// For plugins, while they open the archive. The second also checks that the data lies in the file.
    void addUnchecked(ArchiveEntry entry);
    void add(ArchiveEntry entry);

    /// Hands over exactly the entry's stated size, or throws.
    void stream(int index, const ByteSink& sink) const;
    /// Refuses an entry that is too large to hold in memory.
    QByteArray read(int index) const;
    QByteArray start(int index, qint64 count) const;
    /// Without a copy where the entry is stored as it is.
    virtual Bytes open(int index) const;
    virtual Origin originOf(int index) const { return {this, index, true}; }

    /// For an edited archive, the one that it was made from.
    virtual const Archive& original() const { return *this; }

    /// By path or by alias. Letter case and the kind of slash only decide between entries that differ in
    /// nothing else.
    std::optional<int> find(const QString& path) const;

protected:
    /// By default the entry is stored as it is.
    virtual void unpack(int index, const ByteSink& sink) const;
    virtual bool isStored(int /*index*/) const { return true; }
    /// While it is being opened.
    void setAlias(int index, QString alias) { m_entries[index].alias = std::move(alias); }

private:
    QString m_path;
    Traits m_traits;
    Bytes m_bytes;
    std::vector<ArchiveEntry> m_entries;
    qint64 m_totalSize = 0;
    mutable std::once_flag m_isIndexed;
    mutable QMultiHash<QString, int> m_byFoldedPath;
};

using SharedArchive = std::shared_ptr<const Archive>;

/// The same for two paths that one file system or another takes as the same.
QString foldedPath(const QString& path);

} // namespace tw
