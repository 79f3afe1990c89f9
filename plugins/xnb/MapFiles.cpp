#include "plugins/xnb/MapFiles.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "plugins/xnb/ObjectReader.h"
#include "plugins/xnb/TbinMaps.h"
#include "plugins/xnb/Writing.h"

namespace tw::xnb {
namespace {

struct TbinSource : Source {
    QString path;
    QByteArray tbin;
    /// Empty unless it lay in one.
    QByteArray xnb;
};

} // namespace

Map readMap(const QByteArray& file, const QString& path)
{
    const auto source = std::make_shared<TbinSource>();
    source->path = path;
    source->tbin = file;
    if (file.startsWith("XNB")) {
        source->xnb = file;
        ObjectReader reader(unpack(file));
        if (reader.primaryType() != mapReader)
            throw Malformed{Tr::tr("this XNB holds no map")};
        source->tbin = reader.bytes().bytes(reader.bytes().u32());
    }
    Map map = tbin::mapOf(tbin::read(source->tbin), path);
    map.source = source;
    return map;
}

QByteArray mapBytes(const Map& map, const QString& path, Problems& losses)
{
    QStringList lost;
    QByteArray bytes = tbin::bytesOf(tbin::fileOf(map, path, lost));
    if (map.source)
        for (const Problem& part : map.source->untranslatable)
            lost.append(part.cause);
    for (const QString& what : std::as_const(lost))
        losses.append({path, compose(Tr::tr("this format cannot keep %1"), what)});

    // Other programs write the same map in other orders.
    const auto* source = dynamic_cast<const TbinSource*>(map.source.get());
    const bool isUnchanged =
        source &&
        bytes == tbin::bytesOf(tbin::fileOf(readMap(source->tbin, source->path), source->path, lost));
    if (isUnchanged)
        bytes = source->tbin;
    if (extensionOf(path) != "xnb")
        return bytes;
    if (source && !source->xnb.isEmpty())
        return isUnchanged ? source->xnb : withObject(source->xnb, u32Bytes(bytes.size()) + bytes);
    const QByteArray body = '\1' + dotNetStringBytes(QByteArray(mapReader) + ", xTile") + u32Bytes(0) + '\0' +
                            '\1' + u32Bytes(bytes.size()) + bytes;
    return QByteArray("XNBw\5\0", 6) + u32Bytes(10 + body.size()) + body;
}

} // namespace tw::xnb
