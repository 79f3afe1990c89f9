#include "core/editing/script/ScriptValues.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <QJSValue>

#include <cmath>

namespace tw {

QVariant plainVariant(const QVariant& value)
{
    return value.metaType() == QMetaType::fromType<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
}

QVariant ValueReader::toScript(const QColor& color)
{
    return colorText(color);
}

QVariant ValueReader::toScript(const QPointF& point)
{
    return QVariantMap{{"x", point.x()}, {"y", point.y()}};
}

QVariant ValueReader::toScript(const QSize& size)
{
    return QVariantMap{{"width", size.width()}, {"height", size.height()}};
}

QVariant ValueReader::toScript(const QRect& rect)
{
    return QVariantMap{{"x", rect.x()}, {"y", rect.y()}, {"width", rect.width()}, {"height", rect.height()}};
}

QVariant ValueReader::toScript(const QPolygonF& points)
{
    QVariantList list;
    for (const QPointF point : points)
        list.append(toScript(point));
    return list;
}

QVariant ValueReader::toScript(const QList<AnimationFrame>& frames)
{
    QVariantList list;
    for (const AnimationFrame frame : frames)
        list.append(QVariantMap{{"tileId", frame.tileId}, {"duration", frame.milliseconds}});
    return list;
}

ValueSetter::ValueSetter(const QString& name, const QVariant& value)
    : m_name(name), m_value(plainVariant(value))
{
}

void ValueSetter::finish() const
{
    if (!m_isSet)
        throw ScriptMistake{compose(Tr::tr("\"%1\" cannot be set"), m_name)};
}

void ValueSetter::refuse(const QVariant& given, const QString& wanted)
{
    throw ScriptMistake{compose(Tr::tr("\"%1\" is not %2"), given.toString(), wanted)};
}

double ValueSetter::numberIn(const QVariant& given, double lowest, double highest)
{
    bool isNumber = false;
    const double number = given.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        refuse(given, Tr::tr("a number"));
    if (number < lowest || number > highest)
        refuse(given, compose(Tr::tr("a number from %1 to %2"), lowest, highest));
    return number;
}

int ValueSetter::partIn(const char* name, int lowest, int highest) const
{
    return static_cast<int>(numberIn(m_value.toMap().value(name), lowest, highest));
}

void ValueSetter::take(double& number) const
{
    number = numberIn(m_value, -limits::coordinate, limits::coordinate);
    if (m_name == "opacity")
        number = std::clamp(number, 0.0, 1.0);
}

void ValueSetter::take(int& number) const
{
    const bool isTile = m_name == "imageTile";
    number = static_cast<int>(numberIn(m_value, isTile || m_name == "compressionLevel" ? -1 : 0,
                                       isTile ? static_cast<int>(highestTileId) : limits::tileSide));
}

void ValueSetter::take(QColor& color) const
{
    color = QColor(m_value.toString());
    if (!color.isValid() && !m_value.toString().isEmpty())
        refuse(m_value, Tr::tr("a colour such as #ff8800"));
}

void ValueSetter::take(QPointF& point) const
{
    point = {numberIn(m_value.toMap().value("x"), -limits::coordinate, limits::coordinate),
             numberIn(m_value.toMap().value("y"), -limits::coordinate, limits::coordinate)};
}

void ValueSetter::take(QPoint& point) const
{
    point = {partIn("x", -limits::mapSide, limits::mapSide), partIn("y", -limits::mapSide, limits::mapSide)};
}

void ValueSetter::take(QSize& size) const
{
    size = {partIn("width", 1, limits::tileSide), partIn("height", 1, limits::tileSide)};
}

void ValueSetter::take(QRect& rect) const
{
    rect = {partIn("x", 0, limits::mapSide), partIn("y", 0, limits::mapSide),
            partIn("width", 0, limits::mapSide), partIn("height", 0, limits::mapSide)};
}

void ValueSetter::take(QPolygonF& points) const
{
    QPolygonF taken;
    for (const QVariant& point : m_value.toList())
        ValueSetter(m_name, point).take(taken.emplace_back());
    points = taken;
}

void ValueSetter::take(QList<AnimationFrame>& frames) const
{
    QList<AnimationFrame> taken;
    for (const QVariant& each : m_value.toList()) {
        const ValueSetter frame(m_name, each);
        taken.append({frame.partIn("tileId", 0, highestTileId),
                      frame.partIn("duration", 0, std::numeric_limits<int>::max())});
    }
    frames = taken;
}

} // namespace tw
