#include "core/art/Texture.h"

#include "core/art/TextureProtocol.h"
#include "core/base/Lacking.h"
#include "core/base/Limits.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {
namespace {

/// The time for compiling, and for each further million pixels.
constexpr int patienceSeconds = 8;
constexpr qint64 bytesPerPatience = 4 << 20;
constexpr qint64 mostMessageBytes = 1 << 16;

/// The helper has the standard headers' functions built in, and can open no file.
QByteArray prepared(QString source)
{
    static const QRegularExpression standardInclude(
        R"(^[ \t]*#[ \t]*include[ \t]*<(math|stdint|stdlib|stdbool|stddef|string|limits|float)\.h>)",
        QRegularExpression::MultilineOption);
    return source.remove(standardInclude).toUtf8();
}

Problems problemsIn(const QByteArray& messages, const QString& path, const QString& kind)
{
    static const QRegularExpression place(R"(^(?:[^:\n]*:(\d+)|tcc): (error|warning): (.*)$)",
                                          QRegularExpression::MultilineOption);
    Problems problems;
    for (const QRegularExpressionMatch& match : place.globalMatch(QString::fromUtf8(messages)))
        if (match.captured(2) == kind)
            problems.append({path, match.captured(3), match.captured(1).toInt()});
    return problems;
}

QByteArray inputFor(const TextureJob& job)
{
    const QByteArray source = prepared(job.source);
    const QImage under = job.under.convertToFormat(QImage::Format_ARGB32);
    const texture::Request request{job.size.width(),
                                   job.size.height(),
                                   job.frames,
                                   job.start,
                                   job.seconds / job.frames,
                                   static_cast<int>(source.size()),
                                   static_cast<int>(job.values.size()),
                                   !under.isNull()};
    QByteArray input(reinterpret_cast<const char*>(&request), sizeof request);
    input += source;
    for (auto each = job.values.begin(); each != job.values.end(); ++each) {
        texture::Parameter parameter{.value = each.value()};
        qstrncpy(parameter.name.data(), each.key().toUtf8().constData(), parameter.name.size());
        input.append(reinterpret_cast<const char*>(&parameter), sizeof parameter);
    }
    return input.append(reinterpret_cast<const char*>(under.constBits()), under.sizeInBytes());
}

/// Nothing that the helper sends is trusted: the script can write to the same pipes.
class HelperRun {
public:
    HelperRun(const TextureJob& job, const Cancel& cancel) : m_job(job), m_cancel(cancel)
    {
        // The script could read the environment off its stack.
        QProcessEnvironment environment;
        environment.insert("LC_ALL", "C");
        m_process.setProcessEnvironment(environment);
        m_process.start(
            QCoreApplication::applicationDirPath() + "/" TILEWRIGHT_LIB_FROM_BIN "/tilewright-texture", {});
        m_process.write(inputFor(job));
        m_process.closeWriteChannel();
    }

    ~HelperRun()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    bool read(char* into, qint64 count)
    {
        while (count > 0) {
            const qint64 got = std::max<qint64>(0, m_process.read(into, count));
            if (m_received / bytesPerPatience != (m_received + got) / bytesPerPatience)
                m_deadline.setRemainingTime(patienceSeconds * 1000);
            m_received += got;
            into += got;
            count -= got;
            if (got == 0 && m_process.state() == QProcess::NotRunning)
                return false;
            if (m_cancel.stop_requested() || m_deadline.hasExpired() || messages().size() > mostMessageBytes)
                return false;
            if (got == 0 && !m_process.waitForReadyRead(20))
                m_process.waitForFinished(1);
        }
        return true;
    }

    const QByteArray& messages() { return m_messages += m_process.readAllStandardError(); }

    Problem failure()
    {
        const bool hasExited =
            m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit;
        if (m_cancel.stop_requested())
            return cancelled(m_job.path);
#ifdef TILEWRIGHT_LACKS_TINYCC
        if (m_process.error() == QProcess::FailedToStart)
            return {m_job.path, builtWithout("TinyCC")};
#endif
        if (m_process.error() == QProcess::FailedToStart ||
            (hasExited && m_process.exitCode() == texture::Unconfined))
            return {m_job.path, Tr::tr("was not run, because scripts cannot be confined on this system")};
        Problems errors = problemsIn(messages(), m_job.path, "error");
        // An unknown function is an error only when linking, which knows no line.
        for (const Problem& warning : problemsIn(messages(), m_job.path, "warning"))
            if (!errors.isEmpty() && errors.first().line == 0 &&
                warning.cause.endsWith(errors.first().cause.section(u' ', -1)))
                errors.first().line = warning.line;
        if (!errors.isEmpty())
            return errors.first();
        if (hasExited && m_process.exitCode() == texture::NoEntryPoint)
            return {
                m_job.path,
                Tr::tr("has no function unsigned pixel(int x, int y, int width, int height, float time)")};
        if (m_deadline.hasExpired())
            return {m_job.path, compose(Tr::tr("was stopped after %1 seconds; it may have an endless loop"),
                                        patienceSeconds)};
        return {m_job.path,
                Tr::tr("crashed; look for a bad pointer or index, a division by zero, or too much memory")};
    }

private:
    const TextureJob& m_job;
    const Cancel& m_cancel;
    QProcess m_process;
    QDeadlineTimer m_deadline{patienceSeconds * 1000};
    qint64 m_received = 0;
    QByteArray m_messages;
};

} // namespace

Result<Texture> runTexture(const TextureJob& job, const Cancel& cancel)
{
    if (job.source.size() > TextureJob::mostSourceBytes)
        return Problem{job.path, Tr::tr("is larger than the limit of 1 MiB")};
    if (qint64{job.size.width()} * job.size.height() * job.frames > limits::picturePixels)
        return Problem{job.path, compose(Tr::tr("all frames together are past the limit of %1 pixels"),
                                         limits::picturePixels)};
    HelperRun helper(job, cancel);
    texture::Reply reply;
    if (!helper.read(reinterpret_cast<char*>(&reply), sizeof reply))
        return helper.failure();

    Texture result{
        {QFileInfo(job.path).completeBaseName(), {}, std::max(1, qRound(job.seconds * 1000 / job.frames))},
        {},
        {}};
    for (const texture::Parameter& each :
         std::span(reply.parameters).first(std::min<std::size_t>(reply.count, reply.parameters.size())))
        if (std::isfinite(each.value) && std::isfinite(each.highest - each.lowest) &&
            each.lowest < each.highest)
            result.parameters.append(
                {QString::fromUtf8(each.name.data(), qstrnlen(each.name.data(), each.name.size())),
                 each.value, each.lowest, each.highest});
    while (result.artwork.frames.size() < job.frames) {
        QImage& frame = result.artwork.frames.emplace_back(job.size, QImage::Format_ARGB32);
        if (!helper.read(reinterpret_cast<char*>(frame.bits()), frame.sizeInBytes()))
            return helper.failure();
    }
    result.warnings = problemsIn(helper.messages(), job.path, "warning");
    return result;
}

} // namespace tw
