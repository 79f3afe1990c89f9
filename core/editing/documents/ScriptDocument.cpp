#include "core/editing/documents/ScriptDocument.h"

#include "core/vfs/Paths.h"

namespace tw {

constexpr auto byteOrderMark = "\xEF\xBB\xBF";

ScriptDocument::ScriptDocument(std::shared_ptr<DocumentStore> store, QString kind, SaveFilter filter)
    : ValueDocument(std::move(store), {}, {}, {}), m_kind(std::move(kind)), m_filter(std::move(filter)),
      m_usualName(m_kind + u'.' + m_filter.extensions.first())
{
}

Result<SourceFile> ScriptDocument::read(const Formats& formats, const QString& path)
{
    constexpr qint64 largest = 1 << 20;
    Result<SourceFile> file = formats.locations().readFile(path);
    if (file && file->bytes.size() > largest)
        return Problem{path, Tr::tr("is larger than the limit of 1 MiB")};
    return file;
}

void ScriptDocument::reset(const SourceFile& file, bool isSaved)
{
    m_hasByteOrderMark = file.bytes.startsWith(byteOrderMark);
    m_endsLinesAsWindows = file.bytes.contains("\r\n");
    startOver(file.path, file.stamp, decodeText(file.bytes), isSaved);
}

void ScriptDocument::resetToExample(const SourceFile& file)
{
    m_usualName = fileNameOf(file.path);
    reset({{}, file.bytes}, true);
}

void ScriptDocument::setText(const QString& text)
{
    if (text == value())
        return;
    constexpr qint64 pauseMilliseconds = 700;
    const bool goesOn =
        isModified() && m_sinceTyping.isValid() && !m_sinceTyping.hasExpired(pauseMilliseconds);
    m_sinceTyping.start();
    const HistorySteps::Step step{Tr::tr("Typing"), text.size() * sizeof(QChar)};
    if (goesOn)
        extendStep(step, text);
    else
        push(step, text);
}

void ScriptDocument::goTo(int step)
{
    m_sinceTyping.invalidate();
    ValueDocument::goTo(step);
}

QString ScriptDocument::title() const
{
    return path().isEmpty() ? m_usualName : Document::title();
}

std::optional<UnsavedWork> ScriptDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    return UnsavedWork{m_kind, {path(), bytesOf(value()), stamp()}};
}

ScriptDocument::Writer ScriptDocument::writerOf(const QString& text, const QString& path,
                                                int /*filter*/) const
{
    return writerOfBytes(path, bytesOf(text));
}

std::function<Result<QString>(const QString&)> ScriptDocument::reader() const
{
    return [&formats = formats()](const QString& path) -> Result<QString> {
        const Result<SourceFile> file = read(formats, path);
        return file ? Result(decodeText(file->bytes)) : file.problem();
    };
}

QByteArray ScriptDocument::bytesOf(const QString& text) const
{
    return (m_hasByteOrderMark ? byteOrderMark : "") +
           text.toUtf8().replace('\n', m_endsLinesAsWindows ? "\r\n" : "\n");
}

} // namespace tw
