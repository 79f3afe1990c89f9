#include "widgets/controls/ValueSlider.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QHBoxLayout>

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
    m_number->setFixedWidth(
        fontMetrics().horizontalAdvance(range.suffix.size() > 3 ? "00000.0 px/s²" : "00000 Hz") + 10);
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

} // namespace tw
