#include "core/art/PinsDocument.h"

#include "core/editing/documents/SaveJob.h"

#include <QDir>

namespace tw {
namespace {

bool isSamePin(const Pin& a, const Pin& b)
{
    return a.path == b.path && a.artwork.frames == b.artwork.frames;
}

} // namespace

Problems PinsDocument::load()
{
    Problems problems;
    m_stored = readPins(path(), problems);
    startOver(path(), {}, m_stored, true);
    return problems;
}

void PinsDocument::setPins(const QString& stepName, QList<Pin> pins)
{
    for (Pin& pin : pins)
        if (pin.path.isEmpty())
            pin.path = newPinPath(path());
    if (!isSame(pins, value()))
        push({stepName}, pins);
}

PinsDocument::Writer PinsDocument::writerOf(const QList<Pin>& pins, const QString& folder,
                                            int /*filter*/) const
{
    return [pins, stored = m_stored, folder](FileBatch& files, Progress&) -> Result<Problems> {
        QDir().mkpath(folder);
        for (const Pin& pin : pins) {
            if (std::ranges::any_of(stored, [&](const Pin& old) { return isSamePin(old, pin); }))
                continue;
            if (const Status added = files.add(pin.path, bytesOfPin(pin)); !added)
                return added.problem();
        }
        return Problems();
    };
}

std::function<Result<QList<Pin>>(const QString&)> PinsDocument::reader() const
{
    return [](const QString& folder) {
        Problems ignored;
        return readPins(folder, ignored);
    };
}

bool PinsDocument::isSame(const QList<Pin>& a, const QList<Pin>& b) const
{
    return std::ranges::equal(a, b, isSamePin);
}

void PinsDocument::afterChange()
{
    if (isModified()) {
        SaveJob job(*this, path());
        Progress progress;
        if (const Status written = job.write(progress))
            job.finish();
        else
            emit notStored(written.problem());
    }
    emit changed();
}

void PinsDocument::afterSave()
{
    tieTo(path(), {});
    for (const Pin& old : std::exchange(m_stored, saved().value_or(QList<Pin>())))
        if (std::ranges::count(std::as_const(m_stored), old.path, &Pin::path) == 0)
            QFile::remove(old.path);
}

} // namespace tw
