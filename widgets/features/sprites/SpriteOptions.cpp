#include "widgets/features/sprites/SpriteOptions.h"

#include "core/art/MapPalette.h"
#include "core/art/generators/Classic.h"
#include "core/map/Names.h"
#include "widgets/controls/InputFields.h"

namespace tw {
namespace {

constexpr int lastSeed = 999'999'999;
/// No file has this name.
constexpr auto ofTheMap = "/map";

} // namespace

using sprite::Recipe;

SpriteOptions::SpriteOptions(Shell& shell) : m_shell(shell)
{
    addControls();
    restore();
}

std::optional<sprite::Cast> SpriteOptions::cast() const
{
    return fromName<sprite::Cast>(styleName());
}

void SpriteOptions::addControls()
{
    const auto redraw = [this](auto) { take(true); };
    m_style = addChoice(Tr::tr("Style"), {}, [this](int) { followStyle(); });
    const QStringList titles{Tr::tr("Heroes"), Tr::tr("Monsters"),  Tr::tr("Droids"),
                             Tr::tr("Loot"),   Tr::tr("Creatures"), Tr::tr("Ships"),
                             Tr::tr("Robots"), Tr::tr("Items"),     Tr::tr("Classic 5 x 5")};
    for (const QString& name : allNames<sprite::Cast>() + allNames<sprite::Body>() + QStringList{"classic"})
        m_style->addItem(titles[m_style->count()], name);
    m_seed = spinBox(0, lastSeed, 1);
    m_seed->setAccessibleName(Tr::tr("Seed"));
    form().addRow(Tr::tr("Seed"), m_seed);
    m_facings = addChoice(Tr::tr("Facing"), {Tr::tr("Sideways"), Tr::tr("Four ways")}, redraw);
    m_size = addSlider(Tr::tr("Size"), {Recipe::smallest, Recipe::largest, 0}, m_recipe.size, redraw);
    m_frames = addSlider(Tr::tr("Frames"), {1, Recipe::mostFrames, 0}, m_recipe.frames, redraw);
    m_symmetry =
        addChoice(Tr::tr("Symmetry"), {Tr::tr("Mirror"), Tr::tr("Four-way"), Tr::tr("Rotational")}, redraw);
    m_palette = addChoice(Tr::tr("Palette"), {}, [this](int) {
        if (!takePalette())
            m_shell.notify(Tr::tr("Open a map with some tiles first. Until then the usual colours stand in."),
                           true);
        take(true);
    });
    for (const sprite::NamedPalette& palette : sprite::builtInPalettes()) {
        m_palette->addItem(palette.name, palette.name);
        m_palettes.insert(palette.name, palette.colors);
    }
    m_palette->addItem(Tr::tr("From the open map"), ofTheMap);
    m_outline = addSwitch(Tr::tr("Outline"), true, redraw);
    m_shading = addSwitch(Tr::tr("Shading"), true, redraw);
    m_eyes = addSwitch(Tr::tr("Eyes and lights"), true, redraw);
}

void SpriteOptions::restore()
{
    const QVariantMap saved = m_shell.settings().value("sprites/options").toMap();
    if (const QStringList colors = saved["colors"].toStringList();
        colors.size() > 1 && m_palette->findData(saved["palette"]) < 0) {
        for (const QString& color : colors)
            m_palettes[saved["palette"].toString()].push_back(QColor(color).rgb());
        m_palette->addItem(printable(saved["palette"].toString()), saved["palette"]);
    }
    m_style->setCurrentIndex(std::max(0, m_style->findData(saved["style"])));
    m_palette->setCurrentIndex(std::max(0, m_palette->findData(saved["palette"])));
    m_facings->setCurrentIndex(std::clamp(saved["facings"].toInt(), 0, m_facings->count() - 1));
    m_symmetry->setCurrentIndex(std::clamp(saved["symmetry"].toInt(), 0, m_symmetry->count() - 1));
    m_seed->setValue(saved.value("seed", 1).toInt());
    m_frames->setValue(saved.value("frames", m_recipe.frames).toInt());
    m_outline->setChecked(saved.value("outline", true).toBool());
    m_shading->setChecked(saved.value("shading", true).toBool());
    m_eyes->setChecked(saved.value("eyes", true).toBool());
    takePalette();
    followStyle();
    if (const Result<sprite::Mask> mask = readMask({{}, saved["mask"].toByteArray()}))
        setMask(*mask);
    connect(m_seed, &QSpinBox::valueChanged, this, [this] { take(false); });
}

void SpriteOptions::followStyle()
{
    const bool grows = !cast() && !isClassic();
    for (const auto& [control, applies] :
         std::initializer_list<std::pair<QWidget*, bool>>{{m_facings, cast() && cast() != sprite::Cast::Loot},
                                                          {m_size, !isClassic()},
                                                          {m_frames, grows},
                                                          {m_symmetry, grows},
                                                          {m_palette, !isClassic()},
                                                          {m_outline, !isClassic()},
                                                          {m_shading, !isClassic()},
                                                          {m_eyes, grows}})
        form().setRowVisible(control, applies);
    m_size->setValue(
        m_shell.settings().value(sizeSetting(), cast() ? sprite::Actor::usualSize : Recipe().size).toInt());
    m_recipe.mask.reset();
    emit styleChanged();
    m_seed->setRange(isClassic() ? 1 : 0, isClassic() ? sprite::lastClassicSeed : lastSeed);
    take(false);
}

bool SpriteOptions::takePalette()
{
    const QString name = m_palette->currentData().toString();
    const Result<sprite::Palette> palette = name != ofTheMap ? Result(m_palettes.value(name))
                                            : m_shell.editor()
                                                ? paletteOf(m_shell.editor()->map(), m_shell.pictures())
                                                : Problem();
    m_recipe.palette = palette ? *palette : Recipe().palette;
    return static_cast<bool>(palette);
}

void SpriteOptions::take(bool areSame)
{
    if (cast() && m_size->value() < sprite::Actor::smallest)
        m_size->setValue(sprite::Actor::smallest);
    m_recipe.body = fromName<sprite::Body>(styleName()).value_or(sprite::Body::Creature);
    m_recipe.size = qRound(m_size->value());
    m_recipe.frames = qRound(m_frames->value());
    m_recipe.symmetry = static_cast<sprite::Symmetry>(m_symmetry->currentIndex());
    m_recipe.hasOutline = m_outline->isChecked();
    m_recipe.hasShading = m_shading->isChecked();
    m_recipe.hasEyes = m_eyes->isChecked();
    if (isVisible()) {
        QStringList colors;
        for (const QRgb color : m_recipe.palette)
            colors.append(QColor(color).name());
        m_shell.settings().setValue(sizeSetting(), m_recipe.size);
        m_shell.settings().setValue(
            "sprites/options",
            QVariantMap{{"style", styleName()},
                        {"seed", seed()},
                        {"facings", m_facings->currentIndex()},
                        {"frames", m_recipe.frames},
                        {"symmetry", m_symmetry->currentIndex()},
                        {"palette", m_palette->currentData()},
                        {"colors", colors},
                        {"outline", m_recipe.hasOutline},
                        {"shading", m_recipe.hasShading},
                        {"eyes", m_recipe.hasEyes},
                        {"mask", m_recipe.mask ? maskText(*m_recipe.mask) : QByteArray()}});
    }
    emit changed(areSame);
}

void SpriteOptions::showClassic(int seed)
{
    m_style->setCurrentIndex(m_style->findData("classic"));
    followStyle();
    setSeed(seed);
}

void SpriteOptions::setMask(const sprite::Mask& mask)
{
    m_recipe.mask = mask;
    take(true);
}

void SpriteOptions::addPalette(const QString& name, const sprite::Palette& palette)
{
    if (!m_palettes.contains(name))
        m_palette->addItem(printable(name), name);
    m_palettes.insert(name, palette);
    m_palette->setCurrentIndex(m_palette->findData(name));
    takePalette();
    take(true);
}

void SpriteOptions::showEvent(QShowEvent* event)
{
    FormPanel::showEvent(event);
    const sprite::Palette before = m_recipe.palette;
    if (takePalette(); m_recipe.palette != before)
        take(true);
}

} // namespace tw
