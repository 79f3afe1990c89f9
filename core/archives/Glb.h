/// Writing models as binary glTF.
#pragma once

#include "core/formats/Model.h"

namespace tw {

/// One node for each mesh, with the texture embedded and kept sharp.
QByteArray glbBytes(const Model& model);

} // namespace tw
