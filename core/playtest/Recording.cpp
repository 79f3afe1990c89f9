#include "core/playtest/Recording.h"

#include "core/vfs/Stored.h"

namespace tw {
namespace {

constexpr StoredKind recordingKind{"tilewright-recording", 1};

} // namespace

QByteArray Recording::bytesFor(const Staged& staged, const QString& mapName) const
{
    QStringList runs;
    for (auto run = buttons.begin(); run != buttons.end();) {
        const auto end = std::find_if(run, buttons.end(), [&](game::Buttons each) { return each != *run; });
        runs.append(compose("%1x%2", int{*run}, static_cast<int>(end - run)));
        run = end;
    }
    return storedBytes(recordingKind, {{"map", mapName},
                                       {"level", staged.fingerprint()},
                                       {"seed", qint64{seed}},
                                       {"companion", hasCompanion},
                                       {"buttons", runs.join(u' ')}});
}

Result<Recording> Recording::read(const SourceFile& file, const Staged& staged)
{
    const Result<QJsonObject> stored = readStored(file, recordingKind);
    if (!stored)
        return stored.problem();
    if ((*stored)["level"].toString() != staged.fingerprint())
        return Problem{file.path, compose(Tr::tr("was recorded in another map, or another version of \"%1\""),
                                          (*stored)["map"].toString())};
    Recording recording{static_cast<std::uint32_t>((*stored)["seed"].toInteger()),
                        (*stored)["companion"].toBool()};
    for (const QString& run : (*stored)["buttons"].toString().split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const uint held = run.section(u'x', 0, 0).toUInt(&isNumber);
        const int ticks = run.section(u'x', 1).toInt();
        if (!isNumber || held > 255 || ticks <= 0)
            return Problem{file.path, compose(Tr::tr("\"%1\" is no run of buttons"), run)};
        if (ticks > mostTicks - std::ssize(recording.buttons))
            return Problem{file.path, Tr::tr("is longer than the limit of a day")};
        recording.buttons.insert(recording.buttons.end(), ticks, static_cast<game::Buttons>(held));
    }
    return recording;
}

} // namespace tw
