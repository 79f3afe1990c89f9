/// Edits a tileset, in its own tab or under a map: a sheet to pick from, and a page for each thing that tiles
/// can have.
#pragma once

#include "widgets/canvas/TilePalette.h"
#include "widgets/shell/Shell.h"

#include <QPointer>

namespace tw {

class TilesetEditor : public QWidget {
    Q_OBJECT

public:
    explicit TilesetEditor(Shell& shell);

    /// `editor` may be null.
    void edit(MapEditor* editor, int index);

    Shell& shell() const { return m_shell; }
    /// Not null while there is a tileset.
    MapEditor* mapEditor() const { return m_editor; }
    int index() const { return m_index; }
    QToolBar& toolBar() const { return *m_toolBar; }
    TilePalette& sheet() const { return *m_sheet; }
    /// Null while there is none to edit.
    const TilesetRef* tileset() const;
    /// In the order of the sheet.
    const TilePalette::Picked& picked() const { return m_picked; }
    /// The first picked one; a plain tile where the tileset says nothing about it.
    Tile tile() const;
    void change(const QString& name, const std::function<void(Tileset&)>& change);
    void changeFirstTile(const QString& name, const std::function<void(Tile&)>& change);
    void changeTiles(const QString& name, const std::function<void(int id, Tile&)>& change);

signals:
    /// The tileset, or what is picked.
    void changed();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void addTools();
    void refresh();
    void askToAddImages();
    void askToRemoveTiles();

    Shell& m_shell;
    TilePalette* m_sheet;
    QToolBar* m_toolBar;
    QAction* m_addImages = nullptr;
    QAction* m_removeTiles = nullptr;
    QLabel* m_note;
    QPointer<MapEditor> m_editor;
    int m_index = 0;
    /// Past every tile that was removed here, since maps may still name those.
    int m_firstFreeId = 0;
    std::unique_ptr<QObject> m_connections;
    TilePalette::Picked m_picked;
};

QWidget* makeTilePage(TilesetEditor& editor);
QWidget* makeAnimationPage(TilesetEditor& editor);
QWidget* makeCollisionPage(TilesetEditor& editor);
QWidget* makeTerrainPage(TilesetEditor& editor);

bool copyShapes(TilesetEditor& editor, const QList<MapObject>& shapes);
/// Adds those on the clipboard to each picked tile.
void pasteShapes(TilesetEditor& editor);

} // namespace tw
