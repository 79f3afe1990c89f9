/// The plain values of the model under the names that scripts know them by. `io` reads or sets one of them,
/// so the two cannot drift apart.
#pragma once

#include "core/editing/script/ScriptModel.h"
#include "core/map/Names.h"

#include <QVariant>

namespace tw {

void mapValues(auto& io, auto& map)
{
    io("className", map.className);
    io("tileSize", map.tileSize);
    io("orientation", map.orientation);
    io("renderOrder", map.renderOrder);
    io("hexSideLength", map.hexSide);
    io("staggerAxis", map.staggerAxis);
    io("staggerIndex", map.staggerIndex);
    io("parallaxOrigin", map.parallaxOrigin);
    io("backgroundColor", map.background);
    io("compressionLevel", map.compressionLevel);
}

void layerValues(auto& io, auto& layer)
{
    io("name", layer.name);
    io("className", layer.className);
    io("visible", layer.visible);
    io("locked", layer.locked);
    io("opacity", layer.opacity);
    io("offset", layer.offset);
    io("parallaxFactor", layer.parallax);
    io("tintColor", layer.tint);
    io("blendMode", layer.blendMode);
    io("color", layer.objectColor);
    io("drawsTopDown", layer.drawsTopDown);
    io("imageFileName", layer.picture.path);
    io("transparentColor", layer.picture.transparent);
    io("repeatX", layer.repeatX);
    io("repeatY", layer.repeatY);
}

void objectValues(auto& io, MapObject& object)
{
    io("x", object.position.rx());
    io("y", object.position.ry());
    io("width", object.size.rwidth());
    io("height", object.size.rheight());
    io("name", object.name);
    io("className", object.className);
    io("rotation", object.rotation);
    io("visible", object.visible);
    io("opacity", object.opacity);
    io("shape", object.shape);
    io("points", object.points);
    io("text", object.text.text);
    io("wordWrap", object.text.wrap);
    io("textColor", object.text.color);
    io("horizontalAlignment", object.text.horizontalAlignment);
    io("verticalAlignment", object.text.verticalAlignment);
    io("family", object.text.fontFamily);
    io("pixelSize", object.text.pixelSize);
    io("bold", object.text.bold);
    io("italic", object.text.italic);
    io("underline", object.text.underline);
    io("strikeOut", object.text.strikeOut);
    io("kerning", object.text.kerning);
}

void tilesetValues(auto& io, auto& tileset)
{
    io("name", tileset.name);
    io("className", tileset.className);
    io("tileSize", tileset.tileSize);
    io("tileSpacing", tileset.spacing);
    io("margin", tileset.margin);
    io("objectAlignment", tileset.objectAlignment);
    io("drawsAtGridSize", tileset.drawsAtGridSize);
    io("keepsAspect", tileset.keepsAspect);
    io("tileOffset", tileset.tileOffset);
    io("hasIsometricGrid", tileset.hasIsometricGrid);
    io("backgroundColor", tileset.background);
    io("transparentColor", tileset.picture.transparent);
    io("imageFileName", tileset.picture.path);
}

void tileValues(auto& io, auto& tile)
{
    io("className", tile.className);
    io("probability", tile.probability);
    io("imageFileName", tile.picture.path);
    io("imageSize", tile.picture.size);
    io("imageRect", tile.part);
    io("frames", tile.animation);
}

void wangSetValues(auto& io, auto& set)
{
    io("name", set.name);
    io("className", set.className);
    io("type", set.kind);
    io("imageTile", set.icon);
}

class ValueReader {
public:
    explicit ValueReader(const QString& name) : m_name(name) {}

    void operator()(std::string_view name, const auto& value)
    {
        if (m_name == QLatin1String(name.data(), std::ssize(name)))
            m_value = toScript(value);
    }
    const QVariant& value() const { return m_value; }

    static QVariant toScript(const auto& plain) { return plain; }
    static QVariant toScript(const NamedEnum auto& value) { return QString(nameOf(value)); }
    static QVariant toScript(const QColor& color);
    static QVariant toScript(const QPointF& point);
    static QVariant toScript(const QPoint& point) { return toScript(QPointF(point)); }
    static QVariant toScript(const QSize& size);
    static QVariant toScript(const QRect& rect);
    static QVariant toScript(const QPolygonF& points);
    static QVariant toScript(const QList<AnimationFrame>& frames);

private:
    const QString& m_name;
    QVariant m_value;
};

/// Throws `ScriptMistake` at a value that a file could not hold.
class ValueSetter {
public:
    ValueSetter(const QString& name, const QVariant& value);

    void operator()(std::string_view name, auto& value)
    {
        if (m_name != QLatin1String(name.data(), std::ssize(name)))
            return;
        take(value);
        m_isSet = true;
    }
    /// Throws unless a value had that name.
    void finish() const;

private:
    void take(QString& text) const { text = m_value.toString(); }
    void take(bool& flag) const { flag = m_value.toBool(); }
    void take(double& number) const;
    void take(int& number) const;
    void take(QColor& color) const;
    void take(QPointF& point) const;
    void take(QPoint& point) const;
    void take(QSize& size) const;
    void take(QRect& rect) const;
    void take(QPolygonF& points) const;
    void take(QList<AnimationFrame>& frames) const;
    template <NamedEnum Enum>
    void take(Enum& value) const
    {
        const std::optional<Enum> named = fromName<Enum>(m_value.toString());
        if (!named)
            refuse(m_value, allNames<Enum>().join(" | "));
        value = *named;
    }
    [[noreturn]] static void refuse(const QVariant& given, const QString& wanted);
    static double numberIn(const QVariant& given, double lowest, double highest);
    int partIn(const char* name, int lowest, int highest) const;

    const QString& m_name;
    QVariant m_value;
    bool m_isSet = false;
};

/// With no value of the engine's own left in it.
QVariant plainVariant(const QVariant& value);

} // namespace tw
