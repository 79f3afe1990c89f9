/// Kinds of picture that many games share, and Qt does not read, or not in every form. Each throws
/// `Malformed`.
#pragma once

#include <QImage>

namespace tw {

QImage readTga(const QByteArray& file);
QImage readPcx(const QByteArray& file);
/// The largest level of the first face or frame.
QImage readDds(const QByteArray& file);
QImage readVtf(const QByteArray& file);

} // namespace tw
