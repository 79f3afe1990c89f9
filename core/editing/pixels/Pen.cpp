#include "core/editing/pixels/Pen.h"

namespace tw {

void Pen::take(QRgb color)
{
    using Tool = PenOptions::Tool;
    if (qAlpha(color) == 0)
        return set(&PenOptions::tool, Tool::Eraser);
    set(&PenOptions::color, color);
    if (m_options.tool != Tool::Fill && m_options.tool != Tool::Line)
        set(&PenOptions::tool, Tool::Pencil);
}

void Pen::countUser(int more)
{
    m_users += more;
    emit changed();
}

} // namespace tw
