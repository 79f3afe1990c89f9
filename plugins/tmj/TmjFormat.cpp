/// The plugin for Tiled's JSON files: TMJ maps, TSJ tilesets and TJ templates.
#include "core/formats/JsonPatching.h"
#include "plugins/tiled/ContentWriter.h"
#include "plugins/tmj/JsonPatcher.h"
#include "plugins/tmj/JsonToTree.h"
#include "plugins/tmj/PlainJson.h"
#include "plugins/tmj/TreeToJson.h"

#include <QStringDecoder>

#include <set>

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
        return readWith(file, {cancel});
    }

    Result<Content> readWith(const SourceFile& file, const ReadOptions& options) const override
    {
        const auto source = std::make_shared<JsonSource>(file.path, file.bytes, options.types);
        return readContent(source, options, [&] {
            source->parse(true);
            return jsonToTree(*source);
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
        std::mutex mutex;
        std::set<QString> lost;
        const auto translate = [&](const Element& tree, bool isSaved) {
            JsonTranslation json = treeToJson(tree, isKeyed, isSaved ? destination.types : CustomTypes());
            if (isSaved && !json.losses.isEmpty()) {
                const std::scoped_lock lock(mutex);
                lost.insert(json.losses.begin(), json.losses.end());
            }
            return std::move(json.value);
        };
        const Trees trees = writeTrees(content, destination.path, source);
        Output out(destination, source ? source->newline() : "\n");
        JsonPrinter printer(out, source, translate);
        try {
            if (source)
                patchJson(*source, translate(trees.before, false), translate(trees.after, true), trees.runs,
                          printer, out);
            else
                printer.document(translate(trees.after, true), destination.isMinimal);
            out.flush();
        } catch (const Stopped&) {
            return cancelled(destination.path);
        }
        Problems losses = source ? Problems() : lossesOfSource(content, destination.path);
        for (const QString& what : lost)
            losses.append(lossIn(destination.path, what));
        return losses;
    }
};

} // namespace tw::tiled

#include "TmjFormat.moc"
