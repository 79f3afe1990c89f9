/// A button that shows a colour and asks for another.
#pragma once

#include <QPushButton>

#include <functional>

namespace tw {

class ColorButton : public QPushButton {
public:
    ColorButton(const QString& name, const QColor& color, const std::function<void(const QColor&)>& onChange);
    void setColor(const QColor& color);

private:
    QColor m_color;
};

} // namespace tw
