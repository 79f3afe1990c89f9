/// The tab that edits a template: its object on a canvas, and for a tile the others that it could have.
#pragma once

#include "core/editing/documents/TemplateDocument.h"
#include "core/editing/tools/ObjectTools.h"
#include "core/editing/tools/PointsTool.h"
#include "widgets/canvas/TilePalette.h"
#include "widgets/shell/Shell.h"

namespace tw {

class TemplateTab : public QWidget {
public:
    /// `place` gets the template's path, once the map to place it in is the current one.
    TemplateTab(Shell& shell, LoadedMap loaded, const std::function<void(const QString&)>& place);
    ~TemplateTab() override;

    MapEditor& editor() const { return m_canvas->editor(); }

private:
    QToolBar* makeTools();
    QWidget* makeTileChoice();
    void refresh();
    void chooseTileset();
    void takeTile(int id);

    Shell& m_shell;
    ObjectSelectTool m_selectTool;
    PointsTool m_pointsTool;
    MapCanvas* m_canvas;
    QAction* m_editPoints = nullptr;
    QList<QAction*> m_flips;
    QWidget* m_tileChoice = nullptr;
    TilePalette* m_palette = nullptr;
    /// In the palette. It is the template's own, unless the user has just chosen another.
    TilesetRef m_offered;
};

} // namespace tw
