#include "core/editing/autotile/RuleLayers.h"

#include "core/base/Text.h"
#include "core/map/PropertyReader.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {
namespace {

class LayerSorter {
public:
    LayerSorter(const Map& map, Problems& warnings) : m_map(map), m_warnings(warnings) {}

    Result<RuleLayers> sorted()
    {
        forEachLayer(m_map.layers, [this](const Layer& layer) {
            const bool isComment = layer.name.startsWith("//");
            if (!isComment && (layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Objects))
                add(layer);
        });
        if (m_layers.inputs.empty() || m_layers.outputs.empty())
            m_faults.prepend(
                Tr::tr("is not a rule map: it needs layers named like input_Ground and output_Ground"));
        if (!m_faults.isEmpty())
            return Problem{{}, m_faults.mid(0, 2).join("; ")};
        return m_layers;
    }

private:
    void add(const Layer& layer)
    {
        static const QRegularExpression pattern("^(inputnot|input|output)([^_]*)_(.*)$",
                                                QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = pattern.match(layer.name);
        const QString name = layer.name.toLower();
        if (name.startsWith("regions"))
            addRegions(layer, name);
        else if (name == "rule_options")
            addOptionRectangles(layer);
        else if (!name.contains(u'_'))
            m_faults.append(compose(Tr::tr("layer \"%1\" needs a name like input_Ground or output_Ground, "
                                           "or one that begins with // to be left out"),
                                    layer.name));
        else if (!match.hasMatch())
            warnOfName(layer);
        else if (name.startsWith("output"))
            m_layers.outputs.push_back(
                {&layer, match.captured(2), match.captured(3), readOutputOptions(layer, m_warnings)});
        else if (expectTiles(layer))
            m_layers.inputs.push_back({&layer, match.captured(2), match.captured(3),
                                       name.startsWith("inputnot"), readInputOptions(layer, m_warnings)});
    }

    void addRegions(const Layer& layer, const QString& name)
    {
        const bool isInput = name == "regions" || name.endsWith("input");
        const bool isOutput = name == "regions" || name.endsWith("output");
        if (!isInput && !isOutput) {
            warnOfName(layer);
            return;
        }
        if (!expectTiles(layer))
            return;
        if (m_regionKinds.contains({isInput, isOutput}))
            m_faults.append(compose(Tr::tr("there must be only one layer like \"%1\""), layer.name));
        m_regionKinds.append({isInput, isOutput});
        if (isInput)
            m_layers.inputRegions.push_back(&layer);
        if (isOutput)
            m_layers.outputRegions.push_back(&layer);
        warnOfOptions(layer, m_warnings);
    }

    void addOptionRectangles(const Layer& layer)
    {
        if (layer.kind != LayerKind::Objects)
            m_faults.append(compose(Tr::tr("layer \"%1\" must be an object layer"), layer.name));
        warnOfOptions(layer, m_warnings);
        for (const MapObject& object : layer.objects) {
            const MapObject shown = m_map.effective(object);
            if (shown.shape == Shape::Rectangle && shown.gid == noTile && shown.rotation == 0)
                m_layers.optionRectangles.append(object);
            else
                addWarning(m_warnings,
                           compose(Tr::tr("%1 on layer \"%2\" is ignored: options need a rectangle that "
                                          "is not rotated"),
                                   describe(object), layer.name));
        }
    }

    bool expectTiles(const Layer& layer)
    {
        if (layer.kind != LayerKind::Tiles)
            m_faults.append(compose(Tr::tr("layer \"%1\" must be a tile layer"), layer.name));
        return layer.kind == LayerKind::Tiles;
    }

    void warnOfName(const Layer& layer)
    {
        addWarning(m_warnings, compose(Tr::tr("layer \"%1\" is ignored: its name is not like input_Ground, "
                                              "inputnot_Ground, output_Ground or rule_options"),
                                       layer.name));
    }

    const Map& m_map;
    Problems& m_warnings;
    RuleLayers m_layers;
    QList<std::pair<bool, bool>> m_regionKinds;
    QStringList m_faults;
};

} // namespace

Result<RuleLayers> RuleLayers::of(const Map& map, Problems& warnings)
{
    return LayerSorter(map, warnings).sorted();
}

} // namespace tw
