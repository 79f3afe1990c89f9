#include "core/vfs/OutputFolder.h"

#include "core/base/Text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace tw {

Result<std::shared_ptr<OutputFolder>> OutputFolder::open(const QString& path)
{
    QDir().mkpath(path);
    return guarded(path, [&] { return std::make_shared<OutputFolder>(openSystemFolder(path)); });
}

OutputFolder::Outcome OutputFolder::write(const QString& path, bool overwrites,
                                          const ByteProducer& produce) const
{
    QStringList names = path.split(u'/');
    const QString name = names.takeLast();
    std::unique_ptr<SystemFolder> inner;
    for (const QString& next : std::as_const(names)) {
        inner = (inner ? inner : m_root)->enter(next);
        if (!inner)
            throw Malformed{compose(
                Tr::tr("cannot be written: \"%1\" is a file or a symbolic link, not a folder"), next)};
    }
    const SystemFolder& folder = inner ? *inner : *m_root;
    const bool isTaken = folder.has(name);
    if (isTaken && !overwrites)
        return Outcome::AlreadyThere;

    const QString partial = ".partial-" + QString::number(QRandomGenerator::global()->generate64(), 36);
    auto discard = qScopeGuard([&] { folder.remove(partial); });
    // A new file that a power cut takes can be extracted again; one that it replaced cannot.
    folder.create(partial, produce, isTaken);
    if (!folder.rename(partial, name, overwrites))
        return Outcome::AlreadyThere;
    discard.dismiss();
    return Outcome::Written;
}

} // namespace tw
