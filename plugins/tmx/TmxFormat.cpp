/// The plugin for Tiled's XML files: TMX maps, TSX tilesets and TX templates.
#include "plugins/tiled/ContentWriter.h"
#include "plugins/tmx/XmlPatcher.h"

#include <QBuffer>

namespace tw::tiled {

class TmxFormat : public QObject, public MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat)

public:
    QString name() const override { return Tr::tr("Tiled XML"); }
    Use use() const override { return Use::Native; }

    QStringList extensions(ContentKind kind) const override
    {
        return {kind == ContentKind::Map ? "tmx" : kind == ContentKind::Tileset ? "tsx" : "tx", "xml"};
    }

    bool recognises(QByteArrayView start) const override
    {
        const QString text = QStringDecoder(
            QStringDecoder::encodingForData(start, u'<').value_or(QStringDecoder::Utf8))(start);
        return text.trimmed().startsWith(u'<');
    }

    Result<Content> read(const SourceFile& file, const Cancel& cancel) const override
    {
        return readWith(file, {cancel});
    }

    Result<Content> readWith(const SourceFile& file, const ReadOptions& options) const override
    {
        const auto source = std::make_shared<XmlSource>(file.path, file.bytes);
        return readContent(source, options, [&] { return source->parse(); });
    }

    Result<Problems> write(const Content& content, const Destination& destination) const override
    {
        const auto* source = dynamic_cast<const XmlSource*>(sourceOf(content));
        if (!source || source->encoding == QStringConverter::Utf8)
            return writeUtf8(content, source, destination);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Result<Problems> losses = writeUtf8(content, source, {destination.path, buffer, destination.cancel});
        const QString text =
            QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(buffer.data());
        destination.device.write(QStringEncoder(source->encoding)(text));
        return losses;
    }

private:
    static Result<Problems> writeUtf8(const Content& content, const XmlSource* source,
                                      const Destination& destination)
    {
        Output out(destination, source ? source->newline() : "\n");
        const bool hasIndents = source && !source->root.children.empty();
        const bool isLatin1 = source && source->encoding == QStringConverter::Latin1;
        XmlPrinter printer(
            out, hasIndents ? source->indentAt(source->offsetOf(source->root.children.front())) : " ",
            isLatin1 ? 0xFF : QChar::LastValidCodePoint);
        const Trees trees = writeTrees(content, destination.path, source);
        try {
            if (source) {
                patchXml(*source, trees, printer, out);
            } else {
                const std::string_view lineBreak = destination.isMinimal ? "" : "\n";
                if (destination.isMinimal)
                    printer.leaveOutLineBreaks();
                out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << lineBreak;
                printer.element(trees.after, "");
                out << lineBreak;
            }
            out.flush();
        } catch (const Stopped&) {
            return cancelled(destination.path);
        }
        Problems losses = source ? Problems() : lossesOfSource(content, destination.path);
        if (printer.droppedLetters())
            losses.append(lossIn(destination.path, Tr::tr("control characters in a text")));
        return losses;
    }
};

} // namespace tw::tiled

#include "TmxFormat.moc"
