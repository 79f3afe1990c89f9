/// The text that a Tiled file was read from, and the model that it gave. On saving, that model and the
/// edited one are both written as trees, and only their differences are applied to the text.
#pragma once

#include "core/formats/MapFormat.h"
#include "plugins/tiled/Element.h"

#include <QSet>

namespace tw::tiled {

struct TiledSource : Source {
    TiledSource(const QString& path, QByteArray utf8);

    std::string_view text() const { return {bytes.constData(), static_cast<std::size_t>(bytes.size())}; }
    /// "\n" or "\r\n", whichever the file uses first.
    std::string_view newline() const;
    /// The spaces or tabs at the start of the line that holds `offset`.
    std::string_view indentAt(std::size_t offset) const;
    int lineAt(std::size_t offset) const;
    /// Notes something that would be lost in another format. Each description is kept once.
    void noteUntranslatable(std::size_t offset, const QString& what, const QString& written = {});
    /// The absolute path that a reference in this file stands for.
    QString resolve(const QString& reference);
    /// The place in `objectSpans` of the object that begins there.
    std::optional<std::size_t> spanAt(std::size_t offset) const;

    /// One of the same text that has noted nothing, for another thread to read objects with.
    virtual std::unique_ptr<TiledSource> blankCopy() const = 0;
    /// Throws `Damage`.
    virtual Element parseObject(ObjectSpan span) = 0;
    virtual void takeNotesFrom(const TiledSource& other);
    /// Fills `untranslatable` and `opaque`, in the order of the file.
    void sortNotes();

    QString path;
    QString folder;
    QByteArray bytes;
    /// Tells this file's origins from those of parts that were copied in from other files.
    std::uint64_t id;
    /// References that the file spelled as absolute paths, which stay so wherever it is saved.
    QSet<QString> absoluteReferences;
    Content original;
    /// Of the objects of the map's layers, in order, and for each layer the place of its first.
    std::vector<ObjectSpan> objectSpans;
    std::vector<std::size_t> firstSpanOfLayer;

    struct Blank {};

protected:
    TiledSource(const TiledSource& other, Blank /*tag*/)
        : path(other.path), folder(other.folder), bytes(other.bytes), id(other.id)
    {
    }

private:
    struct Note {
        std::size_t offset;
        QString what;
        QString written;
    };
    std::vector<Note> m_notes;
    QHash<QString, QString> m_resolved;
};

inline const char* endOf(std::string_view part)
{
    return part.data() + part.size();
}

/// The source of a map, tileset or template; null for one that was made in the editor.
const Source* sourceOf(const Content& content);

/// Runs `parse`, which fills in the source's syntax, and reads the model from the tree that it returns.
Result<Content> readContent(const std::shared_ptr<TiledSource>& source, const ReadOptions& options,
                            const std::function<Element()>& parse);

/// Tells the user about things that a save to `path` leaves out.
Problem lossIn(const QString& path, const QString& what);
/// What is left out when `content` is saved in another format than it was read from.
Problems lossesOfSource(const Content& content, const QString& path);

} // namespace tw::tiled
