#include "plugins/tmj/PlainJson.h"

#include "core/vfs/Stored.h"
#include "plugins/tmj/JsonPatcher.h"

#include <QBuffer>
#include <QJsonArray>

namespace tw::tiled {
namespace {

/// Empty for an item that only its place tells from others.
QString identityOfItem(const QJsonValue& item)
{
    for (const char* key : {"fileName", "id", "name"})
        if (const QJsonValue value = item[key]; !value.isUndefined())
            return value.toVariant().toString();
    return {};
}

JsonValue plainValueOf(const JsonSource& source, const QJsonValue& value, const QJsonValue& old,
                       const JsonNode* node);

JsonValue plainArrayOf(const JsonSource& source, const QJsonArray& array, const QJsonArray& old,
                       const JsonNode* node)
{
    const bool isKept = node && std::ssize(node->items) == old.size();
    QHash<QString, QList<qsizetype>> places;
    for (qsizetype i = 0; i < old.size(); ++i)
        places[identityOfItem(old[i])].append(i);
    JsonValue result{JsonKind::Array};
    for (qsizetype i = 0; i < array.size(); ++i) {
        QList<qsizetype>& same = places[identityOfItem(array[i])];
        // One that is new to an array of the same length has been renamed.
        if (isKept && (!same.isEmpty() || array.size() == old.size())) {
            const qsizetype place = same.isEmpty() ? i : same.takeFirst();
            result.items.push_back(plainValueOf(source, array[i], old[place], &node->items[place]));
        } else {
            result.items.push_back(plainValueOf(source, array[i], {}, nullptr));
        }
    }
    return result;
}

/// `old` is what the source has in its place, at `node`.
JsonValue plainValueOf(const JsonSource& source, const QJsonValue& value, const QJsonValue& old,
                       const JsonNode* node)
{
    switch (value.type()) {
    case QJsonValue::Bool: return JsonValue::boolean(value.toBool());
    case QJsonValue::Double: return JsonValue::number(value.toDouble());
    case QJsonValue::String: return JsonValue::string(value.toString());
    case QJsonValue::Array: return plainArrayOf(source, value.toArray(), old.toArray(), node);
    case QJsonValue::Object: break;
    default: return {};
    }
    const bool isKept = node && node->kind == JsonKind::Object;
    JsonValue result{
        .kind = JsonKind::Object, .offset = isKept ? source.offsetOf(*node) : 0, .hasIdentity = true};
    for (const QString& key : value.toObject().keys()) {
        const std::string name = key.toStdString();
        result.ensure(name,
                      plainValueOf(source, value[key], old[key], isKept ? node->member(name) : nullptr));
    }
    return result;
}

} // namespace

Result<QByteArray> patchPlainJson(const SourceFile& file, const QJsonObject& after)
{
    const Result<QJsonObject> before = readJsonObject(file);
    if (!before)
        return before.problem();
    JsonSource source(file.path, file.bytes);
    try {
        source.parse(false);
    } catch (const Damage& damage) {
        return Problem{file.path, damage.cause, source.lineAt(damage.offset)};
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Destination destination{file.path, buffer};
    Output out(destination, source.newline());
    JsonPrinter printer(out, &source);
    patchJson(source, plainValueOf(source, *before, *before, &source.root),
              plainValueOf(source, after, *before, &source.root), {}, printer, out);
    out.flush();
    return buffer.data();
}

} // namespace tw::tiled
