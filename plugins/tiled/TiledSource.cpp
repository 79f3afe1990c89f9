#include "plugins/tiled/TiledSource.h"

#include "core/vfs/Paths.h"
#include "plugins/tiled/ContentReader.h"

#include <QRandomGenerator>

namespace tw::tiled {

TiledSource::TiledSource(const QString& path, QByteArray utf8)
    : path(path), folder(folderOf(path)), bytes(std::move(utf8)),
      id(QRandomGenerator::system()->generate64() | 1)
{
}

std::string_view TiledSource::newline() const
{
    const std::size_t first = text().find('\n');
    return first != std::string_view::npos && first > 0 && text()[first - 1] == '\r' ? "\r\n" : "\n";
}

std::string_view TiledSource::indentAt(std::size_t offset) const
{
    // Bounded, since a file on one long line would otherwise be searched again for every element.
    constexpr std::size_t reach = 2048;
    const std::size_t from = offset > reach ? offset - reach : 0;
    std::string_view line = text().substr(from, offset - from);
    const std::size_t lineBreak = line.rfind('\n');
    if (lineBreak == std::string_view::npos)
        return {};
    line.remove_prefix(lineBreak + 1);
    return line.substr(0, line.find_first_not_of(" \t"));
}

int TiledSource::lineAt(std::size_t offset) const
{
    return 1 + static_cast<int>(std::ranges::count(text().substr(0, offset), '\n'));
}

void TiledSource::noteUntranslatable(std::size_t offset, const QString& what, const QString& written)
{
    m_notes.push_back({offset, what, written});
}

void TiledSource::takeNotesFrom(const TiledSource& other)
{
    m_notes.insert(m_notes.end(), other.m_notes.begin(), other.m_notes.end());
    absoluteReferences += other.absoluteReferences;
}

void TiledSource::sortNotes()
{
    constexpr int mostNoted = 50;
    std::ranges::stable_sort(m_notes, {}, &Note::offset);
    for (const auto& [offset, what, written] : std::exchange(m_notes, {})) {
        if (!written.isEmpty())
            opaque.append(written.simplified());
        if (untranslatable.size() == mostNoted)
            untranslatable.append({path, Tr::tr("more data that Tiled does not define"), lineAt(offset)});
        if (untranslatable.size() < mostNoted &&
            std::ranges::find(untranslatable, what, &Problem::cause) == untranslatable.end())
            untranslatable.append({path, what, lineAt(offset)});
    }
}

QString TiledSource::resolve(const QString& reference)
{
    if (const auto known = m_resolved.constFind(reference); known != m_resolved.constEnd())
        return *known;
    if (isAbsoluteReference(reference))
        absoluteReferences.insert(reference);
    return m_resolved[reference] = resolveReference(folder, reference);
}

std::optional<std::size_t> TiledSource::spanAt(std::size_t offset) const
{
    const auto found = std::ranges::lower_bound(objectSpans, offset, {}, &ObjectSpan::begin);
    return found != objectSpans.end() && found->begin == offset ? std::optional(found - objectSpans.begin())
                                                                : std::nullopt;
}

const Source* sourceOf(const Content& content)
{
    return std::visit([](const auto& file) { return file.source.get(); }, content);
}

Result<Content> readContent(const std::shared_ptr<TiledSource>& source, const ReadOptions& options,
                            const std::function<Element()>& parse)
{
    try {
        source->original = readTree(parse(), *source, options);
        source->sortNotes();
    } catch (const Damage& damage) {
        return Problem{source->path, damage.cause, source->lineAt(damage.offset)};
    } catch (const Stopped&) {
        return cancelled(source->path);
    }
    Content content = source->original;
    std::visit([&](auto& file) { file.source = source; }, content);
    return content;
}

Problem lossIn(const QString& path, const QString& what)
{
    return {path, compose(Tr::tr("this format cannot keep %1"), what)};
}

Problems lossesOfSource(const Content& content, const QString& path)
{
    Problems losses;
    if (const Source* source = sourceOf(content))
        for (const Problem& part : source->untranslatable)
            losses.append(lossIn(
                path, compose(Tr::tr("%1 (line %2 of %3)"), part.cause, part.line, fileNameOf(part.file))));
    return losses;
}

} // namespace tw::tiled
