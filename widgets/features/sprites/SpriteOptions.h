/// The form that says which sprites the gallery shows. It is remembered from one run to the next.
#pragma once

#include "core/art/Invaders.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/shell/Shell.h"

#include <QSpinBox>

namespace tw {

class SpriteOptions : public FormPanel {
    Q_OBJECT

public:
    explicit SpriteOptions(Shell& shell);

    bool isClassic() const { return styleName() == "classic"; }
    /// Nothing for the styles that grow in a body plan.
    std::optional<sprite::Cast> cast() const;
    /// As the command line spells it.
    QString styleName() const { return m_style->currentData().toString(); }
    const sprite::Recipe& recipe() const { return m_recipe; }
    QList<sprite::Facing> facings() const
    {
        return facingsOf(static_cast<Facings>(m_facings->currentIndex()));
    }
    int seed() const { return m_seed->value(); }

    void setSeed(int seed) { m_seed->setValue(seed); }
    void showClassic(int seed);
    void setMask(const sprite::Mask& mask);
    void addPalette(const QString& name, const sprite::Palette& palette);

signals:
    /// With `areSame`, each place of the gallery has the same sprite in another look.
    void changed(bool areSame);
    void styleChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addControls();
    void restore();
    void followStyle();
    void take(bool areSame);
    /// Returns false where the map gives none.
    bool takePalette();
    QString sizeSetting() const { return cast() ? "sprites/actorSize" : "sprites/size"; }

    Shell& m_shell;
    sprite::Recipe m_recipe;
    QMap<QString, sprite::Palette> m_palettes;
    QComboBox* m_style = nullptr;
    QSpinBox* m_seed = nullptr;
    QComboBox* m_facings = nullptr;
    ValueSlider* m_size = nullptr;
    ValueSlider* m_frames = nullptr;
    QComboBox* m_symmetry = nullptr;
    QComboBox* m_palette = nullptr;
    QCheckBox* m_outline = nullptr;
    QCheckBox* m_shading = nullptr;
    QCheckBox* m_eyes = nullptr;
};

} // namespace tw
