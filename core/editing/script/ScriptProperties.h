/// Custom properties as scripts get and give them: `name`, `type`, `customType`, and a `value` that for a
/// class or a list holds more of the same.
#pragma once

#include "core/map/Property.h"

#include <QVariant>

namespace tw {

QVariantMap describedProperty(const Property& property);
/// Where no type is given, the value keeps that of `old`, except that a whole number may become a fraction.
/// Without an old one, the value shows its type. Throws `ScriptMistake`.
Property propertyDescribedBy(const QVariantMap& described, const Property* old);

} // namespace tw
