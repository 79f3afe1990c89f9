/// The one engine that all extensions share, as in Tiled. It is for the thread that made it.
#pragma once

#include "core/editing/extensions/EditorHost.h"
#include "core/editing/extensions/FileHost.h"
#include "core/editing/script/MapHost.h"
#include "core/editing/script/Sandbox.h"
#include "core/editing/script/TilesetHost.h"

#include <QJSValue>

namespace tw {

class ExtensionEngine {
public:
    struct Registered {
        QList<ExtensionFormat> formats;
        QList<ExtensionAction> actions;
        /// The names of the signals that something is connected to.
        QStringList signalsInUse;
    };

    /// `project` is what scripts see as `tiled.project`.
    ExtensionEngine(const Formats& formats, const QVariantMap& project, EditorHost::Asker asker);

    /// Runs `job`, which `cancel` can stop.
    void run(const Cancel& cancel, const std::function<void()>& job);
    Status load(const QString& path);
    Registered registered();
    QList<ExtensionMessage> takeMessages() { return m_editor.takeMessages(); }

    /// Sends the signals for what has changed, and then `event`: an action's id, or a signal about the asset
    /// `key`.
    Result<ExtensionOutcome> react(const EditorState& state, const QString& event, const QString& key);
    Result<StagedFiles> write(const QString& format, const ExtensionAsset& asset, const QString& path);
    Result<Map> read(const QString& format, const QString& path);

private:
    Result<QJSValue> call(const char* function, const QList<QJSValue>& arguments, const QString& blamed);
    /// The script that registered that format or action.
    QString fileOf(const QString& id) const;
    QJSValue described(const EditorState& state);
    EditorState stateFrom(const QJSValue& described);

    ScriptModel m_model;
    MapHost m_maps{m_model};
    TilesetHost m_tilesets{m_model};
    FileHost m_files;
    EditorHost m_editor;
    Sandbox m_sandbox;
    /// The functions that tiled.js returns.
    QJSValue m_entries;
    /// The model's number for each open asset.
    QHash<QString, int> m_numbers;
    int m_brush = m_model.add({}, false);
};

} // namespace tw
