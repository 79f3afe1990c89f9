/// Puts the textures of walls together from their patches.
#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "plugins/doom/Lumps.h"

#include <mutex>

namespace tw {
namespace {

constexpr int headerBytes = 22;

/// Each is decoded once, on whichever thread first needs it.
class WallPatches {
public:
    explicit WallPatches(const AssetFile& file) : m_file(file), m_palette(paletteFor(file))
    {
        const std::optional<QByteArray> names = file.companion("PNAMES");
        if (!names)
            throw Malformed{
                compose(Tr::tr("it needs the lump %1, which is not here"), QStringLiteral("PNAMES"))};
        ByteReader reader(*names);
        for (int left = reader.checkedCount(reader.u32(), 8); left > 0; --left)
            m_names.append(QString::fromLatin1(reader.padded(8)).replace(u'\\', u'^'));
    }

    const QByteArray& palette() const { return m_palette; }

    std::shared_ptr<const Patch> at(int number)
    {
        std::unique_lock lock(m_mutex);
        if (m_known.contains(number))
            return m_known.value(number);
        lock.unlock();
        const QString name = m_names.value(number);
        // A flat may have the same name.
        std::optional<QByteArray> bytes = m_file.companion("patches/" + name);
        if (!bytes)
            bytes = m_file.companion(name);
        if (!bytes)
            throw Malformed{compose(Tr::tr("it needs the lump %1, which is not here"), name)};
        const auto patch = std::make_shared<const Patch>(readPatch(*bytes));
        lock.lock();
        return m_known[number] = patch;
    }

private:
    AssetFile m_file;
    QByteArray m_palette;
    QStringList m_names;
    std::mutex m_mutex;
    QHash<int, std::shared_ptr<const Patch>> m_known;
};

QImage drawWall(ByteReader reader, WallPatches& patches)
{
    constexpr int longestSide = 4096;
    reader.skip(4);
    const QSize size{reader.u16(), reader.u16()};
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide)
        throw Malformed{
            compose(Tr::tr("%1 x %2 is not the size of a Doom picture"), size.width(), size.height())};
    reader.skip(4);
    const int count = reader.checkedCount(reader.u16(), 10);
    Patch wall{size};
    for (int i = 0; i < count; ++i) {
        const QPoint place{reader.number<qint16>(), reader.number<qint16>()};
        const std::shared_ptr<const Patch> patch = patches.at(reader.u16());
        const QRect part = QRect(place, patch->size) & QRect(QPoint(), size);
        for (qsizetype y = part.y(); y < part.y() + part.height(); ++y) {
            const qint16* from = &patch->pixels[(y - place.y()) * patch->size.width() + part.x() - place.x()];
            qint16* onto = &wall.pixels[y * size.width() + part.x()];
            std::transform(from, from + part.width(), onto, onto,
                           [](qint16 over, qint16 under) { return over < 0 ? under : over; });
        }
        reader.skip(4);
    }
    return imageOf(wall, patches.palette());
}

} // namespace

Asset wallTexturesOf(const AssetFile& file)
{
    const auto patches = std::make_shared<WallPatches>(file);
    ByteReader reader(file.bytes);
    Asset asset;
    for (int left = reader.checkedCount(reader.u32(), 4 + headerBytes); left > 0; --left) {
        ByteReader texture(file.bytes);
        texture.seek(reader.u32());
        const QString name = QString::fromLatin1(texture.padded(8));
        asset.parts.append({name, [texture, patches] { return drawWall(texture, *patches); }});
    }
    asset.description = Tr::tr("%n wall textures", nullptr, asset.parts.size());
    return asset;
}

} // namespace tw
