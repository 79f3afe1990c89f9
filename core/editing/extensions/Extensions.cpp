#include "core/editing/extensions/Extensions.h"

#include "core/editing/extensions/ExtensionEngine.h"

namespace tw {

Extensions::Extensions(const Formats& formats, const QVariantMap& project, const Asker& asker)
{
    // The engine counts on this much, which not every system gives a thread.
    m_thread.setStackSize(16 << 20);
    m_context->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(
        m_context, [&] { m_engine = std::make_unique<ExtensionEngine>(formats, project, asker); },
        Qt::BlockingQueuedConnection);
}

Extensions::~Extensions()
{
    QMetaObject::invokeMethod(
        m_context, [this] { m_engine.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

template <class T>
Result<T> Extensions::onThread(const Cancel& cancel, const std::function<Result<T>()>& job)
{
    Result<T> result = Problem{{}, Tr::tr("there is not enough memory for this job")};
    const auto run = [&] {
        m_engine->run(cancel, [&] {
            try {
                result = job();
            } catch (const std::bad_alloc&) {
                return;
            }
        });
        const ExtensionEngine::Registered registered = m_engine->registered();
        const std::scoped_lock lock(m_mutex);
        m_formats = registered.formats;
        m_actions = registered.actions;
        m_signalsInUse = registered.signalsInUse;
        m_messages += m_engine->takeMessages();
    };
    QMetaObject::invokeMethod(m_context, run, Qt::BlockingQueuedConnection);
    return result;
}

Status Extensions::load(const QString& script, const Cancel& cancel)
{
    return onThread<Done>(cancel, [&] { return m_engine->load(script); });
}

QList<ExtensionFormat> Extensions::formats() const
{
    const std::scoped_lock lock(m_mutex);
    return m_formats;
}

QList<ExtensionAction> Extensions::actions() const
{
    const std::scoped_lock lock(m_mutex);
    return m_actions;
}

bool Extensions::listensTo(const QString& signal) const
{
    const std::scoped_lock lock(m_mutex);
    return signal.isEmpty() ? !m_signalsInUse.isEmpty() : m_signalsInUse.contains(signal);
}

QList<ExtensionMessage> Extensions::takeMessages()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_messages, {});
}

Result<ExtensionOutcome> Extensions::react(const EditorState& state, const QString& event, const QString& key,
                                           const Cancel& cancel)
{
    return onThread<ExtensionOutcome>(cancel, [&] { return m_engine->react(state, event, key); });
}

Result<StagedFiles> Extensions::write(const QString& format, const ExtensionAsset& asset, const QString& path,
                                      const Cancel& cancel)
{
    return onThread<StagedFiles>(cancel, [&] { return m_engine->write(format, asset, path); });
}

Result<Map> Extensions::read(const QString& format, const QString& path, const Cancel& cancel)
{
    return onThread<Map>(cancel, [&] { return m_engine->read(format, path); });
}

} // namespace tw
