#include "widgets/controls/FormPanel.h"

#include "core/base/Text.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/ValueSlider.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QVBoxLayout>
#include <QWidget>

namespace tw {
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

QDoubleSpinBox* FormPanel::addSeconds(const QString& name, double most,
                                      const std::function<void(double)>& onChange)
{
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setDecimals(3);
    box->setRange(0, most);
    box->setSingleStep(0.1);
    box->setSuffix(Tr::tr(" s"));
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, box, onChange);
    m_form->addRow(plainLabel(name), box);
    return box;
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

} // namespace tw
