/// For a feature whose library was not there when the program was built.
#pragma once

#include "core/base/Text.h"

namespace tw {

inline QString builtWithout(const char* library)
{
    return compose(Tr::tr("this needs %1, which Tilewright was built without"), QString(library));
}

} // namespace tw
