#include "widgets/controls/Controls.h"

#include "core/base/Text.h"
#include "core/render/TileArt.h"
#include "widgets/controls/Parts.h"

#include <QAbstractSpinBox>
#include <QColorDialog>
#include <QHBoxLayout>
#include <QLocale>
#include <QPainter>
#include <QPixmap>
#include <QVBoxLayout>

#include <cmath>

namespace tw {
namespace {

constexpr int sliderSteps = 1000;

} // namespace

ValueSlider::ValueSlider(const QString& name, const Range& range, double value,
                         std::function<void(double)> onChange)
    : m_range(range)
{
    m_slider->setRange(0, sliderSteps);
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setMinimumWidth(32);
    m_number->setDecimals(range.decimals);
    m_number->setRange(range.lowest, range.highest);
    m_number->setSingleStep(std::pow(10.0, -range.decimals));
    m_number->setSuffix(range.suffix);
    m_number->setKeyboardTracking(false);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignRight);
    m_number->setFixedWidth(fontMetrics().horizontalAdvance("00000 Hz") + 10);
    m_slider->setAccessibleName(name);
    m_number->setAccessibleName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_slider, 1);
    row->addWidget(m_number);
    setFocusProxy(m_number);
    setValue(value);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        const double share = static_cast<double>(step) / sliderSteps;
        m_number->setValue(m_range.isLogarithmic
                               ? m_range.lowest * std::pow(m_range.highest / m_range.lowest, share)
                               : std::lerp(m_range.lowest, m_range.highest, share));
    });
    connect(m_number, &QDoubleSpinBox::valueChanged, this,
            [this, onChange = std::move(onChange)](double number) {
                setValue(number);
                onChange(number);
            });
}

void ValueSlider::setValue(double value)
{
    const QSignalBlocker numberBlocker(m_number);
    const QSignalBlocker sliderBlocker(m_slider);
    m_number->setValue(value);
    const auto scaled = [this](double number) { return m_range.isLogarithmic ? std::log(number) : number; };
    if (!m_slider->isSliderDown())
        m_slider->setValue(qRound(sliderSteps * (scaled(this->value()) - scaled(m_range.lowest)) /
                                  (scaled(m_range.highest) - scaled(m_range.lowest))));
}

ColorButton::ColorButton(const QString& name, const QColor& color,
                         const std::function<void(const QColor&)>& onChange)
{
    setAccessibleName(name);
    setColor(color);
    connect(this, &QPushButton::clicked, this, [this, onChange] {
        if (const QColor chosen = QColorDialog::getColor(m_color, this, accessibleName()); chosen.isValid()) {
            setColor(chosen);
            onChange(chosen);
        }
    });
}

void ColorButton::setColor(const QColor& color)
{
    m_color = color;
    QPixmap swatch(32, 32);
    swatch.fill(color);
    setIcon(swatch);
    setText(color.name());
}

QPushButton* actionButton(QAction* action)
{
    auto* button = new QPushButton;
    const auto follow = [button, action] {
        button->setIcon(action->icon());
        button->setText(action->icon().isNull() ? action->text() : u' ' + action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

namespace {

/// Keeps its scroll area as wide as its controls need in the user's language.
class FormContent : public QWidget {
public:
    explicit FormContent(QScrollArea& area) : m_area(area) {}

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
            m_area.setMinimumWidth(minimumSizeHint().width() +
                                   style()->pixelMetric(QStyle::PM_ScrollBarExtent));
        return QWidget::event(event);
    }

private:
    QScrollArea& m_area;
};

} // namespace

FormPanel::FormPanel()
{
    auto* content = new FormContent(*this);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 6, 10, 10);
    column->addLayout(m_form = new QFormLayout);
    column->addStretch();
    m_form->setVerticalSpacing(8);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(content);
}

void FormPanel::addHeading(const QString& text)
{
    QLabel* heading = plainLabel(text);
    heading->setProperty("role", "section");
    m_form->addRow(heading);
}

ValueSlider* FormPanel::addSlider(const QString& name, const ValueSlider::Range& range, double value,
                                  const std::function<void(double)>& onChange)
{
    auto* slider = new ValueSlider(name, range, value, onChange);
    m_form->addRow(plainLabel(name), slider);
    return slider;
}

QComboBox* FormPanel::addChoice(const QString& name, const QStringList& texts,
                                const std::function<void(int)>& onChange)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems(texts);
    connect(box, &QComboBox::activated, box, onChange);
    m_form->addRow(plainLabel(name), box);
    return box;
}

QCheckBox* FormPanel::addSwitch(const QString& name, bool isOn, const std::function<void(bool)>& onChange)
{
    auto* box = new QCheckBox(name);
    box->setChecked(isOn);
    connect(box, &QCheckBox::clicked, box, onChange);
    m_form->addRow(box);
    return box;
}

void FormPanel::addButtons(const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        m_form->addRow(actionButton(action));
}

QStandardItem* plainItem(const QString& text, const QVariant& data)
{
    auto* item = new QStandardItem(printable(text));
    item->setEditable(false);
    item->setToolTip(plainToolTip(text));
    item->setData(data, Qt::UserRole);
    return item;
}

QString clockText(double seconds, int decimals)
{
    const double step = std::pow(10.0, -decimals);
    seconds = std::floor(seconds / step + 1e-6) * step + 1e-9;
    return compose("%1:%2", static_cast<int>(seconds / 60),
                   QLocale()
                       .toString(std::fmod(seconds, 60), 'f', decimals)
                       .rightJustified(decimals > 0 ? 3 + decimals : 2, u'0'));
}

QIcon tileIcon(TileRef tile, PictureCache& pictures)
{
    const TileArt art = TileArt::of(tile, pictures);
    return art.isMissing() ? QPixmap()
                           : QPixmap::fromImage(art.image.copy(art.part).scaled(96, 96, Qt::KeepAspectRatio));
}

QBrush checkerboard(const QPalette& palette)
{
    const QColor base = palette.color(QPalette::Base);
    QPixmap squares(16, 16);
    squares.fill(base);
    QPainter painter(&squares);
    for (const int at : {0, 8})
        painter.fillRect(at, at, 8, 8, base.lightness() < 128 ? base.lighter(135) : base.darker(108));
    return squares;
}

} // namespace tw
