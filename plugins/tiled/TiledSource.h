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

    QString path;
    QString folder;
    QByteArray bytes;
    /// Tells this file's origins from those of parts that were copied in from other files.
    std::uint64_t id;
    /// References that the file spelled as absolute paths, which stay so wherever it is saved.
    QSet<QString> absoluteReferences;
    Content original;
};

inline const char* endOf(std::string_view part)
{
    return part.data() + part.size();
}

/// The source of a map, tileset or template; null for one that was made in the editor.
const Source* sourceOf(const Content& content);

/// Runs `parse`, which fills in the source's syntax, and reads the model from the tree that it returns.
Result<Content> readContent(const std::shared_ptr<TiledSource>& source, const Cancel& cancel,
                            const std::function<Element()>& parse);

/// Tells the user about things that a save to `path` leaves out.
Problem lossIn(const QString& path, const QString& what);
/// What is left out when `content` is saved in another format than it was read from.
Problems lossesOfSource(const Content& content, const QString& path);

} // namespace tw::tiled
