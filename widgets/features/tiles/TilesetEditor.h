/// The dock that edits a tileset: a sheet to pick from, and a page for each thing that tiles can have.
#pragma once

#include "widgets/features/tiles/TilePalette.h"
#include "widgets/shell/Shell.h"

namespace tw {

class TilesetEditor : public QWidget {
    Q_OBJECT

public:
    explicit TilesetEditor(Shell& shell);

    void edit(int index);

    Shell& shell() const { return m_shell; }
    TilePalette& sheet() const { return *m_sheet; }
    /// Null while there is none to edit.
    const TilesetRef* tileset() const;
    /// In the order of the sheet.
    const TilePalette::Picked& picked() const { return m_picked; }
    /// The first picked one; a plain tile where the tileset says nothing about it.
    Tile tile() const;
    void change(const QString& name, const std::function<void(Tileset&)>& change);
    /// For each picked tile, or only the first.
    void changeTiles(const QString& name, bool changesAll, const std::function<void(Tile&)>& change);

signals:
    /// The tileset, or what is picked.
    void changed();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Shell& m_shell;
    TilePalette* m_sheet;
    int m_index = 0;
    TilePalette::Picked m_picked;
};

QWidget* makeTilePage(TilesetEditor& editor);
QWidget* makeAnimationPage(TilesetEditor& editor);
QWidget* makeCollisionPage(TilesetEditor& editor);
QWidget* makeTerrainPage(TilesetEditor& editor);

} // namespace tw
