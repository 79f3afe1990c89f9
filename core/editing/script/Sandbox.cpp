#include "core/editing/script/Sandbox.h"

#include <QFile>
#include <QJSEngine>
#include <QJSValue>
#include <QRegularExpression>

namespace tw {
namespace {

/// Mulberry32, in whole numbers that JavaScript holds exactly.
constexpr auto basics = R"js((function (state) {
    const lines = [];
    Math.random = function () {
        state = (state + 0x6D2B79F5) | 0;
        let bits = Math.imul(state ^ (state >>> 15), state | 1);
        bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
        return ((bits ^ (bits >>> 14)) >>> 0) / 4294967296;
    };
    const shown = value => value !== null && typeof value === "object" ? JSON.stringify(value) : String(value);
    const log = (...values) => { if (lines.length < 10000) lines.push(values.map(shown).join(" ")); };
    this.console = { log, warn: log, error: log };
    Object.defineProperty(this, "__takeLog", { value: () => lines.splice(0) });
}))js";

} // namespace

Sandbox::Sandbox(std::uint32_t seed, const Cancel& cancel)
    : m_engine(std::make_unique<QJSEngine>()), m_onStop(cancel, [this] { m_engine->setInterrupted(true); })
{
    m_engine->evaluate(basics).callWithInstance(m_engine->globalObject(), {seed});
}

Sandbox::~Sandbox() = default;

void Sandbox::install(const QString& resource, QObject& host)
{
    QJSEngine::setObjectOwnership(&host, QJSEngine::CppOwnership);
    install(resource, m_engine->newQObject(&host));
}

QJSValue Sandbox::install(const QString& resource, const QJSValue& argument)
{
    QFile file(resource);
    file.open(QIODevice::ReadOnly);
    return m_engine->evaluate(QString::fromUtf8(file.readAll()), "built-in")
        .callWithInstance(m_engine->globalObject(), {argument});
}

Result<QString> Sandbox::run(const QString& source, const QString& path)
{
    QStringList trace;
    const QJSValue value = m_engine->evaluate(source, "script", 1, &trace);
    if (trace.isEmpty() && !value.isError() && !m_engine->isInterrupted())
        return value.isUndefined() ? QString() : value.toString();
    // Each is "function:line:column:file", the innermost first.
    const QString place = trace.filter(QRegularExpression("script$")).value(0);
    const int line =
        place.isEmpty() ? value.property("lineNumber").toInt() : std::abs(place.section(u':', 1, 1).toInt());
    return Problem{path, m_engine->isInterrupted() ? Tr::tr("was stopped before it ended") : value.toString(),
                   line};
}

QStringList Sandbox::takeLog()
{
    m_engine->setInterrupted(false);
    return m_engine->globalObject().property("__takeLog").call().toVariant().toStringList();
}

} // namespace tw
