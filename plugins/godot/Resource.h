/// Godot's binary resources, as far as sounds need them. Each function throws `Malformed`.
#pragma once

#include <QVariantMap>

namespace tw {

/// Such as "AudioStreamWAV"; empty for a file that is no such resource.
QByteArray resourceClassOf(const QByteArray& file);
/// Those of the resource, and of the ones inside it. One that has its default value is not stored.
QVariantMap resourceProperties(const QByteArray& file);

/// Of the same class, version and id, with only these bytes, whole numbers and switches.
QByteArray resourceLike(const QByteArray& old, const QVariantMap& properties);

/// With other values for those of the properties that it stores.
QByteArray resourceWith(const QByteArray& old, const QVariantMap& properties);

} // namespace tw
