/// Writing models as binary glTF.
#pragma once

#include "core/base/Result.h"
#include "core/formats/Model.h"

namespace tw {

/// One node for each mesh, with the texture embedded and kept sharp.
Result<QByteArray> glbBytes(const Model& model, const QString& path);

} // namespace tw
