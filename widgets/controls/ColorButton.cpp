#include "widgets/controls/ColorButton.h"

#include <QColorDialog>
#include <QPixmap>

namespace tw {

ColorButton::ColorButton(const QString& name, const QColor& color,
                         const std::function<void(const QColor&)>& onChange)
{
    setAccessibleName(name);
    setColor(color);
    connect(this, &QPushButton::clicked, this, [this, onChange] {
        if (const QColor chosen = QColorDialog::getColor(m_color, this, accessibleName()); chosen.isValid()) {
            setColor(chosen);
            onChange(chosen);
        }
    });
}

void ColorButton::setColor(const QColor& color)
{
    m_color = color;
    QPixmap swatch(32, 32);
    swatch.fill(color);
    setIcon(swatch);
    setText(color.name());
}

} // namespace tw
