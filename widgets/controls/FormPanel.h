/// A dock's form, whose controls tell a function of the user's changes.
#pragma once

#include "widgets/controls/ValueSlider.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QScrollArea>

#include <functional>

namespace tw {

/// Labelled controls, one to a row, that scroll where the dock is too low for them.
class FormPanel : public QScrollArea {
public:
    FormPanel();

    QFormLayout& form() const { return *m_form; }
    void addHeading(const QString& text);
    ValueSlider* addSlider(const QString& name, const ValueSlider::Range& range, double value,
                           const std::function<void(double)>& onChange);
    /// A time that is typed, to the millisecond.
    QDoubleSpinBox* addSeconds(const QString& name, double most, const std::function<void(double)>& onChange);
    QComboBox* addChoice(const QString& name, const QStringList& texts,
                         const std::function<void(int)>& onChange);
    QCheckBox* addSwitch(const QString& name, bool isOn, const std::function<void(bool)>& onChange);
    void addButtons(const QList<QAction*>& actions);

private:
    QFormLayout* m_form;
};

} // namespace tw
