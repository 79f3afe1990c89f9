/// The Quite OK Audio format, in which Godot keeps sounds from 4.3 on.
#pragma once

#include <QByteArray>

namespace tw {

/// Throws `Malformed`.
QByteArray wavOfQoa(const QByteArray& file);

} // namespace tw
