#include "core/editing/script/Sandbox.h"

#include <QFile>
#include <QJSEngine>
#include <QJSValue>
#include <QRegularExpression>
#include <QUrl>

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

QJSValue Sandbox::lend(QObject& host)
{
    QJSEngine::setObjectOwnership(&host, QJSEngine::CppOwnership);
    return m_engine->newQObject(&host);
}

void Sandbox::install(const QString& resource, QObject& host)
{
    install(resource, lend(host));
}

QJSValue Sandbox::install(const QString& resource, const QJSValue& argument)
{
    QFile file(resource);
    std::ignore = file.open(QIODevice::ReadOnly);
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

Problem Sandbox::problemOf(const QJSValue& thrown, const QString& path) const
{
    if (m_engine->isInterrupted())
        return {path, Tr::tr("was stopped before it ended")};
    if (!thrown.isError())
        return {path, thrown.toString()};
    // The place of a syntax error, and then "function@file:line", the innermost first.
    QStringList places{
        compose("@%1:%2", thrown.property("fileName").toString(), thrown.property("lineNumber").toInt())};
    places += thrown.property("stack").toString().split(u'\n');
    static const QRegularExpression pattern(R"(^[^@]*@(file:.*):-?(\d+)$)");
    for (const QString& place : std::as_const(places))
        if (const QRegularExpressionMatch match = pattern.match(place);
            match.hasMatch() && !match.captured(1).endsWith("built-in"))
            return {QUrl(match.captured(1)).toLocalFile(), thrown.toString(), match.captured(2).toInt()};
    return {path, thrown.toString()};
}

Status Sandbox::load(const QString& path, const QString& source)
{
    QStringList trace;
    const QJSValue value = path.endsWith(".mjs", Qt::CaseInsensitive)
                               ? m_engine->importModule(path)
                               : m_engine->evaluate(source, path, 1, &trace);
    if (m_engine->hasError())
        return problemOf(m_engine->catchError(), path);
    return trace.isEmpty() && !value.isError() && !m_engine->isInterrupted() ? Status(Done{})
                                                                             : problemOf(value, path);
}

Result<QJSValue> Sandbox::call(const QJSValue& function, const QList<QJSValue>& arguments,
                               const QString& path)
{
    // From outside, a text that is thrown looks like one that is returned.
    const QJSValue catcher = m_engine->evaluate("(run, ...given) => { try { return { value: run(...given) }; "
                                                "} catch (thrown) { return { thrown }; } }",
                                                "built-in");
    const QJSValue outcome = catcher.call(QList{function} + arguments);
    if (outcome.hasOwnProperty("value") && !m_engine->isInterrupted())
        return outcome.property("value");
    return problemOf(outcome.property("thrown"), path);
}

QStringList Sandbox::takeLog()
{
    m_engine->setInterrupted(false);
    return m_engine->globalObject().property("__takeLog").call().toVariant().toStringList();
}

} // namespace tw
