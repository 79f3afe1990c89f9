#include "core/formats/JsonPatching.h"

#include <QJsonDocument>

namespace tw {

Result<QByteArray> patchedJson(const Formats& formats, const SourceFile& source, const QJsonObject& after)
{
    if (source.bytes.isEmpty())
        return QJsonDocument(after).toJson();
    for (const MapFormat* format : formats.all())
        if (const auto* patching = qobject_cast<const JsonPatching*>(dynamic_cast<const QObject*>(format)))
            return patching->patched(source, after);
    return Problem{source.path, Tr::tr("the plugin for Tiled's JSON is not installed")};
}

} // namespace tw
