/// Saving JSON files that are no maps, such as worlds and projects, as maps are: only what changed is written
/// anew.
#pragma once

#include "core/formats/Formats.h"

#include <QJsonObject>

namespace tw {

/// Offered by the plugin for Tiled's JSON, which has the patcher.
class JsonPatching {
public:
    virtual ~JsonPatching() = default;
    /// `source` holds an object.
    virtual Result<QByteArray> patched(const SourceFile& source, const QJsonObject& after) const = 0;
};

/// `after`, in the layout and order of `source`. Without a source, in Tiled's layout for worlds and projects.
Result<QByteArray> patchedJson(const Formats& formats, const SourceFile& source, const QJsonObject& after);

} // namespace tw

Q_DECLARE_INTERFACE(tw::JsonPatching, "org.tilewright.JsonPatching/1")
