/// What the player of a game sees.
#pragma once

#include "core/playtest/FogAndLight.h"
#include "core/playtest/PlaceholderSprites.h"
#include "core/playtest/Playtest.h"
#include "core/playtest/PoseTiles.h"
#include "core/playtest/compositor/Compositor.h"
#include "core/playtest/compositor/TextBox.h"
#include "core/render/MapRenderer.h"
#include "core/render/VisualEffect.h"

namespace tw {

class Screen {
public:
    explicit Screen(PictureCache& pictures)
        : m_renderer(pictures, {.showsShapes = false, .showsEffects = true})
    {
    }

    void setProgrammedEffects(std::shared_ptr<const ProgrammedEffects> effects);
    /// Moves the camera and the fog on by one tick.
    void follow(const Playtest& playtest, QSize size);
    /// Brings the frame up to date. `notice` is shown near the top.
    void show(const Playtest& playtest, bool isRetro = false, const QString& notice = {});

    /// In the map's picture.
    QRect camera() const { return m_camera; }
    Compositor& compositor() { return m_compositor; }

private:
    void setStage(const Staged& staged);
    QPoint pixelAt(game::Vec place) const { return m_toPicture.map(toQt(place.point())).toPoint(); }
    Surface layerSurface(const Layer& layer);
    Surface thingSurface(const game::Entity& entity, const game::GameState& gameState);
    /// Nothing for one that has no poses.
    std::optional<Surface> actorSurface(const Acting::Part& part, const game::GameState& gameState);
    Surface lookOfGuard(const game::Entity& guard, const game::GameState& gameState) const;
    Surface castOf(const game::GameState& gameState);
    Surface displayOf(const game::GameState& gameState, const QString& notice);
    QImage lettered(const QString& text);

    MapRenderer m_renderer;
    std::shared_ptr<const game::Stage> m_stage;
    /// The objects that came to life, which the renderer's map lacks, and the layer that they are drawn over.
    QHash<ObjectId, std::pair<LayerId, MapObject>> m_cast;
    QHash<ObjectId, game::Vec> m_homes;
    LayerId m_castLayer = 0;
    Acting m_acting;
    std::map<ObjectId, PoseTiles> m_poses;
    /// By object and tile, at the object's size.
    QHash<std::pair<ObjectId, int>, QImage> m_poseFrames;
    QTransform m_toPicture;
    QRect m_frame;
    QRect m_camera;
    Compositor m_compositor;
    PlaceholderSprites m_placeholders;
    FogAndLight m_fogAndLight;
    BitmapFont m_font;
    QImage m_border;
    QImage m_ground;
    QImage m_lift;
    QHash<QString, QImage> m_texts;
};

/// The recorded run, at 20 frames a second.
Status writeRunAsGif(FileBatch& files, const Staged& staged, const Recording& recording,
                     PictureCache& pictures, const QString& path, Progress& progress);

} // namespace tw
