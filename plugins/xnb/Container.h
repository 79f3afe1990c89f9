/// The header of an XNB file, and its two kinds of compression.
#pragma once

#include <QByteArray>

namespace tw::xnb {

struct Container {
    char platform = 0;
    int version = 0;
    QByteArray body;
};

/// Throws `Malformed`.
Container unpack(const QByteArray& file);

} // namespace tw::xnb
