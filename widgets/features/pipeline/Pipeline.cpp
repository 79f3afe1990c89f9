/// What gets a map into the game: exports, extensions and commands.
#include "widgets/features/Features.h"
#include "widgets/features/pipeline/Commands.h"
#include "widgets/features/pipeline/Exports.h"

namespace tw {

void installPipeline(Shell& shell)
{
    auto* output = new OutputPanel(shell);
    new Exports(shell, *new ExtensionSession(shell, *output), *output);
    new Commands(shell, *output);
}

} // namespace tw
