#include "plugins/xnb/Tbin.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/map/Map.h"
#include "core/vfs/Binary.h"

#include <QHash>

#include <charconv>

namespace tw::tbin {
namespace {

enum ValueType : char { Bool, Int, Float, String };

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : m_bytes(bytes) {}

    File file()
    {
        if (m_bytes.bytes(6) != signature)
            throw Malformed{Tr::tr("it is not a tBIN map")};
        File file{text(), text(), properties(), {}, {}};
        for (int left = m_bytes.checkedCount(m_bytes.i32(), 48); left > 0; --left) {
            const Sheet& sheet = file.sheets.emplaceBack(Sheet{text(), text(), text(), size(limits::mapSide),
                                                               size(limits::tileSide), size(limits::tileSide),
                                                               size(limits::tileSide), properties()});
            // Of two with one name, the game finds the first.
            if (!m_sheets.contains(sheet.id))
                m_sheets.insert(sheet.id, static_cast<int>(file.sheets.size()) - 1);
        }
        for (int left = m_bytes.checkedCount(m_bytes.i32(), 29); left > 0; --left)
            readTiles(file.layers.emplaceBack(Layer{text(), m_bytes.u8() != 0, text(), size(limits::mapSide),
                                                    size(limits::tileSide), properties()}));
        return file;
    }

private:
    [[noreturn]] void fail() const
    {
        throw Malformed{compose(Tr::tr("the map is damaged before byte %1"), m_bytes.position())};
    }

    QString text() { return QString::fromUtf8(m_bytes.view(m_bytes.u32())); }

    int number(int lowest, int highest)
    {
        const int value = m_bytes.i32();
        if (value < lowest || value > highest)
            fail();
        return value;
    }

    QSize size(int longest) { return {number(0, longest), number(0, longest)}; }

    QString fraction()
    {
        std::array<char, 32> digits{};
        std::to_chars(digits.data(), &digits.back(), m_bytes.number<float>());
        return digits.data();
    }

    Properties properties()
    {
        Properties all;
        for (int left = m_bytes.checkedCount(m_bytes.i32(), 6); left > 0; --left) {
            const QString name = text();
            switch (m_bytes.u8()) {
            case Bool: all.append({name, "bool", m_bytes.u8() != 0 ? "true" : "false"}); break;
            case Int: all.append({name, "int", toText(m_bytes.i32())}); break;
            case Float: all.append({name, "float", fraction()}); break;
            case String: all.append({name, "string", text()}); break;
            default: fail();
            }
        }
        return all;
    }

    int sheet()
    {
        const QString name = text();
        if (!m_sheets.contains(name))
            throw Malformed{
                compose(Tr::tr("a tile is from \"%1\", which is not among the map's tilesets"), name)};
        return m_sheets[name];
    }

    Frame frame(int sheet)
    {
        if (sheet < 0)
            fail();
        return {sheet, number(0, highestTileId), m_bytes.u8() != 0, properties()};
    }

    Tile animated(qint64 place)
    {
        Tile tile{place, {}, m_bytes.i32()};
        const int count = m_bytes.checkedCount(number(1, limits::mapSide), 10);
        for (int from = -1; tile.frames.size() < count;) {
            if (const int kind = m_bytes.u8(); kind == 'T')
                from = sheet();
            else
                tile.frames.append(frame(kind == 'S' ? from : -1));
        }
        tile.properties = properties();
        return tile;
    }

    void readTiles(Layer& layer)
    {
        const int width = layer.size.width();
        if (const Status fits = checkSize({width, layer.size.height()}); !fits)
            throw Malformed{fits.problem().cause};
        int from = -1;
        for (qint64 place = 0; place < qint64{width} * layer.size.height();) {
            switch (m_bytes.u8()) {
            case 'T': from = sheet(); break;
            case 'N': place += number(0, static_cast<int>(width - place % width)); break;
            case 'A': layer.tiles.push_back(animated(place++)); break;
            case 'S': {
                Tile& tile = layer.tiles.emplace_back(Tile{place++, {frame(from)}});
                std::swap(tile.properties, tile.frames.first().properties);
                break;
            }
            default: fail();
            }
        }
    }

    ByteReader m_bytes;
    QHash<QString, int> m_sheets;
};

QByteArray textBytes(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    return u32Bytes(bytes.size()) + bytes;
}

QByteArray sizeBytes(QSize size)
{
    return u32Bytes(size.width()) + u32Bytes(size.height());
}

QByteArray propertyBytes(const Properties& properties)
{
    QByteArray bytes = u32Bytes(properties.size());
    for (const Property& property : properties) {
        bytes += textBytes(property.name);
        switch (property.type()) {
        case Property::Type::Bool:
            bytes.append(Bool).append(static_cast<char>(property.value == "true"));
            break;
        case Property::Type::Int: bytes.append(Int).append(littleEndian(property.value.toInt())); break;
        case Property::Type::Float: bytes.append(Float).append(littleEndian(property.value.toFloat())); break;
        default: bytes.append(String).append(textBytes(property.value));
        }
    }
    return bytes;
}

QByteArray tileBytes(const File& file, const Layer& layer)
{
    QByteArray bytes;
    const auto turnTo = [&](int& current, int sheet) {
        if (std::exchange(current, sheet) != sheet)
            bytes += 'T' + textBytes(file.sheets[sheet].id);
    };
    const auto put = [&](const Frame& frame, const Properties& properties) {
        bytes +=
            'S' + u32Bytes(frame.index) + static_cast<char>(frame.isAdditive) + propertyBytes(properties);
    };
    const qint64 width = layer.size.width();
    qint64 place = 0;
    // A gap ends with its row.
    const auto skipTo = [&](qint64 next) {
        while (place < next) {
            const qint64 count = std::min(next - place, width - place % width);
            bytes += 'N' + u32Bytes(count);
            place += count;
        }
    };
    for (int current = -1; const Tile& tile : layer.tiles) {
        skipTo(tile.place);
        ++place;
        turnTo(current, tile.frames.first().sheet);
        if (!tile.interval) {
            put(tile.frames.first(), tile.properties);
            continue;
        }
        bytes += 'A' + littleEndian(*tile.interval) + u32Bytes(tile.frames.size());
        for (int inner = -1; const Frame& frame : tile.frames) {
            turnTo(inner, frame.sheet);
            put(frame, frame.properties);
        }
        bytes += propertyBytes(tile.properties);
    }
    skipTo(width * layer.size.height());
    return bytes;
}

} // namespace

File read(const QByteArray& bytes)
{
    return Reader(bytes).file();
}

QByteArray bytesOf(const File& file)
{
    QByteArray bytes = signature + textBytes(file.id) + textBytes(file.description) +
                       propertyBytes(file.properties) + u32Bytes(file.sheets.size());
    for (const Sheet& sheet : file.sheets)
        bytes += textBytes(sheet.id) + textBytes(sheet.description) + textBytes(sheet.image) +
                 sizeBytes(sheet.size) + sizeBytes(sheet.tileSize) + sizeBytes(sheet.margin) +
                 sizeBytes(sheet.spacing) + propertyBytes(sheet.properties);
    bytes += u32Bytes(file.layers.size());
    for (const Layer& layer : file.layers)
        bytes += textBytes(layer.id) + static_cast<char>(layer.isVisible) + textBytes(layer.description) +
                 sizeBytes(layer.size) + sizeBytes(layer.tileSize) + propertyBytes(layer.properties) +
                 tileBytes(file, layer);
    return bytes;
}

} // namespace tw::tbin
