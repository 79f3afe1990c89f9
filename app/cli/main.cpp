#include "app/cli/ArchiveCommands.h"
#include "app/cli/AudioCommands.h"
#include "app/cli/CommandLine.h"
#include "app/cli/ExportCommands.h"
#include "app/cli/GameCommands.h"
#include "app/cli/MapCommands.h"
#include "app/cli/MergeCommands.h"
#include "app/cli/PathCommands.h"
#include "app/cli/PlayCommand.h"
#include "app/cli/ProjectCommands.h"
#include "app/cli/Reference.h"
#include "app/cli/SightCommands.h"
#include "app/cli/SpriteCommands.h"
#include "core/base/Installation.h"
#include "core/vfs/LargeFiles.h"

#include <QGuiApplication>
#include <QLoggingCategory>

int main(int argc, char** argv)
{
    using namespace tw::cli;
    // Harmless remarks of libpng and of the script compiler are not the user's problems.
    QLoggingCategory::setFilterRules("qt.gui.imageio=false\nqt.qml.*=false");
    std::unique_ptr<QCoreApplication> application = std::make_unique<QCoreApplication>(argc, argv);
    tw::installTranslations();
    tw::surviveFileSizeLimit();
    tw::expectLargeFiles();

    std::vector<Command> commands;
    for (const auto group :
         {mapCommands, exportCommands, mergeCommands, projectCommands, archiveCommands, sightCommands,
          pathCommands, gameCommands, playCommands, spriteCommands, audioCommands})
        std::ranges::move(group(), std::back_inserter(commands));
    std::ranges::move(referenceCommands(commands), std::back_inserter(commands));
    const std::variant<Request, Exit> parsed =
        parseCommandLine(commands, QCoreApplication::arguments().mid(1));
    const Request* request = std::get_if<Request>(&parsed);
    if (!request)
        return static_cast<int>(*std::get_if<Exit>(&parsed));

    // Qt must not take its own options out of the arguments, nor look for a display.
    int programNameOnly = 1;
    // An extension may draw a map.
    if (request->command->needsFonts || request->arguments.contains("--extension")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application.reset();
        // Qt would remark on a missing XDG_RUNTIME_DIR, which a build server need not have.
        QLoggingCategory::setFilterRules("qt.gui.imageio=false\nqt.qml.*=false\ndefault.warning=false");
        application = std::make_unique<QGuiApplication>(programNameOnly, argv);
        tw::installTranslations();
    }
    Call call(request->arguments);
    try {
        call.protectArguments(request->command->replaceable);
        return static_cast<int>(call.finish(request->command->run(call)));
    } catch (const Refusal& refusal) {
        return static_cast<int>(call.fail(refusal.problem));
    } catch (const WrongUsage& wrong) {
        return static_cast<int>(call.wrongUsage(wrong.option, wrong.expected));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(call.fail(
            {call.text("MAP") + call.text("FILE"), tw::Tr::tr("there is not enough memory for this job")}));
    }
}
