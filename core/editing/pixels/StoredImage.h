/// An image as its file holds it, so that it can be written back with only its pixels changed.
#pragma once

#include "core/formats/Locations.h"

#include <QImage>

namespace tw {

struct StoredImage {
    /// `QImage::Format_Indexed8` for a PNG with a palette, and otherwise `Format_ARGB32`.
    QImage pixels;
    bool hasAlpha = true;
    /// What else a PNG says of itself, such as its author, gamma and offset.
    QByteArray chunks = {};
    /// Its own file, where that holds what a PNG of ours would not.
    QString protectedPath = {};
    bool isGrey = false;
    /// The chunk with a grey PNG's profile, which no PNG in colour may have.
    QByteArray greyProfile = {};

    static Result<StoredImage> read(const Locations& locations, const QString& path);
    static Result<StoredImage> ofPng(const SourceFile& file);

    QByteArray png() const;
};

} // namespace tw
