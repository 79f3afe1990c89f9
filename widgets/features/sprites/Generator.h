/// One tab of the Sprites workspace, and what the tabs share.
#pragma once

#include "core/art/Artwork.h"
#include "widgets/shell/Shell.h"

namespace tw {

struct Generator {
    QString title;
    QWidget* centre;
    /// What its left and its right dock show.
    QWidget* options;
    QWidget* result;
};

/// `show` brings the tab into view.
struct GeneratorPlace {
    Shell& shell;
    std::function<bool()> isShowing;
    std::function<void()> show;
};

Generator makeInvaders(const GeneratorPlace& place);
Generator makeGalaxy(const GeneratorPlace& place);
Generator makeTextures(const GeneratorPlace& place);

void exportArtworks(Shell& shell, const QString& name, const QList<Artwork>& artworks);
/// In the open map, or in a new one. The first is then in hand, on a layer that suits it.
void useInMap(Shell& shell, const QString& name, const QList<Artwork>& artworks);

} // namespace tw
