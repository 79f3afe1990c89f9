#include "widgets/controls/Labels.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace tw {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", "hint");
    label->setWordWrap(true);
    return label;
}

void paintHint(QWidget& view, const QString& text)
{
    QPainter painter(&view);
    painter.setPen(QGuiApplication::palette().color(QPalette::PlaceholderText));
    painter.drawText(view.rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void setRole(QWidget& widget, const char* role)
{
    if (widget.property("role") == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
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

} // namespace tw
