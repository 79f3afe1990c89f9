/// The plugin that exports maps and tilesets as Lua, for LÖVE, Defold and Solar2D.
#include "core/formats/Figures.h"
#include "plugins/lua/LuaContent.h"
#include "plugins/tiled/TiledSource.h"

namespace tw {

class LuaFormat : public QObject, public MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_MAP_FORMAT_IID)
    Q_INTERFACES(tw::MapFormat)

public:
    QString name() const override { return QStringLiteral("Lua"); }
    Use use() const override { return Use::Export; }
    QStringList extensions(ContentKind kind) const override
    {
        return kind == ContentKind::Template ? QStringList() : QStringList{"lua"};
    }

    Result<Problems> write(const Content& content, const Destination& destination) const override
    {
        Problems losses = tiled::lossesOfSource(content, destination.path);
        for (const QString& what : writeLua(withFiguresFilledIn(content), destination))
            losses.append(tiled::lossIn(destination.path, what));
        return destination.cancel.stop_requested() ? Result<Problems>(cancelled(destination.path)) : losses;
    }
};

} // namespace tw

#include "LuaFormat.moc"
