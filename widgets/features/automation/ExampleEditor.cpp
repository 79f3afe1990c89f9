#include "widgets/features/automation/ExampleEditor.h"

#include "core/editing/edits/LayerEdits.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/automation/RulePicture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace tw {
namespace {

class ExampleForm : public ExampleEditor {
public:
    explicit ExampleForm(Examples& examples) : m_examples(examples)
    {
        m_plain->setAccessibleName(Tr::tr("Plain layer"));
        m_dressed->setAccessibleName(Tr::tr("Dressed layer"));
        m_chance->setAccessibleName(Tr::tr("Chance"));
        m_chance->setKeyboardTracking(false);
        m_width->setAccessibleName(Tr::tr("Width"));
        m_height->setAccessibleName(Tr::tr("Height"));
        m_tidies->setToolTip(plainToolTip(Tr::tr("Its tiles are erased from its layers wherever no rule puts "
                                                 "them, also those that were painted by hand.")));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(8, 2, 8, 4);
        grid->addLayout(labelled(Tr::tr("Where"), m_plain), 0, 0);
        grid->addLayout(labelled(Tr::tr("Put on"), m_dressed), 0, 1);
        grid->addWidget(m_where, 1, 0, 5, 1);
        grid->addWidget(m_put, 1, 1, 5, 1);
        grid->addLayout(pairOf(m_width, "×", m_height), 0, 2);
        grid->addLayout(labelled(Tr::tr("Chance"), m_chance), 1, 2);
        int row = 2;
        for (const auto& [box, flag] : switches()) {
            grid->addWidget(box, row++, 2);
            connect(box, &QCheckBox::clicked, this, [this, flag = flag](bool isOn) {
                change([&](ExampleRule& rule) { rule.*flag = isOn; });
            });
        }
        grid->addWidget(
            hintLabel(Tr::tr("A click puts the picked tile, and another makes it \"anything but\". "
                             "Shift+click means an empty cell, and a right click clears.")),
            6, 0, 1, 3);
        connect(m_plain, &QComboBox::textActivated, this, [this](const QString& name) {
            if (!followsRename(QString(m_rule.plainLayer), name))
                change([&](ExampleRule& rule) { rule.plainLayer = name; });
        });
        connect(m_dressed, &QComboBox::textActivated, this, [this](const QString& name) {
            if (m_rule.puts.size() == 1)
                followsRename(QString(m_rule.puts.begin()->first), name);
            m_put->show(m_rule.size, cellsPutBy(m_rule, m_dressed->currentText()));
        });
        connect(m_chance, &QSpinBox::valueChanged, this,
                [this](int percent) { change([&](ExampleRule& rule) { rule.chance = percent / 100.0; }); });
        for (QSpinBox* box : {m_width, m_height}) {
            box->setKeyboardTracking(false);
            connect(box, &QSpinBox::valueChanged, this, [this] {
                change([this](ExampleRule& rule) {
                    rule = rule.resized({m_width->value(), m_height->value()});
                });
            });
        }
    }

    void edit(int index) override
    {
        const QScopedValueRollback showing(m_isShowing, true);
        const ExampleRules rules = m_examples.rules();
        const bool isOther = std::exchange(m_index, index) != index;
        m_rule = rules.value(index);
        setEnabled(index >= 0 && index < rules.size());
        QStringList layers;
        if (const MapEditor* editor = m_examples.shell().editor())
            forEachLayer(editor->map().layers, [&](const Layer& layer) {
                if (layer.kind == LayerKind::Tiles)
                    layers.prepend(layer.name);
            });
        const QString dressed =
            (isOther || m_dressed->count() == 0 || !layers.contains(m_dressed->currentText())) &&
                    !m_rule.puts.empty()
                ? m_rule.puts.begin()->first
                : m_dressed->currentText();
        for (const auto& [box, name] : {std::pair{m_plain, m_rule.plainLayer}, {m_dressed, dressed}}) {
            box->clear();
            box->addItems(layers.contains(name) || name.isEmpty() ? layers : layers + QStringList{name});
            box->setCurrentText(name);
        }
        m_where->show(m_rule.size, m_rule.wants);
        m_put->show(m_rule.size, cellsPutBy(m_rule, m_dressed->currentText()));
        m_chance->setValue(qRound(m_rule.chance * 100));
        m_width->setValue(m_rule.size.width);
        m_height->setValue(m_rule.size.height);
        for (const auto& [box, flag] : switches())
            box->setChecked(m_rule.*flag);
    }

private:
    static QLayout* labelled(const QString& text, QWidget* control)
    {
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel(text));
        row->addWidget(control, 1);
        control->setMinimumWidth(60);
        return row;
    }

