/// Writes a PNG in bands of rows, which are drawn, filtered and compressed on every core.
#pragma once

#include <QIODevice>
#include <QImage>

#include <functional>

namespace tw {

/// Gives those rows of the picture, in any format of 32 bits. It is called on any thread.
using PictureRows = std::function<QImage(int top, int count)>;

/// Of 8 bits a channel. A failed write is left to the device to remember.
void writePng(QIODevice& device, QSize size, bool hasAlpha, const PictureRows& rowsAt);

/// For `QImage::Format_Indexed8`. It keeps the order of the colours.
void writeIndexedPng(QIODevice& device, const QImage& image);

} // namespace tw
