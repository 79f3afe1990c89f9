#include "core/editing/extensions/ExtensionEngine.h"

#include "core/editing/extensions/RegionHost.h"

#include <QJSEngine>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QSysInfo>

#include <cmath>

namespace tw {
namespace {

QVariantList variantsOf(const QList<int>& numbers)
{
    return {numbers.begin(), numbers.end()};
}

QList<int> numbersIn(const QJSValue& array)
{
    QList<int> numbers(array.property("length").toInt());
    for (int i = 0; i < numbers.size(); ++i)
        numbers[i] = array.property(i).toInt();
    return numbers;
}

} // namespace

ExtensionEngine::ExtensionEngine(const Formats& formats, const QVariantMap& project, EditorHost::Asker asker)
    : m_files(formats, m_model), m_editor(formats, m_model, std::move(asker)),
      m_sandbox(QRandomGenerator::global()->generate(), {})
{
    QJSValue shared =
        m_sandbox.engine().toScriptValue(QVariantMap{{"project", project},
                                                     {"version", MapSettings().tiledVersion},
                                                     {"qtVersion", qVersion()},
                                                     {"system", QSysInfo::kernelType()},
                                                     {"processor", QSysInfo::buildCpuArchitecture()}});
    shared.setProperty("maps", m_sandbox.lend(m_maps));
    shared.setProperty("tilesets", m_sandbox.lend(m_tilesets));
    shared.setProperty("files", m_sandbox.lend(m_files));
    shared.setProperty("editor", m_sandbox.lend(m_editor));
    for (const char* part : {"basics", "files", "model", "tiled"})
        m_entries = m_sandbox.install(compose(":/extensions/%1.js", QString(part)), shared);
}

void ExtensionEngine::run(const Cancel& cancel, const std::function<void()>& job)
{
    {
        const std::stop_callback interrupt(cancel, [this] { m_sandbox.engine().setInterrupted(true); });
        job();
    }
    m_sandbox.engine().setInterrupted(false);
    m_entries.property("forgetFiles").call();
    m_files.takeStaged();
    m_model.seal();
}

Result<QJSValue> ExtensionEngine::call(const char* function, const QList<QJSValue>& arguments,
                                       const QString& blamed)
{
    return m_sandbox.call(m_entries.property(function), arguments, blamed);
}

QString ExtensionEngine::fileOf(const QString& id) const
{
    return m_entries.property("fileOf").call({id}).toString();
}

Status ExtensionEngine::load(const QString& path)
{
    const Result<SourceFile> file = readFile(path);
    if (!file)
        return file.problem();
    m_entries.property("beginFile").call({path});
    const Status loaded = m_sandbox.load(path, decodeText(file->bytes));
    const Result<QJSValue> closed = loaded ? call("closeFiles", {}, path) : loaded.problem();
    return closed ? m_files.takeStaged().commit({}) : closed.problem();
}

ExtensionEngine::Registered ExtensionEngine::registered()
{
    const QVariantMap all = m_entries.property("registered").call().toVariant().toMap();
    Registered found{{}, {}, all["signals"].toStringList()};
    for (const QVariant& each : all["formats"].toList()) {
        const QVariantMap format = each.toMap();
        found.formats.append({format["id"].toString(), format["name"].toString(),
                              format["extension"].toString().toLower(), format["isForTilesets"].toBool(),
                              format["canRead"].toBool(), format["canWrite"].toBool()});
    }
    for (const QVariant& each : all["actions"].toList()) {
        const QVariantMap action = each.toMap();
        found.actions.append({action["id"].toString(), action["text"].toString(),
                              action["shortcut"].toString(), action["menus"].toStringList(),
                              action["enabled"].toBool(), action["visible"].toBool(),
                              action["checkable"].toBool(), action["checked"].toBool()});
    }
    return found;
}

QJSValue ExtensionEngine::described(const EditorState& state)
{
    QJSEngine& engine = m_sandbox.engine();
    QJSValue assets = engine.newArray();
    for (int i = 0; i < state.assets.size(); ++i) {
        const ExtensionAsset& asset = state.assets[i];
        if (!m_numbers.contains(asset.key))
            m_numbers.insert(asset.key, m_model.add({}, true));
        m_model.replace(m_numbers[asset.key], asset.map);
        QJSValue entry = engine.toScriptValue(QVariantMap{{"key", asset.key},
                                                          {"map", m_numbers[asset.key]},
                                                          {"fileName", asset.path},
                                                          {"isTileset", asset.isTileset},
                                                          {"modified", asset.isModified},
                                                          {"currentLayer", asset.currentLayer},
                                                          {"layers", variantsOf(asset.selectedLayers)},
                                                          {"objects", variantsOf(asset.selectedObjects)},
                                                          {"tiles", variantsOf(asset.selectedTiles)}});
        entry.setProperty("cells", engine.newQObject(new RegionHost(asset.selectedCells)));
        assets.setProperty(i, entry);
    }
    m_model.setActive(state.active < 0 ? ScriptModel::loose : m_numbers[state.assets[state.active].key]);
    m_model.replace(m_brush, state.brush.value_or(Map()));
    const QPointF centre = state.viewCentre.value_or(QPointF());
    QJSValue whole = engine.toScriptValue(QVariantMap{{"active", state.active},
                                                      {"brush", m_brush},
                                                      {"x", centre.x()},
                                                      {"y", centre.y()},
                                                      {"zoom", state.zoom.value_or(1)}});
    whole.setProperty("assets", assets);
    return whole;
}

EditorState ExtensionEngine::stateFrom(const QJSValue& described)
{
    EditorState state{{}, described.property("active").toInt()};
    const QJSValue assets = described.property("assets");
    for (int i = 0; i < assets.property("length").toInt(); ++i) {
        const QJSValue entry = assets.property(i);
        const int number = entry.property("map").toInt();
        const auto* cells = qobject_cast<RegionHost*>(entry.property("cells").toQObject());
        state.assets.append({entry.property("key").toString(), entry.property("fileName").toString(),
                             m_model.map(number), entry.property("isTileset").toBool(),
                             entry.property("modified").toBool(), entry.property("currentLayer").toInt(),
                             numbersIn(entry.property("layers")), numbersIn(entry.property("objects")),
                             cells ? cells->cells() : CellRegion(), numbersIn(entry.property("tiles")),
                             m_model.isChanged(number), entry.property("isToBeSaved").toBool(),
                             entry.property("isToBeClosed").toBool()});
    }
    if (described.property("brush").isNumber())
        state.brush = m_model.map(described.property("brush").toInt());
    if (const QPointF centre(described.property("x").toNumber(), described.property("y").toNumber());
        std::isfinite(centre.x() + centre.y()))
        state.viewCentre = centre;
    if (const double zoom = described.property("zoom").toNumber(); zoom > 0)
        state.zoom = zoom;
    return state;
}

Result<ExtensionOutcome> ExtensionEngine::react(const EditorState& state, const QString& event,
                                                const QString& key)
{
    const Result<QJSValue> result = call("react", {described(state), event, key}, fileOf(event));
    // Only after the call, in which they are told of as about to be closed.
    m_numbers.removeIf([&](const auto& known) {
        const bool isClosed =
            std::ranges::find(state.assets, known.key(), &ExtensionAsset::key) == state.assets.end();
        if (isClosed)
            m_model.replace(known.value(), {});
        return isClosed;
    });
    if (!result)
        return result.problem();
    return ExtensionOutcome{stateFrom(*result), result->property("undoName").toString(),
                            result->property("triggered").toVariant().toStringList(), m_files.takeStaged()};
}

Result<StagedFiles> ExtensionEngine::write(const QString& format, const ExtensionAsset& asset,
                                           const QString& path)
{
    const int number = m_model.add(asset.map, true);
    const auto release = qScopeGuard([&] { m_model.replace(number, {}); });
    const Result<QJSValue> refusal =
        call("write", {format, number, asset.isTileset, asset.path, path}, fileOf(format));
    if (!refusal)
        return refusal.problem();
    if (refusal->isString() && !refusal->toString().isEmpty())
        return Problem{path, refusal->toString()};
    StagedFiles written = m_files.takeStaged();
    if (written.files.isEmpty())
        return Problem{path, compose(Tr::tr("the extension for \"%1\" has committed no file"), format)};
    return written;
}

Result<Map> ExtensionEngine::read(const QString& format, const QString& path)
{
    const Result<QJSValue> number = call("read", {format, path}, fileOf(format));
    if (!number)
        return number.problem();
    if (!number->isNumber())
        return Problem{path, compose(Tr::tr("the extension for \"%1\" has given no map"), format)};
    return m_model.map(number->toInt());
}

} // namespace tw
