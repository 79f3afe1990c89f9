/// Controls that tell a function of the user's changes, and a form to put them in.
#pragma once

#include "core/map/Tileset.h"
#include "core/render/PictureCache.h"

#include <QAction>
#include <QBrush>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QStandardItem>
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

class ColorButton : public QPushButton {
public:
    ColorButton(const QString& name, const QColor& color, const std::function<void(const QColor&)>& onChange);
    void setColor(const QColor& color);

private:
    QColor m_color;
};

/// Runs the action, and is enabled when that is.
QPushButton* actionButton(QAction* action);

/// Labelled controls, one to a row, that scroll where the dock is too low for them.
class FormPanel : public QScrollArea {
public:
    FormPanel();

    QFormLayout& form() const { return *m_form; }
    void addHeading(const QString& text);
    ValueSlider* addSlider(const QString& name, const ValueSlider::Range& range, double value,
                           const std::function<void(double)>& onChange);
    QComboBox* addChoice(const QString& name, const QStringList& texts,
                         const std::function<void(int)>& onChange);
    QCheckBox* addSwitch(const QString& name, bool isOn, const std::function<void(bool)>& onChange);
    void addButtons(const QList<QAction*>& actions);

private:
    QFormLayout* m_form;
};

/// A row that shows a user's text as it is, with `data` in the user role.
QStandardItem* plainItem(const QString& text, const QVariant& data = {});

/// Such as "1:07.5", never rounded up.
QString clockText(double seconds, int decimals = 1);

QIcon tileIcon(TileRef tile, PictureCache& pictures);

/// Greys that show where a picture is transparent.
QBrush checkerboard(const QPalette& palette);

} // namespace tw
