/// The plugin for Tiled's JSON files: TMJ maps, TSJ tilesets and TJ templates.
#include "core/formats/JsonPatching.h"
#include "plugins/tiled/ContentWriter.h"
#include "plugins/tiled/Figures.h"
#include "plugins/tmj/JsonPatcher.h"
#include "plugins/tmj/JsonToTree.h"
#include "plugins/tmj/MemberTypes.h"
#include "plugins/tmj/PlainJson.h"
#include "plugins/tmj/TreeToJson.h"

#include <QStringDecoder>

namespace tw::tiled {

class TmjFormat : public QObject, public MapFormat, public JsonPatching {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat tw::JsonPatching)

public:
    QString name() const override { return Tr::tr("Tiled JSON"); }
    Use use() const override { return Use::Native; }

    QStringList extensions(ContentKind kind) const override
    {
        return {kind == ContentKind::Map ? "tmj" : kind == ContentKind::Tileset ? "tsj" : "tj", "json"};
    }

    bool recognises(QByteArrayView start) const override
    {
        return QString(QStringDecoder(QStringDecoder::Utf8)(start)).trimmed().startsWith(u'{');
    }

    Result<Content> read(const SourceFile& file, const Cancel& cancel) const override
    {
        return readWithTypes(file, {}, cancel);
    }

    Result<Content> readWithTypes(const SourceFile& file, const CustomTypes& types,
                                  const Cancel& cancel) const override
    {
        const auto source = std::make_shared<JsonSource>(file.path, file.bytes);
        return readContent(source, cancel, [&] {
            source->parse();
            Element tree = jsonToTree(*source);
            if (!types.isEmpty())
                addMemberTypes(tree, types);
            return tree;
        });
    }

    Result<QByteArray> patched(const SourceFile& source, const QJsonObject& after) const override
    {
        return patchPlainJson(source, after);
    }

    Result<Problems> write(const Content& content, const Destination& destination) const override
    {
        const auto* source = dynamic_cast<const JsonSource*>(sourceOf(content));
        const bool isKeyed = source && source->isKeyed;
        const JsonTranslation json =
            treeToJson(writeTree(source ? content : withFiguresFilledIn(content), destination.path), isKeyed,
                       destination.types);
        Output out(destination, source ? source->newline() : "\n");
        JsonPrinter printer(out, source);
        try {
            if (source)
                patchJson(*source, treeToJson(writeOriginalTree(*source, content), isKeyed, {}).value,
                          json.value, printer, out);
            else
                printer.document(json.value);
            out.flush();
        } catch (const Stopped&) {
            return cancelled(destination.path);
        }
        Problems losses = source ? Problems() : lossesOfSource(content, destination.path);
        for (const QString& what : json.losses)
            losses.append(lossIn(destination.path, what));
        return losses;
    }
};

} // namespace tw::tiled

#include "TmjFormat.moc"
