#include "widgets/controls/Theme.h"

#include "widgets/controls/Icons.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace tw {
namespace {

constexpr auto systemIsDark = "systemIsDark";
constexpr std::array themeNames{"system", "dark", "light"};

struct Colors {
    QColor window;
    QColor base;
    QColor raised;
    QColor surround;
    QColor ground;
    QColor line;
    QColor text;
    QColor faint;
    QColor disabled;
    QColor accent;
    QColor selection;
};

Colors darkColors()
{
    return {0x22252D, 0x1B1D24, 0x30343F, 0x121318, 0x2A2D37, 0x353946,
            0xE3E6EE, 0x9BA2B4, 0x5E6475, 0x6CA8FF, 0x2F4670};
}

Colors lightColors()
{
    return {0xF3F4F7, 0xFFFFFF, 0xE3E6EC, 0xC9CDD6, 0xF0F1F4, 0xD3D7E0,
            0x1F2430, 0x5C6476, 0xA6ACBA, 0x2567D9, 0xCFE0FC};
}

Colors colorsOf(Theme theme)
{
    const bool isDark = theme == Theme::System ? qApp->property(systemIsDark).toBool() : theme == Theme::Dark;
    return isDark ? darkColors() : lightColors();
}

/// Fusion, with the program's icons in place of its own.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        const bool closes = which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton ||
                            which == SP_TabCloseButton || which == SP_LineEditClearButton;
        // Each dock and tool bar asks for one of these, and Fusion would read its own from files.
        const bool extends = which == SP_TitleBarNormalButton || which == SP_ToolBarHorizontalExtensionButton;
        return closes    ? icon("x")
               : extends ? icon("three-dots")
                         : QProxyStyle::standardIcon(which, option, widget);
    }

    /// Fusion derives these frames from the window's colour, which hides them in a dark theme.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        const QRectF frame = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorCheckBox ? 1 : frame.width() / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(frame, radius, radius);
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
                           hint == SH_UnderlineShortcut || hint == SH_ComboBox_Popup;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette paletteOf(const Colors& colors)
{
    QPalette palette(colors.raised, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.disabled);
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.ground);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.faint);
    palette.setColor(QPalette::Dark, colors.surround);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Colors& colors)
{
    QFile file(":/theme.qss");
    std::ignore = file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colors.window},     {"@base", colors.base},     {"@raised", colors.raised},
        {"@line", colors.line},         {"@text", colors.text},     {"@faint", colors.faint},
        {"@disabled", colors.disabled}, {"@accent", colors.accent}, {"@selection", colors.selection}};
    for (const auto& [name, color] : names)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

Theme chosenTheme(const QSettings& settings)
{
    const auto* const stored = std::ranges::find(themeNames, settings.value("view/theme").toString());
    return stored == themeNames.end() ? Theme::System : static_cast<Theme>(stored - themeNames.begin());
}

void chooseTheme(QSettings& settings, Theme theme)
{
    settings.setValue("view/theme", themeNames[static_cast<int>(theme)]);
}

void applyColors(Theme theme)
{
    // Qt 6.4 cannot be asked, but the palette that it starts with is the system's.
    if (!qApp->property(systemIsDark).isValid()) {
        qApp->setProperty(systemIsDark, QApplication::palette().color(QPalette::Window).lightness() < 128);
        QApplication::setStyle(new Style);
    }
    QApplication::setPalette(paletteOf(colorsOf(theme)));
}

void applyTheme(QWidget& window, Theme theme)
{
    applyColors(theme);
    window.setStyleSheet(styleSheetOf(colorsOf(theme)));
}

} // namespace tw
