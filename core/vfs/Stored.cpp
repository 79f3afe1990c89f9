#include "core/vfs/Stored.h"

#include "core/base/Text.h"

#include <QJsonDocument>
#include <QJsonParseError>

namespace tw {

Result<QJsonObject> readJsonObject(const SourceFile& file)
{
    const QByteArray utf8 = decodeText(file.bytes).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        return Problem{file.path, compose(Tr::tr("is not valid JSON: %1"), error.errorString()),
                       static_cast<int>(utf8.left(error.offset).count('\n')) + 1};
    if (!document.isObject())
        return Problem{file.path, Tr::tr("is not a JSON object")};
    return document.object();
}

Result<QJsonObject> readStored(const SourceFile& file, StoredKind kind)
{
    Result<QJsonObject> json = readJsonObject(file);
    if (!json)
        return json;
    const int version = json->value("version").toInt();
    if (json->value("format") != kind.name || version < 1)
        return Problem{file.path, compose(Tr::tr("is not a file of the format \"%1\""), QString(kind.name))};
    if (version > kind.version)
        return Problem{
            file.path,
            compose(Tr::tr("has version %1 of its format, and needs a newer Tilewright"), version)};
    return json;
}

QByteArray storedBytes(StoredKind kind, QJsonObject content)
{
    content["format"] = kind.name;
    content["version"] = kind.version;
    return QJsonDocument(content).toJson();
}

} // namespace tw
