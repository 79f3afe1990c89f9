#include "core/playtest/compositor/TextBox.h"

#include <QFontDatabase>
#include <QFontMetrics>

#include <numeric>

namespace tw {

const QImage& BitmapFont::glyphOf(char32_t letter)
{
    QImage& glyph = m_glyphs[letter];
    if (!glyph.isNull())
        return glyph;
    if (const QSize size(m_sheet.width() / 16, m_sheet.height() / 6);
        !size.isEmpty() && letter >= U' ' && letter < 128) {
        const auto index = static_cast<int>(letter - U' ');
        return glyph = m_sheet.copy({QPoint(index % 16 * size.width(), index / 16 * size.height()), size});
    }
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(10);
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QFontMetrics metrics(font);
    const QString text = QString::fromUcs4(&letter, 1);
    glyph = plainImage(Qt::transparent, {std::max(1, metrics.horizontalAdvance(text)), metrics.height()});
    QPainter painter(&glyph);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(0, metrics.ascent(), text);
    return glyph;
}

QImage BitmapFont::set(const QString& text, int width)
{
    const int lineHeight = glyphOf(U' ').height();
    std::vector<std::pair<QPoint, char32_t>> placed;
    QRect bounds(0, 0, 1, 1);
    QPoint pen;
    const auto breakUnless = [&](bool fits) {
        if (!fits)
            pen = QPoint(0, pen.y() + lineHeight);
    };
    for (const QString& line : text.normalized(QString::NormalizationForm_C).split(u'\n')) {
        for (const QString& word : line.split(u' ')) {
            const QList<uint> letters = word.toUcs4();
            breakUnless(pen.x() == 0 || std::accumulate(letters.begin(), letters.end(), pen.x(),
                                                        [this](int sum, char32_t letter) {
                                                            return sum + glyphOf(letter).width();
                                                        }) <= width);
            for (const char32_t letter : letters) {
                breakUnless(pen.x() == 0 || pen.x() + glyphOf(letter).width() <= width);
                placed.emplace_back(pen, letter);
                bounds |= QRect(pen, glyphOf(letter).size());
                pen.rx() += glyphOf(letter).width();
            }
            pen.rx() += glyphOf(U' ').width();
        }
        breakUnless(false);
    }
    QImage image = plainImage(Qt::transparent, bounds.size());
    QPainter painter(&image);
    for (const auto& [corner, letter] : placed)
        painter.drawImage(corner, glyphOf(letter));
    return image;
}

QImage usualBorder()
{
    QImage image = plainImage(Qt::transparent, {15, 15});
    QPainter painter(&image);
    painter.setPen(QColor(0xE8E2D0));
    painter.setBrush(QColor(20, 24, 44, 230));
    painter.drawRoundedRect(0, 0, 14, 14, 2, 2);
    return image;
}

Surface textBox(qint64 id, const QImage& text, const QImage& border)
{
    const QSize rim(border.width() / 3, border.height() / 3);
    return {.id = id,
            .box = {QPoint(), text.size() + 2 * rim},
            .image = border,
            .fill = Surface::Fill::NineSlice,
            .children = {{id + 1, {QPoint(rim.width(), rim.height()), text.size()}, text}}};
}

} // namespace tw
