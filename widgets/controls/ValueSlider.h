/// A control for a number in a range.
#pragma once

#include <QDoubleSpinBox>
#include <QSlider>
#include <QWidget>

#include <functional>

namespace tw {

/// A slider beside its number. Setting its value does not count as a change.
class ValueSlider : public QWidget {
public:
    struct Range {
        double lowest = 0;
        double highest = 1;
        int decimals = 2;
        QString suffix = {};
        /// For frequencies and counts, whose range spans powers of ten.
        bool isLogarithmic = false;
    };

    ValueSlider(const QString& name, const Range& range, double value, std::function<void(double)> onChange);
    double value() const { return m_number->value(); }
    void setValue(double value);

private:
    Range m_range;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QDoubleSpinBox* m_number = new QDoubleSpinBox;
};

} // namespace tw
