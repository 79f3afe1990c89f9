/// Shows the window to extensions, and carries out what they have done.
#pragma once

#include "core/editing/extensions/ExtensionTypes.h"
#include "widgets/shell/Shell.h"

namespace tw {

/// Of a map's or a tileset's tab; null for any other page.
MapEditor* assetEditorOf(const Shell& shell, const QWidget* page);
bool holdsTileset(const MapEditor& editor);
QString assetKeyOf(const Document& document);

EditorState stateForExtensions(Shell& shell);
/// Each map that was changed gets one step. Nothing is done if one of them is no longer as it is in `before`.
Status carryOut(Shell& shell, const EditorState& before, const ExtensionOutcome& outcome,
                const QString& stepName);
QStringList askForExtension(Shell& shell, const ExtensionQuestion& question);

} // namespace tw