    QList<std::pair<QCheckBox*, bool ExampleRule::*>> switches() const
    {
        return {{m_flipsX, &ExampleRule::flipsX},
                {m_flipsY, &ExampleRule::flipsY},
                {m_tidies, &ExampleRule::tidies},
                {m_isOn, &ExampleRule::isOn}};
    }

    void change(const std::function<void(ExampleRule&)>& change)
    {
        if (!m_isShowing && isEnabled())
            m_examples.change(Tr::tr("Change Rule"), [&](ExampleRules& rules) { change(rules[m_index]); });
    }

    /// For a layer that was renamed, all its rules follow.
    bool followsRename(const QString& old, const QString& name)
    {
        const bool isGone =
            !old.isEmpty() && !layerNamed(m_examples.shell().editor()->map(), old, LayerKind::Tiles);
        if (isGone)
            m_examples.followLayerName(old, name);
        return isGone;
    }

    /// With Shift, none.
    RuleTile tileInHand(Qt::KeyboardModifiers modifiers) const
    {
        const Map& piece = m_examples.shell().brush().stamp().piece();
        RuleTile first;
        for (const Layer& layer : piece.layers)
            layer.tiles.forEachTile([&](Cell, Gid gid) {
                if (!first.tileset)
                    first = RuleTile::of(piece, gid);
            });
        return modifiers.testFlag(Qt::ShiftModifier) ? RuleTile() : first;
    }

    void clickWhere(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
    {
        const ExampleRule::Want want{tileInHand(modifiers)};
        change([&](ExampleRule& rule) {
            if (button == Qt::RightButton)
                rule.wants.erase(cell);
            else
                rule.wants[cell] = {want.tile, rule.wants.contains(cell) && rule.wants[cell] == want};
        });
    }

    void clickPut(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
    {
        change([&](ExampleRule& rule) {
            ExampleRule::Tiles& tiles = rule.puts[m_dressed->currentText()];
            if (button == Qt::RightButton)
                tiles.erase(cell);
            else
                tiles[cell] = tileInHand(modifiers);
        });
    }

    Examples& m_examples;
    int m_index = -1;
    ExampleRule m_rule;
    bool m_isShowing = false;
    QComboBox* m_plain = new QComboBox;
    QComboBox* m_dressed = new QComboBox;
    RulePicture* m_where = new RulePicture(Tr::tr("Where"), m_examples.shell().pictures(),
                                           std::bind_front(&ExampleForm::clickWhere, this));
    RulePicture* m_put = new RulePicture(Tr::tr("Put on"), m_examples.shell().pictures(),
                                         std::bind_front(&ExampleForm::clickPut, this));
    QSpinBox* m_chance = spinBox(1, 100, 100, "%");
    QSpinBox* m_width = spinBox(1, ExampleRule::largestSide, 3);
    QSpinBox* m_height = spinBox(1, ExampleRule::largestSide, 3);
    QCheckBox* m_flipsX = new QCheckBox(Tr::tr("Also flipped across"));
    QCheckBox* m_flipsY = new QCheckBox(Tr::tr("Also upside down"));
    QCheckBox* m_tidies = new QCheckBox(Tr::tr("Erases its strays"));
    QCheckBox* m_isOn = new QCheckBox(Tr::tr("On"));
};

} // namespace

ExampleEditor* makeExampleEditor(Examples& examples)
{
    return new ExampleForm(examples);
}

} // namespace tw
