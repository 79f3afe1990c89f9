/// Text in a bitmap font, in a nine-slice border.
#pragma once

#include "core/playtest/compositor/Surface.h"

#include <unordered_map>

namespace tw {

class BitmapFont {
public:
    /// A sheet has the ASCII characters from the space on, in 16 columns and 6 rows. Any that it lacks are
    /// drawn, without smoothing, in the system's fixed-width font.
    explicit BitmapFont(QImage sheet = {}) : m_sheet(std::move(sheet)) {}

    /// Broken between words, or within one that is wider than `width`.
    QImage set(const QString& text, int width);

private:
    const QImage& glyphOf(char32_t letter);

    QImage m_sheet;
    std::unordered_map<char32_t, QImage> m_glyphs;
};

/// A dark panel with a light rim, in thirds.
QImage usualBorder();
/// As large as the text needs, at 0,0. It takes the ids `id` and `id + 1`.
Surface textBox(qint64 id, const QImage& text, const QImage& border);

} // namespace tw
