#include "plugins/godot/Resource.h"

#include "core/base/Text.h"
#include "core/vfs/Binary.h"

#include <map>

namespace tw {
namespace {

constexpr int classNameOffset = 24;

enum ValueType {
    Nil = 1,
    Bool,
    Int,
    Real,
    String,
    Object = 24,
    Dictionary = 26,
    Array = 30,
    Raw,
    Int64 = 40,
    Double,
    Int64Array = 48
};
enum ResourceFlag { HasUids = 2, HasDoubles = 4, HasScriptClass = 8 };

QByteArray resourceString(ByteReader& reader)
{
    return reader.padded(reader.u32());
}

QVariant resourceValue(ByteReader& reader, int realBytes, int depth)
{
    constexpr int deepest = 8;
    const quint32 type = reader.u32();
    QVariantList items;
    switch (depth > deepest ? 0 : type) {
    case Nil: return {};
    case Bool:
    case Int: return reader.i32();
    case Int64: return reader.number<qint64>();
    case Real:
    case Double: reader.skip(type == Real ? realBytes : 8); return {};
    case String: return resourceString(reader);
    case Object: reader.skip(reader.u32() == 0 ? 0 : 4); return {};
    case Raw: {
        const QByteArray bytes = reader.bytes(reader.u32());
        reader.skip(-bytes.size() & 3);
        return bytes;
    }
    case Dictionary:
    case Array:
        for (int left = reader.checkedCount(qint64{reader.u32() & 0x7FFFFFFF} * (type == Array ? 1 : 2), 4);
             left > 0; --left)
            items.append(resourceValue(reader, realBytes, depth + 1));
        return items;
    case Int64Array:
        for (int left = reader.checkedCount(reader.u32(), 8); left > 0; --left)
            items.append(reader.number<qint64>());
        return items;
    default: throw Malformed{compose(Tr::tr("it holds a value of type %1, which is not supported"), type)};
    }
}

/// Returns its flags.
quint32 readResourceHeader(ByteReader& reader)
{
    reader.seek(classNameOffset);
    resourceString(reader);
    reader.skip(8);
    const quint32 flags = reader.u32();
    reader.skip(8);
    if ((flags & HasScriptClass) != 0)
        resourceString(reader);
    reader.skip(44);
    return flags;
}

QByteArray resourceStringBytes(const QByteArray& text)
{
    return u32Bytes(text.size() + 1) + text + '\0';
}

} // namespace

QByteArray resourceClassOf(const QByteArray& file)
{
    if (!file.startsWith(QByteArrayView("RSRC\0\0\0\0", 8)))
        return {};
    ByteReader reader(file);
    reader.seek(classNameOffset);
    return resourceString(reader);
}

namespace {

struct ResourceLayout {
    QVariantMap properties;
    /// Where the value of each begins, and its name and size.
    std::map<qint64, std::pair<QString, qint64>> values;
    /// Where the table states the offset of each resource.
    QList<qint64> offsetFields;
};

ResourceLayout layoutOf(const QByteArray& file)
{
    ResourceLayout layout;
    ByteReader reader(file);
    const quint32 flags = readResourceHeader(reader);
    QStringList names;
    for (int left = reader.checkedCount(reader.u32(), 4); left > 0; --left)
        names.append(QString::fromUtf8(resourceString(reader)));
    // The types and paths of the files that it needs.
    for (int left = reader.checkedCount(reader.u32(), 8); left > 0; --left) {
        resourceString(reader);
        resourceString(reader);
        reader.skip((flags & HasUids) != 0 ? 8 : 0);
    }
    const int count = reader.checkedCount(reader.u32(), 12);
    for (int i = 0; i < count; ++i) {
        resourceString(reader);
        layout.offsetFields.append(reader.position());
        reader.skip(8);
    }
    // They follow each other from here, so that no bytes are read twice.
    for (int i = 0; i < count; ++i) {
        resourceString(reader);
        for (int left = reader.checkedCount(reader.u32(), 8); left > 0; --left) {
            const QString name = names.value(reader.u32());
            const qint64 start = reader.position();
            layout.properties[name] = resourceValue(reader, (flags & HasDoubles) != 0 ? 8 : 4, 0);
            layout.values[start] = {name, reader.position() - start};
        }
    }
    return layout;
}

QByteArray valueBytes(const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::Bool: return u32Bytes(Bool) + u32Bytes(value.toInt());
    case QMetaType::Int: return u32Bytes(Int) + littleEndian(value.toInt());
    case QMetaType::Float: return u32Bytes(Real) + littleEndian(value.toFloat());
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        return u32Bytes(Raw) + u32Bytes(bytes.size()) + bytes + QByteArray(-bytes.size() & 3, '\0');
    }
    default: break;
    }
    const QVariantList items = value.toList();
    const bool isOfNumbers = items.value(0).typeId() == QMetaType::LongLong;
    QByteArray bytes = u32Bytes(isOfNumbers ? Int64Array : Array) + u32Bytes(items.size());
    for (const QVariant& item : items)
        bytes += isOfNumbers ? littleEndian(item.toLongLong()) : valueBytes(item);
    return bytes;
}

} // namespace

QVariantMap resourceProperties(const QByteArray& file)
{
    return layoutOf(file).properties;
}

QByteArray resourceWith(const QByteArray& old, const QVariantMap& properties)
{
    const ResourceLayout layout = layoutOf(old);
    QByteArray file = old;
    for (auto value = layout.values.rbegin(); value != layout.values.rend(); ++value) {
        const auto& [name, size] = value->second;
        if (!properties.contains(name))
            continue;
        const QByteArray bytes = valueBytes(properties[name]);
        file.replace(value->first, size, bytes);
        for (const qint64 field : layout.offsetFields)
            if (const qint64 offset = ByteReader(file.mid(field, 8)).u64(); offset > value->first)
                file.replace(field, 8, littleEndian<qint64>(offset + bytes.size() - size));
    }
    return file;
}

QByteArray resourceLike(const QByteArray& old, const QVariantMap& properties)
{
    ByteReader reader(old);
    readResourceHeader(reader);
    QByteArray head = old.left(reader.position()) + u32Bytes(properties.size());
    QByteArray body = resourceStringBytes(resourceClassOf(old)) + u32Bytes(properties.size());
    for (int number = 0; const QString& name : properties.keys()) {
        head += resourceStringBytes(name.toUtf8());
        body += u32Bytes(number++) + valueBytes(properties[name]);
    }
    head += u32Bytes(0) + u32Bytes(1) + resourceStringBytes("local://1");
    return head + littleEndian<qint64>(head.size() + 8) + body + "RSRC";
}

} // namespace tw
