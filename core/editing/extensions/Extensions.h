/// Tiled's JavaScript extensions. They run on a thread of their own, so any thread may call, and can stop
/// them.
#pragma once

#include "core/editing/extensions/ExtensionTypes.h"
#include "core/formats/Formats.h"

#include <QThread>

#include <mutex>

namespace tw {

class ExtensionEngine;

class Extensions {
public:
    /// On the extensions' thread. Returns the text or the paths that were chosen; none for no.
    using Asker = std::function<QStringList(const ExtensionQuestion&)>;

    /// `project` is what scripts see as `tiled.project`. Without an asker, a question fails.
    explicit Extensions(const Formats& formats, const QVariantMap& project = {}, const Asker& asker = {});
    ~Extensions();
    Q_DISABLE_COPY_MOVE(Extensions)

    Status load(const QString& script, const Cancel& cancel);

    QList<ExtensionFormat> formats() const;
    QList<ExtensionAction> actions() const;
    /// Whether anything is connected to that signal of Tiled's, or with no name to any.
    bool listensTo(const QString& signal = {}) const;
    QList<ExtensionMessage> takeMessages();

    /// Sends the signals for what has changed since the last call. `event` then names an action, or with the
    /// key of an asset a signal about that.
    Result<ExtensionOutcome> react(const EditorState& state, const QString& event, const QString& key,
                                   const Cancel& cancel);
    Result<StagedFiles> write(const QString& format, const ExtensionAsset& asset, const QString& path,
                              const Cancel& cancel);
    Result<Map> read(const QString& format, const QString& path, const Cancel& cancel);

private:
    template <class T>
    Result<T> onThread(const Cancel& cancel, const std::function<Result<T>()>& job);

    QThread m_thread;
    /// Lives on the thread.
    QObject* m_context = new QObject;
    std::unique_ptr<ExtensionEngine> m_engine;

    mutable std::mutex m_mutex;
    QList<ExtensionFormat> m_formats;
    QList<ExtensionAction> m_actions;
    QStringList m_signalsInUse;
    QList<ExtensionMessage> m_messages;
};

} // namespace tw
