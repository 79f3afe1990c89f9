#include "widgets/features/view/Preferences.h"

#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace tw {
namespace {

void showPreferences(Shell& shell)
{
    QSettings& settings = shell.settings();
    FormDialog dialog(shell, Tr::tr("Preferences"), Tr::tr("OK"));
    auto* theme = new QComboBox;
    const QList themes{Theme::System, Theme::Dark, Theme::Light};
    theme->addItems({Tr::tr("System Theme"), Tr::tr("Dark Theme"), Tr::tr("Light Theme")});
    theme->setCurrentIndex(static_cast<int>(themes.indexOf(chosenTheme(settings))));
    QSpinBox* fine = spinBox(2, 64, settings.value("view/fineGrid", 4).toInt());
    auto* reopens = new QCheckBox(Tr::tr("Start where I left off"));
    reopens->setChecked(settings.value("files/reopen", true).toBool());
    dialog.form().addRow(Tr::tr("Theme"), theme);
    dialog.form().addRow(Tr::tr("Fine grid steps to a cell"), fine);
    dialog.form().addRow(reopens);
    dialog.form().addRow(actionButton(shell.actions().withId("shortcuts")));
    if (dialog.exec() != QDialog::Accepted)
        return;
    settings.setValue("view/fineGrid", fine->value());
    settings.setValue("files/reopen", reopens->isChecked());
    if (Brush::Options options = shell.brush().options(); options.gridDivisions > 1) {
        options.gridDivisions = fine->value();
        shell.brush().setOptions(options);
    }
    chooseTheme(settings, themes[theme->currentIndex()]);
    applyTheme(shell, themes[theme->currentIndex()]);
}

} // namespace

void installPreferences(Shell& shell)
{
    shell.actions().add(Menu::Edit, {{.id = "preferences",
                                      .text = Tr::tr("Preferences…"),
                                      .run = [&shell] { showPreferences(shell); },
                                      .keys = "Ctrl+,",
                                      .icon = "gear"}});
}

} // namespace tw
